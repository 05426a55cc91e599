// A hero's leaflet in six panels: outside 5 6 1, inside 2 3 4, printed on both sides of a sheet.

#import "hero.typ": *
#show: stationery.with(size: 9.5pt, leading: 0.45em, flipped: true, margin: 0pt)

#let front(hero) = {
  align(center, eyebrow(data.game))
  if hero.name == "" { block(above: 10mm, below: 5mm, blank[Name]) } else {
    headline(hero.name, 30pt, 15mm, at: center + horizon)
  }
  drawing(hero)
  block(above: 5mm, grid(
    columns: (1.6fr, 1fr),
    gutter: 4mm,
    grid.cell(colspan: 2, blank([Class], value: display(1.2em, hero.class))),
    blank([Race], value: display(1.2em, hero.race)),
    blank([Level], value: if hero.level > 0 { display(1.2em)[#hero.level] }),
  ))
  block(above: 5mm, width: 100%, align(center, ornament()))
}

#let dice(hero) = {
  rubric[My hearts]
  let size = if hero.hearts > 6 { 9mm } else { 11.5mm }
  block(width: 100%, above: 4mm, align(center, hearts(hero.hearts, size)))
  v(1fr)
  rubric[In a fight]
  for roll in hero.rolls {
    block(width: 100%, stroke: 0.6pt, radius: 3mm, inset: 2.5mm, spacing: 2.5mm, {
      [#icon(roll.picture, size: 1.7em) #display(1.3em, roll.name)]
      set align(center)
      block(above: 1mm, below: 2.5mm, pool(roll, if roll.dice.len() > 3 { 11mm } else { 13mm }))
      aside(roll.how)
    })
  }
  grid(
    columns: (auto, 1fr), align: (left + horizon, right + horizon), row-gutter: 1.2mm,
    ..hero.ideas.map(roll => (
      [#icon(roll.picture, size: 1.7em) #display(1.1em, roll.name)],
      pool(roll, if roll.dice.len() > 4 { 6.5mm } else { 8.5mm }),
    )).flatten(),
  )
  align(center)[Roll them all, and *add the best two*.]
  v(1fr)
  rubric[My stats]
  ladders(hero.stats + (hero.armor,), 7mm, gap: 1.2mm)
  align(right)[#tick-box(ticked: hero.shield) Shield: +1 when I defend]
}

#let skills(hero) = {
  rubric[My skills]
  for skill in hero.skills {
    block(spacing: 0pt, inset: (bottom: 2mm), ladders((skill,), 6.8mm, doing: true))
    v(1fr)
  }
  aside[Ring your die. At each new level, one of them grows.]
}

#let talents(hero) = {
  rubric[#hero.class talents]
  for one in hero.talents {
    block(spacing: 0pt, inset: (bottom: 2mm), grid(
      columns: (auto, auto, 1fr),
      column-gutter: 1.6mm,
      align: horizon,
      tick-box(ticked: one.known),
      picture(one.picture, 6.5mm),
      par(leading: 0.38em)[
        *#one.name* #eyebrow(one.needs, fill: faint) \
        #text(0.9em)[#one.text #tick-boxes(one.uses)]
      ],
    ))
    v(1fr)
  }
}

#let flap(hero) = {
  rubric[From another class]
  if not data.multiclass { aside[If your table plays with multiclassing.] }
  for one in hero.borrowed { block(power(one)) }
  for _ in range(calc.max(2, 5 - hero.borrowed.len())) { block(above: 6mm, blank(tick-box())) }
  v(3mm)
  rubric[Born with]
  for one in hero.gifts { block(power(one)) }
  if hero.race == "" { block(above: 6mm, blank[Race]) }
  v(3mm)
  rubric[My things]
  block(weapons(hero))
  for one in hero.items { block(power(one)) }
  ruled(gap: 8mm)
}

#let back(hero) = {
  rubric[On my turn]
  grid(
    columns: (auto, 1fr),
    gutter: 2.5mm,
    align: horizon,
    ..data.moves.map(move => (picture(move.picture, 8mm), [*#move.name.* #move.text])).flatten(),
  )
  v(3mm)
  rubric[My adventures]
  ruled(gap: 8mm)
  block(above: 4mm, text(6.5pt, faint)[
    Print on both sides at actual size, flipping on the short edge. Fold the left panel of this
    side in first, and the cover over it.
  ])
  small-print(size: 5.5pt)
}

#let side(hero, ..panels) = page({
  for third in (100% / 3, 200% / 3) {
    place(dx: third, line(angle: 90deg, length: 100%, stroke: folding))
  }
  grid(
    columns: (1fr,) * 3,
    rows: 100%,
    inset: (x: 7.5mm, y: 10mm),
    ..panels.pos().map(panel => fit(
      hero.name + " " + hero.class,
      panel(hero),
      spare: if panel == front { 90mm } else { 0pt },
    )),
  )
})

#for hero in data.heroes {
  side(hero, flap, back, front)
  side(hero, dice, skills, talents)
}

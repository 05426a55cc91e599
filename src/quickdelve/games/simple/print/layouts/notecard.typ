// One hero to a card.

#import "notecards.typ": *
#import "hero.typ": *

#let who(hero) = {
  drawing(hero)
  let size = if hero.hearts > 6 { 4.8mm } else { 6.4mm }
  block(width: 100%, above: 2mm, below: 2mm, align(center, hearts(hero.hearts, size)))
  for roll in hero.rolls {
    block(spacing: 1.5mm, grid(
      columns: (1fr, auto),
      align: horizon,
      column-gutter: 1mm,
      [#icon(roll.picture) *#roll.name*],
      box(pool(roll, if roll.dice.len() > 3 { 4.5mm } else { 6.5mm })),
    ))
  }
  set text(0.88em)
  for roll in hero.ideas {
    block(spacing: 0.8mm, grid(
      columns: (1fr, auto),
      align: horizon,
      [#icon(roll.picture) #roll.name],
      box(pool(roll, 4.2mm)),
    ))
  }
  set par(leading: 0.25em)
  block(above: 1.5mm, below: 0.5em, weapons(hero))
  for one in hero.items { block(spacing: 0.5em, power(one)) }
}

#let card(hero) = grid(
  columns: (43mm, 1fr),
  rows: (8mm, 1fr),
  column-gutter: 4mm,
  row-gutter: 2.2mm,
  grid.cell(rowspan: 2, fit(hero.name, who(hero), spare: 30mm)),
  grid(
    columns: (1fr, 42mm),
    rows: 8mm,
    column-gutter: 3mm,
    ..if hero.name == "" {
      (blank[Name], grid(columns: (2fr, 1fr), gutter: 2mm, blank[Class], blank[Level])).map(
        align.with(bottom),
      )
    } else {
      (headline(hero.name, 20pt, 8mm), fit(hero.name, align(right + horizon, eyebrow(hero.about))))
    },
  ),
  grid(
    columns: (1fr, 1fr),
    rows: 100%,
    column-gutter: 3.5mm,
    fit(hero.name, {
      rubric(size: 1.15em)[Stats]
      ladders(hero.stats + (hero.armor,), 4.3mm, gap: 0.4mm)
      rubric(size: 1.15em)[Talents]
      set text(0.88em)
      set par(leading: 0.25em)
      for one in hero.powers { block(spacing: 0.6em, power(one)) }
      ruled(gap: 5.5mm)
    }),
    fit(hero.name, {
      rubric(size: 1.15em)[Skills]
      ladders(hero.skills, 4.1mm, gap: 1.4mm)
    }),
  ),
)

#notecards(data.heroes.map(card))

// An adventure to run from paper: its opening and map, then room by room.

#import "kit.typ": *

#show: stationery.with(
  size: 9.8pt,
  margin: (x: 15mm, top: 15mm, bottom: 22mm),
  footer: context grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: horizon,
    small-print(size: 6.5pt), display(9pt, counter(page).display(), fill: rust),
  ),
)

#let aloud(body) = block(width: 100%, stroke: (left: 2pt + rust), inset: (left: 3mm, y: 1.2mm), {
  text(1.08em, emph(body))
})
#let notes(words) = if words != "" { text(0.94em)[#lead(fill: rust)[For the GM]#words] }

#let outcome(one) = block(spacing: 0.75em, par(hanging-indent: 1em)[
  #lead(one.when)#emph(one.text) #strong(delta: 200, one.effect)
])

#let framed = block.with(width: 100%, stroke: 0.6pt, radius: 2.5mm, inset: 2.2mm, breakable: false)

#let group(foes) = framed({
  let card = foes.card
  grid(
    columns: (15mm, 1fr),
    column-gutter: 2.5mm,
    picture(card.picture, 15mm),
    stack(
      spacing: 2mm,
      display(1.1em)[#card.name#if foes.count != 1 [ × #foes.count]],
      card.stats.map(stat => box[#lead(stat.label)*#stat.value*]).join(h(3mm)),
      range(foes.count).map(_ => box(hearts(card.hearts, 4mm))).join(h(4mm) + sym.zws),
    ),
  )
  set text(0.9em)
  for special in card.specials { block(spacing: 0.7em)[*#special.name.* #special.text] }
  if foes.scaling != "" { block(spacing: 0.7em, aside(foes.scaling)) }
})

#let way(one) = {
  block(below: 0.6em, sticky: one.outcomes != (), grid(
    columns: (6mm, 1fr),
    column-gutter: 2mm,
    align: horizon,
    picture(one.picture, 6mm), [*#one.name.* #one.rule],
  ))
  block(above: 0.6em, inset: (left: 8mm), text(0.92em, one.outcomes.map(outcome).join()))
}

#let token(number) = box(width: 9mm, height: 9mm, radius: 50%, stroke: 1.2pt, {
  align(center + horizon, display(13pt)[#number])
})

#let room(one) = {
  one.at_the_door.map(room).join()
  let about = lead(one.kind, fill: rust) + text(0.85em, aside(one.exits))
  block(above: 7mm, below: 2.5mm, sticky: true, stroke: (bottom: pen), inset: (bottom: 1.5mm), grid(
    columns: (auto, 1fr, auto),
    column-gutter: 2.5mm,
    align: horizon,
    token(one.number),
    stack(spacing: 1.8mm, display(13.5pt, one.name), about),
    picture(one.picture, 10mm),
  ))
  if one.text != "" { aloud(one.text) }
  one.beats.map(outcome).join()
  notes(one.notes)
  if one.rule != "" { block(strong(delta: 200, one.rule)) }
  one.groups.map(group).join()
  one.ways.map(way).join()
  one.outcomes.map(outcome).join()
}

#let adventure = data.adventure

#block(height: 100%, fit(title, spare: 80mm, {
  set text(11pt)
  align(center, {
    v(4mm)
    picture(adventure.picture, 20mm)
    eyebrow(data.game)
    headline(title, 32pt, 14mm, at: center + horizon)
    aside(adventure.about)
    parbreak()
    ornament(width: 50mm)
  })
  pad(x: 12mm, y: 2mm, { aloud(adventure.text) + notes(adventure.notes) })
  block(height: 1fr, width: 100%, inset: (y: 3mm), align(horizon, image(
    adventure.map,
    width: 100%,
    height: 100%,
    fit: "contain",
  )))
  align(center, text(9.5pt, {
    map-key(adventure.rooms.map(one => (one.number, one.name)))
    parbreak()
    text(faint)[Read out what is in _italics_. Tick off hearts as they are lost.]
  }))
}))

#set page(columns: 2)
#set columns(gutter: 8mm)
#adventure.rooms.map(room).join()
#if adventure.endings != () {
  v(4mm)
  rubric[How it ends]
  v(1mm)
  for ending in adventure.endings {
    block(sticky: true, below: 0.5em, eyebrow(ending.when, fill: faint))
    aloud(ending.text)
  }
}

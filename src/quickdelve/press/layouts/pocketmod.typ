// Eight pages on one side of a sheet, which folds into a booklet.

#import "kit.typ": *

// The words for the value that a house rule has.
#let by-rule(name, ..wordings) = wordings.named().at(data.rules.at(name))

#let figures(columns, align: left, header, ..cells) = table(
  columns: columns,
  align: align,
  inset: (x: 0.25em, y: 0.32em),
  stroke: (_, row) => (bottom: if row == 0 { 0.5pt } else { hair }),
  ..header.map(words => eyebrow(words, fill: faint)),
  ..cells.pos().flatten().map(cell => [#cell]),
)

#let entries(things) = for thing in things {
  block(spacing: 0.62em, par(hanging-indent: 0.8em)[*#thing.name.* #thing.text])
}

// A text of the rulebook, in which double stars make words bold.
#let starred(words) = for (place, part) in words.split("**").enumerate() {
  if calc.odd(place) { strong(part) } else { part }
}

#let cover(subtitle) = {
  set align(center)
  v(1fr)
  block(below: 4mm, picture(data.logo.picture, 20mm))
  block(below: 2.5mm, par(leading: 0.35em, display(17pt, data.game)))
  block(below: 3mm, aside(subtitle))
  block(below: 3mm, data.usual-party.map(hero => box(picture(hero.picture, 12mm))).join(h(1mm)))
  v(1fr)
}

#let map-page = {
  rubric[The map]
  let dot = circle(radius: 0.4pt, fill: luma(120))
  let dots = tiling(size: (5mm, 5mm), place(dx: 2.3mm, dy: 2.3mm, dot))
  block(height: 1fr, width: 100%, stroke: hair, radius: 2mm, fill: dots)
  text(5.4pt)[
    *To fold:* print at actual size. Crease every dotted line. Fold the short ends together and
    cut the dashed line. Open, fold lengthwise, push the ends in, and close with page 1 in front.
  ]
  parbreak()
  small-print()
}

// Takes the eight pages in reading order, each as its name and its body.
#let pocketmod(..pages) = {
  show: stationery.with(size: 7.4pt, leading: 0.42em, flipped: true, margin: 0pt)
  let panel(number) = block(width: 100%, height: 100%, inset: (x: 5mm, top: 5.5mm, bottom: 6.5mm), {
    let (name, body) = pages.pos().at(number - 1)
    fit(name, body)
    place(bottom + center, dy: 3.2mm, text(5.5pt, faint)[page #number])
  })
  for quarter in (25%, 50%, 75%) {
    place(dx: quarter, line(angle: 90deg, length: 100%, stroke: folding))
  }
  for start in (0%, 75%) { place(dx: start, dy: 50%, line(length: 25%, stroke: folding)) }
  place(dx: 25%, dy: 50%, line(length: 50%, stroke: (thickness: 0.7pt, dash: "dashed")))
  place(center + horizon, dx: -12.5%, box(fill: white, inset: 1.5pt, eyebrow(fill: black)[cut]))
  grid(
    columns: (25%,) * 4,
    rows: (50%, 50%),
    ..(2, 3, 4, 5).map(panel),
    ..(1, 8, 7, 6).map(number => rotate(180deg, panel(number))),
  )
}

// Round stickers, to print on sticky paper and cut out along the dashes.

#import "kit.typ": *

#show: stationery.with(margin: (x: 14mm, top: 12mm, bottom: 15mm), footer: small-print())

#let hues = ("#f26d5b", "#6aaef0", "#6fc289", "#b18ce8", "#f7a94a", "#f59ac0").map(rgb)
#let cream = rgb("#fffaf0")

#let star(radius, points, depth, ..style) = box(width: 2 * radius, height: 2 * radius, polygon(
  ..style,
  ..range(2 * points).map(corner => {
    let (angle, reach) = (corner * 180deg / points, if calc.even(corner) { 1 } else { depth })
    (radius * (1 + reach * calc.sin(angle)), radius * (1 - reach * calc.cos(angle)))
  }),
))

#let round(size, ..layers) = block(width: size, height: size, breakable: false, {
  place(circle(width: size, stroke: cutting))
  for layer in layers.pos() { place(center + horizon, layer) }
})

#let ribbon(name, width, height, size) = block(
  width: width,
  fill: cream,
  stroke: 0.6pt,
  radius: 1.2mm,
  inset: (x: 1mm, y: 0.5mm),
  headline(name, size, height, at: center + horizon),
)

#let big(number, one) = round(
  56mm,
  align(top + left, star(26.5mm, 24, 0.9, fill: hues.at(calc.rem(number, 6)), stroke: 0.6pt)),
  circle(radius: 20.5mm, fill: cream, stroke: 0.6pt),
  move(dy: -5.5mm, picture(one.picture, 26mm)),
  move(dy: 11.5mm, rotate(-3deg, ribbon(one.name, 43mm, 7mm, 13pt))),
  move(dy: 19.5mm, box(fill: cream, stroke: 0.6pt, radius: 3mm, inset: (x: 2mm, y: 1.2mm), {
    display(8pt)[Level #one.level]
    if one.won { h(0.8mm) + box(baseline: 20%, star(1.6mm, 5, 0.45, fill: rgb("#ffcf4a"), stroke: 0.4pt)) }
  })),
)

#let small(number, one) = round(
  34mm,
  circle(radius: 15.8mm, fill: hues.at(calc.rem(number, 6)).lighten(60%), stroke: 0.6pt),
  move(dy: -3.5mm, picture(one.picture, 19mm)),
  move(dy: 8.5mm, ribbon(one.name, 23mm, 4.5mm, 9pt)),
)

#headline(title, 18pt, 9mm)
#if data.stickers == () { aside[Each adventure earns a big sticker. These are to start with.] }
#grid(columns: (1fr,) * 3, row-gutter: 3mm, align: center, ..data.stickers.enumerate().map(pair => big(..pair)))
#grid(columns: (1fr,) * 5, row-gutter: 2mm, align: center, ..data.faces.enumerate().map(pair => small(..pair)))

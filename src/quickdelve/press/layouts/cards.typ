// Poker-sized monster cards and fold-over standees. A row holds three of one or six of the other.

#import "kit.typ": *
#show: stationery.with(size: 8pt, leading: 0.45em, margin: 0pt)

#let (wide, tall) = (2.5in, 3.5in)

#let number(stat) = block(width: 100%, stroke: 0.6pt, radius: 2mm, inset: (y: 1.5mm), {
  set align(center)
  let size = if stat.value.len() > 3 { 9pt } else { 15pt }
  stack(spacing: 1.3mm, eyebrow(stat.label), display(size, stat.value))
})

#let face(card) = {
  set align(center)
  block(height: 1fr, above: 0pt, below: 1.5mm, align(horizon, picture(card.picture, 100%)))
  grid(columns: card.stats.map(_ => 1fr), column-gutter: 1.5mm, ..card.stats.map(number))
  block(above: 2mm, below: 2mm, hearts(card.hearts, if card.hearts > 9 { 3.4mm } else { 5.4mm }))
  for special in card.specials {
    block(width: 100%, spacing: 1.6mm, align(left)[*#special.name.* #special.text])
  }
  if card.text != "" { block(above: 2mm, aside(card.text)) }
}

#let card(card) = block(width: wide, height: tall, inset: 2.5mm, stroke: hair, {
  block(width: 100%, height: 100%, stroke: pen, radius: 3mm, inset: (x: 2.5mm, y: 1.5mm), grid(
    rows: (7.5mm, 4mm, 1fr, 4mm),
    headline(card.name, 14pt, 7.5mm, at: center + horizon),
    fit(card.name, align(center, eyebrow(card.kind, fill: faint))),
    if card.stats == () { fit(card.name, aside(card.text)) } else {
      fit(card.name, face(card), spare: 17mm)
    },
    align(center + bottom, text(4pt, faint)[#data.game · Emoji: OpenMoji, CC BY-SA 4.0 \ creativecommons.org/licenses/by-sa/4.0]),
  ))
})

#let standee(who) = {
  let side = block(width: 100%, height: 100%, {
    block(height: 35.5mm, width: 100%, inset: 2mm, below: 0pt, stroke: (bottom: folding), {
      set align(center)
      block(below: 0.5mm, picture(who.picture, 25mm))
      headline(who.name, 9pt, 6mm, at: center + horizon)
    })
    align(center + horizon, text(5pt, faint)[fold under])
  })
  block(width: wide / 2, height: tall, stroke: hair, grid(
    rows: (1fr, 1fr),
    rotate(180deg, side),
    grid.hline(stroke: folding),
    side,
  ))
}

#let rows = data.cards.map(card).chunks(3) + data.standees.map(standee).chunks(6)
#for sheet in rows.chunks(3) {
  page(align(center + horizon, block(width: 3 * wide, height: 3 * tall, {
    set align(top + left)
    cut-marks(range(4).map(n => n * wide), range(4).map(n => n * tall))
    place(top + left, dx: -4.5mm, rotate(-90deg, reflow: true, box(width: tall, inset: (x: 3mm), {
      small-print(size: 4.5pt)
    })))
    stack(..sheet.map(row => stack(dir: ltr, ..row)))
  })))
}

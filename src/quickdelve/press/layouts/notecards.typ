// Cards of 6 by 4 inches, two to a sheet.

#import "kit.typ": *

#let (wide, tall) = (6in, 4in)

#let notecards(cards) = {
  show: stationery.with(size: 8pt, leading: 0.42em, margin: 0pt)
  for pair in cards.chunks(2) {
    page(align(center + horizon, block(width: wide, height: 2 * tall, {
      set align(top + left)
      cut-marks((0pt, wide), (0pt, tall, 2 * tall))
      stack(..pair.map(card => block(width: wide, height: tall, stroke: hair, inset: 5mm, {
        card
        place(bottom + center, dy: 3mm, small-print(size: 4.5pt))
      })))
    })))
  }
}

// The parts of a family-game hero's sheet. A die of 0 sides is one still to be filled in.

#import "kit.typ": *

// Every size of die. The hero's own is in color and ringed; the next is there to grow into.
#let ladder(sides, size) = grid(
  columns: (size * 1.16,) * 5,
  rows: size * 1.2,
  align: center + horizon,
  ..(4, 6, 8, 10, 12).map(rung => if rung == sides {
    box(stroke: 0.7pt, radius: 22%, inset: size * 0.07, die(rung, size * 1.04))
  } else if sides == 0 { die(rung, size, look: "ink") } else {
    die(rung, size * 0.72, look: "faint")
  }),
)

#let ladders(traits, size, gap: 0pt, doing: false) = grid(
  columns: (auto, 1fr, auto),
  column-gutter: size * 0.25,
  row-gutter: gap,
  align: horizon,
  ..traits
    .map(one => (
      picture(one.picture, size),
      par(leading: 0.35em)[*#one.name*#if doing [\ #text(0.8em, aside(one.doing))]],
      ladder(one.die, size),
    ))
    .flatten(),
)

#let slot(size) = box(width: size, height: size, baseline: 28%, radius: 22%, stroke: cutting)

// The very dice to pick up.
#let pool(roll, size) = {
  let dice = roll.dice.map(sides => if sides == 0 { slot(size) } else { die(sides, size) })
  dice.join(h(size * 0.12) + sym.zws)
  if roll.bonus != 0 { display(size * 0.6)[ #if roll.bonus > 0 [+]#roll.bonus] }
}

// A photo of the child's drawing fills the frame. Our own portrait keeps to a corner of it.
#let drawing(hero) = block(width: 100%, height: 1fr, stroke: pen, radius: 3mm, inset: 1.5mm, {
  if hero.photo { picture(hero.picture, 100%) } else {
    place(bottom + right, layout(room => picture(hero.picture, room.width * 0.3)))
    place(top + left, dx: 0.5mm, dy: 0.5mm, aside[Draw your hero])
  }
})

#let weapons(hero) = for one in hero.weapons [#icon(one.picture)~*#one.name* #aside(one.tags) ]

#let power(one) = [#icon(one.picture) *#one.name.* #one.text #tick-boxes(one.uses)]

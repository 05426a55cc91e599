// What every layout is made of: the type, the small drawings, and boxes that never overflow.

#let data = json(bytes(sys.inputs.data))
#let title = data.title
#let credit = data.credit + " Made with Quickdelve. Emoji by OpenMoji, CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)."

// Rust prints as a dark gray, so nothing is lost in black and white.
#let rust = rgb("#8f2a16")
#let faint = luma(85)
#let hair = 0.35pt + luma(150)
#let pen = 0.8pt + black
#let folding = (paint: luma(150), thickness: 0.4pt, dash: "dotted")
#let cutting = (paint: luma(110), thickness: 0.4pt, dash: "dashed")
#let legible = 4.5pt

#let stationery(size: 10pt, leading: 0.5em, body, ..page-options) = {
  set document(title: title)
  set page(paper: sys.inputs.paper, ..page-options)
  set text(font: "Vollkorn", size: size, number-type: "lining", spacing: 120%)
  set text(overhang: false, hyphenate: false)
  set par(leading: leading, spacing: leading + 0.45em)
  set list(marker: text(rust)[•], body-indent: 0.4em)
  set enum(numbering: n => text(rust, weight: 700)[#n.], body-indent: 0.4em)
  // A long word is kept whole if a line can hold it, and otherwise breaks where it must.
  show regex("[!-~\p{Latin}\p{Cyrillic}\p{Greek}]{16,80}"): word => box(
    word.text.clusters().join(sym.zws),
  )
  body
}

#let display(size, body, fill: black) = text(
  font: ("Fraunces", "Vollkorn"),
  weight: 650,
  variations: (SOFT: 60, WONK: 1),
  size: size,
  fill: fill,
  body,
)
#let eyebrow(body, fill: rust) = text(0.78em, fill, weight: 700, tracking: 0.08em, upper(body))
// An eyebrow that starts a line of text.
#let lead(body, fill: faint) = eyebrow(body, fill: fill) + h(0.45em)
#let aside(body) = text(faint, style: "italic", body)

// A heading with a rule that runs on to the edge.
#let rubric(body, size: 1.3em) = block(above: 1em, below: 0.55em, sticky: true, grid(
  columns: (auto, 1fr),
  column-gutter: 0.5em,
  align: horizon,
  display(size, body, fill: rust), line(length: 100%, stroke: hair),
))

#let ornament(width: 30mm) = {
  let gem(size) = rotate(45deg, square(size: size, fill: rust))
  let rule = line(length: 100%, stroke: 0.5pt + rust)
  box(width: width, grid(
    columns: (1fr, auto, auto, auto, 1fr),
    column-gutter: 4pt,
    align: horizon,
    rule, gem(2pt), gem(3.6pt), gem(2pt), rule,
  ))
}

#let picture(file, size) = if file != "" { image(file, width: size, height: size, fit: "contain") }
#let icon(file, size: 1.3em) = if file != "" { box(baseline: 25%, picture(file, size)) }
#let die(sides, size, look: "own") = box(
  baseline: 28%,
  image("d" + str(sides) + "-" + look + ".svg", width: size, alt: "d" + str(sides)),
)

#let heart(size) = box(width: size, height: size * 0.9, baseline: 15%, {
  let at(x, y) = (size * x, size * y)
  curve(
    stroke: (paint: rust, thickness: 0.75pt, join: "round"),
    curve.move(at(0.5, 0.86)),
    curve.cubic(at(-0.32, 0.32), at(0.22, -0.22), at(0.5, 0.22)),
    curve.cubic(at(0.78, -0.22), at(1.32, 0.32), at(0.5, 0.86)),
    curve.close(mode: "straight"),
  )
})
#let hearts(count, size) = range(count).map(_ => heart(size)).join(h(size * 0.08) + sym.zws)
#let tick-box(ticked: false) = box(
  width: 0.85em,
  height: 0.85em,
  baseline: 12%,
  radius: 1pt,
  stroke: 0.5pt,
  if ticked {
    curve(
      stroke: (paint: rust, thickness: 1.3pt, cap: "round", join: "round"),
      curve.move((0.15em, 0.42em)),
      curve.line((0.38em, 0.7em)),
      curve.line((0.9em, 0em)),
    )
  },
)
#let tick-boxes(count) = if count > 0 {
  box(range(count).map(_ => tick-box()).join(h(1.5pt) + sym.zws))
}

#let map-key(rooms) = {
  rooms.map(((number, name)) => box[*#number* #aside(name)]).join(h(1.2em) + sym.zws)
}

// A labelled line to write on, which may be written on already.
#let blank(label, value: none) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.4em,
  align: bottom,
  pad(bottom: 2pt, eyebrow(label, fill: faint)),
  block(width: 100%, stroke: (bottom: hair), inset: (bottom: 2pt), [#value#sym.zws]),
)

// Ruled lines in whatever room is left.
#let ruled(gap: 6mm) = block(height: 1fr, width: 100%, layout(room => {
  for row in range(calc.min(60, calc.floor(calc.min(room.height, 30cm) / gap))) {
    place(dy: gap * (row + 1), line(length: 100%, stroke: hair))
  }
}))

// Fills its container, and shrinks the body until all of it is inside. `spare` is kept free for
// the body's `1fr` parts. A body that ends too small to read is reported under the name `what`.
#let fit(what, body, spare: 0pt) = layout(room => {
  let height(factor) = measure(block(width: room.width / factor, body)).height * factor
  let free = room.height - spare
  let factor = calc.min(1, calc.sqrt(free / calc.max(1pt, height(1))))
  while height(factor) > free { factor *= 0.975 }
  if text.size * factor < legible [#metadata(what)<cramped>]
  let whole = block(width: room.width / factor, height: room.height / factor, body)
  block(width: room.width, height: room.height, place(top + left, scale(
    factor * 100%,
    origin: top + left,
    reflow: true,
    whole,
  )))
})

// A name as large as `size`. It shrinks to stay on one line, and wraps only when it is very long.
#let headline(name, size, height, at: left + horizon) = block(
  width: 100%,
  height: height,
  layout(room => {
    let factor = calc.min(1, 0.98 * room.width / calc.max(1pt, measure(display(size, name)).width))
    set par(leading: 0.3em)
    // A last line's tails hang below what is measured.
    let tails = if factor < 0.6 { height / 4 } else { 0pt }
    fit(name, align(at, display(size * calc.max(factor, 0.6), name)), spare: tails)
  }),
)

// Marks in the margin that line up with each cut, for a ruler or a guillotine.
#let cut-marks(across, down) = {
  let (width, height) = (across.last(), down.last())
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 4mm, angle: angle, stroke: 0.4pt))
  for x in across {
    mark(x, -4.5mm, 90deg)
    mark(x, height + 0.5mm, 90deg)
  }
  for y in down {
    mark(-4.5mm, y, 0deg)
    mark(width + 0.5mm, y, 0deg)
  }
}

#let small-print(size: 5pt) = text(size, faint, credit)

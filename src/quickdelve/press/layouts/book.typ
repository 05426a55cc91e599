// A campaign to keep: a cover, its heroes, a chapter for each dungeon, its world and its fallen.

#import "kit.typ": *
#import "note.typ": markdown

#show: stationery.with(
  size: 11.5pt,
  leading: 0.62em,
  margin: (x: 32mm, top: 24mm, bottom: 28mm),
  footer: context align(center, text(9pt, faint)[
    #text(rust)[◆] #h(0.6em) #counter(page).display() #h(0.6em) #text(rust)[◆]
  ]),
)
#show heading.where(level: 1): it => block(width: 100%, below: 7mm, {
  set align(center)
  par(leading: 0.4em, justify: false, display(25pt, it.body))
  ornament(width: 42mm)
})

// A photo fills its ring. A drawing keeps clear of it, so that no hat is cut off.
#let medallion(file, size) = {
  let photo = file.ends-with(".png")
  let shown = if photo { image(file, width: size, height: size) } else { picture(file, size * 0.8) }
  let ring = box.with(width: size, height: size, stroke: hair, radius: 50%, clip: true)
  box(stroke: pen, radius: 50%, inset: 1mm, ring(align(center + horizon, shown)))
}

#let gallery(heroes, about) = {
  set align(center)
  for row in heroes.chunks(if heroes.len() > 4 { 3 } else { 2 }) {
    block(breakable: false, below: 11mm, grid(
      columns: row.map(_ => if heroes.len() > 4 { 33% } else { 50% }),
      inset: (x: 3mm),
      ..row.map(hero => stack(
        spacing: 3mm,
        medallion(hero.picture, if heroes.len() > 4 { 30mm } else { 36mm }),
        display(16pt, hero.name),
        eyebrow(hero.role),
        text(10pt, about(hero)),
      )),
    ))
  }
}

#let paragraph(line) = if line.kind == "note" {
  block(width: 100%, spacing: 5mm, inset: (left: 5mm, y: 1.5mm), stroke: (left: 1.2pt + rust), {
    set par(justify: false, first-line-indent: 0pt, spacing: 1em)
    markdown(line.tree)
  })
} else if line.kind == "oracle" {
  block(spacing: 5mm, inset: (x: 8mm))[#aside(line.title) #line.text]
} else { par(line.text) }

#let chapter(told) = {
  pagebreak(weak: true)
  if told.part != none {
    let (name, argument) = told.part
    page(footer: none, align(center + horizon, {
      par(leading: 0.4em, display(32pt, name))
      ornament(width: 60mm)
      v(6mm)
      pad(x: 10mm, emph(text(13pt, argument)))
    }))
  }
  align(center, block(below: 4mm, eyebrow[Chapter #told.number]))
  heading(told.title)
  if told.premise != "" { pad(x: 6mm, align(center, emph(told.premise))) }
  block(width: 100%, breakable: false, above: 7mm, below: 8mm, {
    set align(center)
    let height = if told.rooms.len() > 6 { 105mm } else { 72mm }
    image(told.map, width: 100%, height: height, fit: "contain")
    text(9pt, map-key(told.rooms))
  })
  set par(justify: true, first-line-indent: 1.3em, spacing: 0.62em)
  for passage in told.passages {
    if passage.title != "" {
      block(above: 7mm, below: 3mm, sticky: true, grid(
        columns: (auto, 1fr),
        column-gutter: 2.5mm,
        align: horizon,
        picture(passage.picture, 9mm),
        par(justify: false, display(14pt, passage.title, fill: rust)),
      ))
    }
    if passage.text != "" { par(passage.text) }
    passage.paragraphs.map(paragraph).join()
  }
  set par(justify: false, first-line-indent: 0pt)
  set align(center)
  block(above: 8mm, below: 3.5mm, sticky: told.ending != "", stack(
    spacing: 3.5mm,
    ornament(),
    eyebrow(told.outcome),
  ))
  if told.ending != "" { pad(x: 6mm, emph(told.ending)) }
  set align(start)
  if told.epilogue {
    pagebreak(weak: true)
    heading[Epilogue]
  }
  for words in told.afterword { block(above: 4.5mm, par(justify: true, words)) }
  told.postscript.map(paragraph).join()
  for farewell in told.farewells {
    page(align(center + horizon, {
      medallion(farewell.picture, 70mm)
      v(8mm)
      par(leading: 0.4em, display(25pt, farewell.title))
      ornament(width: 42mm)
      v(4mm)
      text(15pt, farewell.text)
    }))
  }
}

#let frame = block.with(width: 100%, height: 100%)
#page(margin: 14mm, footer: none, frame(stroke: 1.6pt, radius: 5mm, inset: 2mm, {
  frame(stroke: 0.5pt + rust, radius: 3.5mm, inset: 14mm, {
    set align(center)
    v(0.5fr)
    picture(data.cover.picture, 34mm)
    eyebrow(text(13pt, if data.saga [A saga] else [The tale of]))
    headline(title, 44pt, 34mm, at: center + horizon)
    ornament(width: 60mm)
    v(1fr)
    image(data.chapters.first().map, width: 100%, height: 72mm, fit: "contain")
    v(1fr)
    let company = if data.heroes == () { data.fallen } else { data.heroes }
    let shown = company.slice(0, calc.min(6, company.len()))
    let size = if shown.len() > 4 { 19mm } else { 29mm }
    shown.map(hero => medallion(hero.picture, size)).join(h(3mm))
    v(1fr)
    aside(text(13pt, data.game))
    place(bottom + center, dy: 10mm, small-print(size: 6.5pt))
  })
}))

#if data.heroes != () {
  heading[The heroes]
  gallery(data.heroes, hero => {
    let stats = hero.stats.map(((name, value)) => box[#name *#value*]).join(" · ")
    let lines = (stats, aside(hero.powers.join(", ")))
    if hero.about != "" { lines.push(text(9.5pt, hero.about)) }
    (..lines, eyebrow(hero.status)).join(linebreak())
  })
}

#if data.chapters.len() > 2 {
  set outline.entry(fill: repeat(text(faint)[.], gap: 0.4em))
  show outline.entry: set block(above: 0.9em)
  // A short list shares the heroes' page.
  if data.chapters.len() > 20 { pagebreak(weak: true) }
  block(breakable: data.chapters.len() > 20, inset: (x: 10mm), {
    rubric[Contents]
    outline(title: none)
  })
}

#data.chapters.map(chapter).join()

#if data.shelves != () {
  pagebreak(weak: true)
  heading[The world]
  for (name, shelf) in data.shelves {
    v(2mm)
    rubric(name)
    for lore in shelf {
      block(spacing: 3.5mm, grid(
        columns: (9mm, 1fr),
        column-gutter: 3mm,
        align: horizon,
        picture(lore.picture, 9mm),
        text(10.5pt)[*#lore.name.* #lore.text #if lore.settled { eyebrow(fill: faint)[settled] }],
      ))
    }
  }
}

#if data.fallen != () {
  pagebreak(weak: true)
  heading[The fallen]
  gallery(data.fallen, hero => aside(hero.epitaph))
}

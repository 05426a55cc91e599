// The whole party on one card.

#import "notecards.typ": *
#import "pocketmod.typ": starred

#let number(value) = box(width: 7mm, height: 7mm, stroke: 0.6pt, radius: 1.5mm, align(
  center + horizon,
  display(11pt, value),
))

#let row(hero) = (
  if hero.picture == "" { circle(radius: 5mm, stroke: cutting) } else {
    picture(hero.picture, 10mm)
  },
  [#display(1.3em, hero.name) \ #aside(hero.role)],
  number(hero.fight),
  number(hero.save),
  hearts(hero.hearts, 4.6mm),
  {
    let limited(one) = box[#one.name#if one.uses > 0 [~#tick-boxes(one.uses)]]
    let pool = if hero.pool > 0 { ((name: "Pool", uses: hero.pool),) }
    par(leading: 0.7em, (hero.abilities + pool).map(limited).join(", "))
  },
  [#hero.object #tick-boxes(hero.object-uses)],
)

#let card(party) = grid(
  rows: (8mm, 1fr),
  row-gutter: 1mm,
  if party.name == "" { align(bottom, blank[The company]) } else {
    headline(party.name, 17pt, 8mm)
  },
  fit("The party", {
    table(
      columns: (auto, 1.2fr, auto, auto, 12.5mm, 1.3fr, 0.9fr),
      align: (_, row) => horizon + left,
      inset: (x: 1mm, y: 0.8mm),
      stroke: (_, row) => (bottom: if row == 0 { 0.6pt } else { hair }),
      ..([], [Hero], [Fight], [Save], [HP], [Abilities], [Object]).map(eyebrow),
      ..party.heroes.map(row).flatten(),
    )
    for hero in party.heroes.filter(hero => hero.about != "") {
      block(spacing: 1.4mm, text(0.85em)[*#hero.name:* #hero.about])
    }
    ruled(gap: 5.5mm)
    block(above: 2mm, text(0.9em)[
      #starred(data.says.roll.short)
      *Magic points:* #data.spells.map(spell => [#spell.name~#spell.cost]).join(", ").
    ])
  }),
)

#notecards(data.parties.map(card))

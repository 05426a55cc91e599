#import "pocketmod.typ": *

#let say(id) = starred(data.says.at(id).short)
#let headed(id) = [#rubric(data.says.at(id).name)#say(id)]
#let led(id) = [*#data.says.at(id).name.* #say(id)]

#let the-roll = [
  #cover[You are the narrator. Bring a pencil and a d6.]
  #headed("roll")

  #figures(
    (auto,) + (1fr,) * data.needed.len(),
    align: (left,) + (center,) * data.needed.len(),
    ([Difference], ..data.needed.map(row => row.edge)),
    [Roll at most],
    data.needed.map(row => strong[#row.face]),
  )
  #say("save")
]

#let heroes = [
  #headed("heroes")

  #figures(
    (auto, auto, auto, 1fr),
    ([Class], [F], [S], [Has]),
    data.classes.map(one => (
      if one.advanced { h(0.7em) + one.name } else { strong(one.name) },
      one.fight,
      one.save,
      one.has,
    )),
  )
  #headed("objects")
  #entries(data.objects)
]

#let powers = [
  #rubric[Abilities]
  #entries(data.abilities)
  #headed("magic")

  #figures(
    (auto, auto, 1fr),
    ([Spell], [MP], [Effect]),
    data.spells.map(spell => (strong(spell.name), spell.cost, spell.text)),
  )
  #say("spells")
]

#let fights = [
  #headed("fight")
  + #led("ability-phase")
  + #led("melee")

  #led("fleeing")

  #led("stunts")

  #headed("traps") #say("abilities")

  #headed("oracle")
]

#let monsters = [
  #rubric[Monsters]
  #figures(
    (auto, 1fr),
    ([F], [Who, and their HP if more than 1]),
    data.tiers.map(tier => (strong[#tier.fight], tier.monsters)),
  )
  #say("monsters") #say("caster") #say("charmed-hero")
  #if data.left-out > 0 [_This sheet has no room for #data.left-out more of your own._]
]

#let dungeon = [
  #headed("dungeon")

  #figures(
    (9.5mm, 1fr, 1fr),
    ([], [Some wait], [None wait]),
    data.room-table.map(row => (
      strong(row.label),
      ..row.cells.map(cell => cell.join(linebreak())),
    )),
  )
  #say("room-table")

  #say("rooms") #say("secret-passages")

  #headed("recovery") #say("promotion") #say("campaign")
]

#let party = {
  rubric[The party]
  for hero in data.party {
    v(1fr)
    block(spacing: 0pt, inset: (top: 2.2mm), grid(
      columns: (1fr, 1fr, 1fr, 1.3fr),
      gutter: 1.6mm,
      grid.cell(colspan: 3, blank([Name], value: strong(hero.name))),
      align(right + bottom, hearts(hero.hearts, 3.2mm)),
      grid.cell(colspan: 2, blank([Class], value: hero.role)),
      blank([Fight], value: hero.fight),
      blank([Save], value: hero.save),
      grid.cell(colspan: 3, blank([Object], value: hero.object)),
      blank([Pool], value: if hero.pool > 0 [#hero.pool]),
    ))
  }
  v(1fr)
}

#pocketmod(
  ("The roll", the-roll),
  ("Heroes and objects", heroes),
  ("Abilities and spells", powers),
  ("A fight", fights),
  ("Monsters", monsters),
  ("The dungeon", dungeon),
  ("The party", party),
  ("The map", map-page),
)

#import "pocketmod.typ": *

#let fourth = data.rules.fourth_stat

#let short(id) = starred(data.says.at(id).short)
#let named(id) = [*#data.says.at(id).name.* #short(id)]

#let the-roll = [
  #cover[For a grown-up GM and some young heroes.]
  #align(center, (4, 6, 8, 10, 12).map(sides => die(sides, 5.5mm)).join(h(2mm)))
  #rubric[The roll]
  #short("roll") #named("adventure")
]

#let heroes = [
  #rubric[Make a hero]
  #short("new-hero")

  #figures(
    (1fr, auto, auto, auto, auto, auto),
    ([Class], [Mig], [Agi], [Int], fourth.slice(0, 3), [Armor]),
    data.classes.map(one => (strong(one.name), one.stats, one.armor)),
  )
  #short("stats") They are #data.skills.join(", ").
  #entries(data.classes)
  Armor: #data.armor.map(kind => [#kind.name~#kind.die]).join(", "). A shield is +1.
]

#let talents = [
  #rubric[Starting talents]
  #for one in data.classes.filter(one => one.talents != ()) {
    block(spacing: 0.62em, par(hanging-indent: 0.8em)[
      #lead(one.name, fill: rust)#for talent in one.talents [*#talent.name.* #talent.text ]
    ])
  }
  #short("talents")
  #rubric[Races]
  #entries(data.races)
]

#let fights = [
  #rubric[A fight]
  #short("round")

  #named("attack")

  #if data.rules.ideas == "on" [#named("ideas") #short("soft-spots")]

  #named("help") #named("hide") #named("check")

  #named("defend") #short("targets")

  #named("knocked-out")

  #named("running-away") #named("ambush")
]

#let specials = [
  #rubric[Monster specials]
  #short("monsters")
  #entries(data.specials.enumerate(start: 1).map(((number, id)) => (
    name: [#number #data.says.at(id).name],
    text: short(id),
  )))
  #if data.rules.monster_rolls == "opposed" { named("opposed") }
  #rubric[A new level]
  #short("new-level") #short("presents")
]

#let bestiary = {
  rubric[Monsters]
  set text(0.78em)
  block(below: 0.7em, aside[
    Attack · Defense · hearts; the idea for its soft spot; specials, \* with its own numbers.
    #if data.left-out > 0 [There is no room for #data.left-out more: print their cards.]
  ])
  let half(monsters) = for one in monsters {
    block(spacing: 0.36em, par(hanging-indent: 0.8em, leading: 0.3em)[
      *#one.name* #one.numbers #aside[#one.idea #one.specials]
    ])
  }
  let halves = data.monsters.chunks(calc.ceil(data.monsters.len() / 2))
  grid(columns: (1fr, 1fr), column-gutter: 1mm, ..halves.map(half))
}

#let party = {
  rubric[The party]
  for hero in data.party {
    v(1fr)
    block(spacing: 0pt, inset: (top: 2.5mm), grid(
      columns: (1fr,) * 5,
      gutter: 1.7mm,
      grid.cell(colspan: 3, blank([Name], value: strong(hero.name))),
      grid.cell(colspan: 2, align(right + bottom, hearts(hero.hearts, 3.4mm))),
      ..hero.stats.map(stat => blank(stat.name.slice(0, 3), value: if stat.die > 0 [d#stat.die])),
      blank([Arm], value: if hero.armor.die > 0 [d#hero.armor.die#if hero.shield [+1]]),
      grid.cell(colspan: 5, blank([Skills], value: {
        let trained = hero.skills.filter(skill => skill.die > 4)
        trained.map(skill => [#skill.name d#skill.die]).join(", ")
      })),
      grid.cell(colspan: 5, blank([Talents], value: hero.powers.map(one => one.name).join(", "))),
    ))
  }
  v(1fr)
}

#pocketmod(
  ("The roll", the-roll),
  ("Make a hero", heroes),
  ("Starting talents", talents),
  ("A fight", fights),
  ("Monster specials", specials),
  ("Monsters", bestiary),
  ("The party", party),
  ("The map", map-page),
)

#import "pocketmod.typ": *

#let fourth = data.rules.fourth_stat
#let opposed = data.rules.monster_rolls == "opposed"

#let the-roll = [
  #cover[For a grown-up GM and some young heroes.]
  #align(center, (4, 6, 8, 10, 12).map(sides => die(sides, 5.5mm)).join(h(2mm)))
  #rubric[The roll]
  Take a *stat* die, a *skill* die and any dice from your race and talents. Roll them, *add the
  best two*, then any flat bonus. Reach the number and you did it! The GM picks it:
  #data.difficulties.map(level => [*#level.number*~#level.name]).join(", ").
]

#let heroes = [
  #rubric[Make a hero]
  Pick a class, a race and one starting talent. You have *#data.rules.hero_wounds
  #if data.rules.hero_wounds == "1" [heart] else [hearts]* (Wounds). Your stats are Might, Agility,
  Intellect and #fourth.

  #figures(
    (1fr, auto, auto, auto, auto, auto),
    ([Class], [Mig], [Agi], [Int], fourth.slice(0, 3), [Armor]),
    data.classes.map(one => (strong(one.name), one.stats, one.armor)),
  )
  *Skills* are d4, or d6 if trained: #data.skills.join(", ").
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
  To hit with a talent, roll an attack. A _strong hit_ beats the Defense by #data.strong-hit.
  #rubric[Races]
  #entries(data.races)
]

#let fights = [
  #rubric[A fight]
  Line up. Each round every standing hero does one thing, in any order. Then each monster goes.

  *Attack.* Might or Agility + #by-rule("weapon_skill", one: [Weapon], melee-and-ranged: [Melee or
  Ranged]) against its Defense. A hit takes a heart; at 0 it is out. A spell rolls Intellect +
  Arcana, and is magic.

  *Help.* A friend adds a d6 to their next roll. It does not stack.
  *Hide.* Agility + Stealth against 7. Monsters go for heroes in view, and your next attack adds a
  d6 and shows you. Or use a *talent*, *escape* a grab, or *try anything*!

  *Defend.* When a monster attacks, _you_ roll: Might or Agility + your armor die, against its
  Attack. Fall short and lose a heart.
  #by-rule(
    "targeting",
    spread: [Monsters take the standing heroes in turn, round and round the line.],
    first: [Monsters all go for the first standing hero.],
    random: [Roll a die for whom each monster attacks.],
  )
  The GM may always pick.

  *Knocked out* at 0 hearts, you can still Help by cheering.
  #by-rule(
    "recovery",
    adventure: [After the fight you get up with 1. The rest come back after the adventure.],
    fight: [All hearts come back after every fight.],
  )
  Nobody dies: if all are out, they are caught or chased off and the story goes on.

  *Running away* always works, but the monsters recover. *Ambush:* one hero rolls #fourth +
  Perception against 7, or the monsters go first.
  #rubric[An adventure]
  Five rooms are plenty. Mix fights with things to try, and end on a big monster.
]

#let specials = [
  #rubric[Monster specials]
  On its turn a monster regenerates, squeezes, then rallies or attacks.
  #entries(data.specials)
  #if opposed [
    *Monsters roll* these dice for Attack and Defense, and the hero wins a tie:
    #data.pools.map(pool => [*#pool.number*~#pool.dice]).join(", "). Beyond those, add the
    difference.
  ]
  #rubric[A new level]
  Win an adventure, gain a level, up to #data.top-level. One skill die grows a size, up to d12; at
  levels #data.stat-levels.map(str).join(" and ") so does a stat.
  #by-rule(
    "advancement",
    each-level: [Each level also brings a talent],
    slow: [Levels #data.slow-levels.map(str).join(" and ") bring a bigger talent die or a new
      talent],
  )
  #by-rule("multiclass", off: [of your class.], on: [of any class.])
  The trifold sheets list them all.
]

#let bestiary = {
  rubric[Monsters]
  block(below: 0.6em, aside[Attack · Defense · hearts, and specials.])
  set text(0.9em)
  let half(monsters) = for one in monsters {
    block(spacing: 0.48em, par(hanging-indent: 0.8em, leading: 0.3em)[
      *#one.name* #one.numbers #aside(one.specials)
    ])
  }
  let halves = data.monsters.chunks(calc.ceil(data.monsters.len() * 0.52))
  grid(columns: (1fr, 1fr), column-gutter: 2mm, ..halves.map(half))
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

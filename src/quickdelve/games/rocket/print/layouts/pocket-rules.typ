#import "pocketmod.typ": *

#let the-roll = [
  #cover[You are the narrator. Bring a pencil and a d6.]
  #rubric[The roll]
  Roll a d6 and get *3 + your bonus − the opposition, or less*. The opposition is a foe’s Fight
  or a difficulty. A 1 always works and a 6 never does.

  #figures(
    (auto,) + (1fr,) * data.needed.len(),
    align: (left,) + (center,) * data.needed.len(),
    ([Difference], ..data.needed.map(row => row.edge)),
    [Roll at most],
    data.needed.map(row => strong[#row.face]),
  )
  A *save* uses Save. Against a spell or an ability, nothing opposes it.
]

#let heroes = [
  #rubric[Heroes]
  Take one to six. Each has *Fight*, *Save* and *1 HP*. At 0 HP a hero is down and cannot act.
  #by-rule(
    "fallen",
    ask: [When the scene ends, you say who of them lives.],
    dead: [Whoever is down when the scene ends is dead.],
  )
  Nothing heals the dead. If all are down, the dungeon is lost:
  #by-rule("fallen", ask: [death, capture or rescue?], dead: [they die.])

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
  #rubric[Between dungeons]
  Nothing comes back between rooms. Between dungeons everything does, except used potions and
  the dead. *Promote* a hero when the story asks for it, to a class listed under their own. Then
  invent levels 3 and 4: a name, and an ability or +1 to a stat.
]

#let powers = [
  #rubric[Abilities]
  #entries(data.abilities)
  #rubric[Spells]
  A caster rolls a d6 of magic points once for each room, and loses what is left with the scene.
  Their *pool* tops those up, and stays spent for the dungeon.

  #figures(
    (auto, auto, 1fr),
    ([Spell], [MP], [Effect]),
    data.spells.map(spell => (strong(spell.name), spell.cost, spell.text)),
  )
  Weakness stacks. A charmed foe is no hero, cannot be targeted, and is beaten with the rest.
]

#let fights = [
  #rubric[A fight]
  Play rounds until one side has nobody standing.
  + *Abilities.* In any order, each standing hero may use one ability, spell, potion or stunt.
  + *Melee.* Pick one hero (or charmed foe) and one foe. Roll Fight against Fight: the loser loses
    1 HP. A hero who used an ability this round does no harm by winning. There is always exactly
    one such roll, and foes never roll it.

  *Fleeing* takes the place of melee. Each standing hero saves or loses 1 HP, and those still up
  carry the rest back a room. The foes recover and block the way on. Fleeing the entrance ends the
  dungeon.

  *Stunts.* Tell the idea, set a difficulty and save. Fail, and lose 1 HP. Succeed, and pick one:
  one foe or all must save or lose 1 HP (or 1 Fight); or a hero has +1 on their next roll.

  #rubric[Traps]
  One hero saves, against 0 for a trap or 1 for a death trap. Success lets everyone by. Failure
  costs that hero 1 HP, and
  #by-rule(
    "traps",
    each-tries: [another must try. Nobody goes twice until all have tried, even if you turn back.],
    spring-once: [then the trap is sprung and the way is clear.],
  )
  Outside a fight, healing, curing and swapping objects are free.

  #rubric[Twists of fate]
  Unsure? Roll a d6 for each of two answers. The higher is true; if they are close, so is a bit of
  both.
]

#let monsters = [
  #rubric[Monsters]
  #figures(
    (auto, 1fr),
    ([F], [Who, and their HP if more than 1]),
    data.tiers.map(tier => (strong[#tier.fight], tier.monsters)),
  )
  † undead, \* boss, as is whoever leads the boss room. Save is 0 unless given. A caster casts
  once, as a fight starts, at a random hero, who saves. Missile and Charm never take the last hero
  standing. A charmed hero is out until cured or the scene ends.
  #rubric[Objects]
  A hero carries one.
  #entries(data.objects)
]

#let dungeon = [
  #rubric[The dungeon]
  Say why the heroes go in, and how it might end. Pick its size, 3 to 5 rooms, and draw the
  entrance. On first entering any room, roll a d6. A room that is drawn but not entered is
  _waiting_.

  #figures(
    (9.5mm, 1fr, 1fr),
    ([], [Some wait], [None wait]),
    data.room-table.map(row => (
      strong(row.label),
      ..row.cells.map(cell => cell.join(linebreak())),
    )),
  )
  Never draw more rooms than the size. A *loop* is a passage to a random waiting room. There is
  one *boss*, always a fight: beat it to win.
  #by-rule(
    "boss",
    by-table: [Later boss rolls are dead ends.],
    last: [While rooms wait, a boss roll is a dead end.],
  )
  Walking back is free.

  Every room, dead ends too, holds a danger and something that makes it like no other. Try a
  guardian, a puzzle, a setback, a climax, a reward. A cleared room may hide a *secret passage*
  to a waiting room or a cache: one hero may save once to find it.

  Afterwards, add one thing to the world.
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
  ("Heroes", heroes),
  ("Abilities and spells", powers),
  ("A fight", fights),
  ("Monsters and objects", monsters),
  ("The dungeon", dungeon),
  ("The party", party),
  ("The map", map-page),
)

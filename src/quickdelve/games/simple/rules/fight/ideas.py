"""Talk, Trick and Befriend: skill checks that wear down the same hearts as blows."""

from collections.abc import Hashable
from typing import Final

from quickdelve.engine import Option, Reason, Roll
from quickdelve.games.simple.rules.fight import hiding, pools
from quickdelve.games.simple.rules.fight.monster_hearts import wear_down
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE
from quickdelve.games.simple.rules.fight.state import Position, Task, boons_on, standing
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS, TOUCHED_BY

EASIEST: Final = 5
HARDEST: Final = 7
"""An idea's Difficulty is the monster's Defense, held between these."""
HEARD_BEFORE: Final = 2
"""Added to the Difficulty of an idea that the monster has seen tried, on anyone."""
SOFT_SPOT_HEARTS: Final = 1
STRONGER_AT: Final = 4
"""From this level a hero's ideas take one more heart, and so keep pace with blows."""

_MOST_KNOWN: Final = 50_000
_known_chances: dict[Hashable, float] = {}


def options(fight: Position, hero: int) -> list[Option]:
    if fight.cast.rules.ideas == "off":
        return []
    on_each = fight.cast.moves[hero].ideas
    return [option for foe in standing(fight.foes) for option in on_each[foe]]


def difficulty_of(monster: Monster) -> int:
    return max(EASIEST, min(HARDEST, monster.defense))


def touches_soft_spot(idea: str, monster: Monster) -> bool:
    return TOUCHED_BY[monster.weakness] == idea


def hearts_taken(fight: Position, hero: int, soft_spot: bool) -> int:
    level = fight.cast.heroes[hero].level
    gifts = sum([boon.amount for boon in boons_on(fight, hero) if boon.change == "idea-hearts"])
    return 1 + (level >= STRONGER_AT) + gifts + SOFT_SPOT_HEARTS * soft_spot


def roll_for(fight: Position, task: Task) -> Roll:
    """With whichever fitting skill gives the hero the best chance."""
    cast, idea, hero, foe = fight.cast, task.kind, task.hero, task.foe
    heard = idea in fight.foes[foe].heard
    key = (task, heard, tuple(boons_on(fight, hero, foe)))
    if key not in cast.known_rolls:
        number = difficulty_of(cast.foes[foe].monster)
        again = (Reason("heard-it-before", HEARD_BEFORE),) if heard else ()
        rolls = (
            pools.check(fight, hero, s, number, "", idea, again, foe) for s in IDEA_SKILLS[idea]
        )
        cast.known_rolls[key] = max(rolls, key=pools.chance_of)
    return cast.known_rolls[key]


def chance_of(fight: Position, task: Task) -> float:
    """That of `roll_for`. A suggestion weighs every idea on every monster, so each is kept."""
    who, foe = fight.cast.heroes[task.hero], task.foe
    key = (
        task.kind,
        task.kind in fight.foes[foe].heard,
        fight.cast.foes[foe].monster.defense,
        (who.stats, who.skills, who.homebrew_skills),
        *boons_on(fight, task.hero, foe),
    )
    if (chance := _known_chances.get(key)) is None:
        if len(_known_chances) > _MOST_KNOWN:
            _known_chances.clear()
        chance = _known_chances[key] = pools.chance_of(roll_for(fight, task))
    return chance


def idea_rolled(play: Play, task: Task, outcome: int | str) -> None:
    """It works on a monster that weapons cannot harm, and for a hero who is knocked out."""
    idea, hero, foe = task.kind, task.hero, task.foe
    play.use_up_boons(hero, pools.kinds_of(idea, roll_for(play, task).using))
    hiding.come_out(play, hero)
    for listener in standing(play.foes):
        now = play.foes[listener]
        play.foes[listener] = now._replace(heard=tuple(sorted({*now.heard, idea})))
    if outcome == FAILURE:
        play.hero_does("unmoved", hero, foe, idea)
        return
    monster = play.cast.foes[foe].monster
    soft = touches_soft_spot(idea, monster)
    sway(play, hero, foe, monster.weakness if soft else idea, soft)


def sway(play: Play, hero: int, foe: int, how: str, soft_spot: bool) -> None:
    hearts = min(hearts_taken(play, hero, soft_spot), play.foes[foe].wounds)
    play.hero_does("swayed", hero, foe, how, hearts)
    wear_down(play, foe, hearts, by_idea=True)

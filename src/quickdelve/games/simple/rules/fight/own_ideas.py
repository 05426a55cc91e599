"""Trying something else takes the hero's action. The GM picks what it does, if it works."""

from typing import Final

from quickdelve.engine import GM, Option, Stepped
from quickdelve.games.simple.rules.fight import ideas
from quickdelve.games.simple.rules.fight.combatants import HELP_DIE, NOBODY, Boon
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.rounds import carry_on
from quickdelve.games.simple.rules.fight.state import Fight, standing, twins

_ON_A_MONSTER: Final = ("win-hearts", "soft-spot", "stun")


def effects(fight: Fight) -> tuple[Option, ...]:
    alike = twins(fight)
    foes = [fight.cast.foes[foe].id for foe in standing(fight.foes) if foe not in alike]
    aimed = (Option("effect", GM, effect, foe) for effect in _ON_A_MONSTER for foe in foes)
    someone_held = any(now.held_by != NOBODY for now in fight.heroes)
    for_all = ("boost", "shield", *("free",) * someone_held)
    return (*aimed, *(Option("effect", GM, effect) for effect in for_all))


def tried(fight: Fight, hero: int, worked: bool, effect: str, target: str) -> Stepped[Fight]:
    """With no `effect`, as when ideas are off, the first monster that is alert misses its turn."""
    play = Play(fight)
    if play.to_act[:1] == (hero,):
        play.to_act = play.to_act[1:]
    if worked:
        _take_effect(play, hero, effect or "stun", fight.cast.places.get(target, NOBODY))
    return carry_on(play)


def _take_effect(play: Play, hero: int, effect: str, foe: int) -> None:
    foes, friends = standing(play.foes), standing(play.heroes)
    if foe not in foes:
        foe = min(foes, key=lambda other: play.foes[other].stunned)
    match effect:
        case "win-hearts" | "soft-spot":
            ideas.sway(play, hero, foe, "own", effect == "soft-spot")
        case "stun":
            play.foes[foe] = play.foes[foe]._replace(stunned=True)
            play.hero_does("outwitted", hero, foe)
        case "boost":
            for friend in friends:
                play.give(friend, Boon("Good idea", "die", HELP_DIE, "next-roll"))
            play.hero_does("inspired", hero, amount=HELP_DIE)
        case "shield":
            friend = min(friends, key=lambda one: (play.heroes[one].ward, play.heroes[one].wounds))
            play.heroes[friend] = play.heroes[friend]._replace(ward=play.heroes[friend].ward + 1)
            play.hero_does("sheltered", friend)
        case "free":
            for held in (one for one in friends if play.heroes[one].held_by != NOBODY):
                play.free(held, "escaped")

"""What this game's events count for, and how its classes, talents and treasure are tried."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.engine import ROUND_BEGINS, Roll
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.hero import Hero, learn, starting_talents, take
from quickdelve.games.simple.schema.heroes import HeroClass, Talent, Treasure
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.schema.traits import TRAINED, UNTRAINED
from quickdelve.games.simple.tactics.adventure import need
from quickdelve.kit.playtest import Change, Deed, Playtest, Step
from quickdelve.kit.setup import Recruit

_ONE_EACH: Final[Mapping[str, Deed]] = {
    "hit": "dealt",
    **dict.fromkeys(("helped", "cheered", "tugs"), "help"),
    **dict.fromkeys(("idea-works", "idea-fails", "twist-used", "twist-fails"), "ideas"),
}
_LAST_WORDS: Final = {"won-over": "an idea", "power": "a power", "hit": "blows"}
_TRINKET: Final = Treasure(id="trinket-that-does-nothing", name="Trinket", picture="🪨")


class FamilyPlaytest(Playtest[Adventure]):
    toll = "hearts"
    worth = Change(win=10, rolls=-0.1, toll=-1, down=-1)
    worth_in = "hearts an adventure"
    worth_means = (
        "Nearly every adventure is won, so worth is in hearts saved. Ten rolls count as one, "
        "and so does a turn spent knocked out; a lost adventure counts as ten."
    )
    ranked = {"classes": "classes", "talents": "talents", "objects": "objects"}  # noqa: RUF012
    # The first dungeons lack the monsters that many talents and treasures are meant for.
    usual_levels = {"talents": 5, "objects": 5}  # noqa: RUF012
    ways_to_win = tuple(_LAST_WORDS.values())

    def deeds(self, step: Step[Adventure]) -> Iterator[tuple[str, Deed, int]]:
        yield from _hearts_lost(step)
        if isinstance(step.prompt, Roll) and step.prompt.purpose in IDEA_SKILLS:
            yield step.prompt.actor, "ideas", 1
        user = ""
        for kind, actor, target, _, amount, *_ in step.events:
            if deed := _ONE_EACH.get(kind):
                yield actor, deed, 1
            if kind in ("power", "twist", "twist-used"):
                user = actor
                yield actor, "help", target.startswith("hero-") and target != actor
            elif kind in ("more-damage", "swayed"):
                yield actor, "dealt", amount
            elif kind in ("foe-wounded", "foe-swayed"):
                yield user, "dealt", amount
            elif kind == ROUND_BEGINS and (fight := step.after.fight):
                heroes = zip(fight.cast.heroes, fight.heroes, strict=True)
                yield from ((hero.id, "down", 1) for hero, now in heroes if not now.wounds)

    def boss_beaten_by(self, steps: Sequence[Step[Adventure]]) -> str:
        """Whatever ended the finale's fight, if there was one."""
        for before, _, events, _ in reversed(steps):
            if before.in_finale and before.fight:
                kinds = {event.kind for event in events}
                return next((way for kind, way in _LAST_WORDS.items() if kind in kinds), "an idea")
        return "a way round"

    def recruit(
        self, class_id: str, level: int, library: Library, random: Random | None = None
    ) -> Recruit:
        """Of the dungeon's level, with the suggested picks on the way up."""
        starting = starting_talents(library, class_id)
        # One draw whatever the class, so that the next hero's is the same.
        draw = random.random() if random else 0
        power = starting[int(draw * len(starting))].id if random and starting else ""
        return Recruit(class_id=class_id, picks={"level": str(level), "power": power})

    def company(self, usual: Sequence[str], level: int, own: Library, random: Random) -> list[str]:
        return random.sample([one.id for one in own.all(HeroClass)], len(usual))

    def class_for(self, thing: Definition) -> str:
        return thing.class_id if isinstance(thing, Talent) else ""

    def is_retired(self, thing: Definition) -> bool:
        return isinstance(thing, Talent | Treasure) and thing.retired

    def having(self, state: Adventure, seat: int, thing: Definition, has: bool) -> Adventure:
        """Treasure goes to whoever needs it most, and a talent to this seat."""
        if isinstance(thing, Treasure):
            taker = max(state.party, key=lambda hero: need(hero, thing))
            return state.with_hero(_carrying(taker, thing) if has else _lacking(taker, thing))
        assert isinstance(thing, Talent)
        hero = state.party[seat]
        if (thing in hero.talents) == has:
            return state
        return state.with_hero(learn(hero, thing) if has else _forgetting(hero, thing))


def _hearts_lost(step: Step[Adventure]) -> Iterator[tuple[str, Deed, int]]:
    """A fight's events leave out what a ward stopped and a power cost, so its hearts are read."""
    before, after = step.before.fight, step.after.fight
    if before is None:
        yield from ((one.actor, "taken", one.amount) for one in step.events if one.kind == "hurt")
    elif after is None:
        out = {event.actor for event in step.events if event.kind == "knocked-out"}
        heroes = zip(before.cast.heroes, before.heroes, strict=True)
        yield from ((hero.id, "taken", now.wounds) for hero, now in heroes if hero.id in out)
    elif before.heroes != after.heroes:
        for hero, was, now in zip(before.cast.heroes, before.heroes, after.heroes, strict=False):
            if now.wounds < was.wounds:
                yield hero.id, "taken", was.wounds - now.wounds


def _carrying(hero: Hero, item: Treasure) -> Hero:
    return hero if item in hero.items else take(hero, item)


def _lacking(hero: Hero, item: Treasure) -> Hero:
    """A trinket takes its place, so that later finds are shared out the same way."""
    if item not in hero.items:
        return take(hero, _TRINKET)
    # It keeps a present's id, or another would be sent.
    blank = _TRINKET.but(id=item.id)
    return hero._replace(items=tuple(blank if one == item else one for one in hero.items))


def _forgetting(hero: Hero, talent: Talent) -> Hero:
    for skill in (skill for effect in talent.effects for skill in effect.skills):
        if hero.skill(skill) == TRAINED and skill not in hero.calling.skills:
            hero = hero.with_skill(skill, UNTRAINED)
    return hero._replace(talents=tuple(one for one in hero.talents if one != talent))


PLAYTEST: Final = FamilyPlaytest()

"""Who is in a fight and what they can do: everything that stays the same while it lasts."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from typing import Final, NamedTuple

from quickdelve.engine import Option, Roll
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.effects import ON_FOES, Effect
from quickdelve.games.simple.schema.heroes import Power, Treasure
from quickdelve.games.simple.schema.monsters import Epithet, Monster
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.schema.traits import sides

NOBODY: Final = -1
HELP_DIE: Final = 6
PET: Final = "pet"
"""The id of the power that stands for the party's pet, among the twists."""

_LASTING = ("die", "bonus", "damage", "tag", "ignore", "idea-hearts", "foe-attack", "foe-defense")


class Foe(NamedTuple):
    """`monster` has the numbers in force. `phase` names its second phase, once that has begun."""

    id: str
    monster: Monster
    epithet: Epithet = "plain"
    phase: str = ""


class Boon(NamedTuple):
    """An effect at work on someone, for good or ill. `amount` is a die's sides, for a die.

    One with `owners` works only while one of those heroes stands. `is_help` marks a friend's Help.
    """

    source: str
    change: str
    amount: int = 0
    duration: str = "fight"
    rolls: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    when: str = ""
    owners: tuple[int, ...] = ()
    is_help: bool = False


class Ability(NamedTuple):
    """A power's effects that share a trigger. `key` is what its uses are counted under."""

    power: Power
    effects: tuple[Effect, ...]
    key: str
    uses: int

    @property
    def terms(self) -> Effect:
        """The effect whose save, cost and condition hold for them all."""
        return self.effects[0]


class Moves(NamedTuple):
    """A hero's everyday options: an attack on each monster, Help for each friend, and so on."""

    attack: tuple[Option, ...]
    ideas: tuple[tuple[Option, ...], ...]
    help: tuple[Option, ...]
    hide: Option
    take_turn: Option


class _Cast(NamedTuple):
    heroes: tuple[Hero, ...]
    foes: tuple[Foe, ...]
    rules: HouseRules
    twists: tuple[Power, ...] = ()


class Cast(_Cast):
    """Every position of a fight shares one cast, so what follows from it is worked out once."""

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> None:
        """Another process works it all out afresh, since it hashes text differently."""

    @cached_property
    def _hash(self) -> int:
        return hash((self.heroes, self.foes))

    @cached_property
    def places(self) -> dict[str, int]:
        """Where each hero stands in the line-up, and each monster in the order."""
        heroes = {hero.id: place for place, hero in enumerate(self.heroes)}
        return heroes | {foe.id: place for place, foe in enumerate(self.foes)}

    @cached_property
    def moves(self) -> tuple[Moves, ...]:
        return tuple(
            Moves(
                tuple(Option("attack", hero.id, "", foe.id) for foe in self.foes),
                tuple(
                    tuple(Option(idea, hero.id, "", foe.id) for idea in IDEA_SKILLS)
                    for foe in self.foes
                ),
                tuple(Option("help", hero.id, "", friend.id) for friend in self.heroes),
                Option("hide", hero.id),
                Option("take-turn", hero.id),
            )
            for hero in self.heroes
        )

    @cached_property
    def known_rolls(self) -> dict[Hashable, Roll]:
        """Attacks, ideas and defenses already worked out, by everything that bears on them."""
        return {}

    @cached_property
    def later_casts(self) -> dict[int, "Cast"]:
        """By a monster's place, the cast once its second phase has begun."""
        return {}

    @cached_property
    def most_wounds(self) -> tuple[int, ...]:
        return tuple(hero.most_wounds for hero in self.heroes)

    @cached_property
    def help_dice(self) -> tuple[int, ...]:
        return tuple(
            max(
                (sides(e.die) for *_, e in self._effects(hero) if e.change == "help-die" and e.die),
                default=HELP_DIE,
            )
            for hero in self.heroes
        )

    @cached_property
    def standing_boons(self) -> tuple[tuple[Boon, ...], ...]:
        """For each hero, what is always on: their own, their friends' and the room's."""
        boons: list[dict[tuple[str, int], Boon]] = [{} for _ in self.heroes]
        known = [{power.id for power in hero.powers} for hero in self.heroes]
        for owner, hero in enumerate(self.heroes):
            for power, place, effect in self._effects(hero):
                if effect.trigger != "always" or effect.change not in _LASTING:
                    continue
                own = boon_of(power, effect)._replace(when=effect.when or "", duration="fight")
                boons[owner][power.id, place] = own
                if effect.target != "self":
                    owners = tuple(giver for giver, ids in enumerate(known) if power.id in ids)
                    for friend in boons:
                        friend[power.id, place] = own._replace(owners=owners)
        return tuple(tuple(found.values()) for found in boons)

    @cached_property
    def has_boons_that_depend(self) -> tuple[bool, ...]:
        """For each hero, whether a standing boon has a condition, or is a friend's."""
        return tuple(any(one.when or one.owners for one in boons) for boons in self.standing_boons)

    @cached_property
    def abilities(self) -> tuple[dict[str, tuple[Ability, ...]], ...]:
        """For each hero, by trigger. A slip is filed under `slip`."""
        return tuple(self._abilities_of(hero) for hero in self.heroes)

    @cached_property
    def minds_first_round(self) -> bool:
        """If nobody does, the first round is like any other, and more positions are equal."""
        return any(e.when == "first-round" for hero in self.heroes for *_, e in self._effects(hero))

    @cached_property
    def minds_strong_hits(self) -> tuple[bool, ...]:
        """For each hero, whether a strong hit does any more than a plain one."""
        return tuple(
            any(boon.when == "strong-hit" for boon in boons)
            or any(ability.terms.when == "strong-hit" for ability in abilities.get("hits", ()))
            for boons, abilities in zip(self.standing_boons, self.abilities, strict=True)
        )

    def action(self, hero: int, power_id: str) -> Ability:
        return next(a for a in self.abilities[hero]["action"] if a.power.id == power_id)

    def _effects(self, hero: Hero) -> list[tuple[Power, int, Effect]]:
        # Two of the same potion are one thing to choose.
        powers = {power.id: power for power in (*hero.powers, *self.twists)}
        return [(p, place, e) for p in powers.values() for place, e in enumerate(p.effects)]

    def _abilities_of(self, hero: Hero) -> dict[str, tuple[Ability, ...]]:
        grouped: dict[tuple[str, Power], list[Effect]] = defaultdict(list)
        for power, _, effect in self._effects(hero):
            if effect.change == "slip":
                grouped["slip", power].append(effect)
            elif effect.trigger != "always":
                grouped[effect.trigger, power].append(effect)
        abilities: dict[str, tuple[Ability, ...]] = {}
        for (trigger, power), effects in grouped.items():
            shared = any(power is twist for twist in self.twists)
            if shared and trigger in ("fight-starts", "round-starts"):
                trigger = f"room-{trigger}"
            uses = max(effect.uses for effect in effects)
            if isinstance(power, Treasure) and power.single_use:
                uses = hero.items.count(power) if trigger == "action" else 1
            key = f"{'' if shared else hero.id}/{power.id}/{trigger}"
            ability = Ability(power, tuple(effects), key, uses)
            abilities[trigger] = (*abilities.get(trigger, ()), ability)
        return abilities


def boon_of(power: Power, effect: Effect) -> Boon:
    amount = sides(effect.die) if effect.die and effect.change == "die" else effect.amount
    for_a_round = effect.duration == "next-roll" and effect.change in (*ON_FOES, "taunt")
    duration = "round" if for_a_round else effect.duration
    words = (*effect.tags, *effect.specials)
    return Boon(power.name, effect.change, amount, duration, effect.rolls, words)

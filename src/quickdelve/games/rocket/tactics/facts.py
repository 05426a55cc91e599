"""A fight's options in numbers, for the judgement that was learned from best play.

They describe effects and never names, so homebrew is judged too.
"""

from math import log
from typing import Final, NamedTuple

from quickdelve.engine import Option
from quickdelve.games.rocket.rules.definitions import Power, Spell
from quickdelve.games.rocket.rules.effects import AT_FOES, Effect
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.options import heals_left, power_of, ready
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.rules.targets import can_touch, effects_of

_ON_FOES: Final = ("hp", "charm", "fight")
_MOST_POINTS: Final = 11
_MOST_FOE_HP: Final = 7
_MOST_CASTERS: Final = 2


def is_small(scene: Encounter) -> bool:
    """Like the fights that it learned from. Rules of thumb play larger ones better."""
    casters = sum(hero.casts for hero in scene.standing)
    return sum(foe.hp for foe in scene.hostile) <= _MOST_FOE_HP and casters <= _MOST_CASTERS


def is_familiar(scene: Encounter, option: Option) -> bool:
    """Whether it is a power that, like the game's own, only wounds, charms, weakens or mends."""
    power = power_of(scene, option)
    return power is not None and all(
        (effect.harmful and effect.change in _ON_FOES and effect.target in AT_FOES)
        or (effect.target == "one-hero" and effect.change in ("hp", "cure") and not effect.harmful)
        for effect in power.effects
    )


class _Kit(NamedTuple):
    """What a fighter has left. `shots` are limited attacks, and `volleys` those that never end."""

    heals: int = 0
    shots: float = 0
    volleys: float = 0
    points: float = 0
    declared: int = 0


class Facts:
    """One position, sized up once for all its options. Each number is about 0 to 1."""

    def __init__(self, scene: Encounter) -> None:
        self._scene = scene
        self._hostile, standing = scene.hostile, scene.standing
        self._ours = standing + scene.stand_ins
        self._fight = {one.id: one.fight for one in scene.fighters}
        self._volleys = dict.fromkeys((foe.id for foe in self._hostile), 0.0)
        self._kits = {hero.id: self._kit(hero) for hero in standing}
        self._total = _Kit(*map(sum, zip(*self._kits.values(), strict=True)))
        self._champion = max(self._fight[one.id] for one in self._ours)
        self._lives = [self._fight[one.id] for one in self._ours for _ in range(one.hp)]
        self._lives += [self._champion] * self._total.heals
        self._tolls = {foe.id: self._toll(self._fight[foe.id]) for foe in self._hostile}
        self._danger = sum(foe.hp * self._tolls[foe.id] for foe in self._hostile)
        self._worst = max(self._hostile, key=lambda foe: foe.hp * self._tolls[foe.id])
        self._easiest = min(self._hostile, key=lambda foe: (self._fight[foe.id], -foe.hp))
        self._told: dict[str, list[float]] = {}

    def of_the_fight(self) -> list[float]:
        total, kits = self._total, self._kits
        fresh = [one for one in self._ours if not one.acted]
        to_act = [kits.get(one.id, _Kit()) for one in fresh]
        fallen = [hero for hero in self._scene.heroes if not hero.hp and not hero.lost_to_us]
        raised = [self._odds(hero, self._worst) for hero in fallen] if total.heals else []
        return [
            log(len(self._lives)) / 2,
            log(self._danger / len(self._lives)) / 2,
            1 / len(kits),
            1 / len(self._ours),
            1 / len(self._hostile),
            1 / sum(foe.hp for foe in self._hostile),
            *_in_numbers(total),
            *(min(2, sum(kit[part] > 0 for kit in to_act)) / 2 for part in range(4)),
            min(3, len(fresh)) / 3,
            max(raised, default=0),
            *self._of_a_foe(self._worst),
            *self._of_a_foe(self._easiest),
        ]

    def of_an_option(self, option: Option) -> list[float]:
        scene = self._scene
        actor = scene.who(option.actor)
        target = scene.who(option.target) if option.target else self._worst
        foe = target if target.id in self._tolls else self._worst
        patient = [0.0] * 8 if foe is target else self._of_ours(target)[:8]
        power = None if option.verb == "melee" else power_of(scene, option)
        if power:
            deed = [0, 0, 0, *self._of_a_power(power, actor, target)]
        else:
            odds = self._odds(actor, foe, bool(option.using))
            deed = [1, bool(option.using), odds, *[0.0] * 11]
        return [*deed, target is actor, *self._of_ours(actor), *self._of_a_foe(foe), *patient]

    def _kit(self, hero: Fighter) -> _Kit:
        """Notes too which foes the volleys can reach."""
        heals, shots, volleys = 0, 0.0, 0.0
        for _, power in ready(hero, "action"):
            heals += heals_left(hero, power)
            wounds = {
                foe.id: sum(-e.amount * self._lands(e, foe, hero, power) for e in power.effects)
                for foe in self._hostile
            }
            if power.uses:
                shots += max(wounds.values())
            else:
                volleys += max(wounds.values())
                for foe in wounds if hero.standing else ():
                    self._volleys[foe] += wounds[foe]
        room, points = self._scene.room, hero.mp + hero.pool
        casts = points > 1 and hero.casts and not (room and room.dead_magic)
        return _Kit(heals, shots, volleys, points * casts, len(ready(hero, "melee")))

    def _lands(self, effect: Effect, foe: Fighter, hero: Fighter, power: Power) -> float:
        spell = isinstance(power, Spell)
        if effect.target in AT_FOES and can_touch(self._scene, effect, foe, hero.id, spell):
            return 1 - number_needed(foe.sheet.save) / 6 * effect.save
        return 0

    def _toll(self, fight: int) -> float:
        """Our wounds for each of its own, in melee with a foe of this Fight."""
        needed = [number_needed(ours, fight) for ours in self._lives]
        return len(needed) / sum([most / (6 - most) for most in needed])

    def _odds(self, one: Fighter, foe: Fighter, bonus: int = 0) -> float:
        return number_needed(self._fight[one.id] + bonus, self._fight[foe.id]) / 6

    def _of_ours(self, one: Fighter) -> list[float]:
        if one.id not in self._told:
            kit = self._kits.get(one.id) or (self._kit(one) if one.side == "hero" else _Kit())
            others = [other for other in self._ours if other is not one and not other.acted]
            spare = [other for other in others if not any(self._kits.get(other.id, ())[:4])]
            self._told[one.id] = [
                self._odds(one, self._worst),
                max(-3, self._fight[one.id] - self._champion) / 2,
                min(3, one.hp) / 2,
                *_in_numbers(kit),
                self._odds(one, self._easiest),
                one.acted,
                one.side != "hero",
                min(2, self._total.heals - kit.heals) / 2,
                max((self._odds(other, self._worst) for other in others), default=0),
                max((self._odds(other, self._worst) for other in spare), default=0),
                max((self._odds(other, self._easiest) for other in spare), default=0),
            ]
        return self._told[one.id]

    def _of_a_foe(self, foe: Fighter) -> list[float]:
        if foe.id not in self._told:
            rules = self._scene.book.rules
            self._told[foe.id] = [
                1 / foe.hp,
                min(8, foe.hp) / 4,
                max(-3, min(5, self._fight[foe.id] - self._champion)) / 3,
                log(self._tolls[foe.id]) / 2,
                foe.hp * self._tolls[foe.id] / self._danger,
                min(2, self._volleys[foe.id]),
                bool(self._total.points)
                and (rules.charm == "works" or "boss" not in foe.sheet.tags),
            ]
        return self._told[foe.id]

    def _of_a_power(self, power: Power, hero: Fighter, target: Fighter) -> list[float]:
        """The shares of the danger that it should wound, charm and weaken away, and its cost."""
        spared = dict.fromkeys(_ON_FOES, 0.0)
        effects = effects_of(self._scene, power)
        for effect in effects:
            for foe in self._hostile:
                aimed_at = foe is target or effect.target == "all-foes"
                if aimed_at and (lands := self._lands(effect, foe, hero, power)):
                    spared[effect.change] += lands * self._spared(effect, foe) / self._danger
        changes = {effect.change for effect in effects if effect.target in AT_FOES}
        cost = power.cost if isinstance(power, Spell) else 0
        left = self._kits[hero.id].points - cost if cost else 0
        return [
            *(2 * share for share in spared.values()),
            *(change in changes for change in _ON_FOES),
            bool(heals_left(hero, power)),
            bool(power.uses),
            cost / 5,
            min(3, left // 2) / 3,
            min(3, left // 3) / 3,
        ]

    def _spared(self, effect: Effect, foe: Fighter) -> float:
        toll = self._tolls[foe.id]
        if effect.change == "fight":
            return foe.hp * (toll - self._toll(self._fight[foe.id] + effect.amount))
        return toll * (min(foe.hp, -effect.amount) if effect.change == "hp" else foe.hp)


def _in_numbers(kit: _Kit) -> list[float]:
    heals, shots, volleys, points, declared = kit
    return [
        min(4, heals) / 2,
        min(2, shots),
        min(2, volleys),
        min(_MOST_POINTS, points) / 6,
        min(1, declared),
    ]

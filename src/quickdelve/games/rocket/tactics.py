"""What the app suggests in a scene.

These are rules of thumb, and they judge effects and never names, so homebrew is played too.
Worth is counted in heroes: 1 is about one hero who does not fall.
"""

from typing import Final

from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.definitions import Power, Spell
from quickdelve.games.rocket.effects import ON_THE_ROOM, Effect
from quickdelve.games.rocket.encounter import Encounter
from quickdelve.games.rocket.fighters import Fighter
from quickdelve.games.rocket.options import mends, power_of, ready
from quickdelve.games.rocket.rolls import number_needed, on_saves
from quickdelve.games.rocket.targets import AIMED, at_random, effects_of, reach

_SLIGHT: Final = 0.04
"""Less than this is not worth a click."""
_MOST_TOLL: Final = 2.5


def all_out(scene: Encounter, choice: Choice) -> Option:
    """For an adventure's last fight, where nothing is saved for later."""
    return suggest(scene, choice, last=True)


def suggest(scene: Encounter, choice: Choice, last: bool) -> Option:
    """Never flees. Before the last fight, what does not come back is kept for an emergency."""
    if not scene.in_fight:
        return _at_an_obstacle(scene, choice)
    view = _View(scene, last)
    melee = [option for option in choice.options if option.verb == "melee"]
    best, most = None, _SLIGHT
    for option in choice.options:
        if option.verb == "gather":
            return option
        if option.verb not in ("melee", "flee") and (worth := view.ability(option)) > most:
            best, most = option, worth
    return best or max(melee, key=view.melee)


def mending(scene: Encounter, choice: Choice) -> Option | None:
    """Heal at once, since a healer who falls heals nobody. A potion keeps until it is needed."""
    best, most = None, 0.0
    for option in choice.options:
        power = power_of(scene, option) if option.verb in ("use", "use-object", "cast") else None
        if power and mends(power) and all(not effect.harmful for effect in power.effects):
            patient = scene.who(option.target or option.actor)
            if option.verb != "use" and patient.hp:
                continue
            worth = _promise(patient) + (not patient.hp) + 3 * (option.verb == "use")
            if worth > most:
                best, most = option, worth
    return best


def _promise(hero: Fighter) -> float:
    """How much the party would miss this hero in the rooms to come."""
    powers = sum(1.0 if mends(power) else 0.1 for _, power in ready(hero, "action"))
    return 1 + 0.2 * hero.fight + powers + (1 + 0.1 * hero.pool) * hero.casts


def _at_an_obstacle(scene: Encounter, choice: Choice) -> Option:
    if option := mending(scene, choice):
        return option
    assert scene.room
    difficulty, view = scene.room.difficulty, _View(scene, last=False)

    def risk(option: Option) -> float:
        hero = scene.who(option.actor)
        return (1 - _saves(scene, hero, difficulty)) * _promise(hero) / hero.hp

    way = min((option for option in choice.options if option.verb == "try"), key=risk)
    view.danger = (1 - (odds := _saves(scene, scene.who(way.actor), difficulty))) / (
        odds if scene.room.scene.kind == "trap" else 1
    )
    dares = [option for option in choice.options if option.verb == "dare"]
    dare = max(dares, key=view.ability, default=None)
    return dare if dare and view.ability(dare) > _SLIGHT else way


def _saves(scene: Encounter, one: Fighter, difficulty: int = 0) -> float:
    return number_needed(one.sheet.save + one.total(*on_saves(scene)), difficulty) / 6


class _View:
    """One position, sized up once for all its options."""

    def __init__(self, scene: Encounter, last: bool) -> None:
        self.scene = scene
        self.ours = scene.standing + scene.stand_ins
        self.fight = {one.id: one.fight for one in scene.fighters}
        front = sorted((self.fight[one.id] for one in self.ours), reverse=True)[:3]
        self.edge = sum(front) / len(front)
        self.danger = sum(self.threat(foe) for foe in scene.hostile)
        self.all_out = last or self.danger >= sum(one.hp for one in self.ours) - 0.5

    def toll(self, fight: float) -> float:
        """Our wounds for each of its own, in melee with a foe of this Fight."""
        needed = min(5, max(1, 3 + self.edge - fight))
        return (6 - needed) / needed

    def threat(self, foe: Fighter) -> float:
        return foe.hp * self.toll(self.fight[foe.id])

    def ability(self, option: Option) -> float:
        scene, hero = self.scene, self.scene.who(option.actor)
        if option.verb == "dare":
            return self._dare(option, hero) - self._blunting(hero)
        power = power_of(scene, option)
        assert power
        spell = isinstance(power, Spell)
        if isinstance(power, Spell) and power.cost > hero.mp and not self.all_out:
            return 0
        worth = self._effects(effects_of(scene, power), option, spell)
        if isinstance(power, Spell):
            worth = self._for_its_points(power, hero, worth)
        elif option.verb == "use-object" and not self.all_out:
            worth -= 0.9
        return worth - self._blunting(hero)

    def _for_its_points(self, spell: Spell, caster: Fighter, worth: float) -> float:
        """A cheap spell must not eat the points of a better one next round."""
        points = caster.mp + caster.pool * self.all_out
        return worth * (1 + 0.6 * min(2, (points - spell.cost) // 3))

    def _blunting(self, hero: Fighter) -> float:
        """The cost of this hero's melee doing no damage this round."""
        if not self.scene.in_fight:
            return 0
        others = [self.fight[one.id] for one in self.ours if one is not hero and not one.acted]
        easiest = min(self.fight[foe.id] for foe in self.scene.hostile)
        own = number_needed(self.fight[hero.id], easiest) / 6
        if not others:
            return own * self.toll(easiest)
        return 0.3 * max(0.0, own - number_needed(max(others), easiest) / 6)

    def _dare(self, option: Option, hero: Fighter) -> float:
        feature = self.scene.room and self.scene.room.feature(option.using)
        assert feature
        twist = feature.twist
        gain, loss = self._effects(twist.does, option), self._effects(twist.costs, option)
        if twist.trigger == "price":
            return gain + loss
        odds = 0.5 if twist.trigger == "luck" else _saves(self.scene, hero, twist.difficulty)
        if hero.hp == 1 and len(self.scene.standing) == 1:
            loss *= 2
        return odds * gain + (1 - odds) * loss

    def _effects(self, effects: tuple[Effect, ...], option: Option, spell: bool = False) -> float:
        scene, worth = self.scene, 0.0
        for effect in effects:
            if effect.change in ON_THE_ROOM:
                worth += self._on_the_room(effect)
                continue
            touched = reach(scene, effect, option.actor, spell)
            if effect.target in AIMED:
                touched = [one for one in touched if one.id == option.target]
            share = 1 / len(touched) if touched and at_random(effect, option.actor) else 1
            for one in touched:
                lands = 1 - _saves(scene, one) if effect.save else 1
                value = self._on_a_foe if one.side == "foe" else self._on_a_hero
                worth += share * lands * value(effect, one)
        return worth

    def _on_the_room(self, effect: Effect) -> float:
        return {
            "clear": self.danger,
            "flee": -9.0,
            "difficulty": -0.45 * self.danger * effect.amount,
            "object": 1.1,
            "ally": 1.5,
            "summon": -1.0,
        }[effect.change]

    def _on_a_foe(self, effect: Effect, foe: Fighter) -> float:
        fight, threat = self.fight[foe.id], self.threat(foe)
        match effect.change:
            case "hp" | "max-hp":
                return threat * min(1, -effect.amount / foe.hp)
            case "rout":
                return threat
            case "charm":
                others = [other for other in self.scene.hostile if other is not foe]
                if not others:
                    return threat * 1.05
                hardest = max(self.fight[other.id] for other in others)
                needed = number_needed(fight, hardest)
                blows = foe.hp * needed / (6 - needed)
                return threat + min(self.danger - threat, blows * self.toll(hardest))
            case "fight" | "all-rolls" | "unward":
                amount = -1 if effect.change == "unward" else effect.amount
                eased = threat - foe.hp * self.toll(fight + amount)
                if effect.change == "unward" and any(hero.casts for hero in self.ours):
                    return eased + threat / 3
                return eased * (1 if effect.lasts == "roll" else 0.8) or -0.05 * amount * (
                    fight > self.edge
                )
            case _:
                return -0.1 * effect.amount

    def _on_a_hero(self, effect: Effect, hero: Fighter) -> float:
        long = effect.lasts == "adventure" and not self.all_out
        match effect.change:
            case "hp" | "max-hp":
                weight = _promise(hero) / 1.4 if hero.hp + min(0, effect.amount) <= 0 else 0.8
                return max(effect.amount, -hero.hp) * weight
            case "cure":
                return 1.0 if hero.status == "charmed" else 0.3
            case "charm" | "lose-object":
                return -0.8
            case "fight" | "all-rolls":
                return effect.amount * (0.05 + 0.1 * max(0, hero.sheet.fight)) * (1 + 2 * long)
            case _:
                return effect.amount * (0.2 if long or effect.change == "pool" else 0.1)

    def melee(self, option: Option) -> float:
        """The likeliest blow, but heroes who still have something to do stay out of it."""
        one, foe = self.scene.who(option.actor), self.scene.who(option.target)
        bonus = self.fight[one.id]
        if option.using:
            if not self.all_out or one.acted:
                return -9
            bonus += 1
        odds = number_needed(bonus, self.fight[foe.id]) / 6
        if option.using and odds == number_needed(bonus - 1, self.fight[foe.id]) / 6:
            return -9
        gain = 0 if one.acted else min(_MOST_TOLL, self.toll(self.fight[foe.id]))
        return odds * gain - (1 - odds) * self._stake(one) + 0.01 * (odds - foe.hp / 10)

    def _stake(self, one: Fighter) -> float:
        """What is lost with one more wound to this fighter."""
        if one.side != "hero":
            return 0.3
        if one.hp > 1:
            return 0.6
        if len(self.scene.standing) == 1:
            return 9
        stake = 1.0 if self.all_out else _promise(one) / 1.4
        if one.casts and one.mp + one.pool * self.all_out >= 2:
            stake += self.danger / 2
        for _, power in ready(one, "action"):
            stake += self._unused(power, one)
        return stake

    def _unused(self, power: Power, hero: Fighter) -> float:
        if mends(power):
            return 1.0
        return 2 * max(
            (
                self._effects(power.effects, Option("use", hero.id, power.id, foe.id))
                for foe in self.scene.hostile
            ),
            default=0,
        )

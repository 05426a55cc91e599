"""Rules of thumb for what an option is worth, counted in heroes who do not fall.

They judge effects and never names, so homebrew is played too.
"""

from typing import Final

from quickdelve.engine import Option
from quickdelve.games.rocket.rules.abilities import mends, power_of, ready
from quickdelve.games.rocket.rules.definitions import Power, Spell
from quickdelve.games.rocket.rules.effects import ON_THE_ROOM, Effect
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.roll import number_needed, on_saves
from quickdelve.games.rocket.rules.targets import AIMED, at_random, can_touch, effects_of, reach

_NEVER: Final = -99.0


def promise(hero: Fighter) -> float:
    """How much the party would miss this hero in the rooms to come."""
    powers = sum(0.7 if _heals(power) else 0.03 for _, power in ready(hero, "action"))
    return 0.75 + 0.15 * max(0, hero.fight) + powers + (0.9 + 0.1 * hero.pool) * hero.casts


def _heals(power: Power) -> bool:
    return any(effect.change == "hp" and effect.amount > 0 for effect in power.effects)


def save_chance(scene: Encounter, one: Fighter, difficulty: int = 0) -> float:
    return number_needed(one.sheet.save + one.total(*on_saves(scene)), difficulty) / 6


class Appraisal:
    """One position, sized up once for all its options.

    `danger` is the wounds that melee alone would cost. With `all_out`, nothing is kept for later.
    """

    def __init__(self, scene: Encounter, last: bool) -> None:
        self.scene = scene
        self.last = last
        self.standing, self.hostile = scene.standing, scene.hostile
        self.ours = self.standing + scene.stand_ins
        self.fight = {one.id: one.fight for one in self.ours + self.hostile}
        front = sorted((self.fight[one.id] for one in self.ours), reverse=True)[:3]
        self.edge = sum(front) / len(front)
        self.danger = sum(self._threat(foe) for foe in self.hostile)
        self.all_out = last or self.danger >= sum(one.hp for one in self.ours) - 1
        self._kept: dict[str, float] = {}
        self._quarry: set[str] = set()
        self._healers: set[str] = set()
        self._spells: dict[tuple[str, str], float] = {}
        self._blunted: dict[str, float] = {}
        if self.hostile:
            self._kept = {hero.id: self._still_to_give(hero) for hero in self.standing}

    def _toll(self, fight: float) -> float:
        """Our wounds for each of its own, in melee with a foe of this Fight."""
        needed = min(5, max(1, 3 + self.edge - fight))
        return (6 - needed) / needed

    def _threat(self, foe: Fighter) -> float:
        return foe.hp * self._toll(self.fight[foe.id])

    def points(self, caster: Fighter) -> int:
        return caster.mp + caster.pool * self.all_out

    def _still_to_give(self, hero: Fighter) -> float:
        """What would fall with this hero, unused. Notes healers, and foes in free reach."""
        worth = self.danger / 2 if self.points(hero) >= 2 and hero.casts else 0.0
        for _, power in ready(hero, "action"):
            if mends(power):
                worth += _heals(power)
                if hero.hp and _heals(power):
                    self._healers.add(hero.id)
                continue
            shots = {
                foe.id: self._effects(power.effects, Option("use", hero.id, power.id, foe.id))
                for foe in self.hostile
            }
            worth += max(0, *shots.values()) * (0.3 if power.uses else 2)
            if hero.hp and not power.uses:
                self._quarry |= {foe for foe, shot in shots.items() if shot > 0}
        return worth

    def melee(self, option: Option) -> float:
        """The likeliest blow, but heroes who still have something to give stay out of it."""
        one, foe = self.scene.who(option.actor), self.scene.who(option.target)
        bonus, opposition = self.fight[one.id], self.fight[foe.id]
        odds = number_needed(bonus + bool(option.using), opposition) / 6
        if option.using and (one.acted or not self._worth_declaring(bonus, opposition)):
            return _NEVER
        gain = min(2.5, self._toll(opposition))
        if one.acted and not self._buys_time(foe):
            # In the last fight everyone rolls sooner or later, but a wasted roll is gone for good.
            gain *= -0.5 * self.last
        stake = self._stake(one)
        left_to_others = (0.4 + 0.2 * stake) * (foe.id in self._quarry)
        return odds * gain - (1 - odds) * stake - left_to_others - foe.hp / 1000

    def _buys_time(self, foe: Fighter) -> bool:
        """Whether holding off this last easy foe lets a free power wear down a worse one."""
        others = [other for other in self.hostile if other is not foe]
        much = self.fight[foe.id] + 1
        worse = all(other.id in self._quarry and self.fight[other.id] > much for other in others)
        return bool(others) and worse and foe.hp == 1

    def _worth_declaring(self, bonus: int, opposition: int) -> bool:
        """A one-off +1 is for a hard moment, and the hardest foe that it helps against."""
        helps = [
            fight
            for fight in (self.fight[foe.id] for foe in self.hostile)
            if number_needed(bonus + 1, fight) > number_needed(bonus, fight)
        ]
        return opposition == max(helps, default=None) and (self.all_out or len(self.standing) < 3)

    def _stake(self, one: Fighter) -> float:
        """What is lost with one more wound to this fighter."""
        if one.side != "hero":
            return 0.3
        if one.hp > 1:
            return 0.6
        if len(self.standing) == 1:
            return 9
        if not self.last:
            return promise(one) + self._kept[one.id]
        may_be_raised = self._healers and one.id not in self._healers
        return 1 + (1 if may_be_raised else 1.8) * self._kept[one.id]

    def ability(self, option: Option) -> float:
        scene, hero = self.scene, self.scene.who(option.actor)
        if option.verb == "dare":
            # A twist that is worth trying at all goes before a spell can end the scene.
            return (self._dare(option, hero) - self._blunting(hero)) * (1 if hero.casts else 5)
        power = power_of(scene, option)
        assert power
        if isinstance(power, Spell):
            if (left := self.points(hero) - power.cost) < 0:
                return _NEVER
            worth = self._spell(power, option) * _with_change(left)
        elif self._raises(power, option):
            return self._raising(hero, scene.who(option.target))
        else:
            worth = self._effects(effects_of(scene, power), option)
            worth -= 0.9 * (option.verb == "use-object" and not self.all_out)
        if mends(power):
            # Of two who could mend, the worse fighter should.
            return worth - self._blunting(hero) / 2 - 0.02 * self.fight[hero.id]
        return worth - self._blunting(hero)

    def _spell(self, spell: Spell, option: Option) -> float:
        """Most do the same whoever casts them."""
        key = (spell.id, option.target)
        if key not in self._spells or any(effect.target == "self" for effect in spell.effects):
            self._spells[key] = self._effects(spell.effects, option, spell=True)
        return self._spells[key]

    def _raises(self, power: Power, option: Option) -> bool:
        return bool(option.target) and mends(power) and not self.scene.who(option.target).hp

    def _raising(self, healer: Fighter, patient: Fighter) -> float:
        """Wait while someone better may yet fall. Whoever is next into the melee mends first."""
        front = [one for one in self.standing if one is not healer and not self._kept[one.id]]
        if any(not one.acted and promise(one) > promise(patient) for one in front):
            return 0
        urgent = self.danger * (len(self.standing) == 1)
        brings = 0.5 * self._still_to_give(patient) if self.hostile else 0
        return urgent + promise(patient) + brings + 0.3 * self.fight[healer.id]

    def _blunting(self, hero: Fighter) -> float:
        """The cost of this hero's melee doing no damage this round."""
        if hero.id not in self._blunted:
            self._blunted[hero.id] = self._lost_blow(hero) if self.hostile else 0
        return self._blunted[hero.id]

    def _lost_blow(self, hero: Fighter) -> float:
        foe = max(self.hostile, key=self._threat)
        opposition = self.fight[foe.id]
        own = number_needed(self.fight[hero.id], opposition) / 6
        others = [one for one in self.ours if one is not hero and not one.acted]
        spare = max(0.89, self._kept[hero.id])
        free = [one for one in others if self._kept.get(one.id, 0) <= spare]
        if free:
            instead = number_needed(max(self.fight[one.id] for one in free), opposition) / 6
            return 0.3 * max(0.0, own - instead)
        may_finish = len(self.hostile) == 1 and foe.hp == 1
        return own * self._toll(opposition) * (0.5 if may_finish else 1)

    def _dare(self, option: Option, hero: Fighter) -> float:
        feature = self.scene.room and self.scene.room.feature(option.using)
        assert feature
        twist = feature.twist
        gain, loss = self._effects(twist.does, option), self._effects(twist.costs, option)
        if twist.trigger == "price":
            return gain + loss
        odds = 0.5 if twist.trigger == "luck" else save_chance(self.scene, hero, twist.difficulty)
        if hero.hp == 1 and len(self.standing) == 1:
            loss *= 2
        return odds * gain + (1 - odds) * loss

    def _effects(self, effects: tuple[Effect, ...], option: Option, spell: bool = False) -> float:
        scene, worth = self.scene, 0.0
        for effect in effects:
            if effect.change in ON_THE_ROOM:
                worth += self._on_the_room(effect)
                continue
            if effect.target in AIMED and option.target:
                aim = scene.who(option.target)
                fits = (aim.side == "foe") == (effect.target == "one-foe")
                touched = [aim] * (fits and can_touch(scene, effect, aim, option.actor, spell))
            else:
                touched = reach(scene, effect, option.actor, spell) * (effect.target not in AIMED)
            share = 1 / len(touched) if touched and at_random(effect, option.actor) else 1
            for one in touched:
                lands = 1 - save_chance(scene, one) if effect.save else 1
                value = self._on_a_foe if one.side == "foe" else self._on_a_hero
                worth += share * lands * value(effect, one)
        return worth

    def _on_the_room(self, effect: Effect) -> float:
        return {
            "clear": self.danger,
            "flee": _NEVER,
            "difficulty": -0.45 * self.danger * effect.amount,
            "object": 0.1 if self.last else 0.9,
            "ally": 1.3,
            "summon": -1.0,
        }[effect.change]

    def _on_a_foe(self, effect: Effect, foe: Fighter) -> float:
        threat = self._threat(foe)
        match effect.change:
            case "hp" | "max-hp":
                return threat * min(1, -effect.amount / foe.hp)
            case "rout":
                return threat
            case "charm":
                # Where a missile does as well, it makes a change from yet another Charm.
                needed = foe.hp > 1 or (self.all_out and len(self.hostile) > 1)
                return 1.1 * (threat + self._as_our_own(foe)) if needed else 0.95 * threat
            case "fight" | "all-rolls":
                return self._eased(foe, effect.amount) / (2 if effect.lasts == "roll" else 1)
            case "unward":
                return self._eased(foe, -1) + threat / 3 * any(hero.casts for hero in self.ours)
            case _:
                return -0.1 * effect.amount

    def _as_our_own(self, foe: Fighter) -> float:
        """The wounds that a charmed foe would spare us by fighting the rest."""
        others = [self.fight[other.id] for other in self.hostile if other is not foe]
        if not others:
            return 0
        needed = number_needed(self.fight[foe.id], max(others))
        blows = foe.hp * needed / (6 - needed)
        return min(self.danger - self._threat(foe), blows * self._toll(max(others)))

    def _eased(self, foe: Fighter, amount: int) -> float:
        fight = self.fight[foe.id]
        eased = self._threat(foe) - foe.hp * self._toll(fight + amount)
        # Against a foe whom only a 1 can hit, the first step down merely prepares the next.
        return 0.8 * eased or -0.1 * amount * (fight > self.edge)

    def _on_a_hero(self, effect: Effect, hero: Fighter) -> float:
        long = effect.lasts == "adventure" and not self.last
        match effect.change:
            case "hp" | "max-hp":
                down = hero.hp + min(0, effect.amount) <= 0
                weight = promise(hero) + self._kept.get(hero.id, 0) / 2 if down else 0.8
                return max(effect.amount, -hero.hp) * weight
            case "cure":
                return 1 + self.danger * (len(self.standing) == 1) if hero.status else 0.3
            case "charm" | "lose-object":
                return -0.8
            case "fight" | "all-rolls":
                need = 3 if long else min(1.5, self.danger / 1.5)
                return effect.amount * (0.05 + 0.1 * max(0, hero.sheet.fight)) * need
            case _:
                return effect.amount * (0.2 if long or effect.change == "pool" else 0.1)


def _with_change(points_left: int) -> float:
    """A spell is worth more when it leaves the points for another."""
    return 1 + 0.2 * min(6, points_left) if points_left >= 2 else 1

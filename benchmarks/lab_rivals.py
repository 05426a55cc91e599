"""What the lab is measured against: three heroes and four lizardfolk, worked out in other ways.

Run as a script, it prints the chance to win by icepool alone.
"""

from functools import cache, partial
from math import lcm
from random import Random

HEARTS, FOE_WOUNDS, FOES = 3, 2, 4
ATTACK, DEFENSE = 7, 5
ARMOR = ((8, 1), (6, 0), (4, 0))
"""Each hero's armor die and shield. All have a d8 stat and a d6 weapon."""


def plain_loop(fights: int, seed: int = 0) -> tuple[float, float]:
    """The share of fights won and their mean rolls, a die at a time."""
    roll = Random(seed).randint
    won = rolls = 0
    for _ in range(fights):
        hearts, left, target = [HEARTS] * 3, FOES * FOE_WOUNDS, -1
        while left and any(hearts):
            for standing in hearts:
                if standing and left:
                    rolls += 1
                    left -= roll(1, 8) + roll(1, 6) >= DEFENSE
            for _ in range(-(-left // FOE_WOUNDS)):
                if not any(hearts):
                    break
                target = _next_standing(hearts, target)
                armor, shield = ARMOR[target]
                rolls += 1
                hearts[target] -= roll(1, 8) + roll(1, armor) + shield < ATTACK
        won += not left
    return won / fights, rolls / fights


def with_icepool(cached: bool = True, remainder: float = 1e-9) -> float:
    """The chance to win, mapping a die of states one turn at a time until it has all but ended."""
    from icepool import Die, d

    hits = d(8) + d(6) >= DEFENSE
    wounded = [d(8) + d(armor) + shield < ATTACK for armor, shield in ARMOR]

    once = cache if cached else lambda turn: turn

    @once
    def hero_turn(hero, state):
        hearts, left, target = state
        if not left or not hearts[hero]:
            return state
        return hits.map(lambda hit: (hearts, left - hit, target))

    @once
    def foe_turn(foe, state):
        hearts, left, target = state
        if left <= foe * FOE_WOUNDS or not any(hearts):
            return state
        target = _next_standing(hearts, target)
        hurt = tuple(count - (hero == target) for hero, count in enumerate(hearts))
        return wounded[target].map(lambda hit: (hurt if hit else hearts, left, target))

    def chance(test):
        return float(fight.map(test, star=False).probability(True))

    fight = Die([((HEARTS,) * 3, FOES * FOE_WOUNDS, -1)])
    while chance(lambda state: bool(state[1]) and any(state[0])) > remainder:
        for hero in range(3):
            fight = fight.map(partial(hero_turn, hero), star=False)
        for foe in range(FOES):
            fight = fight.map(partial(foe_turn, foe), star=False)
    return chance(lambda state: not state[1])


def rules_with_icepool(contest, remainder: float = 1e-9) -> float:
    """The same, on the game's own rules, a roll at a time. No state is redone."""
    from icepool import Die

    from quickdelve.engine import Choice, Ended

    rules, numbers, prompts = contest.rules, {}, []

    def numbered(state):
        """icepool sorts its outcomes, so a state goes by a number."""
        while isinstance(prompt := rules.prompt(state), Choice):
            state, _ = rules.step(state, contest.tactic(state, prompt))
        if state not in numbers:
            numbers[state] = len(prompts)
            prompts.append((state, prompt))
        return numbers[state]

    def rolled(number):
        state, prompt = prompts[number]
        if isinstance(prompt, Ended):
            return number
        outcomes, chances = zip(*prompt.odds(), strict=True)
        ways = lcm(*(chance.denominator for chance in chances))
        after = [numbered(rules.step(state, outcome)[0]) for outcome in outcomes]
        return Die(after, times=[int(chance * ways) for chance in chances])

    def chance(test):
        return float(fight.map(lambda number: test(prompts[number][1])).probability(True))

    roll = cache(rolled)
    fight = Die([numbered(contest.state)])
    while chance(lambda prompt: not isinstance(prompt, Ended)) > remainder:
        fight = fight.map(roll, star=False)
    return chance(lambda prompt: prompt == Ended("won"))


def _next_standing(hearts, target):
    target = (target + 1) % 3
    while not hearts[target]:
        target = (target + 1) % 3
    return target


if __name__ == "__main__":
    print(with_icepool(cached=False))

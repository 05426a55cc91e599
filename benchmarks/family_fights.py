"""How long the family game's adventures take, what they cost, and which scenes stand out.

python benchmarks/family_fights.py [--adventures 200] [--levels 1,5,10] [--party A,B,C]
    [--difficulty fair] [--rooms 5] [--style suggested|blows|ideas] [--written] [--geared]
    [--scenes]
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median

from quickdelve.content.storytelling import Theme
from quickdelve.engine import Roll
from quickdelve.engine.autoplay import autoplay
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.schema.scenes import WrittenAdventure
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.kit.setup import Recruit, Setup

LIBRARY = HOST.bundled()
LEFT_OUT = {"suggested": (), "blows": tuple(IDEA_SKILLS), "ideas": ("attack", "use")}
LONG_FIGHT = 22


@dataclass
class Record:
    """One adventure. `fights` has the rolls and the hearts lost in each, by its scene."""

    rolls: int = 0
    hearts: int = 0
    fights: dict = field(default_factory=lambda: defaultdict(Counter))
    dodges: dict = field(default_factory=lambda: defaultdict(list))
    deeds: Counter = field(default_factory=Counter)
    end: object = None


def hearts_in(state):
    return {hero.id: hero.wounds for hero in state.caught_up().party}


def play(setup, seed, style="suggested", last=None):
    random, record = Random(seed), Record()
    setup = setup.but(theme=random.choice(LIBRARY.all(Theme)).id)
    state, _ = HOST.begin(setup, LIBRARY, random, last)

    def tactic(now, choice):
        allowed = tuple(one for one in choice.options if one.verb not in LEFT_OUT[style])
        return HOST.suggest(now, choice._replace(options=allowed))

    def stock(now, room):
        tiers = HOST.candidates(now, room, LIBRARY, random)
        plain = ([scene for scene in tier if not scene.recalls] for tier in tiers)
        return HOST.furnish(now, random.choice(next(filter(None, plain))), LIBRARY, random)

    for asked, after, events in autoplay(HOST.game, state, tactic, random, stock):
        kinds = Counter(event.kind for event in events)
        was, now = hearts_in(state), hearts_in(after)
        lost = sum(max(0, was[id] - now.get(id, 0)) for id in was)
        record.hearts += lost
        if isinstance(asked, Roll):
            record.rolls += 1
            record.deeds[asked.purpose] += 1
            if state.fight:
                record.fights[state.here.room.scene.id].update(rolls=1, hearts=lost)
            if asked.purpose == "defend" and not (hero := state.hero(asked.actor)).ally:
                record.dodges[hero.calling.id].append(kinds["dodged"] > 0)
        state = after
    record.end = state
    return record


def campaigner(classes, level, seed):
    """A party that has played its way up to this level, with all that it found."""
    party = tuple(Recruit(class_id=id) for id in classes)
    last = play(Setup(party=party, adventure="generated"), seed).end
    while last.players[0].level < level:
        seed += 1000
        last = play(Setup(adventure="generated"), seed, last=last).end
    return last


def sample(asked, level):
    classes, adventure = asked.party.split(","), "generated"
    if asked.written:
        adventure = next(one.id for one in LIBRARY.all(WrittenAdventure) if one.level == level)
    setup = Setup(adventure=adventure, rooms=asked.rooms, difficulty=asked.difficulty)
    seeds = range(asked.adventures)
    if asked.geared and level > 1:
        parties = [campaigner(classes, level, seed) for seed in range(5)]
        return [play(setup, seed, asked.style, parties[seed % 5]) for seed in seeds]
    party = tuple(Recruit(class_id=id, picks={"level": str(level)}) for id in classes)
    return [play(setup.but(party=party), seed, asked.style) for seed in seeds]


def report(level, records, by_scene):
    fights, dodges = defaultdict(list), defaultdict(list)
    for record in records:
        for scene, fight in record.fights.items():
            fights[scene].append(fight)
        for calling, made in record.dodges.items():
            dodges[calling] += made
    lengths = [fight["rolls"] for alike in fights.values() for fight in alike]
    deeds = sum((record.deeds for record in records), Counter())
    ideas = sum(deeds[idea] for idea in IDEA_SKILLS)
    print(
        f"level {level:2}: won {fmean(one.end.outcome == 'won' for one in records):4.0%}"
        f"  rolls {median(one.rolls for one in records):4.1f}"
        f"  short fights {fmean(length <= LONG_FIGHT for length in lengths):5.1%}"
        f"  hearts {median(one.hearts for one in records):3.1f}"
        f" (2+ in {fmean(one.hearts >= 2 for one in records):3.0%})"
        f"  ideas {ideas / (ideas + deeds['attack']):3.0%}  dodged",
        *(f"{calling} {fmean(made):.0%}" for calling, made in sorted(dodges.items())),
    )
    for scene, alike in sorted(fights.items()) if by_scene else ():
        rolls, hearts = ([fight[key] for fight in alike] for key in ("rolls", "hearts"))
        print(
            f"    {scene:36} {len(alike):4} fights  rolls {fmean(rolls):4.1f}"
            f"  long {fmean(n > LONG_FIGHT for n in rolls):3.0%}  hearts {fmean(hearts):3.1f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventures", type=int, default=200)
    parser.add_argument("--levels", default="1,5,10")
    parser.add_argument("--party", default="fighter,rogue,wizard")
    parser.add_argument("--difficulty", default="fair")
    parser.add_argument("--rooms", type=int, default=5)
    parser.add_argument("--style", choices=LEFT_OUT, default="suggested")
    parser.add_argument(
        "--written", action="store_true", help="the written adventure of each level"
    )
    parser.add_argument("--geared", action="store_true", help="heroes who played their way up")
    parser.add_argument("--scenes", action="store_true", help="list every fight")
    asked = parser.parse_args()
    for level in map(int, asked.levels.split(",")):
        report(level, sample(asked, level), asked.scenes)


if __name__ == "__main__":
    main()

"""An adventure to run from paper. Its rooms are stocked as they would be in play."""

import secrets
from dataclasses import replace
from random import Random
from typing import Any

from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.printing import quest_beats
from quickdelve.app.printing.jobs import job
from quickdelve.content.storytelling import BaseScene, Theme
from quickdelve.dungeon import rooms
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.engine import Stock
from quickdelve.games.registry import paper_of
from quickdelve.kit.edition import Edition
from quickdelve.kit.setup import Recruit, Setup, read_setup
from quickdelve.kit.storied import storyteller_of
from quickdelve.kit.views import RoomMark
from quickdelve.press.story import RESULTS, paper_map
from quickdelve.press.typeset import Job
from quickdelve.press.views import Adventure, Outcome, Room
from quickdelve.story import names
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Premise
from quickdelve.story.narration import listed, number_word
from quickdelve.story.quests import Quest, propose
from quickdelve.story.world import found_world, pick_scene


def fresh_seed() -> int:
    """Short enough to type in again."""
    return secrets.randbelow(10**6)


def adventure(
    edition: Edition, id: str, *, seed: int | None = None, party: str = "", **asked: Any
) -> Job:
    """`party` lists class ids with commas, and `asked` are `rooms`, `difficulty` and `level`."""
    host = edition.host
    if seed is None:
        # A written adventure leaves only treasure to chance, and should print the same each time.
        seed = fresh_seed() if id == host.id else 0
    random, seen = Random(seed), Seen()
    class_ids = party.lower().replace(",", " ").split()
    if not class_ids and not edition.state:
        class_ids = list(host.usual_party)
    theme = _theme(edition, random)
    setup = read_setup(
        party=[Recruit(class_id=class_id) for class_id in class_ids],
        rules=edition.chosen,
        adventure="generated" if id == host.id else id,
        theme=theme.id if theme else "",
        **asked,
    )
    state, _ = host.begin(setup, edition.library, random, edition.state)
    heroes = [f"the {edition.library.get(host.class_kind, one).name.lower()}" for one in class_ids]
    heroes = heroes or [hero.name for hero in host.board(state).party]
    quest = None if host.written(state) else _quest(edition, theme, heroes, random)
    lair = edition.library.find(BaseScene, quest.lair) if quest and quest.lair else None
    walked, stocked = _stocked(edition, state, lair, seen, random)
    dungeon = walked.dungeon
    marks = {room.number - 1: RoomMark(room.name, room.picture, False) for room in stocked}
    drawn = paper_map(dungeon, marks, seed, pictures_folder())
    about = _about(setup, host.board(state).level, heroes)
    if not quest:
        written = state.written
        more, gm_notes = paper_of(host.id).preface(written)
        endings = [Outcome(RESULTS["won"], written.won), Outcome(RESULTS["lost"], written.lost)]
        told = Adventure(
            written.name,
            written.picture,
            f"{about} {more}".strip(),
            written.text,
            gm_notes,
            drawn,
            stocked,
            [ending for ending in endings if ending.text],
        )
    else:
        if storyteller := storyteller_of(host):
            stocked = quest_beats.with_beats(stocked, dungeon.boss, quest, storyteller, walked)
        told = Adventure(
            quest.title,
            theme.picture if theme else "🗺️",
            f"{about} Seed {seed}.",
            quest.text,
            "",
            drawn,
            stocked,
            quest_beats.endings(quest, storyteller, walked),
        )
    return job(edition, "adventure", "", {"adventure": told})._replace(title=told.name)


def _theme(edition: Edition, random: Random) -> Theme | None:
    stocked = {scene.theme for scene in edition.library.all(BaseScene)}
    themes = [theme for theme in edition.library.all(Theme) if theme.id in stocked]
    return random.choice(themes) if themes else None


def _quest(edition: Edition, theme: Theme | None, heroes: list[str], random: Random) -> Quest:
    place = random.choice(theme.places) if theme and theme.places else names.place_name(random)
    premises, world = edition.library.all(Premise), found_world(random, Seen())
    return propose(premises, place, heroes, world, Seen(), random, theme.id if theme else "")


def _about(setup: Setup, level: int, heroes: list[str]) -> str:
    party = "one hero" if len(heroes) == 1 else f"{number_word(len(heroes))} heroes"
    of_level = f" of level {level}" if level else ""
    return f"A {setup.difficulty} adventure{of_level} for {party}: {listed(heroes)}."


def _stocked(
    edition: Edition, state: Any, lair: BaseScene | None, seen: Seen, random: Random
) -> tuple[Any, list[Room]]:
    """Walk through every room, rolling on the room table and asking the game what is there."""
    host, library, game = edition.host, edition.library, paper_of(edition.host.id)
    dungeon: Dungeon = state.dungeon
    found = []
    while True:
        while roll := rooms.prompt(dungeon):
            dungeon, _ = rooms.step(dungeon, roll.read(roll.throw(random)).outcome)
        state = state._replace(dungeon=dungeon)
        stock = Stock(dungeon.here, boss=dungeon.here == dungeon.boss)
        tiers = [[lair]] if lair and stock.boss else host.candidates(state, stock, library, random)
        scene = pick_scene(tiers, None, (), seen, random)
        state, room = game.passed(state, host.furnish(state, scene, library, random))
        found.append(room)
        if not dungeon.waiting:
            return state, [replace(one, exits=_exits(dungeon, one.number)) for one in found]
        dungeon, _ = rooms.enter(dungeon, dungeon.waiting[0])


def _exits(dungeon: Dungeon, number: int) -> str:
    beside = sorted({room + 1 for room in dungeon.neighbors(number - 1)})
    if dungeon.written:
        beside = [room for room in beside if room > number]
    return f"Doors to {listed([str(room) for room in beside])}" if beside else ""

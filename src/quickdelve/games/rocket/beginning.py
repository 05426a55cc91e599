"""From a setup to the first prompt."""

from collections.abc import Sequence
from random import Random

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseAdventure
from quickdelve.dungeon import rooms
from quickdelve.engine import Event, Stepped
from quickdelve.errors import IllegalError, MalformedError
from quickdelve.games.rocket import ABOUT
from quickdelve.games.rocket.lab.scenario import Scenario
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.definitions import HeroClass, Object, Spell
from quickdelve.games.rocket.rules.encounter import Book, Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, Item, fresh, hero_sheet, monster_sheet
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.overrides import MOST_FOES
from quickdelve.games.rocket.rules.room import bare_fight, bare_trap
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.rules.traps import SINGLE_TRAPS
from quickdelve.games.rocket.schema import USUAL_PARTY
from quickdelve.games.rocket.words import memories
from quickdelve.kit.levels import dungeon_level
from quickdelve.kit.likenesses import with_own_looks
from quickdelve.kit.setup import Recruit, Setup, fight_in
from quickdelve.story.names import hero_name


def begin(
    setup: Setup, library: Library, random: Random, last: Adventure | None
) -> Stepped[Adventure]:
    if setup.fight_file:
        return _from_file(setup.fight_file, library, random)
    book = Book(rules=HouseRules.read(setup.rules), spells=library.all(Spell))
    captives = _captives(last)
    carried_on = adventure.restored(last.party, book.spells) if last and not setup.party else ()
    heroes = carried_on or _recruited(setup.party or _newcomers(last, random), library)
    boss_last = book.rules.boss == "last"
    state = Adventure(
        Encounter(book, heroes),
        rooms.corridor(1) if setup.single else rooms.begin(setup.rooms, boss_last),
        setup.difficulty,
        setup.theme,
        setup.single,
        captives=captives,
        at_home=last.at_home if last else (),
        past=memories.carried_on(last) if last else (),
        level=dungeon_level(setup.level, [hero.sheet.level for hero in heroes], ABOUT),
    )
    if setup.adventure not in ("", "generated") and not setup.single:
        written = library.get(BaseAdventure, setup.adventure)
        state = state._replace(dungeon=rooms.corridor(len(written.scenes)), written=written)
    if setup.single == "fight" and setup.foes:
        if len(setup.foes) > MOST_FOES:
            raise IllegalError(f"A fight has room for {MOST_FOES} foes, not {len(setup.foes)}.")
        foes = tuple(monster_sheet(Someone(monster=id), library) for id in setup.foes)
        return adventure.begin(state, bare_fight(foes))
    if setup.single in ("trap", "death-trap"):
        return adventure.begin(state, bare_trap(SINGLE_TRAPS[setup.single]))
    state, events = adventure.begin(state)
    if last and not carried_on and not setup.party:
        events = (Event("new-company"), *events)
    elif last and carried_on:
        dead = [hero.sheet.name for hero in last.now.heroes if hero.status == "dead"]
        events = (*(Event("missed", text=name) for name in dead), *events)
    return state, events


def _captives(last: Adventure | None) -> tuple[Fighter, ...]:
    taken = [hero for hero in last.now.heroes if hero.status == "captive"] if last else []
    held = adventure.restored([*last.captives, *taken]) if last else ()
    return tuple(hero._replace(id=f"hero-{place}") for place, hero in enumerate(held, 1))


def _newcomers(last: Adventure | None, random: Random) -> list[Recruit]:
    taken = [hero.sheet.name for hero in (*last.now.heroes, *last.away.values())] if last else []
    taken += [bygone.memory.name for bygone in last.past] if last else []
    recruits = []
    for class_id in USUAL_PARTY:
        someone = hero_name(random, taken)
        taken.append(someone.name)
        recruits.append(Recruit(class_id=class_id, name=someone.name, pronoun=someone.pronoun))
    return recruits


def _recruited(party: Sequence[Recruit], library: Library) -> tuple[Fighter, ...]:
    if len(party) > LARGEST_PARTY:
        raise IllegalError(f"A party is 1 to {LARGEST_PARTY} heroes, not {len(party)}.")
    heroes = []
    for place, recruit in enumerate(with_own_looks(party, HeroClass, library), 1):
        hero_class = library.get(HeroClass, recruit.class_id)
        sheet = hero_sheet(hero_class, library, recruit.name, recruit.pronoun, recruit.picture)
        if "level" in recruit.picks:
            raise MalformedError("In Rocket Dungeons a level is a class: name one, such as knight.")
        held = recruit.picks.get("item")
        if held and " " in held:
            raise IllegalError(f"A hero carries one object, so pick one of: {held}.")
        item = Item(library.get(Object, held)) if held else None
        heroes.append(fresh(f"hero-{place}", "hero", sheet, item))
    return tuple(heroes)


def _from_file(text: str, library: Library, random: Random) -> Stepped[Adventure]:
    scenario = fight_in(text, Scenario)
    party = scenario.party(library)
    for entry, hero in zip(scenario.heroes, party.heroes, strict=True):
        if not entry.name:
            someone = hero_name(random, [other.sheet.name for other in party.heroes])
            sheet = hero.sheet._replace(name=someone.name, pronoun=someone.pronoun)
            party = party.put(hero._replace(sheet=sheet))
    state = Adventure(party, rooms.corridor(1), single="fight")
    return adventure.begin(state, scenario.room(library))

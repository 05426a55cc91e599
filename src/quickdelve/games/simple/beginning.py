"""Starting an adventure: who goes, and where."""

from collections.abc import Sequence

from quickdelve.content.library import Library
from quickdelve.dungeon import rooms
from quickdelve.engine import Stepped
from quickdelve.errors import IllegalError, MalformedError, hint
from quickdelve.games.simple import ABOUT
from quickdelve.games.simple.lab import scenario
from quickdelve.games.simple.rules.adventure.overrides import MOST_FOES
from quickdelve.games.simple.rules.adventure.room import Room, Squad
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.adventure.steps import arrive
from quickdelve.games.simple.rules.album import Album
from quickdelve.games.simple.rules.hero import MOST_HEROES, Hero, new_hero, take
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.rules.presents import with_presents
from quickdelve.games.simple.schema.heroes import HeroClass, Talent, Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.games.simple.starting_levels import seasoned
from quickdelve.kit.levels import dungeon_level
from quickdelve.kit.likenesses import with_own_looks
from quickdelve.kit.setup import Recruit, Setup, fight_in

USUAL_PARTY = ("fighter", "rogue", "wizard")
GENERATED = "generated"
SHORT = "short"
"""In place of a written adventure's id: a generated one of about ten minutes."""
SHORT_ROOMS = 3

_PICKS = ("race", "power", "level", "item")
_LONE_FIGHT = Scene.model_validate(
    {"id": "lone-fight", "name": "A Fight", "picture": "⚔️", "text": "Here they come!"}
)


def begin(setup: Setup, library: Library, last: Adventure | None) -> Stepped[Adventure]:
    upcoming = _upcoming(last, library)
    album, pet = (last.album, last.pet) if last else (Album(), None)
    if setup.fight_file:
        cast = scenario.cast_of(fight_in(setup.fight_file, scenario.Scenario), library)
        state = Adventure(cast.rules, cast.heroes, rooms.corridor(1), upcoming=upcoming)
        state = state._replace(album=album, pet=pet)
        return _lone_fight(state, [foe.monster for foe in cast.foes])
    rules = HouseRules.read(setup.rules)
    state = Adventure(
        rules,
        (),
        rooms.corridor(1),
        difficulty=setup.difficulty,
        theme=setup.theme,
        single=setup.single,
        upcoming=upcoming,
        album=album,
        pet=pet,
    )
    state = _with_party(state, setup, library, last)
    level = dungeon_level(setup.level, [hero.level for hero in state.players], ABOUT)
    state = state._replace(dungeon_level=level)
    if setup.foes:
        return _lone_fight(state, [library.get(Monster, id).at_level(level) for id in setup.foes])
    if setup.single:
        return state, ()
    short = setup.adventure == SHORT and not library.find(WrittenAdventure, SHORT)
    if short or setup.adventure == GENERATED or (setup.level and not setup.adventure):
        written = None
    elif setup.adventure:
        written = library.get(WrittenAdventure, setup.adventure)
    else:
        written = library.find(WrittenAdventure, upcoming)
    if written is None:
        size = SHORT_ROOMS if short else setup.rooms
        return state._replace(dungeon=rooms.begin(size, boss_last=True)), ()
    state = state._replace(dungeon=rooms.corridor(len(written.scenes)), written=written)
    state = state._replace(dungeon_level=setup.level or written.level)
    return state._replace(upcoming=written.id if written.next else upcoming), ()


def _upcoming(last: Adventure | None, library: Library) -> str:
    """The next written adventure. A story that was finished before it had a sequel goes on."""
    if last is None:
        return first_written(library)
    if not last.upcoming and last.written and last.outcome == "won":
        today = library.find(WrittenAdventure, last.written.id)
        return (today and today.next) or ""
    return last.upcoming


def first_written(library: Library) -> str:
    """Where a campaign starts: the lowest-level adventure that no other leads to."""
    written = library.all(WrittenAdventure)
    led_to = {adventure.next for adventure in written}
    starts = [adventure for adventure in written if adventure.id not in led_to]
    return min(starts, key=lambda adventure: adventure.level).id if starts else ""


def hero_from(recruit: Recruit, library: Library, rules: HouseRules) -> Hero:
    """A new hero, who gets an id on joining a party."""
    if unknown := [pick for pick in recruit.picks if pick not in _PICKS]:
        raise MalformedError(f"A hero has no `{unknown[0]}` to pick; {hint(unknown[0], _PICKS)}")
    race, power, level, items = (recruit.picks.get(pick) for pick in _PICKS)
    hero = new_hero(library, rules, "", recruit.class_id, race or "", power or "")
    if level is not None:
        hero = seasoned(hero, level, talents_for([hero], library, rules), rules)
        hero = with_presents(hero, library.all(Treasure))
    for item in (items or "").split():
        hero = take(hero, library.get(Treasure, item))
    if recruit.name:
        hero = hero._replace(name=recruit.name, pronoun=recruit.pronoun)
    return hero._replace(picture=recruit.picture or hero.picture)


def talents_for(heroes: Sequence[Hero], library: Library, rules: HouseRules) -> tuple[Talent, ...]:
    classes = {hero.calling.id for hero in heroes}
    return tuple(
        t for t in library.all(Talent) if t.class_id in classes or rules.multiclass == "on"
    )


def _with_party(
    state: Adventure, setup: Setup, library: Library, last: Adventure | None
) -> Adventure:
    rules = state.rules
    if last and not setup.party:
        change = rules.hero_wounds - last.rules.hero_wounds

        def rested(heroes: Sequence[Hero]) -> tuple[Hero, ...]:
            return tuple(
                h._replace(hurt=0, base_wounds=max(1, h.base_wounds + change)) for h in heroes
            )

        state = state._replace(party=rested(last.players), resting=rested(last.resting))
    else:
        if len(setup.party) > MOST_HEROES:
            raise IllegalError(f"A party has 1 to {MOST_HEROES} heroes, not {len(setup.party)}.")
        recruits = setup.party or [Recruit(class_id=id) for id in USUAL_PARTY]
        for recruit in with_own_looks(recruits, HeroClass, library):
            state = state.with_newcomer(hero_from(recruit, library, rules))
    return state._replace(talents=talents_for((*state.party, *state.resting), library, rules))


def _lone_fight(state: Adventure, monsters: Sequence[Monster]) -> Stepped[Adventure]:
    if len(monsters) > MOST_FOES:
        raise IllegalError(f"A fight holds {MOST_FOES} monsters at most, not {len(monsters)}.")
    room = Room(_LONE_FIGHT, tuple(Squad(monster) for monster in monsters))
    return arrive(state._replace(single="fight"), room)

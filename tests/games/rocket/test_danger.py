"""What is in a room follows the level, the difficulty and the party's size, and nothing else."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean

import pytest

from quickdelve.app.lab.dungeons import delve, ready, setup_from
from quickdelve.content.storytelling import BaseAdventure
from quickdelve.engine import Stock
from quickdelve.errors import QuickdelveError
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.definitions import Monster, Object
from quickdelve.games.rocket.rules.room import as_written
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.stocking import levers, rooms
from quickdelve.games.rocket.stocking.levels import suited_levels
from tests.support.rocket import Table, written
from tests.support.rocket import scene as in_a_room

LIBRARY = HOST.bundled()
BASIC, PROMOTED = "warrior,thief,cleric,wizard", "knight,burglar,sacred-healer,advanced-wizard"
FREE = [scene for scene in LIBRARY.all(Scene) if not (scene.recalls or scene.reserved)]
LEVELS, DIFFICULTIES = (1, 2, 3, 4), ("gentle", "fair", "brutal")


def at_the_door(party=BASIC, difficulty="fair", level=1, boss=False, library=LIBRARY, **more):
    setup = ready(HOST, setup_from(party, 5, difficulty, {}, level).but(**more))
    state, _ = HOST.begin(setup, library, Random(0), None)
    return state._replace(dungeon=state.dungeon._replace(boss=0 if boss else None, rolling=""))


def furnished(state, scene, library=LIBRARY):
    return rooms.furnish(state, scene, library, Random(0))


def on_offer(state, library=LIBRARY):
    tiers = rooms.candidates(state, Stock(0, state.dungeon.boss == 0), library, Random(0))
    return [scene for tier in tiers for scene in tier]


@cache
def wins(party, difficulty, count=100):
    setup = ready(HOST, setup_from(party, 5, difficulty, {}, 1))
    return fmean(delve(HOST, setup, LIBRARY, Random(n)).outcome == "won" for n in range(count))


@pytest.mark.parametrize(("difficulty", "aim"), [("gentle", 0.9), ("fair", 0.75), ("brutal", 0.45)])
def test_the_basic_classes_win_level_1_about_as_often_as_is_promised(difficulty, aim):
    luck = 2 * (aim * (1 - aim) / 100) ** 0.5
    assert wins(BASIC, difficulty) == pytest.approx(aim, abs=0.1 + luck / 2)


def test_at_one_level_a_promoted_party_wins_more():
    assert wins(PROMOTED, "brutal") > wins(BASIC, "brutal") + 0.15


@pytest.mark.parametrize("boss", [False, True])
def test_a_room_does_not_depend_on_classes_or_gear(boss):
    plain = at_the_door(BASIC, level=2, boss=boss)
    grand = at_the_door(",".join(["dragon-warden+magic-sword"] * 4), level=2, boss=boss)
    assert on_offer(plain) == on_offer(grand)
    assert all(furnished(plain, scene) == furnished(grand, scene) for scene in on_offer(plain))


@pytest.mark.parametrize(
    ("party", "difficulty"),
    [("thief", "gentle"), (BASIC, "fair"), (BASIC + ",thief,thief", "brutal")],
)
def test_a_monster_has_the_numbers_on_its_card_but_for_one_epithet(party, difficulty):
    for level in LEVELS:
        state = at_the_door(party, difficulty, level, boss=level % 2)
        for foe in (foe for scene in on_offer(state) for foe in furnished(state, scene).foes):
            card = LIBRARY.get(Monster, foe.kind).at_level(level)
            off = max(abs(foe.fight - card.fight), abs(foe.hp - card.hp))
            assert (off, foe.save) == (bool(foe.rank), card.save)


@pytest.mark.parametrize(
    ("epithet", "name", "numbers"),
    [("wounded", "Wounded ogre", (2, 1)), ("mighty", "Mighty ogre", (4, 3))],
)
def test_an_epithet_shows_in_the_name_and_on_the_picture(epithet, name, numbers):
    room = levers.with_epithet(as_written(written(["ogre"]), LIBRARY), epithet)
    (foe,) = Table(adventure.step(at_the_door(), room)[0]).board.foes
    assert (foe.name, foe.picture) == (name, f"drawn:ogre~{epithet}")
    assert (int(dict(foe.stats)["Fight"]), foe.hearts) == numbers


def test_epithets_never_add_up():
    room = as_written(written(["ogre"]), LIBRARY)
    twice = levers.with_epithet(levers.with_epithet(room, "veteran"), "mighty")
    assert twice == levers.with_epithet(room, "mighty")
    assert levers.with_epithet(twice, "wounded") == room


def test_a_ward_that_was_broken_beforehand_does_not_rise():
    warded = levers.with_ward(as_written(written(["ogre"]), LIBRARY))

    def may_charm(room):
        table = Table(adventure.step(at_the_door(), room)[0], [6])
        return table.may("cast", "wizard", "charm", "ogre")

    assert (may_charm(warded), may_charm(levers.without_ward(warded))) == (False, True)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_boss_for_each_theme_and_about_one_in_four_is_warded(level):
    bosses = [scene for scene in on_offer(at_the_door(level=level, boss=True)) if scene in FREE]
    assert all(level in scene.levels for scene in bosses)
    assert len({scene.theme for scene in bosses}) >= 8
    assert 0.15 <= fmean(any(t.mechanic == "ward" for t in s.twists) for s in bosses) <= 0.35


def test_no_lasting_object_is_more_than_a_sixth_of_the_treasure():
    found = Counter(id for s in FREE for id in (s.treasure, *(t.object for t in s.twists)) if id)
    assert set(found) == {thing.id for thing in LIBRARY.all(Object)}
    del found["healing-potion"]
    assert max(found.values()) <= found.total() / 6


@pytest.mark.parametrize(("foe", "levels"), [("goblin", (1, 2)), ("dragon", (4,))])
def test_a_homebrew_scene_gets_its_levels_by_rule_of_thumb_and_still_turns_up(foe, levels):
    scene = written([foe])
    library = LIBRARY.plus([scene])
    assert suited_levels(scene, library, 1) == levels
    for level in LEVELS:
        state = at_the_door(level=level, library=library)
        assert scene in on_offer(state, library)
        assert furnished(state, scene, library).foes == as_written(scene, library).foes


def test_a_written_adventure_is_as_written_on_fair_and_differs_on_the_others():
    scene = written(["ogre"])
    library = LIBRARY.plus(
        [scene, BaseAdventure(id="own", name="Own", text="Go.", scenes=["test"])]
    )
    gentle, fair, brutal = (
        furnished(at_the_door(BASIC, one, 3, library=library, adventure="own"), scene, library)
        for one in DIFFICULTIES
    )
    assert fair == as_written(scene, library)
    assert (gentle.foes[0].rank, bool(gentle.gifts), len(brutal.foes)) == ("wounded", True, 2)


@pytest.mark.parametrize(("party", "helpers"), [("thief", 2), ("thief,thief", 1), (BASIC, 0)])
def test_a_small_party_meets_sellswords(party, helpers):
    assert len(furnished(at_the_door(party), FREE[0]).helpers) == helpers


@pytest.mark.parametrize(
    ("party", "words"),
    [("warrior:2", "a level is a class"), ("warrior+magic-sword+healing-potion", "one object")],
)
def test_a_party_that_cannot_be_is_refused_with_the_cause(party, words):
    with pytest.raises(QuickdelveError, match=words):
        at_the_door(party)


@pytest.mark.parametrize(
    ("found", "taker"),
    [("dented-breastplate", "warrior"), ("hares-foot", "thief"), ("healing-potion", "wizard")],
)
def test_a_find_goes_to_whoever_can_make_most_of_it(found, taker):
    table = in_a_room(HOST.usual_party, dice=[1], treasure=found).do("try", "cleric")
    assert table.who(taker).item.object.id == found
    assert table.who(taker).hp == table.who(taker).most_hp

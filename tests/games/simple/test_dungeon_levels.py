"""A room depends on the level, the difficulty and the number of heroes, not on who they are."""

from random import Random

import pytest

from quickdelve.engine import Stock
from quickdelve.errors import IllegalError
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene
from quickdelve.kit.setup import Recruit, Setup
from tests.support.simple import HIGH, LOW, Outing, outing

PACK = bundled()
FIGHTS = [scene for scene in PACK.all(Scene) if scene.monsters]


def heroes(*levels, class_id="fighter", **picks):
    return [Recruit(class_id=class_id, picks={"level": str(level), **picks}) for level in levels]


def at_the_door(**setup):
    return HOST.begin(Setup(adventure="generated", **setup), PACK, Random(0), None)[0]


def foes_in(scene, state):
    return HOST.furnish(state, scene, PACK, Random(0)).foes(len(state.players))


def test_the_level_is_the_partys_mean_rounded_down_unless_it_is_chosen():
    assert at_the_door(party=heroes(2, 3, 3)).level == 2
    assert HOST.board(at_the_door(party=heroes(2), level=9)).level == 9
    assert Outing(Setup(party=heroes(7))).state.level == 1
    with pytest.raises(IllegalError, match="1 to 10"):
        at_the_door(level=11)


def test_classes_talents_and_gear_change_no_monster():
    weak = at_the_door(party=heroes(1, 1, 1, class_id="wizard"), level=6)
    strong = at_the_door(party=heroes(10, 10, 10, item="plate-armor giants-belt"), level=6)
    assert all(foes_in(scene, weak) == foes_in(scene, strong) for scene in FIGHTS)


@pytest.mark.parametrize("difficulty", ["gentle", "fair", "brutal"])
@pytest.mark.parametrize("level", [1, 10])
def test_a_monster_has_the_numbers_on_its_card_but_for_one_epithet(difficulty, level):
    state = at_the_door(difficulty=difficulty, level=level)
    for foe in (foe for scene in FIGHTS for foe in foes_in(scene, state)):
        card = PACK.get(Monster, foe.monster.id).at_level(level)
        off = [
            abs(getattr(foe.monster, n) - getattr(card, n)) for n in ("attack", "defense", "wounds")
        ]
        most = (0, 0, 0) if foe.epithet == "plain" else (2, 1, 2)
        assert all(by <= limit for by, limit in zip(off, most, strict=True)), foe


def test_brutal_has_more_hearts_than_fair_and_gentle_fewer():
    states = [at_the_door(difficulty=word, level=3) for word in ("gentle", "fair", "brutal")]
    for scene in FIGHTS:
        gentle, fair, brutal = (sum(f.monster.wounds for f in foes_in(scene, s)) for s in states)
        assert gentle < fair < brutal, scene.id


def test_from_level_nine_our_own_leaders_are_stronger_and_homebrew_is_as_written():
    ours = next(s for s in FIGHTS if foes_in(s, at_the_door(level=8))[0].epithet == "plain")
    deep = at_the_door(level=9)
    assert foes_in(ours, deep)[0].epithet == "veteran"
    assert foes_in(ours.but(id="my-own"), deep)[0].epithet == "plain"


def test_an_epithet_shows_in_the_name_and_on_the_picture():
    (orc,) = outing({"monsters": [{"monster": "orc", "epithet": "mighty"}]}).board.foes
    assert (orc.name, orc.picture, orc.hearts) == ("Mighty Orc", "drawn:orc~mighty", 4)


def test_a_homebrew_scene_turns_up_from_two_levels_early_for_ever():
    library = PACK.plus([Scene(id="den", name="Den", text="", level=5, finale=True)])

    def turns_up(level):
        tiers = HOST.candidates(at_the_door(level=level), Stock(0, True), library, Random(0))
        return any(scene.id == "den" for tier in tiers for scene in tier)

    assert [turns_up(level) for level in (2, 3, 10)] == [False, True, True]


def test_a_heavy_blow_takes_two_hearts():
    table = outing({"monsters": [{"monster": "stone-head"}]}).do("fight", "ada").all_miss()
    assert table.defend("ada", LOW)["ada"].wounds == 2
    assert table.story[-1] == "Ada loses two hearts."


def test_the_ten_minute_adventure_has_three_rooms():
    assert Outing(Setup(adventure="short")).play_on(HIGH).count("scene") == 3

from collections import Counter
from fractions import Fraction

import pytest

from quickdelve.dungeon import rooms
from quickdelve.errors import IllegalError


def after(dungeon, *faces):
    for face in faces:
        dungeon, _ = rooms.step(dungeon, rooms.prompt(dungeon).read([face]).outcome)
    return dungeon


def entering(dungeon, room):
    return rooms.enter(dungeon, room)[0]


def boss_odds(dungeon):
    """The exact chance that the boss is in the nth room entered."""
    if dungeon.boss is not None:
        return {len(dungeon.entered): Fraction(1)}
    roll = rooms.prompt(dungeon)
    if not roll:
        return boss_odds(entering(dungeon, dungeon.waiting[0]))
    odds = Counter()
    for outcome, chance in roll.odds():
        for place, later in boss_odds(rooms.step(dungeon, outcome)[0]).items():
            odds[place] += chance * later
    return odds


def result(dungeon, face):
    _, (event,) = rooms.step(dungeon, rooms.prompt(dungeon).read([face]).outcome)
    return event.amount if event.kind == "rooms-drawn" else event.kind


@pytest.mark.parametrize(
    ("most_rooms", "figures"),
    [
        (3, {2: "1/3", 3: "2/3"}),
        (4, {2: "1/12", 3: "23/72", 4: "43/72"}),
        (5, {3: "1/6", 4: "11/36", 5: "19/36"}),
    ],
)
def test_the_boss_comes_as_early_as_the_rules_say(most_rooms, figures):
    odds = boss_odds(rooms.begin(most_rooms))
    assert {place: str(chance) for place, chance in odds.items()} == figures


@pytest.mark.parametrize("most_rooms", [3, 4, 5, 6])
def test_with_boss_last_every_other_room_comes_first(most_rooms):
    assert boss_odds(rooms.begin(most_rooms, boss_last=True)) == {most_rooms: 1}


def test_with_no_room_waiting_the_dungeon_always_grows():
    assert [result(rooms.begin(12), face) for face in range(1, 7)] == [1, 1, 2, 2, 2, 3]


def test_with_a_room_waiting_it_may_end_or_loop():
    dungeon = entering(after(rooms.begin(12), 3), 1)
    assert [result(dungeon, face) for face in range(1, 7)] == [1, 1, 2, 2, "dead-end", "loop"]


def test_with_all_rooms_drawn_the_boss_is_an_even_chance():
    dungeon = entering(after(rooms.begin(3), 3), 1)
    results = [result(dungeon, face) for face in range(1, 7)]
    assert results == ["boss-room"] * 3 + ["dead-end"] * 2 + ["loop"]


def test_the_last_room_holds_the_boss_without_a_roll():
    dungeon = entering(after(entering(after(rooms.begin(3), 3), 1), 4), 2)
    assert (dungeon.boss, rooms.prompt(dungeon)) == (2, None)


def test_a_second_boss_result_is_a_dead_end():
    dungeon = entering(after(entering(after(rooms.begin(4), 6), 1), 1), 2)
    assert (dungeon.boss, result(dungeon, 1)) == (1, "dead-end")


def test_new_rooms_stop_at_the_maximum():
    assert after(rooms.begin(3), 6).drawn == 3


@pytest.mark.parametrize(("face", "room"), [(3, 2), (4, 3)])
def test_a_loop_rolls_for_its_waiting_room(face, room):
    dungeon = after(entering(after(rooms.begin(5), 6), 1), 6, face)
    assert dungeon.passages[-1] == rooms.Passage(1, room, "loop")


def test_walking_back_rolls_nothing():
    dungeon = entering(after(entering(after(rooms.begin(5), 3), 1), 5), 0)
    assert (dungeon.here, rooms.prompt(dungeon)) == (0, None)


def test_a_room_that_is_not_cleared_blocks_what_lies_beyond():
    dungeon = after(entering(after(rooms.begin(5), 3), 1), 1)
    assert dungeon.within_reach({0}) == (1, 2)
    assert dungeon.within_reach({0, 1}) == (2, 3)


def test_a_secret_passage_opens_a_way_to_a_waiting_room():
    dungeon = after(entering(after(rooms.begin(5), 3), 1), 5)
    dungeon = rooms.open_secret(dungeon, rooms.secret_destination(dungeon))
    assert dungeon.neighbors(1) == (0, 2)
    assert rooms.secret_destination(dungeon) is None


@pytest.mark.parametrize("most_rooms", [2, 13])
def test_a_dungeon_has_three_to_twelve_rooms(most_rooms):
    with pytest.raises(IllegalError, match="3 to 12 rooms"):
        rooms.begin(most_rooms)

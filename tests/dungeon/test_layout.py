from itertools import combinations, pairwise

import pytest

from quickdelve.dungeon import rooms
from quickdelve.dungeon.layout import REACH, STAIRS, STEP, lay_out
from tests.support.dungeons import explored, growing

HALF_A_PASSAGE = 9


@pytest.fixture(scope="module")
def dungeons():
    rolled = [explored(size, seed) for size in (3, 5, 8, 12) for seed in range(80)]
    assert {way.kind for each in rolled for way in each.passages} == {"door", "loop", "secret"}
    return rolled + [rooms.corridor(size) for size in range(1, 13)]


def spots_along(route):
    for (x, y), (next_x, next_y) in pairwise(route):
        for share in (0, 0.25, 0.5, 0.75):
            yield STEP * (x + (next_x - x) * share), STEP * (y + (next_y - y) * share)


def test_rooms_never_overlap(dungeons):
    for dungeon in dungeons:
        layout = lay_out(dungeon)
        assert len(layout.rooms) == dungeon.drawn
        for a, b in combinations(layout.rooms, 2):
            assert max(abs(a.x - b.x), abs(a.y - b.y)) > 2 * REACH


def test_a_passage_joins_its_two_rooms_and_touches_no_other(dungeons):
    for dungeon in dungeons:
        layout = lay_out(dungeon)
        for way, route in zip(dungeon.passages, layout.routes, strict=True):
            ends = (layout.rooms[way.start], layout.rooms[way.end])
            assert (route[0], route[-1]) == (ends[0].node, ends[1].node)
            assert STAIRS not in route
            others = [room for room in layout.rooms if room not in ends]
            for x, y in spots_along(route):
                gaps = (max(abs(room.x - x), abs(room.y - y)) for room in others)
                assert all(gap >= REACH + HALF_A_PASSAGE for gap in gaps)


def test_a_straight_line_between_two_centers_misses_every_other(dungeons):
    for dungeon in dungeons:
        for a, b, c in combinations(lay_out(dungeon).rooms, 3):
            assert (b.x - a.x) * (c.y - a.y) != (b.y - a.y) * (c.x - a.x)


def test_a_map_stays_compact(dungeons):
    for dungeon in dungeons:
        for axis in zip(*(room.node for room in lay_out(dungeon).rooms), strict=True):
            assert (max(axis) - min(axis)) // 2 + 1 <= 5


def test_nothing_moves_as_the_dungeon_grows():
    for seed in range(80):
        for before, later in pairwise(map(lay_out, growing(12, seed))):
            assert later.rooms[: len(before.rooms)] == before.rooms
            assert later.routes[: len(before.routes)] == before.routes


def test_a_written_adventure_winds_to_and_fro():
    nodes = [room.node for room in lay_out(rooms.corridor(7)).rooms]
    assert nodes == [(0, 0), (2, 0), (4, 0), (4, 2), (2, 2), (0, 2), (0, 4)]

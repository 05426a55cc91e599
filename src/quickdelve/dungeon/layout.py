"""Where rooms and passages lie. Each is placed from what came before it, so nothing ever moves.

The plan is a lattice. Rooms take the nodes whose coordinates are both even, and passages keep to
the nodes between, so no passage can meet a room, not even one that is drawn later.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations, pairwise, product
from typing import Final, NamedTuple, TypeAlias
from zlib import crc32

from quickdelve.dungeon.rooms import Dungeon, Passage

Point: TypeAlias = tuple[int, int]

STEP: Final = 50
"""The distance between nodes, in the units of a room's `x` and `y`. South is positive."""
REACH: Final = 34
"""No wall is further than this from its room's center, along either axis."""
STAIRS: Final[Point] = (0, -1)
"""The node north of the entrance, kept free for the way in."""

# Any more rooms in a row would be too small to read on a phone.
_WIDEST = 5
_STRAIGHT = ((0, 1), (1, 0), (-1, 0), (0, -1))
_DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_NUDGES = tuple(product((-5, 2, 5, -2, 0), (4, -5, 0, -3, 5)))


class Room(NamedTuple):
    node: Point
    x: int
    y: int


class Layout(NamedTuple):
    """`rooms` are in order of id. Each route is a passage's nodes, from one room to the other."""

    rooms: tuple[Room, ...]
    routes: tuple[tuple[Point, ...], ...]


def lay_out(dungeon: Dungeon) -> Layout:
    if dungeon.written:
        return _grown(dungeon.passages, winding=2 if dungeon.most_rooms == 4 else 3)
    return _grown(dungeon.passages, winding=0)


@lru_cache(maxsize=4096)
def _grown(passages: tuple[Passage, ...], winding: int) -> Layout:
    """With `winding`, rooms run to and fro in rows of that many."""
    if not passages:
        return Layout((Room((0, 0), 0, 0),), ())
    before = _grown(passages[:-1], winding)
    way, rooms = passages[-1], before.rooms
    start = rooms[way.start].node
    if way.kind == "door":
        node = _along_rows(way.end, winding) if winding else _best_site(before, start)
        rooms += (_settle(node, rooms),)
    return Layout(rooms, (*before.routes, _route(before, start, rooms[way.end].node)))


def _along_rows(room: int, width: int) -> Point:
    row, column = divmod(room, width)
    return 2 * (width - 1 - column if row % 2 else column), 2 * row


def _best_site(layout: Layout, start: Point) -> Point:
    """The free node that is closest to `start` and keeps the map small, with room to grow."""
    taken = [room.node for room in layout.rooms]
    used = {node for route in layout.routes for node in route}
    free = {site for node in taken for site in _sites_beside(node)}.difference(taken)

    def cost(site: Point) -> float:
        across, down = _extent([*taken, site])
        east, south = abs(site[0] - start[0]) // 2, abs(site[1] - start[1]) // 2
        distance = max(east, south) + min(east, south) * 0.7
        blocked = ((site[0] + start[0]) // 2, (site[1] + start[1]) // 2) in used
        boxed_in = all(beside in taken for beside in _sites_beside(site))
        sprawl = max(across, down + 0.5, 3) ** 2 + across * down / 3 + 8 * max(0, across - 4)
        whim = crc32(repr((site, taken)).encode()) / 2**32
        return 9 * distance + 8 * blocked + 2 * boxed_in + sprawl + 1.5 * whim

    return min((site for site in sorted(free) if max(_extent([*taken, site])) <= _WIDEST), key=cost)


def _extent(nodes: list[Point]) -> tuple[int, int]:
    """How many rooms across and down."""
    xs, ys = zip(*nodes, strict=True)
    return (max(xs) - min(xs)) // 2 + 1, max(ys) // 2 + 1


def _sites_beside(node: Point) -> list[Point]:
    """Nothing lies north of the entrance, which is where the daylight is."""
    x, y = node
    return [(x + 2 * east, y + 2 * south) for east, south in _STRAIGHT if y + 2 * south >= 0]


def _settle(node: Point, others: tuple[Room, ...]) -> Room:
    """A little off its node, so that no three centers line up for one who joins them by ruler."""
    first = 7 * len(others) % len(_NUDGES)
    nudges = _NUDGES[first:] + _NUDGES[:first]
    rooms = [Room(node, node[0] * STEP + east, node[1] * STEP + south) for east, south in nudges]
    return next((room for room in rooms if not _in_line(room, others)), rooms[0])


def _in_line(room: Room, others: tuple[Room, ...]) -> bool:
    return any(
        (a.x - room.x) * (b.y - room.y) == (a.y - room.y) * (b.x - room.x)
        for a, b in combinations(others, 2)
    )


def _route(layout: Layout, start: Point, end: Point) -> tuple[Point, ...]:
    """The cheapest way between two rooms. Bends cost a little, and meeting a passage a lot."""
    crossed = {node for route in layout.routes for node in route[1:-1]}
    shared = {frozenset(leg) for route in layout.routes for leg in pairwise(route)}
    queue: list[tuple[int, tuple[Point, ...], Point]] = [(0, (start,), (0, 0))]
    seen = set()
    while True:
        cost, route, heading = heappop(queue)
        here = route[-1]
        if here == end:
            return route
        if (here, heading) in seen:
            continue
        seen.add((here, heading))
        for move in _STRAIGHT + _DIAGONAL:
            node = (here[0] + move[0], here[1] + move[1])
            for_a_room = node[0] % 2 == node[1] % 2 == 0 and node[1] >= 0
            if node == STAIRS or (for_a_room and node != end):
                continue
            # A diagonal leads only to or from a room's corner: any other would graze a wall.
            if move in _DIAGONAL and here != start and node != end:
                continue
            price = (3 if move in _DIAGONAL else 2) + (move != heading)
            price += 2 * (node in crossed) + 20 * (frozenset((here, node)) in shared)
            heappush(queue, (cost + price, (*route, node), move))

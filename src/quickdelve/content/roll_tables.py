"""Roll tables. In a result, `[[other-table]]` rolls on that table and `[[2d6]]` rolls dice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import accumulate
from random import Random
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeAlias

from pydantic import Field, StringConstraints, field_validator, model_validator

from quickdelve.content import limits
from quickdelve.content.definitions import Definition, Model
from quickdelve.content.faces import Span, likely_dice, plain_die, read_faces, runs, write_faces
from quickdelve.dice.expressions import Expression
from quickdelve.dice.notation import parse
from quickdelve.dice.odds import odds_of
from quickdelve.errors import IllegalError, MalformedError, QuickdelveError

LongProse: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)]

LINK = re.compile(r"\[\[([^\[\]]{1,200})\]\]")


class Row(Model):
    text: LongProse = Field(
        min_length=1,
        title="Result",
        description="[[2d6]] rolls dice, and [[tavern-rumors]] rolls on that table.",
    )
    roll: str = Field("", max_length=2000, description="Such as 4, 1-3 or 11,12.")

    @model_validator(mode="before")
    @classmethod
    def _from_text_alone(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str) else given

    @field_validator("roll", mode="before")
    @classmethod
    def _is_a_range(cls, given: Any) -> str:
        if (typed := str(given).strip()) and not read_faces(typed):
            raise ValueError(f"`{typed[:40]}` is not a range; write it like 4, 1-3 or 11,12")
        return typed


class Table(Definition):
    section: ClassVar[str] = "tables"

    text: LongProse = Field("", description="What the table is for.")
    dice: str = Field("", description="Such as 2d6 or d66. Left empty, it follows from the rows.")
    rows: tuple[Row, ...] = Field(
        min_length=1,
        max_length=limits.ROWS,
        description="One result a line. Begin with a range, like `1-3: A rat`, or let all be "
        "equally likely.",
    )

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        try:
            faces = len(self.ways)
        except QuickdelveError as error:
            raise ValueError(str(error)) from error
        if not self.ranged and faces != len(self.rows):
            raise ValueError(
                f"{self.dice} has {faces} results but there are {len(self.rows)} rows; "
                "give each row its range, or leave the dice out"
            )
        if not self.covered:
            raise ValueError(f"{self.die} cannot roll any of the rows; change the dice")
        return self

    @cached_property
    def ranged(self) -> bool:
        return any(row.roll for row in self.rows)

    @cached_property
    def die(self) -> str:
        """The dice as given, or as the rows imply."""
        if self.dice or not self.ranged:
            return self.dice or plain_die(len(self.rows))
        return likely_dice(span for spans in self.spans for span in spans)

    @property
    def ways(self) -> Mapping[int, int]:
        return _ways_to_roll(self.die)

    @cached_property
    def spans(self) -> tuple[tuple[Span, ...], ...]:
        """Each row's faces."""
        if self.ranged:
            return tuple(read_faces(row.roll) or () for row in self.rows)
        return tuple((Span(face, face),) for face in self.ways)

    @cached_property
    def covered(self) -> list[int]:
        """The faces that the dice can show and some row has."""
        faces = list(self.ways)
        found: list[int] = []
        done = 0
        for low, high in sorted(span for spans in self.spans for span in spans):
            end = bisect_right(faces, high)
            found += faces[max(done, bisect_left(faces, low)) : end]
            done = max(done, end)
        return found

    def row_at(self, face: int) -> Row:
        """Where rows overlap, the first one has the face."""
        if face not in self.ways:
            faces = write_faces(runs(self.ways)[:12])
            raise IllegalError(f"`{self.id}` is rolled with {self.die}: give {faces}, not {face}.")
        for row, spans in zip(self.rows, self.spans, strict=True):
            if any(low <= face <= high for low, high in spans):
                return row
        raise IllegalError(f"`{self.id}` has no row for {face}. Roll again, or fill the gap.")

    def roll_face(self, random: Random) -> int:
        """As if a roll into a gap were made again."""
        ways = self.ways
        running = list(accumulate(ways[face] for face in self.covered))
        return self.covered[bisect_right(running, random.randrange(running[-1]))]


@lru_cache(maxsize=64)
def _ways_to_roll(dice: str) -> Mapping[int, int]:
    return odds_of(parse(dice)).ways


class Drawn(NamedTuple):
    """`rolls` holds each table's id, dice and face, the first table's first."""

    text: str
    rolls: tuple[tuple[str, str, int], ...]


def draw(
    table: Table, tables: Mapping[str, Table], random: Random, face: int | None = None
) -> Drawn:
    rolls: list[tuple[str, str, int]] = []

    def result(on: Table, shown: int | None, depth: int) -> str:
        if depth > limits.TABLE_DEPTH or len(rolls) >= limits.TABLE_ROLLS:
            raise IllegalError(
                f"`{table.id}` keeps rolling on other tables, past the limit of "
                f"{limits.TABLE_DEPTH} deep or {limits.TABLE_ROLLS} rolls. "
                f"Give `{on.id}` more rows that end it."
            )
        shown = on.roll_face(random) if shown is None else shown
        rolls.append((on.id, on.die, shown))
        return LINK.sub(lambda link: followed(link[1], depth), on.row_at(shown).text)

    def followed(link: str, depth: int) -> str:
        target = _target(link, tables)
        if isinstance(target, Table):
            return result(target, None, depth + 1)
        return str(target.roll(random).total) if target else f"[[{link}]]"

    text = result(table, face, 0)
    return Drawn(text, tuple(rolls))


def _target(link: str, tables: Mapping[str, Table]) -> Table | Expression | None:
    """`note#block` is a table from another file, whose id is the file's if it is alone there."""
    name = link.strip().lower()
    if found := tables.get(name.replace("#", "-")) or tables.get(name.partition("#")[0]):
        return found
    try:
        return parse(name)
    except MalformedError:
        return None


def survey(table: Table, tables: Mapping[str, Table]) -> Iterator[str]:
    """What is odd about a table that can still be rolled."""
    if gaps := sorted(set(table.ways) - set(table.covered)):
        yield f"gap at {write_faces(runs(gaps))}: no row has it, so it is rolled again"
    faces = list(table.ways)
    reach, holder = faces[0] - 1, 0
    numbered = enumerate(table.spans, start=1)
    for span, number in sorted((span, number) for number, spans in numbered for span in spans):
        if span.low < faces[0] and span.high >= faces[0]:
            span = Span(faces[0], span.high)
        if bisect_left(faces, span.low) == bisect_right(faces, span.high):
            yield f"row {number} has {span}, which {table.die} cannot roll"
            continue
        if span.low <= reach and holder != number:
            first, second = sorted((holder, number))
            shared = Span(span.low, min(span.high, reach))
            yield f"overlap at {shared}: rows {first} and {second} share it, and the first is used"
        if span.high > reach:
            reach, holder = span.high, number
    for number, row in enumerate(table.rows, start=1):
        if table.ranged and not row.roll:
            yield f"row {number} has no range, so it is kept but never rolled"
        for link in LINK.findall(row.text):
            if _target(link, tables) is None:
                yield f"row {number} rolls on `{link}`, which is not here yet; import it too"

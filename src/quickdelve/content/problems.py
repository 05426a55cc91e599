"""Everything that is wrong with a file, all at once, each with its line, field and cure."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from quickdelve.content import limits
from quickdelve.content.shapes import Shape, group, tidy, walk
from quickdelve.content.spelling import meant, singular
from quickdelve.content.toml_lines import Lines, Place
from quickdelve.errors import MalformedError, hint

Wanted = TypeVar("Wanted", bound=BaseModel)

_WRONG_TYPE = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text in quotes",
    "tuple": "a list in [square brackets]",
    "list": "a list in [square brackets]",
    "dict": "a table of keys and values",
    "model": "a table of keys and values",
}
_OUT_OF_BOUNDS = {
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "string_too_short": "cannot be empty",
    "string_too_long": "can have at most {max_length} characters",
    "too_short": "needs at least {min_length}",
    "too_long": "can have at most {max_length}",
}


class Fault(NamedTuple):
    """Something wrong at a place in some data, wherever the data came from."""

    place: Place
    message: str


class Problem(NamedTuple):
    file: str
    line: int | None
    field: str
    message: str

    def __str__(self) -> str:
        where = [self.file, f"line {self.line}" if self.line else "", self.field]
        return f"{', '.join(filter(None, where))}: {self.message}"


class ProblemsError(MalformedError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = tuple(problems)
        lines = [str(problem) for problem in problems[: limits.PROBLEMS_SHOWN]]
        if more := len(problems) - len(lines):
            lines.append(f"…and {more} more.")
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problems,)


def read_model(model: type[Wanted], data: Any, file: str, text: str = "") -> Wanted:
    """`data` as a `model`, or a ProblemsError. With the TOML `text`, problems have lines."""
    found, faults = check(model, data)
    if found is None:
        raise ProblemsError(locate(faults, file, text))
    return found


# A picture that travels inside a pack.
_CARRIED = re.compile(r"""upload:[0-9a-f]{64}\.png['"] *= *['"][A-Za-z0-9+/=]*""")


def parse_toml(text: str, file: str) -> dict[str, Any]:
    if len(text) - sum(len(found[0]) for found in _CARRIED.finditer(text)) > limits.TEXT_BYTES:
        most = limits.TEXT_BYTES // limits.MEGABYTE
        too_large = f"has more than the limit of {most} MB of text; split the file"
        raise ProblemsError([Problem(file, None, "", too_large)])
    if text.count("\n") > limits.LINES:
        too_long = f"has more than the limit of {limits.LINES:,} lines; split the file"
        raise ProblemsError([Problem(file, None, "", too_long)])
    too_deep = Problem(file, None, "", f"nests more than {limits.NESTING} deep; flatten it")
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise ProblemsError([too_deep]) from None
    except ValueError as error:
        raise ProblemsError([_syntax_problem(str(error), text, file)]) from error
    level: list[Any] = [data]
    for _ in range(limits.NESTING):
        parts = (part for one in level for part in (one.values() if type(one) is dict else one))
        level = [part for part in parts if isinstance(part, dict | list)]
    if level:
        raise ProblemsError([too_deep])
    return data


def _syntax_problem(complaint: str, text: str, file: str) -> Problem:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", complaint)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    cause, written = complaint.split(" (at ")[0], lines[line - 1].strip()
    if re.search("[“”‘’]", written):
        cure = 'use straight quotes (") around text'
    elif "\xa0" in lines[line - 1]:
        cure = "it has a no-break space, so type its spaces again"
    elif "overwrite" in cause or "twice" in cause:
        cure = "give each key once, and begin each entry with its own [[heading]]"
    else:
        cure = 'write key = "text", key = 2 or key = ["a", "b"], and close every quote and bracket'
    return Problem(file, line, "", f"`{written[:60]}` is not valid TOML ({cause}); {cure}")


def check(model: type[Wanted], data: Any) -> tuple[Wanted | None, list[Fault]]:
    """The model, or else every fault. Letter case, spacing and spellings are forgiven."""
    data = tidy(group(model), data)
    try:
        return model.model_validate(data), []
    except ValidationError as error:
        errors = error.errors(include_url=False)
    shapes = {place: shape for place, shape, _ in walk(group(model), data)}
    placed = [(_place_of(error, data), error) for error in errors]
    faults = (Fault(place, _explain(place, error, shapes)) for place, error in _telling(placed))
    return None, list(dict.fromkeys(faults))


def locate(faults: Iterable[Fault], file: str, text: str = "") -> list[Problem]:
    """Faults as problems, in the order of their lines."""
    if not (faults := list(faults)):
        return []
    lines, data = Lines(text), tomllib.loads(text)
    problems = [
        Problem(file, lines.of(_as_written(place, data)), ".".join(map(str, place)), message)
        for place, message in faults
    ]
    return sorted(problems, key=lambda problem: problem.line or 0)


def unknown(noun: str, word: Any, known: Iterable[str]) -> str:
    """
    >>> unknown("specials", "regen", ["rally", "regenerate"])
    'no special `regen`; did you mean `regenerate`?'
    """
    names, typed = list(known), str(word)[:80]
    begun = [name for name in names if len(typed) > 2 and name.startswith(typed.lower())]
    cure = f"did you mean `{begun[0]}`?" if begun else hint(typed, names)
    return f"no {singular(noun)} `{typed}`; {cure}"


def _as_written(place: Place, data: Any) -> Place:
    """The place under the keys that the file really has, which `tidy` may have respelled."""
    written: Place = ()
    for part in place:
        if isinstance(data, dict) and isinstance(part, str):
            part = part if part in data else meant(part, data) or part
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            data = data[part]
        written += (part,)
    return written


def _place_of(error: ErrorDetails, data: Any) -> Place:
    """Pydantic's location, without the names that it adds for the members of a union."""
    place: Place = ()
    for part in error["loc"]:
        in_list = isinstance(data, list | tuple) and isinstance(part, int) and part < len(data)
        if in_list or (isinstance(data, dict) and part in data):
            place, data = (*place, part), data[part]
    return (*place, error["loc"][-1]) if error["type"] == "missing" else place


def _telling(placed: list[tuple[Place, ErrorDetails]]) -> Iterator[tuple[Place, ErrorDetails]]:
    """Without echoes: a union's other members, and a list left short by its own bad items."""
    vague = [error["type"].endswith(("_type", "too_short")) for _, error in placed]
    explained = {
        place[:length]
        for (place, _), is_vague in zip(placed, vague, strict=True)
        for length in range(len(place) + (not is_vague))
    }
    for (place, error), is_vague in zip(placed, vague, strict=True):
        if not (is_vague and place in explained):
            explained.add(place)
            yield place, error


def _explain(place: Place, error: ErrorDetails, shapes: dict[Place, Shape]) -> str:
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    noun = next((part for part in reversed(place) if isinstance(part, str)), "value")
    if kind == "missing":
        return f"`{noun}` is missing; add it"
    if kind == "extra_forbidden":
        fields = shapes[place[:-1]].fields if place[:-1] in shapes else {}
        if twin := meant(noun, fields):
            return f"`{noun}` and `{twin}` are the same field; keep one"
        if len(place) == 2 and meant(noun, shapes[()].fields):
            return f"`{noun}` does not belong in `{place[0]}`; move it up, above that heading"
        return unknown("field", noun, fields)
    if kind in ("literal_error", "union_tag_invalid"):
        listed = context.get("expected") or context["expected_tags"]
        options = [word or number for word, number in re.findall(r"'([^']*)'|(-?\d+)", listed)]
        if all(option.isdigit() for option in options):
            return f"must be one of {', '.join(options)}, not `{str(given)[:60]}`"
        return unknown(noun, context.get("tag", given), filter(None, options))
    if kind in _OUT_OF_BOUNDS:
        return _OUT_OF_BOUNDS[kind].format(**context)
    if kind == "string_pattern_mismatch" and noun == "id":
        return f"`{given}` is not an id; use lower-case letters, digits and hyphens, like cave-toad"
    if wanted := _WRONG_TYPE.get(kind.split("_")[0]):
        return f"must be {wanted}, not `{str(given)[:60]}`"
    return error["msg"].removeprefix("Value error, ").rstrip(".")

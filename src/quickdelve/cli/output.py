"""Writing to the terminal. Users' text stays text."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from quickdelve.errors import IllegalError, MalformedError
from quickdelve.whole_files import replace_file

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]
Level = Annotated[
    int | None, typer.Option(min=1, help="The dungeon's level.", show_default="the party's")
]

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def say(text: str = "") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(plain(text).encode(encoding, "replace").decode(encoding))


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr)


def say_json(value: Any) -> None:
    import json

    print(json.dumps(value))


def write_file(path: Path, content: bytes) -> None:
    try:
        replace_file(path, content)
    except OSError as error:
        raise IllegalError(
            f"Cannot write {path}: {error.strerror}. Nothing was changed. Pick another path."
        ) from error


def read_rules(pairs: Sequence[str]) -> dict[str, str]:
    """House rules from `--rule NAME=VALUE`."""
    rules = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise MalformedError(f"`--rule {pair}` needs a value, as in `--rule charm=not-bosses`.")
        rules[name.strip().lower().replace("-", "_")] = value.strip()
    return rules

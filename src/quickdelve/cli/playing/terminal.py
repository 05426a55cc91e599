"""Lines out and lines in."""

import io
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from quickdelve.app.views import Form
from quickdelve.cli.output import plain
from quickdelve.errors import IllegalError

_WIDEST = 96


class Terminal:
    def __init__(self, *, stderr: bool = False, quiet: bool = False) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self.console = Console(stderr=stderr, quiet=quiet, highlight=False)
        self.console.width = min(self.console.width, _WIDEST)

    def say(self, text: str = "", style: str = "", *, wrap: bool = True) -> None:
        """As a Text, so that a name like `Bob [/b]` is never read as markup."""
        self.console.print(Text(plain(text), style), soft_wrap=not wrap)

    def ask(self, prompt: str = "") -> str:
        """Raises EOFError when the input ends."""
        self.console.print(Text(plain(f"{prompt}> "), "bold"), end="")
        line = input().strip()
        if not sys.stdin.isatty():
            self.say(line)
        return line

    def pick(
        self, labels: Sequence[str], prompt: str = "", default: int | None = None
    ) -> int | None:
        """The place of the label picked, or `default` for a bare Enter."""
        for number, label in enumerate(labels, 1):
            self.say(f"{number:>3}  {label}")
        typed = self.ask(f"{prompt} [{'Enter: back' if default is None else default + 1}]".strip())
        return place_of(typed, len(labels)) if typed else default

    def fill(self, form: Form) -> dict[str, str]:
        values = {}
        for field in form.fields:
            if field.options:
                keys = [value for value, _ in field.options]
                usual = keys.index(field.default) if field.default in keys else 0
                place = self.pick([label for _, label in field.options], field.label, usual)
                values[field.name] = keys[place or 0]
            else:
                shown = f" [{field.default}]" if field.default else ""
                values[field.name] = self.ask(field.label + shown) or field.default
        return values


def place_of(typed: str, count: int) -> int:
    if typed not in map(str, range(1, count + 1)):
        raise IllegalError(f"`{typed[:40]}` is not on the list; type 1 to {count}, or ? for help.")
    return int(typed) - 1

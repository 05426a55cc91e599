"""Lines out and lines in."""

import io
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from quickdelve.app.play.form_values import read_field
from quickdelve.cli.output import plain
from quickdelve.errors import IllegalError, MalformedError
from quickdelve.kit.views import Field, Form

Answer = TypeVar("Answer")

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
        prompt = f"{prompt} [{'Enter: back' if default is None else default + 1}]".strip()
        return self._until_valid(
            prompt, lambda typed: place_of(typed, len(labels)) if typed else default
        )

    def fill(self, form: Form) -> dict[str, str]:
        values: dict[str, str] = {}
        for field in form.fields:
            values[field.name] = self._fill_in(field, field.start(values.values()))
        return values

    def _fill_in(self, field: Field, start: str) -> str:
        if not field.options:
            prompt = f"{field.label} [{start}]" if start else field.label
            return self._until_valid(prompt, lambda typed: read_field(field, typed or start))
        keys, labels = zip(*field.options, strict=True)
        return str(
            keys[self.pick(labels, field.label, keys.index(start) if start in keys else 0) or 0]
        )

    def _until_valid(self, prompt: str, read: Callable[[str], Answer]) -> Answer:
        """A slip costs only this answer, and not all that was typed before it."""
        while True:
            try:
                return read(self.ask(prompt))
            except (IllegalError, MalformedError) as error:
                self.say(str(error), "bold red")


def place_of(typed: str, count: int) -> int:
    if typed not in map(str, range(1, count + 1)):
        raise IllegalError(f"`{typed[:40]}` is not on the list; type 1 to {count}.")
    return int(typed) - 1

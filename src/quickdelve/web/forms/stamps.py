"""Two hidden fields, added to each form that posts as its page is sent.

The ticket tells a second click from a new wish. The other field holds a fingerprint of each answer
that the form came with, which tells what a person changed from what they left alone.
"""

import json
import re
from functools import lru_cache
from html import escape
from html.parser import HTMLParser
from secrets import token_hex
from typing import Final

from pydantic import TypeAdapter, ValidationError

from quickdelve.app.play.old_forms import Shown, fingerprint
from quickdelve.errors import MalformedError

TICKET: Final = "_ticket"
SHOWN: Final = "_shown"

# Users' text is escaped, so only our own templates' tags can match these.
_FORM: Final = re.compile(r'<form(\s[^>]*\bmethod="post"[^>]*)>(.*?)</form>', re.DOTALL)
_CONTROL: Final = re.compile(r"<input\b[^>]*>|<(select|textarea)\b.*?</\1>", re.DOTALL)
_STAMP: Final = TypeAdapter(tuple[dict[str, list[str]], set[str]])
_PICKED: Final = ("radio", "checkbox")


def stamped(page: str) -> str:
    ticket = _hidden(TICKET, token_hex(12))

    def stamp(form: re.Match[str]) -> str:
        controls = (control[0] for control in _CONTROL.finditer(form[2]))
        shown = _shown_field("".join(one for one in controls if 'name="revision"' not in one))
        # On Back or a reload, a browser would put its old answers over the true ones.
        return f'<form{form[1]} autocomplete="off">{form[2]}{ticket}{shown}</form>'

    return _FORM.sub(stamp, page)


def write_shown(shown: Shown) -> str:
    return json.dumps([shown.prints, sorted(shown.written)], separators=(",", ":"), sort_keys=True)


def read_shown(stamp: str) -> Shown:
    """A program's request has no stamp, and then all that it sends counts as changed."""
    try:
        prints, written = _STAMP.validate_json(stamp or "[{}, []]")
    except ValidationError as error:
        raise MalformedError("That form arrived damaged; reload the page.") from error
    return Shown(prints, written & prints.keys())


def _hidden(name: str, value: str) -> str:
    return f'<input type="hidden" name="{name}" value="{escape(value)}">'


@lru_cache(maxsize=64)
def _shown_field(controls: str) -> str:
    form = _Answers()
    form.feed(controls)
    prints = {name: [*map(fingerprint, form.answers[name])] for name in form.written | form.picked}
    return _hidden(SHOWN, write_shown(Shown(prints, form.written))) if prints else ""


class _Answers(HTMLParser):
    """What a browser would post if nothing were touched, and which fields are `written` in."""

    def __init__(self) -> None:
        super().__init__()
        self.answers: dict[str, list[str]] = {}
        self.written: set[str] = set()
        self.picked: set[str] = set()
        self._open: list[str] = []
        self._first_option = False
        self._takes_text = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "option":
            if self._first_option or "selected" in given:
                self._open[-1] = given.get("value", "")
                self._takes_text = "value" not in given
            self._first_option = False
        elif tag != "optgroup":
            self._control(given.get("name", ""), given.get("type", tag), given)

    def handle_data(self, data: str) -> None:
        if self._takes_text:
            self._open[-1] += data

    def handle_endtag(self, tag: str) -> None:
        self._takes_text = False

    def _control(self, name: str, kind: str, given: dict[str, str]) -> None:
        self._open = self.answers.setdefault(name, [])
        self._first_option, self._takes_text = kind == "select", kind == "textarea"
        if kind not in _PICKED or "checked" in given:
            self._open.append(given.get("value", ""))
        if name and kind not in ("hidden", "file"):
            (self.written if kind in ("input", "text", "textarea") else self.picked).add(name)

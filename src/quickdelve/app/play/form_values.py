"""Checking what was typed into a form."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from quickdelve.art.pictures import is_picture
from quickdelve.errors import MalformedError, hint
from quickdelve.kit.views import Field, Form

_LONGEST = {"text": 80, "prose": 2000}


def read_form(form: Form, typed: Mapping[str, str]) -> dict[str, str]:
    """A checked value for every field. One that was left out takes its default."""
    return {
        field.name: read_field(field, typed.get(field.name, field.default)) for field in form.fields
    }


def about(forms: Iterable[Form], who: str) -> list[Form]:
    """The forms that begin by picking this hero or foe, with the picking done."""
    found = []
    for form in (form for form in forms if form.fields):
        first, *rest = form.fields
        if theirs := tuple(one for one in first.options if one[0].partition("/")[0] == who):
            found.append(replace(form, fields=(replace(first, options=theirs), *rest)))
    return found


def whole_number(typed: str, what: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        raise MalformedError(f"{what} must be a whole number, not `{typed[:20]}`.") from None


def tidied(typed: str, what: str, longest: int) -> str:
    """With plain line ends, and nothing that cannot be stored."""
    text = typed.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode().strip()
    if len(text) > longest:
        raise MalformedError(f"{what} has {len(text):,} characters; the most is {longest:,}.")
    return text


def read_field(field: Field, typed: str) -> str:
    typed = tidied(typed, field.label, _LONGEST.get(field.kind, 200))
    if (
        field.kind == "picture"
        and (typed.startswith("upload:") or "~" in typed)
        and is_picture(typed)
    ):
        return typed
    if field.kind in ("select", "picture"):
        values = [value for value, _ in field.options]
        if typed in values or (field.optional and not typed):
            return typed
        if not typed and values:
            return values[0]
        raise MalformedError(f"{field.label} cannot be `{typed}`; {hint(typed, values)}")
    if not typed:
        if field.optional:
            return ""
        raise MalformedError(f"{field.label} is empty; fill it in.")
    if field.kind == "number":
        number = whole_number(typed, field.label)
        if not field.least <= number <= field.most:
            raise MalformedError(f"{field.label} is from {field.least} to {field.most}: {number}.")
        return str(number)
    return typed

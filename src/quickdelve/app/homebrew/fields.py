"""A form for any definition, made from its fields: the common ones first and the rest folded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from quickdelve.app.homebrew.answers import MOST_ITEMS, style_of, write_list
from quickdelve.app.homebrew.catalog import capital, label_of
from quickdelve.app.homebrew.wording import COMMON, GLOSSES, GOES_WITH, LABELS, SHORT_PROSE, WORDS
from quickdelve.content.library import Library
from quickdelve.content.pack_text import plain_data
from quickdelve.content.problems import Fault
from quickdelve.content.shapes import Shape, Slot
from quickdelve.content.spelling import singular

_LONG_TEXT = 200


class Pick(NamedTuple):
    value: str
    label: str
    picture: str = ""
    meaning: str = ""
    goes_with: str = ""


@dataclass
class Control:
    """One question. A group asks its `parts`, then its `folded` ones; a list has its `parts`."""

    name: str
    label: str
    widget: str = ""
    help: str = ""
    value: Any = ""
    picks: Sequence[Pick] = ()
    low: int | None = None
    high: int | None = None
    optional: bool = False
    errors: list[str] = field(default_factory=list)
    parts: list["Control"] = field(default_factory=list)
    folded: list["Control"] = field(default_factory=list)
    noun: str = ""

    def all(self) -> Iterator["Control"]:
        yield self
        for part in (*self.parts, *self.folded):
            yield from part.all()

    @property
    def troubled(self) -> bool:
        return any(control.errors for control in self.all())

    def part(self, name: str) -> "Control":
        return next(control for control in self.all() if control.name == name)


def form_for(shape: Shape, data: Any, library: Library, faults: Sequence[Fault] = ()) -> Control:
    """Each fault stands beside its field, or else beside the nearest thing around it."""
    form = _fill(Control("", ""), shape, data, library)
    controls = {control.name: control for control in form.all()}
    for place, message in faults:
        names = (".".join(map(str, place[:length])) for length in range(len(place), -1, -1))
        control = next(controls[name] for name in names if name in controls)
        if message.endswith("is missing; add it"):
            message = "this is needed"
        elif control.widget in ("rows", "lines") and isinstance(index := place[-1], int):
            message = f"line {index + 1}: {message}"
        control.errors.append(capital(message) + ("" if message.endswith("?") else "."))
    return form


def _fill(control: Control, shape: Shape, value: Any, library: Library) -> Control:
    control.low, control.high, control.optional = shape.low, shape.high, shape.optional
    key = control.name.rpartition(".")[2]
    if shape.kind == "group":
        control.widget = "absent" if value is None and shape.optional else "group"
        if control.widget == "group":
            _fill_group(control, shape, value or {}, library)
    elif shape.kind == "many":
        _fill_list(control, shape, value or [], library)
    elif shape.kind in ("choice", "ref"):
        control.widget, control.picks = (
            "select",
            [_glossed(one, key) for one in _picks(shape, library)],
        )
        control.value = "" if value is None else str(value)
        if control.value and control.value not in (pick.value for pick in control.picks):
            control.picks = [*control.picks, Pick(control.value, f"{control.value} (not here)")]
    else:
        long = (shape.high or 0) > _LONG_TEXT and key not in SHORT_PROSE
        text = "picture" if key == "picture" else "prose" if long else "text"
        control.widget = shape.kind if shape.kind in ("number", "flag") else text
        control.value = "" if value is None else value
    return control


def _fill_group(control: Control, shape: Shape, data: dict[str, Any], library: Library) -> None:
    for key, slot in shape.fields.items():
        if key == "id" or len(slot.shape.options) == 1:
            continue
        usual = _usual(slot)
        label = slot.info.title or LABELS.get(key) or label_of(key)
        part = Control(f"{control.name}.{key}".lstrip("."), label, help=slot.info.description or "")
        part.noun = singular(label.lower()) if slot.shape.kind == "many" else label.lower()
        _fill(part, slot.shape, data.get(key, usual), library)
        untouched = _fill(Control(part.name, ""), slot.shape, usual, library)
        changed = _answers(part) != _answers(untouched)
        common = changed or slot.info.is_required() or key in _common(shape)
        (control.parts if common else control.folded).append(part)


def _common(shape: Shape) -> Sequence[str]:
    if section := getattr(shape.model, "section", None):
        return ("name", "picture", *COMMON.get(section, ()))
    return COMMON.get(getattr(shape.model, "__name__", ""), tuple(shape.fields)[:1])


def _usual(slot: Slot) -> Any:
    if slot.info.is_required():
        starts_with_one = slot.shape.kind == "many" and style_of(slot.shape) == "items"
        return [None] if starts_with_one else None
    return plain_data(slot.info.get_default(call_default_factory=True))


def _answers(control: Control) -> set[tuple[str, str]]:
    return {(part.name, str(part.value)) for part in control.all()}


def _fill_list(control: Control, shape: Shape, items: list[Any], library: Library) -> None:
    control.widget = style = style_of(shape)
    if style == "chips":
        control.value, control.picks = list(map(str, items)), _picks(shape.inner[0], library)
    elif style == "items":
        control.value, control.high = len(items), shape.high or MOST_ITEMS
        for index, item in enumerate(items):
            part = Control(f"{control.name}.{index}", f"{label_of(control.noun)} {index + 1}")
            control.parts.append(_fill(part, shape.inner[0], item, library))
    else:
        control.value = write_list(style, items)


def _glossed(pick: Pick, key: str) -> Pick:
    if key == "change":
        pick = pick._replace(goes_with=urlencode(GOES_WITH.get(pick.value, {})))
    gloss = GLOSSES.get(key, {}).get(pick.value)
    return pick._replace(label=f"{pick.label}: {gloss}") if gloss else pick


def _picks(shape: Shape, library: Library) -> list[Pick]:
    words = [Pick(word, label_of(word), *WORDS.get(word, ())) for word in map(str, shape.options)]
    # A scene that recalls someone cannot be counted on, so nothing may refer to it.
    usable = (
        one for one in library.section(shape.section).values() if not getattr(one, "recalls", None)
    )
    return words + sorted(
        (Pick(one.id, capital(one.name), one.picture) for one in usable),
        key=lambda pick: pick.label,
    )

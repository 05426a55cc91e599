"""A form for any model, made from its fields: the common ones first and the rest folded.

Homebrew and the lab's bench are both drawn from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from quickdelve.app.homebrew.answers import MOST_ITEMS, style_of, write_list
from quickdelve.app.homebrew.catalog import capital, label_of
from quickdelve.app.homebrew.wording import COMMON, LABELS, SHORT_PROSE
from quickdelve.content.library import Library
from quickdelve.content.pack_text import plain_data
from quickdelve.content.problems import Fault
from quickdelve.content.shapes import Shape, Slot
from quickdelve.content.spelling import singular
from quickdelve.kit.form_words import FormWords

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
    blank: str = "—"

    def all(self) -> Iterator["Control"]:
        yield self
        for part in (*self.parts, *self.folded):
            yield from part.all()

    @property
    def troubled(self) -> bool:
        return any(control.errors for control in self.all())

    def part(self, name: str) -> "Control":
        return next(control for control in self.all() if control.name == name)


@dataclass(frozen=True)
class FormMaker:
    """With `ticking`, every list of known words is ticked, so none has an order or repeats."""

    library: Library
    words: FormWords
    ticking: bool = False

    def form(self, shape: Shape, data: Any, faults: Sequence[Fault] = ()) -> Control:
        """Each fault stands beside its field, or else beside the nearest thing around it."""
        form = self._fill(Control("", ""), shape, data)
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

    def control(self, name: str, slot: Slot, value: Any) -> Control:
        """The question for one field. Its `name` is its place, and ends in its key."""
        label = slot.info.title or self.label(name.rpartition(".")[2])
        control = Control(name, label, help=slot.info.description or "")
        control.noun = singular(label.lower()) if slot.shape.kind == "many" else label.lower()
        return self._fill(control, slot.shape, value)

    def label(self, key: str) -> str:
        return self.words.labels.get(key) or LABELS.get(key) or label_of(key)

    def common(self, shape: Shape) -> Sequence[str]:
        """The fields of a group that are never folded away."""
        if section := getattr(shape.model, "section", None):
            return ("name", "picture", *self.words.common.get(section, COMMON.get(section, ())))
        return self.words.common.get(getattr(shape.model, "__name__", ""), tuple(shape.fields)[:1])

    def _fill(self, control: Control, shape: Shape, value: Any) -> Control:
        control.low, control.high, control.optional = shape.low, shape.high, shape.optional
        key = control.name.rpartition(".")[2]
        if shape.kind == "group":
            control.widget = "absent" if value is None and shape.optional else "group"
            if control.widget == "group":
                self._fill_group(control, shape, value or {})
        elif shape.kind == "many":
            self._fill_list(control, shape, value or [])
        elif shape.kind in ("choice", "ref"):
            control.widget = "select"
            control.picks = [self._glossed(one, key) for one in self._picks(shape)]
            control.value = "" if value is None else str(value)
            if control.value and control.value not in (pick.value for pick in control.picks):
                control.picks = [*control.picks, Pick(control.value, f"{control.value} (not here)")]
        else:
            long = (shape.high or 0) > _LONG_TEXT and key not in SHORT_PROSE
            text = "picture" if key == "picture" else "prose" if long else "text"
            control.widget = shape.kind if shape.kind in ("number", "flag") else text
            control.value = "" if value is None else value
        return control

    def _fill_group(self, control: Control, shape: Shape, data: dict[str, Any]) -> None:
        for key, slot in shape.fields.items():
            if (key == "id" and not control.name) or len(slot.shape.options) == 1:
                continue
            name, usual = f"{control.name}.{key}".lstrip("."), _usual(slot)
            part = self.control(name, slot, data.get(key, usual))
            changed = _answers(part) != _answers(self.control(name, slot, usual))
            common = changed or slot.info.is_required() or key in self.common(shape)
            (control.parts if common else control.folded).append(part)

    def _fill_list(self, control: Control, shape: Shape, items: list[Any]) -> None:
        item = shape.inner[0]
        control.widget = style = "chips" if self.ticking and item.kind == "ref" else style_of(shape)
        if style == "chips":
            control.value, control.picks = list(map(str, items)), self._picks(item)
        elif style == "items":
            control.value, control.high = len(items), shape.high or MOST_ITEMS
            for index, held in enumerate(items):
                part = Control(f"{control.name}.{index}", f"{label_of(control.noun)} {index + 1}")
                control.parts.append(self._fill(part, item, held))
        else:
            control.value = write_list(style, items)

    def _glossed(self, pick: Pick, key: str) -> Pick:
        if key == "change":
            pick = pick._replace(goes_with=urlencode(self.words.goes_with.get(pick.value, {})))
        gloss = self.words.glosses.get(key, {}).get(pick.value)
        return pick._replace(label=f"{pick.label}: {gloss}") if gloss else pick

    def _picks(self, shape: Shape) -> list[Pick]:
        words = [
            Pick(word, label_of(word), *self.words.meanings.get(word, ()))
            for word in map(str, shape.options)
        ]
        # A scene that recalls someone cannot be counted on, so nothing may refer to it.
        known = self.library.section(shape.section).values()
        usable = (one for one in known if not getattr(one, "recalls", None))
        return words + sorted(
            (Pick(one.id, capital(one.name), one.picture) for one in usable),
            key=lambda pick: pick.label,
        )


def _usual(slot: Slot) -> Any:
    if slot.info.is_required():
        starts_with_one = slot.shape.kind == "many" and style_of(slot.shape) == "items"
        return [None] if starts_with_one else None
    return plain_data(slot.info.get_default(call_default_factory=True))


def _answers(control: Control) -> set[tuple[str, str]]:
    return {(part.name, str(part.value)) for part in control.all()}

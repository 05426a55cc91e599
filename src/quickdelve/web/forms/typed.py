"""A posted form, as a route reads it."""

from typing import Annotated, Final

from fastapi import Depends, Request

from quickdelve.app.play.form_values import whole_number
from quickdelve.web.forms.stamps import SHOWN, TICKET, read_shown

# The longest note is 1.2 MB if it is all emoji, and a longer one must arrive to be handed back.
_MOST_FIELD_BYTES: Final = 8_000_000


class Typed(dict[str, str]):
    """A posted form's text fields. One that is missing reads as empty."""

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        self.shown = read_shown(dict(pairs).get(SHOWN, ""))
        """What the form came with. A route that changes something stored passes this on."""
        self.pairs = [pair for pair in pairs if pair[0] not in (SHOWN, TICKET)]
        super().__init__(self.pairs)

    def __missing__(self, name: str) -> str:
        return ""

    @property
    def words(self) -> list[str]:
        """What a person wrote into it. With no stamp to go by, whatever is not a number."""
        if not self.shown.prints:
            return [text for _, text in self.pairs if text.strip() and not text.isdigit()]
        return self.shown.new_words(self.pairs)

    @property
    def without_old_words(self) -> dict[str, str]:
        """Text that was left as it came is left out, so that it takes today's default."""
        old = {name for name in self.shown.written if self.shown.showed(name, self[name])}
        return {name: text for name, text in self.items() if name not in old}

    def every(self, name: str) -> list[str]:
        return [value for key, value in self.pairs if key == name]

    def number(self, name: str) -> int:
        return whole_number(self[name], f"`{name}`")

    def number_if_any(self, name: str) -> int | None:
        return self.number(name) if self[name].strip() else None

    def prefixed(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): self[key] for key in self if key.startswith(prefix)}


async def _posted(request: Request) -> Typed:
    form = await request.form(max_part_size=_MOST_FIELD_BYTES)
    typed = Typed([(name, value) for name, value in form.multi_items() if isinstance(value, str)])
    request.state.typed = typed  # So that a refusal can hand the words back.
    return typed


Posted = Annotated[Typed, Depends(_posted)]

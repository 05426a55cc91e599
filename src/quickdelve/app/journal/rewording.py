"""A room's description, once it is reworded in the journal, reads the same everywhere."""

from collections.abc import Sequence
from dataclasses import replace

from quickdelve.kit.views import Board, Form
from quickdelve.store.records import Entry


def board_as_reworded(board: Board, entries: Sequence[Entry]) -> Board:
    wordings = _wordings(entries)
    if board.scene is None or board.scene.text not in wordings:
        return board
    return replace(board, scene=replace(board.scene, text=wordings[board.scene.text]))


def forms_as_reworded(forms: Sequence[Form], entries: Sequence[Entry]) -> list[Form]:
    wordings = _wordings(entries)

    def reworded(form: Form) -> Form:
        fields = (
            replace(one, default=wordings[one.default]) if one.default in wordings else one
            for one in form.fields
        )
        return replace(form, fields=tuple(fields))

    return [*map(reworded, forms)] if wordings else [*forms]


def _wordings(entries: Sequence[Entry]) -> dict[str, str]:
    """The narrator's text for each of the app's."""
    return {one.original: one.text for one in entries if one.kind == "scene" and one.original}

"""Every print of the family game."""

from typing import Final

from quickdelve.games.simple.print import heroes, rooms, sheets, stickers
from quickdelve.kit.edition import Paper

PAPER: Final = Paper(
    sheets.monster_card,
    sheets.pocketmod,
    sheets.notecard,
    rooms.passed,
    preface=lambda written: (f"Written for level {written.level}.", written.gm_notes),
    trifold=heroes.trifold,
    stickers=stickers.stickers,
)

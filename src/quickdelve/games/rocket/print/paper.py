"""Every print of Rocket Dungeons."""

from typing import Final

from quickdelve.games.rocket.print import rooms, sheets
from quickdelve.kit.edition import Paper

PAPER: Final = Paper(sheets.monster_card, sheets.pocketmod, sheets.notecard, rooms.passed)

"""Where the games are. Each is one folder, and its name is the game's id."""

from pathlib import Path
from typing import Final

GAME_FOLDERS: Final = {
    host.parent.name: host.parent
    for host in sorted(Path(__file__).parents[1].glob("games/*/host.py"))
}

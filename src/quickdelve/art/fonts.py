"""Where our two fonts are: Vollkorn for text and Fraunces for headings. Both vary in weight."""

from importlib.resources import files
from pathlib import Path
from typing import Final

TEXT_FOLDER: Final = Path(str(files("fontpkg_vollkorn"))) / "files"
HEADING_FOLDER: Final = Path(str(files("fontpkg_fraunces"))) / "files"
FOLDERS: Final = (TEXT_FOLDER, HEADING_FOLDER)

TEXT: Final = TEXT_FOLDER / "Vollkorn[wght].ttf"
TEXT_ITALIC: Final = TEXT_FOLDER / "Vollkorn-Italic[wght].ttf"
HEADING: Final = HEADING_FOLDER / "Fraunces[SOFT,WONK,opsz,wght].ttf"

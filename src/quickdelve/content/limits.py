"""How much a user's file may hold. Each limit is far above real use, and is in the docs."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

TEXT_BYTES: Final = 10 * MEGABYTE
UPLOAD_BYTES: Final = 100 * MEGABYTE
"""A campaign export or a pack, with its pictures inside."""

LINES: Final = 200_000
ROWS: Final = 10_000
WORKBOOK_MB: Final = 50
CELLS: Final = 1_000_000
YAML_BYTES: Final = MEGABYTE
DEFINITIONS: Final = 5_000
NESTING: Final = 30
PROBLEMS_SHOWN: Final = 100

TABLE_DEPTH: Final = 20
TABLE_ROLLS: Final = 500

PICTURE_BYTES: Final = 25 * MEGABYTE
PICTURE_PIXELS: Final = 64_000_000
PICTURE_SIDE: Final = 640
PICTURES_IN_A_PACK: Final = 200

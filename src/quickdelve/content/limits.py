"""How much a user's file may hold. Each limit is far above real use, and is in the docs."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

TEXT_BYTES: Final = 10 * MEGABYTE
UPLOAD_BYTES: Final = 100 * MEGABYTE
"""A campaign export or a pack, with its pictures inside."""

CAMPAIGN_VALUES: Final = 5_000_000
CAMPAIGN_ROWS: Final = {"chapters": 2_000, "moves": 10_000}
CAMPAIGN_OTHER_ROWS: Final = 200_000
CAMPAIGN_ROW_BYTES: Final = 2 * MEGABYTE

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

PICTURE_BYTES: Final = 40 * MEGABYTE
PICTURE_PIXELS: Final = 80_000_000
PICTURE_SIDE: Final = 640
PICTURES_IN_A_PACK: Final = 200

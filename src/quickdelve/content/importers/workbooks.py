"""Excel and OpenDocument workbooks."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from quickdelve.content import limits
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.sheets import SheetRow, sheet_rows

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def read_workbook(raw: bytes, reading: Reading) -> dict[str, list[SheetRow]]:
    """Each sheet that holds anything, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if raw.startswith(b"PK"):
            unpacked = sum(part.file_size for part in ZipFile(BytesIO(raw)).infolist())
            reading.limit(unpacked // limits.MEGABYTE, limits.WORKBOOK_MB, "MB once unpacked")
        book = CalamineWorkbook.from_filelike(BytesIO(raw))
        sheets = {}
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            reading.limit(sheet.total_height * sheet.total_width, limits.CELLS, "cells in a sheet")
            rows = (list(map(_typed, row)) for row in sheet.to_python(skip_empty_area=False))
            sheets[name] = sheet_rows(enumerate(rows, start=1), reading)
    except (CalamineError, BadZipFile):
        reading.refuse(None, "is damaged, locked or not a workbook; save it again, or as CSV")
    if not any(sheets.values()):
        reading.refuse(None, "is empty; pick another file")
    return {name: rows for name, rows in sheets.items() if rows}


def _typed(cell: object) -> str:
    """Every number arrives as a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

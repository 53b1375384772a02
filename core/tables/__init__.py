"""Reads a table as people save it: bytes to lines of cells, cells to numbers, lines to a table."""

from dataclasses import replace

import pandas as pd

from .errors import Cause, TableError
from .files import sheets
from .layout import Reading, interpret

__all__ = ["Cause", "Reading", "TableError", "read", "read_table"]


def read_table(
    raw: bytes, filename: str, *, sheet: str | None = None, decimal: str | None = None
) -> pd.DataFrame:
    """The file's table, with numeric columns as floats and gaps as NaN, or a `TableError`."""
    return read(raw, filename, sheet=sheet, decimal=decimal).table


def read(
    raw: bytes,
    filename: str,
    *,
    sheet: str | None = None,
    decimal: str | None = None,
    unnamed: str = "column {}",
) -> Reading:
    """The table, and an account of what in the file is not in it.

    Of a workbook's sheets, the first that holds numbers is read unless `sheet` names another.
    `decimal`, "." or ",", settles numbers such as 1,234 that can be read both ways.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}')
    grids, passed_over = sheets(raw, filename), []
    if sheet is not None and sheet not in grids:
        raise TableError(Cause.NO_SHEET, sheet=sheet)
    for name in grids if sheet is None else [sheet]:
        try:
            reading = interpret(grids[name](), decimal, unnamed)
            return replace(reading, sheet=name, sheets=tuple(grids))
        except TableError as error:
            error.sheet, error.sheets = name, tuple(grids)
            # Notes and covers are passed over, but a table with a fault in it is not.
            if error.cause not in (Cause.EMPTY, Cause.NO_NUMBERS, Cause.ONE_COLUMN):
                raise
            passed_over.append(error)
    raise max(passed_over, key=lambda error: error.cause is not Cause.EMPTY)

"""The limits, and each reason for which a file is refused."""

from enum import Enum
from typing import Any

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 10, 100
MOST_ROWS, MOST_COLUMNS = 200_000, 200


class Cause(Enum):
    TOO_LARGE = f"the file is larger than {MOST_MEGABYTES} MB"
    UNPACKS_TOO_LARGE = f"the workbook is larger than {MOST_UNPACKED_MEGABYTES} MB unpacked"
    TOO_MANY_ROWS = f"the table has more than {MOST_ROWS:,} rows"
    TOO_MANY_COLUMNS = f"the table has more than {MOST_COLUMNS} columns"
    UNREADABLE = "the file is damaged, locked, or not CSV, TSV, TXT or xlsx; save it as one of them"
    NO_SHEET = "the workbook has no sheet named {sheet!r}"
    EMPTY = "the file is empty"
    QUOTE = "line {line} has a quotation mark that is not closed at the end of its cell"
    RAGGED = "line {line} has {found} cells, not {expected}; quote any cell that holds a separator"
    NO_NUMBERS = "the file has no rows of numbers, and two numeric columns are needed"
    ONE_COLUMN = "two numeric columns are needed, but only {column!r} is numeric"
    NOT_A_NUMBER = "line {line} has {cell!r} in column {column!r}, which is not a number"
    MIXED_UNITS = "column {column!r} mixes units: line {line} has {cell!r}, unlike {other!r}"
    AMBIGUOUS = (
        "{cell!r} on line {line} is ambiguous: its mark may be decimal or separate thousands; "
        'pass decimal="." or decimal=","'
    )
    SIDEWAYS = "the variables seem to be in rows; transpose the table so that each is a column"
    TOTAL = "line {line} is labelled {cell!r} but is not the total of the rows; delete or rename it"


class TableError(ValueError):
    """`cause` and `facts` let a page say the same in another language."""

    sheet = ""
    sheets: tuple[str, ...] = ()

    def __init__(self, cause: Cause, **facts: Any) -> None:
        super().__init__(cause.value.format(**facts))
        self.cause, self.facts = cause, facts

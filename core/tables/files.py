"""From a file's bytes to its lines of cells, within the limits."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import PurePath
from statistics import mode
from typing import Any, NamedTuple

import chardet
import openpyxl

from .cells import ASCII, LIKE_A_NUMBER, Line
from .errors import (
    MOST_COLUMNS,
    MOST_MEGABYTES,
    MOST_ROWS,
    MOST_UNPACKED_MEGABYTES,
    Cause,
    TableError,
)

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
WIDE_SPACE = "  "  # two spaces or more, between cells that may hold single ones
SEPARATORS = ("\t", ";", ",", "，", "、", "|", " ", WIDE_SPACE)
CUT_BADLY = re.compile(r"[-\d.]*\d[,;\s][-\d.,;\s]*")  # as 3,45;3,52 is by commas
MOST_LINES = MOST_ROWS + 100  # with room for titles and notes
FARTHEST_COLUMN = MOST_COLUMNS + 100  # with room for empty ones


class Grid(NamedTuple):
    lines: list[Line]  # those with something in them
    separator: str = ""  # none in a workbook


def sheets(raw: bytes, filename: str) -> dict[str, Callable[[], Grid]]:
    """A way to read each sheet. A text file is one sheet with no name."""
    if len(raw) > MOST_MEGABYTES * 2**20:
        raise TableError(Cause.TOO_LARGE)
    if raw and PurePath(filename).suffix.lower() in (".xlsx", ".xlsm", ".xls"):
        return _workbook(raw)
    return {"": partial(_text, raw)}


def _text(raw: bytes) -> Grid:
    encoding = chardet.detect(raw, include_encodings=ENCODINGS, max_bytes=len(raw) + 1)["encoding"]
    if encoding is None:
        raise TableError(Cause.UNREADABLE)
    text = raw.decode(encoding, errors="replace")
    separator = max(SEPARATORS, key=partial(_fitness, text[:100_000]))
    return Grid(_filled(_split(text, separator)), separator)


def _split(text: str, separator: str) -> Iterator[Line]:
    source, number = io.StringIO(text, newline=None), 1
    if separator == WIDE_SPACE:
        yield from enumerate((re.split(r"\s{2,}|\t", line.strip()) for line in source), 1)
        return
    lines = (
        (re.sub("[\t\u3000]", " ", line.strip()) for line in source) if separator == " " else source
    )
    # Unless strict, one stray quotation mark would swallow the lines after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if cells:
                yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise TableError(Cause.QUOTE, line=number) from None


def _fitness(sample: str, separator: str) -> tuple[int, int, int, bool]:
    """The right separator leaves lines of whole numbers, of one length, under as many names."""
    rows: list[list[str]] = []
    with suppress(TableError):
        rows.extend(islice((cells for _, cells in _split(sample, separator)), 300))

    def numbers(row: list[str]) -> int:
        others = [
            cell for cell in row if not LIKE_A_NUMBER.fullmatch(cell.strip().translate(ASCII))
        ]
        others = [*map(str.strip, others)]
        return (
            0 if len(row) < 2 or any(map(CUT_BADLY.fullmatch, others)) else len(row) - len(others)
        )

    counts = [*map(numbers, rows)]
    lengths = [len(row) for row, count in zip(rows, counts, strict=True) if count]
    usual = mode(lengths or [0])
    has_names = any(len(row) == usual and not n for row, n in zip(rows[:10], counts, strict=False))
    return sum(count > 1 for count in counts), len(lengths), lengths.count(usual), has_names


def _filled(lines: Iterable[Line]) -> list[Line]:
    filled = []
    for number, cells in lines:
        if len(cells) - cells.count("") > MOST_COLUMNS or any(cells[FARTHEST_COLUMN:]):
            raise TableError(Cause.TOO_MANY_COLUMNS)
        if "".join(cells).strip().strip(",;"):
            filled.append((number, cells[:FARTHEST_COLUMN]))
        if len(filled) > MOST_LINES:
            raise TableError(Cause.TOO_MANY_ROWS)
    return filled


def _workbook(raw: bytes) -> dict[str, Callable[[], Grid]]:
    with _openpyxl(), zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise TableError(Cause.UNPACKS_TOO_LARGE)
        # Counting rows in the XML refuses at once what would take many seconds to parse.
        for part in filter(lambda name: "worksheets/" in name, archive.namelist()):
            ends = re.finditer(rb"</(?:v|is)></c>(?:<c [^>]*/>)*+</row>", archive.read(part))
            if next(islice(ends, MOST_LINES, None), None):
                raise TableError(Cause.TOO_MANY_ROWS)
        book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if not visible:
        raise TableError(Cause.EMPTY)
    return {sheet.title: partial(_sheet, sheet) for sheet in visible}


def _sheet(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # programs often declare the wrong ones
    with _openpyxl():
        rows = enumerate(sheet.iter_rows(values_only=True), 1)
        return Grid(_filled((number, [*map(_written, row)]) for number, row in rows if row))


def _written(value: object) -> str:
    if value is None:
        return ""
    # With an exponent, a stored 1.234 can never be taken for 1234.
    return f"{value}e0" if isinstance(value, float) and "e" not in str(value) else str(value)


@contextmanager
def _openpyxl() -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # damage surfaces as a dozen kinds of error
        raise TableError(Cause.UNREADABLE) from error

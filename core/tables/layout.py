"""Finds the table among a file's lines: its header, its rows and what surrounds them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from statistics import mode

import numpy as np
import pandas as pd

from ..arrays import Floats, Ints
from .cells import Cells
from .columns import convert
from .errors import MOST_COLUMNS, MOST_ROWS, Cause, TableError
from .files import Grid
from .summaries import data_rows

# What a second header row holds when it only annotates the names above it.
UNIT = re.compile(
    r"(?i)[(\[（].*|.*[$€£¥%°²㎡]|[ckm]?m2?|k?g|sq\.? ?ft|years|usd|eur"
    r"|[万亿]?元|平方米|-|(?-i:[XY])"
)


@dataclass(frozen=True)
class Reading:
    table: pd.DataFrame
    set_aside: dict[int, str]  # titles, units, totals and notes, by line
    doubts: list[TableError]  # why a column of mostly numbers was left as text
    guess: TableError | None = None  # an ambiguous number that custom settled, as "."
    sheet: str = ""
    sheets: tuple[str, ...] = ()


def interpret(grid: Grid, decimal: str | None, unnamed: str) -> Reading:
    if not grid.lines:
        raise TableError(Cause.EMPTY)
    cells = Cells(grid.lines)
    if not cells.numbers.any():
        raise TableError(Cause.NO_NUMBERS)
    header, first = _header(cells)
    rows = data_rows(cells, np.arange(first, len(cells.lines)))
    places = np.flatnonzero(cells.filled[rows].any(axis=0))
    if len(rows) > MOST_ROWS or len(places) > MOST_COLUMNS:
        raise TableError(Cause.TOO_MANY_ROWS if len(rows) > MOST_ROWS else Cause.TOO_MANY_COLUMNS)
    labels = _labels(cells, header, rows, grid.separator)
    if _is_sideways(cells, rows, places, has_header=any(labels)):
        raise TableError(Cause.SIDEWAYS)

    names = _distinct([labels[place] or unnamed.format(i) for i, place in enumerate(places, 1)])
    columns = dict(zip(names, places.tolist(), strict=True))
    table, doubts, guess = convert(cells, rows, columns, grid.separator, decimal)
    used = rows if header is None or not any(labels) else np.append(rows, header)
    others = np.setdiff1d(np.arange(len(cells.lines)), used)
    aside = {int(cells.lines[i]): "  ".join(filter(None, cells.texts(i))) for i in others}
    return Reading(table, aside, doubts, guess)


def _header(cells: Cells) -> tuple[int | None, int]:
    """The row that holds the names, if one does, and the first row of data."""
    counts = cells.numbers.sum(axis=1)
    # A title may hold one number, so the search ends at the first row with two.
    top = np.arange(np.argmax(counts >= min(2, counts.max())) + 1)
    has_words_over_numbers = (cells.words[top] & cells.mostly_numbers).any(axis=1)
    headings = top[has_words_over_numbers & (counts[top] == 0)]
    last = int(headings[-1]) if len(headings) else None
    below = 0 if last is None else last + 1
    first_with_numbers = below + int(np.argmax(counts[below:] > 0))

    has_names = last is not None and cells.filled[last].sum() > 1
    if not has_names and _has_numbers_for_names(cells, first_with_numbers):
        return first_with_numbers, first_with_numbers + 1
    if last is None:
        return None, first_with_numbers
    return (last - 1 if _annotates(cells, last, first_with_numbers) else last), below


def _annotates(cells: Cells, row: int, data_row: int) -> bool:
    """Whether a row only adds to names just above it, as a row of units does."""
    above = row - 1
    if row == 0 or cells.lines[above] + 1 < cells.lines[row] or cells.numbers[above].any():
        return False
    are_units = any(map(UNIT.fullmatch, cells.texts(row)))
    is_fuller = cells.filled[above].sum() + are_units > cells.filled[row].sum()
    return bool(is_fuller and cells.lengths[above] <= cells.lengths[data_row])


def _has_numbers_for_names(cells: Cells, row: int) -> bool:
    """As in "city, 2019, 2020", in "area, 2020", and in the ", 0, 1" that pandas writes."""

    def are_years(values: Floats) -> bool:
        return bool(((abs(values - 2000) < 100) & (values % 1 == 0)).all())

    if row + 1 == len(cells.lines):
        return False
    pair = cells.values(np.array([row, row + 1]))
    values, below = pair[:, ~np.isnan(pair[0])]
    if len(values) > 1 and (np.diff(values) > 0).all():
        is_count = not cells.filled[row, 0] and (values == np.arange(len(values))).all()
        if is_count or (are_years(values) and not are_years(below)):
            return True
    words = np.array(cells.texts(row))[cells.words[row] & cells.mostly_numbers]
    return any(not re.search(r"(?i)\d|^-?inf(inity)?$", word) for word in words)


def _labels(cells: Cells, header: int | None, rows: Ints, separator: str) -> list[str]:
    """The header's text above each column, once the rows are known to line up with it."""
    lengths, width = cells.lengths[rows], cells.codes.shape[1]
    expected = mode(lengths.tolist())
    labels, named = (
        ([""] * width, 0) if header is None else (cells.texts(header), cells.lengths[header])
    )
    if separator.isspace() and separator != "\t":
        # Spaces leave no trace of an empty cell. R and pandas print no name over row numbers.
        misfits = lengths != expected
        labels = {expected: labels, expected - 1: ["", *labels]}.get(named, [""] * (width + 1))
    else:
        is_title = (
            header is not None and cells.filled[header].sum() == 1 < cells.mostly_numbers.sum()
        )
        # Under one name, 3,45 may be a decimal comma rather than two columns.
        may_be_one = separator == "," and expected == 2 and not (cells.values(rows) % 1 > 0).any()
        if is_title and not (named == 1 and may_be_one):
            labels, named = [""] * width, 0
        expected = named or expected
        misfits = cells.filled[rows, expected:].any(axis=1) & bool(separator)
    if misfits.any():
        row = rows[np.argmax(misfits)]
        facts = {"line": cells.lines[row], "found": cells.lengths[row], "expected": expected}
        raise TableError(Cause.RAGGED, **{name: int(fact) for name, fact in facts.items()})
    return [unicodedata.normalize("NFC", " ".join(label.split())) for label in labels]


def _is_sideways(cells: Cells, rows: Ints, places: Ints, has_header: bool) -> bool:
    across = cells.mostly_numbers.sum()
    if cells.words[rows, places[0]].all():  # each row begins with a name
        return bool(across > max(2, len(rows) * (2 if has_header else 1)))
    return bool(not has_header and len(rows) <= 2 < across)


def _distinct(names: list[str]) -> list[str]:
    seen, distinct = Counter[str](), list[str]()
    for name in names:
        unused = name
        while unused in distinct or (unused != name and unused in names):
            seen[name] += 1
            unused = f"{name} ({seen[name] + 1})"
        distinct.append(unused)
    return distinct

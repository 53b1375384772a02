"""Turns each column of a table into numbers, or says why it stays text."""

import re
from itertools import chain

import numpy as np
import pandas as pd

from ..arrays import Floats, Ints
from .cells import Cells
from .errors import Cause, TableError


def convert(
    cells: Cells, rows: Ints, places: dict[str, int], separator: str, decimal: str | None
) -> tuple[pd.DataFrame, list[TableError]]:
    """The table, and the fault of each column that is mostly but not wholly numbers."""
    in_table = cells.kinds.iloc[pd.unique(cells.codes[:, cells.mostly_numbers][rows].ravel())]
    columns: dict[str, object] = {}
    doubts, other_faults = list[TableError](), list[TableError]()
    for name, place in places.items():
        column = cells.column(rows, place)
        fault = _fault(name, column)
        if fault is None and column["number"].any():
            columns[name] = _numbers(column, in_table, separator, decimal)
            continue
        texts = column["text"].where(column["number"] | column["word"])
        columns[name] = texts.to_numpy(object, na_value=np.nan)
        if fault and column["number"].sum() >= column["word"].sum():
            doubts.append(fault)
        elif fault and re.search(r"\d", str(fault.facts["cell"])):
            other_faults.append(fault)  # such as a unit in every cell, or dates
    table = pd.DataFrame(columns)
    numeric = list(table.select_dtypes(float))
    if len(numeric) < 2:
        too_few = (
            TableError(Cause.ONE_COLUMN, column=numeric[0])
            if numeric
            else TableError(Cause.NO_NUMBERS)
        )
        raise next(chain(doubts, reversed(other_faults)), too_few)
    return table, doubts


def _fault(name: str, column: pd.DataFrame) -> TableError | None:
    """Why a column is not numeric. A word in it is never taken for a gap."""
    if column["word"].any():
        word = column[column["word"]].iloc[0]
        return TableError(Cause.NOT_A_NUMBER, line=word.name, cell=word["text"], column=name)
    # A currency is often written on only some rows, but 12% beside 0.15 is unclear.
    marked = column["unit"].ne("") | (column["."].ne(0) & bool(column["unit"].eq("%").any()))
    units = column[column["number"] & marked].drop_duplicates("unit")["text"]
    if len(units) < 2:
        return None
    facts = {"line": units.index[1], "cell": units.iloc[1], "other": units.iloc[0]}
    return TableError(Cause.MIXED_UNITS, column=name, **facts)


def _numbers(
    column: pd.DataFrame, table: pd.DataFrame, separator: str, decimal: str | None
) -> Floats:
    ambiguous, mark = (column["."] - column[","]).abs() > 0, "."
    if ambiguous.any():
        marks = (
            _marks_shown(column)
            or _marks_shown(table)
            or {_customary_mark(column, ambiguous, separator)}
        )
        mark = (len(marks) == 1 and marks.pop()) or decimal or ""
        if not mark:
            cell = column[ambiguous].iloc[0]
            raise TableError(
                Cause.AMBIGUOUS, line=cell.name, cell=cell["text"], point=cell["."], comma=cell[","]
            )
    return column[mark].fillna(column["."]).fillna(column[","]).to_numpy(float)


def _marks_shown(cells: pd.DataFrame) -> set[str]:
    """The decimal marks that these cells leave no doubt about."""
    # A workbook's own numbers say nothing of how its texts were typed.
    cells = cells[cells["number"] & ~cells["text"].str.endswith("e0")]
    marks = {mark for mark, other in (".,", ",.") if cells[other].isna().any()}
    return marks or ({"."} if cells["unit"].isin([*"$£¥元"]).any() else set())


def _customary_mark(cells: pd.DataFrame, ambiguous: "pd.Series[bool]", separator: str) -> str:
    """The mark of a column such as 1.234 or 1,200, where custom is strong enough to settle it."""
    doubtful = cells["text"][ambiguous]
    if doubtful.str.contains(".", regex=False).all():
        is_continental = separator == ";" or cells["unit"].eq("€").any()
        return "" if is_continental else "."
    # Three decimals do not sit beside a plain 850, and hardly ever all end in 0.
    has_hundreds = cells["text"].str.fullmatch(r"[1-9]\d\d").any()
    all_round = separator == "," and doubtful.str.endswith("0").all()
    return "." if has_hundreds or all_round else ""

"""Turns each column of a table into numbers, or says why it stays text."""

import re
from itertools import chain

import numpy as np
import pandas as pd

from ..arrays import Ints
from .cells import Cells
from .errors import Cause, TableError


def convert(
    cells: Cells, rows: Ints, places: dict[str, int], separator: str, decimal: str | None
) -> tuple[pd.DataFrame, list[TableError], TableError | None]:
    """The table, the fault of each column that is not quite all numbers, and any guess."""
    in_table = cells.kinds.iloc[pd.unique(cells.codes[:, cells.mostly_numbers][rows].ravel())]
    columns: dict[str, object] = {}
    doubts, other_faults = list[TableError](), list[TableError]()
    guess = None
    for name, place in places.items():
        column = cells.column(rows, place)
        fault = _fault(name, column)
        if fault is None and column["number"].any():
            mark, doubt = _mark(column, in_table, separator, decimal)
            columns[name] = column[mark].fillna(column["."]).fillna(column[","]).to_numpy(float)
            guess = guess or doubt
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
    return table, doubts, guess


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


def _mark(
    column: pd.DataFrame, table: pd.DataFrame, separator: str, decimal: str | None
) -> tuple[str, TableError | None]:
    """A column's decimal mark and, if that rests on custom alone, the cell that is in doubt."""
    ambiguous = _ambiguous(column)
    if ambiguous.empty:
        return ".", None
    marks = _marks_shown(column) or _marks_shown(table)
    if len(marks) == 1 or decimal:
        return (marks.pop() if len(marks) == 1 else str(decimal)), None
    cell = ambiguous.iloc[0]
    readings = {"point": cell["."], "comma": cell[","]}
    doubt = TableError(Cause.AMBIGUOUS, line=cell.name, cell=cell["text"], **readings)
    if marks or not _is_customary(column, table, separator):
        raise doubt
    # In a file of commas and points, 1.234 is not even a guess.
    return ".", None if separator == "," and "." in cell["text"] else doubt


def _ambiguous(cells: pd.DataFrame) -> pd.DataFrame:
    return cells[(cells["."] - cells[","]).abs() > 0]


def _marks_shown(cells: pd.DataFrame) -> set[str]:
    """The decimal marks that these cells leave no doubt about."""
    # A workbook's own numbers say nothing of how its texts were typed.
    cells = cells[cells["number"] & ~cells["text"].str.endswith("e0")]
    marks = {mark for mark, other in (".,", ",.") if cells[other].isna().any()}
    return marks or ({"."} if cells["unit"].isin([*"$£¥元"]).any() else set())


def _is_customary(column: pd.DataFrame, table: pd.DataFrame, separator: str) -> bool:
    """Whether 1.234 may be taken for a decimal, or 1,200 for thousands, without asking."""
    if separator == ";" or column["unit"].eq("€").any():
        return False
    # Three decimals do not sit beside a plain 850, and hardly ever all end in 0.
    has_hundreds = bool(column["text"].str.fullmatch(r"[1-9]\d\d").any())
    if _ambiguous(column)["text"].str.contains(".", regex=False).all():
        all_round = _ambiguous(table)["text"].str.endswith("0").all()
        return separator in (",", " ") or not (has_hundreds or all_round)
    return has_hundreds or bool(
        separator == "," and _ambiguous(column)["text"].str.endswith("0").all()
    )

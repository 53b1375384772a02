"""The table that a visitor is working on: where it came from, their edits, and its x and y."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from starlette.formparsers import MultiPartParser

from core import pairs, tables
from core.tables import Reading, TableError
from core.tables.cells import classify

from .houses import DATA, SIX, Own, own_data
from .kinds import BadValueError
from .numerals import number, typable
from .text import Text
from .widgets import literal

MOST_EDITABLE = 200

# The server would otherwise pass any upload above 1 MB through a temporary file.
MultiPartParser.spool_max_size = 2 * st.get_option("server.maxUploadSize") * 2**20


@dataclass(frozen=True)
class Source:
    raw: bytes
    name: str  # none if pasted
    sheet: str | None = None
    decimal: str | None = None


@dataclass
class Desk:
    reading: Reading
    table: pd.DataFrame = field(init=False)  # a small one holds text, exactly as it was typed
    as_read: pd.DataFrame = field(init=False)
    x: str = field(init=False)
    y: str = field(init=False)
    source: Source | None = None
    waiting: Source | None = None  # to be read in the next run, where progress can be shown
    failure: tuple[Source, TableError] | None = None
    put_aside: dict[Source | None, pd.DataFrame] = field(default_factory=dict)  # edited tables
    pasted: str = ""
    uploads: int = 0  # each empties the uploader, ready for the next
    edition: int = 0  # a new one starts the editor afresh
    before: tuple[float, float] | None = None  # the best line before the last edit

    def __post_init__(self) -> None:
        self._lay_out(self.reading)

    @property
    def numeric(self) -> list[str]:
        return [*map(str, self.reading.table.select_dtypes(float))]

    @property
    def is_editable(self) -> bool:
        return len(self.reading.table) <= MOST_EDITABLE

    @property
    def is_edited(self) -> bool:
        return self.is_editable and not self.table.equals(self.as_read)

    def read_waiting(self, t: Text) -> None:
        """A file that is refused changes nothing."""
        if (source := self.waiting) is None:
            return
        try:
            reading = tables.read(
                source.raw,
                source.name,
                sheet=source.sheet,
                decimal=source.decimal,
                unnamed=t("your_data.unnamed"),
            )
        except TableError as error:
            self.failure = source, error.with_traceback(None)
        else:
            if self.is_edited:
                self.put_aside[self.source] = self.table
            self.source, self.failure = source, None
            self._lay_out(reading)
            self.table = self.put_aside.pop(source, self.table)
        self.waiting = None

    def read_again(self, **how: Any) -> None:
        source = self.failure[0] if self.failure else self.source
        self.waiting = source and replace(source, **how)

    def choose(self, x: str, y: str) -> None:
        self.x, self.y, self.before = x, y, None
        self.edition += 1

    def add_outlier(self, own: Own) -> None:
        row = dict(zip((self.x, self.y), map(typable, pairs.outlier(own.data)), strict=True))
        self.table = pd.concat([self.table, pd.DataFrame([row])], ignore_index=True).fillna("")
        self.edition += 1

    def undo_edits(self) -> None:
        self.table = self.as_read
        self.edition += 1

    def pair(self) -> pd.DataFrame:
        """x and y in each row. Raises a `BadValueError` for a typed cell that is no number."""
        pair = self.table[[self.x, self.y]]
        if not self.is_editable:
            return pair

        pair = pair[self.table.ne("").any(axis=1)]
        values = {}
        for name in (self.x, self.y):
            cells = classify(pair[name].reset_index(drop=True)).set_axis(pair.index)
            for row, text in cells["text"][cells["word"]].head(1).items():
                raise BadValueError("cell", row=row, column=literal(name), cell=literal(text))
            values[name] = cells["."].fillna(cells[","])
        return pd.DataFrame(values)

    def offer_to_lessons(self, pair: pd.DataFrame) -> Own:
        data, old = pairs.without_gaps(pair), own_data()
        if problem := pairs.obstacle(data):
            ends = {"smallest": number(pairs.SMALLEST), "largest": number(pairs.LARGEST)}
            raise BadValueError(problem, x=literal(self.x), **ends)
        same_names = old is not None and (old.x, old.y) == (self.x, self.y)
        if old and same_names and np.array_equal([old.data.x, old.data.y], [data.x, data.y]):
            return old
        if old:
            DATA.choose("own")
            self.before = old.data.cost.minimum if same_names and self.is_edited else None
        own = st.session_state["own"] = Own(data, self.x, self.y)
        return own

    def _lay_out(self, reading: Reading) -> None:
        self.reading = reading
        self.table = self.as_read = as_text(reading.table) if self.is_editable else reading.table
        self.choose(*pairs.suggest(reading.table))


def as_text(table: pd.DataFrame) -> pd.DataFrame:
    def text(cell: object) -> str:
        return typable(cell) if isinstance(cell, float) else str(cell)

    return table.map(text, na_action="ignore").astype(object).fillna("").astype(str)


def desk(t: Text) -> Desk:
    """It starts with the six houses, so that there is something to edit."""
    if "desk" not in st.session_state:
        houses = pd.DataFrame({SIX.unit("x", t): SIX.data.x, SIX.unit("y", t): SIX.data.y})
        st.session_state["desk"] = Desk(Reading(houses, {}, []))
    current: Desk = st.session_state["desk"]
    return current

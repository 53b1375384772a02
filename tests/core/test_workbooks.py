import io
import tracemalloc
import zipfile

import numpy as np
import openpyxl
import pytest
from pandas.testing import assert_frame_equal

from core import read_table
from core.tables import Cause, read
from tests.core.clean_table import CLEAN, ROWS, refusal


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_sheet_xml(xml):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(data=ROWS))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, part.replace(b"</sheetData>", xml + b"</sheetData>"))
    return file.getvalue()


def test_a_workbook_gives_its_first_visible_sheet_of_numbers():
    other = [["p", "q"], [1, 2]]
    raw = workbook(hidden=other, notes=[["Made in", 2024]], data=[[], *ROWS], more=other)
    reading = read(raw, "Book.XLSX")
    assert_frame_equal(reading.table, CLEAN)
    assert (reading.sheet, reading.sheets) == ("data", ("notes", "data", "more"))
    assert list(read_table(raw, "a.xlsx", sheet="more")) == ["p", "q"]


def test_a_fault_in_a_sheet_is_not_hidden_by_the_next_one():
    raw = workbook(data=[["x", "y"], [1, 2], [3, "four"], [5, 6]], more=ROWS)
    assert refusal(raw, "a.xlsx").cause is Cause.NOT_A_NUMBER


def test_a_workbooks_own_numbers_are_never_in_doubt():
    raw = workbook(data=[["x", "y"], [1.234, "0,5"], [2.345, "1,500"]])
    np.testing.assert_array_equal(read_table(raw, "a.xlsx"), [[1.234, 0.5], [2.345, 1.5]])


@pytest.mark.parametrize(
    "raw", [b"not a workbook", workbook(data=ROWS)[:900], with_sheet_xml(b"<row")], ids=len
)
def test_a_damaged_workbook(raw):
    assert refusal(raw, "a.xlsx").cause is Cause.UNREADABLE


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b" ", 101 * 2**20, Cause.UNPACKS_TOO_LARGE),
        (b"<row><c><v>1</v></c><c><v>2</v></c></row>", 201_000, Cause.TOO_MANY_ROWS),
        (b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 1, Cause.TOO_MANY_COLUMNS),
    ],
)
def test_a_small_workbook_cannot_fill_the_memory(piece, times, cause):
    raw = with_sheet_xml(piece * times)
    tracemalloc.start()
    error, peak = refusal(raw, "a.xlsx"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert error.cause is cause
    assert peak < 40e6

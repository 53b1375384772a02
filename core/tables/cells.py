"""What the text of a cell says: a number, a gap or a word."""

import re
from itertools import chain

import numpy as np
import pandas as pd

from ..arrays import Floats, Ints

Line = tuple[int, list[str]]  # its number in the file, and its cells

GAP = (
    r"(?i)|[-–—_*?./…]+|n[./]?a\.?|<na>|nan|null|none|nil|missing|\\n|#[a-z/0]+[!?]|#n/a"
    "|无|暂无|缺失|空"
)
UNIT = r"US\$|R\$|[$€£¥₹₩元%]"
PLAIN = r"-?\d+(\.(\d{0,2}|\d{4,}))?"  # most cells, and all that can be read only one way
# The digits of a number, by its decimal mark. India groups in twos above the thousands.
DIGITS = {
    ".": r"(\d+|[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?|\.\d+",
    ",": r"(\d+|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?",
}
LIKE_A_NUMBER = re.compile(
    rf"[-−+(]?({UNIT})? ?-?({'|'.join(DIGITS.values())})([eE][-+]?\d+)?\s?({UNIT})?\)?"
)
# Not NFKC, which would turn 10² into 102. A full-width comma parts cells, never thousands.
ASCII = {
    code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"
} | str.maketrans(dict(zip("−–’￥。\xa0\u202f\u2009", "--'¥.   ", strict=True)))


class Cells:
    """A sheet as a rectangle. Each different text is classified once, and found by its code."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = np.array([number for number, _ in lines])
        self.lengths = np.array([len(cells) for _, cells in lines])
        texts = pd.Series([*chain([""], *(cells for _, cells in lines))], dtype=object)
        codes, different = texts.factorize()
        self.kinds = classify(pd.Series(different))
        self.codes = np.zeros((len(self.lines), self.lengths.max()), np.int32)
        self.codes[np.arange(self.codes.shape[1]) < self.lengths[:, None]] = codes[1:]
        self.filled = self.kinds["text"].ne("").to_numpy(bool)[self.codes]
        self.numbers = self.kinds["number"].to_numpy()[self.codes]
        self.words = self.kinds["word"].to_numpy()[self.codes]
        with_numbers = self.numbers.any(axis=1)
        self.mostly_numbers = self.numbers.sum(axis=0) > self.words[with_numbers].sum(axis=0)

    def texts(self, row: int) -> list[str]:
        return list(self.kinds["text"].iloc[self.codes[row]])

    def values(self, rows: Ints) -> Floats:
        """Those of the numeric columns, before any doubt about the decimal mark is settled."""
        values = np.asarray(self.kinds["."].fillna(self.kinds[","]), float)
        return np.asarray(values[self.codes[:, self.mostly_numbers][rows]])

    def column(self, rows: Ints, place: int) -> pd.DataFrame:
        return self.kinds.take(self.codes[rows, place]).set_axis(self.lines[rows])


def classify(texts: "pd.Series[str]") -> pd.DataFrame:
    """For each text, its value if the decimal mark is "." and if it is ",", and what it is."""
    texts = texts.astype("string[pyarrow]").str.strip().str.strip("\0")
    plain = texts.str.fullmatch(PLAIN).to_numpy(bool)
    cells = pd.DataFrame({"text": texts, ".": _floats(texts, plain), "unit": ""})
    cells[","] = cells["."].where(~texts.str.contains(".", regex=False))

    rest = texts[~plain]
    foreign = rest.str.contains(r"[^ -~]")
    rest[foreign] = rest[foreign].str.translate(ASCII)
    with_unit = rest[rest.str.contains(UNIT)]
    cells.loc[with_unit.index, "unit"] = with_unit.str.replace(
        rf"(?s)^.*?({UNIT}).*", r"\1", regex=True
    )
    bare = rest.str.replace(rf"^([-+(]?) ?(?:{UNIT}) ?| ?(?:{UNIT})(\)?)$", r"\1\2", regex=True)
    # Accountants write a loss as (70) or 70-.
    bare = bare.str.replace(r"^\((.+)\)$|^([\d.,]+)-$", r"-\1\2", regex=True)
    for mark, digits in DIGITS.items():
        fits = bare.str.fullmatch(rf"[-+]?({digits}|\d+([{mark}]\d*)?[eE][-+]?\d+)").to_numpy(bool)
        cleaned = bare.str.replace(rf"[^-+\deE{mark}]", "", regex=True).str.replace(",", ".")
        cells.loc[~plain, mark] = _floats(cleaned, fits)

    cells["number"] = cells[[".", ","]].notna().any(axis=1)
    cells["word"] = ~cells["number"] & ~texts.str.fullmatch(GAP).to_numpy(bool)
    return cells


def _floats(texts: "pd.Series[str]", readable: np.ndarray) -> Floats:
    values = texts.where(readable).astype("float64[pyarrow]").to_numpy(float, na_value=np.nan)
    return np.where(np.isfinite(values), values, np.nan)

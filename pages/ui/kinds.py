"""The kinds of value a setting can hold, and how each is read from a box or a URL."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Protocol, TypeVar

from .numerals import number, typable
from .text import Text

Value = TypeVar("Value")

# Thousands as both languages, and so the pages, write them. Any other comma is refused.
GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


class BadValueError(ValueError):
    """Why some text is not a value, in words that can be translated."""

    def __init__(self, reason: str, **blanks: object) -> None:
        super().__init__(reason)
        self.reason, self.blanks = reason, blanks

    def explain(self, t: Text) -> str:
        return t(f"common.bad.{self.reason}", **self.blanks)


class Kind(Protocol[Value]):
    def read(self, text: str) -> Value: ...

    def write(self, value: Value) -> str: ...


@dataclass(frozen=True)
class Between:
    low: float
    high: float

    def read(self, text: str) -> float:
        text = _plain(text)
        try:
            value = float(text.replace(",", "") if GROUPED.fullmatch(text) else text)
        except ValueError:
            raise BadValueError("number") from None
        if not math.isfinite(value):
            raise BadValueError("number")
        if value <= 0 < self.low:
            raise BadValueError("positive")
        if not self.low <= value <= self.high:
            raise BadValueError("range", low=number(self.low, 10), high=number(self.high, 10))
        return value

    def write(self, value: float) -> str:
        return typable(value)


@dataclass(frozen=True)
class Whole:
    low: int
    high: int

    def read(self, text: str) -> int:
        value = Between(self.low, self.high).read(text)
        if not value.is_integer():
            raise BadValueError("whole")
        return int(value)

    def write(self, value: int) -> str:
        return str(value)


@dataclass(frozen=True)
class Several:
    each: Between
    fewest: int
    most: int

    def read(self, text: str) -> tuple[float, ...]:
        parts = re.findall(r"[^\s,;、()\[\]]+", _plain(text))
        if not self.fewest <= len(parts) <= self.most:
            reason = "count" if self.fewest == self.most else "counts"
            raise BadValueError(reason, fewest=self.fewest, most=self.most)
        return tuple(map(self.each.read, parts))

    def write(self, value: tuple[float, ...]) -> str:
        return ", ".join(map(self.each.write, value))


@dataclass(frozen=True)
class OneOf:
    options: tuple[str, ...]

    def read(self, text: str) -> str:
        if text not in self.options:
            raise BadValueError("option", options=", ".join(self.options))
        return text

    def write(self, value: str) -> str:
        return value


class OnOff:
    def read(self, text: str) -> bool:
        return OneOf(("0", "1")).read(text) == "1"

    def write(self, value: bool) -> str:
        return str(int(value))


ALPHA = Between(1e-30, 1e30)
PARAMETER = Between(-1e12, 1e12)
STEPS = Whole(1, 100_000)


def _plain(text: str) -> str:
    """With the digits and signs of a Chinese keyboard, or of this app's own text, as ASCII."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("。", ".").strip()

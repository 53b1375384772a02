"""The kinds of value a setting can hold, and how each is read from a box or a URL."""

import math
import re
from dataclasses import dataclass
from typing import Protocol, TypeVar

from core.answers import GROUPED, plain

from .numerals import number, typable
from .text import Text

Value = TypeVar("Value")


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
        text = plain(text)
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
        parts = re.findall(r"[^\s;、()\[\]]+(?<!,)", plain(text))
        # In "1,200, 1,500" or "1,5; 2,5", some commas are inside the numbers.
        are_grouped = all(GROUPED.fullmatch(part) for part in parts if "," in part)
        if len(parts) < 2 or not (are_grouped or ";" in plain(text)):
            parts = re.findall(r"[^\s,;、()\[\]]+", plain(text))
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


class AnyText:
    LONGEST = 60

    def read(self, text: str) -> str:
        if len(text) > self.LONGEST:
            raise BadValueError("length", most=self.LONGEST)
        return text

    def write(self, value: str) -> str:
        return value


ALPHA = Between(1e-40, 1e40)
PARAMETER = Between(-1e40, 1e40)
STEPS = Whole(1, 100_000)

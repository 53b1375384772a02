"""A number as a learner types it, and whether it is right to the digits typed."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

# Thousands as both languages, and so the pages, write them.
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?")
# Sums of single-precision numbers overflow from about here, and so may a learner's code.
OVERFLOW = 1e32


def plain(text: str) -> str:
    """With the digits and signs of a Chinese keyboard, or of typeset text, as ASCII."""
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)  # or NFKC would turn 10² into 102
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # and 1½ into 11/2
    return unicodedata.normalize("NFKC", text).translate(str.maketrans("−。⁄", "-./")).strip()


@dataclass(frozen=True)
class Answer:
    text: str
    value: float
    last_place: float = 0.0  # what its last digit is worth; a fraction is exact

    @classmethod
    def read(cls, text: str) -> "Answer":
        """From forms such as 0.5, 0,5, 1/2, 5e-1, 5×10^-1, w = 0.5, nan and inf."""
        bare = re.sub(r"^[^=]*=|\s(?=\D)|(?<=\D)\s", "", plain(text).lower())
        # As Python prints it: np.float64(0.5), array([0.5]), tensor(0.5).
        bare = re.sub(r"^[a-z][\w.]*\(", "", bare).strip("≈~[](),;")
        bare = re.sub(r"[x×*]10(\^|\*\*)", "e", bare).replace("∞", "inf")
        if re.fullmatch(r"[-+]?(nan|inf|infinity)", bare):
            return cls(text, float(bare))
        first, *divisors = map(_decimal, bare.split("/", 1))
        if divisors == [0]:
            raise ValueError(f"{text!r} divides by 0")
        if divisors:
            return cls(text, float(first / divisors[0]))
        return cls(text, float(first), float(Decimal(1).scaleb(int(first.as_tuple().exponent))))

    @property
    def is_finite(self) -> bool:
        return math.isfinite(self.value)

    def agrees(self, true: float, slack: float = 0.0) -> bool:
        """Whether this is `true`, rounded or cut short. `slack` is the arithmetic's own error."""
        if not self.is_finite:
            # Which of inf and nan appears, and at what step, depends on the order of the sums.
            return not abs(true) + slack < OVERFLOW
        if not math.isfinite(true + slack):
            return False
        is_rounded = abs(true - self.value) <= self.last_place / 2 + slack + 1e-12 * abs(true)
        dropped = (true - self.value) * math.copysign(1, self.value)
        is_cut = abs(self.value) >= 10 * self.last_place and 0 < dropped < 0.999 * self.last_place
        return is_rounded or is_cut


def _decimal(text: str) -> Decimal:
    text = text.replace(",", "" if GROUPED.fullmatch(text) else ".")
    if not DECIMAL.fullmatch(text):
        raise ValueError(f"{text!r} is not a number")
    return Decimal(text)

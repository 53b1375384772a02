"""Numbers as they are shown."""

from decimal import Decimal

from core.sampling import rounded

from .text import Text


def number(value: float, digits: int = 3) -> str:
    """To so many significant digits, as 0.584, −29,960 or 7.99e−7."""
    short = Decimal(f"{value + 0.0:.{digits}g}").normalize()
    if -4 <= short.adjusted() < max(6, digits):
        return f"{short:,f}".replace("-", "−")
    return f"{short:e}".replace("+", "").replace("-", "−")


def in_full(value: float) -> str:
    """As `hand_fit.js` writes its numbers: with an exponent only if tiny or huge."""
    short = Decimal(f"{value + 0.0:.6g}")
    return f"{short:,f}".replace("-", "−") if -6 <= short.adjusted() < 15 else number(value, 6)


def spoken(value: float, t: Text) -> str:
    """A large number as one would say it in a sentence, such as 25 million."""
    return t("common.large", n=rounded(value, 2))


def factor(value: float, digits: int = 3) -> str:
    """In brackets if negative, so that it can follow a sign."""
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def count(value: float) -> str:
    """A whole number in full, while its digits still mean something."""
    return f"{value:,.0f}" if value < 1e9 else number(value)


def digits_apart(first: float, second: float) -> int:
    """The fewest digits, 3 or more, that show two numbers to be different."""
    return next((n for n in range(3, 17) if number(first, n) != number(second, n)), 3)


def typable(value: float, digits: int | None = None) -> str:
    """As one would type it, such as 0.01 or 8e-7. Without `digits` it reads back exactly."""
    text = repr((float(value) if digits is None else rounded(value, digits)) + 0.0)
    return text.removesuffix(".0").replace("e-0", "e-").replace("e+", "e")

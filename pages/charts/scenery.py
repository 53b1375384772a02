"""Keeps what depends on the data out of a panel's spec.

The browser compiles a chart afresh whenever its spec changes, which is slow. So the houses,
the contours and the ends of the axes travel beside the runs, and the spec refers to them.
"""

import re
from typing import Any

import orjson

# JSON never holds a raw control character, so no text can end its own wrapping.
OPEN, CLOSE = "\x02", "\x03"
WRAPPED = re.compile(f"{OPEN}(.*?){CLOSE}")


def given(value: object) -> str:
    """Stands for `value` in a Vega expression."""
    return OPEN + orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode() + CLOSE


def separate(spec: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The spec, reading its given values from the list `given`; and that list, as JSON."""
    values: list[str] = []

    def refer(wrapped: re.Match[str]) -> str:
        values.append(wrapped[1])
        return f"given[{len(values) - 1}]"

    def visit(part: Any) -> Any:
        if isinstance(part, dict):
            return {name: visit(each) for name, each in part.items()}
        if isinstance(part, list):
            return [*map(visit, part)]
        return WRAPPED.sub(refer, part) if isinstance(part, str) else part

    return visit(spec), f"[{','.join(values)}]"

"""One bounded cache a function, shared by all visitors. Results must not be changed."""

from collections.abc import Callable
from threading import Condition
from typing import ParamSpec, TypeVar, cast

import cachetools

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def cached(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    # With a condition, a class that opens a page together waits for one computation.
    decorate = cachetools.cached(cachetools.LRUCache(maxsize=64), condition=Condition())
    return cast("Callable[Arguments, Result]", decorate(function))

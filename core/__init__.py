"""The mathematics of Descent Lab. It knows nothing of pages, charts or languages."""

from .bowl import Verdict
from .descent import Run, descend
from .linear import LinearCost

__all__ = ["LinearCost", "Run", "Verdict", "descend"]

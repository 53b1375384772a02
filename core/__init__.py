"""The mathematics of Descent Lab. It knows nothing of pages, charts or languages."""

from .bowl import Verdict
from .descent import Run, descend
from .linear import LinearCost
from .tables import TableError, read_table

__all__ = ["LinearCost", "Run", "TableError", "Verdict", "descend", "read_table"]

"""The table that every file in the reader's tests should come to."""

import pandas as pd
import pytest

from core import TableError, read_table

CLEAN = pd.DataFrame({"area": [84.5, 1210.25, -63.0], "price": [250000.0, 1300500.0, 900.0]})
ROWS = [["area", "price"], *CLEAN.to_numpy().tolist()]


def refusal(raw, name="data.csv"):
    with pytest.raises(TableError) as caught:
        read_table(raw.encode() if isinstance(raw, str) else raw, name)
    return caught.value

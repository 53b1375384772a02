"""x and y as a file to download."""

import csv
import re

import pandas as pd
import streamlit as st

from .houses import Own
from .text import Text


def download(own: Own, t: Text) -> None:
    label, icon = t("your_data.download"), ":material/download:"
    st.download_button(
        label,
        lambda: as_csv(own),
        "xy.csv",
        "text/csv",
        on_click="ignore",
        icon=icon,
        type="tertiary",
    )


def as_csv(own: Own) -> bytes:
    # After an apostrophe, a spreadsheet takes a name such as =1+1 for text.
    names = [re.sub(r"^(?=[-=+@＝＋－＠])", "'", name) for name in (own.x, own.y)]
    table = pd.DataFrame({"x": own.data.x, "y": own.data.y})
    return table.to_csv(index=False, header=names, quoting=csv.QUOTE_NONNUMERIC).encode("utf-8-sig")

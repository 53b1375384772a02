"""A first look at a visitor's data: its best line, its limit on α, and whether to scale it."""

import streamlit as st

from core.sampling import sound_alpha
from pages.charts.fit import best_and_earlier
from pages.ui.houses import Own
from pages.ui.numerals import count, number
from pages.ui.stage import STILL, figure
from pages.ui.text import Text
from pages.ui.widgets import literal

from .settings import USUAL_STEPS


def best_fit(own: Own, before: tuple[float, float] | None, t: Text) -> None:
    figure("own", STILL, {}, best_and_earlier(own.houses(), before, t))


def what_matters(own: Own, t: Text) -> None:
    cost, scaled = own.data.cost, own.scaled.cost
    (w, b, _), (alpha, needed) = cost.best, sound_alpha(cost.bowl, (0, 0))
    scaled_alpha, scaled_needed = sound_alpha(scaled.bowl, (0, 0))
    advice = "scale" if needed > USUAL_STEPS else "fine"
    st.markdown(
        t(
            "your_data.facts",
            x=literal(own.x),
            y=literal(own.y),
            w=number(w, 7),
            b=number(b, 7),
            miss=number(cost.typical_error(cost.minimum) if not cost.is_exact else 0),
            limit=number(cost.critical_alpha, 6),
            scaling=t(
                f"your_data.scaling.{advice}",
                alpha=number(alpha),
                needed=count(needed),
                scaled_alpha=number(scaled_alpha),
                scaled_needed=count(scaled_needed),
            ),
        )
    )

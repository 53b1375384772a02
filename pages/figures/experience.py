"""The two definitions of machine learning, each acted out on the Ames sales."""

from dataclasses import replace
from typing import Any

import numpy as np

from core import descend
from core.arrays import Floats
from core.experience import lines_learned, shuffled, usual_range
from core.sampling import whole_ladder
from pages.charts.experience import OTHER_LINES, contest, error_curve, sales_seen
from pages.charts.palette import PEERS
from pages.charts.panel import Panel
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.houses import AMES_SEEN, AMES_UNSEEN
from pages.ui.kinds import Between, OnOff, Whole
from pages.ui.memory import Setting
from pages.ui.numerals import count, in_full
from pages.ui.reels import Reel, Row
from pages.ui.stage import figure
from pages.ui.text import Text

from .hand_fit import hand_reel

ORDERS = 100
COUNTS = whole_ladder(2, len(AMES_SEEN.data.x), 50)
PRICES, EXTRAS = (0, 300), (-100_000, 200_000)


def rule_against_learning(t: Text) -> None:
    html, learned = controls(t), _learned()
    rival = round(AMES_UNSEEN.cost.typical_error(learned))
    settings: dict[str, Setting[Any]] = {
        "w": Setting("w", Between(*PRICES), 40.0, "rule"),
        "b": Setting("b", Between(*EXTRAS), 50_000.0, "rule"),
        "reveal": Setting("reveal", OnOff(), False, "rule"),
    }
    scores = html.grid(
        ["", t("definitions.rule.yours"), t("definitions.rule.learned")],
        [
            ["w", live("w_text"), in_full(learned[0])],
            ["b", live("b_text"), in_full(learned[1])],
            [t("definitions.rule.miss"), live("miss_text"), count(rival)],
        ],
    )
    ahead, behind = (
        t.html(f"definitions.rule.{key}", gap=live("gap_text")) for key in ("ahead", "behind")
    )
    result = scores + html.when("ahead", ahead) + html.unless("ahead", behind)
    rule = t.html("definitions.rule.rule", w=live("w_text"), b=live("b_text"))
    test = html.flip("reveal", t("definitions.rule.test"), t("definitions.rule.again"))
    figure(
        "rule",
        hand_reel(AMES_UNSEEN, rival=rival),
        settings,
        html.row([html.slider("w", PRICES), html.slider("b", EXTRAS), test])
        + html.complaint("w b"),
        [
            contest(False, learned, t),
            contest(True, learned, t),
            html.card([html.unless("reveal", rule), html.when("reveal", result)]),
        ],
    )


def more_experience(order: int, t: Text) -> None:
    html = controls(t)
    reel, curve = _experience(order, t)
    seen = Setting("seen", Whole(COUNTS[0], COUNTS[-1]), 3, "experience")
    blanks = {name: live(f"{name}_text") for name in ("seen", "error", "spread")}
    parts = t.html(
        "definitions.experience.parts",
        unseen=count(len(AMES_UNSEEN.data.x)),
        **blanks,
    )
    figure(
        "experience",
        reel,
        {"seen": seen},
        html.row([html.rungs("seen")]),
        [sales_seen(order, t), curve, html.card([parts, html.paragraph(live("change_text"))])],
    )


@cached
def _learned() -> tuple[float, float]:
    scaled = replace(AMES_SEEN, scaled=True).data
    return scaled.unscale(descend(scaled.cost, alpha=0.5, steps=50).path[-1])


@cached
def _lines() -> Floats:
    """(w, b) for each order and each count."""
    return np.array(
        [lines_learned(shuffled(AMES_SEEN.data, order + 1), COUNTS) for order in range(ORDERS)]
    )


@cached
def _experience(order: int, t: Text) -> tuple[Reel, Panel]:
    lines = _lines()
    errors = AMES_UNSEEN.cost.typical_error((lines[..., 0], lines[..., 1]))
    own, band = errors[order - 1], usual_range(errors)
    others = np.delete(lines, order - 1, axis=0)[:OTHER_LINES].astype(np.float32)

    def row(i: int) -> Row:
        change = round(own[i]) - round(own[i - 1]) if i else 0
        trend = (
            "first_line" if i == 0 else "worse" if change > 0 else "better" if change else "same"
        )
        spread = "spread" if i < len(COUNTS) - 1 else "no_spread"
        return {
            "seen": COUNTS[i],
            "step": [float(COUNTS[i])],
            "w": lines[order - 1, i, :1],
            "b": lines[order - 1, i, 1:],
            "cost": own[i : i + 1],
            "other_w": others[:, i, 0],
            "other_b": others[:, i, 1],
            "seen_text": count(COUNTS[i]),
            "error_text": count(own[i]),
            "spread_text": t(
                f"definitions.experience.{spread}",
                orders=ORDERS,
                low=count(band[0, i]),
                high=count(band[1, i]),
            ),
            "change_text": t(
                f"definitions.experience.{trend}",
                before=count(COUNTS[i - 1]),
                change=count(abs(change)),
            ),
        }

    reel = Reel([*map(row, range(len(COUNTS)))], ("seen",), {"colour": PEERS[0].colour})
    return reel, error_curve(COUNTS, own, band, t)

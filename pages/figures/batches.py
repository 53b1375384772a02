"""Batch, mini-batch and stochastic descent from one start, and why small batches jitter."""

from collections.abc import Sequence

import numpy as np

from core import Run, descend
from core.batches import (
    LATE_STEPS,
    MOST_OF_THE_WAY,
    MOST_SHOWN,
    Batches,
    Progress,
    batch_slopes,
    jitter,
)
from core.sampling import rounded, to_digits, whole_ladder
from core.window import Window, close_up, descent_window
from pages.charts.batches import (
    DRAWS,
    METHODS,
    excess_cost,
    jitter_curve,
    pulls,
    rows_in_use,
    three_paths,
)
from pages.charts.palette import PEERS
from pages.charts.panel import QUARTER, THIRD, Panel
from pages.ui import pacing
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.houses import Houses
from pages.ui.kinds import ALPHA, Whole
from pages.ui.memory import Setting
from pages.ui.numerals import count, number
from pages.ui.reels import Ladder, Reel, Row, drawn, side_by_side, timeline
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import playhead

STEPS = 120


def three_ways(houses: Houses, size: int, seed: int, t: Text) -> None:
    html, ladder = controls(t), _ladder(houses, size, seed, t)
    window, sizes = _window(houses), _sizes(houses, size)
    alpha = Setting(
        "alpha", ALPHA, rounded(houses.cost.critical_alpha / 20, 1), ("batches", houses.family)
    )
    head = [
        "",
        *(
            t(f"batches.table.{key}", share=f"{MOST_OF_THE_WAY:.0%}", late=LATE_STEPS)
            for key in ("size", "seen", "nearly", "late")
        ),
    ]
    rows = [
        [
            html.key(t(f"batches.method.{name}"), peer.colour, peer.symbol),
            count(sizes[i]),
            *(live(f"{field}{i}") for field in ("seen", "nearly", "late")),
        ]
        for i, (name, peer) in enumerate(zip(METHODS, PEERS, strict=False))
    ]
    note = t(
        "batches.lit",
        most=MOST_SHOWN,
        capped=size > MOST_SHOWN,
        narrow=not houses.scaled,
        same=size == 1,
    )
    figure(
        "batches",
        ladder.reel(alpha.value),
        {"alpha": alpha, "step": playhead("step", STEPS, "batches")},
        html.row([html.player(), *(row[0] for row in rows)]),
        html.alpha(ladder),
        [
            rows_in_use(houses, size, t),
            three_paths(houses, window, False, t),
            excess_cost(houses, window, STEPS, None, t),
            excess_cost(houses, window, STEPS, sizes, t),
        ],
        lambda: pacing.fold(is_in_sight=True),
        [
            three_paths(houses, _close_up(houses), True, t),
            html.card([html.grid(head, rows), html.note(note)]),
        ],
    )


def why_jitter(houses: Houses, t: Text) -> None:
    html, (reel, panels) = controls(t), _jitter(houses, t)
    batch = Setting("batch1", Whole(1, len(houses.data.x)), 1, houses)
    figure(
        "jitter",
        reel,
        {"batch": batch},
        html.row([html.rungs("batch")]),
        [*panels, t("batches.jitter.why")],
    )


def _window(houses: Houses) -> Window:
    return descent_window(houses.cost, (0, 0), QUARTER.aspect, overshoot=False)


def _close_up(houses: Houses) -> Window:
    return close_up(houses.cost, THIRD.aspect)


def _sizes(houses: Houses, size: int) -> tuple[int, int, int]:
    return len(houses.data.x), size, 1


@cached
def _ladder(houses: Houses, size: int, seed: int, t: Text) -> Ladder:
    data, cost, sizes = houses.data, houses.cost, _sizes(houses, size)
    window = _window(houses)
    decimals = 3 - int(np.floor(np.log10(np.ptp(_close_up(houses).spans, axis=1).min())))
    # One batch more than there are steps: the last frame lights the rows that come next.
    small = [Batches(data, each, STEPS + 1, seed) for each in sizes[1:]]

    def row(run: Run, per_step: int) -> Row:
        (w, b), (excess, nearly, late) = window.drawable(run.path).T, Progress.of(run, cost.lowest)
        # Noisy runs compress badly, so they keep only the digits that show. Where x is not
        # scaled, it can magnify any digit of w.
        if houses.scaled:
            w, b = w.round(decimals), b.round(decimals)
        curves = {"w": w, "b": b, "excess": to_digits(excess, 3)}
        return {name: drawn(values, STEPS + 1) for name, values in curves.items()} | {
            "nearly": t("batches.table.not_yet") if nearly is None else count(nearly * per_step),
            "late": t("batches.table.blown_up") if late is None else number(late, 2),
        }

    def rows(alphas: Sequence[float]) -> list[Row]:
        runs = [
            descend(cost, alphas, STEPS),
            *(descend(cost, alphas, STEPS, update=each.update()) for each in small),
        ]
        return [side_by_side([*map(row, trio, sizes)]) for trio in zip(*runs, strict=True)]

    shared = timeline(range(STEPS + 1))
    for i, each in enumerate(sizes):
        shared[f"seen{i}"] = [count(step * each) for step in range(STEPS + 1)]
    for i, batches in enumerate(small, start=1):
        lit = np.concatenate(batches.first_rows)
        shared |= {f"lit_x{i}": data.x[lit].tolist(), f"lit_y{i}": data.y[lit].tolist()}
    alphas = [rounded(share * cost.critical_alpha, 2) for share in np.geomspace(0.01, 0.8, 24)]
    return Ladder(alphas, rows, shared)


@cached
def _jitter(houses: Houses, t: Text) -> tuple[Reel, list[Panel]]:
    sizes = whole_ladder(1, len(houses.data.x), 30)
    slopes, lengths = batch_slopes(houses.data, sizes, DRAWS, seed=0), jitter(houses.data, sizes)
    rows = [
        {
            "batch": size,
            "batch_text": count(size),
            "w": [float(size)],
            "cost": [length],
            "pull_w": drawn(each[:, 0], DRAWS),
            "pull_b": drawn(each[:, 1], DRAWS),
        }
        for size, length, each in zip(sizes, lengths, slopes, strict=True)
    ]
    # Where the line fits exactly there is nothing to see but rounding error.
    reach = 1.1 * np.abs(slopes).max(axis=(0, 1))
    reach = np.where(houses.cost.is_exact or not reach.all(), np.maximum(1, 1e6 * reach), reach)
    return Reel(rows, ("batch",), {"colour": PEERS[1].colour}), [
        pulls(reach, t),
        jitter_curve(sizes, lengths, t),
    ]

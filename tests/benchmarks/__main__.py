"""Prints the tables of docs/speed.md: `python -m tests.benchmarks [part ...]`."""

import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from pages.ui.route import ROUTE, url_path
from tests.harness import STREAMLIT, chromium, serve

from . import arithmetic, classroom
from . import browser as probe

PAGES = [*map(url_path, ROUTE)]
LARGE = "data=generated&size=100000&steps=100000"
WITH_SLIDERS = [
    *PAGES[:2],
    "kinds-of-learning?labels=0",
    *PAGES[3:8],
    "check-my-work?steps=20&got_w=1&got_b=1",
    f"learning-rate?{LARGE}",
    "gradient-descent?data=ames",
]
# A box's label and values that are new to the server, or else the words on things to click.
HEAVY_CONTROLS = [
    ("learning-rate", "Type about 100,000 steps", "Steps", ["99000", "99500", "100000"]),
    ("learning-rate", "Choose new data", None, ["Two houses", "Ames sales", "Scale x"]),
    ("learning-rate", "Change the language", None, ["中文", "English", "中文"]),
    (f"learning-rate?{LARGE}", "Type an α", "Type an exact α", ["0.0111", "0.0222", "0.0333"]),
    ("gradient-descent", "Type about 100,000 steps", "Steps", ["99000", "99500", "100000"]),
    ("batches?size=100000", "Type a batch size", "Batch size", ["50", "900", "13000"]),
    ("check-my-work?steps=100000&got_b=1", "Type a w", "Your w", ["1", "2", "3"]),
    ("cost-function?present=slope&scene=squares", "Next scene", None, ["Next"] * 3),
    ("", "Choose a lesson", None, ["Cost function", "Gradient descent", "Learning rate"]),
]
ANIMATIONS = [
    ("Playback, learning rate", "learning-rate?alpha=0.28", "sweep"),
    ("Playback, the race", "learning-rate", "race"),
    ("Playback, four panels, 100,000 rows and steps", f"gradient-descent?{LARGE}", "descent"),
    ("Playback, hills", "minima?alpha1=0.75", "hills"),
    ("Playback, batches on Ames", "batches?data=ames", "batches"),
    ("Turning the bowl", "cost-function", "line"),
    ("Turning the hills", "minima", "hills"),
]


def table(*head):
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def shown(path):
    return (
        f"`/{path.split('&')[0] if LARGE not in path else path.split('?')[0]}`"
        + ", 100,000 rows and steps" * (LARGE in path)
    )


def ordinary_repaint(browser, baseline):
    with probe.opened(browser, baseline) as page:
        return probe.key_to_repaint(page, page.get_by_role("slider"), quiet=400)


def sliders(app, baseline, browser):
    ordinary = ordinary_repaint(browser, baseline)
    table(
        "Page",
        "Sliders and drags",
        "Median, ms",
        "Slowest, ms",
        f"Slowest against {ordinary:.0f} ms",
    )

    def report(name, page):
        times = dict([*probe.every_slider(page), *probe.every_drag(page)])
        worst = max(times, key=times.get)
        middle, ratio = np.median([*times.values()]), ordinary / times[worst]
        row(
            name,
            str(len(times)),
            f"{middle:.0f}",
            f"{times[worst]:.0f} ({worst})",
            f"{ratio:.1f}× sooner",
        )

    for path in WITH_SLIDERS:
        with probe.opened(browser, f"{app}/{path}") as page:
            report(shown(path), page)
    with probe.opened(browser, f"{app}/your-data") as page:
        text = (
            pd.DataFrame(np.transpose(arithmetic.rows_of(200_000, offset=30)))
            .round(2)
            .to_csv(index=False, header=["x", "y"])
        )
        page.set_input_files(
            "input[type=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
        )
        page.get_by_text("200,000 of").wait_for()
        page.get_by_role("link", name="Learning rate").first.click()
        page.wait_for_selector(".st-key-figure-race")
        probe.settle(page)
        report("`/learning-rate`, 200,000 uploaded rows", page)


def animations(app, baseline, browser):
    with probe.opened(browser, baseline) as page:
        full_rate = probe.idle_rate(page)
    table("Animation", "Frames a second", f"Share of the browser's {full_rate:.0f}")
    for name, path, figure in ANIMATIONS:
        with probe.opened(browser, f"{app}/{path}") as page:
            rate = (probe.turning_rate if "Turning" in name else probe.playback_rate)(page, figure)
        row(name, f"{rate:.0f}", f"{rate / full_rate:.0%}")


def controls(app, baseline, browser):
    """Three rounds, each on a new server, so that no round finds the last one's results."""
    ordinary, times = [], defaultdict(list)
    for _ in range(3):
        ordinary.append(ordinary_repaint(browser, baseline))
        with serve() as fresh:
            for path in PAGES:
                with probe.opened(browser, f"{fresh}/{path}") as page:
                    for place, (name, wait) in enumerate(probe.every_control(page)):
                        times[path, place, name].append(wait / ordinary[-1])
    table("Page", "Controls", "Median", f"Slowest against {np.median(ordinary):.0f} ms", "Over 2×")
    for path in PAGES:
        ratios = [(np.median(each), key[2]) for key, each in times.items() if key[0] == path]
        middle, (worst, name) = np.median([ratio for ratio, _ in ratios]), max(ratios)
        slow = "; ".join(f"{name} ({ratio:.2f})" for ratio, name in ratios if ratio > 2)
        row(shown(path), str(len(ratios)), f"{middle:.1f}", f"{worst:.1f} ({name})", slow)


def heavy(app, baseline, browser):
    ordinary = ordinary_repaint(browser, baseline)
    table("Page", "Control", "ms", f"Times the baseline's {ordinary:.0f} ms")
    for path, name, *how in HEAVY_CONTROLS:
        with probe.opened(browser, f"{app}/{path}") as page:
            wait = probe.use_control(page, *how)
        row(shown(path), name, f"{wait:.0f}", f"{wait / ordinary:.1f}")

    def small_csv(seed):
        cells = np.random.default_rng(seed).normal(50, 10, (100, 3)).round(2)
        return pd.DataFrame(cells, columns=[*"xyz"]).to_csv(index=False).encode()

    with probe.opened(browser, f"{app}/your-data") as page:
        waits = pd.DataFrame(probe.table_controls(page, small_csv)).groupby(0, sort=False)[1]
    for name, wait in waits.median().items():
        row("`/your-data`", name, f"{wait:.0f}", f"{wait / ordinary:.1f}")


def opening(app, baseline, browser):
    table("Page", "First chart, ms", "All in sight, ms", "Baseline, ms", "Times the baseline")
    for path in PAGES:
        (ordinary, _), (first, last) = probe.first_charts(browser, baseline, f"{app}/{path}")
        row(
            shown(path), *(f"{ms:.0f}" for ms in (first, last, ordinary)), f"{first / ordinary:.2f}"
        )


def together(app, baseline, browser):
    ordinary, *_ = classroom.open_together(baseline, "", 60)
    table(
        "Page",
        "First screen, ms",
        f"Against {ordinary:,.0f} ms",
        "The rest, ms",
        "First screen, KB",
        "All, KB",
    )
    for path in PAGES:
        wait, size, rest, whole = classroom.open_together(app, path, 60)
        later = f"{rest:,.0f}" if whole > size else ""
        row(
            shown(path),
            f"{wait:,.0f}",
            f"{ordinary / wait:.1f}× sooner",
            later,
            f"{size:.0f}",
            f"{whole:.0f}",
        )


def load(app, baseline, browser):
    server = next(
        each
        for each in psutil.Process().children()
        if f"--server.port={app.split(':')[-1]}" in each.cmdline()
    )
    with probe.opened(browser, f"{app}/gradient-descent") as page:
        before = sum(server.cpu_times()[:2])
        busy = probe.busy_share(page, seconds=5)
        print(
            f"\nIdle: browser {busy:.1%}, server {(sum(server.cpu_times()[:2]) - before) / 5:.1%}"
        )
    table("Wave of 200 visitors", "Seconds", "Server memory, MB")
    for wave in range(8):
        began = time.perf_counter()
        classroom.crowd(app, 200, first_number=1 + 200 * wave)
        row(
            str(wave + 1),
            f"{time.perf_counter() - began:.0f}",
            f"{server.memory_info().rss / 1e6:.0f}",
        )


def core(*_):
    table("Descent", "`core`, ms", "NumPy loop, ms", "Speed-up")
    for rows, steps, offset in [
        (2, 10, 0),
        (2, 10_000, 0),
        (200_000, 1000, 0),
        (3000, 100_000, 2000),
    ]:
        ours, theirs = arithmetic.descent_times(rows, steps, offset)
        name = f"{steps:,} steps on {rows:,} rows" + ", x near 2000" * bool(offset)
        row(name, f"{ours:,.1f}", f"{theirs:,.1f}", f"{theirs / ours:.1f}×")
    table("Function", "Sizes", "ms", "Peak MB")
    for name, sizes, job in arithmetic.jobs():
        runs = [*map(job, sizes)]
        times = " → ".join(f"{arithmetic.milliseconds(run):,.2f}" for run in runs)
        peaks = " → ".join(f"{arithmetic.megabytes(run):.2f}" for run in runs)
        row(name, f"{sizes[0]:,} to {sizes[-1]:,}", times, peaks)


PARTS = {
    part.__name__: part
    for part in (sliders, animations, controls, heavy, opening, together, load, core)
}

for name in sys.argv[1:] or PARTS:
    # Started from its own folder, the baseline has Streamlit's defaults and none of the app's.
    ordinary_page = serve(*STREAMLIT, "baseline.py", cwd=Path(__file__).parent)
    with serve() as app, ordinary_page as baseline, chromium() as browser:
        PARTS[name](app, baseline, browser)

"""Prints the tables of docs/speed.md: `python -m tests.benchmarks [core] [browser] [class]`."""

import sys
from pathlib import Path

from tests.harness import STREAMLIT, chromium, serve

from . import browser as probe
from .arithmetic import descent_times
from .classroom import open_together

LARGE = "data=generated&size=100000&steps=100000"
PAGES = [
    "",
    "definitions",
    "kinds-of-learning",
    "cost-function",
    "gradient-descent",
    "learning-rate",
    "minima",
    "batches",
]
# What is moved, where, in which figure, by which slider, and how many charts must repaint.
SLIDERS = [
    ("α, six houses", "learning-rate", "sweep", "α", 3),
    ("α, Ames scaled", "learning-rate?data=ames&scaled=1&steps=30&alpha=0.01", "sweep", "α", 3),
    ("α, 100,000 rows and steps", f"learning-rate?{LARGE}&alpha=0.0001", "sweep", "α", 3),
    ("α, home page", "", "home", "α", 2),
    ("w, with squares, map and bowl", "cost-function?data=ames", "line", "Slope", 3),
    ("the step, with four panels", "gradient-descent?alpha=0.01", "descent", "Step", 4),
    ("experience E", "definitions", "experience", "Experience", 2),
    ("the step of k-means", "kinds-of-learning?labels=0&centres=7", "penguins", "Step", 1),
    ("the start, three valleys", "minima?begin=-3", "curve", "Start", 2),
    ("α, map of hills", "minima?alpha1=0.1", "hills", "α", 3),
    ("the step, batches of 100,000 rows", "batches?size=100000&step=0", "batches", "Step", 5),
]
COST_CURVE = 2  # the one chart that changes whatever is typed
BOXES = [
    ("Type an α", "Type an exact α", ["0.0111", "0.0222", "0.0333", "0.0444", "0.0555"]),
    ("Type a start", "Start (w, b)", ["9, 9", "30, 50", "50, 90", "70, -30", "90, 120"]),
    ("Type about 2,000 steps", "Steps", ["1500", "1800", "2100", "2400", "2700"]),
    ("Type about 100,000 steps", "Steps", ["99000", "99500", "100000"]),
]
PLAYERS = [
    ("Playback, learning rate", "learning-rate?alpha=0.28", "sweep"),
    ("Playback, the race", "learning-rate", "race"),
    ("Playback, four panels", "gradient-descent", "descent"),
    ("Playback, four panels, 100,000 rows and steps", f"gradient-descent?{LARGE}", "descent"),
    ("Playback, hills", "minima?alpha1=0.75", "hills"),
    ("Playback, batches on Ames", "batches?data=ames", "batches"),
]


def table(*head):
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")


def compare(name, ours, theirs):
    print(f"| {name} | {ours:,.1f} | {theirs:,.1f} | {theirs / ours:.1f}× |", flush=True)


def time_core():
    table("Descent", "`core`, ms", "NumPy loop, ms", "Speed-up")
    for rows, steps in [(2, 10), (2, 10_000), (100_000, 10_000), (200_000, 1000), (2930, 100_000)]:
        compare(f"{steps:,} steps on {rows:,} rows", *descent_times(rows, steps))


def time_browser(app, baseline):
    with chromium() as browser:
        table("Until the repaint", "Descent Lab, ms", "Baseline, ms", "Speed-up")
        with probe.opened(browser, baseline) as page:
            ordinary, full_rate = probe.key_to_repaint(page, None, "α", 3), probe.idle_rate(page)
        for name, path, *where in SLIDERS:
            with probe.opened(browser, f"{app}/{path}") as page:
                compare(f"Key on {name}", probe.key_to_repaint(page, *where), ordinary)
        with probe.opened(browser, f"{app}/learning-rate") as page:
            for name, label, texts in BOXES:
                compare(
                    name,
                    probe.typing_to_repaint(page, "sweep", [COST_CURVE], label, texts),
                    ordinary,
                )
        ordinary = probe.first_chart(browser, baseline)
        for path in PAGES:
            compare(
                f"First chart of `/{path}`", probe.first_chart(browser, f"{app}/{path}"), ordinary
            )

        table("Animation", "Frames a second", f"Share of the browser's {full_rate:.0f}")
        rates = [(*player, probe.playback_rate) for player in PLAYERS]
        rates.append(("Turning the bowl", "cost-function", "line", probe.turning_rate))
        rates.append(("Turning the hills", "minima", "hills", probe.turning_rate))
        for name, path, figure, measure in rates:
            with probe.opened(browser, f"{app}/{path}") as page:
                rate = measure(page, figure)
            print(f"| {name} | {rate:.0f} | {rate / full_rate:.0%} |", flush=True)


def time_class(app, baseline):
    table("60 learners at once", "Descent Lab, ms", "Baseline, ms", "Speed-up")
    ordinary, _ = open_together(baseline, "", 60)
    for path in PAGES:
        wait, size = open_together(app, path, 60)
        compare(f"`/{path}` ({size:.0f} KB)", wait, ordinary)


parts = sys.argv[1:] or ["core", "browser", "class"]
if "core" in parts:
    time_core()
# Started from its own folder, the baseline has Streamlit's defaults and none of the app's.
with serve() as app, serve(*STREAMLIT, "baseline.py", cwd=Path(__file__).parent) as baseline:
    if "browser" in parts:
        time_browser(app, baseline)
    if "class" in parts:
        time_class(app, baseline)

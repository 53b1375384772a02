"""One data set with its labels and without: supervised, then k-means."""

from typing import Any

import numpy as np
from markupsafe import Markup

from core import datasets
from core.features import Scaling
from core.kmeans import best_match, k_means
from pages.charts.examples import penguins
from pages.charts.palette import GROUPS, PEERS
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import OnOff
from pages.ui.memory import Setting
from pages.ui.numerals import number
from pages.ui.reels import Reel, Row, timeline
from pages.ui.stage import Block, figure
from pages.ui.text import Text

from .settings import playhead

LISTED = 7  # rows in the table
LABELS = Setting("labels", OnOff(), True, "penguins")


def labels_on_and_off(seed: int, t: Text) -> None:
    reel, blocks = _lesson(seed, t)
    settings: dict[str, Setting[Any]] = {
        "labels": LABELS,
        "compare": Setting("compare", OnOff(), False, ("penguins", seed)),
        "step": playhead("step", 0, ("penguins", seed)),
    }
    figure("penguins", reel, settings, *blocks)


@cached
def _lesson(seed: int, t: Text) -> tuple[Reel, list[Block]]:
    def say(key: str, **blanks: object) -> Markup:
        return t.html(f"kinds_of_learning.penguins.{key}", **blanks)

    html, birds = controls(t), datasets.table("penguins")
    sizes = birds[["bill_length_mm", "flipper_length_mm"]].to_numpy(float)
    species, kinds = birds["species"].factorize(sort=True)
    names = [
        html.key(say(kind.lower()), peer.colour, peer.symbol)
        for kind, peer in zip(kinds, PEERS, strict=False)
    ]

    # Scaled, so that a millimetre of the longer flipper does not outweigh one of the bill.
    scaling = Scaling.of(sizes)
    frames = list(k_means(scaling.scale(sizes), len(GROUPS), seed))
    centres = np.array([centres for centres, _ in frames]) * scaling.unit + scaling.origin
    # Groups are shown as 1, 2 and 3, which leaves 0 for none yet.
    numbers = np.array(
        [np.zeros_like(species) if groups is None else groups + 1 for _, groups in frames]
    )
    final = numbers[-1] - 1
    agrees = best_match(final, species)[final] == species

    listed = np.linspace(0, len(birds) - 1, LISTED).astype(int)
    moved = np.count_nonzero(np.diff(numbers, axis=0), axis=1)
    story = [say("assign" if i % 2 == 0 else "move", moved=count) for i, count in enumerate(moved)]
    shared: Row = timeline(range(len(frames))) | {
        "groups": ["".join(map(str, frame)) for frame in numbers],
        "finished": [False] * (len(frames) - 1) + [True],
        "story": [say("scatter"), *story[:-1], say("done")],
        **{
            f"{name}{k}": centres[:, k, axis].tolist()
            for axis, name in enumerate(("bill", "flipper"))
            for k in range(len(GROUPS))
        },
        **{
            f"group{row}": [say("group", k=k) if k else "?" for k in numbers[:, row]]
            for row in listed
        },
    }

    def last_column(labelled: Markup, unlabelled: Markup) -> Markup:
        cell: Markup = html.when("labels", labelled) + html.unless("labels", unlabelled)
        return cell

    rows = [
        [*map(number, sizes[row]), last_column(names[species[row]], live(f"group{row}"))]
        for row in listed
    ]
    head = [say("bill"), say("flipper"), last_column(say("label"), say("no_label"))]
    counts = [
        [
            html.key(say("group", k=k + 1), look.colour, "▬"),
            *np.bincount(species[final == k], minlength=len(kinds)),
        ]
        for k, look in enumerate(GROUPS)
    ]
    shapes = [
        f"{peer.symbol} {say(kind.lower())}" for kind, peer in zip(kinds, PEERS, strict=False)
    ]
    comparison = html.grid(["", *shapes], counts) + say(
        "agreement", same=agrees.sum(), rows=len(birds)
    )
    reveal = html.shortcut(say("compare"), {"compare": True, "step": len(frames) - 1})
    searching = say("unsupervised") + html.paragraph(live("story")) + reveal
    found = comparison + html.shortcut(say("again"), {"compare": False, "step": 0})
    unlabelled = html.unless("compare", searching) + html.when(
        "compare", html.unless("finished", searching) + html.when("finished", found)
    )
    return Reel(shared=shared), [
        html.row(
            [
                html.flip("labels", say("turn_on"), say("turn_off")),
                html.unless("labels", html.player()),
            ]
        ),
        [
            html.card([html.grid(head, rows)]),
            penguins(sizes, species, sizes[~agrees], t),
            html.card([html.when("labels", say("supervised")), html.unless("labels", unlabelled)]),
        ],
    ]

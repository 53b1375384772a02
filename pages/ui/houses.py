"""The choice of data, which follows the learner from page to page."""

import weakref
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

import streamlit as st

from core import LinearCost, datasets
from core.datasets import Dataset

from . import widgets
from .cache import cached
from .kinds import BadValueError, Between, OneOf, OnOff, Whole
from .memory import Setting, recall
from .numerals import count
from .text import Text

BUILT_IN = ("two", "six", "ames", "generated")
DATA = Setting("data", OneOf((*BUILT_IN, "own")), "six")
SIZE = Setting("size", Whole(2, 100_000), 40)
NOISE = Setting("noise", Between(0, 1000), 50.0)
SEED = Setting("seed", Whole(0, 999_999), 1)
SCALED = Setting("scaled", OnOff(), False)
TYPED = (SIZE, NOISE, SEED)


@dataclass(frozen=True, eq=False)
class Own:
    """A visitor's rows. Only their session holds them, so they go when it does."""

    data: Dataset
    x: str
    y: str

    @cached_property
    def scaled(self) -> Dataset:
        return self.data.scaled()

    def houses(self, scaled: bool = False) -> "Houses":
        return Houses("own", scaled=scaled, held=weakref.ref(self))


@dataclass(frozen=True)
class Houses:
    """Names a data set. It is small and hashable, so caches use it in place of the rows."""

    name: str
    recipe: tuple[int, float, int] | None = None  # size, noise and seed, if generated
    scaled: bool = False
    # Equal only to itself, so no other visitor's key can match; weak, so no cache keeps the rows.
    held: weakref.ref[Own] | None = None

    @property
    def own(self) -> Own | None:
        return self.held() if self.held else None

    @property
    def data(self) -> Dataset:
        if own := self.own:
            return own.scaled if self.scaled else own.data
        return _load(self)

    @property
    def cost(self) -> LinearCost:
        return self.data.cost

    @property
    def family(self) -> Hashable:
        """Data sets so alike that one α or one start suits them all."""
        return replace(self, recipe=None)

    def unit(self, axis: str, t: Text) -> str:
        if own := self.own:
            name: str = getattr(own, axis)
            return t("charts.units.own_scaled", name=name) if axis == "x" and self.scaled else name
        if axis == "x" and self.scaled:
            return t("charts.units.scaled")
        in_feet = self.name in ("ames", AMES_SEEN.name, AMES_UNSEEN.name)
        return t(f"charts.units.{'ames' if in_feet else 'thousands'}.{axis}")


AMES_IN_THOUSANDS = Houses("ames_in_thousands")
AMES_SEEN, AMES_UNSEEN = Houses("ames_seen"), Houses("ames_unseen")
SIX = Houses("six")


def own_data() -> Own | None:
    own: Own | None = st.session_state.get("own")
    return own


def choose_houses(t: Text, default: Houses = SIX, scalable: bool = True) -> Houses:
    """A page's `default` holds until the learner makes a choice, on any page."""
    own = own_data()
    if own is None and (recall().link or {}).get(DATA.name) == "own":
        # The rest of such a link was chosen for data that is not here.
        recall().refuse_link(DATA.name, BadValueError("own_data"))
    data = replace(DATA, default=default.name, kind=DATA.kind if own else OneOf(BUILT_IN))
    name = widgets.choice(data, t("common.setting.data"), lambda name: t(f"common.data.{name}"))
    recipe = None
    if name == "generated":
        recipe = widgets.box(SIZE, t), widgets.box(NOISE, t), widgets.box(SEED, t)
    # A visitor's x may be so far from 0 that no line can be fitted by hand without scaling.
    scaled = (scalable or name == "own") and choose_scaling(t, default.scaled)
    if not own or name != "own":
        return Houses(name, recipe, scaled)
    x, y = widgets.literal(own.x), widgets.literal(own.y)
    st.caption(t("common.own_data", x=x, y=y, rows=count(len(own.data.x))), width=330)
    return own.houses(scaled)


def choose_scaling(t: Text, default: bool = False) -> bool:
    scale = replace(SCALED, default=default)
    return widgets.switch(scale, t("common.setting.scaled"), t("common.scaled_hint"))


@cached
def _load(houses: Houses) -> Dataset:
    if houses.scaled:
        return replace(houses, scaled=False).data.scaled()
    if houses == AMES_IN_THOUSANDS:
        ames = Houses("ames").data
        return Dataset(ames.x / 1000, ames.y / 1000)
    if houses in (AMES_SEEN, AMES_UNSEEN):
        ames = Houses("ames").data
        seen, unseen = datasets.hold_out(len(ames.x))
        return ames.rows(seen if houses == AMES_SEEN else unseen)
    return datasets.generate(*houses.recipe) if houses.recipe else datasets.load(houses.name)

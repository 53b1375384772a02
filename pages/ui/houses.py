"""The choice of data, which follows the learner from page to page."""

from dataclasses import dataclass, replace

from core import LinearCost, datasets
from core.datasets import Dataset

from . import widgets
from .cache import cached
from .kinds import Between, OneOf, OnOff, Whole
from .memory import Setting
from .text import Text

DATA = Setting("data", OneOf(("two", "six", "ames", "generated")), "six")
SIZE = Setting("size", Whole(2, 100_000), 40)
NOISE = Setting("noise", Between(0, 1000), 50.0)
SEED = Setting("seed", Whole(0, 999_999), 1)
SCALED = Setting("scaled", OnOff(), False)
TYPED = (SIZE, NOISE, SEED)


@dataclass(frozen=True)
class Houses:
    """Names a data set. It is small and hashable, so caches use it in place of the rows."""

    name: str
    recipe: tuple[int, float, int] | None = None  # size, noise and seed, if generated
    scaled: bool = False

    @property
    def data(self) -> Dataset:
        return _load(self)

    @property
    def cost(self) -> LinearCost:
        return self.data.cost

    @property
    def family(self) -> tuple[str, bool]:
        """Data sets so alike that one α or one start suits them all."""
        return self.name, self.scaled

    def unit(self, axis: str, t: Text) -> str:
        if axis == "x" and self.scaled:
            return t("charts.units.scaled")
        in_feet = self.name in ("ames", AMES_SEEN.name, AMES_UNSEEN.name)
        return t(f"charts.units.{'ames' if in_feet else 'thousands'}.{axis}")


AMES_IN_THOUSANDS = Houses("ames_in_thousands")
AMES_SEEN, AMES_UNSEEN = Houses("ames_seen"), Houses("ames_unseen")
SIX = Houses("six")


def choose_houses(t: Text, default: Houses = SIX, scalable: bool = True) -> Houses:
    """A page's `default` holds until the learner makes a choice, on any page."""
    data, scale = replace(DATA, default=default.name), replace(SCALED, default=default.scaled)
    name = widgets.choice(data, t("common.setting.data"), lambda name: t(f"common.data.{name}"))
    recipe = None
    if name == "generated":
        recipe = widgets.box(SIZE, t), widgets.box(NOISE, t), widgets.box(SEED, t)
    scaled = scalable and widgets.switch(scale, t("common.setting.scaled"), t("common.scaled_hint"))
    return Houses(name, recipe, scaled)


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

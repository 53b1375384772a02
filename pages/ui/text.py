"""The words, looked up in `data/text/<language>/<file>.toml`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template
from markupsafe import Markup

from core.datasets import FOLDER

LANGUAGES = {"en": "English", "zh": "中文"}


@dataclass(frozen=True)
class Text:
    """`t("home.title")` is the entry `title` of `home.toml`, with any {{ blanks }} filled in."""

    language: str

    def __call__(self, key: str, **blanks: object) -> str:
        if not blanks:
            return _fixed(self.language, key)
        return _template(self.language, key, escape=False).render(blanks)

    def html(self, key: str, **blanks: object) -> Markup:
        """For entries written in HTML. What fills the blanks is escaped."""
        return Markup(_template(self.language, key, escape=True).render(blanks))


@cache
def catalogue(language: str) -> dict[str, str]:
    files = (FOLDER / "text" / language).glob("*.toml")
    return dict(_entries({file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}))


def _entries(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _fixed(language: str, key: str) -> str:
    return _template(language, key, escape=False).render()


@cache
def _template(language: str, key: str, escape: bool) -> Template:
    template: Template = Template(
        catalogue(language)[key], autoescape=escape, undefined=StrictUndefined
    )
    template.globals = {}  # unused, and copying them is most of the cost of rendering
    return template

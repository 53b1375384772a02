"""One visitor's settings. They outlive a page, and the URL always shows those in use."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from string import digits
from typing import Any, Generic

import streamlit as st

from .kinds import BadValueError, Kind, Value

Key = tuple[str, Hashable]


@dataclass
class Memory:
    chosen: dict[Key, Any] = field(default_factory=dict)
    refused: dict[Key, tuple[str, BadValueError]] = field(default_factory=dict)
    has_run: bool = False
    page: str | None = None
    url: dict[str, str] = field(default_factory=dict)  # as this app last left it
    former_url: dict[str, str] = field(default_factory=dict)  # a slow browser may still have it
    replaced: dict[str, object] = field(default_factory=dict)  # and these in its widgets
    edited: bool = False  # a control has changed since the last run
    cued: dict[str, str] = field(default_factory=dict)  # each is taken once, when next read
    displaced: dict[Key, Any] = field(default_factory=dict)  # what those replace
    redrawn: set[str] = field(default_factory=set)  # settings just changed that call for new charts
    bad_links: dict[str, tuple[str, BadValueError]] = field(default_factory=dict)
    is_folded: bool = False  # the lower part of the page has not been sent
    takes: int = 0  # counts links and cues, at which figures stop whatever they were doing

    # These are filled anew in each run.
    link: dict[str, str] | None = None  # a URL that the visitor has just opened
    just_arrived: bool = False
    in_use: dict[str, str | None] = field(default_factory=dict)

    def unfold(self) -> None:
        self.is_folded = False

    def cue(self, settings: Mapping[str, object]) -> dict[Key, Any]:
        """Set these as a link would, but leave the rest of the page as it is.

        The coming run fills what this returns with the choices that `put_back` can restore.
        """
        self.cued = {name: str(value) for name, value in settings.items()}
        self.displaced, self.edited, self.takes = {}, True, self.takes + 1
        return self.displaced

    def put_back(self, displaced: dict[Key, Any]) -> None:
        self.cued = {}
        chosen = self.chosen | displaced
        self.chosen = {key: value for key, value in chosen.items() if value is not None}
        self.edited, self.takes = True, self.takes + 1

    def refuse_link(self, name: str, error: BadValueError) -> None:
        """Ignore all of the link that has not been read yet, because of one value in it."""
        self.bad_links[name], self.link = ((self.link or {})[name], error), None


def recall() -> Memory:
    memory: Memory = st.session_state.setdefault("memory", Memory())
    return memory


@dataclass(frozen=True)
class Setting(Generic[Value]):
    """A value with a name in the URL.

    It is remembered separately for each `scope`: an α chosen for one data set is no use
    on another, and is still there on coming back. With no scope it is the same everywhere.
    """

    name: str
    kind: Kind[Value]
    default: Value
    scope: Hashable = None
    private: bool = False  # neither read from a link nor written to one

    @property
    def key(self) -> Key:
        return self.name, self.scope

    @property
    def label(self) -> str:
        """Its entry in the text. Figures on one page tell theirs apart by a digit."""
        return f"common.setting.{self.name.rstrip(digits)}"

    @property
    def value(self) -> Value:
        memory = recall()
        if self.name not in memory.in_use:
            self._follow_link(memory)
            if self.name in memory.cued:
                memory.displaced[self.key] = memory.chosen.get(self.key)
                self.enter(memory.cued[self.name])
        memory.in_use[self.name] = None
        if self.key not in memory.chosen:
            return self.default
        text = self.kind.write(memory.chosen[self.key])
        try:
            value = self.kind.read(text)
        except BadValueError:
            # The bounds have moved since, as when a batch is larger than the new data.
            return self.default
        if not self.private:
            memory.in_use[self.name] = text.replace(", ", ",") or None
        return value

    @property
    def refusal(self) -> tuple[str, BadValueError] | None:
        """What was last typed here and why it was not taken, if it was not."""
        return recall().refused.get(self.key)

    def choose(self, value: Value) -> None:
        memory = recall()
        memory.chosen[self.key], memory.edited = value, True
        memory.cued.pop(self.name, None)
        memory.refused.pop(self.key, None)

    def forget(self) -> None:
        recall().chosen.pop(self.key, None)

    def enter(self, text: str) -> None:
        try:
            self.choose(self.kind.read(text))
        except BadValueError as error:
            recall().refused[self.key] = text, error

    def _follow_link(self, memory: Memory) -> None:
        if memory.link is None or self.private:
            return
        # Every change of page passes through a bare URL, which says nothing of shared choices.
        if self.scope is not None or memory.link:
            memory.chosen.pop(self.key, None)
        memory.refused.pop(self.key, None)
        if (text := memory.link.get(self.name)) is not None:
            try:
                memory.chosen[self.key] = self.kind.read(text)
            except BadValueError as error:
                memory.bad_links[self.name] = text, error


def read_url() -> None:
    """Begin a run. If the visitor has changed the URL, settings will be taken from it."""
    memory, url = recall(), st.query_params.to_dict()
    # A URL that arrives with an edit is merely out of date.
    opened = url not in (memory.url, memory.former_url) and not memory.edited
    memory.link, memory.in_use = url if opened else None, {}
    if opened or memory.edited:
        memory.bad_links = {}


def arrive_at(page: str) -> None:
    """A page reached by a bare URL is as the visitor left it."""
    memory = recall()
    is_first_run, memory.just_arrived = not memory.has_run, page != memory.page
    if memory.just_arrived and not memory.link:
        memory.bad_links = {}
    if memory.just_arrived:
        memory.page, memory.link, memory.cued = page, st.query_params.to_dict() or None, {}
    # A link resets the settings that it leaves out, so all of the page must read it.
    memory.is_folded = is_first_run or (
        not memory.link and (memory.just_arrived or memory.is_folded)
    )
    memory.takes += bool(memory.link)
    memory.has_run = True


def write_url() -> None:
    """End a run, leaving the chosen settings of this page in the URL."""
    memory = recall()
    url = {name: text for name, text in memory.in_use.items() if text is not None}
    shown = st.query_params.to_dict()
    # The last URL may still be on its way to the browser, and would then replace the one shown.
    if url != shown or (url != memory.url and not memory.just_arrived):
        st.query_params.from_dict(url)
    memory.url, memory.former_url = url, shown
    memory.edited, memory.cued, memory.redrawn = False, {}, set()

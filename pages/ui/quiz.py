"""A learner's attempts at the exercises: asking, marking and keeping the score."""

from dataclasses import dataclass, field

import streamlit as st

from core.answers import Answer
from core.exercises import Calculation, Mark, Match
from core.practice import Exercise, Idea, Topic
from pages.figures import exercises

from . import route, widgets
from .kinds import AnyText
from .memory import Setting
from .text import Text


@dataclass
class Attempt:
    topic: Topic
    checked: dict[str, str] = field(default_factory=dict)  # the answer that `mark` is for
    mark: Mark | None = None
    right_first_time: bool | None = None
    shows_solution: bool = False

    def check(self, exercise: Exercise, texts: dict[str, str]) -> None:
        self.checked, self.mark = texts, None
        if all(texts.values()) and not _unreadable(texts):
            self.mark = _mark(exercise, texts)
            if self.right_first_time is None and not self.mark.is_rounded:
                self.right_first_time = self.mark.is_right

    def toggle_solution(self) -> None:
        self.shows_solution = not self.shows_solution
        self.right_first_time = bool(self.right_first_time)


def attempts() -> dict[tuple[int, int], Attempt]:
    """By seed and number."""
    made: dict[tuple[int, int], Attempt] = st.session_state.setdefault("attempts", {})
    return made


def score(topic: Topic) -> tuple[int, int]:
    """How many were right first time, and how many were tried, in all sets."""
    firsts = [each.right_first_time for each in attempts().values() if each.topic is topic]
    return firsts.count(True), len(firsts) - firsts.count(None)


def ask(seed: int, place: int, topic: Topic, exercise: Exercise, t: Text) -> None:
    attempt = attempts().setdefault((seed, place), Attempt(topic))
    names = exercises.blanks(exercise) if isinstance(exercise, Calculation) else {"option": ""}
    # Saved as they are typed, so that nothing is lost with a change of topic, page or language.
    inputs = {
        name: Setting(f"answer{place}{name}", AnyText(), "", seed, private=True) for name in names
    }
    exercises.pose(place, exercise, t)
    if not isinstance(exercise, Calculation):
        labels = {name: exercises.option(exercise, name, t) for name in exercise.options}
        widgets.radio(inputs["option"], t("practice.choose"), labels, isinstance(exercise, Match))

    with widgets.toolbar():
        if isinstance(exercise, Calculation):
            for name, setting in inputs.items():
                widgets.box(setting, t, width=120, label=f"{names[name]} =")
        if st.button(t("practice.check"), key=f"check{place}", type="primary"):
            attempt.check(exercise, {name: each.value.strip() for name, each in inputs.items()})
        label = t("practice.hide" if attempt.shows_solution else "practice.show")
        st.button(label, key=f"solve{place}", on_click=attempt.toggle_solution, type="tertiary")
    if attempt.checked == {name: each.value.strip() for name, each in inputs.items()}:
        _feedback(exercise, attempt, t)
    if attempt.shows_solution:
        st.markdown(exercises.solution(exercise, t))
        lesson = exercises.lesson(topic, exercise)
        route.link(lesson, t("practice.revise", page=t(f"{lesson}.name")))


def _unreadable(texts: dict[str, str]) -> str:
    """The first typed answer that is no number."""
    for text in (text for name, text in texts.items() if name != "option"):
        try:
            Answer.read(text)
        except ValueError:
            return text
    return ""


def _mark(exercise: Exercise, texts: dict[str, str]) -> Mark:
    if isinstance(exercise, Calculation):
        return exercise.mark({name: Answer.read(text) for name, text in texts.items()})
    chosen = texts["option"]
    mistakes = exercise.mistakes(chosen) if isinstance(exercise, Match) else ()
    return Mark(chosen == exercise.answer, mistakes)


def _feedback(exercise: Exercise, attempt: Attempt, t: Text) -> None:
    mark = attempt.mark
    if mark is None:
        text = _unreadable(attempt.checked)
        cause = "choose" if "option" in attempt.checked else "unreadable" if text else "fill_in"
        st.warning(t(f"practice.{cause}", text=widgets.literal(text)), icon=":material/edit:")
    elif mark.is_right:
        st.success(t("practice.right"), icon=":material/check_circle:")
    elif mark.is_rounded:
        st.warning(t("practice.rounded"), icon=":material/edit:")
    else:
        hints = [
            t(
                "practice.mistake",
                **{part: t(f"mistakes.{each}.{part}") for part in ("name", "what", "fix")},
            )
            for each in mark.mistakes
        ]
        if isinstance(exercise, Idea):
            hints.append(t(f"practice.idea.{exercise.name}.hint"))
        elif isinstance(exercise, Calculation) and not hints:
            names = exercises.blanks(exercise)
            hints += [t("practice.partly", name=names[name]) for name in mark.partly]
        lead = t("practice.wrong", mistakes=len(mark.mistakes), hinted=bool(hints))
        st.error("\n\n".join([lead, *hints]), icon=":material/cancel:")

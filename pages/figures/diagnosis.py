"""The finding on a learner's numbers: right or not, which mistake, and where it shows."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from core import Run, Verdict
from core.checking import Answers, Diagnosis, Work
from core.mistakes import RIGHT, Mistake
from core.sampling import sound_alpha
from pages.ui.cache import cached
from pages.ui.controls import controls
from pages.ui.houses import Houses
from pages.ui.numerals import count, digits_apart, number, typable
from pages.ui.stage import STILL, figure
from pages.ui.text import Text

from .descent import at_a_glance, thinned
from .mistake import explain, shown
from .settings import USUAL_STEPS, Task

LARGE_COST = 10_000


def diagnosis(task: Task, alpha: float, answers: Answers, t: Text) -> None:
    if {"w", "b"} <= answers.keys():
        with st.container(key="finding", gap="xsmall"):
            _finding(task, alpha, answers, t)
    else:
        waiting = t("check_my_work.waiting", steps=count(task.steps))
        st.container(key="waiting").info(waiting, icon=":material/edit:")
    # With x all 0 there is no slope to draw a map of.
    if task.houses.data.x.any():
        # Drawn ahead. Until there is an answer, page.css hides it.
        with st.container(key="right-run", gap="xsmall"):
            st.header(t("check_my_work.right_run"), anchor=False)
            at_a_glance(task, alpha, t)


def _finding(task: Task, alpha: float, answers: Answers, t: Text) -> None:
    work, run = _work(task, alpha), thinned(task, alpha)
    found = work.diagnose(answers)
    finding, table = st.columns((3, 2), gap="medium")
    with table:
        figure("answers", STILL, {}, _comparison(work, answers, found, t))
    with finding:
        _headline(found, answers, task, t)
        if not found.wrong or run.verdict is Verdict.DIVERGING:
            st.markdown(_why_it_looks_wrong(task.houses, run, not found.wrong, t))
    for mistake in found.mistakes if _are_finite(answers) else ():
        explain(work, mistake, t)


@cached
def _work(task: Task, alpha: float) -> Work:
    return Work(task.houses.cost, alpha, task.steps, task.start)


def example(task: Task, alpha: float, mistake: Mistake | None) -> dict[str, str]:
    """The w and b that someone would get, to six digits."""
    work = _work(task, alpha)
    result = work.results(work.methods[mistake] if mistake else RIGHT)[0]
    return {"w": typable(result["w"][0], 6), "b": typable(result["b"][0], 6), "J": ""}


def _comparison(work: Work, answers: Answers, found: Diagnosis, t: Text) -> Markup:
    html, (right,) = controls(t), work.results(RIGHT)
    rows = []
    for name, (value, _) in right.items():
        typed = answers[name].text if name in answers else "–"
        if "," in typed:  # so that it is plain how the comma was read
            typed += f" = {typable(answers[name].value)}"
        mark = "✕" if name in found.wrong else "✓" if name in answers else ""
        digits = max(7, digits_apart(value, answers[name].value)) if name in found.wrong else 7
        rows.append([f"{name} {mark}", typed, shown(value, t, digits)])
    head = ["", t("check_my_work.yours"), t("check_my_work.right", step=count(work.steps))]
    return Markup(html.card([html.grid(head, rows)]))


def _are_finite(answers: Answers) -> bool:
    return all(answer.is_finite for answer in answers.values())


def _headline(found: Diagnosis, answers: Answers, task: Task, t: Text) -> None:
    def say(key: str, **blanks: object) -> str:
        return t(f"check_my_work.{key}", **blanks)

    names = [t(f"mistakes.{mistake}.name") for mistake in found.mistakes]
    if not found.wrong:
        kind = "right" if _are_finite(answers) else "right_overflow"
        st.success(say(f"finding.{kind}"), icon=":material/check_circle:")
    elif not _are_finite(answers):
        # A nan has no digits to go by, so these are only possibilities.
        fixes = [t(f"mistakes.{mistake}.fix") for mistake in found.mistakes]
        st.warning(say("finding.no_overflow"), icon=":material/help:")
        st.markdown(say("hint.overflow", causes=[*zip(names, fixes, strict=True)]))
    elif names:
        blanks = {"name": names[0], "count": len(names), "cost_unexplained": found.cost_unexplained}
        finding = say("finding.one" if len(names) == 1 else "finding.several", **blanks)
        st.error(finding, icon=":material/troubleshoot:")
        if len(names) > 1:
            st.markdown(say("hint.tell_apart"))
    else:
        st.warning(say("finding.none"), icon=":material/help:")
        hint = "near" if found.is_near else "cost" if found.wrong == ("J",) else "narrow_down"
        st.markdown(say(f"hint.{hint}", steps=task.steps))
        if task.houses.scaled:
            st.markdown(say("hint.deviation"))


def _why_it_looks_wrong(houses: Houses, run: Run, is_right: bool, t: Text) -> str:
    cost, start, end = houses.cost, run.path[0], run.path[-1]
    alpha, needed = sound_alpha(cost.bowl, start)
    w, b, lowest = (number(value, 6) for value in cost.best)
    say = partial(_remark, t)
    if run.verdict is Verdict.CONVERGED:
        remarks = [say("arrived")]
    elif run.verdict in (Verdict.DIVERGING, Verdict.CYCLING):
        limit = number(cost.critical_alpha, digits_apart(run.alpha, cost.critical_alpha))
        remarks = [say(run.verdict, limit=limit, is_right=is_right)]
    else:
        remarks = [say("unfinished", w=w, b=b)]
        if run.laggard is not None:
            remarks.append(say("stuck", name="wb"[run.laggard]))
    if run.verdict is not Verdict.DIVERGING and run.costs[-1] > LARGE_COST:
        remarks.append(say("large_cost", miss=number(cost.typical_error(end)), lowest=lowest))
    if run.verdict is not Verdict.CONVERGED:
        remarks.append(say("alpha", alpha=number(alpha), needed=count(needed)))
        if needed > USUAL_STEPS and not houses.scaled:
            alpha, needed = sound_alpha(houses.data.scaled().cost.bowl, start)
            remarks.append(say("scale", alpha=number(alpha), needed=count(needed)))
    return "\n".join(remarks)


def _remark(t: Text, key: str, **blanks: object) -> str:
    return "- " + t(f"check_my_work.remark.{key}", **blanks)

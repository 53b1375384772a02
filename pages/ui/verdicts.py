"""A run's verdict in words: what happened, why, and what to do about it."""

from core import Run, Verdict
from core.sampling import Zone, zone
from pages.charts.palette import ZONES

from .numerals import count, digits_apart, number
from .text import Text


def describe(run: Run, t: Text) -> dict[str, str]:
    bowl, steps, outcome = run.bowl, run.steps[-1], _outcome(run)
    # Near the limit, three digits would say that 0.584 is above 0.584.
    at_limit = run.verdict is Verdict.CYCLING
    digits = 3 if at_limit else digits_apart(run.alpha, bowl.critical_alpha)
    threshold_digits = (
        digits_apart(run.alpha, bowl.overshoot_alpha) if bowl.overshoots(run.alpha) else 3
    )
    growth = bowl.growth(run.alpha)
    facts = {
        "alpha": number(run.alpha, max(digits, threshold_digits)),
        "limit": number(bowl.critical_alpha, digits),
        "threshold": number(bowl.overshoot_alpha, threshold_digits),
        "fastest": number(bowl.fastest_alpha, digits_apart(bowl.fastest_alpha, run.alpha)),
        "growth": number(growth, digits_apart(growth, 1)),
        "steps": count(steps),
    }
    if run.verdict not in (Verdict.CYCLING, Verdict.DIVERGING):
        facts |= {"needed": count(run.steps_needed), "more": count(run.steps_needed - steps)}
    look = ZONES[zone(run)]
    return {
        "zone": zone(run),
        "colour": look.colour,
        "symbol": look.symbol,
        "verdict": t(f"verdicts.{outcome}.title"),
        "reason": t(f"verdicts.{outcome}.reason", **facts),
        "cure": t(f"verdicts.cure.{_cure(run)}", **facts),
    }


def _outcome(run: Run) -> str:
    if run.bowl.is_minimum(run.path[0]):
        return "at_rest"
    if run.verdict is Verdict.CONVERGED and zone(run) is Zone.OVERSHOOTING:
        return "converged_overshooting"
    if run.verdict is Verdict.SLOW and run.bowl.is_narrow:
        return "stalled"
    return run.verdict


def _cure(run: Run) -> str:
    if run.verdict is Verdict.CONVERGED:
        return "careful" if zone(run) is Zone.OVERSHOOTING else "none"
    if run.verdict in (Verdict.CYCLING, Verdict.DIVERGING):
        return "below_limit"
    if run.bowl.is_narrow:
        return "scale"
    if run.alpha > run.bowl.fastest_alpha:
        return "lower"
    return "raise" if run.verdict is Verdict.SLOW else "more_steps"

"""What the later lessons say is true of the runs they send."""

import numpy as np
import pytest

from pages.figures import landscape
from pages.ui.sorting import answers
from pages.ui.text import catalogue


def test_experience_helps_overall_but_not_every_time(visit, on_screen):
    few, many = (on_screen(visit("definitions", seen=seen), "experience")[0] for seen in (3, 2051))
    assert many["cost"][0] < 0.8 * few["cost"][0]
    assert "order no longer matters" in many["spread_text"]
    assert (
        "worse than with 5 sales"
        in on_screen(visit("definitions", seen=6), "experience")[0]["change_text"]
    )


def test_sorting_gives_feedback_and_survives_a_change_of_language(visit):
    app = visit("definitions")
    app.segmented_control(key="spam-marked").set_value("P").run()
    assert any("Is this a score?" in text.value for text in app.markdown)
    app.segmented_control(key="spam-marked").set_value("E").run()
    app.segmented_control(key="lang").set_value("zh").run()
    assert any("它正是从这些样本中学习的" in text.value for text in app.markdown)
    assert app.query_params["spam-marked"] == "E"


@pytest.mark.parametrize("exercise", ["spam", "checkers", "diagnosis", "problems"])
def test_every_item_has_words_and_every_kind_is_used(exercise):
    assert len(set(answers(exercise).values())) == 3
    assert {f"sorting.{exercise}.{item}.why" for item in answers(exercise)} <= set(catalogue("en"))


def test_only_right_answers_go_on_the_map(visit):
    app = visit(
        "kinds_of_learning", **{"problems-rain": "regression", "problems-news": "regression"}
    )
    (tree,) = (html.proto.body for html in app.get("html") if 'class="tree"' in html.proto.body)
    assert "Rainfall" in tree
    assert "News" not in tree


@pytest.mark.parametrize("alpha", landscape.HILL_ALPHAS[:: len(landscape.HILL_ALPHAS) - 1])
def test_every_start_on_the_bowl_ends_at_one_place(visit, on_screen, alpha):
    run, _ = on_screen(visit("minima", alpha1=alpha), "hills")
    ends = np.reshape([run["bowl_w"], run["bowl_b"]], (2, landscape.BOWL_STARTS, -1))[..., -1].T
    assert np.allclose(ends, landscape.BOWL.cost.minimum)


def test_a_typed_alpha_between_the_rungs_has_runs_of_its_own(visit, on_screen):
    below, above = (
        on_screen(visit("minima", alpha=a, begin=2.4), "curve")[0] for a in (0.32, 0.35)
    )
    assert (below["verdict"], above["verdict"]) == ("Global minimum", "Bouncing")


def test_a_start_balanced_in_a_valley_too_sharp_for_alpha_says_so(visit, on_screen):
    assert "any nudge" in on_screen(visit("minima", alpha=1.5, begin=2.5), "curve")[0]["cure"]


def test_only_scaled_features_reach_the_exact_weights(visit, on_screen):
    run, _ = on_screen(visit("minima", share=90), "features")
    assert run["year1"][-1] == pytest.approx(1)
    assert abs(run["year0"][-1]) < 0.1


def test_small_batches_read_less_and_jitter_more(visit, on_screen):
    run, _ = on_screen(visit("batches"), "batches")
    read, late = (
        [float(run[f"{field}{i}"].replace("−", "-")) for i in range(3)]
        for field in ("nearly", "late")
    )
    assert read[0] > read[1] > read[2]
    assert late[0] < late[1] < late[2]


def test_all_rows_is_batch_descent(visit, on_screen):
    app = visit("batches", data="ames")
    next(button for button in app.button if button.label == "All rows").click().run()
    run, _ = on_screen(app, "batches")
    assert run["w0"] == run["w1"] != run["w2"]

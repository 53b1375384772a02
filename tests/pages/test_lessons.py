import json
import re

import altair as alt
import pytest

from pages.ui.route import LESSONS, ROUTE
from tests.pages.visitor import panels, specs, words

ON_CHOSEN_DATA = ["cost_function", "gradient_descent", "learning_rate", "batches"]


@pytest.mark.parametrize("page", ROUTE)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_page_speaks_one_language(visit, page, language):
    app = visit(page, lang=language)
    assert not app.error
    assert not app.warning
    titles = [title for (title, *_), *_ in panels(app)]
    said = [app.title[0].value, *(title for title in titles if "α =" not in title)]
    assert len(said) >= (3 if page in LESSONS else 1)
    assert {bool(re.search("[一-鿿]", text)) for text in said} == {language == "zh"}


@pytest.mark.parametrize("page", ["home", *LESSONS, "your_data"])
def test_every_chart_is_valid_vega_lite(visit, page):
    charts = visit(page).get("vega_lite_chart")
    assert charts
    for chart in charts:
        alt.LayerChart.validate(json.loads(chart.proto.spec))


@pytest.mark.parametrize("page", ON_CHOSEN_DATA)
@pytest.mark.parametrize(
    "query",
    [
        {"data": "two", "alpha": 1e30, "alpha1": 1e30, "alpha2": 1e30, "race": "1e-30,1e30"},
        {"data": "ames", "alpha": 1e-30, "steps": 1, "start": "1e12,-1e12"},
        {"data": "ames", "scaled": 1, "alpha": 1},
        {"data": "two", "start": "200,100", "start1": 260},
        {"data": "generated", "size": 2, "noise": 0},
        {"data": "generated", "size": 2, "noise": 1000, "scaled": 1},
        {"data": "generated", "size": 100_000, "noise": 1000},
    ],
    ids=str,
)
def test_extremes_give_a_picture_and_no_bare_nan(visit, page, query):
    app = visit(page, **query)
    assert not app.error
    assert not app.warning
    assert not re.search(r"\b(nan|inf)\b", words(app))
    assert all(low < high for _, *spans in panels(app) for low, high in spans)


@pytest.mark.parametrize("page", ON_CHOSEN_DATA)
def test_other_data_and_another_language_need_no_new_charts(visit, page):
    six, ames = visit(page, data="six"), visit(page, data="ames", scaled=1, lang="zh")
    assert specs(six) == specs(ames)
    assert [*panels(six)] != [*panels(ames)]


def test_the_verdict_gives_the_reason_and_the_cure(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", data="two", alpha=0.8), "sweep")
    assert run["verdict"] == "Diverging"
    assert run["reason"] == "0.8 is above this data’s limit of 0.584; the error grows 1.74× a step."
    assert run["cure"] == "Choose an α below the limit."


def test_a_vast_start_is_drawn_where_it_is(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", start="1e40,0"), "sweep")
    assert run["w"][0] == 1e40
    assert run["cost"][0] > 1e80 > run["cost"][-1] > 1e70


def test_a_hair_over_the_limit_is_written_with_enough_digits(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", data="two", alpha=0.5836), "sweep")
    assert "0.5836 is above this data’s limit of 0.58359; the error grows 1.00003×" in run["reason"]


def test_a_stalled_run_says_how_many_more_steps_and_to_scale(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", data="ames", alpha=7e-7), "sweep")
    assert run["verdict"] == "Too slow"
    assert f"needs {run['needed'] - 1000:,.0f} more steps" in run["reason"]
    assert "Scale x" in run["cure"]


def test_scaled_results_are_also_in_the_original_units(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", data="ames", scaled=1, alpha=1), "sweep")
    assert "in the original units, w = 111.694, b = 13,289.6" in run["ending"]


def test_a_hundred_thousand_steps_are_thinned(visit, on_screen):
    run, _ = on_screen(visit("learning_rate", steps=100_000), "sweep")
    assert len(run["w"]) <= 80
    assert run["ending"].startswith("The run ends at step 100,000 with w = 209.363, b = 2.42278")


def test_the_table_has_the_courses_numbers(visit):
    table = visit("gradient_descent", data="two", alpha=0.01, steps=10_000).dataframe[0].value
    assert table.iloc[1, :3].tolist() == ["1", "6.5", "4"]
    assert table.iloc[-1, :3].tolist() == ["10,000", "199.9929", "100.0116"]


def test_the_two_update_orders_are_told_honestly(visit, on_screen):
    run, _ = on_screen(visit("gradient_descent", data="two", alpha2=0.8), "order")
    assert (run["verdict0"], run["verdict1"]) == ("diverges", "converges")
    run, _ = on_screen(visit("gradient_descent", scaled=1), "order")
    assert run["b_text0"] == run["b_text1"]


def test_the_real_source_of_the_update_is_shown(visit):
    assert any("def together(" in block.value for block in visit("gradient_descent").markdown)


def test_start_at_the_minimum_and_nothing_moves(visit, on_screen):
    app = visit("gradient_descent", alpha=5)
    next(button for button in app.button if "minimum" in button.label).click().run()
    run, _ = on_screen(app, "descent")
    assert run["verdict"] == "Already there"
    assert set(run["w_text"]) == {"209.3629"}

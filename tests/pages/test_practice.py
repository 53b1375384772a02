import re

import pytest

from core.exercises import Calculation
from pages.figures.exercises import numbered
from pages.ui.route import LESSONS
from tests.pages.visitor import go, words

EXERCISES = {place: exercise for place, _, exercise in numbered(7)}


def answer(app, place, **texts):
    for name, text in texts.items():
        widget = app.radio if name == "option" else app.text_input
        widget(key=f"answer{place}{name}").set_value(str(text))
    return app.button(key=f"check{place}").click().run()


def scores(app):
    return [bar.proto.text for bar in app.get("progress")]


@pytest.mark.parametrize("topic", ["ideas", "cost", "descent", "rate"])
def test_every_right_answer_scores(visit, topic):
    app, places = (
        visit("practice", seed=7, topic=topic),
        [n for n, t, _ in numbered(7) if t == topic],
    )
    for place in places:
        right = EXERCISES[place].answer
        answer(app, place, **right if isinstance(right, dict) else {"option": right})
    assert len(app.success) == len(places)
    assert any(score.endswith(f"{len(places)} of {len(places)}") for score in scores(app))


def test_a_classic_mistake_is_explained_and_a_second_try_does_not_score(visit):
    cost = EXERCISES[7].answer["J"]
    app = answer(visit("practice", seed=7, topic="cost"), 7, J=2 * cost)
    assert "mean squared error, which is twice" in app.error[0].value
    assert answer(app, 7, J=f"{round(100 * cost)}/100").success
    assert "Cost: 0 of 1" in scores(app)


def test_an_unreadable_answer_costs_nothing(visit):
    app = answer(visit("practice", seed=7, topic="cost"), 6, J="*two*")
    assert "`*two*` is not a number" in app.warning[0].value
    assert "Cost: not tried yet" in scores(app)


def test_the_solution_is_shown_only_on_request(visit):
    app = visit("practice", seed=7, topic="cost")
    assert "predictions" not in words(app)
    app.button(key="solve6").click().run()
    assert f"= **{EXERCISES[6].answer['J']:g}**" in words(app)
    assert "Go to the lesson: Cost function" in [link.proto.label for link in app.get("page_link")]


def test_answers_and_score_outlive_the_page_and_the_language(visit):
    app = go(go(answer(visit("practice", seed=7), 1, option="right"), "minima"), "practice")
    app.segmented_control(key="lang").set_value("zh").run()
    assert app.radio(key="answer1option").value == "right"
    assert app.success
    assert "基本概念：做 1 题，对 1 题" in scores(app)
    assert app.query_params == {"lang": "zh", "seed": "7"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_worksheet_and_its_key_are_of_the_same_set(visit, language):
    screen = visit("practice", seed=7, topic="descent", lang=language)
    sheet, key = (
        words(visit("worksheet", seed=7, paper=p, lang=language)) for p in ("questions", "key")
    )
    posed = [block.value for block in screen.markdown if re.match(r"\*\*\d+\.", block.value)]
    assert len(posed) == 3
    assert all(question in sheet for question in posed)
    for place, exercise in EXERCISES.items():
        if isinstance(exercise, Calculation):
            first = f"{next(iter(exercise.answer.values())):g}".replace("-", "−")
            assert re.search(rf"\*\*{place}\.\*\* \*\*\S+ = {first}\b", key)
    assert "= **" not in sheet


def test_the_glossary_is_searched_in_either_language(visit):
    shown = words(visit("glossary", find="学习率"))
    assert "|learning rate|学习率|α|" in shown
    assert "clustering" not in shown
    assert visit("glossary", find="zebra").info


@pytest.mark.parametrize("page", LESSONS)
def test_each_lesson_asks_for_a_prediction_and_ends_with_its_key_points(visit, page):
    app = visit(page)
    assert 1 <= words(app).count("Predict, then see") <= 2
    assert app.subheader[-1].value == "Key points"

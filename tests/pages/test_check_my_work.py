import pytest

from core import LinearCost
from core.checking import Work
from core.datasets import load
from core.mistakes import Mistake
from pages.ui.text import Text


def remarks(app):
    return "\n".join(block.value for block in app.markdown)


def test_it_waits_for_both_numbers(visit):
    app = visit("check_my_work", got_w=6.5)
    assert app.info
    assert not app.success


def test_the_courses_numbers_are_right_but_not_yet_the_minimum(visit):
    app = visit("check_my_work", steps=1001, got_w=194.9, got_b=108.228, got_j=3.41)
    assert "Right" in app.success[0].value
    assert "not the minimum yet" in remarks(app)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("mistake", Mistake)
def test_each_mistake_is_named_with_its_fix(visit, mistake, language):
    work, t = Work(load("six").cost, 0.02, 3), Text(language)
    result = work.results(work.methods[mistake])[0]
    answers = {f"got_{name.lower()}": f"{value:.7g}" for name, (value, _) in result.items()}
    app = visit("check_my_work", data="six", alpha=0.02, steps=3, lang=language, **answers)
    assert [each.value for each in app.header[:-1]] == [t(f"mistakes.{mistake}.name")]
    assert t(f"mistakes.{mistake}.fix") in remarks(app)


def test_nan_alone_names_no_culprit(visit):
    app = visit("check_my_work", steps=1000, got_w="nan", got_b="nan")
    assert "cannot show what went wrong" in app.warning[0].value
    assert [each.value for each in app.header] == ["The right run"]


def test_several_or_none_are_said_to_be_so(visit):
    assert "2 classic mistakes" in visit("check_my_work", got_w=13.0, got_b=8.0).error[0].value
    assert "no classic mistake" in visit("check_my_work", got_w=1, got_b=2).warning[0].value


@pytest.mark.parametrize(
    ("label", "expected"),
    [("All NaN", "NaN are not a bug"), ("b stuck", "$b$ barely moves"), ("b stuck", "A large $J$")],
)
def test_right_numbers_that_look_wrong(visit, label, expected):
    app = visit("check_my_work", scaled=1, start="3,4")
    next(button for button in app.button if button.label == label).click().run()
    assert app.success
    assert expected in remarks(app)
    assert "α = 7.2e−7 is safe" in remarks(app)
    assert load("ames").cost.critical_alpha > 7.2e-7


def test_typed_rows_are_used_and_stay_out_of_the_link(visit):
    app = visit("check_my_work", typed=1, alpha=0.1, steps=5, got_w=0.33616, got_b=0.33616)
    app.text_input(key="xs").input("1").run()
    assert "1 values of x but 2 of y" in app.error[0].value
    app.text_input(key="ys").input("1").run()
    assert app.success
    assert not {"xs", "ys"} & app.query_params.keys()


@pytest.mark.parametrize(
    ("xs", "x"), [("1,200, 1,500", [1200, 1500]), ("[0 0]", [0, 0]), ("3,3", [3, 3])]
)
def test_lists_as_people_type_them(visit, xs, x):
    w, b = -0.01 * LinearCost(x, [300, 500]).gradient((0, 0))
    app = visit("check_my_work", typed=1, got_w=w, got_b=b)
    assert app.text_input(key="xs").input(xs).run().success
    assert not app.exception


def test_an_unreadable_answer_is_kept_and_not_judged(visit):
    app = visit("check_my_work", got_w="**six**", got_b=4)
    assert "`**six**`, is not a number" in app.error[0].value
    assert app.text_input(key="got_w").value == "**six**"
    assert not app.warning


@pytest.mark.parametrize("answer", ["nan", "1e300", "0", "-inf"])
@pytest.mark.parametrize(
    "query", [{"alpha": 1e40}, {"alpha": 1e-40, "start": "1e40,-1e40"}, {"start": "200,100"}]
)
def test_extremes(visit, query, answer):
    app = visit("check_my_work", steps=300, got_w=answer, got_b=answer, got_j=answer, **query)
    assert len([*app.success, *app.error, *app.warning]) == 1

import pytest

from pages.ui.kinds import ALPHA, PARAMETER, STEPS, BadValueError, Several
from pages.ui.numerals import number, typable


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("alpha", "fast", "not a number"),
        ("alpha", "nan", "not a number"),
        ("alpha", "-1", "greater than 0"),
        ("steps", "1e9", "between 1 and 100,000"),
        ("steps", "2.5", "whole number"),
        ("start", "1,2,3", "takes 2 numbers"),
        ("data", "mars", "one of two, six"),
        ("lang", "xx", "one of en, zh"),
    ],
)
def test_a_bad_url_value_falls_back_with_a_notice(visit, on_screen, name, text, cause):
    app = visit("learning_rate", **{name: text})
    (notice,) = app.warning
    assert f"`{name}={text}`" in notice.value
    assert cause in notice.value
    assert on_screen(app, "sweep")[1]["values"] == {"alpha": 0.01, "start": [0, 0], "step": 1000}
    assert name not in app.query_params


def test_text_from_a_link_stays_text(visit):
    (notice,) = visit("learning_rate", alpha="`\n\n![x](/y.png)").warning
    assert "`` alpha=` ![x](/y.png) ``" in notice.value


def test_refused_text_stays_in_its_box_and_the_last_value_in_use(visit):
    app = visit("learning_rate", steps=50, lang="zh")
    app.text_input(key="steps").set_value("lots").run()
    assert app.text_input(key="steps").value == "lots"
    assert "不是一个数" in app.error[0].value
    assert "仍使用 50" in app.error[0].value
    app.text_input(key="steps").set_value("２,000").run()
    assert not app.error
    assert app.query_params["steps"] == "2000"


def test_alpha_is_remembered_for_each_data_set(visit, on_screen):
    app = visit("learning_rate", data="two", alpha=0.8)
    app.segmented_control(key="data").set_value("ames").run()
    assert on_screen(app, "sweep")[0]["alpha"] < 8e-7
    app.segmented_control(key="data").set_value("two").run()
    assert on_screen(app, "sweep")[0]["alpha"] == 0.8


def test_an_address_that_has_not_caught_up_undoes_nothing(visit):
    app = visit("learning_rate", data="two")
    app.segmented_control(key="data").set_value("ames").run()
    app.query_params["data"] = "two"
    assert app.run().segmented_control(key="data").value == "ames"


def test_a_batch_size_is_kept_for_as_long_as_it_fits(visit):
    app = visit("batches", batch=16)
    for houses, batch in [("50", "16"), ("6", "3"), ("40", "16")]:
        app.text_input(key="size").set_value(houses).run()
        assert app.text_input(key="batch").value == batch


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (ALPHA, " ０。５ ", 0.5),
        (ALPHA, "7.99e−7", 7.99e-7),
        (PARAMETER, "−12,810.5", -12810.5),
        (STEPS, "10,000", 10_000),
        (STEPS, "1e5", 100_000),
        (Several(PARAMETER, 2, 2), "(−3，4.5)", (-3, 4.5)),
    ],
)
def test_numbers_are_read_as_people_type_them(kind, text, value):
    assert kind.read(text) == value


def test_an_ambiguous_comma_is_never_guessed_at():
    with pytest.raises(BadValueError):
        ALPHA.read("0,010")


@pytest.mark.parametrize("value", [0.1 + 0.2, 8e-7, 1e22, -1234.5, 100.0])
def test_a_value_survives_the_url_exactly(value):
    assert float(typable(value)) == value


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.583592, "0.584"),
        (-29956.7, "−30,000"),
        (7.98555e-7, "7.99e−7"),
        (-0.0, "0"),
        (5.6e9, "5.6e9"),
    ],
)
def test_numbers_as_shown(value, text):
    assert number(value) == text

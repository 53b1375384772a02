import gc
import weakref

import numpy as np
import pandas as pd
import pytest
from starlette.formparsers import MultiPartParser

from core.tables import Cause
from pages.ui.export import as_csv
from pages.ui.text import LANGUAGES, catalogue
from tests.pages.visitor import go, panels, words

LESSONS = ["cost_function", "gradient_descent", "learning_rate", "batches"]
LINE = "size,price\n1,3\n2,5\n3,7\n"


@pytest.fixture
def paste(visit):
    return lambda text, **query: visit("your_data", **query).text_area[0].input(text).run()


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def test_it_says_at_once_what_matters(paste):
    shown = words(paste(LINE))
    limit = 2 / np.linalg.eigvalsh([[14 / 3, 2], [2, 1]]).max()
    assert "_w_ = **2** and _b_ = **1**" in shown
    assert f"**{limit:.6g}**" in shown
    assert "Scaling is not needed" in shown
    assert "Scaling is needed" in words(paste("year,t\n2001,3\n2002,5\n2003,8"))


def test_only_a_gap_in_x_or_y_leaves_a_row_out(paste):
    app = paste("Sales\nx,y,z\n1,3,\n2,NA,1\n3,7,9\n5,11,2\n")
    app.selectbox(key="column-y").select("y").run()
    assert "3 of 4 rows are used" in words(app)
    assert "Line 1 was taken for a title" in words(app)
    assert app.expander[0].dataframe[0].value.to_numpy().tolist() == [["2", "", "1"]]


def test_a_refused_table_keeps_the_previous_data_and_the_text(paste):
    app = paste(LINE).text_area[0].input("a,b\n1,2\n3,four\n5,6").run()
    assert "Line 3 has `four` under `b`" in app.error[0].value
    assert "_w_ = **2**" in words(app)
    assert "four" in go(go(app, "learning_rate"), "your_data").text_area[0].value


def test_an_ambiguous_number_is_asked_about(paste):
    app = paste("x;y\n1,250;5\n2,250;6")
    assert "`1,250` on line 2" in app.error[0].value
    assert "_w_ = **0.001**" in words(press(app, "Read it as 1250"))


def test_a_guess_is_shown_and_can_be_reversed(paste):
    app = paste("x\ty\n1.234\t5\n2.234\t6")
    assert "`1.234` was read as 1.234" in words(app)
    assert "_w_ = **0.001**" in words(press(app, "Read it as 1234"))


def test_edits_come_back_with_their_table(paste):
    app = press(paste(LINE), "Add an outlier").text_area[0].input("x,y\n1,2\n2,1").run()
    assert "4 of 4 rows" in words(app.text_area[0].input(LINE).run())


def test_serial_numbers_are_not_suggested(paste):
    app = paste("id,hours,mark\n2021001,2,60\n2021002,5,80\n2021003,3,71")
    assert [box.value for box in app.selectbox] == ["hours", "mark"]


def test_an_outlier_moves_the_line_and_can_be_undone(paste):
    app = press(paste(LINE), "Add an outlier")
    data = app.session_state["own"].data
    assert f"**{np.polyfit(data.x, data.y, 1)[0]:.7g}**" in words(app)
    assert (len(data.x), data.cost.best_w < 1) == (4, True)
    (((title, *_), *_),) = panels(app)
    assert "before" in title
    assert "_w_ = **2**" in words(press(app, "Undo my edits"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("x,y\n1,2\n1,3", "same value in every row"),
        ("x,y\n1,\n,3\n2,\n,4", "No row has both"),
        ("x,y\n1e20,2\n2e20,3", "larger or smaller unit"),
    ],
)
def test_data_that_no_lesson_can_use(paste, text, reason):
    app = paste(text)
    assert reason in app.error[0].value
    assert len(app.session_state["own"].data.x) == 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_words(language):
    known = {key.split(".")[-1] for key in catalogue(language) if key.startswith("your_data.cause")}
    assert known == {cause.name.lower() for cause in Cause}


def test_the_data_drives_the_lessons_and_stays_out_of_the_link(paste, on_screen):
    app = go(paste(LINE), "learning_rate", data="own", alpha="0.3")
    run, _ = on_screen(app, "sweep")
    assert "w = 2, b = 1," in run["ending"]
    assert app.query_params == {"data": "own", "alpha": "0.3"}
    assert "does not include your data" in words(app)


def test_another_visitor_sees_none_of_it(paste, visit, on_screen):
    owner = go(paste(LINE), "learning_rate", data="own", alpha="0.3")
    other = visit("learning_rate", **owner.query_params)
    assert "a link never includes" in other.warning[0].value
    assert on_screen(other, "sweep")[1]["values"]["alpha"] != 0.3
    third = go(paste(LINE.replace("3,7", "3,9")), "learning_rate", data="own", alpha="0.3")
    assert "w = 3," in on_screen(third, "sweep")[0]["ending"]


def test_no_cache_keeps_a_visitors_rows(paste):
    app = paste(LINE)
    rows = weakref.ref(app.session_state["own"].data)
    for page in LESSONS:
        go(app, page, data="own")
    go(app, "your_data").text_area[0].input("x,y\n1,2\n2,1").run().run()
    gc.collect()
    assert rows() is None


def test_no_upload_passes_through_a_temporary_file(visit):
    visit("your_data")
    assert MultiPartParser.spool_max_size > 12 * 2**20


def test_a_name_stays_text_in_the_download(paste):
    own = paste("=1+1,面积（㎡）\n1,3\n2,5").session_state["own"]
    assert as_csv(own).decode("utf-8-sig").splitlines()[0] == '"\'=1+1","面积（㎡）"'


random = np.random.default_rng(0)
wave, ramp = random.normal(size=30), np.arange(30.0)
AWKWARD = {
    "years": (1990 + ramp, wave + ramp / 10),
    "milliseconds": (1.7e12 + 1000 * ramp, wave),
    "tiny": (1e-11 * ramp, 1e-11 * (wave + ramp)),
    "huge": (1e13 * ramp, 1e13 * (wave + ramp)),
    "tiny x, huge y": (1e-12 * ramp, 1e13 * (wave + ramp)),
    "huge x, tiny y": (1e13 * ramp, 1e-12 * (wave + ramp)),
    "negative": (-5 - ramp, wave - 3 * ramp),
    "constant y": (ramp, 0 * ramp + 4),
    "y all 0": (ramp, 0 * ramp),
    "no slope": ([-1, 0, 1], [1, -2, 1]),
    "through the origin": ([0.1, 0.3], [0.2, 0.6]),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_gives_a_picture_in_every_lesson(paste, name):
    app = paste(pd.DataFrame(dict(zip("pq", AWKWARD[name], strict=True))).to_csv(index=False))
    assert not app.error
    for page, scaled in [
        *((page, "0") for page in LESSONS),
        *((page, "1") for page in LESSONS[1:]),
    ]:
        go(app, page, data="own", scaled=scaled)
        assert not app.error
        assert not app.warning
        assert all(low < high for _, *spans in panels(app) for low, high in spans)

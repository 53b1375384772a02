import pytest

from pages.ui.route import LESSONS
from pages.ui.scenes import FULL, LECTURE, SHORT, lecture
from pages.ui.spotlight import FIGURES
from tests.pages.visitor import go


def figures(app):
    names = (part.proto.id.split("-", 2)[2] for part in app.get("bidi_component"))
    return tuple(name.removeprefix("stage-") for name in names if name.startswith("stage-"))


@pytest.mark.parametrize("minutes", [FULL, SHORT])
def test_the_lecture_fills_its_time_and_visits_every_lesson_in_order(visit, minutes):
    scenes = lecture(minutes)
    assert sum(scene.minutes for scene in scenes) == int(minutes)
    assert [*dict.fromkeys(scene.page for scene in scenes)] == [*LESSONS]
    shown = [block.value for block in visit("teach", minutes=minutes).markdown]
    assert sum("Expect:" in text for text in shown) == len(scenes)


@pytest.mark.parametrize("page", FIGURES)
def test_any_figure_can_be_presented_alone(visit, page):
    assert figures(visit(page)) == FIGURES[page]
    for name in FIGURES[page]:
        assert figures(visit(page, present=name, panels="1,2,3,4,5,6")) == (name,)


@pytest.mark.parametrize("name", LECTURE)
def test_a_scene_opens_in_chinese_with_every_setting_taken(visit, name):
    scene = LECTURE[name]
    app = visit(scene.page, lang="zh", present=scene.figure, scene=name, **scene.before)
    app.button(key="reveal-answer").click().run()
    assert not app.warning
    assert not app.error
    assert {*scene.before, *scene.after} <= app.query_params.keys()


def test_a_figure_that_is_not_there_leaves_the_lesson_as_it_is(visit):
    app = visit("batches", present="sweep")
    assert "one of batches, jitter" in app.warning[0].value
    assert figures(app) == FIGURES["batches"]


def test_a_lesson_is_not_still_presenting_when_it_is_opened_later(visit):
    app = visit("batches", present="jitter")
    assert figures(go(go(app, "teach"), "batches")) == FIGURES["batches"]

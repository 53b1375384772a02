import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from pages.ui.route import url_path
from pages.ui.scenes import FULL, PREDICTIONS, lecture
from pages.ui.text import Text
from tests.browser.figure import Figure, all_drawn

t = Text("en")
EARLIER = "data=ames&scaled=1&steps=7&start=1,2"


def holds(figure, field, claim):
    value = figure.root.inner_text() if field == "text" else figure.now(field)
    if value is None:
        return False
    if isinstance(claim, list):
        return claim[0] <= float(str(value).replace(",", "").replace("−", "-")) <= claim[1]
    return claim in value if isinstance(claim, str) else value == claim


def expect_claims(page, scene):
    figure = Figure(page, scene.figure)
    for _ in range(200):
        if not (false := [f for f, claim in scene.shows.items() if not holds(figure, f, claim)]):
            return
        time.sleep(0.1)
    pytest.fail(f"{scene.name} shows { {field: figure.now(field) for field in false} }")


def expect_to_fit(page):
    charts = page.locator("svg.marks")
    expect(charts).to_have_count(page.locator(".stVegaLiteChart").count())
    assert min(chart.bounding_box()["height"] for chart in charts.all()) > 330
    remote = page.locator(".st-key-remote").bounding_box()
    assert remote["y"] + remote["height"] <= 768


def test_every_scene_of_the_lecture_shows_what_it_claims(open_page):
    page = open_page("/teach", ready="h2", reduced_motion="reduce")
    page.get_by_role("button", name="Begin the lecture").click()
    for scene in lecture(FULL):
        expect(page.locator(".st-key-question")).to_contain_text(scene.say("question", t))
        expect(Figure(page, scene.figure).root.locator(".verdict:visible")).to_have_count(0)
        page.keyboard.press("a")
        expect(page.locator(".st-key-question")).to_contain_text(scene.say("answer", t))
        expect_claims(page, scene)
        expect_to_fit(page)
        page.keyboard.press("PageDown")
    expect(page.locator("h1")).to_contain_text("Practice")


def test_the_short_lecture_by_arrows_in_chinese_and_out_again(open_page):
    page = open_page("/teach?minutes=45&lang=zh", ready="h2")
    page.get_by_role("link", name="α 太小").click()
    remote = page.locator(".st-key-remote")
    expect(remote).to_contain_text("10 / 15")
    expect(page.locator(".ball_marks > *")).to_have_count(2)
    page.keyboard.press("Space")
    expect(Figure(page, "sweep").shows("step_text")).not_to_have_text("0")
    page.keyboard.press("ArrowRight")
    expect(remote).to_contain_text("11 / 15")
    expect(Figure(page, "sweep").shows("step_text")).to_have_text("0")
    page.keyboard.press("Shift+ArrowRight")
    expect(Figure(page, "sweep").shows("step_text")).to_have_text("1")
    Figure(page, "sweep").type("alpha", "0.01")
    expect(page).to_have_url(re.compile(r"alpha=0\.01"))
    page.keyboard.press(".")
    expect(Figure(page, "sweep").box("alpha")).to_have_value("0.29")
    expect(page.get_by_role("button", name="暂停")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(remote).to_contain_text("10 / 15")
    page.keyboard.press("Escape")
    expect(page.locator("h1")).to_be_visible()
    expect(Figure(page, "sweep").box("alpha")).to_have_value("0.001")


@pytest.mark.parametrize("name", PREDICTIONS)
def test_a_prediction_is_acted_out_whatever_was_set_before(open_page, name):
    scene = PREDICTIONS[name]
    page = open_page(f"/{url_path(scene.page)}?{EARLIER}")
    prompt = page.locator(f".st-key-predict-{name}")
    expect(page.locator(".st-key-key-points")).to_be_attached()
    prompt.get_by_role("button", name=scene.say(scene.right, t), exact=True).click()
    expect(prompt).to_contain_text("✓")
    expect_claims(page, scene)
    expect(Figure(page, scene.figure).root.locator("svg.marks").first).to_be_in_viewport(ratio=0.5)
    prompt.get_by_role("button", name="Put my settings back").click()
    expect(prompt.get_by_role("button", name="Show it again")).to_be_visible()
    # The address keeps only the settings that this page has.
    page.wait_for_function(
        "earlier => [...new URLSearchParams(location.search)].every(([name, value]) =>"
        " new URLSearchParams(earlier).get(name) === value)",
        arg=EARLIER,
    )
    assert ("data=ames" in page.url) == ("data" in scene.after)


def test_a_lecture_that_was_left_can_be_resumed_from_another_page(open_page):
    page = open_page("/cost-function?present=slope&scene=squares")
    place = page.locator(".st-key-remote").get_by_text(re.compile(r"\d+ / \d+")).inner_text()
    page.keyboard.press("Escape")
    all_drawn(page, "/cost-function")
    page.get_by_role("navigation").get_by_role("link", name="Minima").click()
    all_drawn(page, "/minima")
    page.get_by_role("button", name="Resume the lecture").click()
    expect(page.locator(".st-key-remote")).to_contain_text(place)
    expect(page.get_by_role("button", name="Resume the lecture")).to_have_count(0)


def test_a_figure_is_presented_and_saved_as_it_stands(open_page):
    page = open_page("/learning-rate?data=two&alpha=0.8", color_scheme="dark")
    Figure(page, "sweep").press("Present")
    expect(page.locator(".st-key-presenter .exit_marks > *")).to_have_count(1)
    expect(page.locator("svg.marks")).to_have_count(2)
    with page.expect_download() as saved:
        page.locator("[data-save]").click()
    picture = Image.open(saved.value.path()).convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(10**6)}
    assert picture.width > 2000
    assert counts[0xE8, 0x48, 0x4D] > 1000  # the diverging run
    assert counts[0xEC, 0xEB, 0xF5] > 1000  # the words, in the theme's colour


def test_enter_moves_through_an_exercise_and_checks_it(open_page):
    page = open_page("/practice?topic=descent", ready=".st-key-exercise-9 input")
    exercise = page.locator(".st-key-exercise-9")
    exercise.locator("input").first.click()
    for text in ("1/2", "0,5"):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    expect(exercise.get_by_role("alert")).to_contain_text("Not yet")


def test_only_the_paper_is_printed_and_in_black(open_page):
    page = open_page("/worksheet", color_scheme="dark")
    expect(page.locator("svg.marks")).to_have_count(4)
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_be_hidden()
    expect(page.locator("button:visible, a:visible")).to_have_count(0)
    expect(page.locator("svg.marks").first).to_have_css("color", "rgb(0, 0, 0)")
    assert 2 <= len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 4

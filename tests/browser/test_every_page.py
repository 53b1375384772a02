import re

import pytest
from playwright.sync_api import expect

from tests import harness
from tests.browser.figure import CHARTS, Figure, all_drawn

CLIPPED = """texts => texts.filter(text => {
    const [own, chart] = [text, text.closest("svg")].map(each => each.getBoundingClientRect());
    const isOut = own.left < chart.left - 1 || own.right > chart.right + 1;
    return isOut && text.getAttribute("opacity") !== "0";
}).map(text => text.textContent)"""


@pytest.mark.parametrize("path", CHARTS)
@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("zh", "dark")])
def test_charts_are_drawn_and_the_first_figure_fits_a_projector(open_page, path, language, theme):
    page = open_page(f"{path}?lang={language}", color_scheme=theme)
    all_drawn(page, path)
    first = page.locator('[class*="st-key-figure-"]').first
    first = first.locator(":is(.player, .verdict, svg.marks):visible").all()[:5]
    assert max(part.bounding_box()["y"] + part.bounding_box()["height"] for part in first) <= 768
    assert not re.search(r"undefined|\*\*|\$[a-zA-Z]|\{\{", page.inner_text("body"))
    expect(page.locator('[class*="st-key-figure-"]').get_by_text(re.compile("NaN"))).to_have_count(
        0
    )
    assert page.locator("svg.marks :is(.title_marks, .role-axis) text").evaluate_all(CLIPPED) == []
    expect(page.locator('[data-when="playing"]:visible')).to_have_count(0)


@pytest.mark.parametrize("path", CHARTS)
def test_nothing_sticks_out_on_a_phone(open_page, path):
    page = open_page(f"{path}?data=ames", size=(390, 844), has_touch=True, is_mobile=True)
    all_drawn(page, path)
    parts = page.locator(
        '[class*="st-key-figure-"] :is(svg.marks, input, button, .zones span):visible'
    )
    assert max(parts.evaluate_all("all => all.map(p => p.getBoundingClientRect().right)")) <= 390


def test_a_deep_link_works_as_a_fresh_servers_first_request(open_page):
    with harness.serve() as address:
        page = open_page("/learning-rate?data=two&alpha=0.8&lang=zh", address)
        expect(Figure(page, "sweep").verdict).to_contain_text("0.8 超过了这组数据的临界值 0.584")
        page.close()


def test_the_language_follows_the_browser(open_page):
    expect(open_page("/", locale="zh-CN").locator("h1")).to_have_text("梯度下降实验室")


def test_switching_language_loses_nothing(open_page):
    page = open_page("/learning-rate?data=two&steps=50")
    sweep = Figure(page, "sweep")
    sweep.press("Limit")
    sweep.press("Step back")
    page.get_by_text("中文").click()
    expect(sweep.verdict).to_contain_text("临界值（约 0.584）")
    expect(sweep.shows("step_text")).to_have_text("49")
    expect(page).to_have_url(re.compile(r"lang=zh.*alpha=0\.58359.*step=49"))


def test_the_data_follows_the_learner_and_each_page_keeps_its_place(open_page):
    page = open_page("/learning-rate?data=two&alpha=0.8")
    page.get_by_role("link", name="Cost function").first.click()
    expect(Figure(page, "slope").root).to_contain_text("(2 × 2)")
    expect(page).to_have_url(re.compile(r"/cost-function\?data=two$"))
    page.get_by_role("link", name="Next: Gradient descent").click()
    expect(page.get_by_label("Steps", exact=True)).to_have_value("1000")
    page.get_by_role("link", name="Next: Learning rate").click()
    expect(Figure(page, "sweep").verdict).to_contain_text("Diverging: 0.8")
    expect(page.get_by_label("Steps", exact=True)).to_have_value("1000")
    expect(page.get_by_role("radio", name="Two houses")).to_be_checked()


def test_the_menu_reaches_the_tools_and_on_a_phone_the_lessons_too(open_page):
    page = open_page("/learning-rate?data=two")
    menu = page.get_by_role("navigation")
    expect(menu.locator("[aria-current]:visible")).to_have_text("Learning rate")
    menu.get_by_role("button", name="Tools").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/practice$"))
    expect(menu.get_by_role("link", name="Glossary")).to_be_hidden()
    page.set_viewport_size({"width": 390, "height": 844})
    menu.get_by_role("button", name="Menu").click()
    menu.get_by_role("link", name="Cost function").click()
    expect(page).to_have_url(re.compile(r"/cost-function\?data=two$"))


def test_a_lesson_chosen_in_the_menu_opens_at_its_top(open_page):
    page = open_page("/cost-function")
    page.get_by_role("link", name="Next: Gradient descent").scroll_into_view_if_needed()
    page.get_by_role("navigation").get_by_role("link", name="Gradient descent").click()
    all_drawn(page, "/gradient-descent")
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("slowdown", [1, 4])
def test_back_and_forward_move_between_pages_as_they_were_left(open_page, slowdown):
    page = open_page("/learning-rate?data=two&alpha=0.8")
    # A slow browser hears of the next page's settings and its path in the other order.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    Figure(page, "sweep").type("alpha", "0.1")
    expect(page).to_have_url(re.compile(r"alpha=0\.1"))
    page.get_by_role("link", name="Cost function").first.click()
    expect(page).to_have_url(re.compile(r"/cost-function\?data=two$"))
    page.go_back()
    expect(Figure(page, "sweep").verdict).to_contain_text("Converged: α = 0.1")
    page.go_forward()
    expect(Figure(page, "slope").root).to_contain_text("(2 × 2)")


PICTURES = """charts => charts.map(chart => [...chart.querySelectorAll("path, line, text")].map(
    mark => mark.textContent + [...mark.attributes].map(each => each.name + each.value).sort()
).sort())"""


@pytest.mark.parametrize(
    "path", ["/cost-function", "/gradient-descent", "/learning-rate", "/batches"]
)
def test_charts_that_take_new_data_look_as_if_drawn_afresh(open_page, path):
    fresh = open_page(f"{path}?data=two&scaled=0&lang=zh")
    all_drawn(fresh, path)
    expected = fresh.locator("svg.marks").evaluate_all(PICTURES)
    page = open_page(f"{path}?data=ames&scaled=0")
    all_drawn(page, path)
    page.get_by_text("Two houses", exact=True).click()
    page.get_by_text("中文").click()
    page.wait_for_function(
        f"""expected => JSON.stringify(expected)
            === JSON.stringify(({PICTURES})([...document.querySelectorAll("svg.marks")]))""",
        arg=expected,
        polling=200,
    )


@pytest.mark.parametrize(("path", "figure"), [("/learning-rate", "race"), ("/batches", "batches")])
def test_four_panels_stay_alike_on_a_narrow_projector(open_page, path, figure):
    page = open_page(path, size=(1024, 768))
    all_drawn(page, path)
    charts = Figure(page, figure).root.locator("svg.marks").all()[:4]
    boxes = [chart.bounding_box() for chart in charts]
    assert len({round(box["width"]) for box in boxes}) == 1
    assert boxes[3]["y"] + boxes[3]["height"] - boxes[0]["y"] < 700

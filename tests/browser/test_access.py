import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.figure import CHARTS, Figure

PAGES = [
    *CHARTS,
    "/practice?topic=cost",
    "/check-my-work?got_w=6.5&got_b=3.9025",
    "/glossary",
    "/teach",
    "/worksheet",
    "/learning-rate?present=sweep&scene=too_large",
]


@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_in_either_theme(open_page, path):
    page = open_page(path, size=(1366, 4000), ready="p")
    last = ".st-key-remote" if "present" in path else '[data-testid="stMain"] hr'
    expect(page.locator(last)).to_be_attached()
    expect(page.locator(".stVegaLiteChart:not(:has(svg))")).to_have_count(0)
    for theme, background in (("light", "rgb(255, 255, 255)"), ("dark", "rgb(18, 19, 28)")):
        page.emulate_media(color_scheme=theme)
        expect(page.locator(".stApp")).to_have_css("background-color", background)
        page.wait_for_function("!document.getAnimations().length")
        found = [
            (rule["id"], node["html"])
            for rule in Axe().run(page).response["violations"]
            for node in rule["nodes"]
            # Streamlit's own drop zone has both a label and role="presentation".
            if "stFileUploaderDropzone" not in node["html"]
        ]
        assert found == []
    assert page.locator("svg.marks:not(:has([role=img][aria-label]))").count() == 0


def test_what_a_click_on_a_chart_does_can_be_done_by_keyboard(open_page):
    tangent = Figure(open_page("/gradient-descent?data=two"), "tangent")
    tangent.type("start", "600")
    expect(tangent.shows("w_text")).to_have_text("600")
    hills = Figure(open_page("/minima"), "hills")
    hills.type("start", "0.5, -1")
    expect(hills.verdict).to_contain_text("Global minimum")
    before = hills.drawing("surface")
    hills.root.get_by_role("slider", name="Tilt").press("End")
    assert hills.drawing("surface") != before

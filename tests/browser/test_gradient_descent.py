import re

import pandas as pd
from playwright.sync_api import expect
from pytest import approx

from tests.browser.figure import Figure

COURSE = "/gradient-descent?data=two&alpha=0.01"


def test_with_one_parameter_the_steps_shrink(open_page):
    tangent = Figure(open_page("/gradient-descent?data=two&alpha1=0.2"), "tangent")
    expect(tangent.root.locator(".update")).to_contain_text("= 0 − 0.2 × (−650) = 130")
    before = tangent.drawing("tangent")
    tangent.press("Step")
    expect(tangent.root.locator(".update")).to_contain_text("= 130 − 0.2 × (−325) = 195")
    assert tangent.drawing("tangent") != before


def test_buttons_keys_and_scrubbing(open_page):
    page = open_page(COURSE)
    descent = Figure(page, "descent")
    step = descent.shows("step_text")
    descent.press("Step")
    assert (descent.number("w_text"), descent.number("b_text")) == (6.5, 4)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    descent.press("Step back")
    expect(step).to_have_text("2")
    descent.root.get_by_role("slider", name="Step").press("End")
    expect(step).to_have_text("1,000")
    descent.press("Reset")
    expect(step).to_have_text("0")
    expect(Figure(page, "tangent").shows("step_text")).to_have_text("0")


def test_play_moves_every_panel_until_paused(open_page):
    page = open_page(COURSE)
    descent = Figure(page, "descent")
    expect(descent.marks("ball")).to_have_count(3)
    descent.press("Step")
    page.keyboard.press("Space")
    expect(descent.shows("step_text")).to_have_text(re.compile(r"^([2-9]|\d\d+)$"))
    page.keyboard.press("Space")
    expect(descent.root.get_by_role("button", name="Play")).to_be_visible()
    step, picture = (
        descent.shows("step_text").inner_text(),
        descent.drawing("line", "path", "curve"),
    )
    expect(page).to_have_url(re.compile(f"step={step}$"))
    assert descent.drawing("line", "path", "curve") == picture
    descent.press("Reset")
    assert not set(descent.drawing("line", "path", "curve")) & set(picture)


def test_a_click_on_the_map_starts_there(open_page):
    page = open_page(COURSE + "&step=5")
    descent = Figure(page, "descent")
    expect(descent.marks("ball")).to_have_count(3)
    page.mouse.click(*descent.point(1, 0.8, 0.2))
    expect(descent.shows("step_text")).to_have_text("0")
    expect(page.get_by_label("Start (w, b)")).not_to_have_value("0, 0")
    assert descent.centre("start") == approx(descent.point(1, 0.8, 0.2), abs=2.5)
    page.keyboard.press("ArrowRight")
    expect(descent.shows("step_text")).to_have_text("1")


def test_the_download_has_every_step(open_page):
    page = open_page(COURSE + "&steps=10000")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download every step").click()
    table = pd.read_csv(download.value.path())
    assert table["step"].tolist() == list(range(10_001))
    assert table.iloc[0].tolist() == [0, 0, 0, 85_000, -650, -400]
    assert table.loc[10_000, ["w", "b"]].tolist() == approx([199.9929, 100.0116], abs=5e-5)


def test_a_smaller_nudge_closes_in_on_the_formula(open_page):
    nudge = Figure(open_page(COURSE), "nudge")
    assert abs(nudge.number("measured_w") + 650) > 100
    nudge.root.get_by_role("slider").press("Home")
    assert (nudge.number("measured_w"), nudge.number("measured_b")) == approx(
        (-650, -400), abs=1e-3
    )

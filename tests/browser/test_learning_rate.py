import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.figure import Figure


@pytest.mark.parametrize(("path", "name"), [("/learning-rate", "sweep"), ("/", "home")])
def test_one_drag_shows_every_zone_before_the_hand_lets_go(open_page, path, name):
    page = open_page(path)
    figure = Figure(page, name)
    track = page.get_by_role("slider", name="α").bounding_box()
    page.mouse.move(track["x"] + 5, track["y"] + track["height"] / 2)
    page.mouse.down()
    verdicts, pictures = [], []
    for share in range(1, 21):
        page.mouse.move(track["x"] + track["width"] * share / 20, track["y"] + track["height"] / 2)
        verdicts.append(re.sub(",.*", "", figure.shows("verdict").inner_text()))
        pictures.append(figure.drawing("path")[0])
    seen = [verdict for verdict, _ in groupby(verdicts) if verdict != "Cycling"]
    assert seen == ["Too slow", "Converged", "Overshooting", "Diverging"]
    assert len(set(pictures)) == 20


def test_a_key_redraws_every_panel_and_the_url_restores_it(open_page):
    page = open_page("/learning-rate?alpha=0.02")
    sweep, slider = Figure(page, "sweep"), page.get_by_role("slider", name="α")
    expect(sweep.marks("curve")).to_have_count(1)
    before = sweep.drawing("line", "path", "curve")
    slider.press("ArrowLeft")
    after = sweep.drawing("line", "path", "curve")
    assert all(old != new for old, new in zip(before, after, strict=True))
    alpha = sweep.box("alpha").input_value()
    assert 0.018 < float(alpha) < 0.02
    expect(slider).to_have_attribute("aria-valuetext", alpha)
    expect(page).to_have_url(re.compile(f"alpha={alpha}$"))
    page.reload()
    expect(sweep.box("alpha")).to_have_value(alpha)


def test_divergence_stays_readable(open_page):
    sweep = Figure(open_page("/learning-rate?data=two"), "sweep")
    expect(sweep.marks("cliff")).to_have_count(1)
    axes = sweep.root.locator(".role-axis-label").all_text_contents()
    sweep.type("alpha", "0.8")
    expect(sweep.verdict).to_contain_text("Diverging: 0.8 is above this data’s limit of 0.584")
    assert sweep.root.locator(".role-axis-label").all_text_contents() == axes
    expect(sweep.marks("start")).to_have_count(1)
    expect(sweep.marks("exit")).to_have_count(1)
    expect(sweep.root.get_by_text("Out of the frame by step")).to_be_visible()


def test_snapping_to_the_fastest_and_the_limit(open_page):
    sweep = Figure(open_page("/learning-rate?data=two"), "sweep")
    sweep.press("Fastest")
    expect(sweep.box("alpha")).to_have_value("0.571428571")
    sweep.press("Limit")
    expect(sweep.verdict).to_contain_text("Cycling")


def test_a_bad_alpha_is_explained_and_kept_until_the_slider_moves(open_page):
    page = open_page("/learning-rate?alpha=0.1")
    sweep = Figure(page, "sweep")
    sweep.type("alpha", "-3")
    expect(sweep.root.get_by_role("alert")).to_contain_text("greater than 0. Still using 0.1")
    expect(sweep.box("alpha")).to_have_value("-3")
    page.get_by_role("slider", name="α").press("ArrowRight")
    expect(sweep.root.get_by_role("alert")).to_be_hidden()
    expect(sweep.box("alpha")).to_have_value(re.compile(r"^0\.1"))


def test_scaling_ames_lifts_the_limit(open_page):
    page = open_page("/learning-rate?data=ames")
    sweep = Figure(page, "sweep")
    expect(sweep.root.get_by_text("limit 7.99e−7")).to_be_attached()
    page.get_by_text("Scale x", exact=True).click()
    expect(sweep.root.get_by_text("limit 2", exact=True)).to_be_attached()
    ring = sweep.marks("contours").nth(2).bounding_box()
    assert ring["width"] == pytest.approx(ring["height"], rel=0.03)


def test_dragging_on_the_cliff_moves_alpha(open_page):
    page = open_page("/learning-rate")
    sweep = Figure(page, "sweep")
    expect(sweep.marks("cliff")).to_have_count(1)
    page.mouse.click(*sweep.point(3, 0.97, 0.5))
    expect(sweep.verdict).to_contain_text("Diverging")


def test_a_race_of_typed_alphas(open_page):
    page = open_page("/learning-rate?data=two")
    page.get_by_label("Runners").fill("0.01, 0.8")
    page.keyboard.press("Enter")
    race = Figure(page, "race")
    expect(race.root.locator("svg.marks")).to_have_count(3)
    race.press("Reset")
    race.press("Step")
    assert (race.number("cost_text0"), race.number("cost_text1")) == (79_275, 257_800)


def test_a_cost_of_zero_is_not_an_empty_chart(open_page):
    sweep = Figure(open_page("/learning-rate?data=two&alpha=0.5"), "sweep")
    note = sweep.root.get_by_text("J is now 0")
    expect(note).to_have_count(1)
    sweep.press("Reset")
    expect(note).to_have_count(0)


def test_a_line_from_a_vast_start_is_said_to_be_too_far_off(open_page):
    sweep = Figure(open_page("/learning-rate?start=1e40,0"), "sweep")
    expect(sweep.root.get_by_text("too far off to draw")).to_have_count(1)
    expect(sweep.marks("line")).to_have_count(0)

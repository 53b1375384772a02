import re

import pytest
from playwright.sync_api import expect
from pytest import approx

from core.datasets import load
from tests.browser.figure import Figure


@pytest.mark.parametrize("name", ["two", "six", "ames"])
def test_during_a_drag_all_panels_move_and_the_browsers_cost_is_cores(open_page, name):
    page = open_page(f"/cost-function?data={name}")
    line = Figure(page, "line")
    expect(line.marks("ball")).to_have_count(2)
    page.mouse.move(*line.point(1, 0.5, 0.5))
    page.mouse.down()
    for place in [(0.2, 0.3), (0.9, 0.85), (0.56, 0.44)]:
        before = line.drawing("line", "squares"), line.centre("ball", 1)
        page.mouse.move(*line.point(1, *place))
        w, b = (float(line.box(each).input_value()) for each in "wb")
        assert line.number("cost_text") == approx(load(name).cost.value((w, b)), rel=1e-5)
        assert line.centre("ball") == approx(line.point(1, *place), abs=2.5)
        assert line.drawing("line", "squares") != before[0]
        assert line.centre("ball", 1) != before[1]


def test_the_sum_is_written_out_and_the_squares_are_square(open_page):
    slope = Figure(open_page("/cost-function?data=two&w1=200"), "slope")
    expect(slope.root.locator(".sum")).to_contain_text("(200 − 300)²=10,000")
    expect(slope.root.locator(".result")).to_have_text("J = 20,000 / (2 × 2) = 5,000")
    for square in slope.marks("squares").all():
        box = square.bounding_box()
        assert box["width"] == approx(box["height"], abs=0.5)


def test_reveal_and_predict(open_page):
    page = open_page("/cost-function?data=two&w=100&b=100")
    line = Figure(page, "line")
    expect(line.marks("ball")).to_have_count(2)
    expect(line.marks("minimum")).to_have_count(0)
    line.press("Reveal the best line")
    expect(line.marks("minimum")).to_have_count(2)
    expect(line.root).to_contain_text("Yours costs 12,500 more")
    line.press("Move there")
    expect(line.root.get_by_text("You are on it.")).to_be_visible()
    line.type("asked", "1.2")
    expect(line.shows("price_text")).to_have_text("340")
    expect(page).to_have_url(re.compile(r"w=200&b=100&x=1\.2&reveal=1"))


def test_the_generators_boxes_keep_their_values(open_page):
    page = open_page("/cost-function?data=generated&size=3")
    page.get_by_label("Noise").fill("0")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("size=3&noise=0"))
    expect(page.get_by_label("Seed")).to_have_value("1")
    expect(Figure(page, "line").root).to_contain_text("w = 200, b = 100 and J = 0")


def test_the_bowl_turns(open_page):
    page = open_page("/cost-function")
    line = Figure(page, "line")
    before = line.drawing("surface")
    page.mouse.move(*line.point(2, 0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*line.point(2, 0.7, 0.4))
    assert line.drawing("surface") != before
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"turn=.*tilt="))

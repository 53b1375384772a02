import pytest
from playwright.sync_api import expect

from tests.browser.figure import Figure


@pytest.fixture
def phone(open_page):
    return lambda path: open_page(path, size=(390, 844), has_touch=True, is_mobile=True)


def swipe(page, start, right=0, up=0):
    session, (x, y) = page.context.new_cdp_session(page), start
    for step in range(11):
        point = {"x": x + right * step / 10, "y": y - up * step / 10}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def along(slider, share):
    box = slider.bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


def test_a_slider_follows_a_tap_and_a_drag_but_not_a_scroll(phone):
    page = phone("/learning-rate")
    sweep = Figure(page, "sweep")
    slider = sweep.root.get_by_role("slider").first
    page.touchscreen.tap(*along(slider, 0.95))
    expect(sweep.verdict).to_contain_text("Diverging")
    swipe(page, along(slider, 0.95), right=-300)
    expect(sweep.verdict).to_contain_text("Too slow")
    alpha, position = sweep.now("alpha"), slider.input_value()
    swipe(page, along(slider, 0.95), up=150)
    page.wait_for_function("document.querySelector('.stMain').scrollTop > 0")
    assert (sweep.now("alpha"), slider.input_value()) == (alpha, position)


def test_a_finger_turns_the_bowl(phone):
    line = Figure(phone("/cost-function"), "line")
    turn = line.now("turn")
    swipe(line.page, line.point(2, 0.3, 0.5), right=100)
    line.page.wait_for_function(
        "turn => document.querySelector('.st-key-figure-line').value.turn > turn", arg=turn
    )

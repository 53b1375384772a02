"""Interruptions leave a right picture."""

import re

import pytest
from playwright.sync_api import expect

from tests import harness
from tests.browser.figure import Figure, all_drawn


def test_a_restarted_server_carries_on_from_the_address_bar(browser):
    with browser.new_page() as page:
        with harness.serve() as address:
            page.goto(f"{address}/learning-rate?data=two")
            sweep = Figure(page, "sweep")
            sweep.type("alpha", "0.8")
            expect(page).to_have_url(re.compile(r"alpha=0\.8"))
        sweep.press("Step back")  # the figure needs no server
        expect(sweep.shows("step_text")).not_to_have_text("1,000")
        with harness.serve(port=int(address.split(":")[-1])):
            expect(page.locator('[data-test-connection-state="CONNECTED"]')).to_be_attached()
            expect(sweep.verdict).to_contain_text("Diverging: 0.8")
            sweep.type("alpha", "0.4")
            expect(sweep.verdict).to_contain_text("converged: 0.4")
            all_drawn(page, "/learning-rate")


def test_a_lost_server_is_explained_in_the_learners_language(browser):
    with browser.new_page() as page:
        with harness.serve() as address:
            page.goto(f"{address}/?lang=zh")
            all_drawn(page, "/")
        notice = page.get_by_role("dialog")
        expect(notice).to_contain_text("自动重新连接", timeout=90_000)
        assert not re.search("[A-Za-z]", notice.inner_text())


def test_playback_goes_on_through_a_change_of_language(open_page):
    page = open_page("/learning-rate?data=two&alpha=0.5&steps=40")
    sweep = Figure(page, "sweep")
    sweep.press("Play")
    page.get_by_text("中文").click()
    expect(sweep.verdict).to_contain_text("过冲")
    expect(sweep.shows("step_text")).to_have_text("40")
    expect(sweep.root.get_by_role("button", name="播放")).to_be_visible()
    expect(sweep.marks("ball")).to_have_count(3)


def test_the_last_of_many_rapid_clicks_decides(open_page):
    page = open_page("/learning-rate")
    for name in ["Ames sales", "Two houses", "Generated", "Six houses"] * 2 + ["Two houses"]:
        page.get_by_role("radio", name=name).dispatch_event("click")
    sweep = Figure(page, "sweep")
    expect(sweep.root).to_contain_text("The best line: w = 200, b = 100")
    expect(sweep.marks("houses")).to_have_count(2)
    for label in ["Limit", "Fastest"] * 5:
        sweep.press(label)
    expect(page).to_have_url(re.compile(r"data=two&alpha=0\.5714"))
    page.reload()
    expect(Figure(page, "sweep").box("alpha")).to_have_value("0.571428571")


def test_the_lower_page_follows_a_scroll_even_during_playback(open_page):
    page = open_page("/learning-rate?alpha=0.0001&steps=100000")
    Figure(page, "sweep").press("Play")
    page.mouse.wheel(0, 2000)
    all_drawn(page, "/learning-rate")
    expect(Figure(page, "sweep").root.get_by_role("button", name="Pause")).to_be_attached()


def test_a_link_to_a_figure_below_the_fold_keeps_its_settings(open_page):
    page = open_page("/learning-rate?race=0.1,0.2")
    expect(Figure(page, "race").root).to_contain_text("B: α = 0.2")


def test_a_figure_left_while_playing_falls_silent(open_page):
    page = open_page("/gradient-descent")
    all_drawn(page, "/gradient-descent")
    page.clock.install()
    Figure(page, "tangent").press("Play")
    page.get_by_role("link", name="Minima").first.click()
    expect(page.locator(".st-key-figure-features")).to_be_attached()
    expect(page.locator('[data-test-script-state="notRunning"]')).to_be_attached()
    page.evaluate(
        """() => {
            window.messages = 0;
            WebSocket.prototype.send = () => window.messages++;
        }"""
    )
    page.clock.run_for(15_000)
    assert page.evaluate("messages") == 0
    expect(page.get_by_text("Something went wrong")).to_have_count(0)


def test_the_notice_about_a_link_outlasts_the_unfolding(open_page):
    page = open_page("/learning-rate?data=own")
    all_drawn(page, "/learning-rate")
    expect(page.get_by_role("alert").first).to_contain_text("a link never includes")


class SlowNetwork:
    """Holds back what the server sends, so that the browser acts on an old picture."""

    def __init__(self, page):
        self.page, self.held = page, None
        page.route_web_socket("**/stream", self.connect)

    def connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(lambda message: self.relay(message))

    def relay(self, message):
        (self.socket.send if self.held is None else self.held.append)(message)

    def wait_for(self, words):
        for _ in range(200):
            if any(words.encode() in message for message in self.held):
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"the server never sent {words}")

    def __enter__(self):
        self.held = []

    def __exit__(self, *_):
        while self.held:
            self.socket.send(self.held.pop(0))
        self.held = None


def test_a_change_undone_before_the_answer_comes_leaves_the_right_address(browser, server):
    with browser.new_page() as page:
        network = SlowNetwork(page)
        page.goto(f"{server}/learning-rate?data=ames")
        all_drawn(page, "/learning-rate")
        with network:
            page.get_by_role("radio", name="Two houses").click()
            network.wait_for("data=two")
            page.get_by_role("radio", name="Ames sales").click()
            network.wait_for("data=ames")
        expect(Figure(page, "sweep").marks("houses")).to_have_count(400)
        expect(page).to_have_url(re.compile("data=ames"))


def test_a_box_that_is_yet_to_change_is_not_taken_for_typing(browser, server):
    with browser.new_page() as page:
        network = SlowNetwork(page)
        page.goto(f"{server}/gradient-descent?data=ames")
        all_drawn(page, "/gradient-descent")
        with network:
            page.get_by_role("radio", name="Two houses").click()
            network.wait_for("data=two")
            page.get_by_role("radio", name="中文").click()
            network.wait_for("lang=zh")
        expect(page).to_have_url(f"{server}/gradient-descent?lang=zh&data=two")
        box = page.locator(".st-key-alpha input")
        expect(box).to_have_value("0.1")
        box.fill("2e-7")
        box.press("Enter")
        expect(page).to_have_url(re.compile("alpha=2e-7"))


def test_a_click_before_a_new_table_is_shown_keeps_the_table(browser, server):
    with browser.new_page() as page:
        network = SlowNetwork(page)
        page.goto(f"{server}/your-data")
        expect(page.get_by_test_id("stDataFrame")).to_be_visible()
        page.get_by_role("textbox").first.fill("hours,marks\n1,3\n2,5\n3,8")
        with network:
            page.get_by_role("textbox").first.blur()
            network.wait_for("marks")
            page.get_by_text("中文").click()
            network.wait_for("lang=zh")
        expect(page.get_by_text("误差一般在")).to_contain_text("hours")

"""/minima and /batches."""

import re

from playwright.sync_api import expect

from tests.browser.figure import Figure


def test_the_start_decides_the_valley_during_a_drag(open_page):
    page = open_page("/minima")
    curve = Figure(page, "curve")
    page.mouse.move(*curve.point(0, 0.1, 0.5))
    page.mouse.down()
    expect(curve.verdict).to_contain_text("Local minimum: it settles in A")
    page.mouse.move(*curve.point(0, 0.8, 0.5))
    expect(curve.verdict).to_contain_text("Global minimum: it settles in C")
    page.mouse.up()
    curve.press("Start on a hilltop")
    expect(curve.verdict).to_contain_text("Stuck, but at no minimum")
    curve.press("Jump out of a valley")
    expect(curve.verdict).to_contain_text(re.compile("settles in B.*started in valley A"))
    expect(page).to_have_url(re.compile(r"alpha=0\.4&begin=-3"))


def test_alpha_changes_the_map_of_starts_and_a_click_picks_one(open_page):
    page = open_page("/minima")
    hills = Figure(page, "hills")
    expect(hills.marks("basins")).to_have_count(3)
    page.mouse.click(*hills.point(0, 0.5, 0.1))
    expect(hills.verdict).to_contain_text("Global minimum: it settles in B")
    hills.type("alpha", "1.2")
    expect(hills.verdict).to_contain_text("Bouncing")
    expect(hills.marks("basins")).to_have_count(1)


def test_a_chord_catches_the_valleys_and_never_the_parabola(open_page):
    page = open_page("/minima")
    chord = Figure(page, "chord")
    expect(chord.marks("chord")).to_have_count(2)
    expect(chord.marks("above")).to_have_count(0)
    page.mouse.move(*chord.point(0, 0.2, 0.5))
    page.mouse.down()
    page.mouse.move(*chord.point(0, 0.89, 0.5))
    expect(chord.root.get_by_text("✕ Three valleys")).to_be_visible()
    expect(chord.root.get_by_text("✓ Squared error")).to_be_visible()
    expect(chord.shows("first_text")).to_have_text("5%")
    assert chord.marks("above").count() > 10


def test_each_step_lights_its_own_rows(open_page):
    batches = Figure(open_page("/batches?batch=5&step=0"), "batches")
    expect(batches.marks("lit1")).to_have_count(5)
    expect(batches.marks("lit2")).to_have_count(1)
    before = batches.drawing("lit1", "lit2")
    batches.press("Step")
    assert not set(before) & set(batches.drawing("lit1", "lit2"))
    assert [batches.number(f"seen{i}") for i in range(3)] == [40, 5, 1]


def test_with_all_the_rows_every_batch_agrees(open_page):
    jitter = Figure(open_page("/batches"), "jitter")

    def longest():
        return max(jitter.marks("pulls").evaluate_all("all => all.map(p => p.getTotalLength())"))

    expect(jitter.marks("pulls")).to_have_count(50)
    assert longest() > 50
    jitter.root.get_by_role("slider").press("End")
    assert longest() < 1e-6


def test_a_cost_that_leaves_the_chart_says_so(open_page):
    batches = Figure(open_page("/batches"), "batches")
    expect(batches.marks("curves")).to_have_count(6)
    expect(batches.root.get_by_text("A run is off the top")).to_have_count(0)
    batches.type("alpha", "3")
    expect(batches.root.get_by_text("A run is off the top")).to_have_count(2)

"""What a learner waits for in the browser."""

import re
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from statistics import median

import numpy as np

from tests.browser.figure import open_cell

PROBES = Path(__file__).with_name("probes.js")
FIGURES, CHARTS, ELEMENTS = '[class*="st-key-figure-"]', ".stVegaLiteChart", ".stElementContainer"
# Left out: what leaves the page or the browser, and a figure's buttons, which need no server.
CONTROLS = """[class*="st-key-page-"] :is(
    input[type=text]:not([role=combobox]), .stButton button, .stCheckbox label,
    .stRadio label:last-of-type, .stButtonGroup button:last-child, [class*="st-key-panel-pick"]
):not(.st-key-print *, .st-key-begin *)"""
NAME = """control => control.querySelector(".title_marks text")?.textContent
    || control.ariaLabel || control.innerText"""


@contextmanager
def opened(browser, url, whole=True):
    """At rest, and with what is below the fold."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script(path=PROBES)
        page = context.new_page()
        page.goto(url)
        page.evaluate("firstChart")
        if whole:
            settle(page)
        yield page


def settle(page, rest=2000):
    page.wait_for_timeout(500)
    page.wait_for_selector(".st-key-fold", state="detached")
    page.wait_for_timeout(rest)


def timed(page, act, watched=CHARTS, quiet=600, begins_at="keydown pointerup"):
    page.evaluate("args => timeNextInput(...args)", [watched, quiet, begins_at.split()])
    act()
    return page.evaluate("timed")


def key_to_repaint(page, slider, quiet=80, presses=9):
    """Median milliseconds from an arrow key on a slider until the charts repaint."""
    slider.evaluate(
        "(s, figure) => (s.closest(figure) ?? s).scrollIntoView({ block: 'start' })", FIGURES
    )
    slider.focus()
    is_low = slider.evaluate("s => +s.value <= (+s.min + +s.max) / 2")
    keys = ("ArrowRight", "ArrowLeft") if is_low else ("ArrowLeft", "ArrowRight")
    times = []
    for press in range(presses):
        page.wait_for_timeout(600)  # each press finds the page at rest
        key = keys[press // 3 % 2]
        times.append(timed(page, lambda key=key: page.keyboard.press(key), quiet=quiet))
    return median([time for time in times if time] or [None])


def every_slider(page):
    """The time of each slider that changes a chart, by its figure and its name."""
    for slider in page.locator(f"{FIGURES} [data-slide]:visible").all():
        name = f"{_figure(slider)} {slider.get_attribute('data-slide')}"
        if time := key_to_repaint(page, slider, presses=5):
            yield name, time


def every_drag(page):
    """The median time from a move of the pointer, for each panel that can be dragged."""
    for panel in page.locator('[class*="st-key-panel-drag"], [class*="st-key-panel-turn"]').all():
        x, y = _middle(panel)
        page.mouse.move(x, y)
        page.mouse.down()
        times = []
        for move in range(1, 6):
            page.wait_for_timeout(600)
            step = partial(page.mouse.move, x + 18 * move, y - 6 * move)
            times.append(timed(page, step, quiet=80, begins_at="pointermove"))
        page.mouse.up()
        yield f"drag in {_figure(panel)}", median(filter(None, times))


def every_control(page):
    """Uses each box, button and group of options once, and clicks each map."""
    controls = page.locator(CONTROLS).locator("visible=true")
    for place in takewhile(lambda place: place < controls.count(), count()):
        control = controls.nth(place)
        name = control.evaluate(NAME)
        x, y = _middle(control)
        if control.evaluate("control => control.matches('input[type=text]')"):
            control.fill(_another(control.input_value()))
            act = partial(control.press, "Enter")
        else:
            page.mouse.move(x, y)
            act = partial(page.mouse.click, x, y)
        if time := timed(page, act, ELEMENTS):
            yield name.split("\n")[-1].split(" · ")[0], time
        settle(page, 300)


def use_control(page, label, values):
    """Median milliseconds for a control that goes to the server: values typed, or else clicks."""
    times = []
    for value in values:
        if label:
            box = page.get_by_role("textbox", name=label, exact=True).first
            box.fill(value)
            _middle(box)
            times.append(timed(page, partial(box.press, "Enter"), ELEMENTS))
        else:
            target = page.locator("a, button, label").filter(has_text=value)
            place = _middle(target.locator("visible=true").first)
            page.mouse.move(*place)
            times.append(timed(page, partial(page.mouse.click, *place), ELEMENTS))
        settle(page)
    return median(times)


def table_controls(page, small_csv):
    """The ways of changing the table on /your-data that `every_control` does not reach."""
    for round_ in range(3):
        file = {"name": f"{round_}.csv", "mimeType": "text/csv", "buffer": small_csv(round_)}
        upload = partial(page.set_input_files, "input[type=file]", file)
        yield "Upload 100 rows", timed(page, upload, ELEMENTS, begins_at="change")
        settle(page, 300)

        page.get_by_role("combobox").first.click()
        page.get_by_role("option", name="z").hover()
        choose = page.get_by_role("option", name="z").click
        yield "Choose a column", timed(page, choose, ELEMENTS)
        settle(page, 300)

        open_cell(page, 0, across=0.55).fill(str(7 + round_))
        yield "Edit a cell", timed(page, partial(page.keyboard.press, "Enter"), ELEMENTS)
        settle(page, 300)


def _middle(element):
    element.evaluate("element => element.scrollIntoView({ block: 'center' })")
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _figure(element):
    classes = element.evaluate("(element, figure) => element.closest(figure).className", FIGURES)
    return classes.split("figure-")[1].split()[0]


def _another(text):
    """Text that a box will take, with its numbers a little changed."""

    def changed(number):
        return str(int(number[0]) + 1) if number[0].isdigit() else f"{float(number[0]) * 0.9:.3g}"

    return re.sub(r"[\d.]+(e-?\d+)?", changed, text or "1")


def idle_rate(page):
    return page.evaluate("frameRate(null, 2)")


def playback_rate(page, figure):
    root = page.locator(f".st-key-figure-{figure}")
    root.evaluate("figure => figure.scrollIntoView()")
    root.get_by_role("button", name="Reset").click()
    page.wait_for_timeout(1000)
    root.get_by_role("button", name="Play").click()
    # Past the first frames, so that there is a path to draw.
    page.wait_for_timeout(3000)
    rate = page.evaluate("scope => frameRate(scope, 3)", f".st-key-figure-{figure}")
    root.get_by_role("button", name="Reset").click()
    return rate


def turning_rate(page, figure):
    slider = page.locator(f'.st-key-figure-{figure} [data-slide="turn"]')
    slider.scroll_into_view_if_needed()
    return slider.evaluate(
        """(slider, scope) => frameRate(scope, 3, (frame) => {
            slider.value = (frame % 300) - 150;
            slider.dispatchEvent(new Event("input"));
        })""",
        f".st-key-figure-{figure}",
    )


def first_charts(browser, *urls, visits=15):
    """For each, median milliseconds to the first painted chart and to the last one in sight.

    Caches are warm. The addresses take turns, so that a slow spell of the machine hits all.
    """
    with ExitStack() as stack:
        pages = [stack.enter_context(opened(browser, url, whole=False)) for url in urls]
        for page in pages:
            page.goto("about:blank")

        def visit(page, url):
            page.wait_for_timeout(300)
            page.goto(url)
            times = page.evaluate("Promise.all([firstChart, chartsInSight])")
            page.goto("about:blank")
            return times

        rounds = [[*map(visit, pages, urls)] for _ in range(2 + visits)]
    return np.median(rounds[2:], axis=0)


def busy_share(page, seconds=5):
    """The share of the time for which the page's main thread works."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def worked():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    before = worked()
    page.wait_for_timeout(1000 * seconds)
    return (worked() - before) / seconds

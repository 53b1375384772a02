"""What a learner waits for in the browser."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median

PROBES = Path(__file__).with_name("probes.js")
FIGURES, CHARTS = '[class*="st-key-figure-"]', ".stVegaLiteChart"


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


def settle(page):
    page.wait_for_timeout(500)
    page.wait_for_selector(".st-key-fold", state="detached")
    page.wait_for_timeout(2000)


def timed(page, act, watched=CHARTS, quiet=600):
    page.evaluate("args => timeNextInput(...args)", [watched, quiet])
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
        classes = slider.evaluate("(s, figure) => s.closest(figure).className", FIGURES)
        name = f"{classes.split('figure-')[1].split()[0]} {slider.get_attribute('data-slide')}"
        if time := key_to_repaint(page, slider, presses=5):
            yield name, time


def use_control(page, label, values, watched=CHARTS):
    """Median milliseconds for a control that goes to the server: values typed, or else clicks."""
    times = []
    for value in values:
        if label:
            box = page.get_by_role("textbox", name=label, exact=True).first
            box.fill(value)
            box.evaluate("box => box.scrollIntoView({ block: 'center' })")
            times.append(timed(page, lambda box=box: box.press("Enter"), watched))
        else:
            target = (
                page.locator("button, label").filter(has_text=value).locator("visible=true").first
            )
            target.evaluate("target => target.scrollIntoView({ block: 'center' })")
            target.hover()
            times.append(timed(page, target.click, watched))
        settle(page)
    return median(times)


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


def first_chart(browser, url, visits=5):
    """Median milliseconds to the first painted chart, with server and browser caches warm."""
    with opened(browser, url) as page:
        times = []
        for _ in range(visits):
            page.goto("about:blank")
            page.wait_for_timeout(500)
            page.goto(url)
            times.append(page.evaluate("firstChart"))
    return median(times)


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

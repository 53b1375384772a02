"""What a learner waits for in the browser."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median

PROBES = Path(__file__).with_name("probes.js")


@contextmanager
def opened(browser, url):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script(path=PROBES)
        page = context.new_page()
        page.goto(url)
        page.evaluate("firstChart")
        page.wait_for_timeout(4000)
        yield page


def scope_of(figure):
    return f".st-key-figure-{figure}" if figure else "body"


def key_to_repaint(page, figure, slider, charts, presses=15):
    """Median milliseconds from an arrow key on a slider until the charts repaint."""
    page.locator(scope_of(figure)).get_by_role("slider", name=slider).first.focus()
    return median(_timed(page, figure, range(charts), "ArrowRight") for _ in range(presses))


def typing_to_repaint(page, figure, charts, label, texts):
    """The same for values typed into a box, which the server has not seen before."""
    times = []
    for text in texts:
        page.get_by_label(label).first.fill(text)
        times.append(_timed(page, figure, charts, "Enter"))
    return median(times)


def _timed(page, figure, charts, key):
    page.evaluate("args => timeNextKey(...args)", [scope_of(figure), list(charts)])
    page.keyboard.press(key)
    milliseconds = page.evaluate("timed")
    page.wait_for_timeout(900)  # each press finds the page at rest
    return milliseconds


def idle_rate(page):
    return page.evaluate("frameRate(null, 2)")


def playback_rate(page, figure):
    root = page.locator(scope_of(figure))
    root.evaluate("figure => figure.scrollIntoView()")
    root.get_by_role("button", name="Reset").click()
    page.wait_for_timeout(1000)
    root.get_by_role("button", name="Play").click()
    # Past the first frames, so that there is a path to draw.
    page.wait_for_timeout(3000)
    rate = page.evaluate("scope => frameRate(scope, 3)", scope_of(figure))
    root.get_by_role("button", name="Reset").click()
    return rate


def turning_rate(page, figure):
    slider = page.locator(f'{scope_of(figure)} [data-slide="turn"]')
    slider.scroll_into_view_if_needed()
    return slider.evaluate(
        """(slider, scope) => frameRate(scope, 3, (frame) => {
            slider.value = (frame % 300) - 150;
            slider.dispatchEvent(new Event("input"));
        })""",
        scope_of(figure),
    )


def first_chart(browser, url, visits=5):
    """Median milliseconds to the first painted chart, with server and browser caches warm."""
    with opened(browser, url) as page:
        times = []
        for _ in range(visits):
            page.reload()
            times.append(page.evaluate("firstChart"))
            page.wait_for_timeout(2500)
    return median(times)

"""Finds the parts of the figures on a page."""

from playwright.sync_api import expect

# A chart is alive when a mark that follows the scene has been drawn.
NAMES = "ball line moves chord path cost0 paths area lit1 curves pulls penguins"
NAMES += " best right_path curve choices"
LIVE = f":is({', '.join(f'.{name}_marks' for name in NAMES.split())}) > *"
CHARTS = {
    "/": 2,
    "/definitions": 4,
    "/kinds-of-learning": 3,
    "/cost-function": 5,
    "/gradient-descent": 9,
    "/learning-rate": 9,
    "/minima": 9,
    "/batches": 7,
    "/your-data": 1,
}


def all_drawn(page, path):
    expect(page.locator(f"svg.marks:has({LIVE})")).to_have_count(CHARTS[path])


def open_cell(page, row, across=0.8):
    """The editor is a canvas, so a column is chosen by a share of its width."""
    grid = page.get_by_test_id("stDataFrame").first.bounding_box()
    page.mouse.click(grid["x"] + across * grid["width"], grid["y"] + 50 + 30 * row)
    page.wait_for_timeout(300)  # the grid takes a quick second event for a double click
    page.keyboard.press("Enter")
    return page.locator("#portal textarea")


class Figure:
    def __init__(self, page, name):
        self.page, self.root = page, page.locator(f".st-key-figure-{name}")
        self.verdict = self.root.get_by_role("status")
        expect(self.root.locator("svg.marks").last).to_be_attached()
        page.wait_for_function(
            "selector => document.querySelector(selector)?.value", arg=f".st-key-figure-{name}"
        )

    def shows(self, field):
        return self.root.locator(f'[data-show="{field}"]').first

    def now(self, field):
        """A field of the scene that the panels are drawing, at the current step."""
        return self.root.evaluate(
            """({ value: scene }, field) => {
                const value = scene?.[field];
                return typeof value === "object" ? value[Math.floor(scene.at)] : value;
            }""",
            field,
        )

    def number(self, field):
        return float(self.shows(field).inner_text().replace(",", "").replace("−", "-").strip("()"))

    def box(self, name):
        return self.root.locator(f'[data-type="{name}"]')

    def type(self, name, text):
        self.box(name).fill(text)
        self.box(name).press("Enter")

    def press(self, label):
        self.root.get_by_role("button", name=label, exact=True).click()

    def marks(self, name):
        return self.root.locator(f".{name}_marks > *")

    def drawing(self, *names):
        """Where the first mark of each name is, and what shape it has."""
        return [self.marks(name).first.evaluate("mark => mark.outerHTML") for name in names]

    def point(self, panel, across, up):
        """The screen position of a place in a plot, given as shares of its width and height."""
        plot = self.root.locator("svg.marks").nth(panel).locator(".background").first
        plot.scroll_into_view_if_needed()
        box = plot.evaluate("plot => plot.getBoundingClientRect().toJSON()")
        return box["x"] + across * box["width"], box["bottom"] - up * box["height"]

    def centre(self, name, nth=0):
        box = self.marks(name).nth(nth).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.browser.figure import Figure, all_drawn, open_cell


def upload(page, text, name="data.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def take_to(page, lesson):
    page.locator(".st-key-links").get_by_role("link", name=lesson).click()


def type_in_cell(page, row, text):
    open_cell(page, row).fill(text)
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    "names", [("a.b", "x[0]"), ("$price$", "<b>"), ("=1+1", "面积（㎡）"), (":red[*w*]", "a'`\\")]
)
def test_column_names_show_as_typed(open_page, names):
    page = open_page("/your-data")
    upload(page, ",".join(names) + "\n1,3\n2,5\n3,8\n")
    expect(page.locator(".title_marks text + text")).to_have_text(names)
    expect(page.get_by_text("The best line has")).to_contain_text(
        f"From {names[0]} it predicts {names[1]}"
    )
    take_to(page, "Cost function")
    expect(Figure(page, "slope").root.locator(".title_marks text + text").first).to_have_text(
        names[0]
    )
    expect(Figure(page, "line").root).to_contain_text(f"{names[1]} ŷ")


def test_an_edit_moves_the_line_and_outlives_the_page_and_the_language(open_page):
    page = open_page("/your-data")
    type_in_cell(page, 0, "25o")
    expect(page.get_by_role("alert")).to_contain_text("Row 1 has 25o")
    type_in_cell(page, 0, "1,250")
    x, y = [1, 1.7, 2, 2.5, 3, 3.2], [1250, 300, 480, 430, 630, 730]
    slope = f"{-np.polyfit(x, y, 1)[0]:.7g}"
    expect(page.get_by_text(slope)).to_be_visible()
    expect(page.locator(".earlier_marks > *")).to_have_count(1)
    take_to(page, "Learning rate")
    expect(Figure(page, "sweep").root).to_contain_text(f"w = −{float(slope):.6g}")
    all_drawn(page, "/learning-rate")
    page.go_back()
    page.get_by_text("中文").click()
    expect(page.get_by_text("误差一般在")).to_contain_text(slope)


def test_a_file_past_the_limit_is_refused_in_the_pages_language(open_page):
    page = open_page("/your-data?lang=zh")
    upload(page, "1,2\n" * 200_200)
    expect(page.get_by_role("alert")).to_contain_text("超过了 200,000 行")
    upload(page, "1,2\n" * 3_000_000)
    expect(page.locator('[aria-invalid="true"]')).to_be_visible()
    notice = "box => getComputedStyle(box, '::after').content"
    assert "不能超过 10 MB" in page.get_by_test_id("stFileUploader").evaluate(notice)
    expect(page.get_by_text("209.3629")).to_be_visible()


def test_every_row_is_used_and_a_sample_drawn(open_page):
    x = np.random.default_rng(0).uniform(0, 4, 200_000).round(2)
    y = np.where(np.arange(len(x)) == 199_999, 1e5, 3 * x).round(2)
    page = open_page("/your-data")
    upload(page, pd.DataFrame({"x": x, "y": y}).to_csv(index=False))
    expect(page.get_by_text("200,000 of 200,000 rows")).to_be_visible()
    take_to(page, "Learning rate")
    sweep = Figure(page, "sweep")
    expect(sweep.root).to_contain_text(f"The best line: w = {np.polyfit(x, y, 1)[0]:.6g}")
    expect(sweep.root).to_contain_text("400 of 200,000 drawn")
    expect(page).to_have_url(re.compile(r"\?data=own$"))


def test_tiny_numbers_are_not_rounded_away(open_page):
    page = open_page("/your-data")
    upload(page, "x,y\n1,3e-9\n2,5e-9\n")
    expect(page.get_by_text("2 of 2 rows")).to_be_visible()
    take_to(page, "Cost function")
    slope = Figure(page, "slope")
    slope.type("w", "2e-9")
    expect(slope.shows("cost_text")).to_have_text("5e−19")


def test_checking_a_hand_calculation(open_page):
    page = open_page("/check-my-work?got_w=6.5&got_b=4")
    page.get_by_label("Your b").fill("3,9025")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").first).to_contain_text("b updated from the new w")
    expect(page.get_by_text("0 − 0.01 × (−390.25) = 3.9025")).to_be_visible()
    expect(page.locator(":is(.right_path_marks, .wrong_path_marks) > *")).to_have_count(2)

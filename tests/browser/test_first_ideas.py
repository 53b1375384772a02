"""/definitions and /kinds-of-learning."""

import re

import numpy as np
from playwright.sync_api import expect
from pytest import approx

from core import datasets
from tests.browser.figure import Figure


def test_a_hand_rule_meets_the_learned_one_on_unseen_houses(open_page):
    rule = Figure(open_page("/definitions?w=100&b=0"), "rule")
    expect(rule.marks("houses")).to_have_count(400)
    rule.press("Test both rules")
    expect(rule.marks("houses")).to_have_count(800)
    expect(rule.root.get_by_text("The learned rule wins")).to_be_visible()
    unseen = datasets.load("ames").rows(datasets.hold_out(2930)[1])
    assert rule.number("miss_text") == approx(
        np.mean((100 * unseen.x - unseen.y) ** 2) ** 0.5, abs=1
    )


def test_dragging_experience_adds_sales(open_page):
    page = open_page("/definitions")
    experience = Figure(page, "experience")
    expect(experience.marks("houses")).to_have_count(3)
    experience.root.get_by_role("slider").press("ArrowRight")
    expect(experience.marks("houses")).to_have_count(4)
    expect(page).to_have_url(re.compile("seen=4"))


def test_labels_off_then_k_means_then_the_species(open_page):
    penguins = Figure(open_page("/kinds-of-learning"), "penguins")

    def colours():
        return set(
            penguins.marks("penguins").evaluate_all("all => all.map(p => p.getAttribute('fill'))")
        )

    expect(penguins.root.get_by_text("Gentoo").first).to_be_visible()
    assert len(colours()) == 3
    penguins.press("Turn the labels off")
    expect(penguins.root.get_by_text("Gentoo").first).to_be_hidden()
    assert len(colours()) == 1
    penguins.press("Step")
    assert len(colours()) == 3
    penguins.press("Compare the final groups with the species")
    agreement = penguins.root.get_by_text(re.compile(r"^\d+ of 342$"))
    expect(penguins.marks("strays")).to_have_count(342 - int(agreement.inner_text().split()[0]))


def test_a_price_glides_and_a_class_jumps(open_page):
    page = open_page("/kinds-of-learning")
    price, tumour = Figure(page, "price"), Figure(page, "tumour")
    price.root.get_by_role("slider").press("ArrowRight")
    assert price.number("price_text") == round(111.694001 * 1510 + 13289.634)
    expect(tumour.shows("verdict")).to_have_text("Benign")
    page.mouse.click(*tumour.point(0, 0.7, 0.6))
    expect(tumour.shows("verdict")).to_have_text("Malignant")
    expect(page.get_by_text("not for diagnosis")).to_be_visible()

"""The languages stay in step."""

import re

import pytest
from jinja2 import Environment, meta

from pages.ui.text import LANGUAGES, catalogue

ENGLISH = catalogue("en")


def blanks(text):
    return meta.find_undeclared_variables(Environment().parse(text))


@pytest.mark.parametrize("language", list(LANGUAGES)[1:])
def test_same_entries_with_the_same_blanks(language):
    other = {key: blanks(text) for key, text in catalogue(language).items()}
    assert other == {key: blanks(text) for key, text in ENGLISH.items()}


def test_no_sentence_is_left_in_english():
    same = [key for key, text in catalogue("zh").items() if text == ENGLISH[key]]
    assert [
        key
        for key in same
        if re.search(r"[A-Za-z]{2,} [a-z]{2,}", re.sub("<.*?>", "", ENGLISH[key]))
    ] == []


def test_chinese_punctuation_stays_outside_bold():
    # Markdown would show the asterisks.
    bold = re.findall(r"\*\*(.+?)\*\*", "\n".join(catalogue("zh").values()))
    assert bold
    assert [text for text in bold if text[-1] in "。，：；？！）"] == []

"""Stacked accents cannot paint over other lines, and no real writing loses a mark."""

import sys
import unicodedata

import pytest
from markupsafe import Markup

from gonzo_table.web.rendering.accents import MAYBE_A_MARK, without_towers

ACUTE, JOINER = "\u0301", "\u200d"
EVERY_ACCENT = "".join(map(chr, range(0x300, 0x370)))


@pytest.mark.parametrize(
    "words", ["Nguyễn Thị Ệ", "ᾆσμα", "בְּרֵאשִׁ֖ית", "مُحَمَّدٌ", "ที่นี่", "བསྒྲུབས", "ကြွေး", "स्त्रीं", "1️⃣ 👩‍👩‍👧", "宇宙牛仔"]
)
def test_writing_keeps_every_mark(words):
    html = Markup("<p>{}</p>").format(unicodedata.normalize("NFD", words))
    assert without_towers(html) == html


@pytest.mark.parametrize(
    ("tower", "left"), [(ACUTE * 50, 2), ((ACUTE + JOINER) * 50, 2), ("\u0e34" * 50, 2), (EVERY_ACCENT, 5)]
)
def test_a_tower_is_lowered(tower, left):
    shown = without_towers(Markup("<p>A{0} b{0}</p>").format(tower))
    assert sum(unicodedata.category(each) == "Mn" for each in shown) == 2 * left


def test_what_may_be_sent_back_stays_exact():
    html = Markup('<input value="{0}"><textarea>\n{0}</textarea>').format(f"A{ACUTE * 9}>")
    assert without_towers(html + f"A{ACUTE * 9}") == html + f"A{ACUTE * 2}"


def test_the_quick_look_misses_no_mark():
    marks = (each for each in map(chr, range(sys.maxunicode + 1)) if unicodedata.category(each) in ("Mn", "Me"))
    assert [each for each in marks if not MAYBE_A_MARK.match(each)] == []

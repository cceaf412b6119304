"""A <q> brings its own marks, so those that a player typed must not double them."""

import re
from pathlib import Path

import pytest

import gonzo_table
from gonzo_table.web.rendering.filters import quotable


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('"Not in my kitchen!"', "Not in my kitchen!"),
        ("“Not in my kitchen!”\n", "Not in my kitchen!"),
        ("„Nicht hier!“", "Nicht hier!"),
        ('"Dearie," she says, "duck."', "‘Dearie,’ she says, ‘duck.’"),
        ("“Hold my wand.” I do a flip.", "‘Hold my wand.’ I do a flip."),
        ('I shout "duck"', "I shout ‘duck’"),
        ('I shout "duck" and run', 'I shout "duck" and run'),
        ('""', "‘’"),
        ("", ""),
    ],
)
def test_no_mark_is_doubled(typed, shown):
    assert quotable(typed) == shown


def test_every_quotation_in_a_template_is_made_quotable():
    templates = Path(gonzo_table.__file__).parent.rglob("*.html")
    quotations = [(path.name, each) for path in templates for each in re.findall(r"<q\b.*?</q>", path.read_text())]
    # The stage's subtitles are set with no marks but the player's.
    assert [name for name, each in quotations if "|quotable }}" not in each] == ["shot.html"]


def test_a_want_that_was_typed_in_marks_is_shown_in_one_pair(server):
    (ann,) = server.open_table("wizards", ["player"], edition=2)
    ann.play("write_hero", name="Gran", want='"My <dish> back"', traits=list("ABCDE"))
    assert '<q dir="auto">My &lt;dish&gt; back</q>' in ann.page("GET").text

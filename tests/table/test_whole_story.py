"""The story that people take home."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gonzo_table.kit import Item, Line, Summary, replace
from gonzo_table.table.story import recap
from gonzo_table.table.story.markdown import markdown
from gonzo_table.table.story.whole import Chapter, Part, whole_story
from gonzo_table.web.downloads import story_file
from gonzo_table.web.rendering.renderer import Renderer
from tests.contract.evenings import sit_down
from tests.show.evenings import EACH_EDITION, talked_through
from tests.support.games import GAMES

RENDERER = Renderer(GAMES)
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = "<script>alert(1)</script> {{ 7*7 }} {% raw %} **b** [a](b) ![c](d) `e` </style> &amp; \x1b[2J"


@pytest.fixture(params=GAMES)
def table(request):
    return sit_down(GAMES[request.param], 2)


def told(table, format="md"):
    return b"".join(story_file(RENDERER, table.game, whole_story(table.history), format)).decode()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.addresses = set(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href") and value[0] != "#"]

    def handle_data(self, data):
        self.text += data


def test_it_has_the_cast_a_chapter_for_each_scene_and_the_epilogues(table):
    table.play_out()
    [part] = whole_story(table.history).parts
    scenes = [passage.lead or passage.text for passage in table.story() if passage.kind == "chapter"]
    assert [chapter.opening.text for chapter in part.chapters if chapter.opening][: len(scenes)] == scenes != []
    written = [table.game.character_files.write(table.history.view(seat)) for seat in table.table.party.players]
    assert {each["name"] for each in written} < {each.name for each in part.summary.cast}
    epilogues = [passage.words for passage in table.story() if passage.kind == "epilogue"]
    assert len(epilogues) >= 2
    for text in (Page(told(table, "html")).text, Page(MARKDOWN.render(told(table))).text):
        assert [text.count(words) for words in epilogues] == [1] * len(epilogues)


@EACH_EDITION
def test_a_talking_table_gets_a_story_with_no_scores_few_blows_and_an_epilogue_each(game, edition):
    table = talked_through(game, edition, 4)
    [part] = whole_story(table.history).parts
    kept = " ".join(f"{line.text} {line.words}" for chapter in part.chapters for line in chapter.lines)
    assert not re.findall(r"\d–\d|[+−]\d|threat \d|\d of \d|\d harm|risked", kept)
    blows = ("W13", "W15", "C6", "C16")
    left = sum(line.rule in blows for chapter in part.chapters for line in chapter.lines)
    assert 0 < left < 0.65 * sum(each.rule in blows and each.kind == "beat" for each in table.story())
    epilogues = [each.words for each in part.summary.lists["Epilogues"] if each.name != "Next time…"]
    assert len(set(epilogues) - {""}) == 4


def test_it_can_be_told_before_anything_has_happened(table):
    assert "as told by Ann" in told(table)
    assert "Ann" in told(table, "html")


def test_it_leaves_out_talk_notes_and_what_was_undone_or_veiled(table):
    table.play(1, "narrate", text="This stands.")
    table.play(1, "say", text="Pizza?")
    table.play(1, "jot", text="The butler did it.")
    table.play(1, "veil_passage", seq=table.play(2, "narrate", text="Spiders everywhere."))
    table.play(2, "undo", seq=table.play(2, "narrate", text="A slip."))
    for story in (told(table), told(table, "html")):
        assert "This stands" in story
        assert [words for words in ("Pizza", "butler", "Spiders", "A slip") if words in story] == []


def test_a_veil_also_covers_words_that_the_game_still_holds(table):
    table.play_out()
    epilogue = next(passage for passage in table.story() if passage.kind == "epilogue")
    table.play(1, "veil_passage", seq=epilogue.seq)
    assert epilogue.words not in Page(told(table, "html")).text
    assert epilogue.words not in str(table.seat_view(2))


def test_a_sequel_is_a_new_part(table):
    table.play_out()
    table.play(1, {"wizards": "begin_sequel", "cowboys": "next_adventure"}[table.game.id])
    first, second = whole_story(table.play_out().history).parts
    assert first.chapters != second.chapters
    assert all(part.summary.lists["Epilogues"] for part in (first, second))


def test_the_page_needs_nothing_from_anywhere_else(table):
    html = told(table.play_out(), "html")
    assert Page(html).addresses == []
    assert html.count("url(") == html.count('url("data:') + html.count("url(#")


def test_markup_in_names_and_narration_stays_text(table):
    for seat in table.table.party.players:
        move = table.game.suggest(table.history.view(seat), table.picker, "casual")
        table.make(seat, replace(move, name=MARKUP))
        table.play(seat, "rename", name=MARKUP)
    table.play(1, "narrate", text=f"{MARKUP}\n\n# Heading\n---\n1. Item")
    table.play_out()
    page, from_markdown = Page(told(table, "html")), Page(MARKDOWN.render(told(table)))
    assert not {"script", "a", "img", "code", "hr", "ol"} & (page.tags | from_markdown.tags)
    for each in (page, from_markdown):
        assert MARKUP.replace("\x1b", "\ufffd") in each.text
        assert "\x1b" not in each.text


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(st.sampled_from([*"*_`[]()<>#|~!&;:=+-.1\\\n\t aw/@", "é"]), min_size=1).filter(str.strip))
def test_any_words_come_through_markdown_as_they_were(words):
    lines = [Line(words, words), Line(words, kind="gonzo")]
    part = Part(Summary(words, [Item(words, words, words)], {}), [Chapter(Line(words), lines)], None)
    story = replace(whole_story(sit_down(GAMES["wizards"], 1).history), tellers=[words], parts=[part])
    page = Page(MARKDOWN.render("".join(markdown(story))))
    assert page.tags <= {"h1", "h2", "p", "em", "strong", "ul", "li", "blockquote"}
    assert "".join(page.text.split()).count("".join(words.split())) >= 9


def test_a_recap_is_short_and_ends_with_the_latest(table):
    left_at = table.history.seq
    table.play_out()
    missed = recap.since(table.history, left_at)
    assert missed.moves == table.history.seq - left_at
    assert len(missed.passages) == recap.MOST
    assert missed.passages[-1] == table.story()[-1]
    assert "ending" in [passage.kind for passage in missed.passages]

"""Evenings as the bots tell them."""

import re
from collections import Counter
from random import Random

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.records import ELEMENTS
from gonzo_table.kit import Picker
from gonzo_table.table.simulation import Setup, Simulation
from tests.wizards.play import TRAITS, evening, lobby, showdown

CONTENT = GAME.content
TEMPLATES = [*(line for lines in CONTENT.lines.values() for line in lines), *CONTENT.strike_aims]
TEMPLATES += [card.aim for card in CONTENT.enemies]
CAST = [*CONTENT.heroes, *CONTENT.enemies, *CONTENT.antagonists]
CAST += [villain.element(kind) for villain in CONTENT.antagonists for kind in ELEMENTS]
NAMES = re.compile("|".join([r"“[^”]*”(?! said)", r"[+-]?\d+", *(re.escape(each.name) for each in CAST)]))
PATTERNS = {line: re.compile(".+".join(map(re.escape, re.split(r"\{\w+\}", line)))) for line in TEMPLATES}


@pytest.mark.parametrize("seed", "123")
@pytest.mark.parametrize(("heroes", "style"), [(1, "casual"), (3, "casual"), (6, "casual"), (6, "ruthless")])
def test_no_line_is_told_twice_in_an_evening_even_with_other_names(heroes, style, seed):
    story = []
    Simulation(GAME, Setup(heroes, style, {"difficulty": "vampire"})).play(seed, story)
    spoken = [line.words for line in story if line.words]
    told = Counter(template for words in spoken for template, like in PATTERNS.items() if like.fullmatch(words))
    assert len(told) > 10 * heroes
    assert [template for template, times in told.items() if times > 1] == []
    assert not any("{" in line.text + line.words for line in story)


@pytest.mark.parametrize("seed", "123")
@pytest.mark.parametrize("heroes", [1, 2, 3])
def test_no_caption_comes_twice_even_with_other_names_and_figures(heroes, seed):
    story = []
    Simulation(GAME, Setup(heroes, "casual", {})).play(seed, story)
    captions = Counter(
        NAMES.sub("_", line.text)
        for line in story
        if line.kind not in ("aside", "epilogue") and line.rule not in ("W1", "W26") and not line.text.endswith("…")
    )
    assert len(captions) > 10 * heroes
    assert [caption for caption, times in captions.items() if times > 1] == []


def test_a_trait_or_a_want_is_only_ever_quoted_so_any_shape_will_do():
    assert [line for line in TEMPLATES if re.search(r"(?<!“)\{(mine|theirs|trait|want)\}", line)] == []


def test_no_line_needs_to_know_whether_a_name_is_one_raptor_or_a_pack():
    agreeing = r"\{\w+\}(’s| (is|are|was|were|has|have|does|do)\b)"
    subject = r"(^|[.,] |and |that )"
    lines = [*TEMPLATES, *(wording for wordings in CONTENT.motifs.values() for wording in wordings)]
    assert [line for line in lines if "}’s" in line or re.search(subject + agreeing, line)] == []


@pytest.mark.parametrize("trait", ["Sweet Race Car", "Cannot Lie", "The Power of Love", "a {very} odd %s"])
def test_an_exploit_quotes_both_traits_as_written_and_doubles_no_article(trait):
    table, brenda, *_ = showdown()
    brenda.has(harm=3)
    brenda.transforms(trait, "Spare Leg")
    brenda.steps_up(risk=4)
    picker, draft = Picker(Random(0)), {"type": "exploit", "using": 0, "target": 2}
    for _ in range(300):
        words = table.game.ideas(table.history.view(brenda.seat), draft, picker)["words"]
        assert f"“{trait}”" in words
        assert "“The Shushers”" in words
        assert not re.search(r"\b(the|the old|the big|that|a) “(the|a) ", words, re.IGNORECASE), words


@pytest.mark.parametrize("scene", [{"type": "chase"}, {"type": "strike", "element": "fortress"}])
def test_the_opposition_means_its_harm_for_the_hero_by_name(scene):
    table, brenda, mungo, _ = evening()
    table.make(brenda.seat, scene)
    view, picker = table.history.view(mungo.seat), Picker(Random(0))
    aims = [table.game.suggest(view, picker, "casual").aim for _ in range(100)]
    assert sum("Brenda" in aim for aim in aims) > 50
    assert not any("the hero" in aim for aim in aims)


def test_a_run_of_luck_is_not_reported_in_the_same_words():
    table, brenda, *_ = evening()
    brenda.has(free=5)
    fight = brenda.chases(threat=4, risk=1)
    for _ in range(5):
        brenda.gets_lucky()
        fight.opposition.passes()
    assert len({text.split(",")[0] for text in table.told() if re.search(r"\d–4", text)}) == 5


def test_the_showdown_keeps_a_running_total():
    table, *heroes = showdown()
    for hero, luck in zip(heroes, (1, 0, 3), strict=True):
        fight = hero.steps_up(risk=4)
        for _ in range(luck):
            hero.gets_lucky()
            fight.opposition.gets_lucky() if fight.enemy.free else fight.opposition.passes()
        fight.ends()
    assert [text.split()[-1] for text in table.told() if "total" in text] == ["0.", "-1.", "+1."]


@pytest.mark.parametrize(
    ("trait", "told"),
    [
        ("Iron Calves", "“Iron Calves”"),
        ("“Iron Calves”", "“Iron Calves”"),
        ('"Iron Calves"', '"Iron Calves"'),
        ('"Iron" Calves', '‘"Iron" Calves’'),
        ("Iron “Calves”", "‘Iron “Calves”’"),
        ("“Iron” and “Calves”", "‘“Iron” and “Calves”’"),
    ],
)
def test_words_with_their_own_quote_marks_get_no_second_pair(trait, told):
    assert Picker(Random(0)).tell(["She used “{mine}” on {them}."], mine=trait, them="Bo") == f"She used {told} on Bo."
    table, ann = lobby(1)
    ann.writes_hero(traits=(trait, *TRAITS[1:]))
    assert f" {told}, “Bad Knee”" in table.story()[-1].text

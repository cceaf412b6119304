"""The chapters of the rulebook that are made from the data that the rules use, so that they cannot drift from it."""

from gonzo_table.kit import Rulebook, replace
from gonzo_table.kit.rulebook import Chapter, Rule
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import capital

from . import virtues
from .content import Content
from .laws import LAWS
from .records import Gimmick
from .rules.second import gimmicks
from .ruleset import STANDARD


def _virtue_rule(key: str) -> Rule:
    virtue, points = virtues.VIRTUES[key], virtues.cost(key, STANDARD)
    price = f"Pays {-points}." if points < 0 else f"Costs {points}, which is a house figure." if points else "Free."
    ruling = f" Our ruling: {virtue.ruling}" if virtue.ruling else ""
    options = virtues.CHOICES.get(virtue.choice, ()) if virtue.choice != "ability" else ()
    choice = f" Choose one of {listed(options)}." if options else ""
    text = f"{virtue.effect}{choice} {price}{ruling}"
    return Rule(virtues.RULE_IDS[key], "printed", virtue.name, virtue.effect, text)


def _eras(content: Content) -> Chapter:
    rules = (f"{capital(era.name)}: {LAWS[era.law].text}" for era in content.built_in.eras if era.law)
    return Chapter("The rule of each era", notes=tuple(rules))


def _villains(content: Content) -> Chapter:
    """Only what anybody who fights them is shown. Their secrets are for the posse to find."""
    rules = (
        f"{capital(each.name)}: {gimmicks.rule(Gimmick(each.gimmick, each.detail))}"
        for each in content.built_in.villains
    )
    return Chapter("The gimmick of each villain", notes=tuple(rules))


def completed(written: Rulebook, content: Content) -> Rulebook:
    """The virtues follow the first chapter, and the lists follow the last one that has rules."""
    first, *others = written.chapters
    rules, guides = [each for each in others if each.rules], [each for each in others if not each.rules]
    mutations = Chapter("Virtues", tuple(map(_virtue_rule, virtues.VIRTUES)))
    return replace(written, chapters=(first, mutations, *rules, _eras(content), _villains(content), *guides))

"""Which of a move's questions are worth asking, and what a person needs to know to answer them."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import ValidationError, convert

from gonzo_table.kit import Blank, Offer, Refusal, replace

from ..presenters.builder import ForSale, Prices
from ..presenters.lobby import ReadyMade
from ..presenters.parts import Viewer
from ..presenters.previews import CowboyPreview
from ..rules import attacks, edge, loops
from ..rules.cowboys import WriteCowboy
from ..rules.second import idea_wording, payoffs
from ..rules.second.ideas import TryIdea
from ..scene import Contest
from . import foes

Draft = Mapping[str, Any]


def asks(viewer: Viewer, blank: Blank, move: Draft) -> bool:
    match move["type"], blank.name:
        case "begin_adventure", name if name != "story":
            return bool(move["story"] == "generated")
        case _, "tie_kind":
            return bool(move.get("tie"))
        case "try_idea", "hand":
            return (contest := _idea(viewer, move)) is not None and not contest.idea.uses_a_stash
        case "try_idea", name if name in payoffs.NEEDING:
            return move.get("payoff") in payoffs.NEEDING[name]
        case "rule_on_idea", name if name not in ("verdict", "words"):
            return move.get("verdict") != "no"
    # A ruleset is a whole file, and an answer here is one line.
    return blank.name != "ruleset"


def _idea(viewer: Viewer, move: Draft) -> Contest | None:
    """None if the words are only talk, or the table is going to refuse them."""
    view = viewer.view
    try:
        tried = convert(dict(move), TryIdea)
        if view.cowboy and not tried.is_talk(viewer.content, view.evening):
            return tried.contest(view.evening, view.party, viewer.content, view.cowboy)
    except (ValidationError, Refusal):
        pass
    return None


def advice(viewer: Viewer, blank: Blank, move: Draft) -> Iterator[str]:
    evening, cowboy = viewer.view.evening, viewer.view.cowboy
    match move["type"], blank.name:
        case _, name if name.startswith(("abilities.", "virtues")):
            yield from _prices(viewer, blank, move)
        case "try_idea", "words":
            yield "Anything goes: hurt, trip, talk down, patch up or change the scene. A prop or a mutation helps."
        case "try_idea", "hand" if contest := _idea(viewer, move):
            yield from _understood(viewer, contest)
        case "attack", "hand" if cowboy:
            yield from _odds(viewer, attacks.contest(evening, cowboy, move["foe"], move["weapon"]))
        case "loop", "words" if cowboy and evening.second_edition:
            yield loops.tip(evening)
            yield from _odds(viewer, loops.contest(evening, cowboy.seat, move["gain"]))


def _understood(viewer: Viewer, contest: Contest) -> Iterator[str]:
    evening, idea = viewer.view.evening, contest.idea
    cowboy = evening.cowboys[contest.seat]
    prize = idea_wording.promise(evening, cowboy, idea, contest.ability)
    yield f"You try to {idea_wording.aim(evening, cowboy, idea)}. {prize}"
    yield from _odds(viewer, contest)
    yield "If that is not what you meant, < goes back, and under m you can choose every detail."


def _odds(viewer: Viewer, contest: Contest) -> Iterator[str]:
    percent = edge.percent(viewer.view.evening, contest)
    yield f"{contest.ability.title()}: {percent} to win{foes.if_read(viewer, contest)}."
    if told := foes.tell_in(viewer, contest):
        yield told


def _prices(viewer: Viewer, blank: Blank, move: Draft) -> Iterator[str]:
    prices = Prices.of(viewer.view.evening.ruleset)
    left = CowboyPreview.of(viewer, convert(dict(move), WriteCowboy)).points_left
    if blank.name == "virtues":
        yield f"Flaws pay: {', '.join(map(_priced, prices.flaws))}."
        yield f"Mutations cost: {', '.join(map(_priced, prices.mutations))}."
        yield f"Points left: {left}."
    else:
        yield f"Points left: {left}. A rank costs {prices.rank}, and flaws will pay for more."


def _priced(virtue: ForSale) -> str:
    return f"{virtue.name} ({virtue.needs}) {virtue.points}" if virtue.needs else f"{virtue.name} {virtue.points}"


def ready_made(offer: Offer, ideas: Mapping[str, Any]) -> list[tuple[str, Offer]]:
    ready = map(ReadyMade.of, ideas.get("ready", ()) if offer.blank("name") else ())
    return [
        (f"{each.name}: {', '.join([*each.ranks, *each.virtues])}", replace(offer, fixed=each.move, blanks=()))
        for each in ready
    ]

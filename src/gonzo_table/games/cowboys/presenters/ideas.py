"""A cowboy's own idea on screen: first the words, and then what the table makes of them."""

from typing import Self

from gonzo_table.kit import Blank, Offer, Presenter, Value
from gonzo_table.kit.wording import capital

from ..records import Idea
from ..rules import edge, obstacles
from ..rules.proposals import Propose
from ..rules.second import idea_wording, ideas, payoffs, people, props, questions
from ..rules.second.ideas import TryIdea
from ..sheet import ABILITIES
from ..state import Cowboy
from .contests import Prospect, Throws
from .parts import Button, Picks, Viewer, blank, values
from .scenery import Scenery, bands, onlookers

MOST_CARDS = 9


class Card(Value):
    """Something that an idea can start from."""

    key: str
    name: str
    kind: str
    note: str


NOTES = {"stash": "no throw", "weakness": "the weakness", "keepsake": "saddlebag", "mutation": "yours"}


def cards(viewer: Viewer, cowboy: Cowboy) -> list[Card]:
    evening = viewer.view.evening
    found = (*props.stashes(evening), *props.to_hand(evening, cowboy))
    named = (each for each in found if each != props.OWN)
    return [Card(each.key, capital(props.called(each)), each.kind, NOTES.get(each.kind, "")) for each in named][
        :MOST_CARDS
    ]


def best_chance(viewer: Viewer, cowboy: Cowboy) -> str:
    """Of getting past the obstacle in hand by an idea, with whatever is to hand."""
    evening, party = viewer.view.evening, viewer.view.party
    if not ideas.has_a_go(evening, party, cowboy):
        return ""
    idea = Idea("through", next(iter(props.to_hand(evening, cowboy)), None), takes_a_go=True)
    return edge.percent(evening, edge.best(evening, (ideas.contest(evening, cowboy, idea, each) for each in ABILITIES)))


class Target(Value):
    """A choice that only some payoffs need."""

    blank: Blank
    when: str


class Plan(Value):
    """The blanks of an idea that can be tried now."""

    payoffs: list[tuple[str, str]]
    # Any of those, for `data-when`.
    a_deed: str
    targets: list[Target]
    using: Blank
    abilities: list[tuple[str, int]]
    throws: Throws
    thrown: str
    unthrown: str

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, cowboy: Cowboy) -> Self:
        needs = payoffs.NEEDING
        targets = [Target(each, f"payoff={'|'.join(needs[each.name])}") for each in offer.blanks if each.name in needs]
        stashes = [each.key for each in props.stashes(viewer.view.evening)]
        able = [(str(each.value), each.label) for each in blank(offer, "payoff").choices]
        return cls(
            payoffs=able,
            a_deed=f"payoff={'|'.join(key for key, _ in able)}",
            targets=targets,
            using=blank(offer, "using"),
            abilities=[(each, cowboy.build.abilities[each]) for each in ABILITIES],
            throws=Throws.of(offer, "", reading=viewer.view.evening.scene.fight is not None),
            thrown=f"using={'|'.join(str(key) for key in values(offer, 'using') if key not in stashes)}",
            unthrown=f"using={'|'.join(stashes) or 'none'}",
        )


class IdeaSteps(Presenter):
    """They are there all through an adventure, so that an idea can be thought up while others throw."""

    template = "play/idea.html"
    form: str
    typing: bool
    hint: str
    cards: list[Card]
    scenery: Scenery
    has_a_go: bool
    plan: Plan | None
    ask: Offer | None
    likely: Picks | None
    # By `Oblige.key`.
    favours: dict[str, Offer]
    # The table is waiting for something else from this seat.
    wanted: bool

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy, wanted: bool) -> Self:
        evening, offer, ask = viewer.view.evening, viewer.offer(TryIdea), viewer.offer(questions.Ask)
        return cls(
            form=f"idea-{evening.number}",
            typing=viewer.typing,
            hint="Anything at all: a stunt, a trick, a question…",
            cards=[each for each in cards(viewer, cowboy) if each.key in values(offer, "using")],
            scenery=Scenery.of(viewer, "C35", bands(viewer) or onlookers(viewer)),
            has_a_go=ideas.has_a_go(evening, viewer.view.party, cowboy),
            plan=Plan.of(viewer, offer, cowboy) if offer else None,
            ask=ask,
            likely=Picks.of(ask, "likely", ["even"], "If it is a yes or no: is a yes likely?") if ask else None,
            favours={people.Oblige(**each.fixed).key: each for each in viewer.all_offers(people.Oblige)},
            wanted=wanted,
        )


class IdeaPreview(Presenter):
    template = "previews/idea.html"
    aim: str
    words: str
    promise: str
    prospect: Prospect | None
    # A person in the GM's chair will have a say.
    judged: bool

    @classmethod
    def of(cls, viewer: Viewer, move: TryIdea, cowboy: Cowboy) -> Self:
        evening, party = viewer.view.evening, viewer.view.party
        contest = move.contest(evening, party, viewer.content, cowboy)
        idea = contest.idea
        thrown = not idea.uses_a_stash
        return cls(
            aim=capital(idea_wording.aim(evening, cowboy, idea)),
            words=move.words,
            promise=idea_wording.promise(evening, cowboy, idea, contest.ability),
            prospect=Prospect.of(viewer, contest) if thrown else None,
            judged=thrown and party.gm in party.people,
        )


class Proposing(Presenter):
    """The first edition's way: it goes to the GM or, at an obstacle with no person there, straight to a throw."""

    template = "play/proposing.html"
    form: str
    offer: Offer | None
    ability: Picks
    something_else: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, propose, something_else = viewer.view.evening, viewer.offer(Propose), list[Button]()
        if not propose and (offer := viewer.offer(obstacles.TrySomethingElse)):
            for ability in ABILITIES:
                percent = edge.percent(evening, obstacles.something_else(evening, viewer.me.id, ability))
                something_else.append(Button(offer, f"{ability.title()}: {percent}", {"ability": ability}))
        return cls("propose", propose, Picks.abilities(), something_else) if propose or something_else else None

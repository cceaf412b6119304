"""A player's own idea, which the GM answers with a yes, a no or a contest: C11."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import offer, words

from .. import seating
from ..content import Content
from ..records import Proposal
from ..sheet import Ability
from ..state import Cowboy, Evening
from ..view import View
from . import goes
from .base import ABILITY, Asker, CowboyMove, Event, GmMove, Now, Wait, in_scene
from .telling import line


class Propose(CowboyMove):
    topic = "propose"
    ability: Ability
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        require(_may_propose(in_scene(now), now.party, now.seat), "You have your hands full just now.", "C11")
        return [Proposed(Proposal(now.seat, self.ability, self.words))]


class Proposed(Event):
    proposal: Proposal

    def change(self, evening: Evening) -> Evening:
        others = evening.scene.proposals_but(self.proposal.seat)
        return evening.with_scene(replace(evening.scene, proposals=(*others, self.proposal)))

    def narrate(self, before: View, content: Content) -> Line:
        proposal = self.proposal
        return line(f"{before.name(proposal.seat)} had an idea for {proposal.ability.title()}.", proposal.words)


class AnswerProposal(GmMove):
    """With no contest."""

    seat: int
    works: bool

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        proposed = any(each.seat == self.seat for each in pending(evening, now.party))
        require(proposed, "That cowboy has proposed nothing.", "C11", code="too_late")
        answered = ProposalAnswered(self.seat, self.works)
        if not self.works:
            return [answered]
        return [answered, *goes.spent(evening, self.seat), *goes.worked(evening, self.seat)]


class ProposalAnswered(Event):
    seat: int
    works: bool

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, proposals=evening.scene.proposals_but(self.seat)))

    def narrate(self, before: View, content: Content) -> Line:
        did = "made it look easy" if self.works else "thought better of it"
        return line(f"{before.name(self.seat)} {did}.", rule="C11")


def _may_propose(evening: Evening, party: Party, seat: int) -> bool:
    scene = evening.scene
    # At an obstacle, an idea that no person can judge has a set difficulty (C29).
    if scene.obstacle and seating.runner(party) not in party.people:
        return False
    has_a_go = not scene.activity or goes.has_one(evening, seat)
    return has_a_go and not scene.busy(seat) and seating.is_standing(evening, party, seat)


def pending(evening: Evening, party: Party) -> list[Proposal]:
    """Those whose makers could still act on them."""
    fit = (each for each in evening.scene.proposals if seating.is_standing(evening, party, each.seat))
    return [each for each in fit if not evening.cowboys[each.seat].stance.acted]


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    # The second edition has a better way: C35.
    if not asker.evening.second_edition and _may_propose(asker.evening, asker.party, cowboy.seat):
        yield offer(Propose, "Propose something", "C11", ABILITY, words("What do you try?"))


def answer_offers(asker: Asker) -> Iterator[Offer]:
    for proposal in pending(asker.evening, asker.party):
        for works, answer in ((True, "Say yes to"), (False, "Say no to")):
            label = f"{answer} {asker.evening.cowboys[proposal.seat].name}, with no throw"
            yield offer(AnswerProposal, label, "C11", seat=proposal.seat, works=works)


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([seating.runner(party)], "rule on a proposal") if pending(evening, party) else None

"""What the players have put to the GM: an idea to rule on, or a question to answer."""

from typing import Self
from zlib import crc32

from gonzo_table.kit import Offer, Parts, Presenter, replace
from gonzo_table.kit.offers import choice

from ..records import Idea, Proposal, Question
from ..rules import checks, proposals
from ..rules.second import idea_wording, payoffs, questions, rulings
from ..scene import Contest
from .contests import Prospect
from .parts import Button, Picks, Viewer, blank, each_choice, values


class Ruling(Presenter):
    """On a proposal of the first edition's."""

    template = "gm/ruling.html"
    seat: int
    name: str
    ability: str
    words: str
    contests: list[Button]
    answers: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, call: Offer, proposal: Proposal) -> Self:
        seat = proposal.seat
        contests = [
            replace(each, chosen={"seats": [seat], "ability": proposal.ability, **each.chosen, "what": proposal.words})
            for each in each_choice(call, "difficulty")
        ]
        answers = [
            Button(offer, "It just works" if offer.fixed["works"] else "Not this time")
            for offer in viewer.all_offers(proposals.AnswerProposal)
            if offer.fixed["seat"] == seat
        ]
        return cls(seat, viewer.view.name(seat), proposal.ability.title(), proposal.words, contests, answers)


class Judging(Presenter):
    template = "gm/judging.html"
    form: str
    offer: Offer
    name: str
    words: str
    aim: str
    promise: str
    prospect: Prospect
    picks: list[Picks]
    kinds: Picks
    change: Picks
    whom: Picks | None
    # The payoffs that need it, for `data-when`.
    on_a_foe: str = "|".join(payoffs.ON_A_FOE)

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, contest: Contest) -> Self:
        evening, idea = viewer.view.evening, contest.purpose
        assert isinstance(idea, Idea)
        cowboy, harms = evening.cowboys[contest.seat], [(levels, str(levels)) for levels in range(checks.MOST_HARM + 1)]
        picks = [
            Picks.of(offer, "payoff", [idea.payoff]),
            Picks.of(offer, "ability", [contest.ability]),
            Picks.of(offer, "difficulty", [contest.difficulty], "How hard, on top of any enemy’s rating?"),
            Picks(choice("harm", "", harms), blank(offer, "harm").label, (0,)),
        ]
        aim, promise = (
            idea_wording.aim(evening, cowboy, idea),
            idea_wording.promise(evening, cowboy, idea, contest.ability),
        )
        prospect, kinds = Prospect.of(viewer, contest), Picks.of(offer, "tags")
        foes = values(offer, "foe") if offer.blank("foe") else []
        whom = Picks.of(offer, "foe", [each for each in foes if each == idea.foe] or foes[:1]) if foes else None
        change = Picks.of(offer, "tag", [idea.tag or payoffs.tags(evening)[0]])
        return cls(
            f"idea-{contest.id}", offer, cowboy.name, idea.words, aim, promise, prospect, picks, kinds, change, whom
        )


class RulingPreview(Presenter):
    """An idea as the GM is changing it."""

    template = "previews/ruling.html"
    aim: str
    promise: str
    prospect: Prospect

    @classmethod
    def of(cls, viewer: Viewer, move: rulings.RuleOnIdea) -> Self | None:
        evening, party = viewer.view.evening, viewer.view.party
        if not (asked := next((each for each in rulings.pending(evening, party) if each.id == move.contest), None)):
            return None
        contest, cowboy = move.changed(evening, party, asked), evening.cowboys[asked.seat]
        idea = contest.purpose
        assert isinstance(idea, Idea)
        promise = idea_wording.promise(evening, cowboy, idea, contest.ability)
        return cls(idea_wording.aim(evening, cowboy, idea), promise, Prospect.of(viewer, contest))


class Answering(Presenter):
    template = "gm/answering.html"
    form: str
    offer: Offer
    name: str
    question: Question
    # What the adventure or the oracle would say.
    suggested: Button

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, question: Question) -> Self:
        form = f"answer-{question.seat}-{len(viewer.view.evening.timeline)}-{crc32(question.words.encode()):x}"
        idea = viewer.ideas({"type": offer.type, "seat": question.seat}, form)
        suggested = Button(offer, "Say this", dict(idea), "option", note=idea["words"])
        return cls(form, offer, viewer.view.name(question.seat), question, suggested)


def put_to_the_gm(viewer: Viewer) -> Parts:
    evening, call = viewer.view.evening, viewer.offer(checks.CallContest)
    asked = zip(viewer.all_offers(questions.Answer), evening.scene.questions, strict=False)
    return [
        [Ruling.of(viewer, call, each) for each in proposals.pending(evening, viewer.view.party) if call],
        [
            Judging.of(viewer, each, evening.scene.contest(each.fixed["contest"]))
            for each in viewer.all_offers(rulings.RuleOnIdea)
        ],
        [Answering.of(viewer, offer, question) for offer, question in asked],
    ]

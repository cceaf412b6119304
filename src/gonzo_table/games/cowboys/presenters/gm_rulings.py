"""What the players have put to the GM: an idea to rule on, or a question to answer."""

from typing import Self
from zlib import crc32

from gonzo_table.kit import Offer, Parts, Presenter, replace
from gonzo_table.kit.offers import choice

from ..records import Proposal, Question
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


class Terms(Presenter):
    """Of an idea as it was put, or as the GM is changing it."""

    template = "previews/ruling.html"
    aim: str
    promise: str
    prospect: Prospect

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        evening = viewer.view.evening
        cowboy = evening.cowboys[contest.seat]
        promise = idea_wording.promise(evening, cowboy, contest.idea, contest.ability)
        return cls(idea_wording.aim(evening, cowboy, contest.idea), promise, Prospect.of(viewer, contest))


class Judging(Presenter):
    template = "gm/judging.html"
    form: str
    offer: Offer
    name: str
    words: str
    terms: Terms
    picks: list[Picks]
    kinds: Picks
    change: Picks
    whom: Picks | None
    # The payoffs that need it, for `data-when`.
    on_a_foe: str = "|".join(payoffs.ON_A_FOE)

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, contest: Contest) -> Self:
        evening, idea = viewer.view.evening, contest.idea
        cowboy, harms = evening.cowboys[contest.seat], [(levels, str(levels)) for levels in range(checks.MOST_HARM + 1)]
        picks = [
            Picks.of(offer, "payoff", [idea.payoff]),
            Picks.of(offer, "ability", [contest.ability]),
            Picks.of(offer, "difficulty", [contest.difficulty], "How hard, on top of any enemy’s rating?"),
            Picks(choice("harm", "", harms), blank(offer, "harm").label, (0,)),
        ]
        terms, kinds = Terms.of(viewer, contest), Picks.of(offer, "tags")
        foes = values(offer, "foe") if offer.blank("foe") else []
        whom = Picks.of(offer, "foe", [each for each in foes if each == idea.foe] or foes[:1]) if foes else None
        change = Picks.of(offer, "tag", [idea.tag or payoffs.tags(evening)[0]])
        return cls(f"idea-{contest.id}", offer, cowboy.name, idea.words, terms, picks, kinds, change, whom)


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

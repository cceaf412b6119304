"""A person who is the GM is asked about each idea, and can say yes in one tap or change it: C35."""

from collections.abc import Iterator
from typing import Literal

from gonzo_table.kit import Line, Offer, Party, Refusal, Words, replace, require
from gonzo_table.kit.offers import choice, choices, number, offer, words

from ... import seating
from ...adventure import Difficulty, Tags
from ...content import Content
from ...records import Call, Payoff
from ...scene import Contest
from ...sheet import Ability
from ...state import Evening
from ...view import View
from .. import actions, checks, contests
from ..base import ABILITY_NAMES, Asker, Event, GmMove, Ideas, Label, Now, Wait, after, in_second_edition
from ..modifiers import DIFFICULTY
from ..stakes import stakes
from ..telling import aside, line
from ..voice import Draft
from . import ideas, payoffs

VERDICTS = {"throw": "Yes, throw for it", "works": "It just works", "no": "Not this time"}


class RuleOnIdea(GmMove):
    """Whatever is left out stays as the player had it. Against a foe, `difficulty` is on top of their rating."""

    contest: int
    verdict: Literal["throw", "works", "no"] = "throw"
    payoff: Payoff | None = None
    ability: Ability | None = None
    difficulty: Difficulty | None = None
    harm: Difficulty = 0
    tags: Tags = ()
    foe: int | None = None
    # For a change of scene.
    tag: Label = ""
    # What comes of it, or why not.
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C35")
        contest = self.asked(evening, now.party)
        if not contest:
            raise Refusal("too_late", "That idea is not waiting for you.", "C35")
        if self.verdict == "no":
            return [IdeaRefused(contest.seat, self.words), *contests.drop(evening, contest)]
        require(self.tag in ("", *payoffs.tags(evening)), "There is no such tag.", "C35", field="tag")
        ruled = IdeaRuled(self.changed(evening, now.party, contest).call, self.words)
        evening = ruled.change(evening)
        worked = (
            contests.decided(evening, evening.scene.contest(contest.id), won=True) if self.verdict == "works" else []
        )
        return [ruled, *worked]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": draft.picker.fresh(draft.content.lines["rulings"])}

    def asked(self, evening: Evening, party: Party) -> Contest | None:
        return next((each for each in pending(evening, party) if each.id == self.contest), None)

    def changed(self, evening: Evening, party: Party, contest: Contest) -> Contest:
        idea, cowboy = contest.idea, evening.cowboys[contest.seat]
        payoff = self.payoff or idea.payoff
        wanted = replace(idea, payoff=payoff, tag=(self.tag or idea.tag) if payoff == "change" else "")
        wanted = replace(wanted, foe=self.foe) if self.foe is not None and payoff in payoffs.ON_A_FOE else wanted
        if wanted != idea:
            idea = payoffs.aimed(_as_it_was(evening, contest), party, cowboy, wanted)
        ruled = replace(idea, harm=self.harm, told=bool(self.words) and self.verdict == "works")
        usual = ideas.contest(evening, cowboy, ruled, self.ability or contest.ability)
        standing = contest.difficulty if idea == contest.purpose else usual.difficulty
        difficulty = standing if self.difficulty is None else self.difficulty
        return replace(usual, id=contest.id, difficulty=difficulty, tags=checks.as_tags(self.tags) or usual.tags)


def _as_it_was(evening: Evening, contest: Contest) -> Evening:
    """Before the idea took its cowboy's go."""
    return after(evening, stakes(evening, contest).dropped())


class IdeaRuled(Event):
    call: Call
    words: str = ""

    def change(self, evening: Evening) -> Evening:
        call, contest = self.call, evening.scene.contest(self.call.id)
        contest = replace(contest, purpose=call.purpose, ability=call.ability, difficulty=call.difficulty)
        return evening.with_contest(replace(contest, tags=call.tags, unruled=False))

    def narrate(self, before: View, content: Content) -> Line | None:
        if self.words:
            return line("The GM said how it was.", self.words, kind="fact", rule="C35")
        if self.call == before.evening.scene.contest(self.call.id).call:
            return None
        aim, how = stakes(before.evening, Contest.of(self.call)).aim(), self.call.ability.title()
        return aside(
            f"The GM made it {how} at DC {self.call.difficulty}, for {before.name(self.call.seat)} to {aim}.", "C35"
        )


class IdeaRefused(Event):
    seat: int
    words: str = ""

    def change(self, evening: Evening) -> Evening:
        return evening

    def narrate(self, before: View, content: Content) -> Line:
        return line(
            f"Not this time, said the GM, so {before.name(self.seat)} thought again.",
            self.words,
            kind="fact",
            rule="C35",
        )


def pending(evening: Evening, party: Party) -> list[Contest]:
    """With no person in the GM's chair, an idea goes ahead as it is."""
    asked = seating.runner(party) in party.people
    return [each for each in evening.scene.contests if asked and each.unruled and each.unthrown]


def offers(asker: Asker) -> Iterator[Offer]:
    for contest in pending(asker.evening, asker.party):
        cowboy = asker.evening.cowboys[contest.seat]
        before = _as_it_was(asker.evening, contest)
        able = ((each, payoffs.NAMES[each]) for each in payoffs.possible(before, cowboy))
        in_reach = payoffs.targets(before, cowboy, "hurt")
        blanks = (
            choice("verdict", "Well?", VERDICTS.items(), required=False),
            choice("payoff", "What does it achieve?", able, required=False),
            choice("ability", "Which ability?", ABILITY_NAMES, required=False),
            replace(DIFFICULTY, required=False),
            number("harm", "Levels lost if it fails", 0, checks.MOST_HARM, required=False),
            choices("tags", "Is it any of these?", checks.KINDS.items(), 0, len(checks.KINDS)),
            *([replace(actions.whom(in_reach), required=False)] if in_reach else []),
            ideas.which_change(asker.evening),
            words("Say what happens, or why not"),
        )
        yield offer(RuleOnIdea, f"Rule on the idea of {cowboy.name}", "C35", *blanks, contest=contest.id)


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([seating.runner(party)], "rule on an idea") if pending(evening, party) else None

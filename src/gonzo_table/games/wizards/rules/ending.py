"""How the evening came out, its last "yes, but", and the epilogues (W43)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Refusal, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ..content import Content
from ..phases import Ending, Epilogue, Verdict
from ..records import Outcome
from ..state import Evening, Hero
from ..teller import Teller
from ..view import View
from .base import Draft, Event, Ideas, Move, Now, Wait
from .roles import prompted
from .second import cast

HEADLINES: dict[Outcome, str] = {
    "won": "The end. The heroes won!",
    "drawn": "The end. Nobody won.",
    "lost": "The end. The Antagonist won.",
}


class VerdictReached(Event):
    outcome: Outcome

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Verdict(self.outcome))


class ColourVerdict(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        phase = now.state.evening.phase
        if not isinstance(phase, Verdict):
            raise Refusal("too_late", "The evening is not waiting for a “yes, but”.", "W43")
        return [EveningDecided(phase.outcome, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if isinstance(view.evening.phase, Verdict):
            return {"words": any_condition(view.evening, Teller(content, picker))}
        return {}


class EveningDecided(Event):
    outcome: Outcome
    condition: str = ""

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Ending(self.outcome, self.condition))

    def narrate(self, before: View, content: Content) -> Line:
        villain = before.evening.villain.name
        if not before.evening.showdown:
            return Line(f"The Scheme was complete, and {villain} won.", kind="ending", rule="W41")
        verdict = {
            "won": f"The heroes brought down {villain}.",
            "drawn": f"The heroes fought {villain} to a standstill.",
            "lost": f"{villain} beat the heroes.",
        }[self.outcome]
        return Line(f"{verdict} Yes, but…" if self.condition else verdict, self.condition, "ending", "W43")


class TellEpilogue(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        owed = _owes_epilogue(now.state.evening, now.seat)
        require(owed, "Each hero has one epilogue, at the end of the evening.", "W43")
        return [EpilogueTold(now.seat, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"words": any_epilogue(view.evening, Teller(content, picker), view.hero)} if view.hero else {}


class EpilogueTold(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        phase = evening.phase_as(Ending)
        return replace(evening, phase=replace(phase, epilogues=(*phase.epilogues, Epilogue(self.seat, self.words))))

    def narrate(self, before: View, content: Content) -> Line:
        name = before.evening.heroes[self.seat].name
        lead = f"What became of {name}:" if self.words else f"So ended the tale of {name}."
        return Line(lead, self.words, "epilogue")


class EveningEnded(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=replace(evening.phase_as(Ending), over=True))


def got_want(evening: Evening, seat: int) -> bool:
    return any(bout.seat == seat and bout.score > 0 for bout in (evening.showdown.bouts if evening.showdown else ()))


def _owes_epilogue(evening: Evening, seat: int) -> bool:
    phase = evening.phase
    return isinstance(phase, Ending) and seat in evening.heroes and all(each.seat != seat for each in phase.epilogues)


def _untold(evening: Evening, party: Party) -> list[int]:
    return [seat for seat in party.present if _owes_epilogue(evening, seat)]


def offers(view: View, seat: int) -> Iterator[Offer]:
    if isinstance(view.evening.phase, Verdict):
        yield offer(ColourVerdict, "Add the last “yes, but”", "W43", words("Yes, but…"))
    elif _owes_epilogue(view.evening, seat):
        yield offer(TellEpilogue, "Tell your epilogue", "W43", words("What became of your hero?"))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if isinstance(evening.phase, Ending) and not evening.phase.over and not _untold(evening, party):
        return [EveningEnded()]
    return []


def waits(evening: Evening, party: Party) -> Wait | None:
    if isinstance(evening.phase, Verdict):
        return Wait([prompted(evening, party, None, evening.scheme)], "add the last “yes, but”")
    return Wait(_untold(evening, party), "tell an epilogue") if isinstance(evening.phase, Ending) else None


def any_condition(evening: Evening, teller: Teller) -> str:
    return teller.tell(f"finale_{evening.phase_as(Verdict).outcome}_but", antagonist=evening.villain.name)


def any_epilogue(evening: Evening, teller: Teller, hero: Hero) -> str:
    fate = "destroyed" if hero.destroyed else "won" if got_want(evening, hero.seat) else "lost"
    ready = [each for each in teller.content.every_hero if (each.name, each.want) == (hero.name, hero.want)]
    own = [{"won": each.happy_ending, "lost": each.sad_ending}.get(fate) for each in ready]
    told = teller.picker.unheard([*filter(None, own)]) or teller.tell(
        f"epilogue_{fate}", hero=hero.name, want=hero.want
    )
    if friend := cast.any_cameo(evening, teller, "friend", hero=hero.seat):
        return f"{told} {teller.tell('friend_epilogue', hero=hero.name, friend=friend.name)}"
    return told

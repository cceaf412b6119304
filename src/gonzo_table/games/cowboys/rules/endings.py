"""How an evening is decided, and its epilogues: C28 and C30."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import choice, offer, words

from .. import seating
from ..content import Content
from ..records import Outcome
from ..state import Ending, Epilogue, Evening, State
from ..view import View
from . import countdown, weapons
from .base import Asker, Event, Ideas, Move, Now, Wait, in_scene
from .telling import line, premise_names
from .voice import Draft, Voice

OUTCOME = choice("outcome", "How?", [("won", "They won"), ("lost", "They lost")])


class EndEvening(Move):
    outcome: Outcome

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require(_may_end(evening, now.party, now.seat), "Only the GM can do that.", code="forbidden")
        return [*weapons.cool_down(evening), EveningDecided(self.outcome)]


def _adrift(evening: Evening, party: Party) -> bool:
    """Free scenes, with nobody to think of the next one. It is for a person, and not a bot, to call it a night."""
    unattended = bool(party.people) and seating.runner(party) not in party.people
    return unattended and not evening.premise and evening.scene.quiet


def _may_end(evening: Evening, party: Party, seat: int) -> bool:
    return seat == seating.runner(party) or (seat in party.people and _adrift(evening, party))


class EveningDecided(Event):
    outcome: Outcome

    def change(self, evening: Evening) -> Evening:
        results = evening.scene.results if evening.second_edition else ()
        return replace(evening.without_activity(), phase=Ending(self.outcome, results=results))

    def apply(self, state: State) -> State:
        return replace(super().apply(state), sealed_hands={})

    def narrate(self, before: View, content: Content) -> Line:
        return line(self._verdict(before.evening), kind="ending", rule="C30" if self.outcome == "won" else "C28")

    def _verdict(self, evening: Evening) -> str:
        if not (told := evening.premise):
            return "The posse saved the day." if self.outcome == "won" else "The posse had lost."
        if self.outcome == "won":
            spare = f", with {countdown.clock(evening.ticks)} on the clock" if evening.ticks else ""
            return f"The posse saved {told.underdog}{spare}, and {told.device} never fired."
        if evening.ticks == 0:
            return f"{told.device} fired. The posse had come too late for {told.underdog}."
        return f"The posse had lost, and nobody now stood between {told.tyrant} and {told.underdog}."


class TellEpilogue(Move):
    """From the GM, it is a hook for next time."""

    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        owed = _may_tell(now.state.evening, now.party, now.seat)
        require(owed, "Everyone has one epilogue, at the end of the evening.", "C28")
        return [EpilogueTold(now.seat, self.words)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": epilogue(draft)} if isinstance(draft.evening.phase, Ending) else {}


def epilogue(voice: Voice) -> str:
    view = voice.view
    if view.cowboy:
        return voice.say("last_words" if view.cowboy.dead else f"epilogue_{voice.evening.ending.outcome}")
    if view.plan and voice.evening.second_edition and voice.evening.ending.outcome != "won":
        # An adventure's own hook supposes that the tyrant was stopped.
        return voice.picker.tell(voice.content.lines["hook_lost"], **premise_names(voice.evening))
    return view.plan.adventure.hook if view.plan else voice.describe(voice.content.adventures.hooks)


class EpilogueTold(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        epilogues = (*evening.ending.epilogues, Epilogue(self.seat, self.words))
        return replace(evening, phase=replace(evening.ending, epilogues=epilogues))

    def narrate(self, before: View, content: Content) -> Line | None:
        if self.seat == before.party.gm:
            return line("Next time…", self.words, kind="epilogue") if self.words else None
        name = before.name(self.seat)
        lead = f"What became of {name}:" if self.words else f"So ended the tale of {name}."
        return line(lead, self.words, kind="epilogue")


def _may_tell(evening: Evening, party: Party, seat: int) -> bool:
    has_a_tale = seat == party.gm or seat in evening.cowboys
    return (
        isinstance(evening.phase, Ending) and has_a_tale and all(each.seat != seat for each in evening.phase.epilogues)
    )


def untold(evening: Evening, party: Party) -> list[int]:
    """The seats here that have an epilogue to tell, or a Loop to close."""
    return [seat for seat in party.present if _may_tell(evening, party, seat) or evening.open_loops(seat)]


def offers(asker: Asker) -> Iterator[Offer]:
    if _may_end(asker.evening, asker.party, asker.seat):
        yield offer(EndEvening, "End the evening", "C28", OUTCOME)


def epilogue_offers(asker: Asker) -> Iterator[Offer]:
    if _may_tell(asker.evening, asker.party, asker.seat):
        if asker.seat == asker.party.gm:
            yield offer(TellEpilogue, "Leave a hook", "C28", words("Next time…"))
        else:
            yield offer(TellEpilogue, "Tell your epilogue", "C28", words("What became of your cowboy?"))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """At 0:00 the device fires."""
    return [*weapons.cool_down(evening), EveningDecided("lost")] if evening.ticks == 0 else []


def adrift_wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([seating.leader(evening, party)], "find a GM, or call it a night") if _adrift(evening, party) else None


def epilogue_wait(evening: Evening, party: Party) -> Wait:
    return Wait(untold(evening, party), _task)


def _task(view: View, seat: int) -> str:
    return "close a Loop" if view.evening.open_loops(seat) else "have the last word"

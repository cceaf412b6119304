"""The Scheme, which the heroes race against, and the Meanwhile that is told when it grows (W41)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ..content import Content
from ..phases import Lull, Meanwhile
from ..state import Evening
from ..teller import Teller
from ..view import View
from .base import Draft, Event, Ideas, Move, Now, Wait
from .ending import EveningDecided
from .roles import prompted
from .second import cast

BASE_LIMIT = 2
LIMIT_PER_HERO = 2
GROWTH = 1


class SchemeGrew(Event):
    by: int
    meanwhile_owed: bool

    def change(self, evening: Evening) -> Evening:
        owed = evening.meanwhile_owed or self.meanwhile_owed
        return replace(evening, scheme=evening.scheme + self.by, meanwhile_owed=owed)

    def motif(self, before: Evening) -> str:
        return "scheme"

    def narrate(self, before: View, content: Content) -> Line:
        evening = before.evening
        filled = min(evening.scheme + self.by, evening.scheme_limit)
        told = self.worded(evening, content, scheme=filled, limit=evening.scheme_limit)
        return Line(told, rule="W41")


class MeanwhileBegan(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Meanwhile(evening.phase_as(Lull).scene), meanwhile_owed=False)


class TellMeanwhile(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        in_time = isinstance(now.state.evening.phase, Meanwhile)
        require(in_time, "There is no Meanwhile to tell just now.", "W41", code="too_late")
        return [MeanwhileTold(self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if isinstance(view.evening.phase, Meanwhile):
            return {"words": any_meanwhile(view.evening, Teller(content, picker))}
        return {}


class MeanwhileTold(Event):
    words: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening.after_telling(self.words), phase=Lull(evening.phase_as(Meanwhile).scene))

    def narrate(self, before: View, content: Content) -> Line | None:
        return Line("Meanwhile…", self.words, rule="W41") if self.words else None


def grows(by: int = GROWTH) -> SchemeGrew:
    return SchemeGrew(by, meanwhile_owed=True)


def limit_with_another_hero(evening: Evening) -> int:
    return (evening.scheme_limit if evening.placed else BASE_LIMIT) + LIMIT_PER_HERO


def race_is_over(evening: Evening) -> bool:
    """The Scheme is full or the last token has fallen, so there are no more scenes."""
    return evening.scheme >= evening.scheme_limit or not evening.defences


def price(evening: Evening) -> str:
    """What a scene that costs the Antagonist nothing would do."""
    fills = evening.scheme + GROWTH >= evening.scheme_limit
    return f"Scheme +{GROWTH}, and the Antagonist wins" if fills else f"Scheme +{GROWTH}"


def offers(view: View, seat: int) -> Iterator[Offer]:
    if isinstance(view.evening.phase, Meanwhile):
        yield offer(TellMeanwhile, "Tell the Meanwhile", "W41", words("Meanwhile…"))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if not isinstance(evening.phase, Lull) or evening.showdown:
        return []
    if evening.meanwhile_owed:
        return [MeanwhileBegan()]
    if evening.scheme_succeeded and not evening.phase.scene:
        return [EveningDecided("lost")]
    return []


def waits(evening: Evening, party: Party) -> Wait | None:
    if isinstance(evening.phase, Meanwhile):
        return Wait([prompted(evening, party, None, evening.scheme)], "tell the Meanwhile")
    return None


def any_meanwhile(evening: Evening, teller: Teller) -> str:
    teller = cast.without_the_fallen(evening, teller)
    names = {**cast.surroundings(evening), "want": evening.villain.want}
    if (cameo := cast.any_cameo(evening, teller, "friend", "rival")) and teller.picker.chance(cast.COMES_BACK):
        return teller.tell(f"{cameo.part}_meanwhile", **names, **{cameo.part: cameo.name})
    ready = teller.content.ready_antagonist(evening.villain.name)
    return teller.tell("meanwhile", ready.meanwhiles if ready else (), **names)

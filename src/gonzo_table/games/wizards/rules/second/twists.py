"""When both sides have stopped, a card is turned and added to the opposition (W47)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gonzo_table.kit import HOUSE, Blank, Line, Offer, Party, Picker, Text, Words, replace, require
from gonzo_table.kit.blanks import blanks_in
from gonzo_table.kit.offers import choice, offer, text, words

from ...content import Content
from ...content.ready_made import TwistLine
from ...phases import HERO, OPPOSITION, Conflict, Exchange, Reckoning, Twist
from ...records import PARTS
from ...state import Evening
from ...teller import Teller
from ...view import View
from .. import exchange
from ..base import Card, Draft, Event, Ideas, Move, Now, Wait
from ..conflicts import name_of
from . import cast

DECK = (-1, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3)
# How often a twist brings back one of the cast, and how often any other is the place's or the Antagonist's own.
PREFERRED = 0.4


class TurnTwist(Card):
    conflict: int
    value: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_due(evening) and evening.conflict.id == self.conflict, "No twist is due.", "W47", code="too_late")
        require(self.value in deck(evening), "That card is not in the deck.", "W47", field="value")
        return [TwistTurned(self.value, left=less(deck(evening), [self.value]), words=self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not _due(view.evening):
            return {}
        return {"words": _words(view.evening, Teller(content, picker), picker.chosen(draft.get("value"), DECK))}


class TwistTurned(Event):
    value: int
    left: tuple[int, ...]
    words: str

    def change(self, evening: Evening) -> Evening:
        side = evening.conflict.sides[OPPOSITION]
        evening = evening.with_side(OPPOSITION, replace(side, threat=side.threat + self.value))
        evening = evening.with_conflict(replace(evening.conflict, twist=Twist(self.value, self.words)))
        return replace(evening, deck=self.left)

    def narrate(self, before: View, content: Content) -> Line:
        foe = name_of(before.evening, OPPOSITION)
        told = f"A twist: {signed(self.value)} to {foe}." if self.value else "A twist, and no harm done."
        return Line(told, self.words, "twist", "W47")


class RetellTwist(Move):
    conflict: int
    words: Text

    def decide(self, now: Now) -> list[Event]:
        conflict = _retellable(now.state.evening, now.seat)
        in_time = conflict and conflict.id == self.conflict
        require(in_time, "The opposition may retell a twist once, while it is on show.", "W47", code="too_late")
        return [TwistRetold(self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        conflict = _retellable(view.evening, view.seat or HOUSE)
        twist = conflict.twist if conflict else None
        return {"words": _words(view.evening, Teller(content, picker), twist.value)} if twist else {}


class TwistRetold(Event):
    words: str

    def change(self, evening: Evening) -> Evening:
        twist = evening.conflict.twist
        assert twist
        return evening.with_conflict(replace(evening.conflict, twist=Twist(twist.value, self.words, retold=True)))

    def narrate(self, before: View, content: Content) -> Line:
        return Line("What really happened:", self.words, rule="W47")


def deck(evening: Evening) -> tuple[int, ...]:
    return evening.deck or DECK


def less(cards: Sequence[int], turned: Sequence[int]) -> tuple[int, ...]:
    return tuple((Counter(cards) - Counter(turned)).elements())


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def card_blanks(cards: Sequence[int]) -> tuple[Blank, Blank]:
    return choice("value", "Which card?", [(each, signed(each)) for each in sorted(set(cards))]), words("What happens?")


def _due(evening: Evening) -> bool:
    return isinstance(evening.phase, Exchange) and exchange.awaits_twist(evening.phase)


def _retellable(evening: Evening, seat: int) -> Conflict | None:
    conflict = evening.conflict if isinstance(evening.phase, Reckoning) or evening.upshot else None
    return (
        conflict if conflict and conflict.twist and not conflict.twist.retold and seat not in conflict.seats else None
    )


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if seat == HOUSE and _due(evening):
        yield offer(TurnTwist, "Turn the twist", "W47", *card_blanks(deck(evening)), conflict=evening.conflict.id)


def sideline_offers(view: View, seat: int) -> Iterator[Offer]:
    if conflict := _retellable(view.evening, seat):
        told = text("words", "What really happened?")
        yield offer(RetellTwist, "Tell the twist your way", "W47", told, conflict=conflict.id)


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait([HOUSE], "turn the twist") if _due(evening) else None


def any_twist(evening: Evening, teller: Teller) -> TurnTwist:
    value = teller.picker.any(deck(evening))
    return TurnTwist(evening.conflict.id, value, _words(evening, teller, value))


def _words(evening: Evening, teller: Teller, value: int) -> str:
    content, conflict = teller.content, evening.conflict
    place = content.ready_place(conflict.scene.place.name) if conflict.scene.place else None
    own = [line for ready in (place, content.ready_antagonist(evening.villain.name)) if ready for line in ready.twists]
    own += [line for pack in content.own for line in pack.twists]
    names = {**cast.surroundings(evening, conflict.scene), "foe": name_of(evening, OPPOSITION)}
    return told(evening, teller, value, own, content.twists, conflict.seats[HERO], names)


def told(
    evening: Evening,
    teller: Teller,
    value: int,
    own: Sequence[TwistLine],
    general: Sequence[TwistLine],
    seat: int,
    names: dict[str, str],
) -> str:
    """What a card of this value does to the hero of a seat."""
    teller = cast.without_the_fallen(evening, teller)
    picker, names = teller.picker, {**names, "hero": evening.heroes[seat].name}
    for part in PARTS:
        cameo = cast.any_cameo(evening, teller, part, hero=None if part == "rival" else seat)
        names |= {part: cameo.name} if cameo and cameo.name != names.get("foe") else {}
    lines = [line.text for line in general if line.value == value and blanks_in(line.text) <= names.keys()]
    returns = [line for line in lines if blanks_in(line) & {*PARTS}]
    # Some of the cast may be missing, but any other blank that is unknown is only a writer's braces.
    ours = [line.text for line in own if line.value == value and blanks_in(line.text) & {*PARTS} <= names.keys()]
    for preferred in map(teller.fitting, (returns, ours)):
        if picker.has_more(preferred) and picker.chance(PREFERRED):
            return teller.say(preferred, **names)
    return teller.say(lines, **names)

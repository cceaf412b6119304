"""Each hero faces the Antagonist once (W35, W42), and their margins are added up (W43)."""

from gonzo_table.kit import Line, Party, replace
from gonzo_table.kit.values import without

from ..content import Content
from ..phases import HERO, OPPOSITION, Conflict, Entrant, Lineup, Lull, Scene
from ..records import Bout, EnemyCard, Outcome
from ..state import Evening, Showdown
from ..view import View
from . import result
from .base import Event
from .editions import numbers
from .ending import EveningDecided, VerdictReached

SCORE_FOR_RUNNING = -4
SCORE_FOR_A_GONZO_LOSS = -1


class ShowdownBegan(Event):
    contenders: tuple[int, ...]
    purses: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        return replace(evening, showdown=Showdown(self.contenders, self.purses))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"The last defence fell, and there stood {before.evening.villain.name}, armed with the wreckage."
        return Line(told, kind="showdown", rule="W42")


class ShowdownPutOff(Event):
    """All its heroes left before any had fought, so it begins again with whoever is playing."""

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull(), showdown=None)

    def narrate(self, before: View, content: Content) -> Line:
        return Line("With its heroes gone, the Showdown was put off.", kind="aside", rule="W42")


class PursesRedealt(Event):
    """The host has changed the difficulty or the Scheme since the Showdown began."""

    purses: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        assert evening.showdown
        return replace(evening, showdown=replace(evening.showdown, purses=self.purses))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"Free tokens for {before.evening.villain.name} from here on: {', then '.join(map(str, self.purses))}."
        return Line(told, kind="aside", rule="W42")


class LineupFormed(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lineup())


class SteppedUp(Event):
    seat: int
    card: EnemyCard
    aim: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull(Scene("showdown", card=self.card, line=(Entrant(self.seat, self.aim),))))

    def motif(self, before: Evening) -> str:
        return "stepped_up"

    def narrate(self, before: View, content: Content) -> Line:
        evening = before.evening
        told = self.worded(evening, content, me=evening.heroes[self.seat].name, foe=evening.villain.name)
        return Line(told, kind="chapter", rule="W42")


class BoutScored(Event):
    bout: Bout

    def change(self, evening: Evening) -> Evening:
        showdown = evening.showdown
        assert showdown
        contenders = without(showdown.contenders, self.bout.seat)
        after = replace(showdown, contenders=contenders, purses=showdown.purses[1:], bouts=(*showdown.bouts, self.bout))
        return replace(evening, showdown=after)

    def motif(self, before: Evening) -> str:
        return f"bout_{_outcome(self.bout.score)}"

    def narrate(self, before: View, content: Content) -> Line:
        assert before.evening.showdown
        total = before.evening.showdown.total + self.bout.score
        told = self.worded(before.evening, content, me=self.bout.name, total=f"{total:+}" if total else 0)
        return Line(told, rule="W43")


def relentless(conflict: Conflict, side: int) -> bool:
    """The Antagonist does not pass while it holds a free token."""
    return side == OPPOSITION and conflict.scene.kind == "showdown"


def scored(evening: Evening, conflict: Conflict, ran: bool) -> BoutScored:
    hero = evening.heroes[conflict.seats[HERO]]
    if ran:
        score = SCORE_FOR_RUNNING
    elif conflict.winner == OPPOSITION and conflict.sides[HERO].gonzo:
        score = SCORE_FOR_A_GONZO_LOSS
    else:
        score = conflict.margin
    return BoutScored(Bout(hero.seat, hero.name, score))


def _outcome(margin: int) -> Outcome:
    return "won" if margin > 0 else "lost" if margin < 0 else "drawn"


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if not isinstance(evening.phase, Lull | Lineup):
        return []
    if not (showdown := evening.showdown):
        return [] if evening.defences else _begin(evening, party)
    if any(seat in party.present for seat in showdown.contenders):
        fought = len(showdown.bouts)
        if (due := _purses(evening, fought + len(showdown.purses))[fought:]) != showdown.purses:
            return [PursesRedealt(due)]
        return [] if isinstance(evening.phase, Lineup) else [LineupFormed()]
    # Away seats are not waited for, but a Showdown needs at least one conflict.
    if not showdown.bouts:
        return [ShowdownPutOff()]
    outcome = _outcome(showdown.total)
    return [VerdictReached(outcome) if result.of(showdown.total) == "narrow_win" else EveningDecided(outcome)]


def _begin(evening: Evening, party: Party) -> list[Event]:
    seats = tuple(seat for seat in party.present if seat in evening.placed)
    return [ShowdownBegan(seats, _purses(evening, len(seats)))] if seats else []


def _purses(evening: Evening, conflicts: int) -> tuple[int, ...]:
    each, extra = divmod(evening.scheme, conflicts)
    own = numbers(evening).free_tokens[evening.settings.difficulty]
    return tuple(own + each + (nth < extra) for nth in range(conflicts))

"""What a finished conflict does to the evening: a Chase's token (W37), fallen tokens (W38, W40), or the Scheme."""

from collections import Counter

from gonzo_table.kit import Line, Party, replace

from ..content import Content
from ..phases import HERO, Conflict, Reckoning
from ..records import ELEMENTS, ElementKind
from ..state import Evening, plus_free_tokens
from ..view import View
from . import result, scheme, showdown
from .base import Event
from .conflicts import ConflictEnded
from .editions import numbers
from .second import prizes, style, upshots

TOKENS_FOR_A_CHASE = 1


def of(evening: Evening, conflict: Conflict, ran: bool) -> list[Event]:
    scene = conflict.scene
    if scene.kind == "duel":
        return [*upshots.of(evening, conflict, ran), ConflictEnded(was_scene=False)]
    if scene.kind == "showdown":
        return [
            showdown.scored(evening, conflict, ran),
            *upshots.of(evening, conflict, ran),
            ConflictEnded(was_scene=False),
        ]
    won = not ran and conflict.winner == HERO
    prize = won and prizes.at_stake(evening, conflict)
    paid = won and scene.kind == "chase" and not prize
    earned = [FreeTokenEarned(conflict.seats[HERO], TOKENS_FOR_A_CHASE)] if paid else []
    fallen = [TokenFell(kind, nth) for nth, kind in enumerate(_felled(evening, conflict), 1)] if won else []
    setback = [] if fallen or prize else [scheme.grows()]
    return [*earned, *fallen, *setback, *upshots.of(evening, conflict, ran, len(fallen)), ConflictEnded(was_scene=True)]


def _felled(evening: Evening, conflict: Conflict) -> list[ElementKind]:
    """An entry for each token that a win takes."""
    target, standing = conflict.scene.target, Counter(evening.tokens)
    # The host may have adjusted a staked token away in mid-conflict.
    felled = Counter(filter(None, [target, conflict.meddling])) & standing
    if target and result.of(conflict.margin) == "total_win":
        for _ in range(numbers(evening).felled_by_a_total_win - 1):
            left = standing - felled
            felled.update([target] if left[target] else [kind for kind, _ in left.most_common(1)])
    return sorted(felled.elements(), key=ELEMENTS.index)


class FreeTokenEarned(Event):
    seat: int
    tokens: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_fighter(plus_free_tokens(evening.heroes[self.seat], self.tokens))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"{before.evening.heroes[self.seat].name} earned {style.free_tokens(self.tokens)}."
        return Line(told, kind="aside", rule="W37")


class TokenFell(Event):
    element: ElementKind
    # Among those that one win took.
    nth: int = 1

    def change(self, evening: Evening) -> Evening:
        return replace(evening, tokens={**evening.tokens, self.element: evening.tokens[self.element] - 1})

    def motif(self, before: Evening) -> str:
        return "element_fell" if before.tokens[self.element] == 1 else "token_fell"

    def narrate(self, before: View, content: Content) -> Line:
        element = before.evening.villain.element(self.element)
        told = self.worded(before.evening, content, element=element.name)
        # A phone may have room for only the last line of a move.
        return Line(f"{told} That made {self.nth} tokens in all." if self.nth > 1 else told, rule="W38")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    phase = evening.phase
    if isinstance(phase, Reckoning) and not result.yet_to_accept(phase) and result.owes_condition(phase) is None:
        return of(evening, phase.conflict, ran=False)
    return []

"""What a finished conflict does to the evening: a Chase's token (W37), fallen tokens (W38, W40), or the Scheme."""

from gonzo_table.kit import Line, Party, replace

from ..content import Content
from ..phases import HERO, Conflict, Reckoning
from ..records import ElementKind
from ..state import Evening, plus_free_tokens
from ..view import View
from . import result, scheme, showdown
from .base import Event
from .conflicts import ConflictEnded

TOKENS_FOR_A_CHASE = 1


def of(evening: Evening, conflict: Conflict, ran: bool) -> list[Event]:
    scene = conflict.scene
    if scene.kind == "duel":
        return [ConflictEnded(was_scene=False)]
    if scene.kind == "showdown":
        return [showdown.scored(evening, conflict, ran), ConflictEnded(was_scene=False)]
    won = not ran and conflict.winner == HERO
    earned = [FreeTokenEarned(conflict.seats[HERO], TOKENS_FOR_A_CHASE)] if won and scene.kind == "chase" else []
    staked = [scene.target, conflict.meddling] if won else []
    # The host may have adjusted a staked token away in mid-conflict.
    fallen = [TokenFell(kind) for kind, left in evening.tokens.items() for _ in range(min(left, staked.count(kind)))]
    setback = [] if fallen else [scheme.grows()]
    return [*earned, *fallen, *setback, ConflictEnded(was_scene=True)]


class FreeTokenEarned(Event):
    seat: int
    tokens: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_fighter(plus_free_tokens(evening.heroes[self.seat], self.tokens))

    def narrate(self, before: View, content: Content) -> Line:
        earned = "a free token" if self.tokens == 1 else f"{self.tokens} free tokens"
        return Line(f"{before.evening.heroes[self.seat].name} earned {earned}.", kind="aside", rule="W37")


class TokenFell(Event):
    element: ElementKind

    def change(self, evening: Evening) -> Evening:
        return replace(evening, tokens={**evening.tokens, self.element: evening.tokens[self.element] - 1})

    def motif(self, before: Evening) -> str:
        return "element_fell" if before.tokens[self.element] == 1 else "token_fell"

    def narrate(self, before: View, content: Content) -> Line:
        element = before.evening.villain.element(self.element)
        return Line(self.worded(before.evening, content, element=element.name), rule="W38")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    phase = evening.phase
    if isinstance(phase, Reckoning) and not result.yet_to_accept(phase) and result.owes_condition(phase) is None:
        return of(evening, phase.conflict, ran=False)
    return []

"""Standing orders, and a scene that is planned ahead."""

from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Blank, Picker, Value, Words
from gonzo_table.kit.offers import choice, words
from gonzo_table.kit.orders import AnyMove, Orders, Planning, PlanStep, StandingOrder

from .bots import suggest
from .bots.wary import COMFORTABLE_LEAD
from .content import Content
from .listening import words_of
from .phases import CHASES, OPPOSITION, Exchange, Reckoning, Risking, Turn
from .records import ElementKind
from .rules import advantages, agreement, antagonist, exchange, harm, result, risk, scenes
from .rules.editions import numbers
from .rules.second import last_stand
from .teller import Teller
from .view import View

# Shorter words, such as "the", match by chance.
SHORTEST_CLUE = 4


def _accept(view: View, content: Content, picker: Picker) -> AnyMove | None:
    phase, hero = view.evening.phase, view.hero
    if not (hero and isinstance(phase, Reckoning) and hero.seat in result.yet_to_accept(phase)):
        return None
    return result.AcceptResult(phase.conflict.id) if harm.carries_on(hero, result.harm_due(phase, hero.seat)) else None


def _stop(view: View, content: Content, picker: Picker) -> AnyMove | None:
    if not (phase := _acting(view)) or phase.conflict.sides[phase.to_move].seat is None or view.evening.showdown:
        return None
    lead = phase.conflict.lead(phase.to_move) - view.evening.fighter(phase.conflict, 1 - phase.to_move).free
    return exchange.Pass(phase.conflict.id, phase.beat) if lead >= COMFORTABLE_LEAD else None


def _agree(view: View, content: Content, picker: Picker) -> AnyMove | None:
    phase = view.evening.phase
    return agreement.Agree(phase.conflict.id, phase.beat) if isinstance(phase, Exchange) and phase.proposed else None


def _place(view: View, content: Content, picker: Picker) -> AnyMove | None:
    placing = view.seat in antagonist.placers(view.evening, view.party)
    return antagonist.any_placing(picker) if placing else None


def _spend_luck(view: View, content: Content, picker: Picker) -> AnyMove | None:
    if not (phase := _opposing(view)):
        return None
    evening, conflict = view.evening, phase.conflict
    if advantages.may_exploit(evening, conflict, OPPOSITION):
        return None
    if not evening.fighter(conflict, OPPOSITION).free:
        return exchange.Pass(conflict.id, phase.beat)
    return advantages.UseLuck(conflict.id, phase.beat, advantages.luck_words(evening, Teller(content, picker)))


def _oppose(view: View, content: Content, picker: Picker) -> AnyMove | None:
    phase = _opposing(view)
    move = suggest(view, content, picker, "casual") if phase else None
    # A bot would first write this seat's hero, or name their prize.
    return move if phase and getattr(move, "beat", None) == phase.beat else None


def _acting(view: View) -> Exchange | None:
    """The exchange, if its next move is asked of this seat. A move that was sent back needs a person."""
    phase = exchange.open_to(view.evening, view.seat) if view.seat else None
    wait = exchange.waits(view.evening, view.party)
    return phase if phase and not phase.sent_back and wait and view.seat in wait.seats else None


def _opposing(view: View) -> Exchange | None:
    phase = _acting(view)
    return phase if phase and phase.conflict.sides[phase.to_move].seat is None else None


STANDING = (
    StandingOrder("accept", "Accept my results", "Unless the harm would Transform or Destroy me.", _accept),
    StandingOrder(
        "stop",
        "Stop when I am well ahead",
        f"Pass when I would lead by {COMFORTABLE_LEAD} after all their luck. Never in the Showdown.",
        _stop,
    ),
    StandingOrder("agree", "Agree to friends’ moves", "At a table that votes on them.", _agree),
    StandingOrder("place", "Place my two tokens", "On any of the Antagonist’s defences.", _place),
    StandingOrder(
        "luck",
        "Spend the opposition’s luck",
        "When I play a friend’s enemy, and luck is all that it has left.",
        _spend_luck,
    ),
    StandingOrder(
        "oppose",
        "Let a bot play enemies for me",
        "The quickest, but a bot tells what they do.",
        _oppose,
        wordless=False,
    ),
)


class Plan(Value):
    scene: Literal["chase"] | ElementKind
    risk: Annotated[int, Meta(ge=risk.RISKS[0], le=risk.HIGHEST_RISK)]
    aim: Words = ""
    # One of the hero's traits, for the first advantage.
    using: Annotated[int, Meta(ge=0)] | Literal["luck", "ask"] = "ask"
    words: Words = ""


def _blanks(view: View) -> list[Blank]:
    evening, hero = view.evening, view.hero
    if not (hero and evening.antagonist) or evening.showdown or evening.status != "playing":
        return []
    forces = numbers(evening).forces
    strikes = [
        (kind, f"Strike at {evening.villain.element(kind).name} (threat {forces[kind].threat})")
        for kind in evening.defences
    ]
    if evening.act == CHASES and hero.seat not in evening.chased:
        strikes = []
    risks = [(each, f"Risk {each}. If hurt: {harm.fate(hero, each)}") for each in risk.RISKS]
    traits = [(index, trait.name) for index, trait in enumerate(hero.traits)]
    return [
        choice("scene", "The scene", [*strikes, ("chase", "Chase my want")]),
        scenes.AIM,
        choice("risk", "Your risk, which is your starting score", risks),
        choice("using", "Your first move uses", [*traits, ("luck", "Luck"), ("ask", "Ask me then")], required=False),
        words("How does that help you?"),
    ]


def _premise(view: View) -> str:
    """What a risk would cost, and which trait a number means."""
    return "\n".join([str(view.hero.harm), *(trait.name for trait in view.hero.traits)]) if view.hero else ""


def _frame(view: View, plan: Plan) -> AnyMove | None:
    if not (view.seat and view.evening.phase == Turn(view.seat)):
        return None
    return scenes.Chase(plan.aim) if plan.scene == "chase" else scenes.Strike(plan.scene, plan.aim)


def _risk(view: View, plan: Plan) -> AnyMove | None:
    phase = view.evening.phase
    return risk.RiskHarm(phase.conflict.id, plan.risk) if isinstance(phase, Risking) and _in_own_scene(view) else None


def _first_advantage(view: View, plan: Plan) -> AnyMove | None:
    evening, phase = view.evening, _acting(view)
    if not (phase and _in_own_scene(view)) or plan.using == "ask":
        return None
    conflict = phase.conflict
    if isinstance(plan.using, str):
        return advantages.UseLuck(conflict.id, phase.beat, plan.words)
    # Their traits were not dealt when the words were written, so it is against the one that the words come nearest.
    clues = {word for word in words_of(plan.words) if len(word) >= SHORTEST_CLUE}
    names, targets = evening.targets(conflict, OPPOSITION), advantages.exposed(evening, conflict, OPPOSITION)
    target = max(targets, key=lambda index: len(clues & words_of(names[index])), default=0)
    return advantages.Exploit(conflict.id, phase.beat, plan.using, target, words=plan.words)


def _untold_winner(view: View) -> int | None:
    victory = view.evening.victory
    return victory.seat if victory else None


def _in_own_scene(view: View) -> bool:
    conflict = view.evening.conflict
    return conflict.scene.kind in ("chase", "strike") and conflict.seats == conflict.scene.cast[:1] == (view.seat,)


def _cover(move: AnyMove) -> AnyMove:
    """Nobody's hero dies for their being late."""
    return last_stand.HoldBack() if isinstance(move, last_stand.MakeLastStand) else move


ORDERS = Orders(
    standing=STANDING,
    planning=Planning(
        label="Plan your next scene",
        terms="It is played as soon as it is your turn. If it no longer fits, you are asked.",
        shape=Plan,
        blanks=_blanks,
        premise=_premise,
        steps=(PlanStep(_frame, "aim"), PlanStep(_risk), PlanStep(_first_advantage, "words")),
        gives_way_to=_untold_winner,
        overtaken_by=(
            scenes.Chase,
            scenes.Strike,
            scenes.Montage,
            risk.RiskHarm,
            advantages.Exploit,
            advantages.UseLuck,
            exchange.Pass,
        ),
    ),
    cover=_cover,
)

"""Muscle Wizards in `gonzo play`: the Scheme, the score, traits and harm."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from gonzo_table.kit import Blank, Offer, Terminal, replace
from gonzo_table.kit.terminal import Shortcut, row, tokens, track
from gonzo_table.kit.values import tag

from .phases import OPPOSITION, SIDES, Conflict, Ending, Exchange, InConflict, Reckoning, Risking
from .presenters import questions
from .presenters.base import Viewer
from .presenters.ending import Bouts
from .presenters.forecast import stopping_now
from .presenters.hands import Corner
from .presenters.questions import Question
from .presenters.result import harm_coming
from .presenters.risks import RiskChoice
from .presenters.sheets import ElementCard, HeroCard, Sheets, Strip
from .records import Trait
from .rules.advantages import Exploit, UseLuck
from .rules.agreement import HangOn
from .rules.aims import DeclareAim
from .rules.base import Draft, Ideas
from .rules.challenges import Challenge
from .rules.editions import numbers
from .rules.gonzo import Applaud
from .rules.heroes import WriteHero
from .rules.risk import RiskHarm
from .rules.scenes import Strike
from .rules.second import prizes, saga, twists
from .state import Evening, Fighter, Hero


def board(viewer: Viewer) -> Iterator[Text]:
    evening = viewer.view.evening
    if evening.antagonist:
        yield _antagonist(evening.antagonist.name, Strip.of(viewer))
    if isinstance(evening.phase, InConflict):
        if place := evening.scene.place:
            yield row([Text(place.name, "bold cyan"), _feature(place.feature, evening.conflict)])
        yield from _conflict(viewer, evening.phase)
        return
    if fought := Bouts.of(evening):
        yield row(f"{bout.name} {bout.score:+}" for bout in fought.bouts) or Text("Nobody has fought yet.")
        if fought.twists:
            yield Text(f"After the final form’s twists so far: {twists.signed(fought.total)}", "bold")
    elif evening.antagonist:
        forces = numbers(evening).forces
        yield row(
            Text.assemble(f"{each.name} (threat {forces[each.kind].threat}) ", tokens(each.tokens, "red"))
            for each in ElementCard.all(evening)
        )
    for hero in viewer.view.heroes:
        card = HeroCard.of(viewer, hero)
        yield _hero(card)
        if card.mine and not isinstance(evening.phase, Ending):
            yield _traits(card.traits)


def sheets(viewer: Viewer) -> Iterator[Text]:
    shown = Sheets.of(viewer)
    for card in filter(None, (shown.mine, *shown.others)):
        yield _hero(card)
        yield Text(f"  Wants: {card.want}", "italic")
        yield _traits(card.traits)
    if villain := shown.antagonist:
        yield Text(villain.name, "bold red")
        yield Text(f"  Wants: {villain.want}", "italic")
        for element in villain.elements:
            yield Text.assemble(f"  {element.kind.title()}: {element.name}  ", (element.notes, "dim"))
    if shown.cast:
        yield Text.assemble(("The cast: ", "bold"), row(shown.cast))


def _feature(name: str, conflict: Conflict) -> Text:
    used = conflict.enemy and len(conflict.enemy.traits) in conflict.sides[OPPOSITION].out
    return Text(f"✗ {name}", "dim") if used else Text(f"with {name}")


def _antagonist(called: str, shown: Strip | None) -> Text:
    name = Text(called, "bold red")
    if shown and shown.total is not None:
        return row([name, f"Showdown: the heroes’ total is {shown.total:+}"])
    if shown and shown.scheme.limit:
        return row([name, Text.assemble("Scheme ", track(shown.scheme.filled, shown.scheme.limit, "red"))])
    return name


def _conflict(viewer: Viewer, phase: InConflict) -> Iterator[Text]:
    evening, conflict = viewer.view.evening, phase.conflict
    if not isinstance(phase, Risking):
        ours, theirs = (Corner.of(evening, conflict, side) for side in SIDES)
        yield Text.assemble(f"{ours.name} ", (f" {ours.threat} : {theirs.threat} ", "bold reverse"), f" {theirs.name}")
    for index, side in enumerate(conflict.sides):
        fighter = evening.fighter(conflict, index)
        threat = f"threat {side.threat}" if isinstance(phase, Risking) and side.seat is None else ""
        risk = f"risk {side.risk}" if side.risk else ""
        hurts = "would hurt" if side.hurts else ""
        yield row([_fighter(viewer, fighter), threat, risk, hurts, Text("GONZO!" * side.gonzo, "bold yellow")])
        if not isinstance(phase, Reckoning):
            yield _traits(fighter.traits, side.out)
    if isinstance(phase, Exchange):
        if conflict.scene.place:
            yield Text(f"Twists left: {' '.join(map(twists.signed, sorted(twists.deck(evening))))}", "dim")
        yield Text(stopping_now(viewer.view), "bold")
    elif (
        choice := RiskChoice.of_conflict(viewer, phase)
        if isinstance(phase, Risking) and evening.second_edition
        else None
    ):
        for each in filter(lambda each: each.outlook, choice.options):
            yield row([f"Risk {each.risk}", each.outlook, f"win and get up to {each.style} back" * bool(each.style)])
    elif isinstance(phase, Reckoning):
        yield from (Text(sentence, "bold") for sentence in harm_coming(evening, phase))


def _fighter(viewer: Viewer, fighter: Fighter) -> Text:
    if isinstance(fighter, Hero):
        return _hero(HeroCard.of(viewer, fighter))
    return row([Text(fighter.name, "bold red"), Text.assemble("free ", tokens(fighter.free))])


def _hero(card: HeroCard) -> Text:
    name = Text.assemble((card.name, "bold"), " (you)" if card.mine else "")
    fate = f" {card.harm.last_marked}" if card.harm.marked else ""
    harm = Text.assemble("harm ", track(card.harm.marked, len(card.harm.boxes), "red"), fate)
    return row(
        [name, harm, Text.assemble("free ", tokens(card.free)), f"prize: {card.prize.name}" if card.prize else ""]
    )


def _traits(traits: Sequence[Trait], out: Sequence[int] = ()) -> Text:
    return Text("  ") + row(
        Text(f"✗ {trait.name}", "dim") if index in out else Text.assemble(tokens(trait.tokens), f" {trait.name}")
        for index, trait in enumerate(traits)
    )


def asks(viewer: Viewer, blank: Blank, move: Draft) -> bool:
    return blank.name != "ruined" or bool(move.get("collateral"))


def advice(viewer: Viewer, blank: Blank, move: Draft) -> Iterator[str]:
    if (move["type"], blank.name) == (tag(WriteHero), "traits"):
        yield "Put in a flaw or two: being exploited earns you tokens."
    elif blank.name == "words" and (question := _question(viewer.view.evening, move)):
        yield str(question)


def _question(evening: Evening, move: Draft) -> Question | None:
    if not isinstance(phase := evening.phase, Exchange):
        return None
    conflict, side = phase.conflict, phase.to_move
    if move["type"] == tag(Exploit):
        mine, targets = evening.fighter(conflict, side).traits[move["using"]].name, evening.targets(conflict, 1 - side)
        is_feature = move["target"] == len(evening.fighter(conflict, 1 - side).traits)
        return (questions.feature if is_feature else questions.exploit)(mine, targets[move["target"]])
    if move["type"] == tag(prizes.SpringPrize) and (prize := prizes.in_hand(evening, conflict, side)):
        return questions.payoff(prize)
    return questions.luck(evening, phase) if move["type"] == tag(UseLuck) else None


def ready_made(offer: Offer, ideas: Ideas) -> list[tuple[str, Offer]]:
    left = tuple(blank for blank in offer.blanks if blank.name == "last_words")
    ready = ideas.get("ready", ()) if offer.type == tag(WriteHero) and offer.blank("name") else ()
    return [(f"{each['name']}: {', '.join(each['traits'])}", replace(offer, fixed=each, blanks=left)) for each in ready]


TERMINAL = Terminal(
    board=board,
    sheets=sheets,
    asks=asks,
    advice=advice,
    ready_made=ready_made,
    rare={
        tag(move)
        for move in (Challenge, DeclareAim, Applaud, HangOn, twists.RetellTwist, saga.AddToCast, saga.StrikeFromCast)
    },
    spread={tag(RiskHarm): "{}", tag(Strike): "Strike at {}"},
    shortcuts=(
        Shortcut("a", ("applaud",), tag(Applaud), "Applaud", "There is nothing to applaud just now."),
        Shortcut(
            "o",
            ("object", "hang"),
            tag(HangOn),
            "Object: say “hang on” to a move that does not fit",
            "There is nothing to say “hang on” to just now.",
        ),
    ),
    unquoted=("name", "last_words"),
    prepositions={"target": "against", "tokens": "spending"},
)

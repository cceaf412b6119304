"""The moves open to a seat, the one that the game is waiting for first."""

from collections.abc import Iterator, Sequence

from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.rules import conflict as fight
from gonzo_table.games.wizards.rules import gonzo, heroes, result, scenes, showdown, turns
from gonzo_table.games.wizards.rules.dials import dials
from gonzo_table.games.wizards.shared_moves import Start, adjustment
from gonzo_table.games.wizards.sheet import ELEMENTS, ElementKind
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import HOUSE, Offer
from gonzo_table.kit.offers import choice, choices, flag, number, offer, text, texts, words

AIM = words("What do you want here?", "aim")
HURTS = flag("hurts", "Getting it would hurt")
HOW = words("How?")
TRAITS = texts("traits", "Five traits", 5, 5)
HERO = (text("name", "Your hero’s name"), text("want", "What they want"), TRAITS)
ANTAGONIST = (
    text("name", "The Antagonist’s name"),
    text("want", "But they want…"),
    *(
        blank
        for kind in ELEMENTS
        for blank in (text(f"{kind}.name", f"Their {kind}"), words(f"Notes on the {kind}", f"{kind}.notes"))
    ),
)
SETTINGS = (
    choice("difficulty", "Difficulty", ((level, level.title()) for level in showdown.FREE_TOKENS), required=False),
    number("companions", "Bot heroes for a person alone", 0, 5, required=False),
)
AGREEMENT = choice("agreement", "Advantages", [("trust", "Land at once"), ("vote", "Go to a vote")], required=False)


def offers(view: View) -> list[Offer]:
    evening, party, seat = view.evening, view.party, view.seat
    found: list[Offer] = []
    if seat is not None and (seat in party.players or seat == HOUSE):
        writing, playing = _writing(view, seat), _playing(view, seat)
        found += (*writing, *playing) if seat in turns.chores(evening, party) else (*playing, *writing)
        found += _applause(view)
    if seat is not None and seat == party.host:
        found += _hosting(view)
    return found


def _writing(view: View, seat: int) -> Iterator[Offer]:
    evening, hero = view.evening, view.hero
    if seat in turns.placers(evening, view.party):
        yield offer(
            m.PlaceTokens, "Place two tokens", "W4", choices("elements", "Where?", _named(view, ELEMENTS), 2, 2)
        )
    if seat != HOUSE and (heroes.may_rewrite(evening, seat) or turns.needs_hero(evening, seat)):
        if hero and hero.destroyed:
            yield offer(m.WriteHero, "Make a new hero", "W31", words("Any last words?", "last_words"), *HERO)
        else:
            yield offer(m.WriteHero, "Rewrite your hero" if hero else "Make your hero", "W1", *HERO)
    if hero and hero.transforming:
        yield offer(m.Transform, "Transform", "W29", TRAITS, words("What have you become?"))


def _playing(view: View, seat: int) -> Iterator[Offer]:
    evening, party = view.evening, view.party
    match phase := evening.phase:
        case s.Exchange():
            yield from _exchange(view, seat, phase)
        case s.Plotting() if not evening.antagonist:
            yield offer(m.NameAntagonist, "Name the Antagonist", "W3", *ANTAGONIST)
        case s.Turn():
            yield from _turn(view, seat, phase)
        case s.Framing() if seat != phase.scene.line[0].seat:
            yield _opposition(phase.scene)
        case s.Challenged() if seat == phase.seat:
            yield offer(m.AnswerChallenge, "Answer the challenge", "W10", AIM, HURTS)
        case s.Risking() if seat in phase.conflict.seats and seat not in phase.sealed:
            hero = evening.heroes[seat]
            risks = [(risk, f"Risk {risk}. If hurt: {view.forecast.if_hurt(hero, risk)}") for risk in range(1, 5)]
            blank = choice("risk", "How much?", [*risks, (fight.RUN, "Run away")])
            yield offer(m.RiskHarm, "Choose your risk", "W11", blank, conflict=phase.conflict.id)
        case s.Reckoning():
            yield from _reckoning(seat, phase)
        case s.Meanwhile():
            yield offer(m.TellMeanwhile, "Tell the Meanwhile", "W41", words("Meanwhile…"))
        case s.Lineup() if seat in turns.contenders(evening, party):
            yield offer(m.StepUp, "Face the Antagonist", "W42")
        case s.Verdict():
            yield offer(m.ColourVerdict, "Add the last “yes, but”", "W43", words("Yes, but…"))
        case s.Ending() if showdown.may_tell_epilogue(evening, seat):
            yield offer(m.TellEpilogue, "Tell your epilogue", "W43", words("What became of your hero?"))
    if scenes.may_declare(evening, seat):
        yield offer(m.DeclareAim, "Say what you want", "W10", text("aim", AIM.label))
    if scenes.may_join(evening, party, seat):
        yield offer(m.JoinScene, "Join the scene", "W36", AIM)


def _turn(view: View, seat: int, phase: s.Turn) -> Iterator[Offer]:
    evening = view.evening
    if seat == phase.seat:
        yield offer(m.Strike, "Strike", "W38", choice("element", "At what?", _named(view, evening.defences)), AIM)
        yield offer(m.Chase, "Chase your want", "W37", AIM)
        yield offer(m.Montage, "Take a Montage", "W39", words("What do we see?"))
    if rivals := scenes.rivals(evening, view.party, seat):
        whom = choice("seat", "Whom?", ((rival, evening.heroes[rival].name) for rival in rivals))
        yield offer(m.Challenge, "Challenge another hero", "W6", whom, AIM, HURTS)


def _opposition(scene: s.Scene) -> Offer:
    name, aim = text("name", "Who or what is in the way?"), words("What does it want?", "aim")
    label = "Choose the opposition"
    if scene.kind == "strike":
        traits = texts("traits", "Three traits from its notes", scenes.STRIKE_TRAITS, scenes.STRIKE_TRAITS)
        return offer(m.Oppose, label, "W38", name, traits, aim, HURTS, threat=scenes.STRIKE_THREAT)
    return offer(
        m.Oppose, label, "W7", name, number("threat", "Threat", 1, 4), texts("traits", "Traits", 2, 3), aim, HURTS
    )


def _exchange(view: View, seat: int, phase: s.Exchange) -> Iterator[Offer]:
    evening, conflict, side = view.evening, phase.conflict, phase.to_move
    now = {"conflict": conflict.id, "beat": phase.beat}
    if phase.proposed:
        if seat in turns.voters(phase, view.party):
            yield offer(m.Agree, "Agree", "W22", **now)
    elif turns.plays(conflict, side, seat):
        fighter, rival = evening.fighter(conflict, side), evening.fighter(conflict, 1 - side)
        mine, theirs = fight.usable(evening, conflict, side), fight.in_play(evening, conflict, 1 - side)
        if mine and theirs:
            using = choice("using", "Your trait", ((index, fighter.traits[index].name) for index in mine))
            target = choice("target", "Their trait", ((index, rival.traits[index].name) for index in theirs))
            payment = [flag("pay_free", "Pay with a free token")] if fighter.free else []
            yield offer(m.Exploit, "Exploit a trait", "W13", using, target, *payment, HOW, **now)
        if fighter.free:
            yield offer(m.UseLuck, "Use luck", "W15", HOW, **now)
        if meddlers := fight.meddlers(evening, conflict, side):
            element = choice("element", "With what?", _named(view, meddlers))
            yield offer(m.Interfere, "Interfere", "W40", element, HOW, **now)
        if fight.may_pass(phase):
            yield offer(m.Pass, "Pass", "W21", **now)
    for advantage in fight.questionable(phase, seat):
        label = f"Hang on, {view.party.name(advantage.seat)}"
        yield offer(m.HangOn, label, "W22", words("Why?"), conflict=conflict.id, beat=advantage.beat)


def _reckoning(seat: int, phase: s.Reckoning) -> Iterator[Offer]:
    conflict = phase.conflict
    if (loser := turns.owes_condition(phase)) is not None:
        if turns.plays(conflict, loser, seat):
            blanks = words("Yes, but…"), flag("hurts", "The winner gets hurt")
            yield offer(m.SetCondition, "Say “yes, but”", "W24", *blanks, conflict=conflict.id)
    elif seat in conflict.seats and seat not in phase.accepted:
        hurt = result.harm_due(conflict, conflict.side_of(seat), phase.condition)
        collateral = flag("collateral", "Take 1 less harm, as Collateral"), words("What is ruined?", "ruined")
        yield offer(m.AcceptResult, "Accept the result", "W25", *(collateral if hurt else ()), conflict=conflict.id)


def _applause(view: View) -> Iterator[Offer]:
    if conflict := gonzo.on_show(view.evening):
        for index, side in enumerate(conflict.sides):
            if gonzo.may_applaud(view.evening, view.party, view.seat, side):
                label = f"Applaud {view.evening.fighter(conflict, index).name}"
                yield offer(m.Applaud, label, "W33", conflict=conflict.id, side=index)


def _hosting(view: View) -> Iterator[Offer]:
    evening, phase = view.evening, view.evening.phase
    if isinstance(phase, s.Lobby) and any(seat in evening.heroes for seat in view.party.present):
        yield offer(Start, "Start the evening", "W3")
    if isinstance(phase, s.Ending) and phase.over:
        yield offer(m.BeginSequel, "Begin a sequel", "W44")
    if isinstance(phase, s.Exchange) and phase.proposed:
        yield offer(
            m.Agree, "Settle it: it lands", "W22", conflict=phase.conflict.id, beat=phase.beat, for_everyone=True
        )
    yield offer(
        m.Configure, "Change the settings", "", *SETTINGS, *([] if isinstance(phase, s.Exchange) else [AGREEMENT])
    )
    if numbers := list(dials(evening, view.party)):
        yield adjustment(numbers)


def _named(view: View, kinds: Sequence[ElementKind]) -> list[tuple[str, str]]:
    return [(kind, view.evening.villain.element(kind).name) for kind in kinds]

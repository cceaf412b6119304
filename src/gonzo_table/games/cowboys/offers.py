"""The moves open to a seat, the one that the game is waiting for first."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import to_builtins

from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.adventure import Approach
from gonzo_table.games.cowboys.files import as_move
from gonzo_table.games.cowboys.forecast import stakes
from gonzo_table.games.cowboys.material import BESTIARY
from gonzo_table.games.cowboys.odds import DIFFICULTIES
from gonzo_table.games.cowboys.rules import (
    actions,
    contests,
    edge,
    ending,
    fights,
    harm,
    obstacles,
    posse,
    scenes,
    time_travel,
    turns,
)
from gonzo_table.games.cowboys.rules.dials import dials
from gonzo_table.games.cowboys.shared_moves import Start, adjustment
from gonzo_table.games.cowboys.sheet import ABILITIES, FEATURES, WEAPONS, Weapon
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import HOUSE, Blank, Offer
from gonzo_table.kit.offers import choice, choices, flag, number, offer, text, texts, words


def _weapons(weapons: Iterable[Weapon]) -> list[tuple[str, str]]:
    return [(weapon, WEAPONS[weapon].name) for weapon in weapons]


HOW = words("How?")
ABILITY_NAMES = [(ability, ability.title()) for ability in ABILITIES]
ABILITY = choice("ability", "Which ability?", ABILITY_NAMES)
DIFFICULTY = choice("difficulty", "How hard?", enumerate(DIFFICULTIES))
HAND = choice("hand", "Throw", ((hand, hand.title()) for hand in get_args(s.Hand)))
OUTCOME = choice("outcome", "How?", [("won", "They won"), ("lost", "They lost")])
KINDS = {
    "sight": "Needs sight",
    "jump": "A jump",
    "gap": "Over a gap",
    "fly": "Flying",
    "fall": "A fall",
    "chase": "A chase",
    "spacecraft": "In the ship",
    "ambush": "An ambush",
    "unarmed": "Bare hands",
    "melee": "A melee weapon",
    "damage": "Resisting damage",
}
STAKES = (
    choices("tags", "Is it any of these?", KINDS.items(), 0, len(KINDS)),
    number("harm", "Levels lost by the loser", 0, 3, required=False),
    words("What is it for?", "what"),
)
COWBOY = (
    text("name", "Your cowboy’s name"),
    words("What are they like?", "personality"),
    words("What do they look like?", "looks"),
    *(number(f"abilities.{ability}", label, 0, 5, required=False) for ability, label in ABILITY_NAMES),
    texts("virtues", "Flaws and mutations, such as Phobia (eels)", 0, 60),
    choice("weapon", "One more weapon", _weapons(each for each in WEAPONS if each != "unarmed"), required=False),
)
STORIES = [("clymexia", "The rescue of Clymexia"), ("generated", "One made for this posse"), ("free", "Free scenes")]
PREMISE = tuple(words(f"The {name}", name) for name in ("underdog", "tyrant", "device", "era"))
OPENINGS = {"draw": "Face to face", "ambush": "They ambush", "raid": "The posse ambushes", "duel": "An agreed duel"}
GAINS = {"tick": "Regain a tick", "tag": "Lift a tag", "stash": "Leave something useful"}


def offers(view: View) -> list[Offer]:
    seat, party, phase = view.seat, view.party, view.evening.phase
    if seat is None:
        return []
    found: list[Offer] = []
    if seat in party.players or seat in (party.gm, HOUSE):
        if isinstance(phase, s.Scene):
            found += _scene(view, seat, phase)
        elif isinstance(phase, s.Prologue):
            found += _prologue(view)
        elif isinstance(phase, s.Ending):
            found += _ending(view, seat)
    if seat in party.players and posse.may_write(view.evening, seat):
        found.insert(0 if turns.needs_cowboy(view.evening, seat) else len(found), _sheet(view))
    if seat in (party.host, party.gm):
        found += _hosting(view)
    return found


def _sheet(view: View) -> Offer:
    if not (old := posse.veteran(view.evening, view.seat)):
        cowboy = view.cowboy
        label = "Make your cowboy" if not cowboy else "Make a new cowboy" if cowboy.dead else "Rewrite your cowboy"
        return offer(m.WriteCowboy, label, "C1", *COWBOY)
    # Whatever is left blank stays as it is.
    kept = to_builtins(as_move(old))
    del kept["type"]
    return offer(m.WriteCowboy, "Spend your points", "C31", *COWBOY[1:], **kept)


def _prologue(view: View) -> Iterator[Offer]:
    if view.running and scenes.may_begin(view.evening, view.party):
        story, variation = (
            choice("story", "Which?", STORIES),
            number("variation", "Variation", 0, 999_999, required=False),
        )
        yield offer(m.BeginAdventure, "Begin an adventure", "C28", story, variation, *PREMISE)
    features = choices("features", "Two features", ((key, name) for key, (name, _) in FEATURES.items()), 2, 2)
    yield offer(
        m.NameShip,
        "Refit the ship" if view.evening.ship else "Name the ship",
        "C24",
        text("name", "Its name"),
        features,
    )
    if turns.has_sidekick(view.evening, view.party):
        blanks = text("name", "Their name"), words("Their quirk", "quirk"), ABILITY
        yield offer(m.NameSidekick, "Sign on a sidekick", "C23", *blanks)


def _scene(view: View, seat: int, scene: s.Scene) -> Iterator[Offer]:
    evening, party, cowboy = view.evening, view.party, view.cowboy
    for contest in turns.up_next(scene):
        yield from _contest(view, seat, contest)
    if harm.may_give_in(evening, party, seat):
        yield offer(m.GiveIn, "Give in", "C13")
    if cowboy and scene.fight and actions.on_turn(evening, party, seat):
        yield from _action(evening, cowboy)
    if cowboy and isinstance(scene.activity, s.Obstacle) and obstacles.may_attempt(evening, party, seat):
        labelled = enumerate(_approach(view, each) for each in scene.activity.approaches)
        yield offer(m.TryApproach, "Pick an approach", "C29", choice("approach", "Which?", labelled), HOW)
        yield offer(m.TrySomethingElse, "Something else: pick an ability", "C29", ABILITY, HOW)
    if scenes.may_ride_on(evening, party, seat):
        yield offer(m.RideOn, "Ride on", "C28", leg=evening.leg)
    if turns.may_lead(party, seat) and harm.may_camp(evening):
        yield offer(m.MakeCamp, "Make camp", "C13", words("What happens round the fire?"), leg=evening.leg)
    if view.running:
        yield from _running(view, scene)
    if ending.may_end(evening, party, seat):
        yield offer(m.EndEvening, "End the evening", "C28", OUTCOME)
    if cowboy:
        yield from _any_time(view, cowboy)


def _approach(view: View, approach: Approach) -> str:
    danger = ", dangerous" if approach.dangerous else ""
    return f"{approach.label} ({approach.ability.title()}, {view.forecast.approach(approach)}{danger})"


def _contest(view: View, seat: int, contest: s.Contest) -> Iterator[Offer]:
    evening, party, id = view.evening, view.party, contest.id
    for side in (s.OURS, s.THEIRS):
        if (
            contest.winner is None
            and side not in contest.sealed
            and seat == turns.thrower(evening, party, contest, side)
        ):
            label = (
                f"Throw to {stakes(evening, contest)} ({view.forecast.chance(contest)})" if side == s.OURS else "Throw"
            )
            yield offer(m.Throw, label, "C6", HAND, contest=id, throw=contest.throw)
    if view.running and contests.is_unthrown(contest):
        for line in edge.switchable(evening, contest):
            off = line.key in contest.switched_off
            label = f"Switch {'on' if off else 'off'}: {line.label}"
            yield offer(m.SwitchModifier, label, "C10", contest=id, key=line.key, on=off)
    if not view.cowboy:
        return
    if seat == contests.loser(contest):
        yield offer(m.AcceptResult, "Take the loss", "C11", contest=id)
    if seat == contest.seat and (most := contests.most_showboat(evening, contest)):
        yield offer(m.Showboat, "Showboat", "C12", number("points", "Edge to give up", 0, most), contest=id)
    if contests.may_use_luck(evening, seat, contest):
        yield offer(m.UseLuck, "Use your Luck", "V24", contest=id)
    if evening.sidekick and contests.sidekick_can(evening, party, contest):
        does = "lends a hand" if contests.is_unthrown(contest) else "takes the hit"
        yield offer(m.CallSidekick, f"{evening.sidekick.name} {does}", "C23", contest=id)
    if contests.may_help(evening, party, seat, contest):
        yield offer(m.Help, f"Help {evening.cowboys[contest.seat].name}", "C11", contest=id)


def _action(evening: s.Evening, cowboy: s.Cowboy) -> Iterator[Offer]:
    if targets := actions.targets(evening, cowboy):
        weapon = choice("weapon", "With what?", _weapons(actions.weapons(evening, cowboy)))
        yield offer(
            m.Attack, "Attack with an extra arm" if cowboy.stance.acted else "Attack", "C16", _foe(targets), weapon, HOW
        )
    if not cowboy.stance.acted:
        if not turns.at_the_guns(evening, cowboy):
            yield offer(m.TakeCover, "Take cover", "C17", HOW)
        if ropeable := actions.ropeable(evening, cowboy):
            yield offer(m.Lasso, "Lasso or tackle", "C17", _foe(ropeable), flag("disarm", "Go for the weapon"), HOW)
        if boardable := actions.boardable(evening, cowboy):
            yield offer(m.Board, "Board", "C25", _foe(boardable), HOW)
    yield offer(m.HoldFire, "Hold fire", "C15")


def _foe(foes: Iterable[s.Foe]) -> Blank:
    return choice("foe", "Whom?", ((foe.id, f"{foe.name} ({foe.health} left)") for foe in foes))


def _any_time(view: View, cowboy: s.Cowboy) -> Iterator[Offer]:
    evening, party, seat = view.evening, view.party, cowboy.seat
    if actions.handling_cost(evening, party, seat):
        if actions.too_hot(evening, cowboy):
            yield offer(m.Handle, "Vent the plasma", "C14", action="vent")
        hold = choices("hold", "Hold what?", _weapons(actions.owned(cowboy)), 0, 2)
        yield offer(m.Handle, "Swap weapons", "C17", hold, action="swap")
        if cowboy.burden:
            yield offer(m.Handle, f"Put down {cowboy.burden}", "C17", action="drop")
        else:
            yield offer(m.Handle, "Grab something", "C17", words("What?", "thing"), action="grab")
        yield offer(m.Handle, "Handle something else", "C17", words("What do you do?"), action="other")
    for gain in time_travel.loop_gains(evening, seat):
        tag = [choice("tag", "Which?", ((tag, tag) for tag in evening.scene.tags))] if gain == "tag" else []
        yield offer(
            m.Loop, f"Loop: {GAINS[gain].lower()}", "C27", *tag, words("Later, we’ll have come back and…"), gain=gain
        )
    if scenes.may_propose(evening, party, seat):
        yield offer(m.Propose, "Propose something", "C11", ABILITY, words("What do you try?"))
    if not cowboy.health and not cowboy.dead:
        yield offer(m.Die, "Let your cowboy die", "C13", words("Any last words?"))


def _running(view: View, scene: s.Scene) -> Iterator[Offer]:
    evening, party = view.evening, view.party
    crew = [(cowboy.seat, cowboy.name) for cowboy in turns.standing(evening, party)]
    if crew and scene.fight and scene.fight.turn == "enemies" and not scene.contests:
        reaches = [{each.seat for each in targets} for _, targets in fights.volley(evening, party)]
        exposed = [(seat, name) for seat, name in crew if all(seat in reach for reach in reaches)]
        targets = choices("targets", "A target for each attack", exposed, 0, len(reaches))
        yield offer(m.EnemiesAct, "Enemies act", "C16", targets, HOW, round=scene.fight.round)
    if crew and len(scene.contests) < contests.MOST_OPEN:
        yield offer(
            m.CallContest,
            "Call a contest",
            "C6",
            choices("seats", "Who?", crew, 1, len(crew)),
            ABILITY,
            DIFFICULTY,
            *STAKES,
        )
        for index, (seat, name) in enumerate(crew[:-1]):
            rival = choice("rival", "Against whom?", crew[index + 1 :])
            theirs = choice("rival_ability", "Their ability, if different", ABILITY_NAMES, required=False)
            yield offer(m.CallRivalry, f"Set {name} against a friend", "C7", rival, ABILITY, theirs, *STAKES, seat=seat)
    for proposal in turns.proposals(evening, party):
        for works, answer in ((True, "Say yes to"), (False, "Say no to")):
            label = f"{answer} {evening.cowboys[proposal.seat].name}, with no throw"
            yield offer(m.AnswerProposal, label, "C11", seat=proposal.seat, works=works)
    for on in (True, False):
        if tags := [(tag, tag) for tag in scenes.known_tags(evening) if (tag in scene.tags) != on]:
            yield offer(
                m.SwitchTag, f"Switch a tag {'on' if on else 'off'}", "C10", choice("tag", "Which?", tags), on=on
            )
    if not scene.quiet:
        yield offer(m.CallOff, "Call off the contests" if scene.contests else "Call this off", "C11")
    elif crew:
        yield from _improvising(evening)
    if view.seat != HOUSE:
        label = "Let the server throw" if evening.gm_throws else "Throw for the opposition yourself"
        yield offer(m.TakeTheHand, label, "C9", taken=not evening.gm_throws)


def _improvising(evening: s.Evening) -> Iterator[Offer]:
    sneaky = "muffled_field" in evening.skimmer.features
    for label, ships in (("Start a fight", False), ("Start a ship fight", True)):
        beasts = [
            (each.id, f"{each.name} ({each.kind})") for each in BESTIARY.values() if (each.kind == "ship") == ships
        ]
        openings = [
            each for each in OPENINGS.items() if not ships or (each[0] != "duel" and (sneaky or each[0] != "raid"))
        ]
        blanks = choices("foes", "Against whom?", beasts, 1, 4), choice("opening", "How does it open?", openings)
        yield offer(m.StartFight, label, "C25" if ships else "C22", *blanks, words("Set it up", "text"))
    yield offer(
        m.SetObstacle,
        "Set an obstacle",
        "C29",
        text("text", "What is in the way?"),
        DIFFICULTY,
        flag("dangerous", "Dangerous"),
    )
    yield offer(
        m.CallJump,
        "Call a jump",
        "C26",
        text("era", "To when?"),
        choice("precision", "How exactly?", enumerate(time_travel.PRECISIONS)),
    )
    yield offer(
        m.SetScene,
        "Set a free scene",
        "C28",
        text("place", "Where?"),
        words("When?", "era"),
        words("What do they see?", "text"),
    )
    if "vacuum" in evening.scene.tags:
        yield offer(m.PassRound, "Let a round of vacuum pass", "C21")


def _ending(view: View, seat: int) -> Iterator[Offer]:
    for stop in turns.open_loops(view.evening, seat):
        yield offer(m.CloseLoop, "Close your Loop", "C27", words("How did you go back and do it?"), stop=stop)
    if turns.may_tell(view.evening, view.party, seat):
        gm = seat == view.party.gm
        label, question = (
            ("Leave a hook", "Next time…") if gm else ("Tell your epilogue", "What became of your cowboy?")
        )
        yield offer(m.TellEpilogue, label, "C28", words(question))


def _hosting(view: View) -> Iterator[Offer]:
    evening, party, phase = view.evening, view.party, view.evening.phase
    if view.seat == party.host and isinstance(phase, s.Lobby) and party.seats:
        yield offer(Start, "Saddle up", "C28")
    if isinstance(phase, s.Ending) and phase.over:
        yield offer(m.NextAdventure, "On to the next adventure", "C31")
    if view.seat == party.host and posse.between_adventures(evening):
        limit = choice(
            "flaw_limit", "The most that flaws may pay", [("none", "No limit"), (5, "5 points")], required=False
        )
        yield offer(m.Configure, "Change the settings", "C5", limit, words("A ruleset file’s text", "ruleset"))
    if numbers := list(dials(evening, party)):
        yield adjustment(numbers)

# mypy: ignore-errors
"""Bookkeeping: how each event changes the evening. No rule is checked here."""

from functools import cache, singledispatch

from gonzo_table.games.cowboys import beats
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.adventure import Premise
from gonzo_table.games.cowboys.odds import rated
from gonzo_table.games.cowboys.ruleset import overridden
from gonzo_table.games.cowboys.shared_moves import Adjusted
from gonzo_table.games.cowboys.state import Contest, Evening, Plan, State
from gonzo_table.kit import replace
from gonzo_table.kit.adjusting import HIGHEST
from gonzo_table.kit.motifs import counted
from gonzo_table.kit.values import put, without


def evolve(state: State, event: e.Event) -> State:
    evening, plan, hands = _applier(type(event))(event, state.evening), state.plan, state.sealed_hands
    if type(event) in beats.COUNTED and (beat := beats.of(state.evening, event)):
        evening = replace(evening, beats=counted(evening.beats, beat))
    if type(event) is e.ThrowSealed:
        hands = {**hands, (event.contest, event.side): s.Sealed(event.seat, event.hand)}
    elif hands:
        # A hand is kept only for as long as the table can see that it is sealed.
        contests = evening.phase.contests if isinstance(evening.phase, s.Scene) else ()
        hands = {(each.id, side): hands[each.id, side] for each in contests for side in each.sealed}
    elif type(event) is e.AdventureBegan:
        plan = Plan(event.adventure) if event.adventure else None
    if plan and type(event) is e.StepTaken:
        plan = replace(plan, step=plan.step + 1)
    elif plan and type(event) is e.SceneBegan and event.planned:
        plan = Plan(plan.adventure, plan.scene + 1)
        evening = _with_scene(evening, steps_left=len(plan.adventure.scenes[plan.scene].steps))
    return State(evening, plan, hands)


@singledispatch
def _apply(event: e.Event, evening: Evening) -> Evening:
    raise NotImplementedError(event)


# singledispatch's own cache is a weak one, and several times slower.
_applier = cache(_apply.dispatch)


# The posse


@_apply.register
def _(event: e.Configured, evening: Evening) -> Evening:
    return replace(evening, flaw_limit=event.flaw_limit)


@_apply.register
def _(event: e.RulesetLoaded, evening: Evening) -> Evening:
    return replace(evening, ruleset=overridden(event.override))


@_apply.register
def _(event: e.CowboyWritten, evening: Evening) -> Evening:
    # Whoever rides in during a fight acts from its next round.
    stance = s.Stance(acted=isinstance(evening.phase, s.Scene) and bool(evening.phase.fight))
    cowboy = s.Cowboy(event.seat, event.sheet, event.health, event.health, event.held, event.luck, stance=stance)
    queue = evening.queue if event.seat in evening.queue else (*evening.queue, event.seat)
    return replace(evening, cowboys={**evening.cowboys, event.seat: cowboy}, queue=queue)


@_apply.register
def _(event: e.Started, evening: Evening) -> Evening:
    return replace(evening, phase=s.Prologue())


@_apply.register
def _(event: e.ShipNamed, evening: Evening) -> Evening:
    return replace(evening, ship=event.ship)


@_apply.register
def _(event: e.SidekickNamed, evening: Evening) -> Evening:
    return replace(evening, sidekick=event.sidekick)


@_apply.register
def _(event: e.Wounded, evening: Evening) -> Evening:
    if event.struck:
        evening = _with_stance(evening, event.seat, covered=False, aloft=False)
        if "suits" in evening.scene.tags:
            evening = _with_cowboy(evening, event.seat, suit_holed=True)
    return _with_cowboy(evening, event.seat, health=event.health)


@_apply.register
def _(event: e.Recovered, evening: Evening) -> Evening:
    return _with_cowboy(evening, event.seat, health=event.health)


@_apply.register
def _(event: e.VirtuesShown, evening: Evening) -> Evening:
    return _called_on(evening, event.seat, event.keys)


@_apply.register
def _(event: e.ExposureCounted, evening: Evening) -> Evening:
    return _with_cowboy(evening, event.seat, exposed=event.rounds)


@_apply.register
def _(event: e.CowboyDied, evening: Evening) -> Evening:
    fallen = (*evening.fallen, evening.cowboys[event.seat].sheet)
    return replace(_with_cowboy(evening, event.seat, dead=True), fallen=fallen)


# Scenes


@_apply.register
def _(event: e.AdventureBegan, evening: Evening) -> Evening:
    if not (told := event.adventure):
        return evening
    premise = Premise(told.title, told.underdog, told.tyrant, told.device, told.era)
    return replace(evening, premise=premise, ticks=event.ticks, scenes_left=len(told.scenes))


@_apply.register
def _(event: e.SceneBegan, evening: Evening) -> Evening:
    left = evening.scenes_left - event.planned
    scene = s.Scene(
        event.title, event.place, event.era, event.text, event.tags, not event.planned, event.planned and not left
    )
    cowboys = {seat: replace(each, suit_holed=False, exposed=None) for seat, each in evening.cowboys.items()}
    timeline = (*evening.timeline, s.Stop("scene", event.era, event.title))
    return replace(evening, phase=scene, scenes_left=left, cowboys=cowboys, timeline=timeline, leg=evening.leg + 1)


@_apply.register
def _(event: e.StepTaken, evening: Evening) -> Evening:
    return _with_scene(replace(evening, leg=evening.leg + 1), steps_left=evening.scene.steps_left - 1)


@_apply.register
def _(event: e.TagSwitched, evening: Evening) -> Evening:
    others = without(evening.scene.tags, event.tag)
    return _with_scene(evening, tags=(*others, event.tag) if event.on else others)


@_apply.register
def _(event: e.HandTaken, evening: Evening) -> Evening:
    return replace(evening, gm_throws=event.taken)


@_apply.register
def _(event: e.Proposed, evening: Evening) -> Evening:
    return _with_scene(evening, proposals=(*_proposals_but(evening.scene, event.proposal.seat), event.proposal))


@_apply.register
def _(event: e.ProposalAnswered, evening: Evening) -> Evening:
    return _with_scene(evening, proposals=_proposals_but(evening.scene, event.seat))


@_apply.register
def _(event: e.ObstacleSet, evening: Evening) -> Evening:
    return _with_scene(evening, activity=event.obstacle, results=(), proposals=())


@_apply.register
def _(event: e.ObstaclePassed | e.FightEnded | e.ActivityCalledOff, evening: Evening) -> Evening:
    return _at_ease(evening)


@_apply.register
def _(event: e.PosseBeaten, evening: Evening) -> Evening:
    return _with_scene(_at_ease(evening), steps_left=0, tags=())


def _at_ease(evening: Evening) -> Evening:
    """There is time to vent whatever had overheated."""
    cowboys = {seat: replace(each, stance=s.Stance(), overheated=False) for seat, each in evening.cowboys.items()}
    evening = replace(evening, cowboys=cowboys, ship=replace(evening.skimmer, overheated=False))
    return _with_scene(evening, activity=None)


@_apply.register
def _(event: e.Camped, evening: Evening) -> Evening:
    cowboys = {
        seat: each if each.dead else replace(each, health=each.full_health) for seat, each in evening.cowboys.items()
    }
    ship = replace(evening.skimmer, hull=evening.skimmer.full_hull)
    return replace(evening, cowboys=cowboys, ship=ship, leg=evening.leg + 1)


# Contests


@_apply.register
def _(event: e.ContestCalled, evening: Evening) -> Evening:
    contest, scene = event.contest, evening.scene
    if isinstance(contest.purpose, s.Attempt):
        scene = _tried(scene, contest.seat)
    scene = replace(
        scene,
        contests=(*scene.contests, contest),
        proposals=_proposals_but(scene, contest.seat),
        looped=scene.looped or isinstance(contest.purpose, s.Looping),
    )
    return replace(evening, phase=scene, contests=contest.id)


def _tried(scene: s.Scene, seat: int) -> s.Scene:
    obstacle = scene.activity
    return (
        replace(scene, activity=replace(obstacle, tried=(*obstacle.tried, seat)))
        if isinstance(obstacle, s.Obstacle)
        else scene
    )


@_apply.register
def _(event: e.ModifierSwitched, evening: Evening) -> Evening:
    contest = evening.scene.contest(event.contest)
    others = without(contest.switched_off, event.key)
    return _with_contest(evening, replace(contest, switched_off=others if event.on else (*others, event.key)))


@_apply.register
def _(event: e.Showboated, evening: Evening) -> Evening:
    return _with_contest(evening, replace(evening.scene.contest(event.contest), showboat=event.points))


@_apply.register
def _(event: e.Helped, evening: Evening) -> Evening:
    helped = replace(evening.scene.contest(event.contest), helper=event.seat)
    return _with_contest(replace(evening, phase=_tried(evening.scene, event.seat)), helped)


@_apply.register
def _(event: e.SidekickHelped, evening: Evening) -> Evening:
    helped = replace(evening.scene.contest(event.contest), sidekick=True)
    return _with_contest(_with_scene(evening, sidekick_used=True), helped)


@_apply.register
def _(event: e.SidekickHit, evening: Evening) -> Evening:
    return _with_scene(evening, sidekick_used=True)


@_apply.register
def _(event: e.OddsFixed, evening: Evening) -> Evening:
    contest, keys = evening.scene.contest(event.contest), tuple(line.key for line in event.odds.modifiers)
    evening = _called_on(evening, contest.seat, keys)
    if contest.rival:
        theirs = tuple(key.removeprefix("their ") for key in keys if key.startswith("their "))
        evening = _called_on(evening, contest.rival.seat, theirs)
    return _with_contest(evening, replace(contest, odds=event.odds, showboat=event.showboat))


@_apply.register
def _(event: e.ThrowSealed, evening: Evening) -> Evening:
    contest = evening.scene.contest(event.contest)
    return _with_contest(evening, replace(contest, sealed=(*contest.sealed, event.side)))


@_apply.register
def _(event: e.HandsRevealed, evening: Evening) -> Evening:
    contest = evening.scene.contest(event.contest)
    return _with_contest(evening, replace(contest, sealed=(), reveals=(*contest.reveals, event.reveal)))


@_apply.register
def _(event: e.LuckUsed, evening: Evening) -> Evening:
    contest = evening.scene.contest(event.contest)
    seat = contest.seats[event.side]
    evening = _called_on(
        _with_cowboy(evening, seat, luck=evening.cowboys[seat].luck - 1), seat, ("extraordinary_luck:",)
    )
    return _with_contest(evening, replace(contest, luck=(*contest.luck, event.side)))


@_apply.register
def _(event: e.ContestEnded, evening: Evening) -> Evening:
    contest, scene = evening.scene.contest(event.contest), evening.scene
    activity = scene.activity
    if event.won and isinstance(contest.purpose, s.Attempt) and isinstance(activity, s.Obstacle):
        activity = replace(activity, succeeded=(*activity.succeeded, contest.seat))
    stance = evening.cowboys[contest.seat].stance
    if isinstance(contest.purpose, s.Attacking) and (stance.aimed or stance.aloft):
        evening = _with_stance(evening, contest.seat, aimed=False, aloft=stance.aloft and contest.ability != "brawl")
    contests = tuple(each for each in scene.contests if each is not contest)
    return _with_scene(evening, contests=contests, results=(*scene.results[-5:], contest), activity=activity)


@_apply.register
def _(event: e.ContestDropped, evening: Evening) -> Evening:
    """A contest that came to nothing gives back the action, approach or Loop that it took, and its helper's."""
    contest, activity = evening.scene.contest(event.contest), evening.scene.activity
    if contest.helper is not None and isinstance(activity, s.Fight):
        spent = "acted" if activity.turn == "posse" else "misses_next"
        evening = _with_stance(evening, contest.helper, **{spent: False})
    match contest.purpose:
        case s.Attacking(arm=arm) if arm:
            evening = _with_stance(evening, contest.seat, arm_attacks=arm - 1)
        case s.Attacking() | s.Covering() | s.Roping() | s.Boarding():
            evening = _with_stance(evening, contest.seat, acted=False)
        case s.Looping():
            evening = _with_scene(evening, looped=False)
        case s.Attempt() if isinstance(activity, s.Obstacle):
            tried = tuple(seat for seat in activity.tried if seat not in (contest.seat, contest.helper))
            evening = _with_scene(evening, activity=replace(activity, tried=tried))
    return _with_scene(evening, contests=without(evening.scene.contests, contest))


# Fights


@_apply.register
def _(event: e.FightBegan, evening: Evening) -> Evening:
    return _with_scene(evening, activity=event.fight, results=(), proposals=())


@_apply.register
def _(event: e.DrawDecided, evening: Evening) -> Evening:
    return _with_fight(evening, posse_first=event.posse_first)


@_apply.register
def _(event: e.CowboySurprised, evening: Evening) -> Evening:
    return _with_stance(evening, event.seat, surprised=True, misses_next=True)


@_apply.register
def _(event: e.FoeSurprised, evening: Evening) -> Evening:
    return _with_foe(evening, event.foe, surprised=True, misses_next=True)


@_apply.register
def _(event: e.TurnBegan, evening: Evening) -> Evening:
    fight, cowboys = evening.fight, {}
    new_round = event.round != fight.round
    for seat, cowboy in evening.cowboys.items():
        stance = replace(cowboy.stance, surprised=False) if new_round else cowboy.stance
        if event.turn == "posse":
            missed = stance.misses_next
            stance = replace(
                stance, acted=missed, holding_fire=missed, misses_next=False, arm_attacks=0, free_handles=0
            )
        cowboys[seat] = replace(cowboy, stance=stance)
    foes = tuple(replace(foe, surprised=False) for foe in fight.foes) if new_round else fight.foes
    return _with_fight(replace(evening, cowboys=cowboys), turn=event.turn, round=event.round, foes=foes)


@_apply.register
def _(event: e.ActionSpent, evening: Evening) -> Evening:
    stance = evening.cowboys[event.seat].stance
    if event.on in ("action", "nothing") and evening.scene.proposals:
        # Otherwise the GM would be asked to rule on it again next round.
        evening = _with_scene(evening, proposals=_proposals_but(evening.scene, event.seat))
    match event.on:
        case "action":
            evening = replace(evening, queue=(*without(evening.queue, event.seat), event.seat))
            return _with_stance(evening, event.seat, acted=True)
        case "next_action":
            return _with_stance(evening, event.seat, misses_next=True)
        case "arm_attack":
            return _with_stance(evening, event.seat, arm_attacks=stance.arm_attacks + 1)
        case "free_handle":
            return _with_stance(evening, event.seat, free_handles=stance.free_handles + 1)
        case "nothing":
            return _with_stance(evening, event.seat, acted=True, holding_fire=True)


@_apply.register
def _(event: e.EnemiesActed, evening: Evening) -> Evening:
    foes = tuple(replace(foe, misses_next=False) for foe in evening.fight.foes)
    return _with_fight(evening, turn="defending", foes=foes)


@_apply.register
def _(event: e.FoeHit, evening: Evening) -> Evening:
    return _with_foe(evening, event.foe, health=event.health)


@_apply.register
def _(event: e.FoeLassoed, evening: Evening) -> Evening:
    foe = evening.fight.foes[event.foe]
    weapon = "unarmed" if event.disarmed else foe.weapon
    return _with_foe(
        evening, foe.id, misses_next=foe.misses_next or event.tied, weapon=weapon, lassoed_in=evening.fight.round
    )


@_apply.register
def _(event: e.FoeOverheated, evening: Evening) -> Evening:
    return _with_foe(evening, event.foe, misses_next=True)


@_apply.register
def _(event: e.CoverTaken, evening: Evening) -> Evening:
    return _with_stance(evening, event.seat, covered=True, aimed=True, aloft=event.aloft)


@_apply.register
def _(event: e.Boarded, evening: Evening) -> Evening:
    return _with_stance(evening, event.seat, boarded=event.foe)


@_apply.register
def _(event: e.Overheated, evening: Evening) -> Evening:
    if event.seat is None:
        return replace(evening, ship=replace(evening.skimmer, overheated=True))
    return _with_cowboy(evening, event.seat, overheated=True)


@_apply.register
def _(event: e.Handled, evening: Evening) -> Evening:
    if event.action == "vent":
        evening = _with_cowboy(evening, event.seat, overheated=False)
    elif event.action == "vent_cannon":
        evening = replace(evening, ship=replace(evening.skimmer, overheated=False))
    return _with_cowboy(evening, event.seat, held=event.held, burden=event.burden)


@_apply.register
def _(event: e.ShipHit | e.ShipCrashed, evening: Evening) -> Evening:
    return replace(evening, ship=replace(evening.skimmer, hull=event.hull))


# Time, and the end


@_apply.register
def _(event: e.TicksChanged, evening: Evening) -> Evening:
    return replace(evening, ticks=event.ticks)


@_apply.register
def _(event: e.Jumped, evening: Evening) -> Evening:
    evening = replace(evening, timeline=(*evening.timeline, s.Stop("jump", event.era, "", won=event.on_time)))
    return _with_scene(evening, era=event.era)


@_apply.register
def _(event: e.Looped, evening: Evening) -> Evening:
    stop = s.Stop("loop", evening.scene.era, event.words, event.seat, event.won)
    stashes = (*evening.stashes, event.words or "Something useful") if event.stash else evening.stashes
    return replace(evening, timeline=(*evening.timeline, stop), paradox=evening.paradox + 1, stashes=stashes)


@_apply.register
def _(event: e.DoublesArrived, evening: Evening) -> Evening:
    return evening


@_apply.register
def _(event: e.EveningDecided, evening: Evening) -> Evening:
    return replace(_at_ease(evening), phase=s.Ending(event.outcome))


@_apply.register
def _(event: e.LoopClosed, evening: Evening) -> Evening:
    closed = replace(evening.timeline[event.stop], closed=event.words)
    return replace(evening, timeline=put(evening.timeline, event.stop, closed))


@_apply.register
def _(event: e.EpilogueTold, evening: Evening) -> Evening:
    assert isinstance(evening.phase, s.Ending)
    epilogues = (*evening.phase.epilogues, s.Epilogue(event.seat, event.words))
    return replace(evening, phase=replace(evening.phase, epilogues=epilogues))


@_apply.register
def _(event: e.EveningEnded, evening: Evening) -> Evening:
    for seat, cowboy in evening.cowboys.items():
        earned = min(HIGHEST, cowboy.sheet.earned + event.points)
        evening = _with_cowboy(evening, seat, sheet=replace(cowboy.sheet, earned=earned))
    return replace(evening, phase=replace(evening.phase, over=True))


@_apply.register
def _(event: e.CampaignContinued, evening: Evening) -> Evening:
    cowboys = {
        seat: s.Cowboy(seat, old.sheet, old.full_health, old.full_health, old.held, event.luck[seat])
        for seat, old in evening.cowboys.items()
        if not old.dead
    }
    return Evening(
        s.Prologue(),
        evening.number + 1,
        evening.ruleset,
        evening.flaw_limit,
        cowboys,
        tuple(cowboys),
        replace(evening.skimmer, hull=evening.skimmer.full_hull),
        evening.sidekick,
        contests=evening.contests,
    )


@_apply.register
def _(event: Adjusted, evening: Evening) -> Evening:
    match event.dial.split("."):
        case ["cowboy", seat, "earned"]:
            return _with_cowboy(evening, int(seat), sheet=replace(evening.cowboys[int(seat)].sheet, earned=event.value))
        case ["cowboy", seat, figure]:
            return _with_cowboy(evening, int(seat), **{figure: event.value})
        case ["foe", foe, "rating"]:
            build = replace(evening.fight.foes[int(foe)].build, abilities=rated(event.value).abilities)
            return _with_foe(evening, int(foe), build=build)
        case ["foe", foe, figure]:
            return _with_foe(evening, int(foe), **{figure: event.value})
        case ["contest", contest]:
            return _with_contest(evening, replace(evening.scene.contest(int(contest)), difficulty=event.value))
        case ["hull"]:
            return replace(evening, ship=replace(evening.skimmer, hull=event.value))
        case _:
            return replace(evening, **{event.dial: event.value})


# Reaching into the evening


def _with_scene(evening: Evening, **changes: object) -> Evening:
    return replace(evening, phase=replace(evening.phase, **changes))


def _proposals_but(scene: s.Scene, seat: int) -> tuple[s.Proposal, ...]:
    return tuple(each for each in scene.proposals if each.seat != seat)


def _with_contest(evening: Evening, contest: Contest) -> Evening:
    scene = evening.scene
    contests = [contest if each.id == contest.id else each for each in scene.contests]
    return replace(evening, phase=replace(scene, contests=tuple(contests)))


def _with_fight(evening: Evening, **changes: object) -> Evening:
    return _with_scene(evening, activity=replace(evening.fight, **changes))


def _with_foe(evening: Evening, id: int, **changes: object) -> Evening:
    foes = evening.fight.foes
    return _with_fight(evening, foes=put(foes, id, replace(foes[id], **changes)))


def _with_cowboy(evening: Evening, seat: int, **changes: object) -> Evening:
    return replace(evening, cowboys={**evening.cowboys, seat: replace(evening.cowboys[seat], **changes)})


def _with_stance(evening: Evening, seat: int, **changes: object) -> Evening:
    return _with_cowboy(evening, seat, stance=replace(evening.cowboys[seat].stance, **changes))


def _called_on(evening: Evening, seat: int, keys: tuple[str, ...]) -> Evening:
    known = evening.cowboys[seat].called_on
    new = tuple(key for key in keys if key not in known and not key.startswith("their "))
    return _with_cowboy(evening, seat, called_on=known + new) if new else evening

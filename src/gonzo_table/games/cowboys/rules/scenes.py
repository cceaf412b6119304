"""Running an adventure, scene by scene: C10, C28 and C31."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import generator
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.adventure import FightStep, JumpStep, ObstacleStep, PlannedScene, Step
from gonzo_table.games.cowboys.material import ADVENTURES, BESTIARY
from gonzo_table.games.cowboys.odds import SCENE_TAGS
from gonzo_table.games.cowboys.rules import fights, harm, time_travel, turns
from gonzo_table.games.cowboys.state import Evening, Obstacle, Plan, Prologue, Proposal, State
from gonzo_table.kit import Party, require


def may_begin(evening: Evening, party: Party) -> bool:
    return isinstance(evening.phase, Prologue) and bool(evening.ship and turns.posse(evening, party))


def begin_adventure(evening: Evening, party: Party, move: m.BeginAdventure) -> list[e.Event]:
    require(may_begin(evening, party), "An adventure begins once the posse has a cowboy and a ship.", "C28")
    if move.story == "free":
        return [
            e.AdventureBegan(None, None),
            e.SceneBegan("On the range", "", move.era or "Now", "", (), planned=False),
        ]
    generated = move.story == "generated"
    adventure = (
        generator.generate(turns.posse(evening, party), evening.skimmer.name, move)
        if generated
        else ADVENTURES.clymexia
    )
    return [e.AdventureBegan(adventure, evening.ruleset.time.ticks), _open(adventure.scenes[0])]


def _open(scene: PlannedScene) -> e.SceneBegan:
    return e.SceneBegan(scene.title, scene.place, scene.era, scene.text, scene.tags, planned=True)


def coming(evening: Evening, plan: Plan | None) -> Step | PlannedScene | None:
    if plan and evening.scene.steps_left:
        return plan.adventure.scenes[plan.scene].steps[plan.step]
    return plan.adventure.scenes[plan.scene + 1] if plan and evening.scenes_left else None


def may_ride_on(evening: Evening, party: Party, seat: int | None) -> bool:
    scene = evening.scene
    more = scene.steps_left or evening.scenes_left
    return bool(more and scene.quiet and turns.may_lead(party, seat) and turns.standing(evening, party))


def ride_on(state: State, party: Party, seat: int, move: m.RideOn) -> list[e.Event]:
    evening = state.evening
    turns.require_leg(evening, move.leg)
    require(turns.may_lead(party, seat), "The GM sets the pace.", "C28", code="forbidden")
    require(may_ride_on(evening, party, seat), "There is nothing to ride on to just now.", "C28")
    match step := coming(evening, state.plan):
        case PlannedScene():
            return [_open(step), *harm.get_up(evening)]
        case ObstacleStep():
            return [e.StepTaken(), e.ObstacleSet(Obstacle(step.text, step.approaches, step.through))]
        case JumpStep():
            return [e.StepTaken(), *time_travel.jump(evening, party, step.era, step.precision, step.text)]
        case FightStep():
            # C24: a ship that has just jumped in with a Muffled Field has not been noticed.
            unseen = "muffled_field" in evening.skimmer.features and BESTIARY[step.foes[0]].kind == "ship"
            return [
                e.StepTaken(),
                *fights.start(evening, party, step.foes, "raid" if unseen else step.opening, step.text),
            ]
    raise AssertionError(step)


def set_scene(evening: Evening, move: m.SetScene) -> list[e.Event]:
    require(evening.scene.quiet, "Finish what is happening first.", "C28")
    began = e.SceneBegan(move.place, "", move.era or evening.scene.era, move.text, (), planned=False)
    return [began, *harm.get_up(evening)]


def known_tags(evening: Evening) -> list[str]:
    fears = (fear for cowboy in evening.cowboys.values() for fear in cowboy.build.fears)
    return list(dict.fromkeys((*SCENE_TAGS, *fears, *evening.scene.tags)))


def switch_tag(evening: Evening, move: m.SwitchTag) -> list[e.Event]:
    tag, known = move.tag.lower(), known_tags(evening)
    require(tag in known, f"The tags here are: {', '.join(known)}.", "C10", field="tag")
    return [e.TagSwitched(tag, move.on)]


def may_propose(evening: Evening, party: Party, seat: int) -> bool:
    scene = evening.scene
    idle = not isinstance(scene.activity, Obstacle) and not turns.busy(scene, seat)
    has_action = not scene.fight or (scene.fight.turn == "posse" and not evening.cowboys[seat].stance.acted)
    return idle and has_action and turns.is_standing(evening, party, seat)


def propose(evening: Evening, party: Party, seat: int, move: m.Propose) -> list[e.Event]:
    require(may_propose(evening, party, seat), "You have your hands full just now.", "C11")
    return [e.Proposed(Proposal(seat, move.ability, move.words))]


def answer_proposal(evening: Evening, party: Party, move: m.AnswerProposal) -> list[e.Event]:
    """In a fight, an idea that works takes the cowboy's action."""
    proposed = any(each.seat == move.seat for each in turns.proposals(evening, party))
    require(proposed, "That cowboy has proposed nothing.", "C11", code="too_late")
    spent = [e.ActionSpent(move.seat, "action")] if move.works and evening.scene.fight else []
    return [e.ProposalAnswered(move.seat, move.works), *spent]


def call_off(evening: Evening) -> list[e.Event]:
    require(not evening.scene.quiet, "Nothing is happening.", "C11")
    return harm.drop_contests(evening) or [e.ActivityCalledOff()]

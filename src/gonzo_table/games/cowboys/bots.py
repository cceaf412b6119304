"""A casual cowboy, and a GM who runs the adventure as it is written."""

from typing import get_args

from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.ideas import BY_NAME, Ideas
from gonzo_table.games.cowboys.material import COWBOYS
from gonzo_table.games.cowboys.names import called
from gonzo_table.games.cowboys.rules import actions, contests, edge, harm, obstacles, results, time_travel, turns
from gonzo_table.games.cowboys.shared_moves import Start
from gonzo_table.games.cowboys.sheet import FEATURES, WEAPONS, Weapon
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Picker

HANDS: tuple[s.Hand, ...] = get_args(s.Hand)
# Under some rulesets nobody can hurt anybody. The Countdown ends a finale, and the GM must end the rest.
STALEMATE = 20


def suggest(view: View, picker: Picker, style: str) -> m.Move:
    return Casual(view, picker).move()


class Casual:
    def __init__(self, view: View, picker: Picker) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.party = view.party
        self.evening = view.evening
        self.picker = picker
        self.ideas = Ideas(view, picker, repeats=False)

    def move(self) -> m.Move:
        evening, picker = self.evening, self.picker
        if self.seat in self.party.players and turns.needs_cowboy(evening, self.seat):
            return self.ideas.cowboy()
        match phase := evening.phase:
            case s.Scene():
                return self.contest(phase) if phase.contests else self.scene(phase)
            case s.Lobby():
                return Start()
            case s.Prologue() if not evening.ship:
                return m.NameShip(picker.fresh(COWBOYS.ship_names), tuple(picker.rng.sample(list(FEATURES), 2)))
            case s.Prologue() if self.view.running:
                return m.BeginAdventure("generated", picker.rng.randrange(1_000_000))
            case s.Prologue():
                sidekick = picker.fresh(COWBOYS.sidekicks, BY_NAME)
                return m.NameSidekick(sidekick.name, sidekick.ability, sidekick.quirk)
            case s.Ending():
                if loops := turns.open_loops(evening, self.seat):
                    return m.CloseLoop(loops[0], self.ideas.tell("loop_closed"))
                return m.TellEpilogue(self.ideas.epilogue(phase))

    def contest(self, scene: s.Scene) -> m.Move:
        evening, party, seat = self.evening, self.party, self.seat
        contest = next(each for each in turns.up_next(scene) if seat in turns.owing(evening, party, each))
        if contest.winner is not None:
            return self.loss(contest)
        if seat == contest.seat and contests.is_unthrown(contest):
            # The sidekick is a person's to spend, if there is a person.
            if not party.people and scene.finale and contests.sidekick_can(evening, party, contest):
                return m.CallSidekick(contest.id)
            attacking = isinstance(contest.purpose, s.Attacking) and not contest.showboat
            if attacking and (spare := contests.most_showboat(evening, contest) - 1) > 0:
                return m.Showboat(contest.id, spare)
        return m.Throw(contest.id, contest.throw, self.picker.any(HANDS))

    def loss(self, contest: s.Contest) -> m.Move:
        evening, cowboy = self.evening, self.evening.cowboys[self.seat]
        if contests.sidekick_can(evening, self.party, contest):
            return m.CallSidekick(contest.id)
        fatal = results.hit_coming(evening, contest) >= cowboy.health
        decisive = evening.scene.finale and isinstance(contest.purpose, s.Attacking)
        return m.UseLuck(contest.id) if cowboy.luck and (fatal or decisive) else m.AcceptResult(contest.id)

    def scene(self, scene: s.Scene) -> m.Move:
        evening = self.evening
        if harm.may_give_in(evening, self.party, self.seat):
            return m.GiveIn()
        if self.view.running and (proposals := turns.proposals(evening, self.party)):
            # A bot cannot judge an idea, so it calls them all hard.
            return m.CallContest((proposals[0].seat,), proposals[0].ability, difficulty=1)
        if (cowboy := self.view.cowboy) and scene.activity and self.worth_a_loop():
            return m.Loop("tick", words=self.ideas.tell("loop"))
        match activity := scene.activity:
            case s.Fight() if cowboy:
                return self.action(cowboy, activity)
            case s.Fight() if activity.round > STALEMATE and not activity.finale:
                return m.CallOff()
            case s.Fight():
                return m.EnemiesAct(activity.round, words=self.ideas.enemies_act(activity))
            case s.Obstacle():
                edges = [
                    edge.odds_of(evening, obstacles.contest_for(evening, self.seat, each)).edge
                    for each in activity.approaches
                ]
                return m.TryApproach(edges.index(max(edges)), self.ideas.tell("approach"))
        if not scene.steps_left and not evening.scenes_left:
            return m.EndEvening("won" if turns.standing(evening, self.party) else "lost")
        if not scene.steps_left and self.needs_camp():
            return m.MakeCamp(self.ideas.tell("campfire"), evening.leg)
        return m.RideOn(evening.leg)

    def worth_a_loop(self) -> bool:
        """Only on good odds, since the ticks are everyone's."""
        evening = self.evening
        if (evening.ticks or 0) not in range(2, 5) or "tick" not in time_travel.loop_gains(evening, self.seat):
            return False
        return edge.odds_of(evening, time_travel.loop_contest(evening, self.seat, s.Looping("tick", "", ""))).edge > 0

    def needs_camp(self) -> bool:
        evening, here = self.evening, turns.posse(self.evening, self.party)
        battered = 2 * sum(each.health for each in here) <= sum(each.full_health for each in here) + 1
        hurt = any(each.health < each.full_health for each in here)
        return battered and hurt and harm.may_camp(evening) and (evening.ticks or 0) > 3

    def action(self, cowboy: s.Cowboy, fight: s.Fight) -> m.Move:
        evening, ideas = self.evening, self.ideas
        if actions.too_hot(evening, cowboy) and not turns.at_the_guns(evening, cowboy):
            return m.Handle("vent", words=ideas.tell("vent"))
        targets = actions.targets(evening, cowboy)
        brawler = self.punch(cowboy, "unarmed") > self.punch(cowboy, "lazon") + 1
        if not cowboy.stance.acted:
            if (ships := actions.boardable(evening, cowboy)) and (
                not targets or (brawler and turns.at_the_guns(evening, cowboy))
            ):
                return m.Board(ships[0].id, ideas.tell("board", foe=called(ships[0])))
            if not fight.in_space and not fight.finale and self.picker.chance(0.1):
                ropeable = [foe for foe in actions.ropeable(evening, cowboy) if not foe.misses_next]
                if ropeable and cowboy.build.abilities["stunts"]:
                    return m.Lasso(ropeable[-1].id, words=ideas.tell("lasso", foe=called(ropeable[-1])))
                if not cowboy.stance.covered and cowboy.build.abilities["stunts"]:
                    return m.TakeCover(ideas.tell("cover"))
        shots = [(foe, weapon) for foe in targets for weapon in actions.weapons(evening, cowboy)]
        shots = [
            (foe, weapon) for foe, weapon in shots if not foe.build.copies("invulnerability", WEAPONS[weapon].type)
        ] or shots
        if not shots:
            return m.HoldFire()
        foe, weapon = max(
            shots,
            key=lambda shot: (
                shot[0].kind == "villain",
                shot[0].kind != "device",
                -shot[0].health,
                self.punch(cowboy, shot[1]),
            ),
        )
        return m.Attack(foe.id, weapon, ideas.attack(cowboy, foe, weapon))

    def punch(self, cowboy: s.Cowboy, weapon: Weapon) -> int:
        """A rough measure of how good a cowboy is with a weapon."""
        build = cowboy.build
        bare = 2 * build.copies("martial_artist") + build.copies("claws") if weapon == "unarmed" else 0
        return 2 * build.abilities[WEAPONS[weapon].ability] + self.evening.ruleset.damage[weapon] + bare

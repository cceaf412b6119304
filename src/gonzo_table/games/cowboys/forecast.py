"""What a screen needs worked out: the odds of each choice, and things put into words."""

from gonzo_table.games.cowboys import builder, odds, virtues
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.adventure import Approach, PlannedScene, Step
from gonzo_table.games.cowboys.files import as_move
from gonzo_table.games.cowboys.material import BESTIARY, COWBOYS
from gonzo_table.games.cowboys.moves import WriteCowboy
from gonzo_table.games.cowboys.names import called
from gonzo_table.games.cowboys.odds import Modifier, Odds
from gonzo_table.games.cowboys.rules import actions, edge, fights, obstacles, results, scenes, time_travel, turns
from gonzo_table.games.cowboys.rules.contests import BEATS
from gonzo_table.games.cowboys.rules.posse import veteran
from gonzo_table.games.cowboys.sheet import ABILITIES, FEATURES, WEAPONS, Ability, Weapon
from gonzo_table.games.cowboys.state import OURS, THEIRS, Contest, Cowboy, Evening, Reveal
from gonzo_table.kit import Party, Value

# These work without being called on.
ALWAYS_ON = ("small", "large", "ability_cap", "cosmetic_mutations")


class Shot(Value):
    weapon: Weapon
    name: str
    chance: str
    damage: int


def stakes(evening: Evening, contest: Contest) -> str:
    """What a contest is for, as a phrase that can follow "tried to"."""
    purpose = contest.purpose
    fight = evening.scene.fight
    named = getattr(purpose, "foe", None)
    foe = called(fight.foes[named]) if fight and named is not None and named < len(fight.foes) else "them"
    match purpose:
        case s.Attacking():
            return f"{'shoot' if contest.ability == 'pistols' else 'wallop'} {foe}"
        case s.Defending():
            return f"steer clear of {foe}" if purpose.of_ship else f"fend off {foe}"
        case s.Covering():
            return "take cover"
        case s.Roping():
            return f"{'disarm' if purpose.disarm else 'rope'} {foe}"
        case s.Boarding():
            return f"board {foe}"
        case s.QuickDraw():
            return f"outdraw {foe}"
        case s.Ambush():
            return f"catch {foe} napping" if purpose.raid else "spot the ambush"
        case s.Exposure():
            return "do without air"
        case s.Jumping():
            return f"jump to {purpose.era}"
        case s.Looping():
            return "pull off a Loop"
        case s.Attempt():
            return "get through"
        case s.Check():
            rival = contest.rival and evening.cowboys[contest.rival.seat]
            return f"get the better of {rival.name}" if rival else f"win at {contest.ability.title()}"


def reveal_told(reveal: Reveal, ours: str, theirs: str) -> str:
    """`ours` and `theirs` say whose skill it is, such as "your skill"."""
    mine, other = reveal.hands
    ahead = BEATS[mine] == other
    beats = f"{mine.title()} {'beat' if ahead else 'lost to'} {other}"
    match reveal.verdict:
        case "plain":
            return f"{beats}."
        case "tie":
            return f"Both threw {mine}. Again!"
        case "tiebreak":
            return f"Both threw {mine}, and {ours if reveal.winner == OURS else theirs} broke the tie."
        case "retry":
            return f"{beats}, but {theirs if ahead else ours} forced another throw."


class Forecast:
    ABILITIES, BESTIARY, FEATURES, WEAPONS, VIRTUES = ABILITIES, BESTIARY, FEATURES, WEAPONS, virtues.VIRTUES
    CHOICES, DIFFICULTIES, PRECISIONS, PROMPTS = (
        virtues.CHOICES,
        odds.DIFFICULTIES,
        time_travel.PRECISIONS,
        COWBOYS.prompts,
    )

    clock = staticmethod(time_travel.clock)
    title = staticmethod(virtues.title)
    total = staticmethod(virtues.total)
    reveal_told = staticmethod(reveal_told)

    def __init__(self, evening: Evening, party: Party, seat: int | None) -> None:
        self.evening = evening
        self.party = party
        self.seat = seat

    @property
    def me(self) -> Cowboy:
        assert self.seat is not None
        return self.evening.cowboys[self.seat]

    @property
    def veteran(self) -> bool:
        return veteran(self.evening, self.seat) is not None

    def as_written(self) -> WriteCowboy:
        return as_move(self.me.sheet)

    def coming(self, plan: s.Plan | None) -> Step | PlannedScene | None:
        return scenes.coming(self.evening, plan)

    def cost(self, virtue: str) -> int:
        return virtues.cost(virtue, self.evening.ruleset)

    def appraisal(self, cowboy: Cowboy) -> builder.Appraisal:
        return builder.appraise(cowboy.sheet, self.evening.ruleset, self.evening.flaw_limit)

    def uncalled(self, cowboy: Cowboy) -> list[str]:
        """C31: what has not come up yet."""
        abilities = [
            name.title() for name, rating in cowboy.build.abilities.items() if rating and name not in cowboy.called_on
        ]
        waiting = (each for each in cowboy.build.virtues if f"{each.virtue}:{each.choice}" not in cowboy.called_on)
        return abilities + [virtues.title(each) for each in waiting if each.virtue not in ALWAYS_ON]

    def tags(self) -> list[str]:
        return scenes.known_tags(self.evening)

    def holding_out(self) -> list[Cowboy]:
        return turns.holding_out(self.evening, self.party)

    def up_next(self) -> list[Contest]:
        return turns.up_next(self.evening.scene)

    def proposals(self) -> list[s.Proposal]:
        return turns.proposals(self.evening, self.party)

    def stakes(self, contest: Contest) -> str:
        return stakes(self.evening, contest)

    def odds(self, contest: Contest) -> Odds:
        return edge.odds_of(self.evening, contest)

    def switchable(self, contest: Contest) -> list[Modifier]:
        return edge.switchable(self.evening, contest)

    def percent(self, edge: int) -> str:
        return odds.percent(odds.chance(edge))

    def chance(self, contest: Contest) -> str:
        return self.percent(self.odds(contest).edge)

    def hit_coming(self, contest: Contest) -> int:
        return results.hit_coming(self.evening, contest)

    def side(self, contest: Contest) -> int:
        """The side that this seat is throwing for, or watching from."""
        return THEIRS if self.seat == turns.thrower(self.evening, self.party, contest, THEIRS) else OURS

    def approach(self, approach: Approach) -> str:
        return self.chance(obstacles.contest_for(self.evening, self.me.seat, approach))

    def something_else(self, obstacle: s.Obstacle, ability: Ability) -> str:
        return self.approach(obstacles.something_else(self.evening, obstacle, ability))

    def shots(self, foe: s.Foe) -> list[Shot]:
        """Each weapon to hand against one foe, the most damaging on average first."""
        me, evening = self.me, self.evening
        found = []
        for weapon in actions.weapons(evening, me):
            chance = self.odds(actions.attack_contest(evening, me, foe.id, weapon)).chance
            damage = results.damage(evening, me.build, foe.build, weapon)
            name = f"ship’s {weapon}" if turns.at_the_guns(evening, me) else WEAPONS[weapon].name
            found.append((chance * damage, Shot(weapon, name, odds.percent(chance), damage)))
        return [shot for _, shot in sorted(found, key=lambda pair: -pair[0])]

    def covering(self) -> str:
        return self.chance(actions.stunt_contest(self.evening, self.me.seat, s.Covering()))

    def roping(self, foe: int) -> str:
        return self.chance(actions.stunt_contest(self.evening, self.me.seat, s.Roping(foe, disarm=False)))

    def boarding(self, foe: int) -> str:
        return self.chance(actions.stunt_contest(self.evening, self.me.seat, s.Boarding(foe)))

    def looping(self) -> str:
        return self.chance(time_travel.loop_contest(self.evening, self.me.seat, s.Looping("stash", "", "")))

    def volley(self) -> list[tuple[s.Foe, list[Cowboy]]]:
        return fights.volley(self.evening, self.party)

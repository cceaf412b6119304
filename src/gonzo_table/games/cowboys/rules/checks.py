"""Contests that the GM calls for, alone or between cowboys: C6, C7 and the hazards of C20."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import choice, choices, number, offer, words

from .. import seating
from ..adventure import Difficulty, Tags
from ..content import Content
from ..records import Call, Check, Proposal, Rival
from ..sheet import Ability
from ..state import Evening
from ..tagging import EXPOSURE
from ..view import View
from . import goes, harm
from .base import ABILITY, ABILITY_NAMES, Asker, Event, GmMove, Now, Seats, in_scene
from .contests import ContestCalled
from .modifiers import DIFFICULTY
from .stakes import Stakes, health_at_risk
from .telling import line

MOST_OPEN = 60
MOST_HARM = 3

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
# With one of these, a Survival contest is something that happens to a cowboy, and not something that they do.
BEFALLING = frozenset(("damage", "ambush", "hazard"))
AIMS: dict[Ability, str] = {
    "pistols": "make the shot",
    "pilot": "hold the course",
    "stunts": "pull off a stunt",
    "brawl": "win by main force",
    "survival": "tough it out",
}
DETAILS = (
    choices("tags", "Is it any of these?", KINDS.items(), 0, len(KINDS)),
    number("harm", "Levels lost by the loser", 0, MOST_HARM, required=False),
    words("What is it for?", "what"),
)


class CallContest(GmMove):
    topic = "checks"
    seats: Seats
    ability: Ability
    difficulty: Difficulty = 0
    tags: Tags = ()
    harm: Difficulty = 0
    what: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = _with_room(now)
        require(self.seats, "Choose at least one cowboy.", "C6", field="seats")
        check, tags = Check(self.what, self.harm), as_tags(self.tags)
        numbered = enumerate(dict.fromkeys(self.seats), evening.next_contest)
        calls = [Call(id, seat, check, self.ability, self.difficulty, tags) for id, seat in numbered]
        _require_standing(now, self.seats)
        first, *others = calls
        return _called(evening, check, [first]) + _called(evening, replace(check, retold=True), others)


class CallRivalry(GmMove):
    topic = "checks"
    seat: int
    ability: Ability
    rival: int
    rival_ability: Ability | None = None
    tags: Tags = ()
    harm: Difficulty = 0
    what: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = _with_room(now)
        require(self.seat != self.rival, "That takes two cowboys.", "C7", field="rival")
        _require_standing(now, (self.seat, self.rival))
        check, rival = Check(self.what, self.harm), Rival(self.rival, self.rival_ability or self.ability)
        call = Call(evening.next_contest, self.seat, check, self.ability, tags=as_tags(self.tags), rival=rival)
        return _called(evening, check, [call])


def _with_room(now: Now) -> Evening:
    evening = in_scene(now)
    require(len(evening.scene.contests) < MOST_OPEN, "Finish some of the open contests first.", "C6")
    return evening


def _require_standing(now: Now, seats: Sequence[int]) -> None:
    fit = all(seating.is_standing(now.state.evening, now.party, seat) for seat in seats)
    require(fit, "Only a cowboy who is here and on their feet can contest.", "C13", field="seats")


def as_tags(typed: Tags) -> tuple[str, ...]:
    tags = tuple(tag.lower() for tag in typed)
    # Resisting a fall is resisting damage, but nobody is shooting.
    return (*tags, "damage") if "fall" in tags else tags


def _called(evening: Evening, check: Check, calls: Sequence[Call]) -> list[Event]:
    events: list[Event] = []
    for call in calls:
        idea = next((each for each in evening.scene.proposals if each.seat == call.seat), None)
        befalls = _befalls(call, idea)
        # Neither side of a quarrel is spending their go, and it gets nobody past anything.
        takes_a_go = goes.has_one(evening, call.seat) and not befalls and not call.rival
        retold = check.retold or (idea is not None and check.what == idea.words)
        purpose = replace(check, takes_a_go=takes_a_go, retold=retold)
        events += goes.spent(evening, call.seat) if takes_a_go else ()
        events.append(ContestCalled(replace(call, purpose=purpose), keeps_idea=befalls and idea is not None))
    return events


def _befalls(call: Call, idea: Proposal | None) -> bool:
    """C17 and C29: a hazard is no go, unless braving it was the cowboy's own idea."""
    hazard = call.ability == "survival" and not BEFALLING.isdisjoint(call.tags)
    return hazard and not (idea and idea.ability == "survival")


def tip(evening: Evening) -> str:
    """For the GM, where a contest would take a cowboy's go."""
    scene = evening.scene
    go = "approach" if scene.obstacle else "action" if scene.fight and scene.fight.turn == "posse" else ""
    return go and f"This is their {go}, unless it is Survival against a fall, an ambush or other damage."


class CheckStakes(Stakes[Check], purpose=Check):
    won_motif, lost_motif = "managed", "fumbled"
    outlasts_a_fight = True

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        return given | {EXPOSURE} if "vacuum" in self.contest.tags else given

    def waits_for_the_posse(self) -> bool:
        return self.purpose.takes_a_go

    def won(self) -> Sequence[Event]:
        if rival := self.contest.rival:
            return harm.mishap(self.evening, rival.seat, self.contest, self.purpose.harm)
        return goes.worked(self.evening, self.cowboy.seat) if self.purpose.takes_a_go else ()

    def lost(self) -> Sequence[Event]:
        return harm.mishap(self.evening, self.contest.seat, self.contest, self.purpose.harm)

    def at_risk(self, side: int) -> str:
        spared = harm.glides(self.evening, self.contest.seats[side], self.contest)
        return "" if spared else health_at_risk(self.purpose.harm)

    def dropped(self) -> Sequence[Event]:
        return goes.returned(self.evening, self.cowboy.seat) if self.purpose.takes_a_go else ()

    def moot(self, party: Party) -> bool:
        return not all(seating.is_standing(self.evening, party, seat) for seat in self.contest.seats)

    def aim(self) -> str:
        if rival := self.contest.rival:
            return f"get the better of {self.evening.cowboys[rival.seat].name}"
        return AIMS[self.contest.ability]

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        return line(self.tried(), "" if self.purpose.retold else self.purpose.what, rule="C6")

    def narrate_result(self, content: Content, won: bool, benefits: int) -> Line | None:
        if not self.contest.rival:
            return super().narrate_result(content, won, benefits)
        rivals = [self.evening.cowboys[seat].name for seat in self.contest.seats]
        winner, loser = rivals if won else reversed(rivals)
        return line(f"{winner} got the better of {loser}.", rule="C7")


def offers(asker: Asker) -> Iterator[Offer]:
    crew = [(cowboy.seat, cowboy.name) for cowboy in seating.standing(asker.evening, asker.party)]
    if not crew or len(asker.evening.scene.contests) >= MOST_OPEN:
        return
    who = choices("seats", "Who?", crew, 1, len(crew))
    yield offer(CallContest, "Call a contest", "C6", who, ABILITY, DIFFICULTY, *DETAILS)
    for index, (seat, name) in enumerate(crew[:-1]):
        rival = choice("rival", "Against whom?", crew[index + 1 :])
        theirs = choice("rival_ability", "Their ability, if different", ABILITY_NAMES, required=False)
        yield offer(CallRivalry, f"Set {name} against a friend", "C7", rival, ABILITY, theirs, *DETAILS, seat=seat)

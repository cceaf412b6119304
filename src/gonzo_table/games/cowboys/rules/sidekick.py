"""A small posse's sidekick, who lends a hand or takes a hit once a scene: C23."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import to_builtins

from gonzo_table.kit import Line, Name, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import offer, text, words

from ..content import Content
from ..records import OURS, THEIRS
from ..scene import Contest
from ..sheet import Ability, SidekickSheet
from ..state import Evening, Prologue
from ..view import View
from . import contests, ship
from .base import ABILITY, Asker, CowboyMove, Event, Ideas, Move, Now, Wait, in_scene
from .harm import Wounded
from .spotlight import VirtuesShown
from .stakes import stakes
from .telling import line
from .voice import Draft, Voice

KNACKS: dict[Ability, str] = {
    "pistols": "a dead shot",
    "pilot": "handy at the reins",
    "stunts": "a born acrobat",
    "brawl": "useful in a scrap",
    "survival": "hard to kill",
}


class NameSidekick(Move):
    name: Name
    ability: Ability
    quirk: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(isinstance(evening.phase, Prologue), "The sidekick signs on before an adventure.", "C23")
        require(_allowed(evening, now.party), "A posse of this size has no sidekick.", "C23")
        return [SidekickNamed(SidekickSheet(self.name, self.quirk, self.ability))]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return dict(to_builtins(ready_made(draft)))


def ready_made(voice: Voice) -> SidekickSheet:
    return voice.picker.fresh(
        next(pack.sidekicks for pack in voice.content.packs if pack.sidekicks), attrgetter("name")
    )


class SidekickNamed(Event):
    sidekick: SidekickSheet

    def change(self, evening: Evening) -> Evening:
        return replace(evening, sidekick=self.sidekick)

    def narrate(self, before: View, content: Content) -> Line:
        sidekick = self.sidekick
        return line(f"Along came {sidekick.name}, {KNACKS[sidekick.ability]}.", sidekick.quirk, rule="C23")


class CallSidekick(CowboyMove):
    """Before the throw it lends a hand. After a lost one, it takes the hit."""

    contest: int
    # Between two cowboys, it is for the second.
    rival: bool = False

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find(evening, self.contest)
        why = "Once a scene, the sidekick adds to its one ability or takes a hit."
        side = contests.side(contest, self.rival)
        require(can_step_in(evening, now.party, contest, side), why, "C23")
        if contest.unthrown:
            return [SidekickHelped(contest.id, side)]
        # Only the wound is spared: a lost duel is still a lost draw.
        ended, *effects = contests.settle(evening, contest)
        assert isinstance(ended, contests.ContestEnded)
        lost = [event for event in effects if not isinstance(event, Wounded | VirtuesShown)]
        return [replace(ended, levels=0), *lost, SidekickHit(contest.seat)]


class SidekickHelped(Event):
    contest: int
    side: int = OURS

    def change(self, evening: Evening) -> Evening:
        contest = replace(evening.scene.contest(self.contest), sidekick=True, sidekicks_side=self.side)
        return _used(evening).with_contest(contest)

    def motif(self, before: Evening) -> str:
        return "sidekick_helped"

    def narrate(self, before: View, content: Content) -> Line:
        return _told(self, before, content, before.evening.scene.contest(self.contest).seats[self.side])


class SidekickHit(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return _used(evening)

    def motif(self, before: Evening) -> str:
        return "sidekick_hit"

    def narrate(self, before: View, content: Content) -> Line:
        return _told(self, before, content, self.seat)


def _used(evening: Evening) -> Evening:
    return evening.with_scene(replace(evening.scene, sidekick_used=True))


def _told(event: Event, before: View, content: Content, seat: int) -> Line:
    assert before.evening.sidekick
    return line(event.worded(before, content, me=before.name(seat), sidekick=before.evening.sidekick.name), rule="C23")


def _allowed(evening: Evening, party: Party) -> bool:
    return len(party.players) <= evening.ruleset.posse.sidekick_up_to


def rides_along(evening: Evening, party: Party) -> bool:
    return evening.sidekick is not None and _allowed(evening, party)


def can_step_in(evening: Evening, party: Party, contest: Contest, side: int = OURS) -> bool:
    if not evening.sidekick or evening.scene.sidekick_used or not _allowed(evening, party):
        return False
    if contest.unthrown:
        return evening.sidekick.ability == contest.ability_of(side)
    return contest.winner == THEIRS and stakes(evening, contest).hit_coming() > 0


def naming_offers(asker: Asker) -> Iterator[Offer]:
    if _allowed(asker.evening, asker.party):
        blanks = text("name", "Their name"), words("Their quirk", "quirk"), ABILITY
        yield offer(NameSidekick, "Sign on a sidekick", "C23", *blanks)


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    evening = asker.evening
    for side, seat in enumerate(contest.seats):
        if asker.cowboy and evening.sidekick and can_step_in(evening, asker.party, contest, side):
            whom = f" {evening.cowboys[seat].name}" if contest.rival else ""
            does = f"lends{whom} a hand" if contest.unthrown else "takes the hit"
            yield offer(CallSidekick, f"{evening.sidekick.name} {does}", "C23", **contests.naming(contest, side))


def wait(evening: Evening, party: Party) -> Wait | None:
    wanted = not evening.sidekick and _allowed(evening, party)
    return Wait([ship.outfitter(evening, party)], "sign on a sidekick") if wanted else None

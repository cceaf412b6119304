"""A sequel brings back the cast, the prizes, what was ruined and the Antagonist or its heir (W55)."""

from collections.abc import Iterator
from zlib import crc32

from gonzo_table.kit import Line, Name, Offer, Picker, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.offers import choice, offer, text
from gonzo_table.kit.remembering import remembering_the_last
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.wording import in_quotes

from ...content import Content
from ...records import AntagonistSheet, Cameo, Outcome, Part
from ...state import Evening
from ...teller import mid_sentence
from ...view import View
from ..base import Draft, Event, Ideas, Move, Now
from .cast import CastJoined

# Every seat is sent the whole cast, so those who have been off stage longest retire.
MOST_RETURNING = 24
MOST_IN_THE_CAST = 60
NAMED_IN_A_RECAP = 3
AFTERMATHS: dict[Outcome, str] = {
    "won": "The world was rid of {antagonist}, but somebody had been reading the will.",
    "drawn": "Nothing had been settled with {antagonist}, and everybody knew it.",
    "lost": "Life under {antagonist} was as bad as advertised, and the heroes had had enough.",
}
PART_NAMES: dict[Part, str] = {"friend": "A friend", "rival": "A rival", "ruin": "Something ruined"}


def carried_over(last: Evening, sequel: Evening, most: int) -> Evening:
    prizes = {seat: hero.prize for seat, hero in last.heroes.items() if hero.prize}
    allies = [Cameo(prize.name, "friend", seat) for seat, prize in prizes.items() if prize.kind == "ally"]
    cast = (*(each for each in last.cast if each not in allies), *allies)[-most:]
    heroes = {seat: replace(hero, prize=prizes.get(seat)) for seat, hero in sequel.heroes.items()}
    return replace(sequel, heroes=heroes, cast=cast, saga=(*last.saga, last.episode), forebear=last.villain)


def successor(evening: Evening, content: Content) -> AntagonistSheet | None:
    """The last Antagonist or, if the heroes beat it, its heir."""
    if not (old := evening.forebear) or evening.saga[-1].outcome != "won":
        return old
    heir = content.heirs[crc32(old.name.encode()) % len(content.heirs)]
    founder = next((each.antagonist for each in evening.saga if each.antagonist in old.name), old.name)
    name = fill(heir.name, {"antagonist": founder if heir.name.startswith("{") else mid_sentence(founder)})
    if name == old.name:
        name = f"{name} II"
    own = (ready := content.ready_antagonist(old.name)) and ready.heir
    name, want = (own.name, own.want or heir.want) if own else (name[:NAME_LIMIT], heir.want)
    return AntagonistSheet(name, want, heir.power, old.fortress, old.minions)


class PastRecalled(Event):
    def change(self, evening: Evening) -> Evening:
        return evening

    def narrate(self, before: View, content: Content) -> Line | None:
        def latest(part: Part) -> list[str]:
            return [each.name for each in before.evening.cast if each.part == part][-NAMED_IN_A_RECAP:]

        prizes = [f"{hero.name} still had {hero.prize.name}." for hero in before.heroes if hero.prize]
        last = before.evening.saga[-1]
        told = [AFTERMATHS[last.outcome].format(antagonist=last.antagonist)]
        if returning := latest("friend") or latest("rival"):
            told.append(f"Back for more came {listed(returning)}.")
        told += prizes[:NAMED_IN_A_RECAP]
        if ruined := latest("ruin"):
            told.append(f"Nobody had forgotten {listed(ruined)}.")
        return Line(" ".join(told), rule="W55")


class AddToCast(Move):
    name: Name
    part: Part = "friend"

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_may_edit(evening, now.seat), "That takes a hero, and the second edition.", "W55")
        require(len(evening.cast) < MOST_IN_THE_CAST, "The cast is full. Strike somebody out first.", "W55")
        return [CastJoined(Cameo(self.name, self.part, now.seat), shortened=True)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"name": picker.fresh(content.lines["any_answer"])}


class StrikeFromCast(Move):
    name: Name

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_may_edit(evening, now.seat), "That takes a hero, and the second edition.", "W55")
        known = any(each.name == self.name for each in evening.cast)
        require(known, "Nobody of that name is in the cast.", "W55", field="name", code="too_late")
        return [CastLeft(self.name)]


class CastLeft(Event):
    name: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening, cast=tuple(each for each in evening.cast if each.name != self.name))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"{in_quotes(self.name)} left the cast.", kind="aside", rule="W55")


def _may_edit(evening: Evening, seat: int) -> bool:
    return evening.second_edition and seat in evening.heroes


def offers(view: View, seat: int) -> Iterator[Offer]:
    yield from _cast_offers(view.evening.cast) if _may_edit(view.evening, seat) else ()


@remembering_the_last
def _cast_offers(cast: tuple[Cameo, ...]) -> list[Offer]:
    found = []
    if len(cast) < MOST_IN_THE_CAST:
        blanks = text("name", "Who or what?"), choice("part", "As what?", PART_NAMES.items())
        found.append(offer(AddToCast, "Add to the cast", "W55", *blanks))
    if names := {each.name: each.name for each in cast}:
        found.append(offer(StrikeFromCast, "Strike from the cast", "W55", choice("name", "Who?", names.items())))
    return found

"""How a fight begins and ends: C15, C22, C25 and C30."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, Party, Words, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.offers import choice, choices, offer, words

from .. import names, seating
from ..adventure import Opening
from ..content import Content
from ..content.material import Beast
from ..records import FoeSheet
from ..scene import Fight, Foe
from ..state import Evening
from ..view import View
from . import contests, foes, openings, weapons
from .base import Asker, Event, GmMove, Ideas, Now, in_scene
from .endings import EveningDecided
from .second import sieges
from .stakes import stakes
from .telling import line, premise_names, said, speaks_for_itself
from .voice import Draft

MOST_KINDS_OF_FOE = 4
OPENINGS: dict[Opening, str] = {
    "draw": "Face to face",
    "ambush": "They ambush",
    "raid": "The posse ambushes",
    "duel": "An agreed duel",
}


class StartFight(GmMove):
    foes: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_KINDS_OF_FOE)]
    opening: Opening = "draw"
    text: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        return start(evening, now.party, muster(evening, now.party, now.content, self.foes, self.opening), self.text)

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return draft.scenery(draft.content.adventures.draw_lines)


class FightBegan(Event):
    foes: tuple[FoeSheet, ...]
    opening: Opening
    finale: bool
    posse_first: bool
    text: str
    holds: int = 0
    brush: bool = False

    @property
    def fight(self) -> Fight:
        numbered = tuple(Foe.of(id, sheet) for id, sheet in enumerate(self.foes))
        return Fight(
            numbered, self.opening, self.finale, posse_first=self.posse_first, holds=self.holds, brush=self.brush
        )

    def change(self, evening: Evening) -> Evening:
        return evening.with_new_activity(self.fight)

    def motif(self, before: Evening) -> str:
        return f"opening_{self.opening}"

    def narrate(self, before: View, content: Content) -> Line:
        gm, extras = seating.runner(before.party), [foe.name for foe in self.foes if foe.extras]
        if before.evening.second_edition and before.evening.scene.planned and self.text:
            return line(self.text, rule="C15")
        # A bot's words were written before the villain's extras were mustered.
        if extras and speaks_for_itself(before, gm, self.text):
            return line(f"{self.text} Up from the back, cracking knuckles, came the {extras[0]}.", rule="C15")
        return said(before, gm, self.worded(before, content, foe=names.company(self.fight.fighters)), self.text, "C15")


def require_ready(evening: Evening, party: Party) -> None:
    ready = evening.scene.quiet and seating.standing(evening, party)
    require(ready, "A fight needs a quiet moment, and somebody on their feet.", "C15")


def muster(
    evening: Evening,
    party: Party,
    content: Content,
    ids: Sequence[str],
    opening: Opening,
    *,
    siege: bool = False,
    finale: bool | None = None,
) -> FightBegan:
    """A plan says which fight is its `finale`. One of the GM's own is, if it has a villain and is in the last scene."""
    require_ready(evening, party)
    beasts, posse = foes.beasts(evening, content, ids), seating.posse(evening, party)
    if beasts[0].kind == "ship":
        sneaky = can_creep_up_on_ships(evening)
        require(opening != "raid" or sneaky, "Only a Muffled Field can creep up on a ship.", "C24", field="opening")
        require(opening != "duel", "Ships do not fight duels.", "C25", field="opening")
    villainous = any(beast.kind == "villain" for beast in beasts)
    finale = evening.scene.finale and villainous if finale is None else finale
    brush = not finale and evening.villain in ids
    if (finale or brush) and (premise := evening.premise):
        # If the tyrant is among them by name, no other villain takes that part.
        beasts.sort(key=lambda beast: beast.name != premise.tyrant and beast.id != evening.villain)
    sheets = [
        sheet
        for beast in beasts
        for sheet in foes.sized(beast, posse, evening.ruleset.enemies, content, evening.renown)
    ]
    if finale and villainous:
        sheets = foes.for_the_showdown(evening, sheets, len(posse))
    elif brush:
        sheets = foes.with_the_tyrant(sheets, lambda villain: _in_passing(evening, villain))
    holds = evening.ruleset.finales.siege_rounds if finale and siege else 0
    if holds:
        sheets = sieges.besiegers(evening, sheets, len(posse))
    posse_first = opening != "ambush" or evening.scene.law.posse_first
    return FightBegan(tuple(foes.told_apart(sheets)), opening, finale, posse_first, "", holds, brush)


def _in_passing(evening: Evening, tyrant: FoeSheet) -> FoeSheet:
    """C37: before the finale, they stay for only half a beating."""
    assert evening.premise, "only an adventure has a tyrant"
    return replace(tyrant, name=evening.premise.tyrant, health=ceil(tyrant.health / 2))


def start(evening: Evening, party: Party, began: FightBegan, text: str) -> list[Event]:
    began = replace(began, text=text)
    return [began, *(contests.ContestCalled(each.call) for each in openings.contests(began.change(evening), party))]


def can_creep_up_on_ships(evening: Evening) -> bool:
    return "muffled_field" in evening.skimmer.features


class FightEnded(Event):
    won: bool

    def change(self, evening: Evening) -> Evening:
        tyrant = evening.fight.tyrant
        fell = evening.fight.finale and tyrant is not None and not tyrant.health
        return evening.without_activity().with_lore(replace(evening.lore, tyrant_fell=fell))

    def motif(self, before: Evening) -> str:
        return "villain_fled" if before.fight.brush else "fight_won"

    def narrate(self, before: View, content: Content) -> Line | None:
        evening, fight = before.evening, before.evening.fight
        tyrant = next((foe for foe in fight.foes if foe.kind == "villain"), None)
        if self.won and not (fight.finale and tyrant):
            return line(self.worded(before, content, foe=tyrant.name if tyrant else ""), rule="C15")
        if (
            self.won
            and tyrant
            and not tyrant.health
            and (villain := content.villain(evening.villain, evening.comeback))
        ):
            return line(
                fill(villain.defeats[evening.contests % len(villain.defeats)], premise_names(evening)), kind="fact"
            )
        return None


def end(evening: Evening, won: bool) -> list[Event]:
    return [*weapons.cool_down(evening), FightEnded(won)]


def chiefs(fight: Fight) -> list[Foe]:
    """C30: those whose fall wins the fight, who are the tyrant and the device."""
    kinds = ("villain", "device") if fight.finale or fight.brush else ()
    firsts = (next((foe for foe in fight.foes if foe.kind == kind), None) for kind in kinds)
    return [foe for foe in firsts if foe]


def _to_hand(asker: Asker) -> list[Beast]:
    """The second edition has too many to list, so a GM gets the packs', the era's, the tyrant and the old hands."""
    evening, content = asker.evening, asker.content
    if not evening.second_edition:
        return list(content.bestiary.values())
    era, tyrant = content.era(evening.scene.era), content.villain(evening.villain, evening.comeback)
    old_hands = (each for each in content.bestiary.values() if not tyrant or each.kind != "villain")
    own = (each for pack in content.own for each in (*pack.enemies, *pack.villains) if each.id != evening.villain)
    return [*own, *(era.enemies if era else ()), *([tyrant] if tyrant else ()), *old_hands]


def offers(asker: Asker) -> Iterator[Offer]:
    barred = ("duel",) if can_creep_up_on_ships(asker.evening) else ("duel", "raid")
    in_space = [(opening, label) for opening, label in OPENINGS.items() if opening not in barred]
    for label, rule, ships, ways in (
        ("Start a fight", "C22", False, list(OPENINGS.items())),
        ("Start a ship fight", "C25", True, in_space),
    ):
        beasts = (each for each in _to_hand(asker) if (each.kind == "ship") == ships)
        named = [(each.id, f"{each.name} ({each.kind})") for each in beasts]
        whom = choices("foes", "Against whom?", named, 1, MOST_KINDS_OF_FOE)
        how = choice("opening", "How does it open?", ways)
        yield offer(StartFight, label, rule, whom, how, words("Set it up", "text"))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if not (fight := evening.scene.fight):
        return []
    chief_fell = not all(foe.health for foe in chiefs(fight))
    if fight.finale and (chief_fell or not fight.standing or (sieges.lifted(fight) and evening.ticks)):
        return [*end(evening, won=True), EveningDecided("won")]
    if fight.standing and not chief_fell:
        return []
    moot = [each for each in evening.scene.contests if not stakes(evening, each).outlasts_a_fight]
    return [*(event for each in moot for event in contests.drop(evening, each)), *end(evening, won=True)]

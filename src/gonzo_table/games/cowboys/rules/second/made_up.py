"""An enemy that the GM makes up on the spot, to start a fight or to join one: C43."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import choice, number, offer, text, words

from ... import names, seating
from ...content import Content
from ...equipment import WEAPONS
from ...records import FoeSheet
from ...scene import Foe
from ...sheet import Build, Weapon
from ...state import Evening
from ...tagging import without_article
from ...view import View
from .. import fights, weapons
from ..base import Asker, Event, GmMove, Ideas, Now, in_second_edition
from ..telling import said
from ..voice import Draft

HIGHEST_RATING = 5
MOST_HEALTH = 30
MOST_FOES = 30
KINDS = {"villain": "Somebody with a name", "tough": "A brute", "gang": "A gang"}


class MakeUpEnemy(GmMove):
    """A gang's `health` is its heads."""

    name: Name
    rating: Annotated[int, Meta(ge=0, le=HIGHEST_RATING)] = 1
    health: Annotated[int, Meta(ge=1, le=MOST_HEALTH)] = 6
    weapon: Weapon = "melee"
    kind: Literal["tough", "gang", "villain"] = "tough"
    text: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C43")
        require(_has_room(evening, now.party), "An enemy needs a quiet moment, or room in a fight on foot.", "C43")
        if fight := evening.scene.fight:
            sheet = self.sheet(evening, now.party)
            namesakes = sum(foe.name.startswith(sheet.name) for foe in fight.foes)
            return [
                FoeJoined(replace(sheet, name=f"{sheet.name} ({namesakes + 1})") if namesakes else sheet, self.text)
            ]
        return fights.start(evening, now.party, self.began(evening, now.party), self.text)

    def sheet(self, evening: Evening, party: Party) -> FoeSheet:
        # The story gives any but a villain an article of its own.
        name = self.name if self.kind == "villain" else without_article(self.name)
        attacks = ceil(len(seating.posse(evening, party)) / evening.ruleset.enemies.cowboys_per_attack)
        return FoeSheet(name, self.kind, Build.rated(self.rating), self.health, self.weapon, max(1, attacks))

    def began(self, evening: Evening, party: Party) -> fights.FightBegan:
        fights.require_ready(evening, party)
        return fights.FightBegan((self.sheet(evening, party),), "draw", finale=False, posse_first=True, text="")

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        beast = draft.picker.any([each for each in draft.content.built_in.beasts if each.kind == "toughs"])
        return {"name": beast.name, "text": beast.about}


class FoeJoined(Event):
    foe: FoeSheet
    text: str

    def change(self, evening: Evening) -> Evening:
        fight = evening.fight
        return evening.with_activity(replace(fight, foes=(*fight.foes, Foe.of(len(fight.foes), self.foe))))

    def narrate(self, before: View, content: Content) -> Line:
        lead = f"{names.called(Foe.of(0, self.foe))} joined the fight."
        return said(before, seating.runner(before.party), lead, self.text, "C43")


def _has_room(evening: Evening, party: Party) -> bool:
    if fight := evening.scene.fight:
        return not fight.in_space and len(fight.foes) < MOST_FOES
    return evening.scene.quiet and bool(seating.standing(evening, party))


def offers(asker: Asker) -> Iterator[Offer]:
    if _has_room(asker.evening, asker.party):
        blanks = (
            text("name", "Their name"),
            choice("kind", "What is it?", KINDS.items(), required=False),
            number("rating", "Rating", 0, HIGHEST_RATING, required=False),
            number("health", "Health", 1, MOST_HEALTH, required=False),
            choice("weapon", "Weapon", weapons.options(WEAPONS), required=False),
            words("Set it up", "text"),
        )
        yield offer(MakeUpEnemy, "Make up an enemy", "C43", *blanks)

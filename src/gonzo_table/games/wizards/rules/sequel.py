"""The survivors go on against a new Antagonist, with fresh tokens and their old traits and harm (W44)."""

from collections.abc import Iterator

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Line, Offer, replace, require
from gonzo_table.kit.offers import offer

from ..content import Content
from ..phases import Plotting
from ..records import Edition, Trait
from ..state import Evening, Hero
from ..view import View
from . import heroes
from .base import Event, HostMove, Now
from .lobby import EDITION, Configured
from .second import saga


class BeginSequel(HostMove):
    edition: Edition | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(evening.status == "over", "A sequel comes after the epilogues.", "W44")
        harm = {seat: hero.harm for seat, hero in evening.heroes.items() if not hero.destroyed}
        began = SequelBegan(heroes.FREE_TOKENS, heroes.TOKENS_PER_TRAIT, survivors=harm)
        settings = [Configured(replace(evening.settings, edition=self.edition))] if self.edition else []
        if (self.edition or evening.settings.edition) == 1:
            return [began, *settings]
        return [replace(began, returning=saga.MOST_RETURNING), *settings, saga.PastRecalled()]


class SequelBegan(Event):
    free: int
    tokens_per_trait: int
    # By seat, the harm that each starts with.
    survivors: dict[int, int]
    # How many of the cast come back. With none, nothing else does either (W55).
    returning: int = 0

    def change(self, evening: Evening) -> Evening:
        survivors = {seat: self._rested(evening.heroes[seat]) for seat in self.survivors}
        # Conflicts go on counting, so that a late move never fits one of the sequel's.
        sequel = Evening(evening.settings, Plotting(), evening.number + 1, survivors, conflicts=evening.conflicts)
        sequel = saga.carried_over(evening, sequel, self.returning) if self.returning else sequel
        # The story's wordings go on counting too and so come round to those that the table has not read.
        return replace(sequel, motifs=evening.motifs, worded_for=evening.worded_for or evening.villain.name)

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"Part {before.evening.number + 1}: this time it’s personal.", kind="chapter", rule="W44")

    def _rested(self, hero: Hero) -> Hero:
        traits = tuple(Trait(trait.name, self.tokens_per_trait) for trait in hero.traits)
        return Hero(hero.seat, hero.name, hero.want, traits, self.free, self.survivors[hero.seat])


def host_offers(view: View, seat: int) -> Iterator[Offer]:
    if view.evening.status == "over":
        yield offer(BeginSequel, "Begin a sequel", "W44", *() if view.evening.second_edition else (EDITION,))

"""Saying why one trait beats another: what the one does, and then what becomes of the other."""

from gonzo_table.kit import Value
from gonzo_table.kit.wording import capital

from .records import Genre
from .teller import Teller

# How often a bot leaves it to a person to say how a trait of their own writing lets them down.
ASKS = 0.6


class Clash(Value):
    me: str
    mine: str
    them: str
    theirs: str
    genre: Genre
    by_hero: bool
    against_person: bool

    def told(self, teller: Teller) -> str:
        """A trait with no phrase of its own, or none that is unheard, is quoted in a stand-in."""
        picker, names = teller.picker, {"me": self.me, "mine": self.mine, "them": self.them, "theirs": self.theirs}
        mine, theirs = (teller.content.phrases_for(trait) for trait in (self.mine, self.theirs))
        # An opposition was chosen to suit its scene, but a hero brings the same traits to a wedding as to a brawl.
        used = picker.unheard(mine.gently if self.genre == "talk" and self.by_hero else mine.used)
        beaten = picker.unheard(theirs.beaten)
        if not used and not beaten and self.genre == "fight":
            return teller.tell("exploit", **names)
        opening = f"{capital(self.me)} {used or self._stand_in(teller, 'used', names)}"
        if self.against_person and not theirs.beaten and picker.chance(ASKS):
            return f"{opening}. {teller.tell('ask_beaten', **names)}"
        return f"{opening}, and {beaten or self._stand_in(teller, 'beaten', names)}."

    def _stand_in(self, teller: Teller, half: str, names: dict[str, str]) -> str:
        return teller.picker.filled(teller.content.lines[f"{self.genre}_{half}"], **names)

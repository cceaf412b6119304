"""From a player's own words to an idea that the rules can take: C35."""

from gonzo_table.kit import Party, replace

from ... import names
from ...content import Content
from ...listening import Hearing
from ...records import Idea, Means, Payoff
from ...scene import Foe
from ...sheet import ABILITIES, Ability
from ...state import Cowboy, Evening
from . import payoffs, props


class Guess:
    """Each part is what the words say, or failing that what is likeliest."""

    def __init__(self, evening: Evening, party: Party, content: Content, cowboy: Cowboy, words: str) -> None:
        self.evening, self.party, self.cowboy, self.cues = evening, party, cowboy, content.cues
        self.words = words
        self.heard = Hearing(words, content.cues)
        self.foes = evening.fight.standing if evening.scene.fight else []

    def idea(self, to_hand: list[Means]) -> Idea:
        named = self._named_means(to_hand)
        deed = self.heard.without(named.name) if named else self.heard
        for foe in self.foes:
            deed = deed.without(foe.name)
        payoff, tag = self._payoff(deed)
        invents = payoff in ("hurt", "through") or self.evening.scene.law.inventions_help
        means = named or (self.invention() if invents and props.OWN in to_hand else None)
        target = self._foe(self.heard.without(named.name) if named else self.heard)
        return Idea(payoff, means, target.id if target else None, self._friend(), tag, words=self.words)

    def _named_means(self, to_hand: list[Means]) -> Means | None:
        """A word that a foe's name has too is taken for the foe."""
        heard = self.heard
        for foe in self.foes:
            heard = heard.without(foe.name)
        return heard.named({each: each.name for each in to_hand if each.name}, by_last_word=True)

    def invention(self) -> Means | None:
        """The first thing in the words that is nobody."""
        folk = {foe.id: foe.name for foe in self.foes} | {
            -seat: each.name for seat, each in self.evening.cowboys.items()
        }
        for thing in self.heard.things():
            heard = Hearing(thing, self.cues)
            if heard.named(folk) is None and not heard.first(self.cues.foes) and not heard.find(self.cues.no_things):
                return replace(props.OWN, name=thing)
        return None

    def _payoff(self, deed: Hearing) -> tuple[Payoff, str]:
        tags = self.evening.scene.tags
        lifted = self.heard.first({tag: cues for tag, cues in self.cues.lifts.items() if tag in tags})
        added = {tag: cues for tag, cues in self.cues.changes.items() if tag not in tags}
        # Dropping the water tower on somebody is a blow, and flooding the street with it is not.
        tag = lifted or deed.first(added) or ""
        said = deed.first({**self.cues.payoffs, "change": self.heard.words if tag else ()})
        usual: Payoff = "hurt" if self.foes else "through"
        if self.evening.scene.obstacle and said in (*payoffs.ON_A_FOE, "set_up") and self._friend() is None:
            return usual, ""
        return said or usual, tag

    def _foe(self, heard: Hearing) -> Foe | None:
        if (id := heard.named({foe.id: foe.breed.plural if foe.breed else foe.name for foe in self.foes})) is None:
            kind = heard.first(self.cues.foes)
            rabble = ("gang", "tough") if kind in ("gang", "tough") else ()
            alike = [foe for foe in self.foes if foe.kind == kind] or [foe for foe in self.foes if foe.kind in rabble]
            return min(alike, key=lambda foe: foe.health, default=None)
        return min(names.band_of(self.evening.fight.foes[id], self.foes), key=lambda foe: foe.health)

    def _friend(self) -> int | None:
        """By the cowboy's name, or the player's."""
        others = (each for each in self.evening.cowboys.values() if each.seat != self.cowboy.seat)
        seat = self.heard.named({each.seat: f"{each.name} {self.party.name(each.seat)}" for each in others})
        return self.cowboy.seat if seat is None and self.heard.find(self.cues.myself) else seat

    def ability(self, edges: dict[Ability, int]) -> Ability:
        """The one that the words call for, unless that would be to throw the idea away."""
        best = max(ABILITIES, key=edges.__getitem__)
        said = self.heard.first(self.cues.abilities)
        return said if said and edges[said] >= min(edges[best], 1) else best

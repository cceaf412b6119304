"""From a player's own words to an idea that the rules can take: C35."""

import re
from collections.abc import Iterable

from gonzo_table.kit import Party, replace

from ... import talk
from ...content import Content
from ...listening import Hearing, Span
from ...records import Idea, Means, Payoff
from ...sheet import Ability
from ...state import Cowboy, Evening
from ...tagging import CHANGES
from . import payoffs, props
from .mentions import THEIR, Mentions

# What is left where a prop was named.
IT = "it"
SPEECH = re.compile(r"(?:^|\s)[\"“‘']\w")


class Guess:
    """Each part is what the words say, or failing that what is likeliest."""

    def __init__(self, evening: Evening, party: Party, content: Content, cowboy: Cowboy, words: str) -> None:
        self.evening, self.cowboy, self.cues, self.words = evening, cowboy, content.cues, words
        mentions = Mentions(evening, party, cowboy, Hearing(words, content.cues))
        self.heard, self.foe = mentions.rest, mentions.foe
        own = mentions.friend is None and self.heard.find(self.cues.myself)
        self.friend = cowboy.seat if own else mentions.friend

    def idea(self, to_hand: list[Means], chosen: Payoff | None = None) -> Idea:
        means = self._named_means(to_hand)
        guessed, tag = self._payoff(self._without(means))
        payoff = chosen or guessed
        if not means and props.OWN in to_hand:
            # A cowboy makes up one thing in a scene, so it is not spent where it would add nothing.
            counts = (payoff == "hurt" and self.evening.scene.fight) or self.evening.scene.law.inventions_help
            means = self.invention() if counts else self._following(self.cues.wielding) if payoff == "through" else None
        kinds = tuple(kind for kind, cues in self.cues.kinds.items() if self.heard.find(cues))
        # "I sneak round behind him" sets up nobody else.
        own = guessed == "set_up" and self.friend is None and not self.heard.find(self.cues.for_a_friend)
        friend = self.cowboy.seat if own else self.friend
        idea = Idea(payoff, means, self.foe.id if self.foe else None, friend, tag, words=self.words, kinds=kinds)
        return replace(idea, keepsake=self._come_by(means))

    def _come_by(self, means: Means | None) -> str:
        """What "I build a catapult" or "I pocket the spoons" leaves them holding."""
        if not (thing := self._following(self.cues.getting)):
            return ""
        known = means.name if means and means.kind != "mutation" else ""
        return known if known and Hearing(thing.name, self.cues).named({known: known}) else thing.name

    def _named_means(self, to_hand: list[Means]) -> Means | None:
        """The one with the most of its name in the words. In "I tip the barrel" it is no tip of a tail."""
        found = {each: places for each in to_hand if (places := self._places(each))}
        return max(found, key=lambda each: (each.kind != "mutation", len(found[each]), -found[each][0]), default=None)

    def _places(self, means: Means) -> list[int]:
        heard = self.heard
        if virtue := props.virtue(self.cowboy, means):
            spans = heard.spans(self.cues.mutations.get(virtue, ()))
            return [span.start for span in spans if heard.at(span.start - 1) != THEIR]
        places = [at for at in heard.places(heard.parts(means.name)) if not heard.is_verb(at)]
        heads = heard.places(heard.heads(means.name))
        # "The sluice" will do for the sluice gate, but "a great leap" is not the great pendulum.
        alone = (at for at in places if heard.at(at - 1) in self.cues.determiners and heard.is_small(at + 1))
        return places if any(at in heads for at in places) or any(alone) else []

    def _without(self, means: Means | None) -> Hearing:
        """A prop called "the smoke machine" is no cue to make smoke."""
        deed = self.heard
        for at in self._places(means) if means and means.kind != "mutation" else ():
            deed = deed.replacing(Span(at, at + 1), IT)
        return deed

    def invention(self) -> Means | None:
        """What they wield, or else the first thing in the words."""
        return self._following(self.cues.wielding) or self._made_up(self.heard.things())

    def _following(self, cues: Iterable[str]) -> Means | None:
        spans = sorted(self.heard.spans(cues))
        return self._made_up([self.heard.thing_at(span.end, bare=True) for span in spans])

    def _made_up(self, things: list[str]) -> Means | None:
        usable = (thing for thing in things if talk.is_a_thing(Hearing(thing, self.cues)))
        return next((replace(props.OWN, name=thing) for thing in usable), None)

    def _payoff(self, deed: Hearing) -> tuple[Payoff, str]:
        scene, cues = self.evening.scene, self.cues
        table: dict[tuple[Payoff, str], tuple[str, ...]] = {}
        for payoff, words in cues.payoffs.items():
            table |= self._changes() if payoff == "change" else {(payoff, ""): words}
        outright = deed.first(table)
        said, tag = outright or (self.heard.first(cues.hints), "")
        # Whoever types a speech is not throwing a punch.
        said = said or ("talk" if SPEECH.search(self.words) else None)
        friend = None if self.friend is None else self.evening.cowboys[self.friend]
        if friend and (said == "set_up" or (not said and not self.foe and friend != self.cowboy)):
            return "patch" if friend.down else "set_up", ""
        gets_on_with_it = said == "set_up" and (scene.obstacle or not outright)
        if not scene.fight and (said in (None, *payoffs.ON_A_FOE) or gets_on_with_it):
            return "through", ""
        if scene.crossroads and scene.crossroads.kind != "era" and said == "change":
            return "through", ""
        return said or "hurt", tag

    def _changes(self) -> dict[tuple[Payoff, str], tuple[str, ...]]:
        """Those that the scene has can be lifted, and the rest added."""
        cues, tags = self.cues, self.evening.scene.tags
        last = {tag: "".join(self.heard.parts(tag)[-1:]) for tag in tags}
        rid = {tag: [f"{way}{gap} {last[tag]}" for way in cues.ridding for gap in ("", " *")] for tag in tags}
        lifts = {tag: (*cues.lifts.get(tag, ()), *rid[tag]) for tag in tags if last[tag]}
        adds = {tag: words for tag, words in cues.changes.items() if tag in CHANGES and tag not in tags}
        return {("change", tag): words for tag, words in (lifts | adds).items()}

    def ability(self, edges: dict[Ability, int]) -> Ability:
        """Of those given, the one that the words call for, unless that would be to throw the idea away."""
        best = max((each for each in self.cues.abilities if each in edges), key=edges.__getitem__)
        called_for = {span.start: each for each in edges for span in self.heard.spans(self.cues.abilities[each])}
        if "pilot" in edges and (aboard := self.heard.places(self.heard.parts(self.evening.skimmer.name))):
            called_for[aboard[0]] = "pilot"
        # In "I swing across and kick him" either will do, and the last is the one that lands.
        fit = [each for _, each in sorted(called_for.items()) if edges[each] >= min(edges[best], 1)]
        return max(reversed(fit), key=edges.__getitem__, default=best)

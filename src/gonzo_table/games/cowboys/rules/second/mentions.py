"""Whom a player's words are about: which foe, and which friend (C35)."""

from collections.abc import Iterator
from typing import NamedTuple

from gonzo_table.kit import Party

from ... import names
from ...listening import Hearing, Span
from ...scene import Foe
from ...state import Cowboy, Evening

# The cues speak of any foe and any friend by these.
THEM, THEIR, FRIEND = "them", "their", "friend"


class Mention(NamedTuple):
    span: Span
    foe: Foe | None = None
    friend: int | None = None


class Mentions:
    """`rest` is the words with nobody's name left in them: a foe called the Long Drop is no cue to drop things."""

    def __init__(self, evening: Evening, party: Party, cowboy: Cowboy, heard: Hearing) -> None:
        self._heard, self._foes = heard, evening.fight.standing if evening.scene.fight else []
        friends = {
            seat: each for seat, each in evening.cowboys.items() if seat in party.players and seat != cowboy.seat
        }
        found = [
            *(each for foe in self._foes for each in self._of_a_foe(foe)),
            *(each for seat, it in friends.items() for each in self._of_a_friend(seat, it.name, party.name(seat))),
            *self._of_a_kind(),
        ]
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda each: -each.span.weight):
            if all(mention.span.end <= it.span.start or it.span.end <= mention.span.start for it in kept):
                kept.append(mention)
        kept.sort(key=lambda each: each.span)
        self.friend = next((each.friend for each in kept if each.friend is not None), None)
        self.foe = self._target([each for each in kept if each.foe])
        self.rest = self._without(kept)

    def _runs(self, name: str) -> Iterator[Span]:
        """Each stretch of words that are all in the name."""
        places = self._heard.places(self._heard.parts(name))
        for start in (at for at in places if at - 1 not in places):
            end = next(at for at in range(start, max(places) + 2) if at not in places)
            yield Span(start, end, end - start)

    def _of_a_foe(self, foe: Foe) -> Iterator[Mention]:
        heard, name = self._heard, f"{foe.breed.name} {foe.breed.plural}" if foe.breed else foe.name
        # One word will do for a villain, but "the lamp" is not the Lamp Smashers, nor "his hands" the Candle Hands.
        telling = heard.places(heard.parts(name) if foe.kind == "villain" else heard.heads(name))
        for span in self._runs(name):
            owned = heard.at(span.start - 1) in heard.cues.possessives and _is_theirs(heard, span.start)
            bare = foe.kind == "device" and heard.at(span.start - 1) not in heard.cues.determiners
            if span.weight > 1 or (span.start in telling and not (heard.is_verb(span.start) or owned or bare)):
                yield Mention(span, min(names.band_of(foe, self._foes), key=lambda each: each.health))

    def _of_a_friend(self, seat: int, *known_as: str) -> Iterator[Mention]:
        heard = self._heard
        for name in known_as:
            for span in self._runs(name):
                # "The big barrel" is not Big Sal.
                describes = heard.at(span.start - 1) in heard.cues.determiners and not heard.is_small(span.end)
                if span.weight > 1 or not (describes or heard.is_verb(span.start)):
                    yield Mention(span, friend=seat)

    def _of_a_kind(self) -> Iterator[Mention]:
        for kind, cues in self._heard.cues.foes.items():
            rabble = ("gang", "tough") if kind in ("gang", "tough") else ()
            alike = [it for it in self._foes if it.kind == kind] or [it for it in self._foes if it.kind in rabble]
            # Somebody who is not in a fight is still "them".
            for span in self._heard.spans(cues) if alike or kind != "device" else ():
                if not self._heard.is_verb(span.start):
                    yield Mention(span, min(alike, key=lambda foe: foe.health, default=None))

    def _target(self, found: list[Mention]) -> Foe | None:
        """In "I throw a goon at the Judge" it is the Judge."""
        heard = self._heard
        aimed = (each for each in found if heard.at(self._with_its_article(each.span).start - 1) in heard.cues.aiming)
        if mention := next(aimed, next(iter(found), None)):
            return mention.foe
        several = bool(heard.find(heard.cues.several))
        return next((foe for foe in self._foes if several and foe.kind in ("gang", "tough")), None)

    def _with_its_article(self, span: Span) -> Span:
        """And with whatever stands between them, as in "the nearest guard"."""
        heard = self._heard
        article = span.start - (2 if not heard.is_small(span.start - 1) else 1)
        return Span(article if heard.at(article) in heard.cues.determiners else span.start, span.end)

    def _without(self, mentions: list[Mention]) -> Hearing:
        rest, free = self._heard, len(self._heard.words)
        for span, _, friend in reversed(mentions):
            # In "the juror judge" the second has taken the first with its article.
            if span.end > free:
                continue
            typed = rest.typed[span.end - 1].lower()
            owns = typed.endswith(("’s", "s’")) or (typed.endswith("s") and _is_theirs(rest, span.end))
            start, end, _ = self._with_its_article(span)
            rest = rest.replacing(Span(start, end), THEIR if owns else THEM if friend is None else FRIEND)
            free = start
        for at, word in enumerate(rest.words):
            if said := rest.cues.pronouns.get(word):
                rest = rest.replacing(Span(at, at + 1), THEIR if _is_theirs(rest, at + 1) else said)
        return rest


def _is_theirs(heard: Hearing, index: int) -> bool:
    """As in "the judges gun", but not in "offer the goons double"."""
    return index in heard.places(heard.cues.no_things)

"""A cowboy's own idea, which is never the worse move: C35."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gonzo_table.kit import Blank, Line, Offer, Party, Words, replace, require
from gonzo_table.kit.motifs import counted
from gonzo_table.kit.offers import choice, offer, words
from gonzo_table.kit.values import TEXT_LIMIT, without
from gonzo_table.kit.wording import capital

from ... import seating, talk
from ...content import Content
from ...listening import Hearing
from ...records import Idea, Means, Modifier, Payoff
from ...scene import Contest, Foe, Scene
from ...sheet import ABILITIES, VEHICLES, Ability
from ...state import Cowboy, Evening
from ...view import View
from .. import actions, attacks, countdown, cover, edge, foes, goes, harm, obstacles, spotlight, throws, weapons
from ..base import ABILITY_NAMES, Act, Asker, Event, Ideas, Label, Now, after, in_second_edition
from ..stakes import Stakes, health_at_risk, opposed_by, quarry
from ..telling import line, said, worded
from ..voice import Draft
from . import gimmicks, idea_wording, payoffs, people, props, questions
from .guessing import Guess

NOTHING = "nothing"
# What a form has in place of a payoff, for a deed that must wait for its cowboy's go.
LATER = "later"
# What a stunt with one of these is, so that the virtue does all that it says.
BY_MUTATION = {"wings": ("fly",), "spring_legs": ("jump",)}
KINDS: dict[Ability, tuple[str, ...]] = {"stunts": ("jump", "fly", "gap"), "pilot": ("chase", *VEHICLES)}


class TryIdea(Act):
    """Whatever is left out is guessed from the words. If those are only talk, it is a question or a favour (C36)."""

    words: Words = ""
    payoff: Payoff | None = None
    ability: Ability | None = None
    # One of the keys that the offer lists.
    using: Label = ""
    foe: int | None = None
    friend: int | None = None
    tag: Label = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C35")
        cowboy = evening.cowboys[now.seat]
        if self.is_talk(now.content, evening):
            return (self.favour(evening, now.content) or questions.Ask(self.words)).decide(now)
        contest = self.contest(evening, now.party, now.content, cowboy)
        idea = contest.idea
        spent = _spent(evening, cowboy, idea)
        if idea.uses_a_stash:
            used = [*spent, StashUsed(cowboy.seat, idea)]
            return [*used, *payoffs.achieved(after(evening, used), cowboy, idea, contest.ability)]
        unruled = seating.runner(now.party) in now.party.people
        return [*spent, *throws.calling(now, contest.call, self.words, self.hand, unruled)]

    def is_talk(self, content: Content, evening: Evening) -> bool:
        """It needs no throw. In a quiet moment, nor does anything that is only said to somebody, or done for them."""
        heard = Hearing(self.words, content.cues)
        if self.payoff or talk.is_talk(heard):
            return not self.payoff
        if evening.scene.activity or self.using not in ("", NOTHING):
            return False
        sociable = heard.named(dict(enumerate(each.name for each in evening.scene.people))) is not None
        return bool(self.favour(evening, content)) or (sociable and not talk.deed_in(heard, but="talk"))

    def favour(self, evening: Evening, content: Content) -> people.Oblige | None:
        heard = Hearing(self.words, content.cues)
        return None if talk.is_talk(heard) else people.favour_in(evening, heard, self.words)

    def contest(self, evening: Evening, party: Party, content: Content, cowboy: Cowboy) -> Contest:
        """With every blank filled in."""
        to_hand, guess = means_for(evening, party, cowboy), Guess(evening, party, content, cowboy, self.words)
        require(to_hand, "You have had your go. Asking is always free, and so is what a Loop left.", "C35")
        self._require_choices(evening, party, cowboy, to_hand)
        guessed = guess.idea([each for each in to_hand if each], self.payoff)
        means = next((each for each in to_hand if _key(each) == self.using), guessed.means)
        if self.using == props.OWN.key:
            means = guess.invention() or props.OWN
        means = means if means or None in to_hand else to_hand[0]
        idea = replace(
            guessed,
            means=means,
            foe=guessed.foe if self.foe is None else self.foe,
            friend=guessed.friend if self.friend is None else self.friend,
            tag=self.tag or guessed.tag,
        )
        idea = payoffs.aimed(evening, party, cowboy, idea)
        takes_a_go = goes.has_one(evening, cowboy.seat) and (not idea.uses_a_stash or idea.payoff == "through")
        return best(evening, cowboy, replace(idea, takes_a_go=takes_a_go), self.ability, guess)

    def _require_choices(self, evening: Evening, party: Party, cowboy: Cowboy, to_hand: list[Means | None]) -> None:
        unused = self.using in ("", *map(_key, to_hand))
        require(unused, "That has just been used. Pick something else.", "C35", field="using")
        able = self.payoff in (None, *payoffs.possible(evening, cowboy))
        require(able, "That cannot be done just now.", "C35", field="payoff")
        ids = range(len(evening.fight.foes) if evening.scene.fight else 0)
        require(self.foe in (None, *ids), "There is no such foe.", "C35", field="foe")
        require(self.friend in (None, *evening.cowboys), "There is no such friend.", "C35", field="friend")
        require(self.tag in ("", *payoffs.tags(evening)), "There is no such tag.", "C35", field="tag")

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        """Given words, it is what they seem to mean. Given none, it is some words too."""
        evening, party, cowboy = draft.evening, draft.view.party, draft.view.cowboy
        if not cowboy or not isinstance(evening.phase, Scene) or evening.closing_loops:
            return {}
        to_hand = means_for(evening, party, cowboy)
        things = [each.name for each in to_hand if each and each.name] or [props.SOMETHING]
        example = draft.picker.tell(draft.content.lines["own_ideas"], thing=draft.picker.any(things))
        move = cls(str(draft.answers.get("words") or "")[:TEXT_LIMIT])
        picked = str(draft.answers.get("picked"))
        move = replace(move, using=picked if picked in map(_key, to_hand) else "")
        if move.is_talk(draft.content, evening):
            favour = move.favour(evening, draft.content)
            open_to_them = favour and people.may_oblige(evening, party, cowboy, favour)
            return {"words": example, "payoff": favour.key if favour and open_to_them else questions.ASK}
        if None not in to_hand and not move.using:
            guess = Guess(evening, party, draft.content, cowboy, move.words)
            if not guess.idea([each for each in to_hand if each]).means:
                return {"words": example, "payoff": LATER}
        return {"words": example, **filled_in(move.contest(evening, party, draft.content, cowboy))}


def filled_in(contest: Contest) -> dict[str, Any]:
    """The answers that give just this contest."""
    idea = contest.idea
    answers = {"payoff": idea.payoff, "ability": contest.ability, "using": _key(idea.means)}
    targets = {"foe": idea.foe, "friend": idea.friend, "tag": idea.tag or None}
    return answers | {name: target for name, target in targets.items() if target is not None}


def _key(means: Means | None) -> str:
    return means.key if means else NOTHING


def has_a_go(evening: Evening, party: Party, cowboy: Cowboy) -> bool:
    """Outside a fight or an obstacle, each cowboy has one idea in a scene."""
    scene = evening.scene
    if not seating.is_standing(evening, party, cowboy.seat) or evening.busy(cowboy.seat):
        return False
    return goes.has_one(evening, cowboy.seat) if scene.fight or scene.obstacle else cowboy.seat not in scene.dabbled


def means_for(evening: Evening, party: Party, cowboy: Cowboy) -> list[Means | None]:
    """None stands for using nothing. What a Loop left takes no go, and is there even for a cowboy who is Down."""
    stashes = props.stashes(evening) if cowboy.in_the_scene and cowboy.seat in party.present else []
    return [*props.to_hand(evening, cowboy), None, *stashes] if has_a_go(evening, party, cowboy) else [*stashes]


def contest(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability) -> Contest:
    harder = idea.payoff in ("time", *payoffs.GAMBLES)
    difficulty = 0 if idea.foe is not None else evening.ruleset.ideas.difficulty + harder
    return Contest(evening.next_contest, cowboy.seat, idea, ability, difficulty, _tags(evening, cowboy, idea, ability))


def _tags(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability) -> tuple[str, ...]:
    """What sort of deed it is, so that virtues count as they do anywhere else."""
    mutation = props.virtue(cowboy, idea.means)
    if ability == "brawl":
        return ("melee",) if idea.means and not mutation else ("unarmed",)
    if ability == "pilot" and actions.at_the_guns(evening, cowboy):
        return ("spacecraft",)
    kinds = dict.fromkeys((*idea.kinds, *BY_MUTATION.get(mutation, ())))
    return tuple(kind for kind in kinds if kind in KINDS.get(ability, ()))


def best(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability | None, guess: Guess) -> Contest:
    if not ability:
        tries = {each: contest(evening, cowboy, idea, each) for each in ABILITIES}
        edges = {each: edge.odds_of(evening, tried).edge for each, tried in tries.items()}
        ability = guess.ability({each: edges[each] for each in _telling(evening, cowboy, idea)})
    return contest(evening, cowboy, idea, ability)


def _telling(evening: Evening, cowboy: Cowboy, idea: Idea) -> list[Ability]:
    """The abilities that a gimmick would not make the least of."""
    if idea.foe is None or idea.payoff not in payoffs.WEARING or (idea.means and idea.means.kind == "weakness"):
        return list(ABILITIES)
    foe = evening.fight.foes[idea.foe]
    levels = min(foe.health, payoffs.damage(evening, cowboy, idea, foe))
    done = {each: gimmicks.blunted(evening, foe, levels, each, by_idea=True) for each in ABILITIES}
    return [each for each in ABILITIES if done[each] == max(done.values())]


def _spent(evening: Evening, cowboy: Cowboy, idea: Idea) -> list[Event]:
    means, seat = idea.means, cowboy.seat
    events = goes.spent(evening, seat) if idea.takes_a_go else []
    if not idea.takes_a_go and not idea.uses_a_stash:
        events.append(Dabbled(seat))
    if means and means.kind == "mutation":
        taken = cowboy.build.virtues[means.index]
        events.append(spotlight.shown(cowboy, taken.virtue, taken.choice))
    return [*events, props.MeansUsed(seat, means)] if means else events


class Dabbled(Event):
    seat: int
    # Or else it is given back.
    spent: bool = True

    def change(self, evening: Evening) -> Evening:
        dabbled = (*without(evening.scene.dabbled, self.seat), *[self.seat] * self.spent)
        return evening.with_scene(replace(evening.scene, dabbled=dabbled))


class StashUsed(Event):
    """C40: it needs no throw."""

    seat: int
    idea: Idea

    def change(self, evening: Evening) -> Evening:
        return replace(evening, motifs=counted(evening.motifs, self._outcome(evening)))

    def motif(self, before: Evening) -> str:
        return "stash_used"

    def _outcome(self, before: Evening) -> str:
        """The thing has just been named, so what came of it is told without it."""
        return idea_wording.motif(before, before.cowboys[self.seat], replace(self.idea, means=None))

    def narrate(self, before: View, content: Content) -> Line:
        evening, cowboy = before.evening, before.evening.cowboys[self.seat]
        blanks = idea_wording.blanks(evening, cowboy, self.idea)
        told = f"{self.worded(before, content, **blanks)} {worded(evening, content, self._outcome(evening), **blanks)}"
        return line(told, self.idea.words, kind="stash", rule="C40")


class IdeaStakes(Stakes[Idea], purpose=Idea):
    rule = "C35"

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        """It is no harder than an attack, and a particle rifle would have ignored cover."""
        return given.intersection(*(weapons.past_cover(weapon, given) for weapon in self.cowboy.held))

    def aids(self) -> Iterable[Modifier]:
        means = self.purpose.means
        if means and (bonus := props.bonus(self.evening, means)):
            yield Modifier("means", bonus, name=props.called(means))
        if self.evening.scene.obstacle and self.purpose.takes_a_go:
            yield from obstacles.circumstances(self.evening)

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        if foe := self.takes_on():
            yield opposed_by(foe, attacks.resistance(self.evening, foe, self.contest.ability))
            yield from gimmicks.hampering(self.evening, foe, self.contest.ability)
            yield Modifier("aim", self.evening.ruleset.modifiers["aim"] * self.cowboy.stance.aimed)

    def allows_showboat(self) -> bool:
        return False

    def aimed_at(self) -> int | None:
        return self.purpose.foe

    def takes_on(self) -> Foe | None:
        return None if self.purpose.foe is None else quarry(self.evening, self.purpose.foe)

    def waits_for_the_posse(self) -> bool:
        return self.purpose.takes_a_go

    def lands_first(self) -> bool:
        means = self.purpose.means
        return self.purpose.payoff not in (*payoffs.ON_A_FOE, "through") or bool(means and means.kind == "weakness")

    def won(self) -> Sequence[Event]:
        return [*self._aim_spent(), *payoffs.achieved(self.evening, self.cowboy, self.purpose, self.contest.ability)]

    def lost(self) -> Sequence[Event]:
        means, foe = self.purpose.means, self.takes_on()
        # A weakness is too dear to lose on one throw.
        kept = [props.MeansUsed(self.cowboy.seat, means, used=False)] if means and means.kind == "weakness" else []
        hurt = harm.mishap(self.evening, self.cowboy.seat, self.contest, self.purpose.harm)
        pricked = gimmicks.after_a_miss(self.evening, foe, self.cowboy) if foe and not hurt else []
        shot = foe and self.purpose.payoff == "hurt" and self.contest.ability == "pistols"
        grazed = foes.ricochet(self.evening, foe) if foe and shot else []
        return [*self._aim_spent(), *kept, *hurt, *grazed, *pricked, *countdown.lose_ticks(self.evening, self._ticks())]

    def _ticks(self) -> int:
        return countdown.spared(self.evening, int(self.purpose.payoff in payoffs.GAMBLES))

    def _aim_spent(self) -> list[Event]:
        return cover.after_attack(self.cowboy, self.contest) if self.purpose.foe is not None else []

    def at_risk(self, side: int) -> str:
        return health_at_risk(self.purpose.harm) or countdown.cost(self.evening, self._ticks())

    def dropped(self) -> Sequence[Event]:
        seat, means = self.cowboy.seat, self.purpose.means
        go = goes.returned(self.evening, seat) if self.purpose.takes_a_go else [Dabbled(seat, spent=False)]
        return [*go, props.MeansUsed(seat, means, used=False)] if means else go

    def aim(self) -> str:
        return idea_wording.aim(self.evening, self.cowboy, self.purpose)

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        return said(before, self.cowboy.seat, self.tried(), words, "C35")

    def result_motif(self, won: bool) -> str:
        if self.purpose.told:
            return ""
        return idea_wording.motif(self.evening, self.cowboy, self.purpose) if won else "idea_failed"

    def result_names(self) -> dict[str, str]:
        return idea_wording.blanks(self.evening, self.cowboy, self.purpose)


def describe(means: Means | None) -> str:
    if not means:
        return "Nothing special"
    note = {"stash": " (no throw)", "weakness": " (the weakness)"}.get(means.kind, "")
    return "Something that I make up" if means.kind == "own" else f"{capital(props.called(means))}{note}"


def _blanks(asker: Asker, cowboy: Cowboy, to_hand: list[Means | None]) -> Iterator[Blank]:
    evening, able = asker.evening, payoffs.possible(asker.evening, cowboy)
    yield words("What do you do?")
    yield choice("payoff", "What does it achieve?", ((each, payoffs.NAMES[each]) for each in able), required=False)
    yield choice("ability", "Which ability?", ABILITY_NAMES, required=False)
    yield choice("using", "Using what?", ((_key(each), describe(each)) for each in to_hand), required=False)
    if in_reach := payoffs.targets(evening, cowboy, "hurt"):
        yield replace(actions.whom(in_reach), required=False)
    friends = payoffs.friends(evening, asker.party, cowboy, "set_up")
    yield choice("friend", "Which friend?", ((each.seat, each.name) for each in friends), required=False)
    yield which_change(evening)


def which_change(evening: Evening) -> Blank:
    tags = ((tag, f"Lift “{tag}”" if tag in evening.scene.tags else capital(tag)) for tag in payoffs.tags(evening))
    return choice("tag", "Which change?", tags, required=False)


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if to_hand := means_for(asker.evening, asker.party, cowboy):
        label = "Try my own idea" if None in to_hand else "Use what a Loop left"
        yield offer(TryIdea, label, "C35", *_blanks(asker, cowboy, to_hand))

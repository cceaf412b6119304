"""What the stage makes of each event."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, replace
from gonzo_table.kit.show import Card, Picture, Shot, quoted

from ..phases import HERO, OPPOSITION, Ending, InConflict
from ..presenters.ending import HEADINGS
from ..presenters.scenery import LAIR
from ..presenters.upshot import heading
from ..records import ELEMENTS, Exploitation, Fortune, Payoff
from ..rules import (
    aftermath,
    antagonist,
    challenges,
    ending,
    exchange,
    gonzo,
    harm,
    heroes,
    opposition,
    scenes,
    scheme,
    sequel,
    showdown,
)
from ..rules.conflicts import name_of
from ..rules.second import acts, final_form, last_stand, prizes, twists
from ..state import Evening
from ..teller import mid_sentence
from . import pictures
from .pictures import Happening, TwistCard, at, fight, here, hero, lair, scored
from .retelling import is_own, retell, stopped_once, wish, worded


def shots(happenings: Sequence[Happening]) -> Iterator[Shot]:
    for it in happenings:
        line = retell(it)
        if shot := _card(it, line or Line("")) or _in_a_conflict(it) or _said(it, line):
            yield shot


def _card(it: Happening, line: Line) -> Shot | None:
    """Titles, entrances and endings."""
    evening, content = it.after.evening, it.content
    match event := it.event:
        case heroes.HeroWritten(sheet=sheet):
            picture = at(pictures.SPOTLIGHT, (hero(evening.heroes[event.seat], "wins"),))
            cards, want = tuple(map(Card, sheet.traits)), stopped_once(f"Wants {wish(sheet.want)}.")
            return Shot("entrance", picture, ("", sheet.name), "Starring", want, cards=cards, sting="hero")
        case antagonist.AntagonistNamed(sheet=sheet):
            cards = tuple(Card(sheet.element(kind).name, kind.title()) for kind in ELEMENTS)
            want = stopped_once(f"Wants {wish(sheet.want)}.")
            return Shot(
                "entrance", lair(evening), ("", sheet.name), "Against them rises", want, cards=cards, vital=True
            )
        case acts.ActBegan():
            subtitle = worded(evening, content, f"act_{event.act}", 0)
            return Shot("title", here(evening, content, *pictures.heroes(evening)), (acts.name(evening),), "", subtitle)
        case sequel.SequelBegan():
            return Shot("title", at(pictures.SPOTLIGHT), (f"Part {evening.number}",), "", "This time it’s personal.")
        case scenes.SceneFramed() | challenges.ChallengeMade():
            picture, label = pictures.setting_out(evening, event.seat), f"Scene {evening.scenes + 1}"
            aim, told = (line.words, line.text) if line.words else (line.text.rstrip("."), "")
            return Shot("title", picture, ("", aim), label, told, sting="scene", vital=True)
        case scenes.MontageTaken():
            return Shot("title", picture_of(it), ("Montage!",), "", line.text, line.words, sting="scene")
        case showdown.ShowdownBegan():
            return Shot("entrance", lair(evening), ("", evening.villain.name), "The Showdown", line.text)
        case final_form.FinalFormBegan():
            return Shot("entrance", lair(evening, "towers"), ("The final form",), evening.villain.name, line.text)
        case final_form.FinalTwistTurned():
            verdict = "It backfires!" if event.value < 0 else "It gets worse!" if event.value else "All show!"
            picture, card = lair(evening, "towers"), TwistCard(event.value, taken=True)
            return Shot(
                "surprise", picture, (verdict,), "The final form", event.words, centre=card, sting="twist", vital=True
            )
        case last_stand.LastStandMade():
            picture = replace(lair(evening, "struck"), left=(hero(it.before.evening.heroes[event.seat], "strikes"),))
            return Shot("surprise", picture, ("A last stand!",), "", line.text, line.words, "BOOM!", sting="destroyed")
        case scheme.SchemeGrew():
            told = it.line.text if it.line else ""
            return Shot("title", lair(evening), ("The Scheme grows!",), told=told, sting="scheme")
        case ending.EveningDecided(outcome=outcome):
            picture = pictures.finale(evening, outcome)
            sting = "won" if outcome == "won" else "lost"
            return Shot("finale", picture, (HEADINGS[outcome],), "", line.text, line.words, sting=sting)
        case ending.EpilogueTold():
            return Shot(
                "epilogue", pictures.afterwards(evening, event.seat), ("", line.text), "What became of", line.words
            )
    return None


def _in_a_conflict(it: Happening) -> Shot | None:
    evening, content = it.after.evening, it.content
    match event := it.event:
        case opposition.ConflictBegan():
            conflict, names = evening.conflict, (name_of(evening, HERO), name_of(evening, OPPOSITION))
            label = f"At {mid_sentence(conflict.scene.place.name)}" if conflict.scene.place else ""
            return Shot(
                "title", fight(evening, content), ("", names[0], " vs ", names[1]), label, stamp="VS", sting="versus"
            )
        case exchange.AdvantageGained():
            return _clash(it, event)
        case gonzo.GonzoEarned():
            picture = fight(evening, content, pictures.win_for(event.side))
            told = f"The table goes wild for {name_of(evening, event.side)}!"
            return Shot("surprise", picture, told=told, stamp="GONZO!", sting="gonzo")
        case twists.TwistTurned(value=value):
            foe, picture = name_of(evening, OPPOSITION), scored(fight(evening, content), evening.conflict)
            verdict = ("Good for " if value > 0 else "Bad for ", foe, "!") if value else ("No harm done",)
            return Shot("surprise", picture, verdict, "A twist!", event.words, centre=TwistCard(value), sting="twist")
        case exchange.ExchangeEnded():
            conflict = evening.conflict
            picture = scored(fight(evening, content, pictures.win_for(conflict.winner)), conflict)
            sting, line = "win" if conflict.winner == HERO else "loss", retell(it)
            headline, told = (heading(evening, conflict, None),), line.text if line else ""
            return Shot("verdict", picture, headline, told=told, sting=sting, vital=True)
        case harm.HarmTaken() if event.fate in ("transformed", "destroyed"):
            who = evening.heroes[event.seat]
            picture, stamp = here(evening, content, hero(who, "struck")), f"{event.fate.upper()}!"
            return Shot("surprise", picture, ("", who.name), stamp=stamp, sting=event.fate)
        case aftermath.TokenFell() if not evening.tokens.get(event.element):
            fallen, left = pictures.element(evening, event.element, "down"), len(evening.defences)
            told = f"{evening.villain.name} has {('no defence', 'one defence', 'two defences')[left]} left."
            return Shot(
                "verdict",
                at(LAIR, right=(fallen,)),
                ("Down goes ", fallen.name, "!"),
                told=told,
                stamp="KA-BOOM!",
                sting="boom",
            )
    return None


def _clash(it: Happening, event: exchange.AdvantageGained) -> Shot:
    before, after, advantage = it.before.evening, it.after.evening, event.advantage
    me, line = before.fighter(before.conflict, advantage.side), event.told(before, it.content)
    match how := advantage.how:
        case Exploitation():
            theirs = before.targets(before.conflict, 1 - advantage.side)[how.target]
            verb = " plus " if exchange.is_feature(before, advantage) else " beats "
            headline: tuple[str, ...] = ("", me.traits[how.using].name, verb, theirs)
        case Fortune():
            headline = ("Luck favours ", me.name, "!")
        case Payoff():
            headline = ("", me.name, " springs a prize!")
        case _:
            headline = ("Enter ", before.villain.element(how.element).name, "!")
    picture = scored(fight(after, it.content, pictures.blow_by(advantage.side)), after.conflict)
    stamp = noise(before, it, advantage.beat + before.conflicts, lucky=isinstance(how, Fortune))
    if is_own(it):
        return quoted(Shot("clash", picture, told="".join(headline), stamp=stamp), line.words, it.teller)
    return Shot("clash", picture, headline, told="" if line.words else f"{line.text}.", words=line.words, stamp=stamp)


def noise(evening: Evening, it: Happening, nth: int, lucky: bool = False) -> str:
    topic = "lucky_noise" if lucky else "talk_noise" if evening.scene.genre == "talk" else "noise"
    return worded(evening, it.content, topic, nth)


def _said(it: Happening, line: Line | None) -> Shot | None:
    """Whatever has no shot of its own. A place and its opposition are left to the card that opens their conflict."""
    if not line or line.rule in ("W7", "W42") or (line.rule == "W46" and not line.words):
        return None
    if isinstance(it.event, prizes.PrizeNamed):
        return Shot(
            "verdict", picture_of(it), ("", it.event.prize.name), "A prize!", line.text, line.words, sting="prize"
        )
    if is_own(it):
        return quoted(Shot("said", picture_of(it), told=line.text), line.words, it.teller)
    return Shot("said", picture_of(it), told=line.text, words=line.words)


def picture_of(it: Happening) -> Picture:
    """Whoever an event is about, where they are."""
    evening, seat = it.after.evening, getattr(it.event, "seat", it.seat)
    if isinstance(it.event, scheme.MeanwhileTold):
        return lair(evening)
    if isinstance(evening.phase, Ending):
        return pictures.finale(evening, evening.phase.outcome)
    if isinstance(it.event, acts.ShotAdded | scenes.MontageTaken):
        return at(pictures.TRAINING, (hero(evening.heroes[it.event.seat], "strikes"),))
    about_another = (
        hasattr(it.event, "seat") and isinstance(evening.phase, InConflict) and seat not in evening.conflict.seats
    )
    if isinstance(evening.phase, InConflict) and not about_another:
        return fight(evening, it.content)
    who = (hero(evening.heroes[seat]),) if seat in evening.heroes else pictures.heroes(evening)
    return here(evening, it.content, *who)

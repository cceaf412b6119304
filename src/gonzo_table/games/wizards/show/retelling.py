"""The story with its scores and tokens taken out."""

import re

from gonzo_table.kit import Line, replace
from gonzo_table.kit.comics import are_own_words, is_first_person, nth_wording
from gonzo_table.kit.wording import in_quotes

from ..content import Content
from ..phases import HERO, OPPOSITION, InConflict
from ..records import Fortune, Payoff
from ..rules import adjustments, aftermath, ending, exchange, harm, heroes, opposition, risk, scheme, showdown
from ..rules.conflicts import name_of
from ..rules.second import acts, cast, final_form, gifts, places, twists
from ..state import Evening, Hero
from ..teller import mid_sentence
from .pictures import Happening

BOOKKEEPING = (
    adjustments.Adjusted,
    aftermath.TokenFell,
    harm.HarmTaken,
    heroes.HeroWritten,
    risk.RisksTaken,
    scheme.SchemeGrew,
    showdown.BoutScored,
)
SECOND_STOP = re.compile(r'([.!?…]["”’]+)\.$')


def worded(evening: Evening, content: Content, topic: str, nth: int, /, **names: str) -> str:
    against = evening.antagonist.name if evening.antagonist else ""
    tonight = "".join([against, *(hero.name for hero in evening.heroes.values())][:2])
    return stopped_once(nth_wording(content.show, topic, nth, tonight, antagonist=against, **names))


def stopped_once(sentence: str) -> str:
    """A quotation that ends it may have a stop of its own."""
    return SECOND_STOP.sub(r"\1", sentence)


def wish(aim: str) -> str:
    """To follow a colon."""
    aim = aim.rstrip(". ")
    return f"t{aim[1:]}" if aim.startswith("To ") and not is_first_person(aim) else in_quotes(aim)


def is_own(it: Happening) -> bool:
    evening = it.before.evening
    others = [each.name for each in (evening.antagonist, *evening.heroes.values()) if each]
    foe = evening.conflict.enemy if isinstance(evening.phase, InConflict) else None
    return are_own_words(it, [*others, foe.name] if foe else others)


def retell(it: Happening) -> Line | None:
    if not (line := it.line) or line.kind == "aside":
        return None
    evening, content = it.before.evening, it.content
    match event := it.event:
        case exchange.AdvantageGained():
            return _advantage(it, event)
        case exchange.ExchangeEnded():
            return replace(line, text=verdict(it, event))
        case ending.EpilogueTold():
            hero = evening.heroes[event.seat]
            return replace(line, text=hero.name, words=event.words or fate(evening, content, hero))
        case places.PlaceSet():
            # Its question is told with the answer, if one comes.
            return replace(line, words="")
        case places.QuestionAnswered() if place := evening.scene.place:
            return replace(line, text=f"{place.question} {line.text}".strip())
        case opposition.OppositionChosen(card=card):
            topic, names = "foe_wanted" if card.aim else "foe_came", {"foe": card.name, "aim": wish(card.aim)}
            return replace(line, text=worded(evening, content, topic, evening.conflicts, **names), words="")
        case twists.TwistTurned() | final_form.FinalTwistTurned():
            return replace(line, text=line.words, words="", kind="beat") if line.words else None
        case acts.ShotAdded() if not line.words:
            return replace(line, kind="blow")
        case gifts.TokensGiven():
            giver, hero = evening.heroes[event.seat], evening.heroes[event.to]
            return replace(line, text=f"{giver.name} came to the aid of {hero.name}.")
        case _ if isinstance(event, BOOKKEEPING):
            return replace(line, text=told) if (told := _what_it_meant(it)) else None
    return line


def _advantage(it: Happening, event: exchange.AdvantageGained) -> Line | None:
    evening, how = it.before.evening, event.advantage.how
    line = event.told(evening, it.content)
    kind = "beat" if isinstance(how, Payoff) or (line.words and it.teller) else "blow"
    if line.words and not it.teller:
        return replace(line, text=line.words, words="", kind=kind)
    if name_of(evening, event.advantage.side) in line.words:
        return replace(line, text="")
    return replace(line, text=f"{line.text}.", kind=kind) if line.words or not isinstance(how, Fortune) else None


def verdict(it: Happening, event: exchange.ExchangeEnded) -> str:
    evening, winner = it.before.evening, it.before.evening.conflict.winner
    if winner is None:
        names = {"hero": name_of(evening, HERO), "foe": name_of(evening, OPPOSITION)}
        return worded(evening, it.content, "draw", evening.conflicts, **names)
    return f"{event.worded(evening, it.content, me=name_of(evening, winner), foe=name_of(evening, 1 - winner))}."


def runners(evening: Evening, event: risk.RisksTaken) -> list[str]:
    return [name_of(evening, side) for side, taken in enumerate(event.risks) if taken == risk.RUN]


def _what_it_meant(it: Happening) -> str:
    evening, content = it.after.evening, it.content
    match event := it.event:
        case risk.RisksTaken():
            ran = runners(it.before.evening, event)
            return worded(evening, content, "ran", evening.conflicts, hero=" and ".join(ran)) if ran else ""
        case harm.HarmTaken():
            topic = event.fate if event.fate in ("transformed", "destroyed") else "hurt"
            return worded(evening, content, topic, evening.conflicts, hero=evening.heroes[event.seat].name)
        case aftermath.TokenFell() if not evening.tokens.get(event.element):
            name = evening.villain.element(event.element).name
            return worded(evening, content, "fell", len(evening.defences), element=name)
        case heroes.HeroWritten() if evening.antagonist:
            return f"Enter {event.sheet.name}."
    return ""


def fate(evening: Evening, content: Content, hero: Hero, *, briefly: bool = False) -> str:
    """For a hero whose epilogue was only said aloud. One that was veiled is told `briefly`."""
    topic = "gone" if hero.destroyed else "got_it" if ending.got_want(evening, hero.seat) else "missed_it"
    nth, friends = [*evening.heroes].index(hero.seat), cast.friends(evening, hero.seat)
    for ready in () if briefly else content.every_hero:
        own = {"got_it": ready.happy_ending, "missed_it": ready.sad_ending}.get(topic)
        if own and (ready.name, ready.want) == (hero.name, hero.want):
            return own
    told = worded(evening, content, topic, nth, hero=hero.name, want=wish(hero.want))
    if friends and not briefly and not hero.destroyed:
        return f"{told} {worded(evening, content, 'with_friend', nth, friend=mid_sentence(friends[-1]))}"
    return told

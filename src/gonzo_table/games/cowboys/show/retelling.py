"""The story with its bookkeeping taken out, and its trading of shots marked as such."""

from gonzo_table.kit import Line, replace
from gonzo_table.kit.comics import are_own_words, nth_wording

from ..content import Content
from ..records import Idea
from ..rules import adjusting, contests, countdown, cowboys, defence, endings, handling, sidekick
from ..rules.second import props
from ..rules.telling import premise_names
from ..scene import Scene
from ..state import Cowboy, Evening
from .pictures import Happening

BOOKKEEPING = (adjusting.Adjusted, countdown.ShortCutTaken, cowboys.CowboyGrew, props.Stowed, sidekick.SidekickHit)
# The rules of a plain result, an attack, any other action in a fight, and an ambush.
BLOWS = ("C6", "C16", "C17", "C19")


def worded(evening: Evening, content: Content, topic: str, nth: int = 0, /, **names: str) -> str:
    title, blanks = evening.premise.title if evening.premise else "", premise_names(evening) if evening.ship else {}
    return nth_wording(content.show, topic, nth, f"{title}{blanks.get('ship')}", **blanks, **names)


def is_own(it: Happening) -> bool:
    return are_own_words(it, (each.name for each in it.before.evening.cowboys.values())) and _wrote_them(it)


def _wrote_them(it: Happening) -> bool:
    """A line's words may be the adventure's, which a person's move only brought out."""
    return it.event is None or (it.line is not None and getattr(it.event, "words", None) == it.line.words)


def retell(it: Happening) -> Line | None:
    evening, event = it.after.evening, it.event
    if not (line := it.line) or line.kind == "aside" or isinstance(event, BOOKKEEPING):
        return None
    if isinstance(event, endings.EpilogueTold) and event.seat != it.before.party.gm:
        who = evening.cowboys[event.seat]
        return replace(line, text=who.name, words=event.words or fate(evening, it.content, who))
    before = it.before.evening.phase
    busy = isinstance(before, Scene) and before.activity is not None
    traded = busy and (line.rule in BLOWS or isinstance(event, defence.EnemiesActed))
    if busy and isinstance(event, contests.ContestCalled) and isinstance(event.contest.purpose, Idea):
        # Its result tells it better.
        traded = True
    own_words = it.teller and (line.words or (isinstance(event, handling.Handled) and event.burden))
    return replace(line, kind="blow") if traded and line.kind == "beat" and not own_words else line


def fate(evening: Evening, content: Content, who: Cowboy) -> str:
    """For a cowboy whose epilogue was only said aloud."""
    topic = "died" if who.dead else f"after_{evening.ending.outcome}"
    return worded(evening, content, topic, [*evening.cowboys].index(who.seat), me=who.name)

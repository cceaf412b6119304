"""An evening as a comic: the few panels that tell it best, in few words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from gonzo_table.kit import Refusal, Value, replace, require
from gonzo_table.kit.abridging import abridged
from gonzo_table.kit.show import ESSENTIAL, Actor, AnyShow, Happening, Panel, Picture, Speech
from gonzo_table.table import story
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.story import awards, evenings
from gonzo_table.table.story.awards import Award

MOST_PANELS = 12
# The page's own words, such as its buttons, take the rest of 600.
MOST_WORDS = 560
# The longest text and the fewest panels, each tried in turn until a comic fits.
SQUEEZES = ((48, 11), (36, 10), (30, 9), (24, 9), (18, 8), (12, 7), (8, 6), (4, 6), (2, 6))
# A caption is cut only when all else is down to fewer words than this.
SPARES_CAPTIONS = 12
CAPTIONED = 200
# What a panel loses for each that already has its lead or its place, so that everybody and everywhere gets a turn.
REPEAT = 7


class Comic(Value):
    issue: int
    title: str
    cover: Picture
    tellers: list[str]
    panels: list[Panel]
    awards: list[Award]
    finished: bool

    @property
    def words(self) -> int:
        texts = [self.title, *self.tellers]
        for panel in self.panels:
            texts += [
                panel.told,
                panel.then,
                panel.stamp,
                panel.where,
                *(f"{each.words} {each.by}" for each in panel.speeches),
            ]
        for award in self.awards:
            texts += [award.title, award.reason, *(f"{winner.name} and" for winner in award.winners)]
        return sum(len(text.split()) for text in texts)


def show_of(history: History) -> AnyShow:
    if not history.game.show:
        raise Refusal("not_found", "This game has no comic.")
    return history.game.show


def latest_issue(history: History) -> int:
    """The last evening to be finished, if any is."""
    return history.evening if history.over else max(1, history.evening - 1)


def comic(history: History, issue: int | None = None) -> Comic:
    return next(filter(None, drawing(history, issue)))


def drawing(history: History, issue: int | None = None) -> Iterator[Comic | None]:
    """None after each step, so that other work can go on, and at last the comic."""
    show, number = show_of(history), latest_issue(history) if issue is None else issue
    require(1 <= number <= history.evening, f"The last issue is number {history.evening}.", code="not_found")
    evening, cuts = evenings.evening(history, number), {cut.seq: cut.position for cut in history.crowd.cuts}
    require(any(step.events for step in evening.steps), "Nothing has happened yet.", code="not_found")
    everything: list[Happening[Any, Any]] = []
    # By the entry in which each scene ended, how much had happened by then.
    ends, started_at = {}, history.seq
    for step in evening.steps:
        if step.seq in cuts:
            ends[step.seq] = len(everything) + cuts[step.seq]
        everything += evenings.happenings(history, step)
        yield None
    if story.unchanged_until(history, started_at) < started_at:
        # A veil or an undo came meanwhile.
        yield from drawing(history, issue)
        return
    plot, panels, began = show.plot(everything), [], 0
    for scene, ended in (*ends.items(), (0, len(everything))):
        panels += _captioned(history, scene, list(show.panels(everything[began:ended], everything[ended:])))
        began = ended
    seats = (history.table.seats.get(seat.id, seat) for seat in evening.steps[-1].table.party.seats)
    tellers, given = [seat.name for seat in seats if seat.owned], awards.given(history, show, evening)
    panels = [*plot.opening, *panels, *plot.closing]
    yield _fitted(Comic(number, plot.title, plot.cover, tellers, panels, given, evening.over))


def best_moment(history: History, scene: int) -> Panel | None:
    """Of the scene that ended in that entry."""
    began = max((seq for seq in history.sequels if seq < scene), default=1)
    cuts = [cut for cut in history.crowd.cuts if began <= cut.seq <= scene]
    if not cuts or cuts[-1].seq != scene:
        return None
    first, skipped = (cuts[-2].seq, cuts[-2].position) if cuts[1:] else (began, 0)
    steps = (step for step in history.steps[first - 1 : scene - 1] if not step.undone)
    happenings = [each for step in steps for each in evenings.happenings(history, step)]
    happenings += evenings.happenings(history, history.step(scene))[: cuts[-1].position]
    return next((panel for panel in show_of(history).panels(happenings[skipped:], ()) if panel.main), None)


def caption_in(history: History, step: Step) -> Speech | None:
    for event in step.entry.table:
        if isinstance(event, e.Captioned) and evenings.is_fit_to_show(history, step, event.text):
            return Speech(event.text, None, step.table.name(step.entry.seat))
    return None


def _captioned(history: History, scene: int, panels: list[Panel]) -> list[Panel]:
    written = (caption_in(history, history.step(seq)) for seq in history.crowd.captions.get(scene, {}).values())
    captions = tuple(filter(None, written))
    return [
        replace(panel, speeches=(*panel.speeches, *captions), worth=panel.worth + CAPTIONED)
        if panel.main and captions
        else panel
        for panel in panels
    ]


def _fitted(whole: Comic) -> Comic:
    ranked = _ranked(whole.panels)
    # However many there are to introduce and to see off, something must happen in between.
    needed = sum(panel.worth >= ESSENTIAL for panel in whole.panels) + 2
    for longest, fewest in SQUEEZES:
        for count in range(MOST_PANELS, min(MOST_PANELS, max(fewest, needed)) - 1, -1):
            found = _abridged(replace(whole, panels=[whole.panels[nth] for nth in sorted(ranked[:count])]), longest)
            if found.words <= MOST_WORDS:
                return found
    return found


def _ranked(panels: Sequence[Panel]) -> list[int]:
    """Their positions, with the one that can least be spared first."""
    looks = [(tuple(actor.name for actor in each.picture.left), each.picture.backdrop) for each in panels]
    shown: Counter[tuple[str, ...]] = Counter()
    ranked: list[int] = []
    left = list(range(len(panels)))
    while left and len(ranked) < MOST_PANELS:
        best = max(left, key=lambda nth: panels[nth].worth - REPEAT * sum(shown[look] for look in looks[nth]))
        shown.update(looks[best] if panels[best].worth < ESSENTIAL else ())
        left.remove(best)
        ranked.append(best)
    return ranked


def abridged_panel(panel: Panel, longest: int = SQUEEZES[0][0]) -> Panel:
    def said(speech: Speech) -> Speech:
        spared = speech.side is None and longest >= SPARES_CAPTIONS
        words = speech.words if spared else abridged(speech.words, longest)
        return replace(speech, words=words, by=abridged(speech.by, longest))

    told, then = abridged(panel.told, longest), abridged(panel.then, longest)
    return replace(
        panel, told=told, then=then, where=abridged(panel.where, longest), speeches=tuple(map(said, panel.speeches))
    )


def _abridged(comic: Comic, longest: int) -> Comic:
    def named(actors: tuple[Actor, ...]) -> tuple[Actor, ...]:
        return tuple(replace(actor, name=abridged(actor.name, longest)) for actor in actors)

    return replace(
        comic,
        title=abridged(comic.title, longest),
        tellers=[abridged(name, longest) for name in comic.tellers],
        panels=[
            abridged_panel(replace(panel, where="") if panel.where == last else panel, longest)
            for panel, last in zip(comic.panels, ["", *(each.where for each in comic.panels)], strict=False)
        ],
        awards=[replace(each, winners=named(each.winners)) for each in comic.awards],
    )

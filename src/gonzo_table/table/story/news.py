"""What the stage has to tell: the shots of the latest moves, and how loud the applause is."""

from collections.abc import Iterator
from itertools import islice

from gonzo_table.kit import Line, replace
from gonzo_table.kit.seats import listed
from gonzo_table.kit.show import AnyShow, Picture, Shot
from gonzo_table.table import story
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.story import awards, comic, evenings
from gonzo_table.table.story.awards import Award

# A stage that is further behind than so many moves skips the rest.
LONGEST_CATCH_UP = 24
# Applause dies away over so many moments.
ECHO = 3
# The last thing told is no news after so many moves.
STALE = 8


def shots(history: History, seen: int) -> list[tuple[int, Shot]]:
    """Each with its entry."""
    if not (show := history.game.show):
        return []
    steps = [step for step in history.steps[max(seen, history.began - 1) :] if _is_news(step)]
    found = [(step.seq, shot) for step in steps[-LONGEST_CATCH_UP:] for shot in _shots_of(history, step)]
    if history.over:
        backdrop = show.setting(evenings.as_it_stands(history), history.game.content, None).shot.picture.backdrop
        for award in _just_given(history, show, steps):
            picture = Picture(backdrop, tuple(replace(each, pose="wins") for each in award.winners))
            told = f"{listed(each.name for each in award.winners)}. {award.reason}"
            label = "The votes are in!" if award.votes else "An award!"
            found.append((steps[-1].seq, Shot("award", picture, ("", award.title), label, told)))
    return found


def _just_given(history: History, show: AnyShow, steps: list[Step]) -> Iterator[Award]:
    """Those that were earned, as the evening ends; and each of the others once everybody has voted for it."""
    evening = evenings.evening(history, history.evening)
    if any(history.game.rules.status(step.before) != "over" for step in steps):
        yield from awards.earned(history, show, evening)
    cast = {event.award for step in steps for event in step.entry.table if isinstance(event, e.AwardVoted)}
    for ballot, award in zip(show.ballots, awards.voted(history, show, evening), strict=True):
        if ballot in cast and award.votes >= awards.voters(history):
            yield award


def _is_news(step: Step) -> bool:
    told = any(isinstance(event, e.Narrated | e.Captioned | e.AwardVoted) for event in step.entry.table)
    return not step.undone and (told or bool(step.events))


def _shots_of(history: History, step: Step) -> Iterator[Shot]:
    if step.veiled:
        return
    for event in step.entry.table:
        if isinstance(event, e.Captioned):
            caption, panel = comic.caption_in(history, step), comic.best_moment(history, event.scene)
            if caption and panel:
                label = f"Looking back, with a caption by {caption.by}"
                yield Shot("title", panel.picture, (caption.words,), label, sting="caption", vital=True)
    if happenings := evenings.happenings(history, step):
        yield from comic.show_of(history).shots(happenings)


def last_told(history: History) -> Line | None:
    show = history.game.show
    for step in reversed(history.in_force[-STALE:]):
        if step.veiled:
            break
        lines = map(show.retell, evenings.happenings(history, step)) if show else story.lines(history, step)
        if told := [line for line in lines if line and line.kind not in story.UNTOLD]:
            return told[-1]
    return None


def last_talk(history: History) -> tuple[int, Line] | None:
    """With its entry."""
    for step in reversed(history.steps[-STALE:]):
        for line in story.lines(history, step):
            if line.kind == "talk" and evenings.is_fit_to_show(history, step, line.words):
                return step.seq, line
    return None


def claps(history: History) -> int:
    return sum(len(history.crowd.claps.get(seq, ())) for seq in islice(story.moments(history), ECHO))

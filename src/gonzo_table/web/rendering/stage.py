"""The stage's panels, and the cues that it plays over them."""

from collections.abc import Set
from math import ceil
from typing import Any, Self

from rich.cells import cell_len

from gonzo_table.kit import Line, Parts, Presenter, Value, Viewer, replace
from gonzo_table.kit.abridging import abridged
from gonzo_table.kit.show import Actor, Gauge, Musing, Picture, Setting, Shot, ShotKind
from gonzo_table.table import views
from gonzo_table.table.model.history import History
from gonzo_table.table.rules.crowd import scene_to_caption
from gonzo_table.table.story import awards, evenings, news
from gonzo_table.table.story.awards import Award

# Words, of a name in a headline and of all that stands under a picture.
LONGEST_NAME, LONGEST_SUBTITLE, LONGEST_TALK = 32, 64, 12
# The widest headline that each size of type takes.
HEADLINE_SIZES = {"huge": 26, "large": 64, "middling": 150}
LETTERS_A_SECOND, LONGEST_READ = 24, 10
METER_BARS = 8


class Timing(Value):
    # Before there is anything to read.
    seconds: float
    # How long it is still news, once the table has moved on.
    patience: int


TIMINGS: dict[ShotKind, Timing] = {
    "said": Timing(1, 4),
    "clash": Timing(1.2, 6),
    "verdict": Timing(1.6, 7),
    "title": Timing(1.6, 8),
    "surprise": Timing(3, 8),
    "entrance": Timing(3, 12),
    "finale": Timing(4, 120),
    "epilogue": Timing(2.5, 120),
    "award": Timing(2.5, 120),
}
# What a vital shot gains, so that it outlasts any other but the closing ones.
VITAL_PATIENCE = 11
CLOSING = ("finale", "epilogue", "award")


class Screenful(Presenter):
    template = "web/stage/shot.html"
    shot: Shot
    size: str

    @classmethod
    def of(cls, shot: Shot) -> Self:
        headline = tuple(abridged(part, LONGEST_NAME) if cell_len(part) > 80 else part for part in shot.headline)
        width, words = cell_len("".join(headline)), abridged(shot.words, LONGEST_SUBTITLE - 16 * bool(shot.told))
        told = abridged(shot.told, LONGEST_SUBTITLE - len(words.split()))
        size = next((name for name, widest in HEADLINE_SIZES.items() if width <= widest), "small")
        return cls(replace(shot, headline=headline, told=told, words=words), size)


class Cue(Presenter):
    template = "web/stage/cue.html"
    seq: int
    screenful: Screenful
    seconds: float
    patience: int
    sting: str
    speech: str

    @classmethod
    def of(cls, seq: int, whole: Shot) -> Self:
        screenful, timing = Screenful.of(whole), TIMINGS[whole.kind]
        shot = screenful.shot
        title = f"{shot.label} {''.join(shot.headline)}".strip()
        narration = f"{shot.told} {shot.words}".strip()
        # A clash's headline only says again what is told, unless it is somebody's own words.
        heard = title and not (shot.kind == "clash" and narration and not shot.vital)
        speech = f"{title}{'' if title[-1] in '.!?…' else '.'} {narration}" if heard else narration
        seconds = round(timing.seconds + min(LONGEST_READ, cell_len(speech) / LETTERS_A_SECOND), 1)
        patience = timing.patience + VITAL_PATIENCE * shot.vital
        return cls(seq, screenful, seconds, patience, shot.sting or shot.kind, speech.strip())


def cues(history: History, seen: int | None) -> list[Cue]:
    """A stage that is opened late is told nothing but the ending."""
    shots = news.shots(history, seen or 0) if seen is not None or history.over else []
    return [Cue.of(seq, shot) for seq, shot in shots if seen is not None or shot.kind in CLOSING]


class Marquee(Presenter):
    template = "web/stage/marquee.html"
    where: str
    gauge: Gauge | None


class Interlude(Presenter):
    """In place of the story, while the table has stopped."""

    template = "web/stage/interlude.html"
    why: str


class Credits(Presenter):
    template = "web/stage/credits.html"
    backdrop: tuple[str, ...]
    outcome: str
    dedication: str
    earned: list[Award]
    voted: list[Award]
    voters: int


class Player(Value):
    name: str
    actor: Actor | None
    to_move: bool
    absence: str


class Footlights(Presenter):
    template = "web/stage/footlights.html"
    players: list[Player]
    # The meter's bars that are lit, if there is one.
    lit: int | None
    applause: int
    bars: int = METER_BARS


class Murmur(Presenter):
    """Table talk, or a word to whoever has a caption to write."""

    template = "web/stage/murmur.html"
    id: str
    lead: str
    words: str


class Door(Presenter):
    """How somebody who sees the TV can join, or get the comic."""

    template = "web/stage/door.html"
    purpose: str
    link: str
    code: str
    site: str


def setting(history: History, viewer: Viewer[Any, Any], headline: str, musing: Musing | None) -> Setting:
    game = history.game
    if game.show:
        return game.show.setting(evenings.as_it_stands(history), game.content, musing)
    return Setting(Shot("scene", Picture(()), (headline,), centre=game.pages.board(viewer)))


def panels(history: History, viewer: Viewer[Any, Any], now: Setting, offline: Set[int]) -> dict[str, Parts]:
    stopped = views.interruption(history, None)
    return {
        "marquee": Marquee(now.where or history.game.title, now.gauge),
        "scene": Interlude(stopped) if stopped else _scene(history, now.shot),
        "murmur": None if stopped else _murmur(history),
        "footlights": _footlights(history, viewer, now, offline),
        "door": _door(history, viewer),
    }


def _scene(history: History, shot: Shot) -> Presenter:
    if history.over and (show := history.game.show):
        evening = evenings.evening(history, history.evening)
        voted = awards.voted(history, show, evening) if len(show.cast(evening.view)) > 1 else []
        return Credits(
            shot.picture.backdrop,
            shot.label,
            abridged(shot.told, LONGEST_NAME),
            awards.earned(history, show, evening),
            voted,
            awards.voters(history),
        )
    last = (not shot.told and history.status != "lobby" and news.last_told(history)) or Line(shot.told)
    return Screenful.of(replace(shot, told=last.text, words=last.words))


def _murmur(history: History) -> Murmur | None:
    cut, (seq, talk) = next(reversed(history.crowd.cuts), None), news.last_talk(history) or (0, None)
    if cut and cut.seq > max(seq, history.seq - news.STALE):
        asked = (seat for seat in cut.asked if seat in history.table.seats)
        if names := [history.table.name(seat) for seat in asked if scene_to_caption(history, seat) == cut.seq]:
            return Murmur(f"caption-{cut.seq}", f"{' and '.join(names)}:", "caption that scene on your phone!")
    return Murmur(f"talk-{seq}", talk.text, abridged(talk.words, LONGEST_TALK)) if talk else None


def _footlights(history: History, viewer: Viewer[Any, Any], now: Setting, offline: Set[int]) -> Footlights:
    show, table = history.game.show, history.table
    cast = show.cast(viewer.view) if show else {}
    players = [
        Player(
            seat.name,
            cast.get(seat.id),
            seat.id in viewer.waiting,
            "Away" if not seat.present else "Offline" * (seat.id in offline and seat.id in viewer.waiting),
        )
        for seat in table.party.seats
        if seat.role == "player" or not seat.bot
    ]
    applause, room = news.claps(history) + now.applause, awards.voters(history)
    lit = min(METER_BARS, ceil(METER_BARS * applause / max(1, room))) if show and history.status != "lobby" else None
    return Footlights(players, lit, applause)


def _door(history: History, viewer: Viewer[Any, Any]) -> Door | None:
    link, code = viewer.join_link, viewer.code
    site = link.partition("://")[2].removesuffix(f"/t/{code}")
    if history.over and history.game.show:
        return Door("Scan for the comic", f"{link}/comic", "", "")
    return (
        None
        if history.table.locked
        else Door("Scan to play" if history.status == "lobby" else "Join in", link, code, site)
    )

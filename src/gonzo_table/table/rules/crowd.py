"""Clapping, captions and votes for awards. They are open to watchers too, and nobody waits for them."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, Refusal, require
from gonzo_table.kit.offers import choice, offer, text
from gonzo_table.table import story
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import moves as m
from gonzo_table.table.story import evenings

CLAP = offer(m.Clap, "Clap")


def decide(history: History, seat: int, move: m.CrowdMove, seen: int | None) -> e.TableEvent:
    require(history.game.show, "This game has no applause, captions or awards.")
    match move:
        case m.Clap():
            require(not history.table.paused, "The table is paused.", code="paused")
            if not (moment := next(story.moments(history, seen), None)):
                raise Refusal("illegal", "There is nothing to clap for yet.")
            require(seat not in history.crowd.claps.get(moment, ()), "You have clapped for that.", code="too_late")
            return e.Clapped(moment)
        case m.Caption():
            asked = move.scene in _not_yet_captioned(history, seat)
            require(asked, "That scene is not waiting for a caption from you.", field="scene", code="too_late")
            return e.Captioned(move.scene, move.text)
        case m.VoteForAward():
            require(history.over, "The awards are voted for at the end of an evening.")
            require(move.seat in nominees(history, seat), "Vote for somebody else’s character.", field="seat")
            return e.AwardVoted(history.evening, move.award, move.seat)


def _not_yet_captioned(history: History, seat: int) -> Iterator[int]:
    """The latest first. An earlier one is still taken, from somebody who was slow to type it."""
    crowd = history.crowd
    asked = (cut.seq for cut in reversed(crowd.cuts) if seat in cut.asked)
    return (scene for scene in asked if seat not in crowd.captions.get(scene, ()))


def scene_to_caption(history: History, seat: int) -> int | None:
    """Only the last that this seat was asked for, so that they never pile up."""
    for cut in reversed(history.crowd.cuts):
        if cut.seq <= history.began:
            break
        if seat in cut.asked:
            return None if seat in history.crowd.captions.get(cut.seq, ()) else cut.seq
    return None


def nominees(history: History, voter: int) -> dict[int, str]:
    cast = history.game.show.cast(evenings.as_it_stands(history)) if history.game.show else {}
    return {seat: actor.name for seat, actor in cast.items() if seat != voter}


def offers(history: History, seat: int, moment: int | None, over: bool) -> Iterator[Offer]:
    """`moment` is the latest that can be clapped for."""
    if not (show := history.game.show):
        return
    if moment and not history.table.paused and seat not in history.crowd.claps.get(moment, ()):
        yield CLAP
    if scene := scene_to_caption(history, seat):
        yield offer(m.Caption, "Caption a scene for the comic", "", text("text", "Your caption"), scene=scene)
    if over and (running := nominees(history, seat)):
        for award, title in show.ballots.items():
            yield offer(m.VoteForAward, f"Vote: {title}", "", choice("seat", "Who?", running.items()), award=award)

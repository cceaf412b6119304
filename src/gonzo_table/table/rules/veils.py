"""Drawing a veil over a passage, and asking whoever wrote it for other words."""

from collections.abc import Iterator
from random import Random

from gonzo_table.kit import Offer, Picker, Refusal, require
from gonzo_table.kit.offers import offer, words
from gonzo_table.kit.writing import Coined, Written, written
from gonzo_table.table import story
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.rules import moves as m


def passage(history: History, seq: int) -> Step:
    if 1 <= seq <= history.seq and story.can_be_veiled(history, history.step(seq)):
        return history.step(seq)
    raise Refusal("illegal", "There is no passage there to veil.", field="seq")


def coined(history: History, step: Step) -> list[tuple[str, Coined]]:
    """The names and the like that a passage brought into the game, each once."""
    return _coined(history.written(history.step(step.source)))


def _coined(found: list[Written]) -> list[tuple[str, Coined]]:
    return list({each.text: each.mark for each in found if isinstance(each.mark, Coined)}.items())


def draw(history: History, move: m.VeilPassage) -> e.PassageVeiled:
    found = coined(history, passage(history, move.seq))
    require(all(index < len(found) for index in move.only or ()), "That passage has no such part.", field="only")
    picker = Picker(Random(history.seq), story.heard(history))
    taken, stand_ins = {text for text, _ in found}, {}
    for text, mark in found if move.only is None else (found[index] for index in move.only):
        stock = mark.stock(history.game.content)
        spare = [each for each in stock if each not in taken and each not in history.unwanted]
        stand_ins[text] = picker.fresh(spare) if spare else f"{mark.label} {history.seq + len(taken)}"
        taken.add(stand_ins[text])
    return e.PassageVeiled(move.seq, stand_ins)


def asked_of(history: History, seat: int) -> dict[int, list[tuple[str, Coined]]]:
    """By entry, what stands in for this seat's veiled words."""
    writing = history.game.rules.writing
    return {
        seq: [each for each in _coined(written(entry.game, writing, seat)) if each[0] in history.unanswered[seq]]
        for seq, entry in history.questioned.items()
        if entry.seat == seat and seq not in history.undone and history.table.takes_part(seat)
    }


def offers(history: History, seat: int) -> Iterator[Offer]:
    for seq, stand_ins in asked_of(history, seat).items():
        blanks = (words(f"{mark.label}, now “{text}”", f"words.{nth}") for nth, (text, mark) in enumerate(stand_ins))
        yield offer(m.Reword, "Replace what was veiled", "", *blanks, seq=seq)


def reword(history: History, seat: int, move: m.Reword) -> e.Reworded:
    stand_ins = asked_of(history, seat).get(move.seq)
    if stand_ins is None:
        raise Refusal("too_late", "Nothing of yours is waiting for new words there.", field="seq")
    by_blank, swaps = {str(nth): each for nth, each in enumerate(stand_ins)}, {}
    for blank, new in move.words.items():
        field = f"words.{blank[:20]}"
        require(blank in by_blank, "There is no such field.", field=field, code="malformed")
        text, mark = by_blank[blank]
        require(len(new) <= mark.most, f"Keep this to {mark.most} characters.", field=field, code="malformed")
        if new and new != text:
            swaps[text] = new.lower() if mark.keyed else new
    return e.Reworded(move.seq, swaps)

"""The table's own moves that are open to a seat."""

from collections.abc import Iterable, Iterator
from typing import get_args

from gonzo_table.kit import AnyGame, Blank, Offer, Role, Seat
from gonzo_table.kit.offers import choice, offer, text, words
from gonzo_table.kit.remembering import remembering_the_last
from gonzo_table.table.model.state import Table
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules import packs, seating
from gonzo_table.table.rules.decide import MOST_BOUNDARIES

ROLE_NAMES: dict[Role, str] = {"player": "Play", "gm": "Be the GM", "audience": "Watch"}

# Every seat of every table holds these, so they are made once.
SAY = offer(m.Say, "Talk to the table", "", text("text", "Say"))
RENAME = offer(m.Rename, "Change your name", "", text("name", "Your name"))
UNDO = offer(m.Undo, "Undo")
NARRATE = offer(m.Narrate, "Add to the story", "", text("text", "What happens?"))
PAUSE = offer(m.Pause, "Pause, anonymously")
DRAW_BOUNDARY = offer(
    m.DrawBoundary,
    "Add a line or veil, anonymously",
    "",
    choice("kind", "Which?", [("line", "A line: never in the story"), ("veil", "A veil: only off screen")]),
    text("text", "The subject"),
)


def offers(game: AnyGame, table: Table, started: bool, can_undo: bool, seat: int) -> list[Offer]:
    me = table.seats[seat]
    found = [offer(m.ComeBack, "I’m back")] if me.away else []
    if table.takes_part(seat):
        found += _taking_part(game, table, can_undo, seat)
    found += SAY, RENAME
    roles = [role for role in get_args(Role) if seating.may_change_role(game, table, started, seat, me, role)]
    if roles:
        found.append(offer(m.ChangeRole, "Change seats", "", _roles(roles), seat=seat))
    if seat == table.host:
        found += _hosting(game, table, started, seat)
    elif seat == table.owner and not me.away:
        found.append(offer(m.PassHost, "Take back the host’s role", seat=seat))
    elif seat != table.owner:
        found.append(offer(m.RemoveSeat, "Leave the table", seat=seat))
    return found


def _taking_part(game: AnyGame, table: Table, can_undo: bool, seat: int) -> Iterator[Offer]:
    if request := table.undo:
        if seat in table.undo_voters():
            yield offer(m.AnswerUndo, "Agree to undo", seq=request.seq, agree=True)
        if seat == table.host:
            yield offer(m.AnswerUndo, "Settle it: undo", seq=request.seq, agree=True, for_everyone=True)
        yield offer(m.AnswerUndo, "Keep things as they are", seq=request.seq, agree=False)
    elif can_undo:
        yield UNDO
    if table.paused:
        yield offer(m.Resume, "Play on")
    else:
        yield from (NARRATE, PAUSE)
    if len(table.boundaries) < MOST_BOUNDARIES:
        yield DRAW_BOUNDARY
    if seat == table.party.gm:
        yield offer(m.Jot, "Rewrite your private notes", "", words("Notes", "text"))
    if table.packs and packs.may_bring(table, seat):
        yield offer(
            m.PutAwayPack, "Put a pack away", "", choice("name", "Which?", zip(table.packs, table.packs, strict=True))
        )
    yield from _for_everyone(game, table)


@remembering_the_last
def _for_everyone(game: AnyGame, table: Table) -> list[Offer]:
    other = "typing" if table.manner == "talking" else "talking"
    found = [offer(m.SetManner, f"Switch to {other}", manner=other)]
    # A host who only watches can still hold up the game by walking away.
    owned = [each for each in table.seats.values() if each.owned and table.takes_part(each.id)]
    if present := [each for each in owned if each.present]:
        found.append(offer(m.MarkAway, "Mark a seat away", "", _whom(present)))
    if unlent := [each for each in owned if not each.bot and each.role != "audience"]:
        found.append(offer(m.LendSeat, "Lend a seat to a bot", "", _whom(unlent), _style(game)))
    return found


def _hosting(game: AnyGame, table: Table, started: bool, host: int) -> Iterator[Offer]:
    yield offer(m.Lock, "Unlock the table" if table.locked else "Lock the table", locked=not table.locked)
    if roles := [role for role in ROLE_NAMES if role != "audience" and seating.has_room(game, table, role)]:
        yield offer(m.AddBot, "Add a bot", "", _roles(roles), _style(game))
    others = [seat for seat in table.seats.values() if seat.id != table.owner]
    if others:
        yield offer(m.RemoveSeat, "Remove a seat", "", _whom(others))
    if people := [seat for seat in others if not seat.bot and seat.id not in table.stages]:
        yield offer(m.PassHost, "Pass on the host’s role", "", _whom(people))
    if heirs := [
        each for each in table.seats.values() if seating.may_change_role(game, table, started, host, each, "gm")
    ]:
        yield offer(m.ChangeRole, "Give away the GM’s chair", "", _whom(heirs), role="gm")
    if table.boundaries:
        listed = choice("id", "Which?", ((each.id, each.text) for each in table.boundaries))
        yield offer(m.EraseBoundary, "Erase a line or veil", "", listed)


def _whom(seats: Iterable[Seat]) -> Blank:
    return choice("seat", "Who?", ((seat.id, seat.name) for seat in seats))


def _roles(roles: Iterable[Role]) -> Blank:
    return choice("role", "To do what?", ((role, ROLE_NAMES[role]) for role in roles))


def _style(game: AnyGame) -> Blank:
    return choice("style", "What kind?", ((style, style.title()) for style in game.bots.styles), required=False)

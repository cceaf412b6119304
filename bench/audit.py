"""What `kills.py` checks at the end: the store against what players were promised, and what the services were sent."""

import json
import re
import time
from bisect import bisect
from collections import Counter
from typing import NamedTuple

import msgspec
from sqlalchemy import text

from gonzo_table.kit import Refusal
from gonzo_table.table.model import events, keys
from gonzo_table.table.model.entry import Receipt, from_row
from gonzo_table.table.model.history import History
from gonzo_table.table.model.replay import replay
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.views import SeatViews

# The store keeps only the latest claim to each alert, so triggers keep them all.
CLAIM = "INSERT INTO claims VALUES (NEW.recipient, NEW.seat, NEW.seq, {now});"
TRIGGERS = {
    "sqlite": [
        f"CREATE TRIGGER claimed_{change} AFTER {change} ON alerts BEGIN {CLAIM} END".format(
            now="(julianday('now') - julianday('1970-01-01')) * 86400"
        )
        for change in ("INSERT", "UPDATE")
    ],
    "postgresql": [
        f"CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {CLAIM} RETURN NEW; END $$".format(
            now="extract(epoch FROM clock_timestamp())"
        ),
        "CREATE TRIGGER claimed AFTER INSERT OR UPDATE ON alerts FOR EACH ROW EXECUTE FUNCTION note()",
    ],
}
# What a dead server sent has arrived by then, and the next has yet to start.
ECHO_SECONDS = 0.3


class Death(NamedTuple):
    at: float
    # The length of each table's log.
    saved: dict[str, int]

    @classmethod
    def of(cls, store):
        return cls(time.time(), dict(_rows(store, "SELECT code, max(seq) FROM entries GROUP BY code")))


def record_claims(store, kind):
    with store.transaction() as connection:
        connection.execute(text("CREATE TABLE claims (recipient TEXT, seat INT, seq INT, at DOUBLE PRECISION)"))
        for statement in TRIGGERS[kind]:
            connection.execute(text(statement))


def moves(store, groups, deaths):
    """Each log holds what was promised, where it was promised, and nothing else that a player sent."""
    faults, seen = [], Counter()
    for group in groups:
        log = {row.seq: from_row(group.game, row) for row in store.read(group.code)}
        faults += (f"{group.code} has no entry {seq}" for seq in range(1, max(log)) if seq not in log)
        sent = Counter(seq for seq, entry in log.items() if seq > group.set_up and (entry.receipt or _packs(entry)))
        promised = Counter(each.seq for each in group.promises)
        faults += (f"{group.code} {seq} was never acknowledged: {str(log[seq])[:200]}" for seq in sent - promised)
        faults += (f"{group.code} {seq} was acknowledged twice" for seq, times in promised.items() if times > 1)
        requests = Counter(entry.receipt.request for entry in log.values() if entry.receipt)
        faults += (f"{group.code} has a move {times} times" for times in requests.values() if times > 1)
        for each in group.promises:
            if each.seq not in log or not _is_kept(group, each, log[each.seq]):
                faults.append(f"{group.code} {each.seq} is not {each.move or 'the whole pack'}")
            kind = "move" if each.move else "pack"
            died = next((death for death in deaths if death.at > each.first_sent_at), None) if each.resent else None
            seen[kind] += 1
            seen[f"{kind} resent"] += each.resent
            seen[f"{kind} saved"] += bool(died and each.seq <= died.saved[group.code])
        seen["play"] += sum(bool(entry.game) for seq, entry in log.items() if seq > group.set_up)
        later = [event for seq, entry in log.items() if seq > group.set_up for event in entry.table]
        seen["orders"] += sum(isinstance(event, events.MovedFor) for event in later)
        seen["longest"] = max(seen["longest"], len(log))
    return [
        *(
            f"{seen[kind]:,} {kind}s acknowledged. {seen[f'{kind} resent']:,} were sent again, "
            f"of which {seen[f'{kind} saved']:,} had been saved but not answered."
            for kind in ("move", "pack")
        ),
        f"{seen['play']:,} entries of play, {seen['orders']:,} by standing orders. Longest log: {seen['longest']:,}.",
    ], faults


def _packs(entry):
    return [event.pack for event in entry.table if isinstance(event, events.PackBrought)]


def _is_kept(group, promise, entry):
    if not promise.move:
        return _packs(entry) == [group.pack]
    asked = keys.digest(msgspec.json.encode(read_move(group.game, promise.move)))
    receipt = Receipt(keys.digest(f"{promise.seat.id}:{promise.id}"), asked)
    told = entry.table == (events.Said(promise.move["text"]),) if promise.move["type"] == "say" else True
    return told and (entry.seat, entry.receipt) == (promise.seat.id, receipt)


def tables(store, groups):
    """The server shows each seat what a replay from the first entry does."""
    faults = []
    for group in groups:
        history = History(group.game)
        for seat in group.seats:
            try:
                shown = seat.get()
                # A bot may have moved since.
                for row in store.read(group.code, history.seq)[: shown["seq"] - history.seq]:
                    replay(history, row)
            except (AssertionError, Refusal) as error:
                faults.append(f"{group.code} does not open: {error}")
                break
            if shown != _plain(SeatViews(history).of(seat.id)):
                faults.append(f"{group.code} differs from its replay for seat {seat.id}")
    return faults


def alerts(store, groups, deaths):
    """Every alert that arrived has a claim of its own, made in the same life of the server."""
    ends = [death.at + ECHO_SECONDS for death in deaths]
    claims = _rows(store, "SELECT address, claims.seat, seq, at FROM claims JOIN recipients ON id = recipient")
    claimed = Counter((address, seat, bisect(ends, at)) for address, seat, _, at in claims)
    pushed, posted = Counter(), Counter()
    for group in groups:
        device, chat = group.device, group.chat
        for call, _ in zip(device.calls, device.shown, strict=True):
            pushed[device.address, group.absentee.id, bisect(ends, call.at)] += 1
        # The first is its greeting, and one that names nobody is the end of an evening.
        for call, message in list(zip(chat.calls, chat.posted, strict=True))[1:]:
            for seat in re.findall(r"Player (\d)", message["content"]) or [0]:
                posted[chat.address, int(seat), bisect(ends, call.at)] += 1
    waits = Counter(claim[:3] for claim in claims)
    faults = [f"The wait at entry {seq} was claimed {times} times" for (*_, seq), times in waits.items() if times > 1]
    faults += (f"An alert to seat {seat} was doubled in life {life}" for _, seat, life in pushed + posted - claimed)
    faults += (f"No {kind} was sent" for kind, sent in (("push", pushed), ("chat alert", posted)) if not sent)
    lost = (claimed - pushed - posted).total()
    return [
        f"{len(claims):,} alerts claimed: {pushed.total():,} pushed, {posted.total():,} posted, {lost} lost."
    ], faults


def _plain(value):
    return json.loads(msgspec.json.encode(value))


def _rows(store, query):
    with store.transaction() as connection:
        return [tuple(row) for row in connection.execute(text(query))]

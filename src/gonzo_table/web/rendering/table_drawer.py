"""The Table drawer: the invitation, the seats and what can be done with each, and the settings."""

from collections.abc import Iterator, Set
from typing import Any, Self

from gonzo_table.kit import AnyGame, Offer, Parts, Presenter, Seat, Value, Viewer
from gonzo_table.kit.presenters import Invitation, MannerSwitch, PacksButton
from gonzo_table.table.rules import moves as m

# The offers that are about somebody, by type: a label, and a question to ask first.
ABOUT_A_SEAT = {
    "mark_away": ("Mark away", None),
    "lend_seat": ("Lend to a bot", None),
    "pass_host": ("Make host", "Hand over the host’s role? Only they can give it back."),
    "remove_seat": ("Remove", "Remove this seat from the table?"),
    "change_role": ("Make GM", None),
}


class Button(Value):
    offer: Offer
    label: str
    chosen: dict[str, Any]
    confirm: str | None = None


class SeatRow(Value):
    seat: Seat
    badges: list[str]
    on_this_device: bool
    buttons: list[Button]
    may_reissue: bool


class TableDrawer(Presenter):
    template = "web/drawers/table.html"
    code: str
    me: Seat
    invitation: Invitation
    seats: list[SeatRow]
    add_bots: list[Button]
    own_link: str
    rename: Offer | None
    manner: MannerSwitch | None
    settings: Parts
    lock: Offer | None
    adjust: Offer | None
    may_delete: bool
    may_recall: bool
    packs: PacksButton | None

    @classmethod
    def of(
        cls,
        game: AnyGame,
        viewer: Viewer[Any, Any],
        others_here: list[Seat],
        offline: Set[int],
        own_link: str,
        owned: bool,
    ) -> Self:
        settings = game.pages.settings
        return cls(
            code=viewer.code,
            me=viewer.me,
            invitation=Invitation("drawer", viewer.code, viewer.join_link),
            seats=[_row(viewer, seat, seat in others_here, seat.id in offline) for seat in viewer.seats.values()],
            add_bots=list(_add_bots(game, viewer.offer(m.AddBot))),
            own_link=own_link,
            rename=viewer.offer(m.Rename),
            manner=MannerSwitch.of(viewer),
            settings=settings(viewer, "drawer-settings") if settings and viewer.offer("configure") else None,
            lock=viewer.offer(m.Lock),
            adjust=viewer.offer("adjust"),
            packs=PacksButton.of(viewer),
            may_delete=owned,
            may_recall=viewer.seat == viewer.host and sum(seat.owned for seat in viewer.seats.values()) > 1,
        )


def _row(viewer: Viewer[Any, Any], seat: Seat, on_this_device: bool, offline: bool) -> SeatRow:
    may_reissue = seat.owned and viewer.seat in (viewer.host, seat.id)
    badges = viewer.badges(seat) + (["offline"] if offline and not on_this_device and seat != viewer.me else [])
    return SeatRow(seat, badges, on_this_device, list(_buttons(viewer, seat)), may_reissue)


def _buttons(viewer: Viewer[Any, Any], seat: Seat) -> Iterator[Button]:
    for offer in (each for each in viewer.offers if each.type in ABOUT_A_SEAT):
        if whom := offer.blank("seat"):
            if any(choice.value == seat.id for choice in whom.choices):
                label, confirm = ABOUT_A_SEAT[offer.type]
                yield Button(offer, label, {"seat": seat.id}, confirm)
        elif seat.id != viewer.seat:
            continue
        elif roles := offer.blank("role"):
            yield from (Button(offer, role.label, {"role": role.value}) for role in roles.choices)
        else:
            yield Button(offer, offer.label, {}, "Give up your seat for good?" if offer.type == "remove_seat" else None)


def _add_bots(game: AnyGame, offer: Offer | None) -> Iterator[Button]:
    if offer and (roles := offer.blank("role")):
        for role in roles.choices:
            for style in game.bots.styles if role.value == "player" else game.bots.styles[:1]:
                label = "Add a bot GM" if role.value == "gm" else f"Add a {style} bot"
                yield Button(offer, label, {"role": role.value, "style": style})

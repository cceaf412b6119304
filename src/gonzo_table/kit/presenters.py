"""A presenter is a part of a screen with every decision made. Its template sees its fields, and lays them out."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self, TypeAlias

from gonzo_table.kit.offers import Offer
from gonzo_table.kit.values import Value
from gonzo_table.kit.viewer import Viewer


class Presenter(Value):
    """Equal presenters share one drawing, so a part that seldom changes is cheapest as a presenter of its own."""

    # In the game's `templates` folder, unless it begins with "kit/".
    template: ClassVar[str]


# What the `draw` filter takes.
Parts: TypeAlias = "Presenter | Sequence[Parts] | None"


class Invitation(Presenter):
    template = "kit/invitation.html"
    id: str
    code: str
    link: str


class MannerSwitch(Presenter):
    template = "kit/manner.html"
    offer: Offer
    current: str

    @classmethod
    def of(cls, viewer: Viewer[Any, Any]) -> Self | None:
        offer = viewer.offer("set_manner")
        return cls(offer, "typing" if viewer.typing else "talking") if offer else None


class PacksButton(Presenter):
    """Opens the drawer where a pack is brought."""

    template = "kit/packs_button.html"
    packs: tuple[str, ...]

    @classmethod
    def of(cls, viewer: Viewer[Any, Any]) -> Self | None:
        return cls(tuple(viewer.packs)) if viewer.may_bring_packs else None


class TrailButton(Presenter):
    """Opens the page of all that a campaign remembers."""

    template = "kit/trail_button.html"


class LobbyTools(Presenter):
    """The invitation, a form to change one's character, and for the host the settings."""

    template = "kit/lobby_tools.html"
    manner: MannerSwitch | None
    invitation: Invitation
    rewrite: Parts
    settings: Parts
    packs: PacksButton | None

    @classmethod
    def of(cls, viewer: Viewer[Any, Any], rewrite: Parts, settings: Callable[[Viewer[Any, Any], str], Parts]) -> Self:
        invitation = Invitation("lobby", viewer.code, viewer.join_link)
        if not viewer.offer("configure"):
            return cls(None, invitation, rewrite, None, PacksButton.of(viewer))
        return cls(
            MannerSwitch.of(viewer), invitation, rewrite, settings(viewer, "lobby-settings"), PacksButton.of(viewer)
        )


class BringFile(Presenter):
    """The form that takes a character file."""

    template = "kit/bring_file.html"


class TakeHome(Presenter):
    """At the end of an evening: the comic, the awards and the whole story."""

    template = "kit/take_home.html"
    code: str
    seat: int

    @classmethod
    def of(cls, viewer: Viewer[Any, Any]) -> Self:
        return cls(viewer.code, viewer.me.id)


class Printout(Presenter):
    """A page of sheets to print, which are made with the macros of kit/paper.html."""

    template = "kit/printout.html"
    title: str
    sheets: Parts

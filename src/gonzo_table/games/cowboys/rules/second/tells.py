"""A detail that hints at an enemy's hand: C34.

A tell is no secret, and so needs no luck. The hand itself is drawn only once the cowboy's is sealed.
"""

from zlib import crc32

from gonzo_table.kit import Party, Picker, replace

from ...content import Content
from ...records import Hand
from ...scene import Contest, Foe
from ...state import Evening
from ..base import Event, Now
from ..stakes import stakes
from ..throws import DEFEATS, HANDS

BEATEN_BY: dict[Hand, Hand] = {loser: winner for winner, loser in DEFEATS.items()}


class TellsShown(Event):
    # By foe.
    hands: dict[int, Hand]

    def change(self, evening: Evening) -> Evening:
        fight = evening.fight
        foes = tuple(replace(foe, tell=self.hands.get(foe.id)) for foe in fight.foes)
        return evening.with_activity(replace(fight, foes=foes, told=True, tellings=fight.tellings + (not fight.told)))


def _mixed(evening: Evening, foe: Foe, salt: object) -> int:
    """Toughs of one breed stand as one figure, and so share a tell."""
    band = foe.breed.name if foe.breed else foe.name
    return crc32(f"{salt} {band} {evening.skimmer.name} {evening.fight.tellings} {evening.leg}".encode()) >> 8


def on_show(evening: Evening, party: Party, foe: Foe) -> Hand | None:
    return None if evening.gm_throws and party.gm in party.people else foe.tell


def bluffs(evening: Evening, foe: Foe) -> bool:
    return foe.kind == "villain" and not evening.lore.knows_the_secret


def honest(evening: Evening, party: Party, contest: Contest) -> Hand | None:
    """The hand that the server will lean towards in this contest's next throw, if any."""
    if contest.reveals or (id := stakes(evening, contest).aimed_at()) is None:
        return None
    foe = evening.fight.foes[id]
    return None if bluffs(evening, foe) else on_show(evening, party, foe)


def drawn(tell: Hand | None, picker: Picker) -> Hand:
    return picker.any((*HANDS, tell) if tell else HANDS)


def detail(evening: Evening, party: Party, foe: Foe, content: Content) -> str:
    details = content.motifs[f"tell_{tell}"] if (tell := on_show(evening, party, foe)) else [""]
    return details[_mixed(evening, foe, "detail") % len(details)]


def follow_up(now: Now) -> list[Event]:
    evening = now.state.evening
    if not (fight := evening.scene.fight):
        return []
    # Somebody may have read these already, so they stand when a newcomer shows one.
    shown = {foe.id: foe.tell for foe in fight.fighters if foe.tell and fight.told}
    fresh = {foe.id: HANDS[_mixed(evening, foe, evening.contests) % len(HANDS)] for foe in fight.fighters}
    return [TellsShown(fresh | shown)] if len(shown) < len(fresh) else []

"""Writing a cowboy's sheet, and adding to it between adventures: C1 and C31."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import UNSET, Meta, UnsetType, to_builtins
from msgspec.structs import asdict

from gonzo_table.kit import Blank, Line, Name, Offer, Party, Refusal, Words, replace, require
from gonzo_table.kit.offers import choice, number, offer, text, texts, words
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import without

from .. import names, virtues
from ..content import Content
from ..content.material import ReadyCowboy
from ..equipment import WEAPONS
from ..ruleset import Ruleset
from ..scene import Scene
from ..sheet import ABILITIES, Build, Count, CowboySheet, Ranks, Taken, Tie, TieKind, Weapon
from ..state import Cowboy, Ending, Evening, Stance
from ..view import View
from . import points, typed_virtues, weapons
from .base import ABILITY_NAMES, Asker, Event, Ideas, Label, Move, Now
from .points import HIGHEST_RATING, Appraisal, Fault
from .telling import line
from .typed_virtues import MOST_VIRTUES
from .voice import Draft, Voice

USUAL_WEAPON: Weapon = "melee"
NAME = text("name", "Your cowboy’s name")
SHEET = (
    words("What are they like?", "personality"),
    words("What do they look like?", "looks"),
    *(number(f"abilities.{ability}", label, 0, HIGHEST_RATING, required=False) for ability, label in ABILITY_NAMES),
    texts("virtues", "Flaws and mutations, such as Phobia (eels)", 0, MOST_VIRTUES),
    choice("weapon", "One more weapon", weapons.options(each for each in WEAPONS if each != "unarmed"), required=False),
)
TIE = (
    words("Somebody from your past", "tie"),
    choice("tie_kind", "What are they to you?", names.TIES.items(), required=False),
)


class WriteCowboy(Move):
    name: Name
    looks: Words = ""
    personality: Words = ""
    abilities: Ranks = Ranks()
    virtues: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=MOST_VIRTUES)] = ()
    weapon: Weapon = USUAL_WEAPON
    earned: Count = 0
    tie: Label | UnsetType = UNSET
    tie_kind: TieKind | UnsetType = UNSET

    @classmethod
    def of(cls, sheet: CowboySheet) -> Self:
        ranks = Ranks(*(sheet.build.abilities[ability] for ability in ABILITIES))
        titles = tuple(map(virtues.title, sheet.build.virtues))
        return cls(sheet.name, sheet.looks, sheet.personality, ranks, titles, sheet.weapon, sheet.earned).tied(
            sheet.tie
        )

    @classmethod
    def ready(cls, made: ReadyCowboy) -> Self:
        return cls(made.name, made.looks, made.personality, made.abilities, made.virtues, made.weapon)

    def tied(self, tie: Tie | None) -> Self:
        return replace(self, tie=tie.name, tie_kind=tie.kind) if tie else self

    def read(self) -> tuple[CowboySheet, list[Fault]]:
        """As much of a sheet as could be made out, and whatever could not."""
        ranks = asdict(self.abilities)
        build, faults = typed_virtues.assemble({ability: ranks[ability] for ability in ABILITIES}, self.virtues)
        if self.weapon == "unarmed":
            faults.append(Fault("Bare hands come free, so choose a weapon.", "C14", "weapon"))
        tie = Tie(self.tie_kind or "rival", self.tie) if self.tie else None
        return CowboySheet(self.name, build, self.looks, self.personality, self.weapon, self.earned, tie), faults

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(now.seat in now.party.players, "The GM has no cowboy.", "C1")
        require(_may_write(evening, now.seat), "Sheets change between adventures.", "C31")
        sheet, appraisal = judge(evening, now.seat, self)
        if faults := appraisal.faults:
            raise Refusal("illegal", " ".join(each.message for each in faults), faults[0].rule or "C3", faults[0].field)
        made = written(now.seat, sheet, evening.ruleset)
        if not isinstance(scene := evening.phase, Scene):
            return [made]
        if veteran(evening, now.seat):
            return [_grown(evening.cowboys[now.seat], made)]
        # Whoever rides in during a fight acts from its next round.
        return [replace(made, acted=scene.fight is not None, on_the_way=now.seat in scene.deaths)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        ready, person, stock = list(ready_made(draft)), stranger(draft), draft.content.cowboys
        # A build may be borrowed even when its own name is taken.
        build = next(iter(ready or _legal_stock(draft)), person)
        mixed = replace(build, name=person.name, looks=person.looks, personality=person.personality)
        choices = {"fear": draft.picker.fresh(stock.fears), "cosmetic": draft.picker.fresh(stock.cosmetics)}
        if draft.evening.second_edition:
            mixed = mixed.tied(draft.picker.any([made.tie for made in draft.content.built_in.cowboys]))
        return {**to_builtins(mixed), **choices, "ready": to_builtins(ready)}


class CowboyWritten(Event):
    seat: int
    sheet: CowboySheet
    health: int
    luck: int
    held: tuple[Weapon, ...]
    acted: bool = False
    on_the_way: bool = False

    def change(self, evening: Evening) -> Evening:
        cowboy = Cowboy(self.seat, self.sheet, self.health, self.health, self.held, self.luck)
        cowboy = replace(cowboy, stance=Stance(acted=self.acted), on_the_way=self.on_the_way)
        queue = evening.queue if self.seat in evening.queue else (*evening.queue, self.seat)
        trail = replace(evening.trail, spending=without(evening.trail.spending, self.seat))
        return replace(evening.with_cowboy(cowboy), queue=queue, trail=trail)

    def narrate(self, before: View, content: Content) -> Line | None:
        sheet, old = self.sheet, before.evening.cowboys.get(self.seat)
        if not old or old.dead or old.name != sheet.name:
            came = "set out after the posse" if self.on_the_way else "rode in"
            told = f"{before.party.name(self.seat)} {came} as {sheet.name}, packing {names.armed_with(sheet.weapon)}."
            return line(told + _brought(sheet, beyond=0), sheet.looks, rule="C1")
        return _rewritten(old.sheet, sheet)


class CowboyGrew(Event):
    """Points spent with the adventure already under way, so that all else about the cowboy stands."""

    seat: int
    sheet: CowboySheet
    health: int
    full_health: int
    luck: int
    held: tuple[Weapon, ...]
    holstered: tuple[Weapon, ...]

    def change(self, evening: Evening) -> Evening:
        cowboy = replace(evening.cowboys[self.seat], sheet=self.sheet, held=self.held, holstered=self.holstered)
        return evening.with_cowboy(replace(cowboy, health=self.health, full_health=self.full_health, luck=self.luck))

    def narrate(self, before: View, content: Content) -> Line | None:
        return _rewritten(before.evening.cowboys[self.seat].sheet, self.sheet)


def _grown(old: Cowboy, new: CowboyWritten) -> CowboyGrew:
    health = max(1, old.health + new.health - old.full_health)
    luck = old.luck + new.luck - virtues.total(old.build, "luck")
    wanted = (*old.held, *old.holstered) if new.sheet.weapon == old.sheet.weapon else new.held
    return CowboyGrew(old.seat, new.sheet, health, new.health, luck, *weapons.in_hand(new.sheet, wanted, old.carrying))


def _rewritten(old: CowboySheet, sheet: CowboySheet) -> Line | None:
    if old == sheet:
        return None
    traits = names.traits(sheet.build)
    told = f"{sheet.name} has a new sheet{': ' + listed(traits) if traits else ''}."
    return line(told + _brought(sheet, beyond=old.earned), sheet.looks, kind="aside", rule="C1")


def _brought(sheet: CowboySheet, beyond: int) -> str:
    """Anyone may claim any number of points, so the whole table is told."""
    return f" {sheet.name} brought {names.earned(sheet)}." if sheet.earned > beyond else ""


def written(seat: int, sheet: CowboySheet, ruleset: Ruleset) -> CowboyWritten:
    health, luck = points.health(sheet.build, ruleset), virtues.total(sheet.build, "luck")
    return CowboyWritten(seat, sheet, health, luck, weapons.first_held(sheet))


def veteran(evening: Evening, seat: int | None) -> CowboySheet | None:
    """A cowboy who has been out on an adventure, and so can only grow."""
    cowboy = None if seat is None else evening.cowboys.get(seat)
    fresh = evening.number == 1 and evening.between_adventures
    return cowboy.sheet if cowboy and not cowboy.dead and not fresh else None


def appraise(evening: Evening, sheet: CowboySheet) -> Appraisal:
    return points.appraise(sheet, evening.ruleset, evening.flaw_limit)


def judge(evening: Evening, seat: int | None, move: WriteCowboy) -> tuple[CowboySheet, Appraisal]:
    """What this table would make of a sheet from this seat."""
    (sheet, faults), warnings = move.read(), []
    if old := veteran(evening, seat):
        sheet = replace(sheet, earned=old.earned)
        if not _grew(old.build, sheet.build):
            faults.append(Fault("Points that are spent stay spent: keep all that this cowboy has.", "C31"))
    elif sheet.earned:
        warnings.append(f"Points brought from earlier evenings: {sheet.earned}.")
    appraisal = appraise(evening, sheet)
    return sheet, replace(appraisal, faults=faults + appraisal.faults, warnings=appraisal.warnings + warnings)


def _grew(old: Build, new: Build) -> bool:
    kept = all(new.copies(each.virtue, each.choice) >= each.copies for each in old.virtues)
    return kept and all(new.abilities[ability] >= rating for ability, rating in old.abilities.items())


def needs_one(evening: Evening, seat: int) -> bool:
    cowboy = evening.cowboys.get(seat)
    return (cowboy is None or cowboy.dead) and not isinstance(evening.phase, Ending) and not evening.closing_loops


def writers(evening: Evening, party: Party) -> list[int]:
    """The seats here that owe a cowboy. The game waits for them beside whatever else it is waiting for."""
    return [seat for seat in party.present if seat != party.gm and needs_one(evening, seat)]


def _may_write(evening: Evening, seat: int) -> bool:
    growing = veteran(evening, seat) is not None and (evening.status == "over" or _still_choosing(evening, seat))
    return growing or evening.between_adventures or needs_one(evening, seat)


def _still_choosing(evening: Evening, seat: int) -> bool:
    """Nobody waits while points are spent, so whoever has earned some may spend them until their own first throw."""
    cowboy = evening.cowboys[seat]
    seasoned = evening.number > 1 or cowboy.sheet.earned > 0
    if evening.trail.evenings:
        # C42: the table did wait, for all but those who were away.
        seasoned = seat in evening.trail.spending
    untried = seasoned and isinstance(evening.phase, Scene) and not cowboy.has_thrown
    return untried and cowboy.standing and appraise(evening, cowboy.sheet).points_left > 0


def _sheet(asker: Asker) -> tuple[Blank, ...]:
    return (*SHEET, *TIE) if asker.evening.second_edition else SHEET


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.seat in asker.party.players and needs_one(asker.evening, asker.seat):
        yield offer(
            WriteCowboy, "Make a new cowboy" if asker.cowboy else "Make your cowboy", "C1", NAME, *_sheet(asker)
        )


def rewriting_offers(asker: Asker) -> Iterator[Offer]:
    if not asker.cowboy or asker.cowboy.dead or not _may_write(asker.evening, asker.seat):
        return
    if old := veteran(asker.evening, asker.seat):
        # Whatever is left blank stays as it is.
        kept = {field: value for field, value in to_builtins(WriteCowboy.of(old)).items() if field != "type"}
        yield offer(WriteCowboy, "Spend your points", "C31", *_sheet(asker), **kept)
    else:
        yield offer(WriteCowboy, "Rewrite your cowboy", "C1", NAME, *_sheet(asker))


def ready_made(voice: Voice) -> Iterator[WriteCowboy]:
    """Those that nobody has taken, and that this table's settings allow."""
    evening = voice.evening
    taken = {each.name for each in (*evening.fallen, *evening.buried)} | {
        each.name for each in evening.cowboys.values()
    }
    return (each for each in _legal_stock(voice) if each.name not in taken)


def _legal_stock(voice: Voice) -> Iterator[WriteCowboy]:
    decks = (pack.cowboys for pack in voice.content.packs if pack.cowboys)
    dealt = [made for deck in decks for made in voice.picker.deal(deck, voice.view.seat or 0, lambda made: made.name)]
    moves = (WriteCowboy.ready(made).tied(made.tie if voice.evening.second_edition else None) for made in dealt)
    return (each for each in moves if _legal(voice.evening, each))


def stranger(voice: Voice) -> WriteCowboy:
    fresh, stock = voice.picker.fresh, voice.content.cowboys
    drifter = WriteCowboy(fresh(stock.names), fresh(stock.looks), fresh(stock.personalities))
    # A free mutation, so that even a table whose prices outlaw every ready-made is offered some virtue.
    drifter = replace(drifter, virtues=(virtues.title(Taken("cosmetic_mutations", fresh(stock.cosmetics))),))
    armed = replace(drifter, abilities=Ranks(pistols=2))
    return armed if _legal(voice.evening, armed) else drifter


def _legal(evening: Evening, move: WriteCowboy) -> bool:
    return not judge(evening, None, move)[1].faults

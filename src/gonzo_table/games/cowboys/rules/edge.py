"""The odds of a contest as it stands in its scene: C7, with what C11 to C26 add to it."""

from collections.abc import Iterable

from gonzo_table.kit import replace

from ..records import OURS, THEIRS, Modifier, Odds
from ..scene import Contest
from ..state import Evening
from . import modifiers
from .modifiers import switch, their
from .stakes import stakes

# A scene's vehicle is what the posse is riding in, and a Chronoskimmer is a spacecraft whatever that is.
OTHER_VEHICLES = frozenset(("riding", "cars", "planes"))
UNSWITCHABLE = ("floor", "showboat")


def odds_of(evening: Evening, contest: Contest) -> Odds:
    if contest.odds:
        return contest.odds
    plain = before_showboat(evening, contest)
    # The edge may have shrunk since the points were given up.
    if points := min(contest.showboat, max(0, plain.edge)):
        return Odds(plain.edge - points, (*plain.modifiers, Modifier("showboat", -points)))
    return plain


def percent(evening: Evening, contest: Contest) -> str:
    return modifiers.percent_at(odds_of(evening, contest).edge)


def best(evening: Evening, candidates: Iterable[Contest]) -> Contest:
    return max(candidates, key=lambda contest: before_showboat(evening, contest).edge)


def before_showboat(evening: Evening, contest: Contest) -> Odds:
    lines, off = _lines(evening, contest), contest.switched_off
    ours = modifiers.totted([line for line in lines if switch(line) not in off])
    if not contest.rival:
        return ours
    theirs, name = _rivals_odds(evening, contest), evening.cowboys[contest.rival.seat].name
    mirrored = (modifiers.mirrored(line, name) for line in theirs.modifiers)
    return Odds(ours.edge - theirs.edge, (*ours.modifiers, *mirrored))


def switchable(evening: Evening, contest: Contest) -> list[Modifier]:
    """Every line that the GM could switch, with those that are off. The rating itself stays."""
    all_on = before_showboat(evening, replace(contest, switched_off=())).modifiers
    lines = {switch(line): line for line in (*all_on[1:], *before_showboat(evening, contest).modifiers[1:])}
    return [line for line in lines.values() if line.key not in UNSWITCHABLE]


def _lines(evening: Evening, contest: Contest) -> list[Modifier]:
    at_stake = stakes(evening, contest)
    tags = _still_on(contest, at_stake.tags(_tags(evening, contest)))
    difficulty = 0 if "difficulty" in contest.switched_off else contest.difficulty
    lines = _cowboys_lines(evening, contest, OURS, tags, difficulty, at_stake.evasive)
    if at_stake.passive:
        lines = [line for line in lines if line.key != "boost"]
    return [*lines, *at_stake.aids(), *[line for line in at_stake.opposition(tags) if line.amount]]


def _cowboys_lines(
    evening: Evening, contest: Contest, side: int, tags: frozenset[str], difficulty: int = 0, evasive: bool = False
) -> list[Modifier]:
    """All that the cowboy on one side brings to it."""
    cowboy, ability, figures = evening.cowboys[contest.seats[side]], contest.ability_of(side), evening.ruleset.modifiers
    lines = modifiers.own(cowboy.build, ability, tags, difficulty, evening.ruleset)
    if cowboy.stance.surprised and ability == "survival" and lines[0].amount:
        lines.append(Modifier("surprised", -lines[0].amount))
    if (helper := contest.helpers[side]) is not None:
        lines.append(Modifier("help", figures["help"], name=evening.cowboys[helper].name))
    if contest.sidekick and contest.sidekicks_side == side and evening.sidekick:
        lines.append(Modifier("sidekick", figures["sidekick"], name=evening.sidekick.name))
    if cowboy.boost:
        lines.append(Modifier("boost", cowboy.boost))
    law = evening.scene.law
    if by_law := (ability in law.easier) - (ability in law.harder):
        lines.append(Modifier("era", by_law, name=evening.scene.era))
    flying = ability == "pilot" and "spacecraft" in tags
    if flying and "fast" in evening.skimmer.features and (evasive or "chase" in tags):
        lines.append(Modifier("fast", evening.ruleset.posse.fast))
    return lines


def _tags(evening: Evening, contest: Contest) -> frozenset[str]:
    tags = frozenset((*evening.scene.tags, *contest.tags))
    return tags - OTHER_VEHICLES if "spacecraft" in contest.tags else tags


def _still_on(contest: Contest, tags: frozenset[str]) -> frozenset[str]:
    """A tag goes with its line, whichever side that hampered. Only a rival has tags of their own."""
    if not (off := contest.switched_off):
        return tags
    return frozenset(tag for tag in tags if tag not in off and (contest.rival or their(tag) not in off))


def _rivals_odds(evening: Evening, contest: Contest) -> Odds:
    off, given = contest.switched_off, stakes(evening, contest).tags(_tags(evening, contest))
    lines = _cowboys_lines(evening, contest, THEIRS, frozenset(tag for tag in given if their(tag) not in off))
    return modifiers.totted(line for line in lines if their(line.key) not in off)

"""The odds of a contest as it stands in its scene: C7, with what C11 to C26 add to it."""

from collections.abc import Iterable

from gonzo_table.games.cowboys import odds
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.odds import Modifier, Odds
from gonzo_table.games.cowboys.rules.posse import limbs
from gonzo_table.games.cowboys.sheet import WEAPONS, Ability, Weapon
from gonzo_table.games.cowboys.state import Contest, Cowboy, Evening, Foe
from gonzo_table.kit import replace

VISIBILITY = frozenset(("dim", "dark", "smoke", "cover"))
# A scene's vehicle is what the posse is riding in, and a Chronoskimmer is a spacecraft whatever that is.
OTHER_VEHICLES = frozenset(("riding", "cars", "planes"))
UNSWITCHABLE = ("floor", "showboat")


def odds_of(evening: Evening, contest: Contest) -> Odds:
    if contest.odds:
        return contest.odds
    plain = before_showboat(evening, contest)
    if points := showboat_points(contest, plain):
        return Odds(plain.edge - points, (*plain.modifiers, Modifier("showboat", "Showboat", -points)))
    return plain


def showboat_points(contest: Contest, plain: Odds) -> int:
    """The edge may have shrunk since the points were given up."""
    return min(contest.showboat, max(0, plain.edge))


def before_showboat(evening: Evening, contest: Contest) -> Odds:
    off = contest.switched_off
    own = odds.totted(line for line in _lines(evening, contest) if line.key not in off)
    if not (rival := contest.rival):
        return own
    other = evening.cowboys[rival.seat]
    their_off = [key.removeprefix("their ") for key in off if key.startswith("their ")]
    tags = frozenset((*evening.scene.tags, *contest.tags)).difference(their_off)
    lines = odds.modifiers(other.build, rival.ability, tags, 0, evening.ruleset)
    theirs = odds.totted(line for line in lines if line.key not in their_off)
    mirrored = (Modifier(f"their {line.key}", f"{other.name}: {line.label}", -line.amount) for line in theirs.modifiers)
    return Odds(own.edge - theirs.edge, (*own.modifiers, *mirrored))


def switchable(evening: Evening, contest: Contest) -> list[Modifier]:
    """Every line that the GM could switch, with those that are off. The rating itself stays."""
    unswitched = before_showboat(evening, replace(contest, switched_off=())).modifiers
    lines = {line.key: line for line in (*unswitched[1:], *before_showboat(evening, contest).modifiers[1:])}
    return [line for key, line in lines.items() if key.removeprefix("their ") not in UNSWITCHABLE]


def _lines(evening: Evening, contest: Contest) -> list[Modifier]:
    cowboy, ruleset, figures = evening.cowboys[contest.seat], evening.ruleset, evening.ruleset.modifiers
    tags = _tags(evening, contest, cowboy)
    difficulty = 0 if "difficulty" in contest.switched_off else contest.difficulty
    lines = odds.modifiers(cowboy.build, contest.ability, tags, difficulty, ruleset)
    if cowboy.stance.surprised and contest.ability == "survival" and lines[0].amount:
        lines.append(Modifier("surprised", "surprised", -lines[0].amount))
    if contest.helper is not None:
        lines.append(Modifier("help", f"help from {evening.cowboys[contest.helper].name}", figures["help"]))
    if contest.sidekick and evening.sidekick:
        lines.append(Modifier("sidekick", evening.sidekick.name, figures["sidekick"]))
    if contest.ability == "pilot" and "spacecraft" in tags:
        lines += _ship(evening, contest.purpose, tags)
    lines += [line for line in _opposition(evening, contest, cowboy, tags) if line.amount]
    return lines


def _tags(evening: Evening, contest: Contest, cowboy: Cowboy) -> frozenset[str]:
    tags, purpose = frozenset((*evening.scene.tags, *contest.tags)), contest.purpose
    if "spacecraft" in contest.tags:
        tags -= OTHER_VEHICLES
    if isinstance(purpose, s.Defending) and cowboy.stance.covered and not purpose.of_ship:
        tags |= {"cover"}
    if isinstance(purpose, s.QuickDraw) or _weapon(evening, purpose) == "particle":
        tags -= {"cover"}
    if contest.switched_off:
        tags -= {key.removeprefix("their ") if not contest.rival else key for key in contest.switched_off}
    return tags


def _weapon(evening: Evening, purpose: s.Purpose) -> Weapon | None:
    if isinstance(purpose, s.Defending):
        return evening.fight.foes[purpose.foe].weapon
    return purpose.weapon if isinstance(purpose, s.Attacking) else None


def _ship(evening: Evening, purpose: s.Purpose, tags: frozenset[str]) -> Iterable[Modifier]:
    features, figures = evening.skimmer.features, evening.ruleset.posse
    if "fast" in features and (isinstance(purpose, s.Defending) or "chase" in tags):
        yield Modifier("fast", "Fast", figures.fast)
    if "pinpoint_drive" in features and isinstance(purpose, s.Jumping):
        yield Modifier("pinpoint_drive", "Pinpoint Drive", figures.pinpoint, "dc")


def _opposition(evening: Evening, contest: Contest, cowboy: Cowboy, tags: frozenset[str]) -> Iterable[Modifier]:
    figures = evening.ruleset.modifiers
    match purpose := contest.purpose:
        case s.Attacking():
            foe = evening.fight.foes[purpose.foe]
            yield _against(foe, _resistance(evening, foe, contest.ability))
            if cowboy.stance.aimed:
                yield Modifier("aim", "from cover", figures["aim"])
            if purpose.arm:
                yield Modifier("extra_arm:", "Extra Arm", -purpose.arm * figures["extra_arm"], "dc")
            if not purpose.from_ship and hand_short(cowboy, purpose.weapon):
                yield Modifier("hand_short", "a hand short", -figures["hand_short"], "dc")
        case s.Defending():
            foe = evening.fight.foes[purpose.foe]
            ability = WEAPONS[foe.weapon].ability
            yield _against(foe, _rating(evening, foe, ability, WEAPONS[foe.weapon].type))
            if ability == "pistols" and tags & VISIBILITY:
                yield from odds.hampering(foe.build, tags & VISIBILITY, evening.ruleset)
        case s.QuickDraw():
            yield _against(foe := evening.fight.foes[purpose.foe], foe.rating)
            if not evening.fight.in_space and "lazon" not in cowboy.held:
                yield Modifier("slow_draw", "no lazon", -figures["slow_draw"], "dc")
            if not evening.fight.in_space and foe.weapon != "lazon":
                yield Modifier("their slow_draw", "they have no lazon", figures["slow_draw"])
        case s.Roping() | s.Boarding() | s.Ambush():
            yield _against(foe := evening.fight.foes[purpose.foe], foe.rating)


def hand_short(cowboy: Cowboy, weapon: Weapon) -> bool:
    return WEAPONS[weapon].hands > 1 and len(cowboy.held) + bool(cowboy.burden) >= limbs(cowboy.build)


def _against(foe: Foe, rating: int) -> Modifier:
    return Modifier("foe", foe.name, -rating, "dc")


def _rating(evening: Evening, foe: Foe, ability: Ability, tag: str) -> int:
    if not foe.build.virtues:
        return foe.rating
    return odds.totted(odds.modifiers(foe.build, ability, frozenset((tag,)), 0, evening.ruleset)).edge


def _resistance(evening: Evening, foe: Foe, attack: Ability) -> int:
    """C16, C19: Survival, which is 0 for the surprised, or against Brawl their Brawl if that is better."""
    survival = _rating(evening, foe, "survival", "damage") - foe.rating * foe.surprised
    return max(survival, _rating(evening, foe, "brawl", "unarmed")) if attack == "brawl" else survival


def best(evening: Evening, candidates: Iterable[Contest]) -> Contest:
    return max(candidates, key=lambda contest: before_showboat(evening, contest).edge)

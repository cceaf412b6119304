"""A contest, from the attempt to the result."""

from gonzo_table.games.cowboys import beats, names
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.forecast import reveal_told, stakes
from gonzo_table.games.cowboys.narrate.lines import counted, said
from gonzo_table.games.cowboys.sheet import WEAPONS
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line


def narrate(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    if isinstance(event, e.ContestCalled):
        return _called(before, event)
    contest = next((each for each in evening.scene.contests if each.id == getattr(event, "contest", None)), None)
    if contest is None:
        return None
    name = evening.cowboys[contest.seat].name
    match event:
        case e.ModifierSwitched():
            what = event.key.replace("_", " ").replace(":", " ").strip()
            return Line(f"The GM switched “{what}” {'on' if event.on else 'off'} for {name}.", kind="aside", rule="C10")
        case e.OddsFixed() if event.showboat:
            return Line(f"{name} gave up {event.showboat} edge to Showboat.", kind="aside", rule="C12")
        case e.Helped():
            return Line(f"{evening.cowboys[event.seat].name} lent {name} a hand.", rule="C11")
        case e.SidekickHelped() if evening.sidekick:
            return Line(beats.told(evening, event, me=name, sidekick=evening.sidekick.name), rule="C23")
        case e.HandsRevealed():
            theirs = f"the skill of {evening.cowboys[contest.rival.seat].name}" if contest.rival else "the long odds"
            told = reveal_told(event.reveal, "skill", theirs)
            return Line(f"{name}: {told[0].lower()}{told[1:]}", kind="aside", rule="C8")
        case e.LuckUsed():
            lucky = evening.cowboys[contest.seats[event.side]].name
            return Line(f"The universe, which had a soft spot for {lucky}, stepped in.", kind="luck", rule="V24")
        case e.ContestEnded():
            return _ended(evening, contest, event)
    return None


def _called(before: View, event: e.ContestCalled) -> Line | None:
    evening, contest, words = before.evening, event.contest, event.words
    name, purpose = evening.cowboys[contest.seat].name, contest.purpose
    tried = f"{name} tried to {stakes(evening, contest)}."
    match purpose:
        case s.Defending() | s.Ambush():
            return None
        case s.QuickDraw() | s.Exposure():
            return Line(tried, kind="aside", rule="C6")
        case s.Attacking():
            weapon = "the ship’s guns" if purpose.from_ship else names.armed_with(purpose.weapon)
            lead = f"{name} went for {_foe(evening, contest)} with {weapon}."
            return said(before, contest.seat, lead, words, "C16")
        case s.Attempt():
            line = said(before, contest.seat, f"{name} stepped up.", words, "C29")
            plan = beats.told(evening, event, plan=purpose.label.rstrip("."))
            return Line(f"{line.text} {plan}", line.words, rule="C29")
        case s.Looping():
            return Line(beats.told(evening, event, me=name), words, rule="C27")
        case s.Jumping():
            return Line(f"{name} took the reins of {evening.skimmer.name}, bound for {purpose.era}.", words, rule="C26")
        case s.Check():
            return Line(tried, purpose.what, rule="C6")
    return said(before, contest.seat, tried, words, "C17")


def _ended(evening: s.Evening, contest: s.Contest, event: e.ContestEnded) -> Line | None:
    cowboy, purpose = evening.cowboys[contest.seat], contest.purpose
    if contest.rival:
        rivals = cowboy.name, evening.cowboys[contest.rival.seat].name
        return Line(f"{rivals[not event.won]} got the better of {rivals[event.won]}.", rule="C7")
    if isinstance(purpose, s.Looping):
        return Line(f"Paradox rose to {evening.paradox + 1}.", kind="aside", rule="C27")
    parts, rule = {"me": cowboy.name, "ship": evening.skimmer.name, "foe": _foe(evening, contest)}, "C6"
    if isinstance(purpose, s.Attacking | s.Defending):
        foe, rule = evening.fight.foes[purpose.foe], "C16"
        weapon, build = (purpose.weapon, cowboy.build) if isinstance(purpose, s.Attacking) else (foe.weapon, foe.build)
        shot = names.shot(weapon, build)
        parts |= {"shot": shot, "the_shot": f"the {shot.partition(' ')[2]}", "weapon": WEAPONS[weapon].name}
    told = beats.told(evening, event, **parts)
    if event.won and (benefits := _benefits(contest)) > 0:
        told += f" The showing off earned {counted(benefits, 'benefit')}."
    return Line(told.strip(), rule=rule) if told else None


def _benefits(contest: s.Contest) -> int:
    """C12: the points of Showboat that the table must spend. A lasso's first both ties and disarms."""
    return 0 if isinstance(contest.purpose, s.Attacking) else contest.showboat - isinstance(contest.purpose, s.Roping)


def _foe(evening: s.Evening, contest: s.Contest) -> str:
    if not hasattr(contest.purpose, "foe"):
        return ""
    aboard = evening.cowboys[contest.seat].stance.boarded == contest.purpose.foe
    return (names.in_person if aboard else names.called)(evening.fight.foes[contest.purpose.foe])

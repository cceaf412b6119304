"""Each event as a sentence. The past tense reads the same for one bandit or a gang of them."""

from gonzo_table.game import Adjusted, Line
from gonzo_table.game.seats import listed
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.forecast import reveal_told, stakes
from gonzo_table.games.cowboys.rules.time_travel import clock
from gonzo_table.games.cowboys.sheet import FEATURES, WEAPONS
from gonzo_table.games.cowboys.view import View

OPENINGS = {"draw": "Face to face with", "duel": "A duel with", "ambush": "Ambushed by", "raid": "Creeping up on"}


def narrate(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    line = _posse(before, event) or _time(before, event)
    if not line and isinstance(evening.phase, s.Scene):
        line = _contest(evening, event) or _scene(evening, event) or _fight(evening, event)
    return line and Line(line.text[:1].upper() + line.text[1:], line.words, line.kind, line.rule)


def _posse(before: View, event: e.Event) -> Line | None:
    evening, party = before.evening, before.party
    match event:
        case e.Configured() if event.flaw_limit != evening.flaw_limit:
            limit = "any number of" if event.flaw_limit is None else f"at most {event.flaw_limit}"
            return Line(f"Flaws may pay {limit} points.", kind="aside", rule="C5")
        case e.RulesetLoaded():
            changes = [
                f"{section}.{key} = {value}"
                for section, numbers in event.override.items()
                for key, value in numbers.items()
            ]
            return Line(
                f"The table’s ruleset is {'now: ' + ', '.join(changes) if changes else 'the standard one'}.",
                kind="aside",
            )
        case e.CowboyWritten(sheet=sheet):
            old = evening.cowboys.get(event.seat)
            if old and old.sheet == sheet and not old.dead:
                return None
            ranks = [f"{ability.title()} {rating}" for ability, rating in sheet.build.abilities.items() if rating]
            traits = [*ranks, *map(virtues.title, sheet.build.virtues)]
            told = f"{party.name(event.seat)} rode in as {sheet.name}{': ' + listed(traits) if traits else ''}."
            return Line(told, sheet.looks, rule="C1")
        case e.Started():
            return Line("The posse saddled up.", kind="aside")
        case e.ShipNamed(ship=ship):
            return Line(
                f"Their Chronoskimmer: {ship.name}, {listed(FEATURES[each][0] for each in ship.features)}.", rule="C24"
            )
        case e.SidekickNamed(sidekick=sidekick):
            return Line(f"Along came {sidekick.name}, handy at {sidekick.ability.title()}.", sidekick.quirk, rule="C23")
        case e.CowboyDied():
            return Line(f"{evening.cowboys[event.seat].name} died with their boots on.", event.words, "death", "C13")
        case e.HandTaken():
            return Line(f"The {'GM' if event.taken else 'server'} throws for the opposition.", kind="aside", rule="C9")
        case Adjusted():
            return Line(event.told(party.name(event.seat)), kind="aside")
    return None


def _time(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    match event:
        case e.AdventureBegan(adventure=told) if told:
            premise = f"{told.title}: who would save {told.underdog} from {told.tyrant} and {told.device}?"
            return Line(premise, kind="adventure", rule="C28")
        case e.SceneBegan():
            where = f", {event.place}" if event.place else ""
            return Line(f"{event.title}{where} ({event.era}).", event.text, "chapter", "C28")
        case e.TicksChanged():
            moved = "ran down" if event.ticks < (evening.ticks or 0) else "wound back"
            last = event.ticks == 1 and moved == "ran down"
            return Line(f"The Countdown {moved} to {clock(event.ticks)}.", "", "last-tick" if last else "beat", "C28")
        case e.Jumped():
            when = "on time" if event.on_time else "late"
            return Line(f"{evening.skimmer.name} dropped into {event.era}, {when}.", kind="jump", rule="C26")
        case e.Looped():
            held = "held" if event.won else "snarled"
            return Line(f"The Loop {held}, and Paradox rose to {evening.paradox + 1}.", kind="loop", rule="C27")
        case e.DoublesArrived():
            return Line("The posse’s own doubles turned up, annoyed.", kind="doubles", rule="C27")
        case e.EveningDecided(outcome="won"):
            saved = evening.premise.underdog if evening.premise else "the day"
            return Line(f"The posse saved {saved}.", kind="ending", rule="C30")
        case e.EveningDecided():
            fired = evening.premise and evening.ticks == 0 and f"{evening.premise.device} fired. "
            return Line(f"{fired or ''}The posse had lost.", kind="ending", rule="C28")
        case e.LoopClosed():
            name = evening.cowboys[evening.timeline[event.stop].seat or 0].name
            return Line(f"{name} went back and closed the Loop.", event.words, rule="C27")
        case e.EpilogueTold() if event.seat == before.party.gm:
            return Line("Next time…", event.words, "epilogue") if event.words else None
        case e.EpilogueTold():
            name = evening.cowboys[event.seat].name
            lead = f"What became of {name}:" if event.words else f"So ended the tale of {name}."
            return Line(lead, event.words, "epilogue")
        case e.EveningEnded() if event.points:
            return Line(f"Each cowboy earned {_count(event.points, 'virtue point')}.", kind="aside", rule="C31")
        case e.CampaignContinued():
            return Line(f"Part {evening.number + 1}: back in the saddle.", kind="chapter", rule="C31")
    return None


def _contest(evening: s.Evening, event: e.Event) -> Line | None:
    if isinstance(event, e.ContestCalled):
        return _called(evening, event.contest, event.words)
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
            return Line(f"{evening.sidekick.name} pitched in.", rule="C23")
        case e.HandsRevealed():
            theirs = f"the skill of {evening.cowboys[contest.rival.seat].name}" if contest.rival else "the long odds"
            return Line(f"{name}: {reveal_told(event.reveal, 'skill', theirs)}", kind="aside", rule="C8")
        case e.LuckUsed():
            lucky = evening.cowboys[contest.seats[event.side]].name
            return Line(f"{lucky} had a stroke of Extraordinary Luck.", kind="luck", rule="V24")
        case e.ContestEnded():
            return _ended(evening, contest, event.won)
    return None


def _called(evening: s.Evening, contest: s.Contest, words: str) -> Line | None:
    name = evening.cowboys[contest.seat].name
    match purpose := contest.purpose:
        case s.Defending() | s.Ambush():
            return None
        case s.Attacking():
            weapon = (
                "the ship’s guns"
                if purpose.from_ship
                else f"{'' if purpose.weapon == 'unarmed' else 'a '}{WEAPONS[purpose.weapon].name}"
            )
            return Line(f"{name} went for {evening.fight.foes[purpose.foe].name} with {weapon}.", words, rule="C16")
        case s.Attempt():
            return Line(f"{name} chose: {purpose.label}.", words, rule="C29")
        case s.Check():
            words = purpose.what
    return Line(f"{name} tried to {stakes(evening, contest)}.", words, rule="C6")


def _ended(evening: s.Evening, contest: s.Contest, won: bool) -> Line | None:
    """A result that has events of its own is told by those."""
    name, purpose = evening.cowboys[contest.seat].name, contest.purpose
    match purpose:
        case s.Attacking() if not won:
            return Line(f"{name} missed.", rule="C16")
        case s.Defending():
            foe, target = evening.fight.foes[purpose.foe].name, evening.skimmer.name if purpose.of_ship else name
            return Line(f"{foe} {'missed' if won else 'hit'} {target}.", rule="C16")
        case s.Ambush(raid=False) if won:
            return Line(f"{name} saw it coming.", rule="C19")
        case s.Check() if contest.rival:
            names = name, evening.cowboys[contest.rival.seat].name
            return Line(f"{names[not won]} got the better of {names[won]}.", rule="C7")
        case s.Check() | s.Attempt() | s.Exposure() if won:
            style = f", with {_count(contest.showboat, 'benefit')} to spare" if contest.showboat else ""
            return Line(f"{name} pulled it off{style}.", rule="C6")
        case (
            s.Check() | s.Attempt() | s.Exposure() | s.Covering() | s.Roping() | s.Boarding() | s.Ambush(raid=True)
        ) if not won:
            return Line(f"{name} did not manage it.", rule="C6")
    return None


def _scene(evening: s.Evening, event: e.Event) -> Line | None:
    cowboys, activity = evening.cowboys, evening.scene.activity
    match event:
        case e.TagSwitched():
            return Line(
                f"The scene {'gained' if event.on else 'lost'} the tag “{event.tag}”.", kind="aside", rule="C10"
            )
        case e.Proposed(proposal=proposal):
            return Line(f"{cowboys[proposal.seat].name} had an idea for {proposal.ability.title()}.", proposal.words)
        case e.ObstacleSet():
            return Line("Something stood in the way.", event.obstacle.text, rule="C29")
        case e.ObstaclePassed() if isinstance(activity, s.Obstacle):
            return Line(
                f"The posse got through, {len(activity.succeeded)} of {len(activity.tried)} in style.",
                activity.through,
                rule="C29",
            )
        case e.ActivityCalledOff():
            return Line("The GM called it off.", kind="aside")
        case e.Wounded(levels=0):
            return Line(f"It bounced off {cowboys[event.seat].name}.", rule="V25")
        case e.Wounded(health=0):
            return Line(f"{cowboys[event.seat].name} went Down!", kind="down", rule="C13")
        case e.Wounded():
            return Line(
                f"{cowboys[event.seat].name} lost {_count(event.levels, 'level')}, with {event.health} left.",
                rule="C13",
            )
        case e.Recovered():
            return Line(f"{cowboys[event.seat].name} got up again.", rule="C13")
        case e.SidekickHit() if evening.sidekick:
            return Line(f"{evening.sidekick.name} took the hit instead, and sat out the scene.", rule="C23")
        case e.PosseBeaten():
            captured = "" if evening.scene.finale else " and captured, and got loose only later"
            return Line(f"The posse was beaten{captured}.", kind="beaten", rule="C13")
        case e.Camped():
            return Line("The posse made camp, and mended itself and the ship.", event.words, rule="C13")
        case e.Handled():
            return Line(f"{cowboys[event.seat].name} {_handled(event)}.", event.words, rule="C17")
    return None


def _handled(event: e.Handled) -> str:
    return {
        "swap": f"switched to: {listed(WEAPONS[weapon].name for weapon in event.held or ('unarmed',))}",
        "vent": "vented the plasma gun",
        "vent the cannon": "vented the Plasma Cannon",
        "grab": f"grabbed {event.burden}",
        "drop": "freed a hand",
    }.get(event.action, "saw to something")


def _fight(evening: s.Evening, event: e.Event) -> Line | None:
    cowboys, foes = evening.cowboys, fight.foes if (fight := evening.scene.fight) else ()
    match event:
        case e.FightBegan():
            names = listed(foe.name for foe in event.fight.foes if foe.kind != "device")
            return Line(f"{OPENINGS[event.fight.opening]} {names}.", event.text, rule="C15")
        case e.DrawDecided():
            return Line(f"The {'posse' if event.posse_first else 'other side'} drew first.", rule="C18")
        case e.CowboySurprised():
            return Line(f"{cowboys[event.seat].name} never saw it coming.", rule="C19")
        case e.FoeSurprised():
            return Line(f"{foes[event.foe].name} never saw it coming.", rule="C19")
        case e.TurnBegan() if fight and event.round != fight.round:
            return Line(f"Round {event.round}.", kind="aside", rule="C15")
        case e.ActionSpent(on="nothing"):
            return Line(f"{cowboys[event.seat].name} held fire.", kind="aside")
        case e.EnemiesActed():
            return Line("The other side took its turn.", event.words, rule="C16")
        case e.FoeHit():
            return Line(_hit(foes[event.foe], event), rule="C16")
        case e.FoeLassoed():
            what = listed(filter(None, ("an action" * event.tied, "a weapon" * event.disarmed)))
            return Line(f"The rope cost {foes[event.foe].name} {what}.", rule="C17")
        case e.FoeOverheated():
            return Line(f"{foes[event.foe].name} had to stop and vent.", kind="aside", rule="C14")
        case e.CoverTaken():
            return Line(
                f"{cowboys[event.seat].name} {'flew up into' if event.aloft else 'got into'} cover.", rule="C17"
            )
        case e.Boarded():
            return Line(f"{cowboys[event.seat].name} kicked in the airlock of {foes[event.foe].name}.", rule="C25")
        case e.Overheated():
            return Line(f"The {'Plasma Cannon' if event.seat is None else 'plasma gun'} overheated.", rule="C14")
        case e.ShipHit():
            return Line(f"The hull lost {_count(event.levels, 'level')}, with {event.hull} left.", rule="C25")
        case e.ShipCrashed():
            return Line(f"{evening.skimmer.name} crashed, and limped on later.", kind="crash", rule="C25")
        case e.FightEnded(won=True) if fight and not fight.finale:
            return Line("The posse won the fight.", rule="C15")
    return None


def _hit(foe: s.Foe, event: e.FoeHit) -> str:
    if not event.levels:
        return f"It bounced off {foe.name}."
    if not event.health:
        return {"gang": "Down went the last of {}.", "ship": "{} spun away in pieces.", "device": "{} blew apart."}.get(
            foe.kind, "Down went {}."
        ).format(foe.name)
    if foe.kind == "gang":
        return f"Down went {event.levels} of {foe.name}, leaving {event.health}."
    return f"{foe.name} lost {_count(event.levels, 'level')}, with {event.health} left."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"

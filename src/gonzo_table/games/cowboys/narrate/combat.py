"""A fight, but for its contests."""

from gonzo_table.games.cowboys import beats, names
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.narrate.lines import levels_lost, said
from gonzo_table.games.cowboys.rules import fights, turns
from gonzo_table.games.cowboys.rules.foes import EXTRAS
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line, replace
from gonzo_table.kit.seats import listed


def narrate(before: View, event: e.Event) -> Line | None:
    evening, runner = before.evening, turns.runner(before.party)
    cowboys, foes = evening.cowboys, fight.foes if (fight := evening.scene.fight) else ()
    match event:
        case e.FightBegan():
            return _opening(before, event)
        case e.DrawDecided():
            return Line(f"The {'posse' if event.posse_first else 'other side'} drew first.", kind="aside", rule="C18")
        case e.CowboySurprised():
            return Line(beats.told(evening, event, me=cowboys[event.seat].name), rule="C19")
        case e.FoeSurprised():
            return Line(beats.told(evening, event, foe=names.called(foes[event.foe])), rule="C19")
        case e.TurnBegan() if fight and event.round != fight.round:
            return Line(f"Round {event.round}.", kind="aside", rule="C15")
        case e.ActionSpent(on="nothing"):
            return Line(f"{cowboys[event.seat].name} held fire.", kind="aside")
        case e.EnemiesActed() if event.words:
            attackers = {foe.id: foe for foe, _ in fights.volley(evening, before.party)}
            lead = f"{names.company(attackers.values())} attacked." if attackers else "The other side could do nothing."
            return said(before, runner, lead, event.words, "C16")
        case e.EnemiesActed():
            return Line("The other side took its turn.", kind="aside", rule="C16")
        case e.FoeHit():
            return _hit(evening, foes[event.foe], event)
        case e.FoeLassoed():
            left = listed(filter(None, ("trussed like a turkey" * event.tied, "empty-handed" * event.disarmed)))
            return Line(beats.told(evening, event, foe=names.called(foes[event.foe]), left=left), rule="C17")
        case e.FoeOverheated():
            return Line(f"{foes[event.foe].name} had to stop and vent.", kind="aside", rule="C14")
        case e.CoverTaken(aloft=True):
            return Line(f"{cowboys[event.seat].name} was aloft, out of reach of fists.", kind="aside", rule="C17")
        case e.Boarded():
            ship = names.called(foes[event.foe])
            return Line(beats.told(evening, event, me=cowboys[event.seat].name, foe=ship), rule="C25")
        case e.Overheated():
            gun = "Plasma Cannon" if event.seat is None else f"plasma gun of {cowboys[event.seat].name}"
            return Line(f"The {gun} overheated.", kind="aside", rule="C14")
        case e.ShipHit():
            return levels_lost("The hull", event.levels, event.hull, "C25")
        case e.ShipCrashed():
            told = f"{evening.skimmer.name} came down in a long furrow, and limped on only after much hammering."
            return Line(told, kind="crash", rule="C25")
        case e.FightEnded(won=True) if fight and not fight.finale:
            return Line(beats.told(evening, event), rule="C15")
    return None


def _opening(before: View, event: e.FightBegan) -> Line:
    fighters = [foe for foe in event.fight.foes if foe.kind != "device"]
    lead = beats.told(before.evening, event, foe=names.company(fighters))
    line = said(before, turns.runner(before.party), lead, event.text, "C15")
    # A bot's words were written before the villain's extras were mustered.
    if line.text != lead and any(foe.name == EXTRAS for foe in fighters):
        return replace(line, text=f"{line.text} Up from the back, cracking knuckles, came the {EXTRAS}.")
    return line


def _hit(evening: s.Evening, foe: s.Foe, event: e.FoeHit) -> Line:
    if not event.levels:
        return Line(beats.told(evening, event, name=names.called(foe)), rule="C16")
    if not event.health:
        return Line(beats.told(evening, event, foe=names.called(foe)), rule="C16")
    if foe.kind == "gang":
        return Line(f"Down went {event.levels} of the {foe.name}, leaving {event.health}.", kind="aside", rule="C16")
    return levels_lost(foe.name, event.levels, event.health, "C16")

"""Obstacles, wounds and whatever else can come in or out of a fight."""

from gonzo_table.games.cowboys import beats, names
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.narrate.lines import levels_lost, said
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line
from gonzo_table.kit.seats import listed


def narrate(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    cowboys, activity = evening.cowboys, evening.scene.activity
    match event:
        case e.TagSwitched():
            return Line(
                f"The scene {'gained' if event.on else 'lost'} the tag “{event.tag}”.", kind="aside", rule="C10"
            )
        case e.Proposed(proposal=proposal):
            return Line(f"{cowboys[proposal.seat].name} had an idea for {proposal.ability.title()}.", proposal.words)
        case e.ProposalAnswered():
            name = cowboys[event.seat].name
            return Line(f"{name} made it look easy." if event.works else f"{name} thought better of it.", rule="C11")
        case e.ObstacleSet():
            return Line(beats.told(evening, event), event.obstacle.text, rule="C29")
        case e.ObstaclePassed() if isinstance(activity, s.Obstacle):
            return Line(beats.told(evening, event), activity.through, rule="C29")
        case e.ActivityCalledOff():
            return Line("Nothing more came of it, and the posse moved along.")
        case e.Wounded(levels=0):
            return Line(beats.told(evening, event, name=cowboys[event.seat].name), rule="V25")
        case e.Wounded(health=0):
            return Line(beats.told(evening, event, me=cowboys[event.seat].name), kind="down", rule="C13")
        case e.Wounded():
            return levels_lost(cowboys[event.seat].name, event.levels, event.health, "C13")
        case e.ExposureCounted() if choking := beats.told(evening, event, me=cowboys[event.seat].name):
            return Line(choking, rule="C21")
        case e.Recovered():
            return Line(beats.told(evening, event, me=cowboys[event.seat].name), rule="C13")
        case e.SidekickHit() if evening.sidekick:
            told = beats.told(evening, event, me=cowboys[event.seat].name, sidekick=evening.sidekick.name)
            return Line(told, rule="C23")
        case e.PosseBeaten() if evening.scene.finale:
            return Line("Not one of the posse was left standing.", kind="beaten", rule="C13")
        case e.PosseBeaten():
            told = "The posse woke up beaten and behind bars, and lost precious time getting loose."
            return Line(told, kind="beaten", rule="C13")
        case e.Camped():
            return Line(beats.told(evening, event), event.words, rule="C13")
        case e.Handled():
            return said(before, event.seat, f"{cowboys[event.seat].name} {_handled(event)}.", event.words, "C17")
    return None


def _handled(event: e.Handled) -> str:
    return {
        "swap": f"switched to {listed(map(names.armed_with, event.held or ('unarmed',)))}",
        "vent": "vented the plasma gun",
        "vent_cannon": "vented the Plasma Cannon",
        "grab": f"grabbed {event.burden}",
        "drop": "freed a hand",
    }.get(event.action, "saw to something")

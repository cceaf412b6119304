"""Who rode, in what, and under which settings."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import names, virtues
from gonzo_table.games.cowboys.shared_moves import Adjusted
from gonzo_table.games.cowboys.sheet import Ability, Feature
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line
from gonzo_table.kit.seats import listed

BOASTS: dict[Feature, str] = {
    "fast": "could outrun bad news",
    "armoured": "wore armour like a bank vault",
    "plasma_cannon": "carried a plasma cannon on the roof",
    "pinpoint_drive": "never missed an appointment",
    "muffled_field": "went through time on tiptoe",
    "electromagnetic_lasso": "had once roped a comet",
}
KNACKS: dict[Ability, str] = {
    "pistols": "a dead shot",
    "pilot": "handy at the reins",
    "stunts": "a born acrobat",
    "brawl": "useful in a scrap",
    "survival": "hard to kill",
}


def narrate(before: View, event: e.Event) -> Line | None:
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
            if not old or old.dead or old.name != sheet.name:
                packing = f"packing {names.armed_with(sheet.weapon)}"
                return Line(f"{party.name(event.seat)} rode in as {sheet.name}, {packing}.", sheet.looks, rule="C1")
            ranks = [f"{ability.title()} {rating}" for ability, rating in sheet.build.abilities.items() if rating]
            traits = [*ranks, *map(virtues.title, sheet.build.virtues)]
            told = f"{sheet.name} has a new sheet{': ' + listed(traits) if traits else ''}."
            return Line(told, sheet.looks, "aside", "C1")
        case e.Started():
            return Line("The posse saddled up.", kind="aside")
        case e.ShipNamed(ship=ship):
            boasts = listed(BOASTS[each] for each in ship.features)
            return Line(f"They rode a Chronoskimmer, {ship.name}, which {boasts}.", rule="C24")
        case e.SidekickNamed(sidekick=sidekick):
            return Line(f"Along came {sidekick.name}, {KNACKS[sidekick.ability]}.", sidekick.quirk, rule="C23")
        case e.CowboyDied():
            return Line(f"{evening.cowboys[event.seat].name} died with their boots on.", event.words, "death", "C13")
        case e.HandTaken():
            return Line(f"The {'GM' if event.taken else 'server'} throws for the opposition.", kind="aside", rule="C9")
        case Adjusted():
            return Line(event.told(party.name(event.seat)), kind="aside")
    return None

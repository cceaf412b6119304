"""Words for every blank. They serve the bots too."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec import to_builtins

from gonzo_table.games.cowboys import generator, names
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.material import ADVENTURES, COWBOYS, LINES
from gonzo_table.games.cowboys.rules import actions, fights, posse, turns
from gonzo_table.games.cowboys.sheet import WEAPONS, Weapon
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Picker, replace

BY_NAME = attrgetter("name")
CLOSE_UP = ("claws", "martial_artist")
QUOTABLE = 120


class Ideas:
    """A bot falls silent sooner than repeat a line. A person who asks for one always gets one."""

    def __init__(self, view: View, picker: Picker, repeats: bool = True) -> None:
        self.view = view
        self.evening = view.evening
        self.picker = picker
        self.repeats = repeats

    def tell(self, topic: str, **more: str) -> str:
        if not self.repeats and not self.picker.has_more(LINES[topic]):
            return ""
        # The GM's lines, such as those by the campfire, go to any cowboy.
        cowboy, ship = self.view.cowboy or self.anybody(), self.evening.ship
        me = cowboy.name if cowboy else "somebody"
        return self.picker.tell(LINES[topic], me=me, ship=ship.name if ship else "the ship", **more)

    def anybody(self) -> s.Cowboy | None:
        crew = turns.posse(self.evening, self.view.party)
        return max(crew, key=attrgetter("health"), default=None)

    def ready_cowboys(self) -> Iterator[m.WriteCowboy]:
        """Those that nobody has taken, and that this table's settings allow."""
        taken = {each.name for each in self.evening.cowboys.values()} | {each.name for each in self.evening.fallen}
        dealt = self.picker.deal(COWBOYS.ready, self.view.seat or 0)
        return (
            each for each in dealt if each.name not in taken and not posse.judge(self.evening, None, each)[1].faults
        )

    def cowboy(self) -> m.WriteCowboy:
        return next(self.ready_cowboys(), None) or self.stranger()

    def stranger(self) -> m.WriteCowboy:
        picker = self.picker
        drifter = m.WriteCowboy(
            picker.fresh(COWBOYS.names), picker.fresh(COWBOYS.looks), picker.fresh(COWBOYS.personalities)
        )
        armed = replace(drifter, abilities=m.Ranks(pistols=2))
        return drifter if posse.judge(self.evening, None, armed)[1].faults else armed

    def attack(self, cowboy: s.Cowboy, foe: s.Foe, weapon: Weapon) -> str:
        if turns.at_the_guns(self.evening, cowboy):
            return self.tell("gunnery", foe=names.called(foe))
        brawling = WEAPONS[weapon].ability == "brawl"
        topic, detail = "brawl" if brawling else "throw" if weapon == "rock" else "shoot", ""
        if self.picker.chance(0.35) and (flourishes := self.flourishes(cowboy, brawling)):
            topic, detail = self.picker.any(flourishes)
        return self.tell(topic, foe=names.in_person(foe), detail=detail)

    def flourishes(self, cowboy: s.Cowboy, brawling: bool) -> list[tuple[str, str]]:
        """Topics that show off this cowboy, each with the detail from the sheet that its lines quote."""
        looks, found = cowboy.sheet.looks.rstrip("."), []
        # Once is when the cowboy rode in. Twice is enough, and never means that they were veiled.
        if 0 < len(looks) <= QUOTABLE and self.picker.heard.count(looks) == 1:
            found.append(("with_looks", looks))
        for each in cowboy.build.virtues:
            if each.virtue == "phobia":
                found += [("with_phobia", each.choice)] * (each.choice in self.evening.scene.tags)
            elif brawling or each.virtue not in CLOSE_UP:
                found.append((f"with_{each.virtue}", names.bare(each.choice)))
        return [(topic, detail) for topic, detail in found if topic in LINES and self.picker.has_more(LINES[topic])]

    def enemies_act(self, fight: s.Fight) -> str:
        attackers = {foe.id: foe for foe, _ in fights.volley(self.evening, self.view.party)}
        if not attackers:
            return ""
        # The first to attack, so that the words lead into what follows.
        return self.tell("ships_act" if fight.in_space else "enemies_act", foe=names.bands(attackers.values())[0])

    def epilogue(self, ending: s.Ending) -> str:
        if self.view.cowboy:
            return self.tell("last_words" if self.view.cowboy.dead else f"epilogue_{ending.outcome}")
        return self.view.plan.adventure.hook if self.view.plan else self.scenery(ADVENTURES.hooks)

    def scenery(self, templates: Sequence[str]) -> str:
        premise = self.evening.premise or ADVENTURES.clymexia
        parts = {name: getattr(premise, name) for name in ("underdog", "tyrant", "device", "era")}
        return self.picker.tell(templates, ship=self.evening.skimmer.name, foe="trouble", **parts)


def inspire(view: View, draft: Mapping[str, Any], picker: Picker) -> Mapping[str, Any]:
    ideas, evening, cowboy = Ideas(view, picker), view.evening, view.cowboy
    fight = evening.phase.fight if isinstance(evening.phase, s.Scene) else None
    foe = picker.chosen(draft.get("foe"), fight.standing, attrgetter("id")) if fight else None
    match draft.get("type"):
        case "write_cowboy":
            ready, person = list(ideas.ready_cowboys()), ideas.stranger()
            told = {"name": person.name, "looks": person.looks, "personality": person.personality}
            extras = {"fear": picker.fresh(COWBOYS.fears), "cosmetic": picker.fresh(COWBOYS.cosmetics)}
            return {**to_builtins(ready[0] if ready else person), **told, **extras, "ready": to_builtins(ready)}
        case "name_ship":
            return {"name": picker.fresh(COWBOYS.ship_names)}
        case "name_sidekick":
            return dict(to_builtins(picker.fresh(COWBOYS.sidekicks, BY_NAME)))
        case "begin_adventure" if evening.ship:
            order = m.BeginAdventure("generated", picker.rng.randrange(1_000_000))
            made = generator.generate(turns.posse(evening, view.party), evening.ship.name, order)
            return {
                "variation": order.variation,
                **{name: getattr(made, name) for name in ("underdog", "tyrant", "device", "era")},
            }
        case "attack" if cowboy and foe:
            return {
                "words": ideas.attack(cowboy, foe, picker.chosen(draft.get("weapon"), actions.weapons(evening, cowboy)))
            }
        case "lasso" | "board" if foe:
            return {"words": ideas.tell(draft["type"], foe=names.called(foe))}
        case "enemies_act" if fight:
            return {"words": ideas.enemies_act(fight) or "They fumed."}
        case "tell_epilogue" if isinstance(evening.phase, s.Ending):
            return {"words": ideas.epilogue(evening.phase)}
        case "set_scene" | "call_jump" | "set_obstacle" | "start_fight" if evening.ship:
            setting = picker.any(ADVENTURES.settings)
            texts = {"set_obstacle": [each.text for each in ADVENTURES.obstacles], "start_fight": ADVENTURES.draw_lines}
            text = ideas.scenery(texts.get(draft["type"], [setting.text]))
            return {"place": ideas.scenery([setting.place])[:100], "era": picker.fresh(ADVENTURES.eras), "text": text}
        case "configure":
            return {"ruleset": "[time]\nticks = 7"}
        case str(move) if move in TOPICS:
            line = ideas.tell(TOPICS[move])
            return {"words": line, "what": line, "thing": picker.fresh(LINES["benefits"])}
    return {}


TOPICS = {
    "take_cover": "cover",
    "handle": "handle",
    "try_approach": "approach",
    "try_something_else": "approach",
    "propose": "propose",
    "loop": "loop",
    "close_loop": "loop_closed",
    "make_camp": "campfire",
    "die": "last_words",
    "call_contest": "checks",
    "call_rivalry": "checks",
}

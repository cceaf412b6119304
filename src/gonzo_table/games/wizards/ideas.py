"""Words for every blank. They serve "Suggest one" and the bots alike."""

import re
from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import to_builtins

from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.material import ANTAGONISTS, ENEMIES, HEROES, LINES
from gonzo_table.games.wizards.moves import Move
from gonzo_table.games.wizards.rules import scenes, showdown
from gonzo_table.games.wizards.rules.conflict import in_play, meddlers, usable
from gonzo_table.games.wizards.sheet import ELEMENTS, AntagonistSheet, ElementKind, EnemyCard, HeroSheet
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import Picker, replace
from gonzo_table.kit.values import NAME_LIMIT

BY_NAME = attrgetter("name")
CARDS = {threat: [card for card in ENEMIES.enemies if card.threat == threat] for threat in range(1, 5)}

# Some lines put their own article before a label, as in: the old “{mine}” routine. "The Bass Drop" has one already.
ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
AFTER_AN_ARTICLE = re.compile(r"\b(?:[Tt]he|that|a|real) (?:[\w-]+ )?“\{(\w+)\}”")


class Ideas:
    def __init__(self, view: View, picker: Picker) -> None:
        self.view = view
        self.evening = view.evening
        self.picker = picker

    def tell(self, topic: str, **names: str) -> str:
        lines = _suiting(topic, frozenset(key for key, name in names.items() if ARTICLE.match(name)))
        # A long want is cut short, so that a line built on it stays within the limit on text.
        return self.picker.tell(lines, **{key: name[: 2 * NAME_LIMIT] for key, name in names.items()})

    def ready_heroes(self) -> list[HeroSheet]:
        taken = {hero.name for hero in (*self.evening.heroes.values(), *self.evening.former_selves)}
        return [sheet for sheet in self.picker.deal(HEROES.ready, self.view.seat or 0) if sheet.name not in taken]

    def new_hero(self) -> HeroSheet:
        picker = self.picker
        return HeroSheet(
            picker.fresh(HEROES.names), picker.fresh(HEROES.wants), tuple(picker.several(HEROES.traits, 5))
        )

    def hero(self) -> HeroSheet:
        ready = self.ready_heroes()
        return self.picker.fresh(ready, BY_NAME) if ready else self.new_hero()

    def antagonist(self) -> AntagonistSheet:
        return self.picker.fresh(ANTAGONISTS, BY_NAME)

    def card(self, scene: s.Scene, threat: int) -> EnemyCard:
        hero = self.evening.heroes[scene.line[0].seat].name
        if scene.target is None:
            card = self.picker.fresh(CARDS[threat], BY_NAME)
            return replace(card, aim=card.aim.format(hero=hero))
        element = self.evening.villain.element(scene.target)
        noted = [note.strip()[:NAME_LIMIT] for note in re.split(r"[,;\n]", element.notes) if note.strip()]
        traits = [*noted, *self.picker.several(ENEMIES.element_traits, scenes.STRIKE_TRAITS)][: scenes.STRIKE_TRAITS]
        aim = self.picker.tell(ENEMIES.strike_aims, hero=hero)
        return EnemyCard(element.name, scenes.STRIKE_THREAT, tuple(traits), aim, hurts=True)

    def aim(self, hero: s.Hero, target: ElementKind | None) -> str:
        if target:
            return self.tell("strike_aim", element=self.evening.villain.element(target).name)
        return self.tell("chase_aim", want=hero.want)

    def duel_aim(self, rival: int) -> str:
        return self.tell("duel_aim", them=self.evening.heroes[rival].name)

    def montage(self, hero: s.Hero) -> str:
        return self.tell("montage", hero=hero.name, trait=self.picker.any(hero.traits).name)

    def exploit(self, phase: s.Exchange, using: int, target: int) -> str:
        me, them = (self.evening.fighter(phase.conflict, side) for side in (phase.to_move, 1 - phase.to_move))
        return self.tell(
            "exploit", me=me.name, them=them.name, mine=me.traits[using].name, theirs=them.traits[target].name
        )

    def luck(self, phase: s.Exchange) -> str:
        me, them = (self.evening.fighter(phase.conflict, side) for side in (phase.to_move, 1 - phase.to_move))
        if isinstance(me, s.Hero):
            return self.tell("hero_luck", hero=me.name, foe=them.name)
        return self.tell("foe_luck", hero=them.name, foe=me.name)

    def interference(self, conflict: s.Conflict, kind: ElementKind) -> str:
        villain, hero = self.evening.villain, self.evening.fighter(conflict, s.HERO)
        return self.tell(
            f"interfere_{kind}", element=villain.element(kind).name, antagonist=villain.name, hero=hero.name
        )

    def condition(self, conflict: s.Conflict, hurts: bool) -> str:
        won = conflict.winner or s.HERO
        winner, loser = self.evening.fighter(conflict, won), self.evening.fighter(conflict, 1 - won)
        if hurts or isinstance(winner, s.Hero):
            return self.tell("hero_wins_hurt" if hurts else "hero_wins_but", hero=winner.name, foe=loser.name)
        return self.tell("foe_wins_but", hero=loser.name, foe=winner.name)

    def collateral(self) -> str:
        return self.picker.fresh(LINES["collateral"])

    def changed_traits(self, hero: s.Hero, count: int) -> tuple[str, ...]:
        names = [trait.name for trait in hero.traits]
        new = self.picker.several([trait for trait in HEROES.changed_traits if trait not in names], count)
        for index, name in zip(self.picker.rng.sample(range(len(names)), count), new, strict=True):
            names[index] = name
        return tuple(names)

    def meanwhile(self) -> str:
        villain = self.evening.villain
        elements: dict[str, str] = {kind: villain.element(kind).name for kind in ELEMENTS}
        return self.tell("meanwhile", antagonist=villain.name, want=villain.want, **elements)

    def verdict(self, phase: s.Verdict) -> str:
        return self.tell(f"finale_{phase.outcome}_but", antagonist=self.evening.villain.name)

    def epilogue(self, hero: s.Hero) -> str:
        fate = "destroyed" if hero.destroyed else "won" if showdown.got_want(self.evening, hero.seat) else "lost"
        return self.tell(f"epilogue_{fate}", hero=hero.name, want=hero.want)


@cache
def _suiting(topic: str, with_articles: frozenset[str]) -> list[str]:
    return [line for line in LINES[topic] if with_articles.isdisjoint(AFTER_AN_ARTICLE.findall(line))]


def inspire(view: View, draft: Mapping[str, Any], picker: Picker) -> Mapping[str, Any]:
    ideas, hero, phase = Ideas(view, picker), view.hero, view.evening.phase

    match draft.get("type"), phase:
        case "write_hero", _:
            ready = to_builtins(ideas.ready_heroes())
            return {**to_builtins(ideas.new_hero()), "last_words": ideas.tell("last_words"), "ready": ready}
        case "name_antagonist", _:
            return dict(to_builtins(ideas.antagonist()))
        case "transform", _ if hero:
            traits = ideas.changed_traits(
                hero, picker.chosen(draft.get("count"), range(2, 6)) if "count" in draft else len(hero.traits)
            )
            return {"traits": traits, "words": ideas.tell("transformed", hero=hero.name)}
        case "chase" | "strike" | "montage", s.Turn() if hero:
            target = picker.chosen(draft.get("element"), view.evening.defences) if draft["type"] == "strike" else None
            return {"aim": ideas.aim(hero, target), "words": ideas.montage(hero)}
        case "declare_aim" | "join_scene", _ if hero:
            scene = scenes.open_scene(view.evening)
            return {"aim": ideas.aim(hero, scene.target if scene else None)}
        case "oppose", s.Framing():
            return dict(to_builtins(ideas.card(phase.scene, picker.chosen(draft.get("threat"), range(1, 5)))))
        case "challenge", _ if rivals := [each.seat for each in view.heroes if each.seat != view.seat]:
            return {"aim": ideas.duel_aim(picker.chosen(draft.get("seat"), rivals))}
        case "answer_challenge", s.Challenged(challenger=s.Side(seat=int(challenger))):
            return {"aim": ideas.duel_aim(challenger)}
        case "exploit", s.Exchange(conflict=conflict, to_move=side):
            mine, theirs = (in_play(view.evening, conflict, each) or [0] for each in (side, 1 - side))
            using, target_trait = (
                picker.chosen(draft.get("using"), usable(view.evening, conflict, side) or mine),
                picker.chosen(draft.get("target"), theirs),
            )
            return {"using": using, "target": target_trait, "words": ideas.exploit(phase, using, target_trait)}
        case "use_luck", s.Exchange():
            return {"words": ideas.luck(phase)}
        case "interfere", s.Exchange():
            element = picker.chosen(
                draft.get("element"), meddlers(view.evening, phase.conflict, phase.to_move) or ELEMENTS
            )
            return {"element": element, "words": ideas.interference(phase.conflict, element)}
        case "hang_on", _:
            return {"words": "I don’t see how that fits. Tell it another way?"}
        case "set_condition", s.Reckoning():
            return {"words": ideas.condition(phase.conflict, hurts=str(draft.get("hurts")).lower() == "true")}
        case "accept_result", _:
            return {"ruined": ideas.collateral()}
        case "tell_meanwhile", s.Meanwhile():
            return {"words": ideas.meanwhile()}
        case "colour_verdict", s.Verdict():
            return {"words": ideas.verdict(phase)}
        case "tell_epilogue", _ if hero:
            return {"words": ideas.epilogue(hero)}
    return {}


def preview(view: View, move: Move, picker: Picker) -> Mapping[str, Any]:
    """People are never shown the best move, so nothing here is worked out in advance."""
    return {}

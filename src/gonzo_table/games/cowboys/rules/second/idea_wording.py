"""An idea in words: what it aims at, what a win would bring, and how that is told (C35)."""

from ... import names
from ...records import Idea
from ...sheet import Ability
from ...state import Cowboy, Evening
from ...tagging import CHANGES
from ..stakes import quarry
from . import gimmicks, props
from .payoffs import NAMES, WEARING, damage, is_open_to, mends, routs


def motif(evening: Evening, cowboy: Cowboy, idea: Idea) -> str:
    """For an idea that has worked."""
    if idea.friend is not None:
        healed, own = mends(idea, evening.cowboys[idea.friend]), idea.friend == cowboy.seat
        if own:
            return "idea_patch_self" if healed else "idea_ready"
        return "idea_patch" if healed else "idea_fuss" if idea.payoff == "patch" else "idea_set_up"
    if idea.payoff == "change":
        return f"changed_{idea.tag}" if idea.tag in CHANGES and not idea.lifts else "tag_lifted"
    if idea.foe is not None and idea.payoff == "scare" and not is_open_to(evening, quarry(evening, idea.foe), "scare"):
        return "idea_trip"
    if idea.foe is not None and idea.payoff == "talk" and routs(evening, idea, quarry(evening, idea.foe)):
        return "gave_up"
    if idea.payoff == "deed" and idea.keepsake:
        return "idea_keepsake"
    if idea.payoff in ("hurt", "through") and not idea.means:
        return "idea_hurt_bare" if idea.payoff == "hurt" else "managed"
    return f"idea_{idea.payoff}"


def blanks(evening: Evening, cowboy: Cowboy, idea: Idea) -> dict[str, str]:
    """For the wording of it."""
    foe = quarry(evening, idea.foe) if idea.foe is not None else None
    whole_band = foe and (idea.payoff not in WEARING or routs(evening, idea, foe))
    return {
        "me": cowboy.name,
        "foe": names.company(names.band_of(foe, evening.fight.standing) if whole_band else [foe]) if foe else "",
        "friend": evening.cowboys[idea.friend].name if idea.friend is not None else "",
        "thing": props.called(idea.means or props.OWN),
        "keepsake": idea.keepsake,
        "ship": evening.skimmer.name,
    }


def aim(evening: Evening, cowboy: Cowboy, idea: Idea) -> str:
    """A phrase that can follow "tried to"."""
    named = blanks(evening, cowboy, idea)
    if idea.friend == cowboy.seat:
        deed = "get patched up" if idea.payoff == "patch" else "get ready"
    elif idea.keepsake and idea.payoff == "deed":
        deed = f"come away with {idea.keepsake}"
    elif idea.payoff == "change":
        deed = f"lift the tag “{idea.tag}”" if idea.lifts else f"bring on {CHANGES.get(idea.tag, idea.tag)}"
    else:
        deed = f"{NAMES[idea.payoff].lower()} {named['foe']}{named['friend']}".strip()
    return f"{deed}, with {named['thing']}" if idea.means and named["thing"] != idea.keepsake else deed


def promise(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability) -> str:
    """What a win would bring, in a sentence."""
    figures, named = evening.ruleset.ideas, blanks(evening, cowboy, idea)
    weakness = bool(idea.means and idea.means.kind == "weakness")
    if idea.foe is not None and routs(evening, idea, quarry(evening, idea.foe)):
        told = f"You see the last of {named['foe']}."
    elif idea.foe is not None and idea.payoff in WEARING:
        foe = quarry(evening, idea.foe)
        levels = damage(evening, cowboy, idea, foe)
        levels = levels if weakness else gimmicks.blunted(evening, foe, levels, ability, by_idea=True)
        told = f"{levels} damage to {named['foe']}"
        told += f", with words alone. They respect your {ability.title()}." if idea.payoff == "talk" else "."
    elif idea.friend is not None and mends(idea, evening.cowboys[idea.friend]):
        told = f"{figures.patch} health back for {named['friend']}."
    elif idea.friend is not None:
        unhurt = ", who is not hurt" * (idea.payoff == "patch")
        told = f"+{figures.set_up} on the next throw for {named['friend']}{unhurt}."
    else:
        changed = f"The scene is “{idea.tag}”: +{figures.own_ground} to resist and to get past things, and a new prop."
        gain = "it is in the saddlebag for later" if idea.keepsake else f"you have +{figures.set_up} on your next throw"
        told = {
            "trip": f"No next attack for {named['foe']}.",
            "disarm": f"Only bare hands left for {named['foe']}.",
            "change": f"No more “{idea.tag}”." if idea.lifts else changed,
            "way": "The posse goes your way, and pays for neither road.",
            "clue": "One more suspect is cleared.",
            "deed": f"It happens, and {gain}.",
            "time": "A tick back on the Countdown.",
        }.get(idea.payoff, "")
    through = "You get through." * (idea.takes_a_go and evening.scene.obstacle is not None)
    return " ".join(filter(None, ["It breaks the gimmick." * weakness, through, told]))

"""Which fields of the events hold people's words, for veils."""

from gonzo_table.kit.values import TEXT_LIMIT
from gonzo_table.kit.writing import ECHO, FIXED, KEYED, RETOLD, TOLD, Coined, Mark, Writing

from . import adventure, records, sheet
from .rules import fights, handling, jumps, lobby, obstacles, scenes, ship, spotlight, tags
from .rules.second import breakthroughs, crossroads, gimmicks, made_up, payoffs, people, props, trail
from .rules.second.eras import EraTookHold
from .tagging import CONTEST_TAGS, SCENE_TAGS

FEAR = Coined("Phobia", lambda content: [fear.lower() for fear in content.cowboys.fears], keyed=True)
MUTATIONS = Coined("Mutations", lambda content: content.cowboys.cosmetics)
ENEMY = Coined("Enemy", lambda _: ("Hooded Stranger", "Masked Varmint", "Nameless Menace"), borrowed=True)


def _choice(taken: sheet.Taken) -> Mark:
    """Most virtues take one of a list. So does a fear of something that the rules know, such as vacuum."""
    if taken.virtue == "phobia" and taken.choice not in (*SCENE_TAGS, *CONTEST_TAGS):
        return FEAR
    return MUTATIONS if taken.virtue == "cosmetic_mutations" else FIXED


def _echoes(*fields: str) -> dict[str, Mark]:
    return dict.fromkeys(fields, ECHO)


WRITING: Writing = {
    sheet.CowboySheet: {
        "name": Coined("Name", lambda content: content.cowboys.names),
        "looks": Coined("Looks", lambda content: content.cowboys.looks, TEXT_LIMIT),
        "personality": Coined("Personality", lambda content: content.cowboys.personalities, TEXT_LIMIT),
    },
    sheet.Tie: {"name": Coined("Tie", lambda content: content.cowboys.names)},
    sheet.Taken: {"virtue": FIXED, "choice": _choice},
    sheet.SidekickSheet: {
        "name": Coined("Sidekick", lambda content: [each.name for each in content.built_in.sidekicks]),
        "quirk": TOLD,
    },
    ship.ShipNamed: {"name": Coined("Ship", lambda content: content.cowboys.ship_names)},
    adventure.Adventure: {
        "title": Coined("Title", lambda content: content.adventures.titles),
        "underdog": Coined("Underdog", lambda content: content.adventures.underdogs),
        "tyrant": Coined(
            "Tyrant", lambda content: [one.name for one in content.bestiary.values() if one.kind == "villain"]
        ),
        "device": Coined("Device", lambda content: content.adventures.devices),
        "era": Coined("Era", lambda content: content.adventures.eras),
        "hook": TOLD,
        "villain": FIXED,
    },
    # The GM's plan is in no passage, but it speaks of what is.
    adventure.PlannedScene: _echoes("title", "place", "era", "text", "notes", "props", "loop")
    | {"tags": KEYED, "backdrop": FIXED},
    adventure.Person: _echoes("name", "about", "says", "wants", "thanks", "secret", "prop", "clears") | {"look": FIXED},
    adventure.ObstacleStep: _echoes("text", "through", "again"),
    adventure.ForkStep: _echoes("text"),
    adventure.Road: _echoes("label", "text", "prop"),
    adventure.AccusationStep: _echoes("text", "culprit"),
    adventure.Suspect: _echoes("name", "about", "alibi", "unmasked"),
    adventure.Approach: {"label": ECHO, "tags": KEYED},
    adventure.FightStep: {"text": ECHO, "foes": FIXED},
    adventure.JumpStep: _echoes("text", "era", "or_era"),
    scenes.SceneBegan: {
        "title": TOLD,
        "place": TOLD,
        "era": TOLD,
        "text": TOLD,
        "tags": KEYED,
        "props": RETOLD,
        "loop": TOLD,
        "backdrop": FIXED,
    },
    obstacles.ObstacleSet: {"text": TOLD, "through": TOLD, "again": TOLD},
    records.Way: {"label": TOLD, "tags": KEYED},
    fights.FightBegan: {"text": TOLD},
    records.FoeSheet: {"name": lambda foe: ECHO if foe.breed else ENEMY, "look": FIXED},
    records.Gimmick: {"detail": FIXED},
    records.Breed: {
        "name": Coined("Enemy", lambda _: ("Rustler",)),
        "plural": Coined("Enemies", lambda _: ("Rustlers",)),
    },
    records.Call: {"tags": KEYED},
    records.Check: {"what": RETOLD},
    records.Attempt: {"label": RETOLD},
    records.Jumping: {"era": TOLD},
    records.Looping: {"tag": KEYED, "thing": TOLD},
    records.Modifier: {"key": KEYED, "name": lambda line: RETOLD if line.key == "means" else ECHO},
    jumps.Jumped: {"era": RETOLD},
    handling.Handled: {"burden": TOLD},
    tags.TagSwitched: {"tag": KEYED},
    tags.ModifierSwitched: {"key": KEYED},
    spotlight.VirtuesShown: {"keys": KEYED},
    records.Local: _echoes("name", "about", "says", "wants") | {"look": FIXED},
    records.Idea: {"tag": KEYED, "kinds": FIXED, "keepsake": TOLD},
    records.Means: {"name": lambda means: TOLD if means.kind == "own" else RETOLD},
    records.Question: {"whom": TOLD, "thing": TOLD},
    records.Option: _echoes("label", "about", "prop"),
    props.Stowed: {"name": RETOLD},
    props.PropAdded: {"name": RETOLD},
    payoffs.SceneChanged: {"tag": KEYED},
    gimmicks.Shrouded: {"tag": FIXED},
    gimmicks.GimmickWorked: {"on": lambda worked: RETOLD if worked.how == "wrecked" else ECHO},
    gimmicks.GimmickBroken: _echoes("weakness", "by"),
    people.FavourDone: {"thanks": TOLD},
    people.SecretTold: {"secret": TOLD, "clears": ECHO, "alibi": TOLD},
    breakthroughs.ClueFound: {"clears": ECHO, "alibi": TOLD},
    crossroads.CrossroadsReached: {"text": TOLD},
    crossroads.WayChosen: {"text": TOLD},
    made_up.FoeJoined: {"text": TOLD},
    trail.MarkMade: {"name": TOLD, "text": TOLD},
    lobby.AdventureRequested: {"title": FIXED},
    EraTookHold: {"era": RETOLD},
}

"""Which fields of the events hold people's words, for veils."""

from gonzo_table.kit.values import TEXT_LIMIT
from gonzo_table.kit.writing import ECHO, RETOLD, TOLD, Coined, Writing

from .records import ELEMENTS, AntagonistSheet, Bout, Cameo, Element, EnemyCard, HeroSheet, Place, Prize, Trait
from .rules import aims, challenges, ending, harm, joining, scenes, showdown
from .rules.second import saga

TRAIT = Coined("Trait", lambda content: content.traits)
# Either may be dealt from the words of an aim.
ENEMY = Coined("Enemy", lambda content: [each.name for each in content.enemies], borrowed=True)
PLACE = Coined("Place", lambda content: [each.name for each in content.places], borrowed=True)

WRITING: Writing = {
    HeroSheet: {
        "name": Coined("Name", lambda content: content.hero_names),
        "want": Coined("Want", lambda content: content.wants, TEXT_LIMIT),
        "traits": TRAIT,
    },
    Trait: {"name": TRAIT},
    AntagonistSheet: {
        "name": Coined("Antagonist", lambda content: [each.name for each in content.antagonists]),
        "want": Coined("Want", lambda content: [each.want for each in content.antagonists], TEXT_LIMIT),
    },
    Element: {
        "name": Coined(
            "Defence", lambda content: [each.element(kind).name for each in content.antagonists for kind in ELEMENTS]
        ),
        "notes": Coined("Note", lambda content: content.element_traits, several=True),
    },
    # A card may be made of the Antagonist's own name and defences.
    EnemyCard: {
        "name": ENEMY,
        "traits": Coined(
            "Trait", lambda content: [one for each in content.enemies for one in each.traits], borrowed=True
        ),
        "aim": RETOLD,
    },
    Place: {
        "name": PLACE,
        "feature": Coined("Feature", lambda content: [each.feature for each in content.places]),
        "question": TOLD,
    },
    Prize: {"name": Coined("Prize", lambda content: content.lines["prize_thing"])},
    # It may be an opposition's name.
    Cameo: {"name": Coined("Name", lambda content: content.lines["any_answer"], borrowed=True)},
    Bout: {"name": ECHO},
    aims.AimDeclared: {"aim": TOLD},
    challenges.ChallengeMade: {"aim": TOLD},
    challenges.ChallengeAnswered: {"aim": TOLD},
    ending.EveningDecided: {"condition": RETOLD},
    harm.PreciousThingRuined: {"what": TOLD},
    joining.SceneJoined: {"aim": TOLD},
    scenes.SceneFramed: {"aim": TOLD, "against": ENEMY, "where": PLACE},
    saga.CastLeft: {"name": ECHO},
    showdown.SteppedUp: {"aim": TOLD},
}

"""The files that make a picture of a place, from the back to the front: its era's sky, the place, and its tags."""

from gonzo_table.kit.hints import cued

from ..content import Content
from ..scene import Scene
from ..state import Evening

# In the order that they are laid over the picture.
PAINTED_TAGS = ("flooded", "frozen", "barricaded", "wrecked", "burning", "uproar", "smoke", "dim", "dark")
# For a place that names no backdrop.
CUES = {
    "saloon": "saloon bar_ inn_ tavern hotel dance casino",
    "ranch": "ranch barn farm fair porch field",
    "canyon": "canyon gulch gorge cliff ravine",
    "mine": "mine_ tunnel cave cellar sewer",
    "desert": "desert plain flats dune",
    "jungle": "jungle forest wood swamp",
    "water": "river lake sea_ beach harbour dock ferry",
    "camp": "camp tent trail road",
    "train": "train wagon carriage express",
    "station": "station platform depot",
    "fort": "fort gate wall castle jail prison",
    "vault": "vault bank safe",
    "hall": "hall palace court church throne",
    "factory": "factory hangar engine works lab",
    "graveyard": "grave tomb crypt ghost",
    "market": "market auction shop store circus",
    "ice": "ice_ snow glacier comet",
    "bridge": "bridge deck cockpit control",
    "space": "space sky orbit asteroid star moon",
}


def of(evening: Evening, content: Content) -> tuple[str, ...]:
    if not isinstance(scene := evening.phase, Scene) or evening.closing_loops:
        return somewhen(content, evening.timeline[-1].era if evening.timeline else "", "ranch")
    place = "space" if scene.fight and scene.fight.in_space else scene.backdrop
    tags = (f"tags/{tag}.svg" for tag in PAINTED_TAGS if tag in scene.tags)
    return *somewhen(content, scene.era, place or cued(f"{scene.place} {scene.title}", CUES)), *tags


def somewhen(content: Content, era: str, place: str) -> tuple[str, ...]:
    return f"eras/{sky(content, era)}.svg", f"places/{place or 'street'}.svg"


def sky(content: Content, era: str) -> str:
    return known.sky if (known := content.era(era)) and known.sky else "none"

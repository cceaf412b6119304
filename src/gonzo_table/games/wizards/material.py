"""The rulebook, and everything that bots and suggestions draw on."""

from gonzo_table.games.wizards.sheet import AntagonistSheet, EnemyCard, HeroSheet
from gonzo_table.kit import Rulebook, Value
from gonzo_table.kit.content import packaged


class Heroes(Value):
    names: tuple[str, ...]
    wants: tuple[str, ...]
    traits: tuple[str, ...]
    changed_traits: tuple[str, ...]
    ready: tuple[HeroSheet, ...]


class Enemies(Value):
    strike_aims: tuple[str, ...]
    element_traits: tuple[str, ...]
    enemies: tuple[EnemyCard, ...]


RULEBOOK = packaged(__package__, "content/rulebook.toml", Rulebook)
HEROES = packaged(__package__, "content/heroes.toml", Heroes)
ENEMIES = packaged(__package__, "content/enemies.toml", Enemies)
ANTAGONISTS = packaged(__package__, "content/antagonists.toml", dict[str, tuple[AntagonistSheet, ...]])["antagonists"]
LINES = packaged(__package__, "content/lines.toml", dict[str, tuple[str, ...]])
BEATS = packaged(__package__, "content/beats.toml", dict[str, tuple[str, ...]])

"""The rulebook, and everything that bots and suggestions draw on."""

from gonzo_table.game import Rulebook, Value
from gonzo_table.game.values import packaged
from gonzo_table.games.wizards.sheet import AntagonistSheet, EnemyCard, HeroSheet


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


RULEBOOK = packaged(__package__, "rulebook.toml", Rulebook)
HEROES = packaged(__package__, "heroes.toml", Heroes)
ENEMIES = packaged(__package__, "enemies.toml", Enemies)
ANTAGONISTS = packaged(__package__, "antagonists.toml", dict[str, tuple[AntagonistSheet, ...]])["antagonists"]
LINES = packaged(__package__, "lines.toml", dict[str, tuple[str, ...]])
BEATS = packaged(__package__, "beats.toml", dict[str, tuple[str, ...]])

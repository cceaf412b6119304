"""The one rule that each era has: C38."""

from gonzo_table.kit import Value

from .records import LawKey
from .sheet import Ability


class Law(Value):
    text: str = ""
    easier: tuple[Ability, ...] = ()
    harder: tuple[Ability, ...] = ()
    easy_jumps: bool = False
    # Added to every hit, to a hit with a prop, and to a shot that misses.
    damage: int = 0
    prop_damage: int = 0
    ricochet: int = 0
    # Each scene begins with this tag, and gives back this much health.
    tag: str = ""
    rest: int = 0
    free_loops: bool = False
    free_favours: bool = False
    posse_first: bool = False
    skittish: bool = False
    inventions_help: bool = False


LAWLESS = Law()
LAWS: dict[LawKey, Law] = {
    "low_gravity": Law("Stunts and jumps are one easier.", easier=("stunts",), easy_jumps=True),
    "outsize": Law("Props do one more damage.", prop_damage=1),
    "slack_time": Law("Loops raise no Paradox.", free_loops=True),
    "dry": Law("Pistols is one harder, and Brawl one easier.", easier=("brawl",), harder=("pistols",)),
    "dust": Law("Every scene is full of smoke, which spoils all aim.", tag="smoke"),
    "for_sale": Law("Favours cost nothing.", free_favours=True),
    "steam": Law("Pilot is one easier.", easier=("pilot",)),
    "manners": Law("Enemies always let the posse go first.", posse_first=True),
    "ricochet": Law("A shot that misses still does one damage.", ricochet=1),
    "balmy": Law("Everyone gets two health back in each scene.", rest=2),
    "barbed": Law("Every hit does one more damage, to either side.", damage=1),
    "skittish": Law("Anyone but a villain can be scared off unhurt.", skittish=True),
    "unfinished": Law("A thing that you make up adds 1, as a prop does.", inventions_help=True),
    "hardy": Law("Survival is one easier.", easier=("survival",)),
}

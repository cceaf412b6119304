"""Finishing a pack's enemies, and finding the one that a name means."""

from msgspec import to_builtins

from gonzo_table.kit.files import shortened, unknown
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.gaps import each_of, name_key, own_id, require_distinct
from gonzo_table.kit.packs.layout import Document, Path, entries
from gonzo_table.kit.values import NAME_LIMIT

from ..content import Content
from ..rules import typed_virtues
from ..rules.second.plots import ANY_TYRANT
from ..sheet import ABILITIES
from ..tagging import without_article
from .layout import LAYOUT, MOST_ENEMIES, PERSON, VILLAINY

MOST_COPIES = 3
# In a fight, either stands for whoever the adventure is against.
THE_TYRANT = (ANY_TYRANT, "tyrant")


class Roster:
    """The pack's own enemies come before built-in ones of the same name."""

    def __init__(self, draft: Document, content: Content, faults: Faults) -> None:
        self.content, self.faults = content, faults
        self.people = [entry for _, part, entry in entries(LAYOUT, draft) if part.noun == PERSON.noun]
        self.by_name: dict[str, Document] = {}
        self.as_written: dict[str, Document] = {}
        for beast in content.second_bestiary.values():
            self._know({"id": beast.id, "name": beast.name, "plural": beast.plural, "kind": beast.kind})
        in_eras = [list(each_of(era, "enemies", path)) for era, path in each_of(draft, "eras")]
        require_distinct([*each_of(draft, "enemies"), *(each for era in in_eras for each in era)], "name", faults)
        self.of_eras = [[self._finished(*each) for each in era] for era in in_eras]
        self.own = [self._finished(*each) for each in each_of(draft, "enemies")]

    def _know(self, enemy: Document, *aliases: str) -> None:
        for name in filter(None, (enemy.get("plural"), enemy["id"], *aliases, enemy["name"])):
            self.by_name[name_key(name)] = enemy

    def known(self, name: str) -> Document | None:
        return self.by_name.get(name_key(name)) or self.by_name.get(name_key(without_article(name)))

    def find(self, name: str, path: Path) -> Document | None:
        if not (found := self.known(name)):
            names = {each["name"] for each in self.by_name.values()}
            self.faults.error(path, unknown(name, "an enemy", sorted(names), "Add it to the pack’s enemies."))
        return found

    def villain_called(self, name: str, path: Path) -> Document:
        """For a tyrant who is only a name."""
        if len(self.own) >= MOST_ENEMIES:
            self.faults.error(path, f"The tyrant counts as an enemy, and a pack holds {MOST_ENEMIES}. Remove one.")
        self.own.append(self._finished({"name": name, "kind": "villain"}, path))
        return self.own[-1]

    def _finished(self, given: Document, path: Path) -> Document:
        enemy: Document = {"name": "", "kind": "toughs", "weapon": "lazon", "about": ""} | given
        self._check_virtues(enemy.get("virtues", []), (*path, "virtues"))
        if enemy["kind"] == "villain":
            enemy = self._villain(enemy, path)
        else:
            if stray := [key.name for key in VILLAINY if enemy.pop(key.name, None)]:
                self.faults.warn((*path, "kind"), f"Only a villain has a {stray[0]}, so it is left out.")
            # The story gives any but a villain an article of its own.
            enemy["name"] = without_article(enemy["name"])
            if enemy["kind"] == "toughs":
                enemy.setdefault("plural", _plural(enemy["name"])[:NAME_LIMIT])
        enemy["id"] = own_id({**enemy, "id": ""})
        self.as_written[enemy["id"]] = given
        self._know(enemy, given.get("id", ""))
        return enemy

    def _check_virtues(self, typed: list[str], path: Path) -> None:
        build, faults = typed_virtues.assemble({}, typed)
        for fault in faults:
            self.faults.error(path, fault.message)
        if any(each.copies > MOST_COPIES for each in build.virtues):
            self.faults.error(path, f"An enemy takes a virtue at most {MOST_COPIES} times. Raise its rating instead.")
        if any(build.abilities.values()):
            self.faults.error(
                path, "An enemy has one rating for every ability. Set that, and remove Increased Ability."
            )

    def _villain(self, given: Document, path: Path) -> Document:
        usual: Document = to_builtins(self.content.gaps.villain)
        trick = self.content.tricks[(usual | given)["gimmick"]]
        villain = {key.name: usual[key.name] for key in VILLAINY}
        villain |= {"detail": trick.detail, "trick": trick.trick, "secret": trick.secret, "weakness": trick.weakness}
        if teller := next((each for each in self.people if gives_away(each, given["name"])), None):
            thing = teller.get("prop", f"what {teller.get('name', 'they')} told you"[:NAME_LIMIT])
            villain |= {"secret": teller["secret"], "weakness": thing}
        villain |= given
        wanted = {"only": ABILITIES, "shroud": ("smoke", "dim", "dark")}.get(villain["gimmick"])
        if wanted and villain["detail"] not in wanted:
            cure = f"For this gimmick, choose from: {', '.join(wanted)}."
            self.faults.error((*path, "detail"), f"detail cannot be {shortened(villain['detail'])}. {cure}")
        return villain


def gives_away(person: Document, villain: str) -> bool:
    """A secret that speaks of the villain is taken for their weakness, unless it is said to be something else."""
    names_them = bool(villain) and villain.casefold() in person.get("secret", "").casefold()
    return names_them and person.get("gain", "prop" if "prop" in person else "weakness") == "weakness"


def _plural(name: str) -> str:
    if name.endswith("s") and not name.endswith(("ss", "us")):
        return name
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"

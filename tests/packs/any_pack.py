"""Packs made at random from a game's layout, with the worst text and the most extreme numbers that it allows."""

from gonzo_table.table import packs

AWKWARD = ("{", "}", "{0.__class__}", "{ship:>99999}", "{{x}}", "%s", "<script>alert(1)</script>", "\x1b[2J", "'\"\\")
VIRTUES = [f"Invulnerability ({kind})" for kind in ("plasma", "lazon", "particle", "unarmed", "melee")]
VIRTUES += ["Thick Skin x3", "Small x3", "Extra Arm x3", "Extraordinary Luck", "Phobia (dark)", "Large x3", "Wings"]
NAMES = ("Ada", "The Bo", "Cy {", "Di <b>", "艾德", "🤠")
TAGS = ("vacuum", "dark", "smoke", "cover", "suits", "Eels", "jump", "{")


def _text(key, rng, ships):
    match key.refers_to or key.name:
        case "virtues":
            return rng.choice(VIRTUES)
        case "tags":
            return rng.choice(TAGS)
        case "enemies":
            return rng.choice([*NAMES, "villain", "Tin Deputies", "Herr Grodz", *ships])
        case "name" | "villains" | "eras" | "suspects" | "people":
            return rng.choice(NAMES)
    words = [
        rng.choice([*AWKWARD, *(f"{{{blank}}}" for blank in key.blanks), "word"]) for _ in range(rng.randint(1, 4))
    ]
    return " ".join(words).ljust(key.longest if rng.random() < 0.1 else 0, "w")


def _value(key, rng, fullness, ships):
    many = rng.choice([1, 2, min(key.most, 6)])
    match key.kind:
        case "text":
            return _text(key, rng, ships)
        case "texts":
            return [_text(key, rng, ships) for _ in range(min(many, key.most))]
        case "number":
            return rng.choice([key.least, key.most, rng.randint(key.least, key.most)])
        case "flag":
            return rng.random() < 0.3
        case "choice":
            return rng.choice(key.choices).value
        case "choices":
            return [each.value for each in rng.sample(key.choices, 2)]
        case "part":
            return _entry(key.parts[0], rng, fullness, ships)
        case "parts":
            return [_entry(rng.choice(key.parts), rng, fullness, ships) for _ in range(min(many, key.most))]
    return {name: _entry(key.parts[0], rng, fullness, ships) for name in NAMES}


def _entry(part, rng, fullness, ships):
    given = (key for key in part.keys if key.required or rng.random() < (0.8 if key.parts else fullness))
    return ({"type": part.type} if part.type else {}) | {key.name: _value(key, rng, fullness, ships) for key in given}


def at_random(game, rng):
    """It may well have faults."""
    ships = [each.name for each in getattr(game.content, "bestiary", {}).values() if each.kind == "ship"][:2]
    return _entry(game.packs.layout, rng, rng.choice([0.1, 0.5, 0.9]), ships) | {"game": game.id}


def passing(game, rng):
    """With whatever the check complains of taken out, until it has no complaint."""
    found = packs.check(game, at_random(game, rng))
    while found.finished is None:
        draft = found.draft
        path = next(each.path for each in found.remarks if not each.warning)
        boxes = [draft]
        for step in path:
            if step in (range(len(boxes[-1])) if isinstance(boxes[-1], list) else boxes[-1]):
                boxes.append(boxes[-1][step])
        del boxes[-2][path[len(boxes) - 2]]
        found = packs.check(game, draft)
    return found.finished

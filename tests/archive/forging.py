"""Editing an archive as a person might, and sealing it again as the docs describe."""

import hashlib
import json


def opened(content):
    """The cover and the entries."""
    return [json.loads(line) for line in content.splitlines()[:-1]]


def sealed(documents):
    text = "".join(f"{json.dumps(each)}\n" for each in documents).encode()
    return text + json.dumps({"sha256": hashlib.sha256(text).hexdigest()}).encode()


def meddle(documents, rng):
    """One change to an entry that the end of the log still feels."""
    at = max(1, len(documents) - 1 - int(rng.expovariate(1 / 12)))
    if rng.random() < 0.2:
        documents[at : at + 1] = rng.choice([[], [documents[at]] * 2, [rng.choice(documents[1:]), documents[at]]])
        return
    holder, key = rng.choice(list(_places(documents[at])))
    match holder[key]:
        case bool(flag):
            holder[key] = not flag
        case int(number):
            holder[key] = rng.choice([0, -1, number + 1, number - 1, 7, 99, 10**12])
        case str():
            holder[key] = rng.choice(["", "nonsense", "{{ 7*7 }}"])
        case list(items):
            holder[key] = rng.choice([[], items[1:], items * 2, items[::-1]])
        case _:
            holder[key] = rng.choice([None, {}, 1])


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        if key not in ("type", "at"):
            yield holder, key
            if isinstance(holder[key], dict | list):
                yield from _places(holder[key])

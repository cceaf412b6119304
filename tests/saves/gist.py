"""What a saved table must still show, however its narration comes to be worded or its rules to be corrected."""


def gist(seats):
    views, story = [seat.get() for seat in seats], seats[0].story()
    table, evening = views[0]["table"], views[0]["view"]["evening"]
    return {
        "seq": views[0]["seq"],
        "seats": [seat["name"] for seat in table["seats"]],
        "boundaries": [each["text"] for each in table["boundaries"]],
        "evening": evening["number"],
        "phase": evening["phase"]["type"],
        **{"wizards": _wizards, "cowboys": _cowboys}[table["game"]](evening),
        "secrets": [_secrets(each) for each in views],
        "last words": [f"{each['seq']} {each['by']}: {each['words']}" for each in story if "words" in each][-6:],
        "undone": sorted({each["seq"] for each in story if each.get("undone")}),
        "veiled": [each["seq"] for each in story if each["kind"] == "veiled"],
    }


def _wizards(evening):
    return {
        "heroes": {
            hero["name"]: {
                "harm": hero["harm"],
                "free": hero["free"],
                **{t["name"]: t["tokens"] for t in hero["traits"]},
            }
            for hero in evening["heroes"].values()
        },
        "antagonist": evening["antagonist"]["name"],
        "scheme": evening["scheme"],
        "threats": [side["threat"] for side in evening["phase"]["conflict"]["sides"]],
    }


def _cowboys(evening):
    scene = evening["phase"]
    return {
        "cowboys": {each["sheet"]["name"]: each["health"] for each in evening["cowboys"].values()},
        "ship": evening["ship"]["name"],
        "ticks": evening["ticks"],
        "scene": scene["title"],
        "foes": [f"{foe['name']}: {foe['health']}" for foe in scene["activity"]["foes"]],
    }


def _secrets(seat_view):
    view = seat_view["view"]
    found = {
        "notes": seat_view["notes"],
        "risk": view.get("sealed_risk"),
        "hands": view.get("sealed_hands"),
        "plan": view.get("plan") and view["plan"]["adventure"]["title"],
    }
    return {name: secret for name, secret in found.items() if secret}

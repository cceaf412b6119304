"""All that the contract needs to be told about a game: how to come to a sealed choice, and which answers make sense.

A recipe is given a new table, with a GM in seat 1 if the game has one and then three players. It plays until some
seat can seal a choice that will stay sealed, and returns that seat and two different moves that it could make.
"""


def wizards(table):
    table.play_until(lambda: any(table.offers(seat, "challenge") for seat in table.waiting))
    challenger = table.waiting[0]
    rival = table.offers(challenger, "challenge")[0].blank("seat").choices[0].value
    table.play(challenger, "challenge", seat=rival)
    table.play(rival, "answer_challenge")
    [risk] = table.offers(rival, "risk_harm")
    return rival, risk.fill({"risk": 1}), risk.fill({"risk": 4})


def _a_contest(table, **how):
    table.play_until(lambda: table.offers(1, "ride_on"))
    table.play(1, "take_the_hand", taken=True)
    table.make(1, {"ability": "stunts", **how})


def _two_throws(table, seat):
    [throw] = table.offers(seat, "throw")
    return seat, throw.fill({"hand": "rock"}), throw.fill({"hand": "paper"})


def a_cowboys_hand(table):
    _a_contest(table, type="call_contest", seats=[2])
    return _two_throws(table, 2)


def the_gms_hand(table):
    _a_contest(table, type="call_contest", seats=[2])
    return _two_throws(table, 1)


def a_rivals_hand(table):
    _a_contest(table, type="call_rivalry", seat=2, rival=3)
    return _two_throws(table, 3)


def the_gms_notes(table):
    table.play_until(lambda: table.offers(1, "ride_on"))
    return 1, {"type": "jot", "text": "The mayor did it."}, {"type": "jot", "text": "It was the horse."}


def toy(table):
    table.play_until(lambda: table.offers(2, "pick"))
    [pick] = table.offers(2, "pick")
    return 2, pick.fill({"number": 1}), pick.fill({"number": 3})


SEALED_CHOICES = {
    "wizards": [wizards],
    "cowboys": [a_cowboys_hand, the_gms_hand, a_rivals_hand, the_gms_notes],
    "toy": [toy],
}


def _a_small_number(answers, rng):
    return answers | {"value": rng.choice((1, 2))}


def _an_affordable_cowboy(answers, rng):
    """Blanks cannot say what a sheet may cost, so the build is left as it is."""
    return {name: answer for name, answer in answers.items() if not name.startswith(("abilities.", "virtues"))}


def _a_real_ruleset(answers, rng):
    return answers | {"ruleset": f"[time]\nticks = {rng.randint(5, 8)}"} if "ruleset" in answers else answers


MAKE_SENSE = {"adjust": _a_small_number, "write_cowboy": _an_affordable_cowboy, "configure": _a_real_ruleset}

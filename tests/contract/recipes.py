"""All that the contract needs to be told about a game: how to come to a sealed choice.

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


def toy(table):
    table.play_until(lambda: table.offers(2, "pick"))
    [pick] = table.offers(2, "pick")
    return 2, pick.fill({"number": 1}), pick.fill({"number": 3})


SEALED_CHOICES = {"wizards": [wizards], "toy": [toy]}

"""Words for playing out a moment of the second edition. The house's cards are scripted too."""

from tests.wizards.play import GOBLIN_TRAITS, Fight, clear_defences, evening

PLACE = {"name": "The old pier", "feature": "A Loose Plank", "question": "Who taught you to swim?"}
FORCES = {"minions": (2, 3), "fortress": (3, 3), "power": (4, 2)}


def first_act(people=3, bots=0, **settings):
    return evening(people, bots, edition=2, **settings)


def second_act(people=3, bots=0, **settings):
    """Everyone has given up their Chase."""
    table, *players = first_act(people, bots, **settings)
    for player in players:
        player.does("skip_chase")
    return table, *players


def last_act(people=3, bots=0, **settings):
    """Everyone holds a prize."""
    table, *players = first_act(people, bots, length="short", **settings)
    for player in players:
        player.does("name_prize", name="the Baron’s teddy", kind="thing")
    clear_defences(table)
    return table, *players


def deal(table, threat=2, traits=2, **more):
    card = {"name": "Tax Goblins", "threat": threat, "traits": GOBLIN_TRAITS[:traits]}
    table.house.does("deal_scene", place=PLACE, **card | more)


def chases(hero, risk=None, answer="", **dealt):
    hero.does("chase")
    deal(hero.table, **dealt)
    return _risking(hero, risk, answer)


def strikes(hero, element, risk=None):
    hero.does("strike", element=element)
    deal(hero.table, *FORCES[element])
    return _risking(hero, risk, "")


def _risking(hero, risk, answer):
    if risk is not None:
        hero.does("risk_harm", conflict=hero.table.evening.conflicts, risk=risk, answer=answer)
    return Fight(hero.table)


def spends(player, tokens):
    player.moves("use_luck", tokens=tokens)


def both_stop(table):
    while table.phase == "exchange" and not table.evening.phase.stopped:
        player = Fight(table).to_move
        player.passes() if player.may("pass") else player.gets_lucky()


def twist(table, value):
    both_stop(table)
    table.house.does("turn_twist", conflict=table.evening.conflicts, value=value, words="The tide comes in.")


def final_form(table, total, cards):
    """Plays the Showdown, sets its total by hand and turns these cards."""
    table.play_until(lambda: table.phase == "final_form")
    for index in range(len(cards)):
        table.adjust(f"bout.{index}", 0 if index else total)
    for card in cards:
        table.house.does("turn_final_twist", value=card, words="The roof comes off.")

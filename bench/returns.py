"""How often each of four people must come back, in an evening that is played a move a day.

On a visit, a person makes every move that they owe, and stays while bots and orders answer. Then they leave, and
somebody who is waited for comes next, at random. The first visit counts too.
"""

import argparse
from collections import Counter
from random import Random
from statistics import mean

from gonzo_table.kit import Picker
from gonzo_table.table import installed, views
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide, orders
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.runtime import bots

PEOPLE = ("Ann", "Bo", "Cy", "Di")
SETTINGS = {"wizards": {"edition": 2, "length": "short"}, "cowboys": {"edition": 2}}
HABITS = ("none", "wordless", "all")


def visits(game, habit, seed, **settings):
    """By seat."""
    rng, history, counted = Random(seed), History(game), Counter()

    def play(seat, **move):
        history.append(decide.move(history, seat, read_move(game, move)))

    for name in PEOPLE:
        history.append(decide.join(history, name, "player"))
    play(1, type="configure", **SETTINGS[game.id] | settings)
    left = [each.id for each in game.orders.standing if habit == "all" or each.wordless]
    for seat in history.table.party.people if habit != "none" else ():
        play(seat, type="leave_orders", orders=left)
    while not history.over:
        counted[seat := rng.choice(list(views.waiting(history)))] += 1
        while seat in views.waiting(history):
            history.append(decide.move(history, seat, game.suggest(history.view(seat), Picker(rng))))
            answer(history, rng)
        planned = orders.plan_of(history, seat)
        ready = planned and orders.still_holds(history, seat, planned)
        if habit != "none" and not ready and (plan := any_plan(history, seat, rng)):
            play(seat, **plan)
            answer(history, rng)
    return counted


def answer(history, rng):
    while (seat := bots.due(history)) is not None:
        if seat in history.table.party.people:
            history.append(bots.follow_orders(history, seat, rng))
        else:
            history.append(decide.move(history, seat, bots.thinking(history, seat, rng)(), by_bot=True))


def any_plan(history, seat, rng):
    """Any Strike, at risk 3, opening with any trait."""
    if offer := orders.plan_offer(history, seat):
        strikes, traits = offer.blank("plan.scene").choices[:-1], offer.blank("plan.using").choices[:-2]
        if strikes:
            answers = {"scene": rng.choice(strikes).value, "risk": 3, "using": rng.choice(traits).value}
            return {"type": offer.type, "plan": answers}
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=200)
    evenings = parser.parse_args().evenings
    print("game     orders    each  busiest  worst  all within 15")
    for game in installed.games().values():
        for habit in HABITS:
            counts = [visits(game, habit, seed) for seed in range(evenings)]
            busiest = [max(each.values()) for each in counts]
            each, within = mean(one.total() / len(PEOPLE) for one in counts), mean(most <= 15 for most in busiest)
            print(f"{game.id:9}{habit:9}{each:5.1f}{mean(busiest):9.1f}{max(busiest):7}{within:15.1%}")


if __name__ == "__main__":
    main()

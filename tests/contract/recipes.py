"""All that the contract needs to be told about a game: how to come to a sealed choice, and which answers make sense.

A recipe is given a new table, with a GM in seat 1 if the game has one and then three players. It plays until some
seat can seal a choice that will stay sealed, and returns that seat and two different moves that it could make.

A recipe for a secret is given a way to seat a GM and two players, the game, and 0 or 1. It returns a table that differs
from the other number's only in what is secret, and the seat that keeps it.
"""

from gonzo_table.kit import replace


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


def _in_a_fight(table):
    table.play_until(lambda: table.offers(1, "ride_on"))
    table.play(1, "start_fight", foes=["moon_rustlers"], opening="raid")
    table.play_until(lambda: table.offers(2, "attack"))


def the_hand_of_an_attack(table):
    _in_a_fight(table)
    table.play(1, "take_the_hand", taken=True)
    attack = {"type": "attack", "foe": 0, "weapon": "unarmed"}
    return 2, attack | {"hand": "rock"}, attack | {"hand": "paper"}


def the_hand_of_an_idea(sit_down, game, way):
    """The server has drawn nothing yet, so this one is secret but is no bar to an undo."""
    _in_a_fight(table := sit_down(game))
    table.play(2, "try_idea", words="I shoot down the chandelier on the gang", hand=("rock", "paper")[way])
    return table, 2


def the_gms_edits(sit_down, game, way):
    table = sit_down(game)
    table.play_until(lambda: table.offers(1, "ride_on"))
    words = ("The mayor did it.", "It was the horse.")[way]
    table.play(1, "edit_scene", scene=1, title=words, place=words, text=words, notes=words)
    table.play(1, "add_scene", scene=1 + way, title=words, text=words)
    return table, 1


def _rewritten(sit_down, game, way, until, change):
    """The written mystery, played up to a moment when what `change` alters is all but due."""
    second = game.content.built_in
    key, written = next((key, each) for key, each in second.adventures.items() if each.shape == "mystery")
    written = replace(written, scenes=tuple(map(change, written.scenes))) if way else written
    second = replace(second, adventures=second.adventures | {key: written})
    table = sit_down(game.using(replace(game.content, built_in=second)))
    table.play_until(lambda: table.offers(1, "begin_adventure"))
    table.play(1, "begin_adventure", story=key)
    while not until(table.state.evening.scene):
        table.play(1, "ride_on" if table.offers(1, "ride_on") else "call_off")
    return table, 1


def _at(kind):
    return lambda scene: scene.crossroads and scene.crossroads.kind == kind


def _with_each_step(change):
    return lambda scene: replace(scene, steps=tuple(map(change, scene.steps)))


def the_plan_and_an_untold_secret(sit_down, game, way):
    def change(scene):
        people = (replace(each, secret="Psst.", thanks="Ta.", prop="a goose", clears="") for each in scene.people)
        return replace(scene, notes="The horse did it.", people=tuple(people))

    return _rewritten(sit_down, game, way, lambda scene: scene.people, change)


def the_text_of_a_road(sit_down, game, way):
    def change(step):
        roads = tuple(replace(road, text="It was a trap.") for road in getattr(step, "roads", ()))
        return replace(step, roads=roads) if roads else step

    return _rewritten(sit_down, game, way, _at("road"), _with_each_step(change))


def the_culprit(sit_down, game, way):
    def change(step):
        others = [each.name for each in getattr(step, "suspects", ()) if each.name != step.culprit]
        return replace(step, culprit=others[0]) if others else step

    return _rewritten(sit_down, game, way, _at("suspect"), _with_each_step(change))


def the_gms_notes(table):
    table.play_until(lambda: table.offers(1, "ride_on"))
    return 1, {"type": "jot", "text": "The mayor did it."}, {"type": "jot", "text": "It was the horse."}


def toy(table):
    table.play_until(lambda: table.offers(2, "pick"))
    [pick] = table.offers(2, "pick")
    return 2, pick.fill({"number": 1}), pick.fill({"number": 3})


SEALED_CHOICES = {
    "wizards": [wizards],
    "cowboys": [the_hand_of_an_attack, the_gms_hand, a_rivals_hand, the_gms_notes],
    "cowboys-1": [a_cowboys_hand, the_gms_hand, a_rivals_hand],
    "toy": [toy],
}
SECRETS = {
    "cowboys": [the_hand_of_an_idea, the_gms_edits, the_plan_and_an_untold_secret, the_text_of_a_road, the_culprit]
}


def _a_small_number(answers, rng):
    return answers | {"value": rng.choice((1, 2))}


def _an_affordable_cowboy(answers, rng):
    """Blanks cannot say what a sheet may cost, so the build is left as it is."""
    return {name: answer for name, answer in answers.items() if not name.startswith(("abilities.", "virtues"))}


def _a_real_ruleset(answers, rng):
    return answers | {"ruleset": f"[time]\nticks = {rng.randint(5, 8)}"} if "ruleset" in answers else answers


MAKE_SENSE = {"adjust": _a_small_number, "write_cowboy": _an_affordable_cowboy, "configure": _a_real_ruleset}

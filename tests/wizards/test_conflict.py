"""A conflict: W6 to W21, and the rulebook's worked example."""

import pytest

from gonzo_table.games.wizards import GAME
from tests.wizards.play import GOBLIN_TRAITS, Fight, evening, refused, refused_as


def test_w6_both_sides_may_be_heroes():
    _, ann, bo, cy = evening()
    fight = bo.challenges(cy, risks=(2, 3))
    assert (fight.hero, fight.opposition, fight.score) == (bo, cy, (2, 3))
    with refused("W21"):
        ann.gets_lucky()


def test_w6_a_hero_cannot_be_both_sides():
    _, ann, _ = evening(2)
    with refused("W6"):
        ann.does("challenge", seat=ann.seat)


@pytest.mark.parametrize(("threat", "traits"), [(1, 2), (2, 3), (3, 2), (4, 3)])
def test_w7_an_enemy_has_a_threat_a_token_on_each_trait_and_one_free(threat, traits):
    _, ann, bo = evening(2)
    ann.does("chase")
    bo.opposes(threat, GOBLIN_TRAITS[:traits])
    fight = ann.risks(1)
    assert fight.score == (1, threat)
    assert [trait.tokens for trait in fight.enemy.traits] == [1] * traits
    assert fight.enemy.free == 1


@pytest.mark.parametrize(("threat", "traits"), [(0, "ab"), (5, "ab"), (2, "a"), (2, "abcd")])
def test_w7_no_other_enemy_can_be_made(threat, traits):
    _, ann, bo = evening(2)
    ann.does("chase")
    with refused_as("malformed"):
        bo.opposes(threat, list(traits))


def test_w8_several_heroes_face_the_same_enemy_one_after_another():
    table, ann, bo, cy = evening()
    fight = ann.chases(threat=2, joined_by=[cy, bo])
    for player in (ann, cy, bo):
        assert table.awaited == [player]
        player.risks(4)
        assert fight.score == (4, 2)
        assert [trait.name for trait in fight.enemy.traits] == ["Red Tape", "Short Legs"]
        fight.ends()


def test_w9_a_waiting_hero_plays_the_enemy_and_then_meets_it_with_fresh_tokens():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=1, risk=4, joined_by=[bo])
    bo.exploits("Bad Knee", using="Red Tape")
    ann.passes()
    bo.gets_lucky()
    fight.ends()
    bo.risks(4)
    assert (fight.score, fight.enemy.free) == ((4, 1), 1)
    ann.exploits("Bad Knee", using="Red Tape")
    assert (fight.score, fight.enemy.free) == ((4, 2), 1)


def test_w10_aims_are_said_before_the_risk():
    table, ann, bo = evening(2)
    ann.does("chase", aim="find the drum")
    bo.opposes(aim="audit her to death", hurts=True)
    ann.does("declare_aim", aim="play the drum")
    sides = Fight(table).conflict.sides
    assert [(side.aim, side.hurts) for side in sides] == [("play the drum", False), ("audit her to death", True)]
    ann.risks(2)
    with refused("W10"):
        ann.does("declare_aim", aim="sell the drum")


def test_w10_a_challenged_hero_answers_before_anyone_risks():
    _, ann, bo, cy = evening()
    ann.does("challenge", seat=bo.seat)
    with refused("W11"):
        ann.risks(2)
    with refused("W10"):
        cy.does("answer_challenge")


@pytest.mark.parametrize("risk", [1, 2, 3, 4])
def test_w11_the_harm_risked_is_the_starting_threat(risk):
    _, ann, _ = evening(2)
    assert ann.chases(threat=2, risk=risk).score == (risk, 2)


def test_w11_only_the_hero_risks_and_only_up_to_four():
    _, ann, bo = evening(2)
    ann.chases()
    for player, risk in ((ann, 5), (ann, -1), (bo, 2)):
        with refused("W11"):
            player.risks(risk)


def test_w11_running_away_loses_the_scene():
    table, ann, _ = evening(2)
    ann.strikes("fortress")
    ann.runs()
    assert (table.tokens, table.scheme) == ((0, 2, 2), 1)


def test_w12_running_brings_no_harm_no_condition_and_no_gonzo():
    _, ann, bo = evening(2)
    ann.chases(threat=1, hurts=True)
    ann.runs()
    assert ann.harm == 0
    assert not ann.may("set_condition")
    with refused("W34"):
        bo.does("applaud", conflict=1, side=0)


@pytest.mark.parametrize(
    ("risks", "told"),
    [
        ((0, 2), "Brenda ran away and Mungo risked 2. A total win for Mungo."),
        ((1, 0), "Brenda risked 1 and Mungo ran away. A total win for Brenda."),
        ((0, 0), "Brenda ran away and Mungo ran away. Nothing came of it."),
    ],
)
def test_w12_running_from_a_duel_has_a_result(risks, told):
    table, ann, bo = evening(2)
    ann.challenges(bo, risks)
    assert table.told()[-1] == told


def test_w12_risks_between_heroes_are_sealed_and_revealed_together():
    table, ann, bo = evening(2)
    fight = ann.challenges(bo, risks=[4])
    assert (fight.score, table.awaited) == ((0, 0), [bo])
    with refused("W12"):
        ann.risks(1)
    bo.risks(2)
    assert fight.score == (4, 2)


def test_w12_a_sealed_risk_looks_the_same_to_everyone_else_whatever_it_is():
    seen = []
    for risk in (0, 4):
        table, ann, bo, cy = evening()
        ann.challenges(bo, risks=[risk])
        assert table.seat_view(ann.seat).view.sealed_risk == risk
        seen.append([(look.view, look.offers, table.told()) for look in map(table.seat_view, (bo.seat, cy.seat))])
    assert seen[0] == seen[1]


@pytest.mark.parametrize("risks", [(0, 0), (0, 4), (4, 0)])
def test_w12_when_heroes_run_from_each_other_nobody_is_hurt(risks):
    table, ann, bo = evening(2)
    ann.challenges(bo, risks, hurts=(True, True))
    assert (ann.harm, bo.harm, table.scheme, table.turn) == (0, 0, 0, ann)


def test_w13_an_advantage_costs_the_traits_token_and_takes_both_traits_out():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=2)
    ann.exploits("Short Legs", using="Iron Calves")
    assert fight.score == (3, 2)
    assert (ann.trait_tokens, ann.free_tokens) == ((0, 1, 1, 1, 1), 3)
    with refused("W13"):
        bo.exploits("Iron Calves", using="Red Tape")
    with refused("W13"):
        bo.exploits("Bad Knee", using="Short Legs")


def test_w13_a_free_token_can_pay_instead():
    _, ann, _ = evening(2)
    ann.chases(risk=2)
    ann.exploits("Short Legs", using="Iron Calves", pay_free=True)
    assert (ann.trait_tokens, ann.free_tokens) == ((1, 1, 1, 1, 1), 2)


def test_w14_traits_come_back_but_an_empty_one_takes_a_free_token():
    _, ann = evening(1)
    fight = ann.chases(risk=2)
    ann.exploits("Short Legs", using="Iron Calves")
    fight.ends()
    ann.chases(risk=2)
    assert (ann.trait_tokens, ann.free_tokens) == ((0, 1, 1, 1, 1), 4)
    ann.exploits("Short Legs", using="Iron Calves")
    assert (fight.score, ann.free_tokens) == ((3, 2), 3)


def test_w14_an_empty_trait_is_no_use_without_a_free_token_but_can_be_exploited():
    table, ann, bo = evening(2)
    table.adjust("hero.1.trait.0", 0)
    ann.has(free=0)
    fight = ann.chases(risk=2)
    with refused("W14"):
        ann.exploits("Short Legs", using="Iron Calves")
    ann.passes()
    bo.exploits("Iron Calves", using="Red Tape")
    assert fight.score == (2, 3)


def test_w14_a_token_on_an_exploited_trait_stays_on_it():
    _, ann, bo = evening(2)
    ann.chases(risk=3)
    bo.exploits("Bad Knee", using="Red Tape")
    assert ann.trait_tokens == (1, 1, 1, 1, 1)


def test_w14_threat_has_no_ceiling_and_never_raises_the_harm_risked():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=4, risk=2)
    for _ in range(3):
        ann.gets_lucky()
        bo.passes()
    assert fight.score == (5, 4)
    fight.ends(winner_hurt=True)
    assert ann.harm == 2


def test_w15_luck_costs_a_free_token():
    _, ann, bo = evening(2)
    ann.has(free=1)
    ann.chases(risk=2)
    ann.gets_lucky()
    bo.passes()
    assert (ann.trait_tokens, ann.free_tokens) == ((1, 1, 1, 1, 1), 0)
    with refused("W15"):
        ann.gets_lucky()


def test_w16_luck_adds_one_for_either_side_and_removes_no_trait():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=2)
    ann.gets_lucky()
    bo.gets_lucky()
    assert (fight.score, fight.enemy.free) == ((3, 3), 0)
    assert [side.out for side in fight.conflict.sides] == [(), ()]


def test_w17_being_exploited_earns_a_hero_a_free_token():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=3)
    bo.exploits("Bad Knee", using="Red Tape")
    assert (fight.score, ann.free_tokens) == ((3, 3), 4)


def test_w17_a_rival_hero_earns_it_too():
    _, ann, bo = evening(2)
    ann.challenges(bo, risks=(2, 2))
    ann.exploits("Bad Knee", using="Iron Calves")
    assert (ann.free_tokens, bo.free_tokens) == (3, 4)


def test_w17_an_enemy_earns_nothing():
    _, ann, _ = evening(2)
    fight = ann.chases(risk=2)
    ann.exploits("Short Legs", using="Iron Calves")
    assert fight.enemy.free == 1


def test_w18_the_token_can_be_spent_at_once():
    _, ann, bo = evening(2)
    ann.has(free=0)
    fight = ann.chases(threat=2, risk=3)
    bo.exploits("Bad Knee", using="Red Tape")
    ann.gets_lucky()
    assert (fight.score, ann.free_tokens) == ((4, 3), 0)


def test_w19_everyone_outside_the_conflict_plays_the_enemy():
    _, ann, bo, cy = evening()
    fight = ann.chases(threat=2, risk=3)
    with refused("W21"):
        ann.passes()
    cy.gets_lucky()
    ann.passes()
    bo.exploits("Bad Knee", using="Red Tape")
    assert fight.score == (3, 4)
    assert (bo.free_tokens, cy.free_tokens) == (3, 3)


def test_w19_the_audience_does_not():
    table, ann, _ = evening(2)
    watcher = table.join("Wes", "audience")
    ann.chases(threat=2, risk=3)
    with refused_as("forbidden"):
        table.play(watcher, "use_luck", conflict=1, beat=1)


def test_w20_the_higher_threat_wins_when_neither_side_goes_again():
    table, ann, _ = evening(2)
    ann.chases(threat=2, risk=4).stops()
    totals = GAME.content.motifs["total_win"]
    assert table.told()[-1] in [f"{each.format(me='Brenda', foe='Tax Goblins')}, 4–2." for each in totals]
    with refused("W20"):
        ann.gets_lucky()


def test_w20_when_two_players_move_for_the_enemy_only_the_first_counts():
    _, ann, bo, cy = evening()
    fight = ann.chases(threat=2, risk=3)
    bo.gets_lucky()
    ann.passes()
    with refused("W20"):
        cy.does("interfere", conflict=1, beat=1, element="minions")
    assert fight.score == (3, 3)


@pytest.mark.parametrize(("risk", "hero_first"), [(1, True), (2, True), (3, False)])
def test_w21_the_side_behind_goes_first_and_the_hero_on_a_tie(risk, hero_first):
    table, ann, bo = evening(2)
    ann.chases(threat=2, risk=risk)
    assert table.awaited == [ann if hero_first else bo]


@pytest.mark.parametrize(("risks", "challenger_first"), [((1, 2), True), ((2, 2), True), ((3, 2), False)])
def test_w21_between_heroes_the_challenger_goes_first_on_a_tie(risks, challenger_first):
    table, ann, bo = evening(2)
    bo.challenges(ann, risks)
    assert table.awaited == [bo if challenger_first else ann]


def test_w21_sides_alternate_and_only_two_passes_in_a_row_end_it():
    table, ann, bo = evening(2)
    ann.chases(threat=2, risk=2)
    ann.passes()
    with refused("W21"):
        ann.gets_lucky()
    bo.gets_lucky()
    ann.gets_lucky()
    bo.passes()
    assert table.phase == "exchange"
    ann.passes()
    assert table.phase == "reckoning"


def test_the_worked_conflict():
    table, brenda, goblins, _ = evening()
    fight = brenda.chases(threat=2, risk=2)
    assert (fight.score, fight.to_move) == ((2, 2), brenda)
    brenda.exploits("Short Legs", using="Iron Calves")
    assert fight.score == (3, 2)
    goblins.exploits("Bad Knee", using="Red Tape")
    assert (fight.score, brenda.free_tokens) == ((3, 3), 4)
    brenda.gets_lucky()
    assert fight.score == (4, 3)
    goblins.gets_lucky()
    assert fight.score == (4, 4)
    brenda.gets_lucky()
    assert fight.score == (5, 4)
    goblins.interferes("minions")
    assert fight.score == (5, 5)
    brenda.gets_lucky()
    assert (fight.score, brenda.free_tokens) == ((6, 5), 1)
    goblins.passes()
    brenda.passes()
    goblins.says_yes_but(hurts=True)
    brenda.accepts(ruining="her lucky leg warmers")
    assert "Brenda took 1 harm: Deterred." in table.told()
    assert (brenda.harm, sum(brenda.trait_tokens), brenda.free_tokens) == (1, 4, 2)
    assert (table.tokens, table.scheme) == ((0, 3, 2), 0)

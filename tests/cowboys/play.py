"""Words for playing out a moment at the table. Every throw is scripted, so no test leans on luck or on a bot."""

import re
from contextlib import contextmanager
from html import unescape

import pytest

from gonzo_table.games.cowboys import GAME, seating
from gonzo_table.games.cowboys.rules import actions, edge
from gonzo_table.kit import HOUSE, Refusal
from tests.contract.evenings import html
from tests.support.memory_table import MemoryTable

GM = 1
# Enemies, by what a test wants of them. All but the troopers, mantises and the cutter have rating 0.
FISTS, GUNS = "imperial_bailiffs", "moon_rustlers"
TROOPERS, MANTISES, RIFLES, FURNACE = "conduit_trooper", "bounty_mantis", "company_rifle", "furnace_hand"
BARGE, CUTTER, GRODZ = "toll_barge", "imperial_cutter", "herr_grodz"
# The sizes that the tests count on, so that tuning the standard ones does not disturb them.
ENEMIES = {
    **{"gang_rating": 0, "gang_heads": 3, "heads_per_attack": 3, "tough_rating": 1, "tough_health": 3},
    **{"villain_least": 1, "villain_most": 3, "villain_health": 2, "villain_extras": 1, "cowboys_per_attack": 2},
    **{"ship_hull": 2, "device_rating": 3, "device_health": 3},
}


@contextmanager
def refused(rule, code=None):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.rule == rule, caught.value.message
    assert code in (None, caught.value.code)


def cowboy(*virtues, weapon="melee", earned=40, **abilities):
    """A sheet with points to spare."""
    return {"virtues": virtues, "weapon": weapon, "earned": earned, "abilities": abilities}


def lobby(*sheets, seed=0, enemies=None, **ruleset):
    roles = ["gm"] + ["player"] * len(sheets)
    table = Table(GAME, roles, seed, ruleset={"enemies": ENEMIES | (enemies or {}), **ruleset})
    for seat, sheet in enumerate(sheets, GM + 1):
        if sheet:
            Player(table, seat).writes(sheet)
    return table, *table.players


def ride(*sheets, tags=(), story="free", features=("armoured", "fast"), sidekick=None, variation=0, **settings):
    """The table and its players, in the first scene."""
    table, *players = lobby(*(sheets or [cowboy()]), **settings)
    table.gm("start")
    table.gm("name_ship", name="Old Paint", features=features)
    if sidekick:
        table.gm("name_sidekick", name="Biscuit", ability=sidekick)
    table.gm("begin_adventure", story=story, variation=variation)
    table.switches_on(*tags)
    return table, *players


def fight(*sheets, against=GUNS, first=True, **how):
    """Just after the quick draw."""
    table, *players = ride(*sheets, **how)
    table.starts_fight(against)
    table.settles(won=first)
    return table, *players


def obstacle(count, **how):
    table, *players = ride(*[cowboy()] * count, story="clymexia")
    table.gm("set_obstacle", text="A canyon", **how)
    return table, *players


def showdown(*sheets, **settings):
    """Just after the quick draw."""
    table, *players = ride(*sheets, story="clymexia", **settings)
    table.rides_to(scenes_left=0)
    table.gm("ride_on")
    table.settles(won=True)
    return table, *players


class Table(MemoryTable):
    @property
    def evening(self):
        return self.state.evening

    @property
    def scene(self):
        return self.evening.scene

    @property
    def fight(self):
        return self.scene.fight

    @property
    def foe(self):
        return self.fight.foes[0]

    @property
    def ticks(self):
        return self.evening.ticks

    @property
    def players(self):
        return [Player(self, seat) for seat in self.table.party.players]

    def gm(self, type, /, **fields):
        seat = seating.runner(self.table.party)
        self.make(seat, {"type": type, **fields}, by_bot=seat not in self.table.party.people)

    def adjust(self, dial, value):
        self.gm("adjust", dial=dial, value=value)

    def switches_on(self, *tags):
        for tag in tags:
            self.gm("switch_tag", tag=tag, on=True)

    def starts_fight(self, foe, opening="draw"):
        self.gm("start_fight", foes=[foe], opening=opening)

    def enemies_attack(self, *targets):
        self.gm("enemies_act", round=self.fight.round, targets=[each.seat for each in targets])

    def posse_holds_fire(self):
        for each in actions.yet_to_act(self.evening, self.table.party):
            self.play(each.seat, "hold_fire")

    def settles(self, won):
        """Every open contest goes the same way."""
        for contest in self.scene.contests:
            if any(each.id == contest.id for each in getattr(self.evening.phase, "contests", ())):
                Player(self, contest.seat).throws_until(won)

    def rides_to(self, scenes_left):
        """Past whatever is in the way, at no cost."""
        while self.evening.scenes_left > scenes_left:
            self.gm("ride_on")
            while not self.scene.quiet:
                self.gm("call_off")

    def screen(self, seat, page=""):
        """The words on a page, without the story that is under them."""
        shown = re.sub(r'(?s)<ol id="passages".*?</ol>', "", html(self, seat, [page])[page])
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", shown)).split())

    def ends(self):
        self.gm("end_evening", outcome="won")
        self.play_out()

    def tells_epilogues(self):
        for seat in self.waiting:
            self.play(seat, "tell_epilogue")


class Player:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    @property
    def cowboy(self):
        return self.table.evening.cowboys[self.seat]

    @property
    def health(self):
        return self.cowboy.health

    @property
    def contest(self):
        contests = getattr(self.table.evening.phase, "contests", ())
        return next((each for each in contests if self.seat in each.seats), None)

    @property
    def edge(self):
        return edge.odds_of(self.table.evening, self.contest).edge

    @property
    def screen(self):
        return self.table.screen(self.seat)

    def does(self, type, /, **fields):
        self.table.play(self.seat, type, **fields)
        return self

    def may(self, type):
        return bool(self.table.offers(self.seat, type))

    def writes(self, sheet):
        return self.does("write_cowboy", name=f"Tex {self.seat}", **sheet)

    def has_health(self, levels):
        self.table.adjust(f"cowboy.{self.seat}.health", levels)

    def tries(self, ability, *tags, dc=0, harm=0):
        self.table.gm("call_contest", seats=[self.seat], ability=ability, difficulty=dc, tags=tags, harm=harm)
        return self

    def edge_at(self, ability, *tags, dc=0):
        found = self.tries(ability, *tags, dc=dc).edge
        self.table.gm("call_off")
        return found

    def takes_on(self, rival, ability, **how):
        self.table.gm("call_rivalry", seat=self.seat, rival=rival.seat, ability=ability, **how)
        return self

    def attacks(self, weapon="lazon", foe=0):
        return self.does("attack", foe=foe, weapon=weapon)

    def loops(self, gain="stash", **how):
        return self.does("loop", gain=gain, **how)

    def answers(self, type, /, **fields):
        return self.does(type, contest=self.contest.id, **fields)

    def helps(self, friend):
        return self.does("help", contest=friend.contest.id)

    def seals(self, hand):
        return self.answers("throw", throw=self.contest.throw, hand=hand)

    def throws(self, hand, against):
        contest = self.contest
        self.seals(hand)
        other = contest.rival.seat if contest.rival else GM if self.table.evening.gm_throws else HOUSE
        self.table.play(other, "throw", contest=contest.id, throw=contest.throw, hand=against)
        return self

    def throws_until(self, won):
        id = self.contest.id
        while self.contest and self.contest.id == id and self.contest.winner is None:
            self.throws("rock", against="scissors" if won else "paper")
        return self

    def wins(self):
        return self.throws_until(won=True)

    def loses(self):
        return self.throws_until(won=False)

    @property
    def won(self):
        return [each for each in self.table.scene.results if each.seat == self.seat][-1].winner == 0

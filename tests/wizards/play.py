"""Words for playing out a moment at the table. Every move is scripted, so no test leans on a bot's judgement."""

from contextlib import contextmanager

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.kit import HOUSE, Refusal
from gonzo_table.kit.values import tag
from tests.support.memory_table import MemoryTable

HEROES = ("Brenda", "Mungo", "Zip", "Olga", "Thud", "Pixel", "Nan", "Gravel")
TRAITS = ("Iron Calves", "Bad Knee", "Spellbook", "Loud Whistle", "Fear of Geese")
GOBLIN_TRAITS = ("Red Tape", "Short Legs", "Sharp Pencils")
ANTAGONIST = {
    "name": "Baron Drab",
    "want": "a quiet world",
    "power": {"name": "Grey Gaze", "notes": "slow, cold, blinks"},
    "fortress": {"name": "Fort Beige", "notes": "tall, damp, one door"},
    "minions": {"name": "The Shushers", "notes": "many, meek, soft shoes"},
}


@contextmanager
def refused(rule):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.rule == rule, caught.value.message


@contextmanager
def refused_as(code):
    """For what is turned away before any rule is asked: a malformed move, or the wrong seat's."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code, caught.value.message


class Table(MemoryTable):
    @property
    def evening(self):
        return self.state.evening

    @property
    def phase(self):
        return tag(self.evening.phase)

    @property
    def players(self):
        return [Player(self, seat) for seat in self.table.party.players]

    @property
    def host(self):
        return Player(self, self.table.host)

    @property
    def house(self):
        return Player(self, HOUSE)

    @property
    def awaited(self):
        return [Player(self, seat) for seat in self.waiting]

    @property
    def turn(self):
        return Player(self, self.evening.phase.seat) if self.phase == "turn" else None

    @property
    def tokens(self):
        """On the power, the fortress and the minions."""
        return tuple(self.evening.tokens[kind] for kind in ("power", "fortress", "minions"))

    @property
    def scheme(self):
        return self.evening.scheme

    def welcomes(self, name="Latecomer"):
        return Player(self, self.join(name))

    def adjust(self, dial, value):
        self.host.does("adjust", dial=dial, value=value)

    def outsider(self, hero):
        return Player(self, next((seat for seat in self.table.party.present if seat != hero.seat), HOUSE))

    def tells_meanwhile(self):
        self.awaited[0].does("tell_meanwhile", words="The Baron dims a lamp.")

    def tells_epilogues(self):
        for player in self.awaited:
            player.does("tell_epilogue", words="Home for tea.")


class Player:
    def __init__(self, table, seat):
        self.table = table
        self.seat = seat

    def __eq__(self, other):
        return isinstance(other, Player) and other.seat == self.seat

    def __repr__(self):
        return f"seat {self.seat}"

    @property
    def sheet(self):
        return self.table.evening.heroes[self.seat]

    @property
    def free_tokens(self):
        return self.sheet.free

    @property
    def trait_tokens(self):
        return tuple(trait.tokens for trait in self.sheet.traits)

    @property
    def harm(self):
        return self.sheet.harm

    def may(self, type):
        return bool(self.table.offers(self.seat, type))

    def does(self, type, /, **fields):
        by_bot = self.seat == HOUSE or bool(self.table.table.seats[self.seat].bot)
        self.table.make(self.seat, {"type": type, **fields}, by_bot=by_bot)

    def has(self, **figures):
        """Skip the backstory: the host sets this hero's `harm` or `free` tokens."""
        for figure, value in figures.items():
            self.table.adjust(f"hero.{self.seat}.{figure}", value)

    def writes_hero(self, name=None, traits=TRAITS, **more):
        self.does("write_hero", name=name or HEROES[self.seat - 1], want="a louder world", traits=traits, **more)

    def places(self, *elements):
        self.does("place_tokens", elements=elements)

    def takes_montage(self):
        self.does("montage")
        self.table.tells_meanwhile()

    def opposes(self, threat=2, traits=GOBLIN_TRAITS[:2], **more):
        self.does("oppose", name="Tax Goblins", threat=threat, traits=traits, **more)

    def chases(self, threat=2, risk=None, hurts=False, joined_by=()):
        self.does("chase")
        return self._faces(threat, GOBLIN_TRAITS[:2], risk, hurts, joined_by)

    def strikes(self, element, risk=None, hurts=False, joined_by=()):
        self.does("strike", element=element)
        return self._faces(3, GOBLIN_TRAITS, risk, hurts, joined_by)

    def _faces(self, threat, traits, risk, hurts, friends):
        for friend in friends:
            friend.does("join_scene")
        self.table.outsider(self).opposes(threat, traits, hurts=hurts)
        return Fight(self.table) if risk is None else self.risks(risk)

    def challenges(self, rival, risks=(), hurts=(False, False)):
        self.does("challenge", seat=rival.seat, hurts=hurts[0])
        rival.does("answer_challenge", hurts=hurts[1])
        fight = Fight(self.table)
        for player, risk in zip((self, rival), risks, strict=False):
            player.risks(risk)
        return fight

    def steps_up(self, risk=None):
        self.does("step_up")
        return Fight(self.table) if risk is None else self.risks(risk)

    def risks(self, risk):
        self._answers("risk_harm", risk=risk)
        return Fight(self.table)

    def runs(self):
        self.risks(0)

    def exploits(self, target, using, **more):
        evening = self.table.evening
        conflict = evening.phase.conflict
        side = conflict.side_of(self.seat)
        mine, theirs = ([trait.name for trait in evening.fighter(conflict, each).traits] for each in (side, 1 - side))
        self.moves("exploit", using=mine.index(using), target=theirs.index(target), **more)

    def gets_lucky(self, words=""):
        self.moves("use_luck", words=words)

    def interferes(self, element):
        self.moves("interfere", element=element)

    def passes(self):
        self.moves("pass")

    def agrees(self, **more):
        self.moves("agree", **more)

    def hangs_on(self, beat):
        """Beats count the moves of an exchange from 1."""
        self._answers("hang_on", beat=beat)

    def applauds(self, player):
        self._answers("applaud", side=0 if player == Fight(self.table).hero else 1)

    def says_yes_but(self, hurts=False):
        self._answers("set_condition", words="It rains.", hurts=hurts)

    def accepts(self, ruining=""):
        self._answers("accept_result", collateral=bool(ruining), ruined=ruining)

    def transforms(self, *new):
        self.does("transform", traits=(*new, *TRAITS[len(new) :]))

    def goes_away(self):
        self.does("mark_away", seat=self.seat)

    def comes_back(self):
        self.table.play(self.seat, "come_back")

    def watches(self):
        self.does("change_role", seat=self.seat, role="audience")

    def plays(self):
        self.does("change_role", seat=self.seat, role="player")

    def is_removed(self):
        if self.seat == self.table.table.owner:
            self.does("pass_host", seat=self.table.outsider(self).seat)
        self.table.host.does("remove_seat", seat=self.seat)

    def _answers(self, type, **fields):
        self.does(type, conflict=self.table.evening.conflicts, **fields)

    def moves(self, type, **fields):
        self._answers(type, beat=getattr(self.table.evening.phase, "beat", 0), **fields)


class Fight:
    """Whichever conflict is on the table."""

    def __init__(self, table):
        self.table = table

    @property
    def conflict(self):
        return self.table.evening.phase.conflict

    @property
    def hero(self):
        return Player(self.table, self.conflict.seats[0])

    @property
    def opposition(self):
        rival = self.conflict.sides[1].seat
        return Player(self.table, rival) if rival else self.table.outsider(self.hero)

    @property
    def enemy(self):
        return self.conflict.enemy

    @property
    def score(self):
        return tuple(side.threat for side in self.conflict.sides)

    @property
    def gonzo(self):
        return tuple(side.gonzo for side in self.conflict.sides)

    @property
    def to_move(self):
        return (self.hero, self.opposition)[self.table.evening.phase.to_move]

    def trades_luck(self):
        """Each side acts once, which leaves the margin as it was."""
        self.to_move.gets_lucky()
        self.to_move.gets_lucky()
        return self

    def stops(self):
        """Both sides pass, but for an Antagonist that must first spend its free tokens."""
        while self.table.phase == "exchange":
            player = self.to_move
            player.passes() if player.may("pass") else player.gets_lucky()
        return self

    def ends(self, winner_hurt=False):
        """Stop, and see the result through to whatever comes after its Meanwhile."""
        self.stops()
        heroes = [Player(self.table, seat) for seat in self.conflict.seats]
        for player in (self.hero, self.opposition):
            if player.may("set_condition"):
                player.says_yes_but(winner_hurt)
        for player in heroes:
            player.accepts()
        if self.table.phase == "meanwhile":
            self.table.tells_meanwhile()


def lobby(people=3, bots=0, seed=0, **settings):
    table = Table(GAME, ["player"] * people, seed, **settings)
    for _ in range(bots):
        table.host.does("add_bot")
    return table, *table.players


def plotting(people=3, bots=0, seed=0, **settings):
    """The heroes are written and the Antagonist is named."""
    table, *players = lobby(people, bots, seed, companions=0, **settings)
    for player in players:
        player.writes_hero()
    table.host.does("start")
    table.host.does("name_antagonist", **ANTAGONIST)
    return table, *players


def evening(people=3, bots=0, **settings):
    """The first turn. Everyone has put a token on the fortress and one on the minions."""
    table, *players = plotting(people, bots, **settings)
    for player in players:
        player.places("fortress", "minions")
    return table, *players


def clear_defences(table):
    for element in table.evening.defences:
        table.adjust(f"element.{element}", 0)


def showdown(people=3, bots=0, scheme=0, **settings):
    table, *players = evening(people, bots, **settings)
    table.adjust("scheme", scheme)
    clear_defences(table)
    return table, *players

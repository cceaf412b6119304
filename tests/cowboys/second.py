"""Words for playing out a moment of the second edition, in adventures that the tests write for themselves.

A cowboy throws rock unless a test says otherwise, and the house shows whichever hands give the result that is wanted.
"""

from msgspec import to_builtins

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.adventure import Adventure, Approach, FightStep, ObstacleStep, Person, PlannedScene
from gonzo_table.games.cowboys.rules import throws
from gonzo_table.games.cowboys.rules.second import rulings, showing
from gonzo_table.games.cowboys.ruleset import STANDARD
from gonzo_table.games.cowboys.sheet import ABILITIES
from gonzo_table.kit import HOUSE, replace
from tests.cowboys import play
from tests.cowboys.play import ENEMIES, GM, GUNS, cowboy

# The numbers that the tests count on, so that tuning the standard ones does not disturb them.
FIRST = to_builtins(STANDARD)
RULESET = FIRST | {
    "enemies": ENEMIES | {"villain_spare": 0, "device_each": 0},
    "ideas": {
        **{"difficulty": 1, "prop": 1, "hurt": 1, "set_up": 2, "patch": 2, "own_ground": 1, "roll": 1},
        **{"loop": 0, "doubles": 1, "closing": 1, "bridge_missed": 2},
    },
    "finales": {
        **{"siege_rounds": 2, "siege_heads": 2, "race_each": 2, "overrun": 1, "trial": 1, "gimmick": 1},
        **{"short_lock": 2, "short_race": 1, "short_loop": 2, "wrong_suspect": 2},
    },
}
HORDE = {"gang_heads": 20, "heads_per_attack": 20}
# Its gimmick does nothing while he has no gang.
JUDGE = replace(
    GAME.content.villain("judge_gallowglass"),
    name="Judge Ambrose Gallowglass",
    weapon="lazon",
    virtues=(),
    gimmick="reinforced",
    gang="Hanging Jurors",
    secret="He cannot pass sentence with his mouth corked.",
    weakness="a small cork",
    fear="He has never dared look in a mirror.",
    fright="a shaving mirror",
)
WILF = Person(
    "Wilf",
    "The oldest orphan",
    "elder",
    wants="His tie straightened",
    secret="Go left at the gallows.",
    gain="prop",
    prop="a ladle",
)
KNOWS_THE_WEAKNESS = Person("Marshal Dot", gain="weakness")
ALONE = {"villain_extras": 0, "villain_health": 8, "villain_least": 1, "villain_most": 1}
THE_JUDGE = FightStep("The Judge came in.", (JUDGE.id,))
ANY_WAY = tuple(Approach(f"By {ability}", ability) for ability in ABILITIES)
A_WALL = ObstacleStep("A wall.", ANY_WAY)


def scene(*steps, title="A scene", **more):
    return PlannedScene(title, steps=steps, **more)


def era_of(law):
    return next(era.name for era in GAME.content.built_in.eras if era.law == law)


def telling(scenes, era="Now", **villain):
    """The game, with one more written adventure."""
    content, judge = GAME.content, replace(JUDGE, **villain)
    tale = Adventure("A Tale", "the orphans", judge.name, "the Long Drop", era, "A hook.", scenes, "raid", judge.id)
    second = replace(content.built_in, adventures=content.built_in.adventures | {"tale": tale}, villains=(judge,))
    return GAME.using(replace(content, built_in=second, second_bestiary=content.second_bestiary | {judge.id: judge}))


def lobby(*sheets, game=GAME, seed=0, **numbers):
    ruleset = {name: part | (numbers.get(name) or {}) for name, part in RULESET.items()}
    table = Table(game, ["gm"] + ["player"] * len(sheets), seed, edition=2, ruleset=ruleset)
    for player, sheet in zip(table.players, sheets, strict=True):
        if sheet:
            player.writes(sheet)
    return table, *table.players


def ride(*sheets, steps=(), scenes=None, finale=None, era="Now", villain=None, gm="bot", tags=(), sidekick=None, **how):
    """The table and its players, in the first scene. Whatever else is given goes to that scene, or to the ruleset."""
    numbers = {name: how.pop(name) for name in RULESET if name in how}
    scenes = (*([scene(*steps, **how)] if scenes is None else scenes), finale or scene(THE_JUDGE, title="The finale"))
    table, *players = lobby(*(sheets or [cowboy()]), game=telling(scenes, era, **villain or {}), **numbers)
    table.gm("start")
    table.gm("name_ship", name="Old Paint", features=("armoured", "fast"))
    if sidekick:
        table.gm("name_sidekick", name="Biscuit", ability=sidekick)
    if gm == "bot":
        table.play(GM, "lend_seat", seat=GM)
    table.gm("begin_adventure", story="tale")
    table.switches_on(*tags)
    return table, *players


def fight(*sheets, against=GUNS, first=True, **how):
    """Just after the quick draw."""
    table, *players = ride(*sheets, **how)
    table.starts_fight(against)
    table.draws(first)
    return table, *players


def obstacle(*sheets, **how):
    table, *players = ride(*sheets, steps=(A_WALL,), **how)
    table.gm("ride_on")
    return table, *players


def finale(*sheets, steps=(THE_JUDGE,), enemies=None, **how):
    """At its first step, and past any quick draw."""
    about = {name: how.pop(name) for name in ("props", "people") if name in how}
    table, *players = ride(*sheets, scenes=(), finale=scene(*steps, **about), enemies=ALONE | (enemies or {}), **how)
    table.gm("ride_on")
    if table.fight:
        table.draws()
    return table, *players


class Table(play.Table):
    @property
    def players(self):
        return [Player(self, seat) for seat in self.table.party.players]

    @property
    def outcome(self):
        return getattr(self.evening.phase, "outcome", None)

    @property
    def ready(self):
        return showing.ready(self.evening, self.table.party) if hasattr(self.evening.phase, "contests") else []

    @property
    def attacked(self):
        """By seat, the foe that each cowboy has to resist."""
        assert all(type(each.purpose).__name__ == "Defending" for each in self.scene.contests)
        return {each.seat: each.purpose.foe for each in self.scene.contests}

    @property
    def saddlebag(self):
        return [each.name for each in self.evening.saddlebag if not each.used]

    @property
    def props(self):
        return [each.name for each in self.scene.props if not each.used]

    def shows(self, won=True, but=()):
        """All the hands that are ready, and as many more as it takes. Those of `but` go the other way."""
        seats = [each.seat for each in but]
        theirs = {each.id: "scissors" if won != (each.seat in seats) else "paper" for each in self.ready}
        move = {"type": "show_hands", "hands": list(theirs.values()), "spare": []}
        while len(move["spare"]) < 60:
            shown = (each for each in self.attempt(HOUSE, move).game if isinstance(each, throws.HandsRevealed))
            winners = {each.contest: each.reveal.winner for each in shown}
            if not (undecided := [id for id in theirs if winners[id] is None]):
                break
            move["spare"] += ["rock", theirs[undecided[0]]]
        self.make(HOUSE, move)

    def settles(self, won, but=()):
        """Every open contest goes the same way."""
        for contest in self.scene.contests:
            if contest.winner is None and not contest.sealed:
                self.play(contest.seat, "throw", contest=contest.id, throw=contest.throw, hand="rock")
        self.shows(won, but)

    def draws(self, first=True):
        """Winning it puts a cowboy on a roll, which a plain contest then uses up."""
        if self.scene.contests:
            self.settles(first)
        for player in self.players:
            player.comes_off_a_roll()

    def enemies_attack(self):
        """In this edition they need no telling."""

    def rules(self, **how):
        self.gm("rule_on_idea", contest=rulings.pending(self.evening, self.table.party)[0].id, **how)

    def bot_gm_answers(self):
        self.follow_suggestion(GM)
        return self.evening.lore.facts[-1]


class Player(play.Player):
    @property
    def idea(self):
        return self.contest.purpose

    @property
    def boost(self):
        return self.cowboy.boost

    def writes(self, sheet):
        return self.does("write_cowboy", **{"name": f"Tex {self.seat}"} | sheet)

    def shoots(self, foe=0, weapon="lazon", hand="rock"):
        return self.does("attack", foe=foe, weapon=weapon, hand=hand)

    def says(self, words="", **how):
        return self.does("try_idea", words=words, hand="rock", **how)

    def approaches(self, ability="stunts"):
        return self.does("try_approach", approach=ABILITIES.index(ability), hand="rock")

    def votes(self, way):
        return self.does("vote", way=way)

    def comes_off_a_roll(self):
        if self.boost and self.tries("survival", "hazard").loses().contest:
            self.answers("accept_result")

    def edge_at(self, ability, *tags, dc=0):
        self.comes_off_a_roll()
        return super().edge_at(ability, *tags, dc=dc)

    def throws(self, hand, against):
        contest = self.contest
        if not contest.sealed:
            self.seals(hand)
        if contest.rival:
            self.table.play(contest.rival.seat, "throw", contest=contest.id, throw=contest.throw, hand=against)
        self.table.play(HOUSE, "show_hands", hands=[against])
        return self

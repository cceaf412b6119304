"""Heroes and the Antagonist: W1 to W5, and the late joiners and sequels of W44."""

from msgspec.structs import asdict

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.rules.turns import needs_hero, placers
from gonzo_table.games.wizards.sheet import AntagonistSheet, HeroSheet
from gonzo_table.games.wizards.state import Evening, Exchange, Lobby, Plotting, State
from gonzo_table.kit import HOUSE, Party, Role, replace, require

FREE_TOKENS = 3


def configure(evening: Evening, move: m.Configure) -> list[e.Event]:
    settings = replace(evening.settings, **{key: value for key, value in asdict(move).items() if value is not None})
    if settings.agreement != evening.settings.agreement:
        require(not isinstance(evening.phase, Exchange), "Change that between conflicts.", "W22", field="agreement")
    return [e.Configured(settings)]


def may_rewrite(evening: Evening, seat: int) -> bool:
    """A first hero can be changed until they have placed their tokens."""
    return isinstance(evening.phase, Lobby | Plotting) and evening.number == 1 and seat not in evening.placed


def write_hero(evening: Evening, seat: int, move: m.WriteHero) -> list[e.Event]:
    old = evening.heroes.get(seat)
    require(seat != HOUSE, "The table has no hero.", "W1")
    if not may_rewrite(evening, seat):
        require(not old or old.destroyed, "You already have a hero.", "W1")
        require(needs_hero(evening, seat), "No new hero can come in just now.", "W42")
    farewell = [e.LastWordsSpoken(seat, move.last_words)] if old and old.destroyed and move.last_words else []
    return [*farewell, e.HeroWritten(seat, HeroSheet(move.name, move.want, move.traits), FREE_TOKENS)]


def vacancies(state: State, party: Party) -> list[Role]:
    alone = len(party.players) == 1 and isinstance(state.evening.phase, Lobby)
    return ["player"] * state.evening.settings.companions if alone else []


def start(evening: Evening, party: Party) -> list[e.Event]:
    require(isinstance(evening.phase, Lobby), "The evening has already begun.", "W3")
    require(any(seat in evening.heroes for seat in party.present), "Somebody needs a hero first.", "W1")
    return [e.Started()]


def name_antagonist(evening: Evening, move: m.NameAntagonist) -> list[e.Event]:
    require(not evening.antagonist, "The Antagonist already has a name.", "W3")
    require(isinstance(evening.phase, Plotting), "The Antagonist comes after the heroes.", "W3")
    return [e.AntagonistNamed(AntagonistSheet(move.name, move.want, move.power, move.fortress, move.minions))]


def place_tokens(evening: Evening, party: Party, seat: int, move: m.PlaceTokens) -> list[e.Event]:
    require(seat in placers(evening, party), "It is not your turn to place tokens.", "W4")
    two = len(move.elements) == len(set(move.elements)) == 2
    require(two, "Choose two different elements.", "W5", field="elements")
    # W41: the limit is 2N+2, so it starts at two and each hero adds two.
    limit = (evening.scheme_limit if evening.placed else 2) + 2
    return [e.TokensPlaced(seat, move.elements, limit)]


def begin_sequel(state: State) -> list[e.Event]:
    require(state.stage() == "over", "A sequel comes after the epilogues.", "W44")
    return [e.SequelBegan(FREE_TOKENS)]

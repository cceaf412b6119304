from xml.etree import ElementTree

import pytest

from gonzo_table.games.wizards.presenters.portraits import Portrait
from gonzo_table.web.rendering.renderer import Renderer
from tests.support.games import GAMES

HEROES = GAMES["wizards"].content.heroes
BEAK = 'fill="#f91"'
LASERS = 'fill="#f13"'


@pytest.fixture(scope="module")
def draw():
    renderer = Renderer(GAMES)
    return lambda name, *traits, harm=0: renderer.render(GAMES["wizards"], Portrait.of(name, traits, harm))


def test_ready_made_heroes_are_small_sound_and_all_different(draw):
    portraits = {draw(hero.name, *hero.traits, harm=2) for hero in HEROES}
    assert len(portraits) == len(HEROES)
    assert max(map(len, portraits)) < 1200
    assert {ElementTree.fromstring(each).tag for each in portraits} == {"svg"}


def test_a_word_on_the_sheet_shows_but_not_from_inside_another_word(draw):
    assert LASERS in draw("Bo", "Heat-Ray, Mostly")
    assert LASERS not in draw("Bo", "Crayons", "Raymond’s Friend")


def test_a_name_makes_a_bird_of_a_hero_but_a_pet_does_not(draw):
    assert BEAK in draw("Gary the Goose", "Honk")
    assert BEAK not in draw("Gary", "Tame Goose")


def test_harm_shows(draw):
    assert len({draw("Bo", harm=harm) for harm in (0, 1, 2, 4)}) == 4


def test_nothing_that_was_typed_reaches_the_picture(draw):
    assert "script" not in draw('"><script>', "</svg><script>")

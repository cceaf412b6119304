import re

import httpx
import pytest

from gonzo_table.web.rendering.filters import fitted
from tests.support.games import GAMES
from tests.support.server import follow_suggestions


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_links_to_blank_sheets_that_need_no_seat(server, game):
    links = re.findall(r'href="(/paper/[^"]+)"', server.http.get(f"/rules/{game}").text)
    assert [server.http.get(link).status_code for link in links] == [200] * len(GAMES[game].paper.blank)


def test_the_cowboys_reference_is_there_for_each_edition_and_a_tables_own_follows_its_edition(server):
    def edition(page):
        return {(True, False): 1, (False, True): 2}[("Showboat" in page.text, "Trading shots" in page.text)]

    blanks = (server.http.get(f"/paper/cowboys/{name}") for name in ("first-edition", "reference"))
    assert [edition(page) for page in blanks] == [1, 2]
    [seat] = server.open_table("cowboys", ["player"])
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        browser.post(f"/t/{seat.code}/rejoin", data={"token": seat.token})
        assert edition(browser.get(f"/t/{seat.code}/{seat.id}/paper/reference")) == 1
        seat.play("configure", edition=2, ruleset="[ideas]\nset_up = 7")
        page = browser.get(f"/t/{seat.code}/{seat.id}/paper/reference")
    assert (edition(page), "+7 on a friend’s next throw" in page.text, "3 + 4 per cowboy" in page.text) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    "path", ["chess/hero", "wizards/ship", "wizards/_hero", "wizards/links", "wizards/" + "é" * 900]
)
def test_a_sheet_that_does_not_exist_is_not_found(server, path):
    assert server.http.get(f"/paper/{path}").status_code == 404


def test_a_filled_sheet_needs_its_seat(server, ann):
    assert httpx.get(f"{server.url}/t/{ann.code}/{ann.id}/paper/hero", trust_env=False).status_code == 401


def test_words_are_cut_by_the_room_they_take():
    assert fitted("To dance\n\n again", 14).text == "To dance again"
    assert fitted("To dance again", 9).text == "To dance…"
    assert fitted("肌肉巫师", 5).text == "肌肉…"


@pytest.mark.parametrize("game", GAMES)
def test_every_link_from_a_seat_works_in_the_lobby_and_at_the_end(server, game):
    player, watcher = server.open_table(game, ["player", "audience"])

    def sheets(seat):
        with httpx.Client(base_url=server.url, trust_env=False) as browser:
            browser.post(f"/t/{seat.code}/rejoin", data={"token": seat.token})
            links = browser.get(f"/t/{seat.code}/{seat.id}/drawers/sheet").text
            return [browser.get(link).status_code for link in re.findall(r'href="([^"]+/paper/[^"]+)"', links)]

    assert sheets(player) == sheets(watcher) == [200] * 4
    follow_suggestions([player])
    assert sheets(player) == sheets(watcher) == [200] * 4

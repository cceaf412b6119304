"""What it costs a guest to get from the link into play, in taps and in bytes."""

import pytest
from playwright.sync_api import expect

from tests.browser import obvious

MOST_TAPS = 8
MOST_BYTES = 250_000


def play_until(guest, host, arrived):
    """The guest takes the first thing on offer, and the host follows suggestions."""
    while guest.taps <= MOST_TAPS:
        guest.page.wait_for_function("seq => document.body.dataset.seq >= seq", arg=host.get()["seq"])
        if arrived():
            return
        if guest.headline.inner_text().startswith("Your move"):
            guest.tap(guest.page.evaluate_handle(obvious.NEXT).as_element())
        elif move := host.get("/suggestion")["move"]:
            host.send(move)


def test_a_wizard_is_in_a_conflict_within_eight_taps_and_an_advantage_takes_three(server, phone):
    [host] = server.open_table("wizards", ["player"], edition=2)
    guest = phone("Bo")
    guest.join(host.code)
    play_until(guest, host, lambda: guest.moment.locator("[data-picks]").count())
    assert guest.taps <= MOST_TAPS
    guest.taps, score = 0, guest.moment.locator(".near > strong")
    before = score.inner_text()
    for side in ("Yours", "Theirs"):
        guest.tap(guest.moment.get_by_role("group", name=side).get_by_role("button").first)
    guest.tap("Exploit it!")
    expect(score).not_to_have_text(before, use_inner_text=True)
    assert guest.taps == 3


def test_a_cowboy_is_at_a_throw_within_eight_taps_and_a_throw_takes_one(server, phone):
    [host] = server.open_table("cowboys", ["gm"])
    guest = phone("Bo")
    guest.join(host.code)
    play_until(guest, host, lambda: guest.sees("Scissors"))
    assert guest.taps <= MOST_TAPS
    expect(guest.story).not_to_contain_text("scissors", ignore_case=True)
    guest.tap("Scissors")
    expect(guest.story).to_contain_text("scissors", ignore_case=True)


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_first_visit_is_light_and_asks_no_other_host(server, phone, game):
    [host] = server.open_table(game, ["player"])
    guest, requests = phone("Bo"), []
    guest.page.on("requestfinished", lambda request: requests.append((request.url, request.sizes())))
    guest.page.goto(guest.url, wait_until="networkidle")
    guest.join(host.code)
    guest.page.wait_for_load_state("networkidle")
    assert any(url.endswith(".ttf") for url, _ in requests)
    assert all(url.startswith(f"{guest.url}/") for url, _ in requests)
    weight = sum(sizes["responseHeadersSize"] + sizes["responseBodySize"] for _, sizes in requests)
    assert weight < MOST_BYTES


def test_the_page_for_joining_fetches_every_script_and_style_of_a_seat(server, phone):
    [host] = server.open_table("wizards", ["player"])
    guest = phone("Bo")
    files = "() => performance.getEntriesByType('resource').map(({ name }) => name).filter((it) => /js$|css$/.test(it))"
    guest.page.goto(f"{guest.url}/t/{host.code}", wait_until="networkidle")
    ahead = guest.page.evaluate(files)
    guest.join(host.code)
    assert set(guest.page.evaluate(files)) == set(ahead)

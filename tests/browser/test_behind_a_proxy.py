"""HTTPS through a real Caddy, and a sub-path through nginx. Both are set up as docs/hosting.md says."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from gonzo_table.web.rendering.filters import qr
from tests.browser.phone import Phone
from tests.support import proxies
from tests.support.server import Server

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")


def documented(pattern, changes):
    text = re.search(pattern, HOSTING, re.DOTALL)[1]
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text


def behind_nginx(folder, port, upstream):
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8000": f":{upstream}",
        "/etc/ssl/example.org": str(folder),
        "example.org": "table.test",
    }
    return proxies.nginx(folder, port, documented(r"```nginx\n(.*?)```", changes))


def behind_caddy(folder, port, upstream):
    """It has a certificate of its own, where the real one would ask for one."""
    cert, key = proxies.certify(folder)
    own = f"https://table.test:{port} {{\nbind 127.0.0.1\ntls {cert} {key}\nlog {{\noutput file access.log\n}}"
    site = documented(r"```caddy\n(.*?)```", {"table.example.org {": own, ":8000": f":{upstream}"})
    (folder / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\n}}\n{site}")
    return proxies.serving([proxies.program("caddy"), "run"], port, cwd=folder, env={"HOME": str(folder)})


# Each with the public address that the page gives for it.
RECIPES = {
    "nginx": (behind_nginx, "example.org", "/games/table"),
    "caddy": (behind_caddy, "table.example.org", ""),
}


@pytest.fixture
def site(tmp_path, recipe):
    (behind, host, path), port = RECIPES[recipe], proxies.free_port()
    flags = documented(rf"gonzo serve --port 8000 (--public-url https://{host}[^\n]*)", {host: f"table.test:{port}"})
    with Server(tmp_path / "tables.db", *flags.split()) as server, behind(tmp_path, port, server.port):
        yield SimpleNamespace(url=f"https://table.test:{port}{path}", path=path, log=tmp_path / "access.log")


@pytest.fixture
def phone(browser, site):
    """Phones that cannot poll, so that whatever they hear has come by WebSocket."""
    made, asked = [], []

    def make(name):
        made.append(new := Phone(browser, site.url, name, ignore_https_errors=True))
        new.page.route(re.compile(r"/poll\b"), lambda route: route.abort())
        new.page.on("request", lambda request: asked.append(request.url))
        new.page.on("websocket", lambda live: asked.append(live.url.replace("wss:", "https:")))
        new.page.on("response", lambda got: got.status >= 400 and new.errors.append(f"{got.status} from {got.url}"))
        return new

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []
    assert [url for url in asked if not url.startswith(site.url)] == []


def links(phone):
    return phone.page.locator("a[href], form[action]").evaluate_all("all => all.map(each => each.href ?? each.action)")


@pytest.mark.parametrize(("recipe", "title"), [("nginx", "Muscle Wizards"), ("caddy", "Space Cowboys")])
def test_friends_meet_and_talk_and_a_seat_moves_to_another_phone(site, phone, title):
    ann, bo, spare = phone("Ann"), phone("Bo"), phone("Spare")
    code = ann.open_table(title)
    assert ann.page.url == f"{site.url}/t/{code}/1"
    assert ann.page.evaluate("() => isSecureContext")
    cookies = {each["name"]: each for each in ann.context.cookies()}
    assert {(each["path"], each["secure"], each["httpOnly"]) for each in cookies.values()} == {
        (site.path or "/", True, True),
        (f"{site.path}/t/{code}", True, True),
    }
    cookie = cookies[f"seat-{code}-1"]

    ann.open_drawer("Table")
    expect(ann.drawer.get_by_label("Link to join")).to_have_value(f"{site.url}/t/{code}")
    expect(ann.drawer.get_by_alt_text("QR code to join")).to_have_attribute("src", qr(f"{site.url}/t/{code}"))
    personal_link = ann.drawer.get_by_label("Your personal link", exact=True).input_value()
    assert personal_link == f"{site.url}/t/{code}/rejoin#{cookie['value']}"
    assert {link.startswith(f"{site.url}/") for link in links(ann)} == {True}
    ann.close_drawer()

    bo.join(code)
    bo.open_drawer("Story")
    bo.type("Talk to the table", "Can you hear me through all that?")
    bo.tap("Say it")
    expect(ann.story).to_contain_text("Can you hear me through all that?")

    spare.page.goto(personal_link)
    expect(spare.story).to_contain_text("Can you hear me through all that?")
    spare.page.goto(site.url)
    assert f"{site.url}/t/{code}/1" in links(spare)
    assert {link.startswith(f"{site.url}/") for link in links(spare)} == {True}

    logged = site.log.read_text()
    assert (f"/t/{code}/rejoin" in logged, cookie["value"] in logged) == (True, False)

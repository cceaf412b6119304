"""What goes wrong between a phone and its table, and the moments of play at which it does."""

import time

from playwright.sync_api import expect

from tests.support.server import follow_suggestions, ok


def offered(seat, type):
    return next((offer for offer in seat.get()["offers"] if offer["type"] == type), None)


def make(seat, type, **answers):
    return seat.play(type, **offered(seat, type)["fixed"], **answers)


def told(seat):
    return [passage["text"] for passage in seat.story()]


def wizards_at(server, phase, players=2, **settings):
    seats = server.open_table("wizards", ["player"] * players, **settings)
    follow_suggestions(seats, until=lambda seat_view: seat_view["view"]["evening"]["phase"]["type"] == phase)
    return seats


def an_exchange(server, players=2, **settings):
    """The first seat's hero is behind, so it is their move."""
    seats = wizards_at(server, "turn", players, **settings)
    seats[0].play("chase")
    seats[1].play("oppose", name="The Repo Raptors", threat=3, traits=["Clipboards", "Pack Tactics", "Teeth"])
    make(seats[0], "risk_harm", risk=1)
    return seats


def a_contest(server, players=1, virtues=(), **settings):
    """The GM, in the first seat, has called an even contest for each cowboy and throws against them all."""
    gm, *posse = seats = server.open_table("cowboys", ["gm", *["player"] * players], **settings)
    for seat in posse:
        seat.play("write_cowboy", name=f"Cowboy {seat.id}", virtues=list(virtues))
    follow_suggestions(seats, until=lambda _: offered(gm, "ride_on"))
    gm.play("set_scene", place="A dry gulch")
    gm.play("take_the_hand", taken=True)
    gm.play("call_contest", seats=[seat.id for seat in posse], ability="survival")
    return seats


def until(phone, condition):
    """Routes are served only while Playwright has the thread, so the wait goes through it."""
    patience = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < patience
        phone.page.wait_for_timeout(20)


def caught_up(phone, seat):
    expect(phone.page.locator("body")).to_have_attribute("data-seq", str(seat.get()["seq"]))


def settled(phone):
    expect(phone.page.locator("[aria-busy]")).to_have_count(0)


def recap(phone):
    return phone.page.get_by_role("region", name="Since you were away")


def listen(phone):
    """A function that gives all that a screen reader has been told since, from every live region."""
    phone.page.evaluate("""() => {
        window.heard = [];
        new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
            const region = (target.closest ? target : target.parentElement)?.closest("[aria-live], [role=status]");
            if (region) for (const node of target.closest ? addedNodes : [target]) heard.push(node.textContent);
        })).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    return lambda: " ".join(" ".join(phone.page.evaluate("heard")).split())


class Socket:
    """Carries a phone's live socket. Make it before the phone takes its seat."""

    def __init__(self, phone):
        self.phone = phone
        self.delivered = None
        self.dead = []
        phone.page.route_web_socket("**/live?*", self._carry)

    def _carry(self, socket):
        def deliver(frame):
            if socket not in self.dead:
                socket.send(frame)
                self.delivered = socket

        socket.connect_to_server().on_message(deliver)

    def die(self):
        """It goes on looking open, and nothing more comes through. A new one works."""
        until(self.phone, lambda: self.delivered and self.delivered not in self.dead)
        self.dead.append(self.delivered)
        # Routed messages reach the page in order, so this waits for the last of them.
        self.phone.page.evaluate("() => new Promise(requestAnimationFrame)")


def light_screen(phone, lit):
    phone.page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        not lit,
    )


class Post:
    """Makes a phone post its moves, and holds up each until the test says what becomes of it."""

    def __init__(self, phone, server):
        self.phone, self.server = phone, server
        self.held = []
        phone.page.evaluate("void Object.defineProperty(WebSocket.prototype, 'readyState', { get: () => 0 })")
        phone.page.route("**/moves", lambda route: self.held.append(route))

    def next(self):
        until(self.phone, lambda: self.held)
        return self.held.pop(0)

    def land(self, route):
        """The move reaches the server, and the answer stops here."""
        path, request = route.request.url.removeprefix(self.phone.url), route.request
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in self.phone.context.cookies())
        headers = {"Cookie": cookies, "Origin": self.server.url, "Content-Type": "application/json"}
        return ok(self.server.http.post(path, content=request.post_data, headers=headers))

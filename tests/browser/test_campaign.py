"""Three evenings at one table, with the server stopped between each, and a villain who will not stay gone."""

from playwright.sync_api import expect

from tests.browser import fit
from tests.browser.phone import LAPTOP
from tests.packs.files import TIME_TRAIN
from tests.support.server import Server, follow_suggestions, ok

HOOK = "Madame Terminus slipped off the footplate, and took Old Bess with her."


def restart(server, *phones):
    server.kill()
    server.start()
    for each in phones:
        each.page.reload()
        each.wait_until_seated()


def fits(phone, screen):
    phone.look(screen)
    phone.page.evaluate("() => document.querySelector('#recap').replaceChildren()")
    assert phone.page.evaluate(fit.FAULTS, False) == []


def the_gm_may_leave_a_hook(seen):
    return any(offer["type"] == "tell_epilogue" for offer in seen["offers"])


def test_a_villain_who_escaped_in_the_first_evening_comes_back(phone, tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        seats = server.open_table("cowboys", ["gm", "player"], edition=2)
        ok(seats[0].request("POST", "/packs", content=TIME_TRAIN.read_bytes()))
        gm, ann = phone("Gus", at=server, **LAPTOP).take(seats[0]), phone("Ann", at=server, height=640).take(seats[1])

        def play_on_and_leave(hook):
            follow_suggestions(seats, until=the_gm_may_leave_a_hook)
            gm.unfold("Next time")
            gm.type("Next time", hook)
            gm.tap("The end")
            follow_suggestions(seats)
            restart(server, gm, ann)

        play_on_and_leave(HOOK)
        ann.tap("The trail so far")
        for told in ("The 3:10 to Yesterday", "Madame Terminus got away", "What became of Old Bess?", HOOK):
            expect(ann.drawer).to_contain_text(told)
        ann.unfold("Add to the trail")
        ann.tap(ann.drawer.get_by_label("An ally"))
        ann.type("Who or what?", "The Stoker")
        ann.tap("Add it")
        expect(ann.drawer.locator(".marks", has_text="The Stoker")).to_be_visible()
        ann.look("cowboys-trail")
        ann.close_drawer()
        gm.tap("On to the next adventure")
        expect(gm.headline).to_contain_text("to spend or keep points")
        expect(ann.button("Keep them for later")).to_be_visible()
        fits(ann, "cowboys-growing")
        ann.tap("Keep them for later")
        fits(ann, "cowboys-threads")
        ann.tap("What became of Old Bess?")
        expect(gm.moment.get_by_role("textbox", name="The tyrant")).to_have_value("Madame Terminus")
        gm.tap("Begin")
        expect(ann.moment).to_contain_text(HOOK)
        expect(ann.page.locator("#ticker")).not_to_contain_text("Old Bess")
        expect(gm.moment).to_contain_text("And there, tied to a chair, was Old Bess.")
        fits(ann, "cowboys-second-evening")

        play_on_and_leave("Madame Terminus had caught a later train.")
        gm.tap("On to the next adventure")
        ann.tap(ann.moment.locator(".fittings .option").first)
        expect(ann.moment).to_contain_text("It ends tonight.")
        ann.tap("Madame Terminus got away")
        expect(gm.moment).to_contain_text("The reckoning that ends this arc.")
        gm.tap("Begin")
        expect(gm.moment).to_contain_text("Weakness:")

        play_on_and_leave("And that was that.")
        ann.tap("The trail so far")
        expect(ann.drawer.locator(".nights > li", has_text="Madame Terminus")).to_have_count(3)
        expect(ann.drawer).to_contain_text("Met 3 times.")
        ann.tap(ann.drawer.locator(".marks li", has_text="The Stoker").get_by_role("button", name="Strike"))
        expect(ann.drawer.locator("#trail-marks")).not_to_contain_text("The Stoker")
        ann.close_drawer()
        gm.tap("On to the next adventure")
        ann.tap("Keep them for later")
        expect(ann.moment).to_contain_text("The ship has earned a feature.")
        fits(ann, "cowboys-new-feature")


def test_a_sequel_of_muscle_wizards_opens_on_the_last_antagonist_or_its_heir(phone, server):
    [seat] = server.open_table("wizards", ["player"], edition=2, length="short")
    follow_suggestions([seat])
    old, ann = seat.get()["view"]["evening"]["antagonist"]["name"], phone("Ann", height=640).take(seat)
    ann.tap("The trail so far")
    expect(ann.drawer).to_contain_text(f"Part 1: {old}")
    ann.unfold("Add to the trail")
    ann.type("Who or what?", "Big Maureen")
    ann.tap("Add it")
    expect(ann.drawer.locator("#trail-cast")).to_contain_text("Big Maureen")
    ann.look("wizards-trail")
    ann.close_drawer()
    ann.tap("Begin a sequel")
    expect(ann.story).to_contain_text("Back for more came")
    follow_suggestions([seat], until=lambda seen: "name the Antagonist" in seen["headline"])
    expect(ann.moment.locator(".villain-card").first).to_contain_text(old[1:])
    fits(ann, "wizards-heir")

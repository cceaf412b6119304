"""Typed words outlast their box, whoever takes it away."""

import pytest
from playwright.sync_api import expect

from gonzo_table.kit import HOUSE
from tests.browser.mishaps import Post, a_contest, an_exchange, caught_up, make, offered, settled, told, until
from tests.support.games import GAMES
from tests.support.server import follow_suggestions

WORDS = "I bench-press the moon"
HELD = "[...document.querySelectorAll('input, textarea')].map(({ value }) => value)"
BOXES = """[...document.querySelectorAll("#moment :is(textarea, input:not([type])):not([readonly])[id]")]
    .map(({ id, name }) => [id, name])"""
UNFOLD = """(id) => {
    const field = document.getElementById(id);
    for (let box = field; (box = box.parentElement.closest("details")); ) box.open = true;
    field.dispatchEvent(new Event("needed", { bubbles: true }));
    return field.checkVisibility() && !field.value.startsWith("Words");
}"""


def box(phone, label):
    return phone.page.get_by_role("textbox", name=label).first


def typing_how(server, phone, **settings):
    hero, rival = an_exchange(server, manner="typing", **settings)
    ann = phone("Ann", height=640).take(hero)
    ann.tap("Luck")
    box(ann, "How?").press_sequentially(WORDS)
    return ann, hero, rival


def test_the_slower_typist_types_on_and_adds_the_words_to_the_story(server, phone):
    ann, hero, rival = typing_how(server, phone)
    make(hero, "pass")
    kept = box(ann, "Kept: How?")
    expect(kept).to_be_focused()
    ann.page.keyboard.type(", twice")
    expect(ann.page.locator("#kept")).to_contain_text("Your words are kept")
    ann.look("kept-words")
    follow_suggestions([hero, rival], until=lambda seen: seen["view"]["evening"]["phase"]["type"] == "turn")
    ann.page.reload()
    expect(kept).to_have_value(f"{WORDS}, twice")
    ann.tap(ann.page.locator("#kept").get_by_role("button", name="Add to the story"))
    assert told(hero)[-1] == f"{WORDS}, twice"
    for _ in range(2):
        expect(ann.page.locator("#kept")).to_be_empty()
        ann.page.reload()


def test_words_go_back_into_their_box_after_a_pause_with_the_caret(server, phone):
    ann, _, rival = typing_how(server, phone)
    rival.play("pause")
    expect(box(ann, "Kept: How?")).to_be_focused()
    ann.page.keyboard.type(" and")
    rival.play("resume")
    expect(ann.page.locator("#kept")).to_be_empty()
    ann.page.keyboard.type(" win")
    expect(box(ann, "How?")).to_have_value(f"{WORDS} and win")


def test_undoing_your_own_move_gives_its_words_back(server, phone):
    ann, hero, _ = typing_how(server, phone)
    ann.tap("Get lucky!")
    assert WORDS in told(hero)[-1]
    expect(ann.page.locator("#kept")).to_be_empty()
    ann.open_drawer("Undo")
    ann.tap("Undo my last move")
    ann.tap("Luck")
    expect(box(ann, "How?")).to_have_value(WORDS)


def test_a_move_that_arrives_too_late_keeps_its_words(server, phone):
    ann, hero, _ = typing_how(server, phone)
    post = Post(ann, server)
    ann.button("Get lucky!").tap()
    late = post.next()
    hero.play("pause")
    caught_up(ann, hero)
    late.continue_()
    settled(ann)
    expect(box(ann, "Kept: How?")).to_have_value(WORDS)
    ann.tap("Discard")
    hero.play("resume")
    expect(ann.moment.locator("[name=words]")).to_have_value("")


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_whatever_box_is_typed_in_over_an_evening_its_words_are_never_lost(server, phone, game):
    """With no storage, as in some private windows. Every move is made behind the typist's back."""
    roles = ["player", "player" if game == "wizards" else "gm"]
    seats = server.open_table(game, roles, manner="typing", **GAMES[game].settings_for_people)
    phones = [phone(seat.id) for seat in seats]
    for each, seat in zip(phones, seats, strict=True):
        each.page.add_init_script(
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
        )
        each.take(seat)
    tried, typed = set(), {each: set() for each in phones}
    for _ in range(70):
        until(phones[0], lambda: HOUSE not in seats[0].get()["waiting"])
        for each in phones:
            caught_up(each, seats[0])
            assert typed[each] <= {*each.page.evaluate(HELD)}
            for id, name in each.page.evaluate(BOXES):
                if (kind := (id.partition("-")[0], name)) not in tried and each.page.evaluate(UNFOLD, id):
                    tried.add(kind)
                    each.page.locator(f"[id='{id}']").fill(words := f"Words {len(tried)}")
                    typed[each].add(words)
        follow_suggestions(seats, most=1)
    assert len(tried) >= 8


def test_private_notes_are_kept_but_never_offered_to_the_story(server, phone):
    gm, _ = a_contest(server)
    gm.play("call_off")
    gus = phone("Gus").take(gm)
    gus.unfold("Your private notes")
    box(gus, "Your private notes").press_sequentially(WORDS)
    gm.play("end_evening", outcome="won")
    expect(box(gus, "Kept: Your private notes")).to_have_value(WORDS)
    expect(gus.page.locator("#kept").get_by_role("button")).to_have_text(["Discard"])


def test_a_button_that_hides_after_its_move_hands_the_focus_to_its_screen(server, phone):
    [hero] = seats = server.open_table("wizards", ["player"], edition=2, manner="typing")
    follow_suggestions(seats, until=lambda seen: seen["waiting"] == [1] and offered(hero, "use_luck"))
    ann = phone("Ann", height=640).take(hero)
    ann.tap("Luck")
    if ann.sees("Spend 1"):
        ann.tap("Spend 1")
    hiding = """() => {
        const button = document.querySelector("#moment [data-step]:not([hidden]) button[data-when]:not([hidden])");
        button.focus();
        button.form.reset();
        button.form.dispatchEvent(new Event("input", { bubbles: true }));
        return [button.hidden, document.getElementById("moment").contains(document.activeElement)];
    }"""
    assert ann.page.evaluate(hiding) == [True, True]

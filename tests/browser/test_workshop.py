"""A GM writes an adventure with no TOML in sight, and it is played at another server."""

import tomllib

from playwright.sync_api import expect

from tests.browser import obvious
from tests.browser.phone import LAPTOP
from tests.packs.files import TIME_TRAIN, WEDDING, checked
from tests.support.server import Server


class Writer:
    def __init__(self, phone, game):
        self.phone, self.page, self.tap = phone, phone.page, phone.tap
        self.editor, self.outline = self.page.locator("#editor"), self.page.locator("#outline")
        self.page.goto(phone.url)
        self.page.get_by_role("region", name=game).get_by_role("link", name="Write your own").tap()
        expect(phone.button("Start from a blank")).to_be_visible()
        phone.wait_for_scripts()

    def box(self, label, card=None):
        within = self.editor.get_by_role("group", name=card, exact=True).last if card else self.editor
        return within.get_by_label(label, exact=True).first

    def writes(self, card=None, /, **boxes):
        for label, value in boxes.items():
            box = self.box(label.replace("_", " "), card)
            if value is True:
                box.check()
            elif box.evaluate("(box) => box.matches('select')"):
                box.select_option(label=value)
            else:
                box.fill(str(value))
                box.blur()

    def turns_to(self, title):
        self.tap(self.outline.get_by_role("button", name=title, exact=True))

    def saves(self, path):
        with self.page.expect_download() as download:
            self.tap("Save as a file")
        download.value.save_as(path)
        return download.value.suggested_filename


def write_the_time_train(gm):
    [heist] = (pack := tomllib.loads(TIME_TRAIN.read_text("utf-8")))["adventures"]
    (platform, mail_car, footplate), (basilisk, madame) = heist["scenes"], pack["enemies"]
    gm.tap("Start from a blank")
    gm.writes(Title=heist["title"], Who_needs_saving=heist["underdog"], From_whom=heist["tyrant"])
    gm.writes(And_from_what_device=heist["device"], The_era_that_it_starts_in=heist["era"])
    gm.editor.get_by_role("textbox", name="A hook").fill(heist["hook"])
    for scene, adding in (
        (platform, "Add a scene"),
        (footplate, "Add the next scene"),
        (mail_car, "Add the next scene"),
    ):
        gm.tap(adding)
        gm.writes(Title=scene["title"], Where=scene["place"], What_everyone_is_told=scene["text"])
    gm.tap("Move scene 3 up")
    gm.tap("Add a fight")
    gm.writes("Fight", Against_1="Clockwork Basilsk", Opening="They ambush")
    gm.tap("Make “Clockwork Basilsk” an enemy of your own")
    gm.writes(Name=basilisk["name"], Weapon="Particle rifle", Health=4)
    gm.box("Rating, 0 to 5").fill("2")
    gm.box("What they are like, for the GM").fill(basilisk["about"])
    gm.phone.unfold("More about this enemy")
    gm.writes(Mutations_and_flaws_1=basilisk["virtues"][0])
    gm.tap("Another: Mutations and flaws")
    gm.writes(Mutations_and_flaws_2=basilisk["virtues"][1])
    gm.tap("Add an enemy to the pack")
    gm.writes(Name=madame["name"], Kind="A villain")
    gm.box("What they are like, for the GM").fill(madame["about"])
    gm.turns_to(footplate["title"])
    gm.tap("Add a fight")
    gm.writes("Fight", Against_1=madame["name"])
    gm.tap("Another: Against")
    gm.writes("Fight", Against_2="Tin Deputies")
    gm.page.reload()
    expect(gm.box("Against 2")).to_have_value("Tin Deputies")
    expect(gm.page.locator("#findings")).to_contain_text("Pilot and Stunts", timeout=60_000)
    write_the_platform(gm, platform)


def write_the_platform(gm, platform):
    [bess], [train] = platform["people"], platform["steps"]
    gm.turns_to(platform["title"])
    gm.writes(Notes_for_the_GM_alone=platform["notes"], Props_1=platform["props"][0])
    gm.tap("Another: Props")
    gm.writes(Props_2=platform["props"][1])
    gm.phone.unfold("More about this scene")
    gm.editor.get_by_role("textbox", name="Tags").fill("smoke")
    gm.tap(gm.editor.get_by_role("button", name="Add a person"))
    gm.writes("Person 1", Name=bess["name"], What_they_want=bess["wants"])
    gm.writes("Person 1", The_secret_that_they_tell_in_return=bess["secret"])
    gm.tap("Add an obstacle")
    gm.writes("Obstacle", What_is_in_the_way=train["text"])
    for nth, way in enumerate(train["approaches"], 1):
        gm.tap("Add an approach")
        gm.writes(f"Approach {nth}", What_you_do=way["label"], Ability=way["ability"].title())
    gm.writes("Approach 1", Failing_hurts=True)
    gm.writes("Approach 2", How_hard="Hard")


def play_to_the_end(phone):
    for _ in range(2000):
        line = phone.headline.inner_text()
        if line.startswith("The end."):
            return
        if line.startswith("Your move") and (target := phone.page.evaluate_handle(obvious.NEXT).as_element()):
            phone.tap(target)
        else:
            phone.page.wait_for_timeout(50)
    raise AssertionError(f"stuck at: {line}")


def test_the_time_train_heist_is_written_saved_opened_elsewhere_and_played(phone, tmp_path):
    gm = Writer(phone("Gus", **LAPTOP), "Mutant Space Cowboys")
    gm.phone.look("workshop-start")
    write_the_time_train(gm)
    expect(gm.page.locator("#findings")).to_contain_text("Every one of them comes up.", timeout=60_000)
    expect(gm.page.locator("#findings")).to_contain_text("The Mail Car: the Clockwork Basilisks")
    expect(gm.page.locator("#chance")).to_contain_text("% to win the whole")
    gm.phone.look("workshop-scene")
    file = tmp_path / "heist.toml"
    assert gm.saves(file) == "The-3-10-to-Yesterday.toml"
    gm.page.goto("about:blank")
    written, wanted = (checked(each).playable()["adventures"][0] for each in (file, TIME_TRAIN))
    wanted["scenes"][0]["steps"][0]["approaches"][0].pop("difficulty")
    assert (written["scenes"][0], written["hook"]) == (wanted["scenes"][0], wanted["hook"])

    with Server(tmp_path / "other.db", "--no-rate-limit") as elsewhere:
        ann = Writer(phone("Ann", at=elsewhere, height=640), "Mutant Space Cowboys")
        ann.page.get_by_label("Open a file").set_input_files(file)
        expect(ann.box("Title")).to_have_value("The 3:10 to Yesterday")
        ann.phone.look("workshop-phone")
        ann.tap("Check and play")
        ann.tap("Play it, with a bot GM")
        ann.phone.wait_until_seated()
        ann.tap(ann.phone.moment.locator(".option.ready").first)
        ann.tap("Saddle up, with a bot GM")
        play_to_the_end(ann.phone)
        for told in ("Platform Never", "The train did not stop here", "Madame Terminus"):
            expect(ann.phone.story).to_contain_text(told)
        assert "buy tickets" not in ann.page.content()


def test_an_antagonist_and_a_place_are_written_on_a_phone_and_a_table_starts_with_them(phone):
    ann = Writer(phone("Ann", height=640), "Muscle Wizards")
    ann.tap("Start from a blank")
    expect(ann.editor).to_contain_text("This Antagonist needs a name.")
    ann.writes(Name="<b>Gerald</b>")
    ann.phone.suggest("But they want…")
    ann.phone.look("workshop-antagonist")
    ann.tap("Outline")
    ann.phone.look("workshop-outline")
    ann.tap("Add a place to the pack")
    ann.tap("Fill the blanks of place 1")
    expect(ann.box("One thing there, to exploit")).not_to_have_value("")
    ann.tap("Check and play")
    expect(ann.page.locator("#standing")).to_have_text("Ready to play")
    ann.phone.look("workshop-verdict")
    ann.tap("Start a table with it")
    ann.phone.wait_until_seated()
    ann.tap(ann.phone.moment.locator(".option.ready").first)
    ann.tap("Start with bots")
    expect(ann.phone.moment.locator(".villain-card").first).to_contain_text("<b>Gerald</b> yours")


def test_nothing_is_lost_to_a_slip_or_to_a_second_tab(phone, tmp_path):
    gm = Writer(phone("Gus", **LAPTOP), "Mutant Space Cowboys")
    gm.tap("A heist")
    gm.writes(Title="The Big One")
    gm.tap("Remove scene 2")
    expect(gm.outline).not_to_contain_text("Casing the joint")
    gm.tap(gm.page.get_by_role("status").get_by_role("button", name="Undo"))
    expect(gm.outline).to_contain_text("Casing the joint")
    gm.page.get_by_label("Open a file").set_input_files(WEDDING)
    expect(gm.page.get_by_role("alert")).to_contain_text("That pack is for Muscle Wizards")
    (big := tmp_path / "big.toml").write_text("#" * (1024**2 + 1))
    gm.page.get_by_label("Open a file").set_input_files(big)
    expect(gm.page.get_by_role("alert")).to_contain_text("over the limit of 1 MB")
    gm.tap("Dismiss")
    gm.tap("New")
    gm.tap("The Penny Job")
    expect(gm.box("Title")).to_have_value("The Penny Job")
    gm.page.reload()
    expect(gm.box("Title")).to_have_value("The Penny Job")
    gm.tap("New")
    gm.tap("Back to the one before: The Big One")
    expect(gm.box("Title")).to_have_value("The Big One")
    other = gm.phone.context.new_page()
    other.goto(gm.page.url)
    other.get_by_label("Who needs saving", exact=True).fill("the geese")
    expect(gm.box("Who needs saving")).to_have_value("the geese")
    expect(gm.box("Title")).to_have_value("The Big One")


def test_a_fight_follows_its_enemy_through_a_change_of_name_and_no_other_enemy_does(phone):
    gm = Writer(phone("Gus", **LAPTOP), "Mutant Space Cowboys")
    gm.page.get_by_label("Open a file").set_input_files(TIME_TRAIN)
    gm.turns_to("Clockwork Basilisk")
    gm.box("Name").fill("Madame Terminus")
    gm.box("Name").press_sequentially("’s Cat")
    gm.turns_to("The Mail Car")
    expect(gm.box("Against 1")).to_have_value("Madame Terminus’s Cat")
    gm.turns_to("The 3:10 to Yesterday")
    expect(gm.box("From whom")).to_have_value("Madame Terminus")


def test_the_host_brings_a_pack_in_the_lobby_by_paste_and_by_file(phone):
    ann = phone("Ann", height=640)
    ann.open_table("Mutant Space Cowboys")
    ann.tap("I’ll be the GM")
    ann.tap("Bring a pack of your own")
    ann.type(
        "Or paste it here", TIME_TRAIN.read_text("utf-8").replace('["Clockwork Basilisk"]', '["Clockwork Basilsk"]')
    )
    ann.tap("Bring it")
    expect(ann.drawer.get_by_role("alert")).to_contain_text("Did you mean Clockwork Basilisk?")
    ann.look("packs-drawer")
    ann.page.get_by_label("Choose a pack file").set_input_files(TIME_TRAIN)
    expect(ann.drawer.get_by_role("alert")).to_be_hidden()
    ann.tap("Bring it")
    expect(ann.button("Put it away")).to_be_visible()
    ann.close_drawer()
    ann.tap("Saddle up")
    expect(ann.moment.get_by_role("radio", name="The 3:10 to Yesterday")).to_be_checked()
    ann.tap("Begin")
    expect(ann.moment).to_contain_text("Let them buy tickets")

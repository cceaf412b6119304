"""What the rules make of a player's own words, given nothing else: C35 and C36."""

import pytest

from gonzo_table.games.cowboys.adventure import Person
from gonzo_table.kit.values import tag
from tests.cowboys.play import GM, TROOPERS, cowboy
from tests.cowboys.second import JUDGE, WILF, fight, finale, obstacle, ride

SCENERY = {
    "props": ("the chandelier", "a barrel of lamp oil", "the upright piano"),
    "people": (WILF, Person("Big Agnes", "Aged nine", "child")),
}
# Their players are Bo, Cy and Di.
POSSE = (
    cowboy("Wings", "Tentacle", pistols=2) | {"name": "Dusty Rhodes"},
    cowboy() | {"name": "Tim"},
    cowboy() | {"name": "Big Sal"},
)
A_GANG = {"villain_extras": 2}

either_gm = pytest.mark.parametrize("gm", ["bot", "person"])


def goes_ahead(table):
    if GM in table.waiting:
        table.rules()
    for each in table.players:
        if each.may("hold_fire"):
            each.does("hold_fire")
    table.shows()


@either_gm
@pytest.mark.parametrize(("props", "edge"), [(("a crystal chandelier",), 3), ((), 2)], ids=["there", "made up"])
def test_i_shoot_down_the_chandelier_on_the_gang(gm, props, edge):
    table, dusty, *_ = finale(*POSSE, gm=gm, props=props, enemies=A_GANG)
    dusty.says("I shoot down the chandelier on the gang")
    assert (dusty.contest.ability, dusty.edge) == ("pistols", edge)
    goes_ahead(table)
    assert table.fight.foes[1].health == 6 - 3
    assert any("chandelier" in each.text and not each.words for each in table.story())


@either_gm
@pytest.mark.parametrize("moment", [fight, obstacle, ride])
def test_i_flood_the_street(gm, moment):
    table, tex = moment(gm=gm)
    tex.says("I flood the street")
    goes_ahead(table)
    assert (table.scene.tags, table.props) == (("flooded",), ["the flood"])


@either_gm
@pytest.mark.parametrize("name", ["Tim", "Cy"])
def test_i_patch_up_tim(gm, name):
    table, dusty, tim, sal = fight(*POSSE, gm=gm)
    tim.has_health(2)
    sal.has_health(1)
    dusty.says(f"I patch up {name}")
    goes_ahead(table)
    assert (tim.health, sal.health) == (4, 1)


def asking_the_orphan(gm):
    table, dusty, *_ = ride(*POSSE, gm=gm, **SCENERY)
    dusty.says("I ask the oldest orphan what the Judge is afraid of")
    assert (table.waiting, table.scene.contests) == ([GM], ())
    return table, dusty


def test_the_oldest_orphan_knows_what_the_judge_is_afraid_of():
    table, _ = asking_the_orphan("bot")
    fact = table.bot_gm_answers()
    assert (fact.whom, fact.answer, table.saddlebag) == ("Wilf", JUDGE.fear, [JUDGE.fright])


@pytest.mark.parametrize(
    ("answer", "taken_along"),
    [
        (JUDGE.fear, JUDGE.fright),
        ("He is terrified of geese.", "the geese"),
        ("Geese!", "the geese"),
        ("", f"what {JUDGE.name} dreads"),
    ],
)
def test_a_gm_may_know_better(answer, taken_along):
    table, dusty = asking_the_orphan("person")
    table.gm("answer", seat=dusty.seat, words=answer)
    assert table.saddlebag == [taken_along]


IN_THE_FINALE = {
    "I shoot down the chandelier on the gang": "hurt Jurors, with the chandelier",
    "I flood the street": "change flooded",
    "I patch up Tim": "patch Tim",
    "patch up cy": "patch Tim",
    "I ask the oldest orphan what the Judge is afraid of": "ask fear of Wilf",
    "shoot the chandeleir so it falls on the jurors": "hurt Jurors, with the chandelier",
    "i drop the piano on the judge": "hurt Judge, with the upright piano",
    "push piano down the stairs at them": "hurt Jurors, with the upright piano",
    "throw dynamite at the gang": "hurt Jurors, with the dynamite",
    "i smash a chair over the judges head": "hurt Judge, with a chair",
    "I kick sand in his eyes": "trip Judge",
    "i throw my hat over the judge's eyes": "trip Judge",
    "i lasso the judge": "trip Judge",
    "i lasso the piano and swing it into the goons": "hurt Jurors, with the upright piano",
    "i hide behind the piano and shoot the judge": "hurt Judge, with the upright piano",
    "i shoot the gun out of his hand": "disarm Judge",
    "grab the judges gun": "disarm Judge",
    "i tell the jurors the cavalry is right behind us": "scare Jurors",
    "I offer the goons double what he's paying": "talk Jurors",
    "i convince the henchmen to unionize": "talk Jurors",
    "i pretend to be the health inspector": "trip Judge",
    "look behind you!": "trip Judge",
    "i get the judge monologuing": "time",
    "i jam my spoon in the gears of the doomsday machine": "hurt Drop, with the spoon",
    "i shoot the long drop": "hurt Drop",
    "i sabotage the device": "time",
    "i pour the lamp oil on the floor so they slip": "trip Jurors, with a barrel of lamp oil",
    "set fire to the oil": "change burning, with a barrel of lamp oil",
    "i set the judge on fire": "hurt Judge",
    "i shoot out the lights": "change dark",
    "i flip the table for cover": "change barricaded",
    "i start a stampede": "change uproar",
    "i throw a smoke bomb": "change smoke",
    "i distract the judge so tim can get a clear shot": "set_up Tim",
    "i give sal covering fire": "set_up Sal",
    "heal tim": "patch Tim",
    "bandge tims leg": "patch Tim",
    "i give tim a swig of whiskey": "patch Tim",
    "i stitch myself up": "patch Dusty",
    "i throw tim at the judge": "hurt Judge",
    "i throw a juror at the judge": "hurt Judge",
    "i fly up and dive bomb the boss": "hurt Judge, with a pair of wings",
    "i grab the judge with my tentacle and slam him into the wall": "hurt Judge, with a tentacle",
    "can i swing on the chandelier and kick him?": "hurt Judge, with the chandelier",
    "what if i shoot the barrel": "hurt Judge, with a barrel of lamp oil",
    "when he turns round i hit him with a bottle": "hurt Judge, with a bottle",
    "do a backflip and shoot the gang": "hurt Jurors",
    "i ask them nicely to surrender": "scare Jurors",
    "is there a window?": "ask whether, for a window",
    "whats the judge scared of": "ask fear",
    "does he have a weakness": "ask weakness",
    "i flod the room": "change flooded",
    "I SHOOT THE JUDGE IN THE KNEE": "hurt Judge",
    "i seduce the judge": "trip Judge",
    "i play the piano so badly they run away": "scare Jurors, with the upright piano",
    "i roll the big barrel at the gang": "hurt Jurors, with a barrel of lamp oil",
    "i drop a net on them": "trip Jurors",
    "i ram the ship through the wall into the judge": "hurt Judge, with the ship",
    "🔥🔥🔥": "hurt Judge",
    "I show the Judge the drawing and ask if this is what he wanted": "talk Judge",
    "I kneel before the Judge. “Come home, Ambrose.”": "talk Judge",
    "i shake hands with the judge": "talk Judge",
    "i hit the judge with my own stickers": "hurt Judge, with the stickers",
    "i throw Gravy at the judge": "hurt Judge, with Gravy",
    "i trip the juror judge": "trip Jurors",
    "i scare the judge": "talk Judge",
    "yank the rug out from under them": "trip Jurors",
    "i swing from the rafters and boot the judge in the face": "hurt Judge, with the rafters",
    "use the piano as a battering ram": "hurt Judge, with the upright piano",
    'I yell "your shoelace is untied" at the judge': "trip Judge",
    "i tie the jurors up with the curtains": "trip Jurors",
    "shove the judge into the piano": "hurt Judge, with the upright piano",
    "i blind him with my mirror": "trip Judge",
    "i steal the judge's gavel": "disarm Judge",
    "i hack the doomsday device": "hurt Drop",
    "i cut the red wire": "time",
    "i challenge the judge to a duel": "trip Judge",
    "i bring the roof down on everyone": "change wrecked",
    "i release the bulls": "change uproar",
    "i throw tim my spare gun": "set_up Tim",
    "i drag tim to safety": "set_up Tim",
    "i slap sal to snap her out of it": "set_up Sal",
    "i blow up the barrel next to the gang": "hurt Jurors, with a barrel of lamp oil",
    "i hit the deck": "set_up Dusty",
    "shoot him": "hurt Judge",
    "i tell the judge he's under arrest": "trip Judge",
    "i insult his mother": "trip Judge",
    "i throw whiskey in the judges face": "trip Judge",
    "i wrap the chandelier chain round the judges legs": "trip Judge, with the chandelier",
    "i knock the judge over": "trip Judge",
    "i try to reason with the jurors": "talk Jurors",
    "i shoot the water tower so it floods the street": "change flooded",
    "i stall the judge with a long legal argument": "time",
    "ok so i grab a pool cue and crack him over the head with it": "hurt Judge, with a pool cue",
    "lasso teh piano n drop it on em": "hurt Jurors, with the upright piano",
    "i whistle for my horse to trample them": "hurt Jurors, with the horse",
    "tim is down so i get him back on his feet": "patch Tim",
    "i use my wings to blow dust in their eyes": "trip Jurors, with a pair of wings",
    "i shoot the judges hat off to scare him": "talk Judge",
    "i toss a lit cigar in the oil": "change burning, with a barrel of lamp oil",
    "i throw a pie at the judge": "hurt Judge, with a pie",
    "i point behind them and scream": "trip Jurors",
    "im gonna punch the judge": "hurt Judge",
    "where is his weak spot": "ask weakness",
    "i sneak round behind the judge": "set_up Dusty",
    "can i talk them out of it": "talk Jurors",
    "i dont shoot, i just stare them down": "scare Jurors",
    "flood it": "change flooded",
    "I kick the table into the gang": "hurt Jurors, with the table",
    "we should burn the place down": "change burning",
    "i wanna ride the piano down the stairs into them": "hurt Jurors, with the upright piano",
}
IN_THE_DARK = {
    "i light a match": "lift dark",
    "i open a window to clear the smoke": "lift smoke",
    "i shoot down the chandelier on the gang": "hurt Trooper, with the chandelier",
    "i trip the troopers with my rope": "trip Trooper",
    "i throw a barrel at the nearest guard": "hurt Trooper, with a barrel",
    "i freeze the floor": "change frozen",
}
AT_AN_OBSTACLE = {
    "i climb the wall": "through",
    "i bribe the guard": "through",
    "i pick the lock with a hairpin": "through, with a hairpin",
    "i fly across the canyon": "through, with a pair of wings",
    "blow it up with the lamp oil": "through, with a barrel of lamp oil",
    "i give tim a leg up": "set_up Tim",
    "i talk to the guard and convince him we're inspectors": "through",
    "i ask the guard to let us through": "through",
    "i look for another way round": "through",
    "i jump my horse over it": "through",
    "i dig under": "through",
    "is there a ladder anywhere": "ask whether, for a ladder",
    "we disguise ourselves as nuns": "through",
    "i patch up tim and carry him over": "patch Tim",
    "i stack the barrels and climb up": "through, with a barrel of lamp oil",
    "pole vault over it": "through",
    "i ask wilf if theres a secret passage": "ask whether of Wilf, for a secret passage",
    "i use the piano as a ramp": "through, with the upright piano",
    "i tell the guard my grandma is inside": "through",
}
IN_A_QUIET_MOMENT = {
    "hey wilf whats the judge afraid of": "ask fear of Wilf",
    "Wilf, where is the judge?": "ask where of Wilf",
    "i ask agnes what she needs": "ask wants of Big Agnes",
    "i ask the kid why the judge is doing this": "ask motive of Big Agnes",
    "ask bartender about the machine": "ask device of Bartender",
    "how long do we have": "ask when",
    "who did it": "ask who",
    "is this a trap": "ask whether",
    "are there any horses nearby?": "ask whether, for the horses",
    "i look for a rope": "ask whether, for a rope",
    "i look around": "ask rumour",
    "can we trust wilf?": "ask whether",
    "i chat with wilf": "ask chat of Wilf",
    "do you know where the judge lives?": "ask where",
    "i barricade the door": "change barricaded",
    "i patch up tim": "patch Tim",
    "i give sal a pep talk": "set_up Sal",
    "i clean my gun and get ready": "set_up Dusty",
    "any guards about": "ask whether",
    "wilf do you know a way in?": "ask where of Wilf",
    "i ask wilf about the judge": "ask rumour of Wilf",
    "what does the judge want": "ask motive",
    "where are we": "ask rumour",
    "wilf whats your favourite colour": "ask personal of Wilf",
    "why is the sky green": "ask rumour",
    "what am i afraid of": "ask rumour",
    "i bake a decoy pie": "deed",
    "i ask around about the judge": "ask rumour",
    "i tell wilf its going to be ok": "ask chat of Wilf",
    "i search the room": "ask rumour",
    "is anyone watching us": "ask whether",
    "i ask Madame Zelda what happens next": "ask rumour of Madame Zelda",
    "what's the judge's weakness": "ask weakness",
    "i ask wilf how to stop the machine": "ask device of Wilf",
    "i help wilf": "favour",
    "i straighten his tie": "favour",
    "i promise wilf ill come back and do it": "promise",
    "i hug agnes": "ask chat of Big Agnes",
    "i use the piano to block the door": "change barricaded, with the upright piano",
}


def made_of(words, table, seat):
    events = {
        tag(each): each for each in table.attempt(seat, {"type": "try_idea", "words": words, "hand": "rock"}).game
    }
    if "asked" in events:
        asked = events["asked"].question
        return f"ask {asked.topic}{asked.whom and f' of {asked.whom}'}{asked.thing and f', for {asked.thing}'}"
    if "secret_told" in events:
        return "promise" if "promised" in events else "favour"
    idea = events["contest_called"].contest.purpose
    name = table.fight.foes[idea.foe].name if idea.foe is not None else ""
    name = table.evening.cowboys[idea.friend].name if idea.friend else name
    whom = [each for each in ("Judge", "Jurors", "Drop", "Trooper", "Dusty", "Tim", "Sal") if each in name]
    deed = " ".join(filter(None, ["lift" if idea.lifts else idea.payoff, idea.tag, *whom]))
    return f"{deed}, with {idea.means.name}" if idea.means else deed


def well_into_the_finale():
    table, *posse = finale(*POSSE, enemies=A_GANG, **SCENERY)
    table.adjust("foe.1.health", 3)
    table.adjust("ticks", 4)
    return table, *posse


@pytest.mark.parametrize(
    ("moment", "meanings"),
    [
        (well_into_the_finale, IN_THE_FINALE),
        (lambda: fight(*POSSE, against=TROOPERS, tags=["dark", "smoke"]), IN_THE_DARK),
        (lambda: obstacle(*POSSE, **SCENERY), AT_AN_OBSTACLE),
        (lambda: ride(*POSSE, **SCENERY), IN_A_QUIET_MOMENT),
    ],
    ids=["in the finale", "in the dark", "at an obstacle", "in a quiet moment"],
)
def test_what_people_type_is_taken_as_they_mean_it(moment, meanings):
    table, dusty, tim, _ = moment()
    tim.has_health(2)
    assert {words: made_of(words, table, dusty.seat) for words in meanings} == meanings


@pytest.mark.parametrize(
    ("words", "ability"),
    [("I punch them", "brawl"), ("I ram them with my horse", "pilot"), ("I leap on them", "pistols")],
)
def test_the_words_pick_the_ability_unless_that_would_throw_the_idea_away(words, ability):
    _, tex = fight(cowboy(pistols=2, brawl=1, pilot=1))
    assert tex.says(words).contest.ability == ability


@pytest.mark.parametrize(
    ("words", "thing"),
    [
        ("My ferret Zoë bites <b>him</b>", "the ferret Zoë"),
        ("I go in with my ferret Zoë bites <b>", "the ferret Zoë"),
        ("I whistle and my ferret bites him", "the ferret"),
        ("I hit him with a ladle <b>twice</b>", "a ladle"),
        ("I hit him with a ladle 🥄 yeehaw", "a ladle"),
        ('I hit him with a "magic" ladle', "a magic ladle"),
        ("I throw the iron nails at him", "the iron nails"),
        ("I hit him with a pin\u0303ata", "a pin\u0303ata"),
        ("I hit him with a कुर्सी", "a कुर्सी"),
        ("I hit him with a bag" + " of marshmallows" * 7, "a bag" + " of marshmallows" * 5),
        ("so " * 122 + "I hit him with a rubber chicken!", "a rubber chicken"),
        ("so " * 124 + "I hit him with a rubber chicken!", "a rubber"),
    ],
    ids=lambda each: each[-24:],
)
def test_a_made_up_prop_is_named_in_whole_words_and_no_more(words, thing):
    table, tex = fight()
    assert made_of(words, table, tex.seat).partition(", with ")[2] == thing


def test_no_jumble_of_cues_names_and_marks_is_refused():
    table, dusty, *_ = well_into_the_finale()
    known = " ".join([*IN_THE_FINALE, *IN_A_QUIET_MOMENT]).split() + list("?*{}’s-_.,İ") + ["x" * 150, "the " * 9]
    for _ in range(300):
        words = " ".join(table.rng.choices(known, k=table.rng.randrange(9)))
        move = table.attempt(dusty.seat, {"type": "try_idea", "words": words})
        assert move.game

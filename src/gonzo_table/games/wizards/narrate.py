"""Each event as a sentence. The past tense reads the same for one raptor or a pack of them."""

from gonzo_table.games.wizards import beats
from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.forecast import fate
from gonzo_table.games.wizards.shared_moves import Adjusted
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import Line
from gonzo_table.kit.seats import listed


def narrate(before: View, event: e.Event) -> Line | None:
    phase = before.evening.phase
    in_conflict = _conflict(before, phase, event) if isinstance(phase, s.InConflict) else None
    return in_conflict or _heroes(before, event) or _scenes(before, event) or _ending(before, event)


def _heroes(before: View, event: e.Event) -> Line | None:
    evening, party = before.evening, before.party
    match event:
        case e.Configured(settings=settings) if settings != evening.settings:
            agreement = "land at once" if settings.agreement == "trust" else "go to a vote"
            return Line(f"The difficulty is {settings.difficulty}, and advantages {agreement}.", kind="aside")
        case e.HeroWritten(sheet=sheet):
            traits = listed(f"“{trait}”" for trait in sheet.traits)
            return Line(f"{party.name(event.seat)} brought {sheet.name}: {traits}.", sheet.want, rule="W1")
        case e.Started():
            return Line("The evening began.", kind="aside")
        case e.LastWordsSpoken():
            return Line(f"The last words of {evening.heroes[event.seat].name}:", event.words, rule="W31")
        case e.AntagonistNamed(sheet=sheet):
            elements = listed(element.name for element in (sheet.power, sheet.fortress, sheet.minions))
            return Line(f"Against them rose {sheet.name}, with {elements}.", sheet.want, "antagonist", "W3")
        case e.TokensPlaced():
            elements = listed(evening.villain.element(kind).name for kind in event.elements)
            return Line(f"{party.name(event.seat)} put tokens on {elements}.", kind="aside", rule="W4")
        case e.Transformed():
            hero = evening.heroes[event.seat]
            pairs = [(old.name, new.name) for old, new in zip(hero.traits, event.traits, strict=True)]
            changes = listed(f"“{old}” became “{new}”" for old, new in pairs if old != new)
            return Line(beats.told(evening, event, me=hero.name, changes=changes), event.words, rule="W29")
        case Adjusted():
            return Line(event.told(party.name(event.seat)), kind="aside")
    return None


def _scenes(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    heroes = evening.heroes
    match event:
        case e.SceneFramed(target=target):
            element = target and evening.villain.element(target).name
            told = beats.told(evening, event, me=heroes[event.seat].name, element=element)
            return Line(told, event.aim, "chapter", "W38" if target else "W37")
        case e.MontageTaken():
            return Line(beats.told(evening, event, me=heroes[event.seat].name), event.words, "chapter", "W39")
        case e.SceneJoined():
            return Line(f"{heroes[event.seat].name} piled in too.", event.aim, rule="W8")
        case e.AimDeclared():
            return Line(f"What {heroes[event.seat].name} wanted:", event.aim, rule="W10")
        case e.OppositionChosen(card=card):
            menace = f" and {beats.menace(evening)}" if card.hurts else ""
            told = beats.told(evening, event, foe=card.name, threat=f"threat {card.threat}{menace}")
            return Line(told, card.aim, rule="W7")
        case e.CalledOff():
            names = listed(heroes[seat].name for seat in event.seats)
            return Line(f"{names} stood down, and kept the turn for later.", kind="aside", rule="W36")
        case e.ChallengeMade():
            return Line(f"{heroes[event.seat].name} challenged {heroes[event.rival].name}.", event.aim, "chapter", "W6")
        case e.ChallengeAnswered() if isinstance(evening.phase, s.Challenged):
            return Line(f"{heroes[evening.phase.seat].name} answered the challenge.", event.aim, rule="W10")
        case e.ConflictAbandoned():
            return Line("With a hero gone from it, the conflict was called off.", kind="aside")
        case e.SchemeGrew():
            return Line(beats.told(evening, event, scheme=evening.scheme + 1, limit=evening.scheme_limit), rule="W41")
        case e.MeanwhileTold() if event.words:
            return Line("Meanwhile…", event.words, rule="W41")
    return None


def _conflict(before: View, phase: s.InConflict, event: e.Event) -> Line | None:
    evening, party, conflict = before.evening, before.party, phase.conflict
    names = [evening.fighter(conflict, side).name for side in (s.HERO, s.OPPOSITION)]
    match event:
        case e.RiskSealed():
            return Line(f"{evening.heroes[event.seat].name} sealed a risk.", kind="aside", rule="W12")
        case e.RisksTaken(risks=(risk,)) if risk:
            return Line(beats.told(evening, event, me=names[s.HERO], risk=risk), rule="W11")
        case e.RisksTaken():
            choices = zip(names, event.risks, strict=False)
            told = listed(f"{name} risked {risk}" if risk else f"{name} ran away" for name, risk in choices)
            return Line(f"{told}.", rule="W11")
        case e.AdvantageGained():
            return _advantage(evening, conflict, event)
        case e.AdvantageAgreed() if event.seat == party.host:
            return Line(f"{party.name(event.seat)} agreed.", kind="aside", rule="W22")
        case e.AdvantageSentBack():
            return Line(f"“Hang on,” said {party.name(event.seat)}, and the move went back.", event.words, rule="W22")
        case e.Passed():
            return Line(f"{names[event.side]} passed.", kind="aside", rule="W21")
        case e.Applauded():
            return Line(f"{party.name(event.seat)} applauded {names[event.side]}.", kind="aside", rule="W34")
        case e.GonzoEarned():
            return Line(f"GONZO! The table went wild for {names[event.side]}.", kind="gonzo", rule="W33")
        case e.ExchangeEnded():
            low, high = sorted(side.threat for side in conflict.sides)
            if conflict.winner is None:
                return Line(beats.told(evening, event, score=high), rule="W23")
            told = beats.told(evening, event, me=names[conflict.winner], foe=names[1 - conflict.winner])
            return Line(f"{told}, {high}–{low}.", rule="W24")
        case e.ConditionSet(hurts=True) if conflict.winner is not None:
            return Line(beats.told(evening, event, me=names[conflict.winner]), event.words, rule="W25")
        case e.ConditionSet() if event.words:
            return Line("Yes, but…", event.words, rule="W24")
        case e.PreciousThingRuined():
            return Line(beats.told(evening, event, me=evening.heroes[event.seat].name), event.what, rule="W27")
        case e.HarmTaken():
            hero = evening.heroes[event.seat]
            box = fate(hero, event.boxes)
            kind = box.lower() if hero.harm + event.boxes >= s.TRANSFORMED else "beat"
            return Line(f"{hero.name} took {event.boxes} harm: {box}{'.' if kind == 'beat' else '!'}", "", kind, "W26")
        case e.FreeTokenEarned():
            return Line(f"{names[s.HERO]} earned a free token.", kind="aside", rule="W37")
        case e.TokenFell():
            return Line(beats.told(evening, event, element=evening.villain.element(event.element).name), rule="W38")
        case e.BoutScored(bout=bout) if evening.showdown:
            total = evening.showdown.total + bout.score
            return Line(beats.told(evening, event, me=bout.name, total=f"{total:+}" if total else 0), rule="W43")
    return None


def _advantage(evening: s.Evening, conflict: s.Conflict, event: e.AdvantageGained) -> Line:
    advantage = event.advantage
    fighter, rival = evening.fighter(conflict, advantage.side), evening.fighter(conflict, 1 - advantage.side)
    score = "–".join(str(side.threat + (index == advantage.side)) for index, side in enumerate(conflict.sides))
    match how := advantage.how:
        case s.Exploitation():
            rule, parts = "W13", {"mine": fighter.traits[how.using].name, "theirs": rival.traits[how.target].name}
        case s.Interference():
            rule, parts = "W40", {"element": evening.villain.element(how.element).name}
        case s.Fortune():
            rule, parts = "W15", {}
    return Line(f"{beats.told(evening, event, me=fighter.name, **parts)}, {score}.", advantage.words, rule=rule)


def _ending(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    match event:
        case e.ShowdownBegan():
            return Line(f"The last defence fell, and there stood {evening.villain.name}.", "", "showdown", "W42")
        case e.ShowdownPutOff():
            return Line("With its heroes gone, the Showdown was put off.", kind="aside", rule="W42")
        case e.SteppedUp():
            told = beats.told(evening, event, me=evening.heroes[event.seat].name, foe=evening.villain.name)
            return Line(told, "", "chapter", "W42")
        case e.EveningDecided() if not evening.showdown:
            return Line(f"The Scheme was complete, and {evening.villain.name} won.", "", "ending", "W41")
        case e.EveningDecided():
            verdict = {
                "won": f"The heroes brought down {evening.villain.name}",
                "drawn": f"The heroes fought {evening.villain.name} to a standstill",
                "lost": f"{evening.villain.name} beat the heroes",
            }[event.outcome]
            return Line(f"{verdict}{'. Yes, but…' if event.condition else '.'}", event.condition, "ending", "W43")
        case e.EpilogueTold():
            name = evening.heroes[event.seat].name
            lead = f"What became of {name}:" if event.words else f"So ended the tale of {name}."
            return Line(lead, event.words, "epilogue")
        case e.SequelBegan():
            return Line(f"Part {evening.number + 1}: this time it’s personal.", kind="chapter", rule="W44")
    return None

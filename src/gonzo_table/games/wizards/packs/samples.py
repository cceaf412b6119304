"""The built-in material as packs to start from, each with its own traits' phrases."""

from msgspec import to_builtins

from gonzo_table.kit.packs import Sample
from gonzo_table.kit.packs.gaps import without_blanks
from gonzo_table.kit.packs.layout import Document

from ..content import Content
from .finishing import traits_in


def samples(content: Content) -> list[Sample]:
    def sample(section: str, title: str, about: str, *entries: object) -> Sample:
        document: Document = {"pack": title, section: without_blanks(to_builtins(entries))}
        phrases = {name: content.phrases[name] for name in traits_in(document) if name in content.phrases}
        return Sample(section, title, about, without_blanks(document | {"phrases": to_builtins(phrases)}))

    return [
        *(sample("antagonists", each.name, each.want, each) for each in content.antagonists),
        *(sample("places", each.name, each.question, each) for each in content.places),
        *(sample("enemies", each.name, " · ".join(each.traits), each) for each in content.enemies),
        *(sample("heroes", each.name, each.want, each) for each in content.heroes),
        sample("twists", "All of our twists", "Those that suit any scene.", *content.twists),
        sample("final_form", "All of our final forms", "Those that suit any Antagonist.", *content.final_form),
    ]

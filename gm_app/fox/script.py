"""The night script, as `nightcall script` has it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.fox.cards import PRINTED, Catalogue
from engine.fox.deck import Deck
from engine.fox.table import HouseRules

from ..text.lines import Line
from ..text.words import tr_in
from . import narration
from .wording import letter


@dataclass(frozen=True)
class Section:
    """`title` is a catalogue key. `steps` are by letter; the opening's one step has none."""

    title: str
    steps: dict[str, list[Line]]


def sections(deck: Deck, rules: HouseRules, cards: Catalogue = PRINTED) -> list[Section]:
    return [
        Section("cli-script-opening", {"": narration.opening_script(deck, rules, cards)}),
        Section("cli-script-first-night", narration.night_script(deck, rules, 1, cards)),
        Section("cli-script-later-night", narration.night_script(deck, rules, 2, cards)),
    ]


def as_text(
    deck: Deck, rules: HouseRules, languages: Sequence[str], cards: Catalogue = PRINTED
) -> str:
    rows = []
    for section in sections(deck, rules, cards):
        rows += ["== " + " / ".join(tr_in(each, section.title) for each in languages) + " ==", ""]
        for step, lines in section.steps.items():
            texts = [said.text(language) for said in lines for language in languages]
            if step == "J'":
                texts[:0] = [tr_in(language, "cli-script-zombie") for language in languages]
            rows += [f"{letter(step) if at == 0 else '':4}{text}" for at, text in enumerate(texts)]
            rows.append("")
    return "\n".join(rows)

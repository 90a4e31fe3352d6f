"""Everything fixed that the narrator can say, and the night script as `nightcall script` has it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.fox.deck import Deck

from ..squid import narration as squid_narration
from ..text.lines import Line, Phrase
from ..text.words import tr_in
from . import narration


@dataclass(frozen=True)
class Section:
    """`title` is a catalogue key. `steps` are by letter; the opening's one step has none."""

    title: str
    steps: dict[str, list[Line]]


def every_phrase() -> list[Phrase]:
    """What needs a voice clip, in both games."""
    return narration.every_phrase() + squid_narration.every_phrase()


def sections(deck: Deck) -> list[Section]:
    return [
        Section("cli-script-opening", {"": narration.opening_script(deck)}),
        Section("cli-script-first-night", narration.night_script(deck, 1)),
        Section("cli-script-later-night", narration.night_script(deck, 2)),
    ]


def letter(step: str) -> str:
    """A step as it is printed: I′, not I'."""
    return step.replace("'", "′")


def as_text(deck: Deck, languages: Sequence[str]) -> str:
    rows = []
    for section in sections(deck):
        rows += ["== " + " / ".join(tr_in(each, section.title) for each in languages) + " ==", ""]
        for step, lines in section.steps.items():
            texts = [said.text(language) for said in lines for language in languages]
            if step == "J'":
                texts[:0] = [tr_in(language, "cli-script-zombie") for language in languages]
            rows += [f"{letter(step) if at == 0 else '':4}{text}" for at, text in enumerate(texts)]
            rows.append("")
    return "\n".join(rows)

"""A deck's night script, as `nightcall script` and the printed pages have it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.game import Event
from engine.hidden import dry_run
from engine.hidden.game import HiddenGame

from ..text.lines import Line
from ..text.words import tr_in

_TITLES = ("cli-script-opening", "cli-script-first-night", "cli-script-later-night")


@dataclass
class Section:
    """`title` is a catalogue key. The opening's one step is called "".

    By step, `margins` has the letter or number beside it, and `notes` the key of a remark above it.
    """

    title: str
    steps: dict[str, list[Line]] = field(default_factory=dict)
    margins: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)


def rehearse(game: HiddenGame, say: Callable[[list[Event], int], list[Line]]) -> list[Section]:
    """The opening, first night and second night of a new game in which everyone passes.

    `say` words the events of one step, in the night of that number.
    """
    made = [Section(title) for title in _TITLES]
    for when, events in dry_run.calls(game, nights=2).items():
        calls = [event for event in events if event.kind != "seated"]
        made[when.round].steps[when.step] = say(calls, when.round)
    return made


def as_text(sections: Sequence[Section], languages: Sequence[str]) -> str:
    rows = []
    for section in sections:
        rows += ["== " + " / ".join(tr_in(each, section.title) for each in languages) + " ==", ""]
        for step, lines in section.steps.items():
            texts = [said.text(language) for said in lines for language in languages]
            if note := section.notes.get(step):
                texts[:0] = [tr_in(language, note) for language in languages]
            margin = section.margins.get(step, "")
            rows += [f"{margin if at == 0 else '':4}{text}" for at, text in enumerate(texts)]
            rows.append("")
    return "\n".join(rows)

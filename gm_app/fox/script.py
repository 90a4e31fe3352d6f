"""The night script, as `nightcall script` has it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import Event
from engine.hidden import dry_run

from ..hidden.wording import letter
from ..text.lines import Line
from ..text.words import tr_in
from .narration import script_lines

# The Zombie Chicken is called only in the night in which it is bitten.
ZOMBIES_STEP = "J'"
_TITLES = ("cli-script-opening", "cli-script-first-night", "cli-script-later-night")


@dataclass(frozen=True)
class Section:
    """`title` is a catalogue key. `steps` are by letter; the opening's one step has none."""

    title: str
    steps: dict[str, list[Line]]


class _AnyDeck(FoxSetup):
    """A script can be had for cards that would make no game: for one alone, say."""

    def check(self) -> None:
        pass


def sections(setup: FoxSetup) -> list[Section]:
    """A moderator's opening, first night and second night, from a game where everyone passes."""
    cards, made = setup.catalogue, [Section(title, {}) for title in _TITLES]
    deck = (cards.plain(fox=True), cards.plain(fox=False), *setup.deck)
    names = ("",) * len(deck)
    rehearsed = _AnyDeck(names, deck, setup.rules, setup.app_deals, own_cards=setup.own_cards)
    zombies = cards.among(deck, "drag")
    for when, events in dry_run.calls(FoxGame(rehearsed), nights=2).items():
        told = {when.step: [event for event in events if event.kind not in ("seated", "draw")]}
        if zombies and when.step == cards.pack_ability.step:
            wake = Event.public("wake", step=ZOMBIES_STEP, role=zombies[0])
            told[ZOMBIES_STEP] = [wake, Event.public("sleep", role=zombies[0])]
        for step, calls in told.items():
            made[when.round].steps[step] = script_lines(calls, rehearsed, when.round)
    return made


def as_text(setup: FoxSetup, languages: Sequence[str]) -> str:
    rows = []
    for section in sections(setup):
        rows += ["== " + " / ".join(tr_in(each, section.title) for each in languages) + " ==", ""]
        for step, lines in section.steps.items():
            texts = [said.text(language) for said in lines for language in languages]
            if step == ZOMBIES_STEP:
                texts[:0] = [tr_in(language, "cli-script-zombie") for language in languages]
            rows += [f"{letter(step) if at == 0 else '':4}{text}" for at, text in enumerate(texts)]
            rows.append("")
    return "\n".join(rows)

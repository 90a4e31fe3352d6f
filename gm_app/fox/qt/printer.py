"""What Fox & Chicken prints."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.fox.deck import sides
from engine.fox.setup import FoxSetup
from engine.hidden.roles import Ability

from ...hidden.qt.printing.pages import NOTE, RULE, Pages, Pair, spoken
from ...hidden.qt.printing.paper import both, said
from ...hidden.qt.printing.printer import Printer
from ...text.lines import Line
from .. import script
from ..wording import FoxWording, letter


class FoxPrinter(Printer):
    game, printed, emblem = "fox", FoxWording.printed, "app"
    setup: FoxSetup

    def table(self) -> str:
        foxes, chickens = sides(self.setup.deck, self.setup.catalogue)
        return both("print-table", players=foxes + chickens, foxes=foxes, chickens=chickens)

    def side(self, card: str) -> str:
        fox = self.setup.catalogue.counts_as_fox(card)
        return "print-side-foxes" if fox else "print-side-chickens"

    def write_game(self, pages: Pages) -> None:
        cards = self.setup.catalogue
        pages.heading("print-rules")
        pages.entry(self._house_rules())
        for section in script.sections(self.setup):
            pages.heading(section.title)
            for step, lines in section.steps.items():
                if step:
                    role = cards.called_in.get(step, "")
                    art = self.book.art(role) if role else ""
                    pages.entry(_step(cards.ability_of(role), lines), letter(step), art)
                else:
                    pages.speech(lines)

    def _house_rules(self) -> list[Pair]:
        deck, rules, cards = self.setup.deck, self.setup.rules, self.setup.catalogue
        matters = {
            "call_spent": any(cards[card].ability.uses for card in deck),
            "hen_repeats": bool(cards.among(deck, "shield")),
            "vanished_is_gone": bool(cards.among(deck, "vanish")),
            "roll_call": rules.brisk,
            "rounds": bool(rules.rounds),
        }
        return [
            (said(f"print-rule-{name}", value=value), RULE)
            for name, value in asdict(rules).items()
            if matters.get(name, True)
        ]


def _step(ability: Ability, lines: Sequence[Line]) -> list[Pair]:
    """What is said, with what the moderator does in silence before the eyes close."""
    pairs = spoken(lines)
    for note, applies in (("print-tap", ability.taps), ("print-once", ability.uses)):
        if applies:
            sleep = next(at for at, line in enumerate(lines) if line.shuts)
            pairs.insert(sleep, (said(note), NOTE))
    if ability.deed == "drag":
        pairs.insert(0, (said("cli-script-zombie"), NOTE))
    return pairs

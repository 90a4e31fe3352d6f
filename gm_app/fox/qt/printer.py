"""What Fox & Chicken prints."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.fox.deck import sides
from engine.fox.roll_call import roll_call
from engine.fox.setup import FoxSetup
from engine.hidden.roles import Ability

from ...hidden.qt.printing.pages import NOTE, RULE, Pages, Pair, spoken
from ...hidden.qt.printing.paper import both, said
from ...hidden.qt.printing.printer import Printer
from ...text.lines import Line
from ...text.words import listed, spoken_languages, tr_in
from .. import handbook, script
from ..wording import FoxWording, letter

# A dawn that tells of one of these shows the table that the power is spent.
_SEEN_DEEDS = ("unmask", "destroy", "vanish", "revive")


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
        for title, passages in handbook.chapters(self.setup).items():
            pages.heading(title)
            for icon, items in passages:
                pairs = [
                    spoken([item])[0] if isinstance(item, Line) else (said(item), NOTE)
                    for item in items
                ]
                pages.entry(pairs, art=f"icons/{icon}")

    def _house_rules(self) -> list[Pair]:
        deck, rules, cards = self.setup.deck, self.setup.rules, self.setup.catalogue
        matters = {
            "call_spent": any(cards[card].ability.uses for card in deck),
            "hen_repeats": bool(cards.among(deck, "shield")),
            "vanished_is_gone": bool(cards.among(deck, "vanish")),
            "roll_call": rules.brisk
            and roll_call(deck, "brisk", cards) != roll_call(deck, "book", cards),
            "rounds": bool(rules.rounds),
        }
        return [
            (self._rule(name, value), RULE)
            for name, value in asdict(rules).items()
            if matters.get(name, True)
        ]

    def _rule(self, name: str, value: object) -> list[str]:
        """It names no card's power that is not in the deck."""
        deck, cards = self.setup.deck, self.setup.catalogue
        if value == "none" and not cards.among(deck, "unmask"):
            value = "never"
        if value == "unseen":
            able = {deed: cards.among(deck, deed) for deed in _SEEN_DEEDS}
            if seen := [d for d, of in able.items() if len(of) == 1 and cards[of[0]].ability.uses]:
                return [_until_seen(seen, language) for language in spoken_languages()]
            value = True
        return said(f"print-rule-{name}", value=value)


def _until_seen(deeds: Sequence[str], language: str) -> str:
    news = listed([tr_in(language, "print-news", deed=deed) for deed in deeds], language)
    return tr_in(language, "print-until-seen", news=news)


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

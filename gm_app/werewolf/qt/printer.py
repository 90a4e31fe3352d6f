"""What Werewolf prints."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict

from engine.werewolf.boards import board_with, rules_met
from engine.werewolf.cards import GOD, WOLVES
from engine.werewolf.own_cards import GODS, VILLAGERS
from engine.werewolf.setup import WerewolfSetup

from ...hidden.qt.printing.pages import NOTE, RULE, Pages, Pair, spoken
from ...hidden.qt.printing.paper import both, said
from ...hidden.qt.printing.printer import Printer
from ...text.lines import Line
from ...text.words import spoken_languages, tr_in
from .. import handbook, script
from ..cards import PRINTED_FACES
from ..handbook import Remark

_HOURS = {"nightfall": "icons/moon", "dawn": "icons/sun"}


class WerewolfPrinter(Printer):
    game, printed, emblem = "werewolf", PRINTED_FACES, "werewolf/emblem"
    setup: WerewolfSetup

    def table(self) -> str:
        counts = Counter(map(self._camp, self.setup.deck))
        camps = {camp: counts[camp] for camp in (WOLVES, GODS, VILLAGERS)}
        table = both("wolfprint-table", players=len(self.setup.deck), **camps)
        board = board_with(self.setup.deck)
        return f"{both(f'wolfsetup-board-{board.name}')}\n{table}" if board else table

    def side(self, card: str) -> str:
        return f"wolfprint-side-{self._camp(card)}"

    def write_game(self, pages: Pages) -> None:
        pages.heading("print-rules")
        rules = rules_met(self.setup.deck, self.setup.catalogue)
        pages.entry([self._house_rule(rule) for rule in rules])
        self._write_nights(pages)
        for title, passages in handbook.chapters(self.setup).items():
            pages.heading(title)
            for passage in passages:
                pages.entry(self._pairs(passage.items), art=passage.art)

    def _write_nights(self, pages: Pages) -> None:
        opening, *nights = script.sections(self.setup)
        pages.heading(opening.title)
        pages.entry(spoken(opening.steps[""]))
        for night, section in enumerate(nights, 1):
            pages.heading(section.title)
            for step, lines in section.steps.items():
                # The judge's own part comes before the eyes close, and before they all open.
                at = next((at for at, line in enumerate(lines) if line.shuts), 0)
                items: list[Line | Remark] = [*lines]
                items[at:at] = handbook.remarks_in(step, night, self.setup)
                role = self.setup.catalogue.called_in.get(step)
                art = self.book.art(role) if role else _HOURS[step]
                pages.entry(self._pairs(items), section.margins.get(step, ""), art)

    def _pairs(self, items: Iterable[Line | Remark]) -> list[Pair]:
        """Remarks that follow one another make one paragraph."""
        pairs: list[Pair] = []
        for item in items:
            if isinstance(item, Line):
                pairs += spoken([item])
                continue
            texts = said(item.key, **asdict(self.setup.rules))
            if pairs and pairs[-1][1] == NOTE:
                parts = zip(pairs.pop()[0], said("seat-gap"), texts, strict=True)
                texts = ["".join(each) for each in parts]
            pairs.append((texts, NOTE))
        return pairs

    def _house_rule(self, rule: str) -> Pair:
        titles = said(f"wolfsetup-{rule}")
        values = said(f"wolfsetup-{rule}-is", value=getattr(self.setup.rules, rule))
        return [
            tr_in(language, "setup-rule-is", rule=title, value=value)
            for language, title, value in zip(spoken_languages(), titles, values, strict=True)
        ], RULE

    def _camp(self, card: str) -> str:
        if self.setup.catalogue.is_wolf(card):
            return WOLVES
        return GODS if self.setup.catalogue.has(card, GOD) else VILLAGERS

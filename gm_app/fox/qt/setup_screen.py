"""Setting up Fox & Chicken."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.fox.setup import FoxSetup, HouseRules

from ...hidden.qt.setup_screen import HiddenSetupScreen
from ...play.host import GameHost
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.presets import Presets
from ...ui.widgets.kit import button
from ...ui.window.stage import Builder, Stage
from ..draft import FoxDraft
from ..usual_rules import RULES, for_a_rematch
from .deck_builder import DeckBuilder


def setting_up(stage: Stage, go: Navigator, host: GameHost, previous: FoxSetup | None) -> Builder:
    draft = FoxDraft.after(previous) if previous else host.lobby.unstarted.get("fox")
    usual = host.preferences.now
    draft = draft or FoxDraft.fresh(host.library, usual.roll_call, usual.deck_level)
    draft.change(rules=for_a_rematch(host.library, draft.rules), printed_cards=usual.printed_cards)
    draft.look_in(host.library)
    host.lobby.set_up("fox", draft)
    return lambda: SetupScreen(stage, go, host, draft)


class SetupScreen(HiddenSetupScreen):
    game, rules = "fox", RULES
    _draft: FoxDraft

    def tab_titles(self) -> dict[str, str]:
        return {tab: tr(f"setup-{tab}") for tab in ("players", "deck", "rules")}

    def to_the_deck(self) -> str:
        return tr("setup-to-deck")

    def own_tab(self, page: str) -> QWidget:
        return DeckBuilder(self._stage, self._host, self._draft, self.go_on)

    def saved_rules(self) -> QWidget:
        return button(tr("setup-saved-rules"), self._show_saved_rules, icon="save", name="saved")

    def rules_note(self) -> str:
        return tr("setup-rules-note")

    def _show_saved_rules(self) -> None:
        library, draft = self._host.library, self._draft
        use = partial(draft.use_rules, library)
        presets = Presets(library, "house-rules", HouseRules, draft.rules, use)
        presets.open(self._stage, tr("setup-saved-rules"))

"""Setting up Fox & Chicken."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.fox.setup import FoxSetup, HouseRules

from ...hidden.qt.setup_screen import HiddenSetupScreen
from ...hidden.wording import roster_lines
from ...play.host import GameHost
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.presets import Presets
from ...ui.window.stage import Builder, Stage
from ..draft import FoxDraft
from ..kind import KIND
from ..usual_rules import RULES, for_a_rematch
from .deck_builder import DeckBuilder
from .night_choice import NightChoice


def setting_up(stage: Stage, go: Navigator, host: GameHost, previous: FoxSetup | None) -> Builder:
    draft = FoxDraft.after(previous) if previous else host.lobby.unstarted.get("fox")
    draft = draft or FoxDraft.fresh(host.library, host.preferences.now.roll_call)
    draft.change(rules=for_a_rematch(host.library, draft.rules))
    draft.look_in(host.library)
    host.lobby.set_up("fox", draft)
    return lambda: SetupScreen(stage, go, host, draft, NightChoice(host, draft))


class SetupScreen(HiddenSetupScreen):
    game, rules = "fox", RULES
    _draft: FoxDraft

    def deck_tab(self) -> QWidget:
        return DeckBuilder(self._stage, self._host, self._draft, self.go_on)

    def show_saved_rules(self) -> None:
        library, draft = self._host.library, self._draft
        use = partial(draft.use_rules, library)
        presets = Presets(library, "house-rules", HouseRules, draft.rules, use)
        presets.open(self._stage, tr("setup-saved-rules"))

    def prepare_voice(self) -> None:
        draft = self._draft
        self._host.voice.prepare(roster_lines(draft.names) + KIND.own_calls(draft.setup()))

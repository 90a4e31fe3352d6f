"""Setting up Werewolf. It opens on the board, since these tables go by numbers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.werewolf.setup import WerewolfSetup

from ...hidden.qt.card_picker import CardPicker
from ...hidden.qt.printing.saving import print_cards, print_script
from ...hidden.qt.setup_screen import HiddenSetupScreen
from ...play.host import GameHost
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.presets import Presets
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, row
from ...ui.widgets.theme import px
from ...ui.window.stage import Builder, Stage
from ..boards import SHELF, SavedBoard
from ..draft import RULES, SAVED, WerewolfDraft
from .board_list import BoardList
from .board_view import BoardView


def setting_up(
    stage: Stage, go: Navigator, host: GameHost, previous: WerewolfSetup | None
) -> Builder:
    library, left = host.library, host.lobby.unstarted.get("werewolf")
    draft = WerewolfDraft.after(library, previous) if previous else left
    draft = draft or WerewolfDraft.fresh(library)
    draft.look_in(library)
    host.lobby.set_up("werewolf", draft)
    return lambda: SetupScreen(stage, go, host, draft)


class SetupScreen(HiddenSetupScreen):
    game, rules = "werewolf", RULES
    _draft: WerewolfDraft

    def tab_titles(self) -> dict[str, str]:
        return {tab: tr(f"wolfsetup-tab-{tab}") for tab in ("deck", "cards", "rules", "players")}

    def to_the_deck(self) -> str:
        return tr("wolfsetup-to-board")

    def own_tab(self, page: str) -> QWidget:
        tab = QWidget()
        form = Form(tab, self._host, self._draft)
        build = self._board_tab if page == "deck" else self._cards_tab
        start = button(tr("setup-start"), self.go_on, "primary", name="next")
        form.follow("deck", start, lambda _: start.setEnabled(not self._draft.problem(self._host)))
        tab.setLayout(row(*build(form, start), gap=12))
        return tab

    def saved_rules(self) -> QWidget:
        """They are saved with the board."""
        return button(tr("wolfsetup-saved"), self._show_saved, icon="save", name="saved")

    def rules_note(self) -> str:
        return tr("wolfsetup-rules-note")

    def _board_tab(self, form: Form, start: QWidget) -> list[kit.Item]:
        draft = self._draft
        tools = (
            kit.tool("print", tr("setup-print-script"), partial(self._print, print_script)),
            kit.tool("cards", tr("setup-print-cards"), partial(self._print, print_cards)),
            self.saved_rules(),
        )
        view = BoardView(self._host, draft, form, *tools)
        switches = column(*map(form.switch, ("alone", "app-deals", "at-once")), gap=4)
        foot = row(switches, STRETCH, start)
        start.setMinimumWidth(px(220))
        boards = BoardList(draft, form, self._pick)
        shown = column(grow(view), foot, margin=18)
        return [frame(column(boards, margin=16), width=440), grow(frame(shown))]

    def _cards_tab(self, form: Form, start: QWidget) -> list[kit.Item]:
        picker = CardPicker(self._stage, self._host, self._draft, form, "wolves")
        view = BoardView(self._host, self._draft, form)
        side = column(grow(view), self.saved_rules(), start, margin=16)
        return [grow(frame(column(picker, margin=14))), frame(side, width=374)]

    def _print(self, write: Callable[[Stage, str, WerewolfSetup], None]) -> None:
        if problem := self._draft.problem(self._host):
            self._stage.notify(problem)
        else:
            write(self._stage, self.game, self._draft.setup())

    def _pick(self, board: str) -> None:
        if board.startswith(SAVED):
            self._use(self._draft.saved[board.removeprefix(SAVED)])
        else:
            self._draft.pick(board)

    def _use(self, board: SavedBoard) -> None:
        if any(card not in self._draft.catalogue for card in board.deck):
            self._stage.notify(tr("own-gone"))
        self._draft.use_saved(board)

    def _show_saved(self) -> None:
        library, draft = self._host.library, self._draft
        presets = Presets(library, SHELF, SavedBoard, draft.as_board(), self._use)
        presets.changed.connect(partial(draft.look_in, library))
        presets.open(self._stage, tr("wolfsetup-saved"))

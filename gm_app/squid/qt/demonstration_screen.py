"""A demonstration as it plays: on the laptop, on the table window and aloud."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent

from engine.squid.table import GAMES

from ...play.host import GameHost
from ...play.kind import Chapter
from ...text.words import interface_first, tr
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, Action, button, column, frame, grow, label, row
from ...ui.widgets.script_text import rich_label, script_text
from ...ui.widgets.theme import px
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.projector import Projector
from ...ui.window.stage import Stage
from ..demonstration import Part, demonstration
from .board_view import BoardPicture
from .scenes.board import Offer

# A move is left on the board so long, unless its part has so many that they must share the most.
_MOVE_MS, _MOVES_MS = 1000, 5000
# Seconds that a line stays at least, for a room that reads it in silence, and that a result stays.
_READING, _LOOKING = 6.0, 1.5


@dataclass
class _Place:
    game: str
    part: int = 0
    paused: bool = False


def demonstrate(stage: Stage, host: GameHost, projector: Projector, game: str) -> None:
    stage.visit(partial(DemonstrationScreen, host, projector, _Place(game)))


class DemonstrationScreen(TitledScreen):
    """The game in hand is left as it is, and has the table window back afterwards."""

    def __init__(self, host: GameHost, projector: Projector, place: _Place, back: Action) -> None:
        super().__init__(tr("squid-demo-title"), back)
        self._host, self._projector, self._place = host, projector, place
        self._frame, self._until = 0, 0.0
        self._alarm = host.clock.alarm(self._tick)
        self.board, self._words = BoardPicture(), rich_label()
        self._title, self._count = label("", "title"), label("", "muted")
        self._pause = button("", self._toggle, name="hold")
        self._main = button("", self._go_on, "primary", name="go")
        again = button(tr("squid-demo-again"), partial(self._begin, 0), icon="repeat", name="again")
        inside = column(self._title, self._count, self._words, STRETCH, margin=16)
        kit.add(inside, row(again, self._pause), self._main)
        kit.add(self.body, grow(self.board), frame(inside, width=330))
        self.bar.addWidget(kit.tool("projector", tr("table-button"), projector.toggle))
        self.show_tabs({game: tr(f"squid-short-{game}") for game in GAMES}, place.game, self._turn)

    @property
    def _parts(self) -> tuple[Part, ...]:
        return demonstration(self._place.game)

    @property
    def _is_last(self) -> bool:
        return self._place.part == len(self._parts) - 1

    def showEvent(self, event: QShowEvent) -> None:
        self._host.voice.set_paused(False)
        self._begin(self._place.part)

    def hideEvent(self, event: QHideEvent) -> None:
        self._alarm.stop()
        self._host.voice.stop()
        self._projector.present("squid", None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in kit.NEXT_KEYS and not event.isAutoRepeat():
            self._go_on()
        else:
            super().keyPressEvent(event)

    def _turn(self, game: str) -> None:
        self._place.game = game
        self._begin(0)

    def _go_on(self) -> None:
        self._back() if self._is_last else self._begin(self._place.part + 1)

    def _toggle(self) -> None:
        """Held, it finishes the part that it is in and then waits."""
        self._place.paused = not self._place.paused
        self._relabel()
        self._alarm.start(0)

    def _begin(self, part: int) -> None:
        self._place.part, self._frame = part, 0
        self._until = self._host.clock.now() + (_READING if part else _LOOKING)
        self._host.voice.start_over([self._parts[part].line])
        self._relabel()
        self._tick()

    def _tick(self) -> None:
        part, now = self._parts[self._place.part], self._host.clock.now()
        if self._frame < len(part.frames):
            shown, self._frame = part.frames[self._frame], self._frame + 1
            self._until = max(self._until, now + _LOOKING)
            self.board.display(shown.view, Offer(), shown.news)
            said = tuple(part.line.text(language) for language in interface_first())
            self._projector.present("squid", Chapter(self._title.text(), said, shown))
        elif self._is_last or self._place.paused:
            return
        elif now >= self._until and not self._host.voice.busy:
            self._go_on()
            return
        self._alarm.start(min(_MOVE_MS, _MOVES_MS // len(part.frames)))

    def _relabel(self) -> None:
        place, said = self._place, self._parts[self._place.part].line
        self._title.setText(tr(f"squid-game-{place.game}"))
        self._count.setText(tr("squid-demo-count", at=place.part + 1, of=len(self._parts)))
        self._words.setText(script_text([said], px(23)))
        self.board.setAccessibleName(said.text(interface_first()[0]))
        way, icon = ("resume", "play") if place.paused else ("hold", "pause")
        kit.retitle(self._pause, tr(f"squid-demo-{way}"), icon=icon)
        kit.retitle(self._main, tr("squid-demo-back" if self._is_last else "squid-demo-next"))

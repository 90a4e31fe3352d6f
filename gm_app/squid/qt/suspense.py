"""Tug of War's ropes are settled all at once, and shown one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from engine.game import Event
from engine.squid.views import View, before_ropes

_BETWEEN_MS = 1800


class Suspense(QObject):
    """It keeps the time where no voice does. Draw again, through `pace`, when it has `moved`."""

    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.untold: list[int] = []
        self._timer = QTimer(self, singleShot=True, interval=_BETWEEN_MS)
        self._timer.timeout.connect(self.nudge)

    def pace(self, view: View, news: Sequence[Event] | None, heard: View) -> View:
        """The view with the ropes that are due. One that is not in `heard` yet has to wait."""
        if view.game != "tug_of_war" or view.stage == "over":
            self.untold = []
        elif ropes := [event["rope"] for event in news or () if event.kind == "rope"]:
            self.untold = ropes
            self._timer.stop()
        called = [result[0] for result in heard.facts.get("results", ())]
        if self.untold and self.untold[0] in called and not self._timer.isActive():
            del self.untold[0]
            self._timer.start()
        return before_ropes(view, self.untold)

    def nudge(self) -> None:
        """The wait may be over, or the voice may have got further."""
        if self.untold and not self._timer.isActive():
            self.moved.emit()

    def skip(self) -> None:
        """Wait no longer for the next rope."""
        self._timer.stop()
        self.nudge()

"""A board's one short animation. It runs only while something moves, and can be cut short."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QVariantAnimation
from PySide6.QtGui import QTransform

from .sprites import Sprite

GLIDE_MS = 320
FLIP_MS = 240
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class Motion(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tracks: list[tuple[int, int, Callable[[float], object]]] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(lambda _: self._frame(self.currentTime()))

    @property
    def running(self) -> bool:
        return bool(self._tracks)

    def glide(self, sprite: Sprite, to: QPointF, delay: int = 0, length: int = GLIDE_MS) -> None:
        start = sprite.pos()
        self.add(delay, length, lambda part: sprite.setPos(start + (to - start) * part))

    def flip(self, sprite: Sprite) -> None:
        sprite.setTransform(QTransform.fromScale(0.05, 1))
        self.add(0, FLIP_MS, lambda part: sprite.setTransform(QTransform.fromScale(part, 1)))

    def add(self, delay: int, length: int, show: Callable[[float], object]) -> None:
        """`show` is called with how far along it is, and last of all with exactly 1."""
        self._tracks.append((delay, length, show))

    def play(self) -> None:
        if self._tracks:
            self.stop()
            self.setDuration(max(delay + length for delay, length, _ in self._tracks))
            self.start()

    def skip(self) -> None:
        self.stop()
        tracks, self._tracks = self._tracks, []
        for _, _, show in tracks:
            show(1.0)

    def _frame(self, now: int) -> None:
        if self.state() != self.State.Running:
            return
        for delay, length, show in self._tracks:
            if now >= delay + length:
                show(1.0)
            elif now > delay:
                show(_EASE.valueForProgress((now - delay) / length))
        self._tracks = [track for track in self._tracks if now < track[0] + track[1]]

"""A QR code with its address, for a phone's camera."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .theme import colours, font


class Invitation(NamedTuple):
    """`modules` are the code's rows, its quiet border included. The `lines` go under it.

    There is room for three of them.
    """

    modules: Sequence[Sequence[int]]
    address: str = ""
    lines: tuple[str, ...] = ()


class InvitationView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.invitation: Invitation | None = None

    def show_invitation(self, invitation: Invitation | None) -> None:
        self.invitation = invitation
        self.setVisible(invitation is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shown := self.invitation):
            return
        count, height = len(shown.modules), self.height()
        dots = bytes(0 if dark else 255 for row in shown.modules for dark in row)
        code = QImage(dots, count, count, count, QImage.Format.Format_Grayscale8)
        # Whole pixels to a module, or a camera finds it harder.
        side = (
            max(1, int(min(self.width(), height * (0.56 if shown.address else 1))) // count) * count
        )
        top = height * 0.05 if shown.address else (height - side) / 2
        with QPainter(self) as painter:
            if shown.address:
                painter.fillRect(self.rect(), QColor(colours().background))
            painter.drawImage(QRectF((self.width() - side) // 2, int(top), side, side), code)
            top += side
            for at, text in enumerate(filter(None, (shown.address, *shown.lines))):
                tall = height * (0.07 if at else 0.13)
                painter.setFont(font(tall * 0.55, bold=not at))
                painter.setPen(QColor(colours().muted if at else colours().accent))
                text = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, self.width() - 40
                )
                painter.drawText(
                    QRectF(0, top, self.width(), tall), Qt.AlignmentFlag.AlignCenter, text
                )
                top += tall

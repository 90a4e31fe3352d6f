"""A card in the deck builder, switched on or off with a click."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...text.words import tr
from ...ui.widgets import art, kit
from ...ui.widgets.paint import disc, inset, pen, slab
from ...ui.widgets.theme import colours, font, px
from ..card_book import Face


class CardTile(QAbstractButton):
    pointed_at = Signal(str)

    def __init__(self, card: str, face: Face, type_size: int, edit: kit.Action | None) -> None:
        super().__init__()
        self._card, self._art, self._type_size = card, face.art, type_size
        self.setObjectName(f"card-{card}")
        self.setCheckable(True)
        self.setText(face.name)
        self.setAccessibleDescription(face.power)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(px(110))
        if edit:
            self.setToolTip(kit.tip(self.accessibleDescription()))
            pencil = kit.button("", edit, "picture", icon="edit", name=f"edit-{card}")
            kit.describe(pencil, tr("own-edit", name=self.text()))
            pencil.setIconSize(QSize(px(16), px(16)))
            pencil.setParent(self)
            pencil.setGeometry(px(2), px(2), px(24), px(24))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed_at.emit(self._card)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, on = colours(), self.isChecked()
        area = inset(QRectF(self.rect()), 1)
        size = min(area.width() - px(14), area.height() - px(60))
        top = max(px(6), (area.height() - size - px(54)) / 2)
        face = QRectF(area.center().x() - size / 2, top, size, size)
        words = QRectF(
            px(3), face.bottom(), self.width() - 2 * px(3), area.bottom() - face.bottom()
        )
        wrapping = QTextOption(Qt.AlignmentFlag.AlignCenter)
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        edge = shades.text if self.hasFocus() else shades.accent if on else shades.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(painter, area, shades.raised if on else shades.panel, px(10), pen(edge, px(2)))
            painter.setOpacity(1 if on else 0.65)
            art.draw(painter, self._art, face)
            painter.setOpacity(1)
            painter.setFont(self._type(words.width()))
            painter.setPen(QColor(shades.text if on else shades.muted))
            painter.drawText(words, self.text(), wrapping)
            if on:
                tick = QRectF(area.right() - px(21), px(4), px(18), px(18))
                disc(painter, tick.center(), px(9), shades.accent)
                art.draw(painter, "icons/check", inset(tick, 3), shades.on_accent)

    def _type(self, width: float) -> QFont:
        """Small enough for the longest word, which in Chinese is the whole name."""
        for size in range(px(self._type_size), px(9) - 1, -1):
            face = font(size, bold=self.isChecked())
            if max(map(QFontMetricsF(face).horizontalAdvance, self.text().split())) <= width:
                break
        return face

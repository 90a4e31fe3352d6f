"""What lies over a screen: sheets, and the cover that hides the board."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ...text.words import tr
from ..widgets import kit
from ..widgets.art import Picture
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..widgets.theme import colours, px


class Overlay(QFrame):
    """Fills its parent and keeps every click and key from what is under it."""

    closed = Signal()

    def __init__(self, parent: QWidget, look: str) -> None:
        super().__init__(parent)
        self.setProperty("look", look)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)

    def open(self) -> None:
        self.show()
        self.raise_()
        self.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            kit.discard(self)
            self.closed.emit()

    def outlive_screen(self) -> None:
        """The screen under it is being replaced, perhaps in another language or size."""
        self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        start = each = self.window().focusWidget() or self
        while True:
            each = (each.nextInFocusChain() if forward else each.previousInFocusChain()) or start
            if each is start:
                return True
            tabbable = each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
            if tabbable and self.isAncestorOf(each) and each.isVisible() and each.isEnabled():
                each.setFocus(Qt.FocusReason.TabFocusReason)
                return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Sheet(Overlay):
    """A titled panel in the middle of the window. It never blocks, unlike a dialog's `exec`."""

    def __init__(self, parent: QWidget, title: str, body: QLayout, width: int, height: int) -> None:
        super().__init__(parent, "veil")
        close = kit.tool("close", tr("app-close"), self.dismiss)
        head = row(grow(label(title, "title")), close)
        inside = column(head, grow(body), gap=12, margin=20)
        panel = frame(inside, width=width)
        if height:
            panel.setFixedHeight(min(px(height), parent.height() - px(24)))
        self.setAccessibleName(title)
        self.setLayout(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.dismiss()
        elif kit.shortcut(event) == "help":
            # The window opens the manual.
            event.ignore()


class Shutter(Overlay):
    """Hides the whole window. No stray key lifts it: only Ctrl+Enter does."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "screen")
        self.inside = column(margin=16)
        self.setLayout(self.inside)
        # Or Qt would paint all that it hides.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(colours().background))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if kit.shortcut(event) == "lift":
            self.dismiss()


class Cover(Shutter):
    """One that a player may have under their hand has no button."""

    def __init__(self, parent: QWidget, art: str, *, button_too: bool = True) -> None:
        super().__init__(parent)
        self.art, self.button_too = art, button_too
        self.outlive_screen()

    def outlive_screen(self) -> None:
        kit.clear(self.inside)
        lift = button(tr("app-cover-lift"), self.dismiss, "large", icon="peek", name="uncover")
        lift.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        title, hint = tr("app-cover-title"), tr("app-cover-hint", button=self.button_too)
        self.setAccessibleName(f"{title} {hint}")
        kit.add(self.inside, STRETCH, row(STRETCH, Picture(self.art, 330, 220), STRETCH))
        kit.add(self.inside, label(title, "title", centre=True), label(hint, "muted", centre=True))
        kit.add(self.inside, 12, row(STRETCH, lift, STRETCH), STRETCH)
        lift.setVisible(self.button_too)

    @classmethod
    def rehearse(cls, parent: QWidget) -> None:
        """Paint one out of sight, so that the first that is needed comes at once."""
        spare = cls(parent, "cover")
        spare.grab()
        kit.discard(spare)

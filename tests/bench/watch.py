"""When a part of the window reached the screen."""

import time

from PySide6.QtCore import QEvent, QObject


class Watch(QObject):
    """`flushes` are the ends of the window's repaints that included a followed widget."""

    def __init__(self, window):
        super().__init__(window)
        self.flushes = []
        self._painted = False
        window.installEventFilter(self)

    def follow(self, widget):
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if watched is not self.parent():
            self._painted |= event.type() == QEvent.Type.Paint
        elif event.type() == QEvent.Type.UpdateRequest:
            self._painted = False
            watched.event(event)
            if self._painted:
                self.flushes.append(time.perf_counter())
            return True
        return False

"""The hosts' manual, read from its Markdown pages in the language of the screen."""

import re
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from ...folders import MANUAL
from ...text.words import interface_language, tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, column, grow, row
from ..widgets.theme import colours, px
from ..window.overlays import Sheet

PAGES = (
    *("first-evening", "werewolf", "fox", "squid", "phones", "more", "trouble"),
    *("werewolf-rules", "fox-rules", "squid-rules"),
)
_PICTURE_WIDTH = 640
# The line that leads to a page's twin, for those who read it outside the app.
_TWIN = re.compile(r"^\[[^]]+\]\(\.\./[\w-]+/[\w-]+\.md\)\n", re.MULTILINE)


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link serves both there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class ManualSheet(Sheet):
    def __init__(self, parent: QWidget, page: str) -> None:
        body = row(gap=14)
        super().__init__(parent, tr("app-manual"), body, 1160, 680)
        self.page = page
        self._text = text = kit.named(QTextBrowser(), "manual-text", tr("app-manual"))
        text.setOpenLinks(False)
        text.anchorClicked.connect(self._follow)
        text.setStyleSheet(f"QTextBrowser {{ background: {colours().background}; border: none; }}")
        self._contents = {
            name: button(
                tr(f"app-manual-{name}"),
                partial(self._show, name),
                name=f"manual-{name}",
            )
            for name in PAGES
        }
        for entry in self._contents.values():
            entry.setCheckable(True)
        kit.add(body, column(*self._contents.values(), STRETCH, gap=4), grow(text))
        self.setFocusProxy(text)
        self._show(page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The key that opens the manual opens no second one.
        if kit.shortcut(event) != "help":
            super().keyPressEvent(event)

    def _follow(self, link: QUrl) -> None:
        self._show(link.path().removesuffix(".md") or self.page)
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == link.fragment():
                top = self._text.document().documentLayout().blockBoundingRect(block).top()
                self._text.verticalScrollBar().setValue(round(top))
                return

    def _show(self, page: str) -> None:
        self.page = page
        for name, entry in self._contents.items():
            entry.setChecked(name == page)
        source = (MANUAL / interface_language() / f"{page}.md").read_text(encoding="utf-8")
        document = self._text.document()
        document.setMarkdown(_TWIN.sub("", source))
        document.setDocumentMargin(px(18))
        for block in self._blocks():
            self._dress(block)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(px(6))
                look.setBorderBrush(QColor(colours().line))
                table.setFormat(look)
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
        self._text.verticalScrollBar().setValue(0)

    def _blocks(self) -> list[QTextBlock]:
        document = self._text.document()
        return [document.findBlockByNumber(at) for at in range(document.blockCount())]

    def _dress(self, block: QTextBlock) -> None:
        """Qt's Markdown has cramped paragraphs, dark blue links and pictures at full size."""
        cursor, spacing = QTextCursor(block), block.blockFormat()
        if not cursor.currentTable():
            spacing.setTopMargin(px(20 if spacing.headingLevel() > 1 else 8))
            spacing.setBottomMargin(px(8))
            cursor.setBlockFormat(spacing)
        for run in block.textFormats():
            change = QTextCharFormat()
            if run.format.isImageFormat():
                change = self._fitted(run.format)
            elif run.format.isAnchor():
                change.setForeground(QColor(colours().chosen))
            else:
                continue
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(change)

    def _fitted(self, found: QTextCharFormat) -> QTextCharFormat:
        picture, density = found.toImageFormat(), self.devicePixelRatioF()
        image = QImage(str(MANUAL / interface_language() / picture.name())).scaledToWidth(
            round(px(_PICTURE_WIDTH) * density), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(density)
        kind = QTextDocument.ResourceType.ImageResource
        self._text.document().addResource(kind, QUrl(picture.name()), image)
        picture.setWidth(px(_PICTURE_WIDTH))
        return picture

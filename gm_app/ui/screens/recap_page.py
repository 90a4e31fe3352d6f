"""The recap as one HTML file that needs nothing else, to send round afterwards."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict
from html import escape
from string import Template

from PySide6.QtCore import Qt

from ...folders import RESOURCES
from ...play.kind import Chapter
from ...play.registry import game_part
from ...play.summaries import names, result
from ...storage.saved import SavedGame
from ...text.words import interface_language, tr
from ..widgets.ballots import ballots_html
from ..widgets.kit import column, frame
from ..widgets.table_view import TableView
from ..widgets.theme import colours
from .listing import moment
from .recap_picture import as_png

_BOARD, _WIDE_BOARD = (1000, 760), (1400, 640)


def recap_html(saved: SavedGame, chapters: Sequence[Chapter]) -> bytes:
    board = game_part(saved.game, "table")()
    shape = "beside" if board.words_beside else "wide"
    sections, links = [], []
    for number, (chapter, picture) in enumerate(
        zip(chapters, _pictures(board, chapters), strict=True), 1
    ):
        title = escape(chapter.title)
        alt = escape(tr("recap-board", title=chapter.title))
        sentences = "".join(
            f"<li>{escape(part) if isinstance(part, str) else ballots_html(part, 16)}</li>\n"
            for part in chapter.told
        )
        links.append(f'<a href="#chapter-{number}">{title}</a>')
        sections.append(
            f'<section id="chapter-{number}" class="{shape}">\n<h2>{title}</h2>\n'
            f'<img src="{picture}" alt="{alt}">\n<ul>\n{sentences}</ul>\n</section>'
        )
    texts = {
        "language": interface_language(),
        "title": tr("recap-title", game=tr(f"home-{saved.game}")),
        "date": moment(saved.started, long=True),
        "result": result(saved.game, saved.summary),
        "players": names(saved.summary.players),
        "made": tr("recap-made"),
    }
    banner = (RESOURCES / "art" / "games" / f"{saved.game}.svg").read_bytes()
    page = Template((RESOURCES / "recap.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in texts.items()} | asdict(colours()),
        banner=_embedded("image/svg+xml", banner),
        links="\n".join(links),
        sections="\n".join(sections),
    )
    return page.encode()


def _pictures(board: TableView, chapters: Sequence[Chapter]) -> list[str]:
    stage = frame(column(board), "screen")
    stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    stage.setFixedSize(*(_BOARD if board.words_beside else _WIDE_BOARD))
    stage.show()
    pictures = []
    for chapter in chapters:
        board.show_picture(chapter.picture)
        pictures.append(_embedded("image/png", as_png(stage.grab().toImage())))
    stage.hide()
    stage.deleteLater()
    return pictures


def _embedded(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"

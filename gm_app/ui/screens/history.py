"""The history of a game, and amending an earlier answer from it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.match import Move
from engine.questions import Refused, Value, Viewer

from ...play.amending import Difference, asked_again, change_in_words, history, preview
from ...play.commands import Changes, Command
from ...play.host import GameHost
from ...text.names import unbroken
from ...text.words import refusal, tr
from ..widgets.art import icon
from ..widgets.kit import STRETCH, add, button, column, label, named, row, scrolled
from ..widgets.script_text import paragraph, rich_label
from ..widgets.theme import colours, font, px
from ..window.stage import Stage


def show_history(stage: Stage, host: GameHost, viewer: Viewer) -> None:
    """What the viewer may not know waits behind a button, if the laptop may show it at all."""
    session, at_most = host.state.session, host.state.at_most
    records = history(session, viewer)
    rows = named(QListWidget(), "moves", tr("history-title"))
    rows.setWordWrap(True)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    moves: dict[int, Move] = {}
    for chapter, told in groupby(records, lambda record: record.chapter):
        if chapter:
            heading = QListWidgetItem(chapter, rows)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(font(px(18), bold=True))
        for record in told:
            item = QListWidgetItem(unbroken(record.text), rows)
            item.setIcon(icon("edit" if record.move else "voice", colours().faint))
            if record.move:
                moves[rows.row(item)] = record.move
            else:
                item.setFlags(Qt.ItemFlag.NoItemFlags)

    def amend(item: QListWidgetItem) -> None:
        if sheet.isVisible() and (move := moves.get(rows.row(item))):
            host.ask(asked_again(session, move, viewer))
            sheet.dismiss()

    def show_all() -> None:
        show_history(stage, host, at_most)
        sheet.dismiss()

    rows.itemClicked.connect(amend)
    rows.itemActivated.connect(amend)
    body = column(label(tr("history-note" if records else "history-empty"), "muted"), rows)
    if viewer != at_most:
        add(body, button(tr("history-secrets"), show_all, icon="peek", name="secrets"))
    sheet = stage.open_sheet(tr("history-title"), body, width=760, height=620)
    rows.setCurrentRow(max(moves, default=-1))
    rows.scrollToBottom()
    rows.setFocus()


def preview_change(stage: Stage, host: GameHost, viewer: Viewer, key: str, value: Value) -> None:
    try:
        title = change_in_words(host.state.session, key, value)
    except Refused as error:
        stage.notify(refusal(error))
        return
    preview_amendment(stage, host, viewer, title, ((key, value),))


def preview_amendment(
    stage: Stage, host: GameHost, viewer: Viewer, title: str, changes: Changes
) -> None:
    """Show what would change before anything does."""
    try:
        coming = preview(host.state.session, viewer, changes)
    except Refused as error:
        stage.notify(refusal(error))
        return

    def send(command: Command) -> None:
        host.send(command)
        sheet.dismiss()

    words = rich_label()
    words.setText(_in_colour(coming.differences))
    body = column(label(title, "accent"), scrolled(column(words, STRETCH)))
    if coming.asks_again:
        body.addWidget(label(tr("history-asked-again"), "muted"))
    foot = row(STRETCH)
    if coming.keep:
        body.addWidget(label(tr("history-was-announced"), "warning"))
        add(foot, button(tr("history-keep"), partial(send, coming.keep), "large", name="keep"))
    add(foot, button(tr("history-apply"), partial(send, coming.apply), "primary", name="apply"))
    body.addLayout(foot)
    sheet = stage.open_sheet(tr("history-what-changes"), body, width=820, height=600)


def _in_colour(differences: Sequence[Difference]) -> str:
    shades, made = colours(), []
    for chapter, found in groupby(differences, lambda each: each.chapter):
        made.append(paragraph(chapter, px(16), shades.text, bold=True))
        for each in found:
            colour = shades.good if each.added else shades.danger
            made.append(paragraph(each.in_words(), px(15), colour, after=px(2)))
    return "".join(made) or paragraph(tr("history-no-change"), px(15), shades.muted)

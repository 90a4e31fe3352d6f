"""The history of a game, and amending an earlier answer from it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.game import Event, for_the_table
from engine.match import Match, Move
from engine.questions import TABLE, Refused, Value, Viewer

from ...play.amending import asked_again
from ...play.host import GameHost
from ...play.prompt import Command
from ...play.session import Session
from ...text.names import unbroken
from ...text.words import refusal, tr
from ..widgets.art import icon
from ..widgets.kit import STRETCH, add, button, column, label, named, row, scrolled
from ..widgets.script_text import paragraph, rich_label
from ..widgets.theme import colours, font, px
from ..window.stage import Stage


def show_history(stage: Stage, host: GameHost, viewer: Viewer) -> None:
    """What the viewer may not know waits behind a button, if the laptop may show it at all."""
    session, match, at_most = host.state.session, host.state.match, host.state.at_most
    amendable = set(map(id, match.amendable()))
    listed = [m for m in match.moves if m.entry.kind == "correction" or id(m) in amendable]
    records = session.kind.history(match, [m for m in listed if match.may_know(viewer, m)])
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
    kind, match = host.state.session.kind, host.state.match
    move = next(move for move in reversed(match.moves) if move.entry.key == key)
    was, now = kind.describe(match, move), kind.describe_value(match, move.question, value)
    preview_amendment(stage, host, viewer, tr("history-change", was=was, now=now), ((key, value),))


def preview_amendment(
    stage: Stage, host: GameHost, viewer: Viewer, title: str, changes: Sequence[tuple[str, Value]]
) -> None:
    """Show what would change before anything does."""
    match = host.state.match
    try:
        amend = match.amendment(dict(changes))
        keeping = match.amendment(dict(changes), keep_announced=True)
        after = match.fork(amend)
    except Refused as error:
        stage.notify(refusal(error))
        return

    def apply(keep: bool) -> None:
        host.send(Command("amend", (changes, keep)))
        sheet.dismiss()

    words = rich_label()
    words.setText(_differences(host.state.session, after, viewer))
    body = column(label(title, "accent"), scrolled(column(words, STRETCH)))
    if after.waiting and not after.over:
        body.addWidget(label(tr("history-asked-again"), "muted"))
    foot = row(STRETCH)
    if keeping != amend:
        body.addWidget(label(tr("history-was-announced"), "warning"))
        add(foot, button(tr("history-keep"), partial(apply, True), "large", name="keep"))
    add(foot, button(tr("history-apply"), partial(apply, False), "primary", name="apply"))
    body.addLayout(foot)
    sheet = stage.open_sheet(tr("history-what-changes"), body, width=820, height=600)


def _differences(session: Session[Any], after: Match[Any], viewer: Viewer) -> str:
    def told(events: Sequence[Event]) -> list[tuple[str, str]]:
        known = for_the_table(events) if viewer == TABLE else events
        chapters = session.kind.retell(after.setup, known)
        return [(chapter.title, text) for chapter in chapters for text in chapter.sentences]

    # What comes after a question that is asked again is waiting, not gone.
    before = session.match
    unreached = len(after.waiting) - len(before.waiting)
    later = sum(len(move.events) for move in after.waiting[: max(0, unreached)])
    old, new = told(before.game.events[: len(before.game.events) - later]), told(after.game.events)
    shades, made, chapter = colours(), [], ""
    for way, old_from, old_to, new_from, new_to in SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        if way == "equal":
            continue
        for key, colour, sentences in (
            ("history-no-longer", shades.danger, old[old_from:old_to]),
            ("history-instead", shades.good, new[new_from:new_to]),
        ):
            for title, text in sentences:
                if title != chapter:
                    made.append(paragraph(chapter := title, px(16), shades.text, bold=True))
                made.append(paragraph(tr(key, sentence=text), px(15), colour, after=px(2)))
    return "".join(made) or paragraph(tr("history-no-change"), px(15), shades.muted)

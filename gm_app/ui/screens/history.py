"""The history of a game, and amending an earlier answer from it."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton

from engine.game import Event
from engine.match import Entry, Match, Move
from engine.questions import GO_ON, Each, One, Refused, Shape, Shuffle, Some, Tally, Value

from ...play.session import Session
from ...shell import Shell
from ...text.words import refusal, tr
from ..widgets.kit import (
    STRETCH,
    add,
    button,
    column,
    grid,
    label,
    named,
    number_box,
    row,
    scrolled,
)
from ..widgets.labels import OneLine
from ..widgets.script_text import paragraph, rich_label
from ..widgets.theme import colours, px
from ..window.dialogs import ask_choice, ask_order, option_grid


def show_history(shell: Shell, session: Session[Any], *, secrets: bool) -> None:
    """Without `secrets`, the secret answers wait behind a button."""
    latest = {move.entry.key: move for move in session.match.moves}

    def can_amend(move: Move) -> bool:
        # The app's draws and its bots' moves stand. A face-down card's options would tell it.
        own = latest[move.entry.key] is move and not move.entry.follows
        return (
            own
            and move.question.shape != GO_ON
            and not session.kind.is_face_down(session.match, move)
        )

    moves = [
        move for move in session.match.moves if move.entry.kind == "correction" or can_amend(move)
    ]
    hidden = not secrets and any(move.question.secret for move in moves)
    moves = [move for move in moves if secrets or not move.question.secret]
    rows = named(QListWidget(), "moves", tr("history-title"))
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for move in moves:
        item = QListWidgetItem(session.kind.describe(session.match, move), rows)
        if move.entry.kind == "correction":
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def amend(item: QListWidgetItem) -> None:
        move = moves[rows.row(item)]
        if sheet.isVisible() and move.entry.kind == "answer":
            _ask_again(shell, session, move)
            sheet.dismiss()

    def show_all() -> None:
        show_history(shell, session, secrets=True)
        sheet.dismiss()

    rows.itemClicked.connect(amend)
    rows.itemActivated.connect(amend)
    note = label(tr("history-note" if moves else "history-empty"), "muted")
    body = column(note, rows)
    if hidden:
        add(body, button(tr("history-secrets"), show_all, icon="peek", name="secrets"))
    sheet = shell.open_sheet(tr("history-title"), body, width=760, height=620)
    rows.setCurrentRow(len(moves) - 1)
    rows.scrollToBottom()
    rows.setFocus()


def _ask_again(shell: Shell, session: Session[Any], move: Move) -> None:
    question, shape = move.question, move.question.shape
    title = session.kind.describe(session.match, move)
    word = partial(session.kind.describe_value, session.match, question)
    texts = {option: word(option) for option in question.options}

    def preview(value: Value) -> None:
        change = tr("history-change", was=title, now=word(value))
        preview_amendment(shell, session, change, {question.key: value})

    if isinstance(shape, One):
        ask_choice(shell, title, texts, preview)
    elif isinstance(shape, Some) and shape.most == 1:
        alone: list[Value] = [(option,) for option in shape.options]
        ask_choice(
            shell, title, {one: word(one) for one in (*alone, ()) if shape.fits(one)}, preview
        )
    elif isinstance(shape, Each) and isinstance(last := shape.parts[-1], One):
        # A placing: the same member, somewhere else.
        others = [(*move.entry.value[:-1], option) for option in last.options]
        ask_choice(shell, title, {other: word(other) for other in others}, preview)
    elif isinstance(shape, Shuffle):
        ask_order(shell, title, texts, preview)
    else:
        _ask_several(shell, title, shape, texts, move.entry.value, preview)


def _ask_several(
    shell: Shell, title: str, shape: Shape, texts: Mapping[Value, str], old: Any, then: Any
) -> None:
    """Several options that are switched on and off, or a count for each."""
    counted = isinstance(shape, Tally)
    chosen: dict[Value, int] = dict(old) if counted else dict.fromkeys(old, 1)

    def value() -> Value:
        return tuple(chosen.items()) if counted else tuple(each for each in chosen if chosen[each])

    def change(option: Value, count: int) -> None:
        chosen[option] = count
        done.setEnabled(shape.fits(value()))

    def finish() -> None:
        then(value())
        sheet.dismiss()

    done = button(tr("history-preview"), finish, "primary", name="done")
    if counted:
        options = grid()
        for at, (option, text) in enumerate(texts.items()):
            count = chosen.get(option, 0)
            box = number_box(text, count, partial(change, option), name=f"amend-{option}")
            box.setKeyboardTracking(True)
            options.addLayout(row(OneLine(text), box), *divmod(at, 3))
    else:
        options = option_grid(texts, lambda option: change(option, not chosen.get(option)))
        for at, option in enumerate(texts):
            item = options.itemAt(at)
            toggle = item.widget() if item else None
            assert isinstance(toggle, QPushButton)
            toggle.setCheckable(True)
            toggle.setChecked(option in chosen)
    body = column(scrolled(column(options, STRETCH)), row(STRETCH, done))
    sheet = shell.open_sheet(title, body, width=760, height=480)


def preview_amendment(
    shell: Shell, session: Session[Any], title: str, changes: Mapping[str, Value]
) -> None:
    """Show what would change before anything does."""
    match = session.match
    try:
        amend = match.amendment(changes)
        keeping = match.amendment(changes, keep_announced=True)
        after = match.fork(amend)
    except Refused as error:
        shell.notify(refusal(error))
        return

    def apply(entry: Entry) -> None:
        session.enter(entry)
        sheet.dismiss()

    words = rich_label()
    words.setText(_differences(session, after))
    body = column(label(title, "accent"), scrolled(column(words, STRETCH)))
    if after.waiting and not after.over:
        body.addWidget(label(tr("history-asked-again"), "muted"))
    foot = row(STRETCH)
    if keeping != amend:
        body.addWidget(label(tr("history-was-announced"), "warning"))
        add(foot, button(tr("history-keep"), partial(apply, keeping), "large", name="keep"))
    add(foot, button(tr("history-apply"), partial(apply, amend), "primary", name="apply"))
    body.addLayout(foot)
    sheet = shell.open_sheet(tr("history-what-changes"), body, width=820, height=600)


def _differences(session: Session[Any], after: Match[Any]) -> str:
    def told(events: Sequence[Event]) -> list[tuple[str, str]]:
        chapters = session.kind.retell(after.setup, events)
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

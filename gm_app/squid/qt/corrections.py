"""The More menu: what the moderator does when the table and the app disagree."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.questions import Question
from engine.squid.game import SquidGame
from engine.squid.table import NAME_LIMIT

from ...play.session import Session
from ...shell import Shell
from ...text.words import tr
from ...ui.screens.play_screen import MenuItem
from ...ui.window.dialogs import ask_choice, ask_text
from ..wording import Wording
from .sheets import ask_survivors

_ICONS = {
    "survivors": "check",
    "move": "drag",
    "remove": "minus",
    "restore": "revive",
    "save": "shield",
    "timer": "timer",
    "withdraw": "left",
    "rename": "edit",
    "end": "trophy",
}
_ON_THE_BOARD = ("move", "remove", "restore", "save")


def menu_items(
    shell: Shell, session: Session[SquidGame], on_board: Callable[[str], object]
) -> list[MenuItem]:
    """`on_board` starts a correction that is made by clicking a member."""
    offered = {question.kind: question for question in session.game.corrections()}
    final = session.game.board.name == "final"
    return [
        (
            icon,
            tr("squid-fix-winner" if kind == "end" and final else f"squid-fix-{kind}"),
            partial(on_board, kind)
            if kind in _ON_THE_BOARD
            else partial(_ask, shell, session, offered[kind]),
        )
        for kind, icon in _ICONS.items()
        if kind in offered
    ]


def _ask(shell: Shell, session: Session[SquidGame], question: Question) -> None:
    view, kind = session.game.public_view(), question.kind
    words = Wording(view.names, view.members, view.game)
    correct = partial(session.correct, question.key)
    title = tr("squid-fix-end-note" if kind == "end" else f"squid-fix-{kind}").rstrip("…")

    def rename(team: Any) -> None:
        ask_text(shell, title, view.names[team], NAME_LIMIT, lambda name: correct((team, name)))

    if kind == "survivors":
        ask_survivors(shell, words, question, correct, named=not session.game.table.unknown)
    elif kind == "rename":
        ask_choice(shell, title, {team: words.team(team) for team in view.names}, rename)
    else:
        texts = {
            option: tr("squid-fix-no-winner") if option is None else words.answer(question, option)
            for option in question.options
        }
        ask_choice(shell, title, texts, correct)

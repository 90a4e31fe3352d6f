"""Stored games of every kind, played at random, and a hand for the file dialogs."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import FoxSetup
from engine.squid.table import SquidSetup, Team
from engine.werewolf.boards import ready_made
from engine.werewolf.setup import WerewolfSetup
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.squid.box_file import assumed_box
from gm_app.storage.library import Library

from ..random_play import random_answer

NAMES = ("Ann", "小明", "Cy", "怡君", "Ed", "Flo", "阿華", "Hal", "Ivy")
AWKWARD = ("<b>A</b>", "{ $x }", "-v", "🦊", "W" * 60, "$text", '"&amp;', "</li>", "Ivy")
SHORT_SERIES = ("tug_of_war", "final")


def setup_of(game, names=NAMES, seed=0):
    if game == "fox":
        specials = ("little_chick", "mother_hen", "rooster", "furlicia")
        return FoxSetup(names, filled(specials, 2, len(names), PRINTED), app_deals=True, seed=seed)
    if game == "werewolf":
        board = ready_made(len(names))[0]
        rules = replace(board.rules, sheriff="double")
        return WerewolfSetup(names, board.deck, rules, app_deals=True, seed=seed)
    teams = tuple(map(Team, ("red", "blue", "green"), names))
    return SquidSetup(assumed_box(), teams, SHORT_SERIES, deals=True, seed=seed)


def played(game="fox", *, library=None, seed=0, moves=10_000, names=NAMES):
    """A session after this many random moves, or at the end of the game."""
    rng = Random(seed)
    session = Session.start(library or Library(None), game_kind(game), setup_of(game, names, seed))
    for _ in range(moves):
        if session.match.over:
            break
        session.enter(random_answer(session.match, rng))
    return session


def pick_file(desk, path):
    """Type a path into the open file dialog, and press Enter."""
    (dialog,) = (each for each in desk.shell.findChildren(QFileDialog) if each.isVisible())
    box = dialog.findChild(QLineEdit, "fileNameEdit")
    box.setText(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return)
    desk.settle()
    desk.shell.activateWindow()
    desk.settle()


def narrow(desk, by, to):
    """Pick an item of a submenu of the standings."""
    menu = desk.find("standings").menu()
    menu.popup(desk.shell.geometry().center())
    desk.settle()
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == by))
    QTest.keyClick(menu, Qt.Key.Key_Right)
    (inner,) = (each for each in menu.findChildren(QMenu) if each.isVisible())
    action = next(each for each in inner.actions() if each.text() == to)
    QTest.mouseClick(inner, Qt.MouseButton.LeftButton, pos=inner.actionGeometry(action).center())
    desk.settle()

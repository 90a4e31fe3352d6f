"""Home, the library, the recap, the shelf and the file dialogs, clicked for real."""

import base64
from html.parser import HTMLParser

import msgspec
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.game import Summary
from gm_app.play.exchange import exported, read_game
from gm_app.play.registry import GAMES
from gm_app.ui.screens.home import Home
from gm_app.ui.screens.library import ROWS
from gm_app.ui.screens.listing import result
from gm_app.ui.screens.presets import Presets
from gm_app.ui.window import files

from .games import AWKWARD, pick_file, played

Key = Qt.Key


def test_the_sample_is_offered_once_and_stays_at_hand(desk):
    assert "First time here?" in desk.text()
    desk.click("no-sample")
    assert "First time here?" not in desk.text()
    desk.click("sample-fox")
    assert not desk.match.over


@pytest.mark.parametrize("game", GAMES)
def test_a_banner_starts_its_game(desk, game):
    desk.click(f"banner-{game}")
    assert type(desk.page).__module__.startswith(f"gm_app.{game}.")


def test_only_what_is_seen_is_built(desk):
    def stock(count):
        for saved in (played().saved, played(moves=3).saved):
            for copy in range(count):
                desk.shell.library.save(msgspec.structs.replace(saved, id=f"{saved.id}{copy}"))

    def widgets():
        desk.shell.go_home()
        desk.settle()
        at_home = len(desk.page.findChildren(QWidget))
        desk.click("library")
        return at_home, len(desk.page.findChildren(QWidget))

    stock(ROWS + 1)
    few = widgets()
    stock(ROWS + 4)
    assert widgets() == few
    desk.click("later")
    desk.click("later")
    assert "21–25 of 25" in desk.text()
    assert not desk.find("later").isEnabled()


def test_an_unfinished_game_is_resumed_and_never_retold(desk):
    session = played(library=desk.shell.library, moves=12)
    desk.click("library")
    assert desk.find("recap") is None
    desk.click("tab-unfinished")
    assert desk.find("recap") is None
    desk.click("resume")
    assert desk.game.events == session.match.game.events
    desk.shell.show_recap(session.saved)
    assert desk.page.chapters == []


def test_deleting_asks_first(desk):
    library = desk.shell.library
    played(library=library)
    desk.click("library")
    desk.click("delete")
    desk.click("keep")
    assert library.count(over=True) == 1
    desk.click("delete")
    desk.click("really-delete")
    assert library.count(over=True) == 0
    assert desk.find("recap") is None


def test_players_are_listed_with_their_wins(desk):
    summary = played(library=desk.shell.library, names=AWKWARD).saved.summary
    desk.click("library")
    desk.click("tab-fox")
    lines = desk.text().splitlines()
    assert set(AWKWARD) <= set(lines)
    assert lines.count("1 win") == len(summary.winners) > 0


def texts_of(chapter):
    """Of a table of ballots, its title and how many votes each got."""
    for part in chapter.told:
        yield from [part] if isinstance(part, str) else (part.title, *(c[1] for c in part.cells()))


@pytest.mark.parametrize("game", GAMES)
def test_the_recap_steps_on_the_board_and_the_projector(desk, game, monkeypatch):
    shown = []
    monkeypatch.setattr(desk.shell.projector, "present", lambda _, chapter: shown.append(chapter))
    played(game, library=desk.shell.library)
    desk.click("library")
    desk.click("recap")
    chapters, first_picture = desk.page.chapters, desk.page.board.grab().toImage()
    last = len(chapters) - 1
    for key, at in (
        (Key.Key_Left, 0),
        (Key.Key_Space, 1),
        (Key.Key_PageUp, 0),
        (Key.Key_End, last),
        (Key.Key_PageDown, last),
        (Key.Key_Home, 0),
        (Key.Key_Right, 1),
    ):
        desk.press(key)
        assert shown[-1] is chapters[at]
        assert all(text in desk.text() for text in texts_of(chapters[at]))
    assert desk.page.board.grab().toImage() != first_picture
    desk.click("previous")
    desk.click("next")
    desk.shell.switch_language()
    desk.settle()
    assert shown[-1] is desk.page.chapters[1]
    assert shown[-1].title != chapters[1].title
    desk.press(Key.Key_Escape)
    assert shown[-1] is None
    assert desk.find("recap")


class WebPage(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("game", GAMES)
def test_the_web_page_is_whole_and_names_stay_text(desk, game, tmp_path):
    saved = played(game, library=desk.shell.library, names=AWKWARD).saved
    desk.click("library")
    desk.click("recap")
    desk.choose("Save as a web page", "share")
    pick_file(desk, tmp_path / "recap")
    page = WebPage((tmp_path / "recap.html").read_text(encoding="utf-8"))
    chapters = desk.page.chapters
    assert all(text in page.text for chapter in chapters for text in texts_of(chapter))
    assert all(name in page.text for name in saved.summary.players)
    assert ("table" in page.tags) == (game != "squid")
    assert "b" not in page.tags
    assert all(link.startswith(("#", "data:")) for link in page.links)
    boards = [link.partition(",")[2] for link in page.links if link.startswith("data:image/png")]
    assert len(boards) == len(chapters)
    assert len(set(boards)) > 1
    assert QImage.fromData(base64.b64decode(boards[0])).width() >= 1000


def test_export_then_import(desk, tmp_path):
    saved = played(library=desk.shell.library).saved
    desk.click("library")
    desk.click("export")
    pick_file(desk, tmp_path / "一局.json")
    assert read_game(tmp_path / "一局.json").steps == saved.steps
    desk.click("delete")
    desk.click("really-delete")
    desk.click("import")
    pick_file(desk, tmp_path / "一局.json")
    assert desk.page.chapters
    assert desk.shell.library.load(saved.id).steps == saved.steps


def test_opening_a_file_resumes_under_the_cover_or_says_why_not(desk, tmp_path):
    path, session = tmp_path / "game.json", played(moves=15)
    path.write_bytes(exported(session.saved)[:-9])
    desk.shell.open_file(path)
    assert isinstance(desk.page, Home)
    assert "damaged" in desk.shell.notices.texts[-1]
    path.write_bytes(exported(session.saved))
    desk.shell.open_file(path)
    assert desk.shell.covered
    assert desk.game.events == session.match.game.events


def test_cancelling_a_dialog_does_nothing(desk):
    files.ask_to_open(desk.shell, "Open", "*.txt", pytest.fail)
    QTest.keyClick(desk.shell.findChild(QFileDialog), Key.Key_Escape)
    desk.settle()
    assert desk.shell.findChild(QFileDialog) is None


def test_a_write_that_fails_is_told(desk, tmp_path):
    folder = tmp_path / "unplugged"
    folder.mkdir()
    files.save_as(desk.shell, "Save", "a.txt", lambda: folder.rmdir() or b"text")
    pick_file(desk, folder / "a.txt")
    assert "was not saved" in desk.shell.notices.texts[-1]


def test_the_shelf_saves_uses_deletes_and_takes_back(desk):
    used, name = [], "<b>A</b> & 五"

    def shelf(current):
        presets = Presets(desk.shell.library, "groups", list[str], current, used.append)
        presets.open(desk.shell, "Groups")
        desk.settle()

    shelf(["Ann"])
    assert not desk.find("shelf-save").isEnabled()
    desk.paste(f" {name} ")
    desk.press(Key.Key_Return)
    desk.press(Key.Key_Escape)
    shelf(["Bo"])
    desk.paste(name)
    assert desk.find("shelf-save").accessibleName() == "Replace"
    desk.click(f"forget-{name}")
    assert desk.shell.library.names("groups") == []
    desk.click(f"restore-{name}")
    desk.click(f"use-{name}")
    assert used == [["Ann"]]
    assert desk.find("shelf-name") is None


def test_a_team_without_a_name_wins_by_its_colour():
    assert "Pink" in result("squid", Summary(("", ""), 6, True, ("",), "pink"))
    assert result("squid", Summary(("", "Ann"), 6, True, ("Ann",), "pink")) == "Won by Ann"
    assert result("squid", Summary(("", ""), 6, True)) == "Finished"

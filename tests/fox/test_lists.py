"""A list on its way to the ring: the preview, dropped files, and how names are said."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_app.play import exchange
from gm_app.speech.studio import pieces
from gm_app.text.lines import Seat, line
from gm_app.text.words import tr
from gm_app.ui.widgets.kit import Button

from ..files.test_roster_kinds import CLUB, SAMPLES

SIGN_UP = "週五接龍\n1. 小美 +1\n2. 阿志（取消）\n3. Ben, running late\n4. <b>Cy</b>"


def drop(desk, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(desk.shell.windowHandle(), kind(QPoint(200, 200), *how))
    desk.settle()


def shown(desk):
    rows = desk.find("roster")
    items = map(rows.topLevelItem, range(rows.topLevelItemCount()))
    return [(i.checkState(0) == Qt.CheckState.Checked, i.text(0), i.text(3)) for i in items]


def ticked(desk):
    return [name for tick, name, _ in shown(desk) if tick]


def tick(desk, at):
    rows = desk.find("roster")
    area = rows.visualItemRect(rows.topLevelItem(at))
    desk.click_at(rows.viewport(), QPoint(area.left() + 14, area.center().y()))


def pick(desk, name, text):
    box = desk.find(name)
    desk.click(box)
    view = box.view()
    view.setCurrentIndex(view.model().index(box.findText(text), 0))
    QTest.keyClick(view, Qt.Key.Key_Return)
    desk.settle()


def seated(desk):
    return [line.strip() for line in desk.find("names").toPlainText().splitlines()]


def test_a_paste_says_what_was_left_out_and_each_line_can_be_ticked(desk):
    desk.click("new-fox")
    desk.paste("Ann\nBo")
    assert not desk.find("check")
    desk.find("names").clear()
    desk.paste(SIGN_UP)
    assert "2 left out" in desk.text()
    desk.click("check")
    assert shown(desk) == [
        (False, "週五接龍", "It is above the list, or a title"),
        (True, "小美", ""),
        (True, "小美 +1", "A guest"),
        (False, "阿志", "Not coming"),
        (True, "Ben", "The rest is a remark"),
        (True, "<b>Cy</b>", ""),
    ]
    for at in (2, 3, 0):
        tick(desk, at)
    assert "Seat 5 players" in desk.text()
    desk.press(Qt.Key.Key_Return)
    assert seated(desk) == ["週五接龍", "小美", "阿志", "Ben", "<b>Cy</b>"]
    assert len(desk.page.content.board.picture.seats) == 5


def test_a_seated_player_called_name_is_no_heading_when_more_are_typed(desk):
    desk.shell.library.keep("groups", "Friday", ["Ann", "Bo", "Name"])
    for control in ("new-fox", "saved", "use-Friday"):
        desk.click(control)
    desk.find("names").setFocus()
    desk.paste("\nCy")
    assert [seat.name for seat in desk.page.content.board.picture.seats] == seated(desk)
    assert seated(desk) == ["Ann", "Bo", "Name", "Cy"]


def test_a_name_is_changed_in_the_preview(desk):
    desk.click("new-fox")
    desk.paste(SIGN_UP)
    desk.click("check")
    rows = desk.find("roster")
    spot = rows.visualItemRect(rows.topLevelItem(2)).center()
    for act in (QTest.mouseClick, QTest.mouseDClick):
        act(rows.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QTest.keyClicks(desk.shell.focusWidget(), "Di")
    desk.press(Qt.Key.Key_Return)
    desk.click("seat")
    assert seated(desk) == ["小美", "Di", "Ben", "<b>Cy</b>"]


def test_a_dropped_workbook_opens_the_set_up_with_a_choice_of_sheet_and_column(desk):
    drop(desk, SAMPLES / "club.ods")
    assert ticked(desk) == CLUB
    pick(desk, "column", "暱稱")
    assert ticked(desk) == ["小華", "Annie"]
    pick(desk, "sheet", "Notes")
    assert ticked(desk) == ["Snacks"]
    desk.press(Qt.Key.Key_Escape)
    assert seated(desk) == []


def test_a_file_is_read_again_in_another_encoding(desk, tmp_path):
    (tmp_path / "list.txt").write_bytes("Ann\n璿\n婕\nBo".encode("big5"))
    desk.click("new-fox")
    drop(desk, tmp_path / "list.txt")
    pick(desk, "encoding", "UTF-8: cannot be read")
    assert "not valid UTF-8" in desk.text() and not desk.find("seat").isEnabled()
    pick(desk, "encoding", "Big5: 璿")
    desk.click("seat")
    assert seated(desk) == ["Ann", "璿", "婕", "Bo"]


def test_minus_takes_the_last_name_off_and_plus_brings_it_back(desk):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    desk.click("new-fox")
    desk.paste("\n".join(names))
    draft = desk.host.lobby.draft
    people = list(draft.people)
    fewer, more = (
        next(each for each in desk.page.findChildren(Button) if each.accessibleName() == tr(key))
        for key in ("setup-one-fewer", "setup-one-more")
    )
    for step in (more, fewer, fewer, fewer):
        desk.click(step)
    assert (seated(desk), desk.find("seats").value()) == (names[:6], 6)
    for _ in range(3):
        desk.click(more)
    assert (seated(desk), draft.names, draft.people[:8]) == (names, [*names, ""], people)


def test_what_could_be_read_two_ways_is_settled_in_the_preview(desk):
    desk.click("new-fox")
    desk.paste("Taipei\tAnn\nTainan\tBo")
    assert "Choose the column" in desk.text()
    desk.click("check")
    pick(desk, "column", "Ann")
    desk.click("seat")
    assert (seated(desk), "Choose the column" in desk.text()) == (["Ann", "Bo"], False)


def test_no_dropped_file_leaves_a_game_and_an_exported_one_opens(desk, tmp_path):
    desk.shell.start_sample("fox")
    page = desk.page
    (tmp_path / "game.json").write_bytes(exchange.exported(desk.host.state.session.saved))
    drop(desk, tmp_path / "game.json")
    assert desk.page is page and "not opened during a game" in desk.text()
    desk.click("home")
    drop(desk, tmp_path / "game.json")
    assert desk.host.playing and desk.shell.covered


def test_how_a_name_is_said_can_be_heard_and_stays_with_its_group(desk, monkeypatch):
    voice, heard = desk.host.voice, []
    monkeypatch.setattr(voice, "audition", lambda said, languages: heard.append(said))

    def say_as(text):
        desk.click("sayings")
        desk.find("say-2").setText(text)
        desk.click("hear-2")
        desk.click("close")
        return pieces(heard[-1], "en", names=True, sayings=voice.settings.now.sayings)[1].text

    desk.click("new-fox")
    desk.paste("Ann\nSiobhan")
    assert say_as("Shivawn") == "Shivawn"
    desk.click("saved")
    desk.paste("Friday")
    for name in ("shelf-save", "close"):
        desk.click(name)
    assert say_as("") == "Siobhan"
    for name in ("saved", "use-Friday"):
        desk.click(name)
    assert (seated(desk), voice.settings.now.sayings) == (
        ["Ann", "Siobhan"],
        {"Siobhan": "Shivawn"},
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [
        *(("曾志明", "增志明"), ("單文傑", "善文傑"), ("區家明", "歐家明"), ("小曾", "小增")),
        *(("尉遲明", "玉遲明"), ("樂心怡", "月心怡"), ("Amy 曾", "Amy 增")),
        *((same, same) for same in ("樂樂", "阿華", "陳曾華", "曾經的少年郎", "Ann")),
    ],
)
def test_a_surname_is_read_as_a_surname(name, said):
    assert pieces(line(Seat(1, name)), "zh-TW", names=True)[1].text == said


def test_a_sample_game_gives_no_warning_about_names_but_a_real_one_does(desk):
    for begin, warned in (("start_sample", False), ("set_up", True)):
        getattr(desk.shell, begin)("fox")
        desk.host.voice._studio._report("voice-notice-no-name-voice")
        desk.settle()
        assert ("seat number" in " ".join(desk.shell.notices.texts)) == warned

"""Teaching, notes, the victory, the evening's score, and how names and languages are shown."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout

from gm_app.hidden.aside import Aside, aside_of
from gm_app.hidden.commands import Recite
from gm_app.play.commands import Correct
from gm_app.play.exchange import exported, game_in
from gm_app.text.names import unbroken, use_names
from gm_app.ui.widgets.theme import font

from ..files.games import played
from .nights import SCRIPTED, Table
from .tables import NAMES

RIGHT = Qt.MouseButton.RightButton


def test_the_13_roles_are_taught_in_about_two_minutes_with_no_press():
    table = Table(SCRIPTED, 15).deal()
    table.listen()
    since, start, posters = len(table.voice.heard), table.clock.now(), []
    table.host.room.changed.connect(lambda _: posters.append(table.host.room.extras.poster))
    table.send(Recite("teach"), 0)
    assert table.clock.run_until(lambda: not table.host.room.extras.poster)
    assert 90 < table.clock.now() - start < 140
    cards = [poster.art.removeprefix("cards/") for poster in posters[3:] if poster]
    assert cards == list(SCRIPTED)
    said = " ".join(table.said(since))
    assert "The chickens win when" in said and "Rooster" in said and "Cultist" not in said
    assert (table.match.entries, table.host.prompt.title) == ([], "The deal")


def test_a_lesson_shows_on_the_table_window_and_is_paged_by_hand_when_muted(desk, me):
    me.set_up(NAMES[:6], ("fox", "doctor", *["chicken"] * 4))
    desk.click("projector")
    table = desk.shell.projector.window
    desk.click("teach")
    desk.clock.advance(60)
    assert [tile.note for tile in table.poster.poster.tiles] == ["1 player", "5 players"]
    me.next(3)
    assert table.poster.poster.title == "The Doctor"
    assert "takes any harm" in desk.text(table)
    desk.click("earlier")
    desk.click("cancel")
    assert table.view.isVisible() and "draw a card" in desk.text(table)
    me.roll_call({1: "fox", 2: "doctor"})
    me.night("J")
    with pytest.raises(AssertionError, match="no 'Teach this deck'"):
        desk.choose("Teach this deck")


def test_a_note_is_kept_with_the_game_and_is_as_private_as_the_cards(desk, me):
    me.start("fox").night()
    me.next()
    me.seat(3, button=RIGHT)
    desk.paste("<b>says she is the Doctor</b>")
    desk.click("done")
    desk.restart()
    desk.click("projector")
    for window in (desk.shell, desk.shell.projector.window):
        assert "Doctor" not in desk.text(window)
    assert "Doctor" not in desk.page.board.accessibleDescription()
    desk.click("peek")
    assert "3 Cy: <b>says she is the Doctor</b>" in desk.text()
    assert "Doctor" not in desk.shell.projector.window.view.board.accessibleDescription()
    travelled = game_in(exported(desk.host.state.session.saved))
    assert aside_of(travelled).notes == {3: "<b>says she is the Doctor</b>"}
    desk.choose("A note on a player…")
    me.seat(3)
    desk.press(Qt.Key.Key_Backspace)
    desk.click("done")
    desk.click("peek")
    assert me.picture[3].note == ""


@pytest.mark.parametrize("junk", [None, 7, {"left": {"1/dusk/": -1}}, {"notes": {"x": "y"}}])
def test_an_aside_that_cannot_be_read_costs_only_itself(qapp, junk):
    saved = played(moves=20).saved
    saved.aside = junk
    assert aside_of(game_in(exported(saved))) == Aside()


def test_a_bad_field_or_note_takes_no_other_with_it(qapp):
    saved = played(moves=20).saved
    saved.aside = {"left": 7, "notes": {"1": "fine", "2": 5, "3": "too"}, "way": "by-voter"}
    assert aside_of(saved) == Aside(notes={1: "fine", 3: "too"}, way="by-voter")


def win(desk, me, side, *cards):
    me.start(*cards, players=6)
    desk.host.send(Correct("end", side))
    me.next()


def test_a_victory_fills_the_table_window_and_the_evening_adds_up(desk, me):
    desk.shell.projector.toggle()
    table = desk.shell.projector.window
    win(desk, me, "foxes", "fox")
    poster = table.poster.poster
    assert (poster.title, poster.foot) == ("The foxes win", "")
    assert table.poster.width() > 0.95 * table.width()
    assert [tile.text for tile in poster.tiles if tile.lit] == ["1 Ann"]
    desk.click("undo")
    assert not table.poster.isVisible()
    me.next()
    win(desk, me, "chickens", "chicken", "fox")
    for text in ("2 games this evening", "2 wins: Ann", "1 win: Cy, Di, Ed, Flo", "yet: Bo"):
        assert text in desk.text()
    assert [tile.trophies for tile in table.poster.poster.tiles] == [2, 1, 1, 1, 1, 0]
    desk.shell.switch_language()
    desk.settle()
    assert table.poster.poster.title == "雞群獲勝"


def test_a_chinese_only_game_has_no_english(desk, me):
    desk.host.preferences.change(language="zh-TW")
    desk.host.voice.settings.change(languages=("zh-TW",))
    me.start("fox", "darth_vixen", "doctor", names=[f"玩家{n}" for n in range(8)])
    desk.shell.projector.toggle()
    for step in ("H", "N'"):
        me.night(step)
        shown = desk.text() + desk.text(desk.shell.projector.window)
        assert "請睜眼" in shown
        assert set(re.findall("[A-Za-z]{2,}", shown)) <= {"Ctrl", "Enter"}


@pytest.mark.parametrize("name", ["歐陽子晴", "Mary Ann Li-Wong", "阿 Ken", "🦊小狐"])
@pytest.mark.parametrize("call", ["12 號 {}", "12 {}"])
def test_no_name_breaks_across_lines(qapp, name, call):
    use_names(["Ann", name])
    whole = call.format(name)
    for width in range(200, 420, 7):
        layout = QTextLayout(text := unbroken(f"昨天晚上 last night：{whole}，被吃掉了"), font(19))
        layout.beginLayout()
        rows = []
        while (row := layout.createLine()).isValid():
            row.setLineWidth(width)
            units = text.encode("utf-16-le")[2 * row.textStart() :][: 2 * row.textLength()]
            rows.append(units.decode("utf-16-le"))
        assert any(unbroken(whole) in row for row in rows)

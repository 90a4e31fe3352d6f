"""What players could see or hear: the screen by day, the cover, the cards and the table window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gm_app.play import host
from gm_app.speech.narrator import Narrator
from gm_app.text.words import LANGUAGES

from ..desk import CTRL
from .tables import NAMES, facts

Key = Qt.Key


def perceived(desk, window):
    """Its pixels, and all that a screen reader or a tooltip would give."""
    desk.settle()
    widgets = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    told = [
        (each.accessibleName(), each.accessibleDescription(), each.toolTip()) for each in widgets
    ]
    return window.grab().toImage(), told, desk.text(window)


def glow(desk):
    image = desk.shell.grab().toImage()
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(1, 1, mode=smooth).pixelColor(0, 0).getRgb()[:3]


def test_two_games_that_differ_only_in_secrets_give_the_room_the_same(desk, me, monkeypatch):
    spoken = []
    monkeypatch.setattr(Narrator, "say", lambda voice, lines: (spoken.extend(lines), voice.stop()))

    def play(cards, ward, **choices):
        seen = []

        def look():
            if not desk.shell.projector.window:
                desk.shell.projector.toggle()
            laptop = perceived(desk, desk.shell) if desk.host.room.view.phase != "night" else ()
            seen.append((perceived(desk, desk.shell.projector.window), laptop))

        def amend_the_hen(seat):
            desk.click("history")
            if desk.find("secrets"):
                desk.click("secrets")
            desk.pick_row("moves", "Mother Hen", last=True)
            for name in (f"{seat} {NAMES[seat - 1]}", "apply"):
                desk.click(name)
            look()

        def meddle():
            for key in (Key.Key_Z, Key.Key_Y, Key.Key_R, Key.Key_L, Key.Key_L):
                desk.press(key, CTRL)
                look()
                if desk.shell.covered:
                    desk.click("uncover")
            for size in ((1920, 1080), (1280, 720)):
                desk.shell.resize(*size)
                look()
            desk.restart()
            look()

        me.start(*cards)
        spoken.clear()
        for step in "DGHJO":
            me.night(step, **choices)
            look()
        amend_the_hen(ward)
        meddle()
        for _ in range(3):
            me.next()
            look()
        amend_the_hen(ward + 1)
        meddle()
        me.seat(7, 6)
        me.next()
        desk.click("by-voter")
        look()
        desk.click("as-counts")
        me.seat(6, 6)
        desk.click("rest-7")
        meddle()
        me.next()
        seen.append(perceived(desk, desk.shell.projector.window))
        return seen, [line.text(language) for line in spoken for language in LANGUAGES]

    roles = ("fox", "little_chick", "mother_hen", "doctor", "companion_egg", "chicken", "chicken")
    one = play(roles, 1, little_chick=1, mother_hen=3, doctor=5, pack=8)
    other = play(roles[::-1], 4, little_chick=2, pack=8)
    assert "Seat 8, Hal, was eaten last night. The card was Chicken." in one[1]
    assert any("was eaten last night" in table[2] for table, _ in one[0][:-1])
    assert len({each[0][2] for each in one[0][:-1]}) > 8
    # Seat 7 was the second game's only fox: even so, nothing shows until victory is announced.
    assert [at for at, each in enumerate(one[0]) if each != other[0][at]] == []
    assert one[1] == other[1]


def test_by_day_the_moderators_screen_hides_everything_until_a_peek(desk, me):
    def morning(cards, **choices):
        me.start(*cards).night(pack=8, **choices)
        me.next()
        return perceived(desk, desk.page)

    one = morning(("fox", "fox", "pollo_loco", "mother_hen"), mother_hen=2)
    assert morning(("mother_hen", "pollo_loco", "fox", "fox")) == one
    desk.press(Key.Key_F2)
    assert me.picture[3].card == "fox"
    assert desk.page.sides.isVisible()
    assert desk.page.board.picture.arrows
    me.next()
    assert me.picture[3].card == ""


def test_a_setting_keeps_the_cards_on_by_day(desk, me):
    me.start("fox").night()
    me.next()
    desk.choose("Settings")
    desk.click("cards_by_day")
    desk.click("back")
    assert (me.view.phase, me.picture[1].card) == ("morning", "fox")


def test_an_undo_from_the_day_into_the_night_covers_the_board(desk, me):
    me.start("fox").night(pack=3)
    me.next()
    desk.press(Key.Key_PageUp)
    assert (me.view.step, desk.shell.covered) == ("O", True)


def test_cards_stay_hidden_while_eyes_are_closing(me):
    me.start("fox").night()
    me.vote({2: 8})
    me.next()
    assert (me.view.step, me.picture[1].card) == ("A", "")


def test_no_secret_changes_the_glow_of_the_screen(desk, me):
    me.start("fox", "metal_hen", players=15).night("E")
    glows = []
    for target in (1, 5):
        me.seat(target)
        glows.append(glow(desk))
    assert glows[0] == pytest.approx(glows[1], abs=1.01)
    for _ in range(3):
        desk.click("undo")
    me.next()
    real = glow(desk)
    desk.choose("A player goes home…")
    me.seat(2)
    assert "Dummy" in desk.text()
    assert glow(desk) == pytest.approx(real, abs=2.01)


def test_one_key_covers_the_board_and_no_stray_key_lifts_it(desk, me):
    me.start("fox").night("J")
    me.seat(3)
    desk.press(Key.Key_Escape)
    covered, entries = desk.shell.grab().toImage(), list(desk.match.entries)
    assert "Ctrl+Enter" in desk.text()
    for key in (Key.Key_Escape, Key.Key_Space, Key.Key_Tab, Key.Key_Return, Key.Key_PageUp):
        desk.press(key)
    desk.press(Key.Key_Z, CTRL)
    assert (desk.shell.grab().toImage(), desk.match.entries) == (covered, entries)
    desk.shell.resize(1920, 1080)
    desk.settle()
    assert desk.shell.covered
    desk.press(Key.Key_Return, CTRL)
    desk.press(Key.Key_Space)
    assert me.view.step == "O"


@pytest.mark.parametrize("signal", ["screenAdded", "screenRemoved", "primaryScreenChanged"])
def test_a_change_of_screens_covers_the_board(desk, me, signal):
    me.start("fox").night("J")
    getattr(QGuiApplication.instance(), signal).emit(desk.shell.screen())
    assert desk.shell.covered


def test_the_main_window_shows_the_tables_view_and_leaves_through_the_cover(desk, me):
    me.start("fox").night(pack=3)
    desk.choose("Show the table's view here")
    desk.press(Key.Key_Space)
    mirror = desk.shell.focusWidget()
    assert "Seat 3, Cy, was eaten" in desk.text(mirror)
    assert [seat.card for seat in mirror.table.view.board.picture.seats[:3]] == ["", "", "chicken"]
    board = mirror.table.view.board
    for _ in range(2):
        desk.press(Key.Key_Space)
    for seats in ((1, 2), (2,) * 7):
        for seat in seats:
            desk.click_at(mirror, board.mapTo(mirror, board.spot_of(seat)))
        desk.press(Key.Key_Space)
    assert "Seat 2, Bo, is exiled" in desk.text(mirror)
    desk.press(Key.Key_H, CTRL)
    assert not desk.find("moves")
    desk.press(Key.Key_Return, CTRL)
    assert desk.shell.covered


def test_the_clicker_and_the_cover_key_work_from_the_table_window(desk, me):
    me.start("fox")
    desk.click("projector")
    QTest.keyClick(desk.shell.projector.window, Key.Key_PageDown)
    QTest.keyClick(desk.shell.projector.window, Key.Key_Escape)
    assert (me.view.step, desk.shell.covered) == ("J", True)


def test_a_double_click_passes_no_gate(desk, me, monkeypatch):
    def double_click_stops_at(step):
        with monkeypatch.context() as slow:
            slow.setattr(host, "DOUBLE_CLICK", 3600)
            desk.clock.advance(3600)
            me.next(2)
        assert (me.view.step or me.view.phase) == step

    me.start("fox").night("J")
    me.seat(3)
    double_click_stops_at("O")
    me.vote({2: 7})
    double_click_stops_at("A")
    me.night()
    me.vote({1: 6})
    double_click_stops_at("over")


def test_a_double_click_on_a_seat_counts_twice_only_in_a_vote(desk, me):
    def double_click(player):
        board = desk.page.board
        me.seat(player)
        QTest.mouseDClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.spot_of(player))

    me.start("fox").night()
    me.to_discussion()
    double_click(2)
    me.next()
    double_click(2)
    assert me.view.counts == ((2, 2),)


def test_by_day_the_history_keeps_the_night_behind_a_button(desk, me):
    me.start("fox").night(pack=3)
    me.next()
    desk.click("history")
    public = ["Night 1", "3 Cy is out: eaten. Card shown: Chicken."]
    assert desk.rows("moves") == public
    desk.click("secrets")
    secret = ["The opening", "the pack: 1 Ann", "Night 1", "Foxes (1 Ann) bit 3 Cy."]
    assert desk.rows("moves") == [*secret, public[1]]


@pytest.mark.parametrize("way_out", ["cancel-chase", "keep-power", None])
def test_darth_vixens_card_leaves_only_through_the_cover(desk, me, way_out):
    me.start("darth_vixen", "fox", "rooster").night("N'", rooster=1)
    card = desk.shell.focusWidget()
    assert "Chase" in desk.text(card)
    assert "Rooster" not in desk.text(card)
    desk.press(Key.Key_Escape)
    assert card.isVisible()
    desk.click(way_out) if way_out else desk.press(Key.Key_Return, CTRL)
    assert desk.shell.covered
    assert not desk.find("uncover")
    assert me.view.step == ("O" if way_out else "N'")
    assert (desk.game.night.choices.get("darth_vixen") == "chase") == (way_out == "cancel-chase")


def test_the_app_deals_and_each_player_sees_only_their_own_card(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(NAMES[:6]))
    me.next()
    desk.click("app-deals")
    me.next(2)
    viewer = desk.shell.focusWidget()
    for player in desk.game.table.ring:
        assert "Pass the laptop to" in desk.text(viewer)
        desk.press(Key.Key_Space)
        assert not desk.find("hold")
        desk.press(Key.Key_Return)
        face_down = desk.text(viewer)
        assert f"{player.id} {player.name}" in face_down
        for slip in (Key.Key_Return, Key.Key_Escape, Key.Key_PageDown, Key.Key_F2):
            desk.press(slip)
        assert desk.text(viewer) == face_down
        QTest.mousePress(desk.find("hold"), Qt.MouseButton.LeftButton)
        assert viewer.art.name == f"cards/{player.card}"
        QTest.mouseRelease(desk.find("hold"), Qt.MouseButton.LeftButton)
        assert desk.text(viewer) == face_down
        desk.click("seen")
    assert desk.shell.covered
    assert not desk.find("uncover")
    desk.press(Key.Key_Return, CTRL)
    assert not any(seat.card for seat in me.picture.values())
    while me.view.phase != "night":
        me.next()
    assert sorted(card for _, card in facts(desk.match, "dealt")[0]["cards"]) == sorted(
        me.view.deck
    )


@pytest.mark.parametrize("change", ["resize", "language"])
def test_what_a_player_has_in_hand_never_gets_a_way_to_the_board(desk, me, change):
    def restyle():
        if change == "resize":
            desk.shell.resize(*((1280, 720) if desk.shell.width() > 1280 else (1920, 1080)))
        else:
            desk.shell.switch_language()
        desk.settle()
        assert not desk.find("uncover")

    me.start("fox", "doctor")
    desk.choose("Show a player their card…")
    me.seat(2)
    restyle()
    desk.click("handed")
    restyle()
    QTest.mouseClick(desk.find("hold"), Qt.MouseButton.LeftButton)
    desk.click("seen")
    restyle()
    assert desk.shell.covered
    desk.press(Key.Key_Return, CTRL)
    assert not desk.shell.overlaid


def test_the_tables_view_stays_through_a_resize(desk, me):
    me.start("fox").night("J")
    desk.choose("Show the table's view here")
    desk.shell.resize(1920, 1080)
    desk.settle()
    assert "Foxes, open your eyes" in desk.text(desk.shell.focusWidget())
    assert not desk.find("uncover")


def test_by_day_an_amends_preview_tells_no_secret(desk, me):
    me.start("fox", "little_chick").night(little_chick=1)
    me.next()
    desk.choose("Two cards were mixed up…")
    me.seat(1, 5)
    assert "Only the record changes." in desk.text()
    desk.press(Key.Key_Escape)
    desk.click("peek")
    desk.choose("Two cards were mixed up…")
    me.seat(1, 5)
    assert "Fox: 5 Ed" in desk.text()

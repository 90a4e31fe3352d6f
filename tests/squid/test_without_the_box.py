from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor

from gm_app.squid.qt.scenes.marbles import THROW

from .tables import setup_of

Key = Qt.Key


def test_the_laptop_is_passed_behind_a_cover_and_no_card_shows(desk, me):
    def screens(card):
        me.start(setup_of(3, deals=True, bots=["red"]))
        me.type(card)
        assert not desk.prompt.rows and "white" not in desk.game.board.face_down
        desk.press(Key.Key_Space)
        assert "Pass the laptop to White" in desk.text()
        desk.press(Key.Key_Space)
        me.type(card)
        assert desk.game.board.face_down["white"] == int(card)
        assert "Pass the laptop to Pink" in desk.text()
        desk.click("handed")
        me.scene.motion.skip()
        desk.settle()
        return desk.shell.grab().toImage(), desk.text()

    assert screens("1") == screens("4")


def test_one_person_plays_a_series_against_bots(desk, me):
    me.start(setup_of(3, size=2, deals=True, bots=["pink", "red"], seed=1))
    while not desk.match.over:
        assert not desk.find("handed")
        me.step()
    assert desk.game.winner and len(desk.game.scores) == 18


def test_the_marble_goes_as_far_as_it_is_pulled(desk, me):
    me.start(setup_of(3, ["marbles"], size=1, deals=True))
    me.play_until(lambda: me.asked == "contest")
    desk.click("option-roll")
    desk.click("go")
    assert "Pull the marble back" in me.hint

    def roll(pull):
        me.drag(THROW, THROW - pull)
        (distance,) = me.view.facts["rolls"]
        desk.click("undo")
        return distance

    assert 0 <= roll(QPointF(95, 0)) < roll(QPointF(50, 0)) == roll(QPointF(50, 0))
    assert roll(QPointF(125, 0)) == roll(QPointF(70, 50)) == -1
    for key in (*[Key.Key_Left] * 16, Key.Key_Return):
        desk.press(key)
    assert 100 < me.view.facts["rolls"][0] < 190


def test_hidden_marbles_are_followed_by_the_cover_and_the_pointer_moves_away(desk, me):
    me.start(setup_of(3, ["marbles"], size=1, deals=True))
    me.play_until(lambda: me.asked == "contest")
    for button in ("option-guess", "go", "handed"):
        desk.click(button)
    two = desk.find("option-2")
    QCursor.setPos(two.mapToGlobal(two.rect().center()))
    desk.click(two)
    assert (me.asked, bool(desk.find("handed"))) == ("guess", True)
    assert desk.page.board.rect().contains(desk.page.board.mapFromGlobal(QCursor.pos()))


def test_a_team_lays_its_whole_hand_at_once_and_the_history_shows_none_of_it(desk, me):
    me.start(setup_of(3, ["tug_of_war"], deals=True, bots=["red"]))
    me.play_until(lambda: me.asked == "lay")
    holders = []
    while me.asked == "lay":
        if desk.find("handed"):
            holders.append(desk.prompt.team)
        me.step()
        if me.asked == "lay" and not desk.shell.overlaid:
            desk.click("history")
            rows = desk.find("moves")
            assert not any("card" in rows.item(at).text() for at in range(rows.count()))
            desk.click("close")
    assert len(holders) == len(set(holders)) > 0

from PySide6.QtCore import QPointF, Qt

from gm_app.squid.scenes.marbles import THROW

from .tables import setup_of

Key = Qt.Key


def test_the_laptop_is_passed_behind_a_cover_and_no_card_shows(desk, me):
    def screens(card):
        me.start(setup_of(3, deals=True, bots=["red"]))
        me.type(card)
        assert not desk.page.prompt.rows and "white" not in desk.game.board.face_down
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

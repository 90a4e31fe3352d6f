from random import Random

import pytest
import shiboken6
from PySide6.QtCore import QAbstractAnimation, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from engine.squid.table import GAMES
from gm_app.play.commands import Correct
from gm_app.squid.qt.scenes.board import WHOLE

from ..desk import CTRL
from ..random_play import sample
from .tables import setup_of

Key = Qt.Key


def test_a_whole_series_with_a_restart_inside_each_game(desk, me):
    desk.click("new-squid")
    desk.click("team-yellow")
    desk.find("name-red").setText("Ants")
    desk.click("start")
    desk.click("use")
    for game in GAMES:
        me.play_until(lambda game=game: (me.view.game, me.view.stage) == (game, "play"))
        me.step()
        me.step()
        before = me.view, desk.text(desk.page), dict(me.scene.stands)
        desk.restart()
        assert (me.view, desk.text(desk.page), me.scene.stands) == before
        assert me.view.stage == "play"
    me.play_until(lambda: False)
    chart = desk.find("chart")
    assert [len(counts) for counts in chart.counts.values()] == [7, 7, 7]
    assert [team for team, counts in chart.counts.items() if counts[-1]] == [desk.game.winner]
    assert " wins!" in chart.accessibleName()
    desk.click("recap")
    assert "1 of 6" in desk.text()
    desk.click("back")
    desk.click("again")
    desk.click("start")
    assert (me.view.names, me.view.stage) == ({"white": "", "pink": "", "red": "Ants"}, "ready")


def test_a_round_of_four_teams_takes_at_most_six_actions(desk, me):
    me.start(setup_of(4))
    # Four cards and the doll; then four 0s, the doll, and one key to say that nobody pushes.
    for keys, round_ in (("12344", 2), ("000009", 3)):
        me.type(keys)
        assert me.view.round == round_
    assert me.asked == "card"
    assert [member.team for member in me.view.those("out")] == ["yellow"]


def test_undo_steps_back_over_forced_answers(desk, me):
    me.start(setup_of(4))
    me.type("1234")
    before = me.view
    me.type("4")
    assert "Yellow no. 1 is caught" in desk.text() and "黃隊 1 號被抓到" in desk.text()
    desk.press(Key.Key_Backspace)
    assert (me.view, me.asked) == (before, "doll")
    desk.press(Key.Key_Z, CTRL)
    assert [question.actor for question in desk.match.questions] == ["yellow"]


def test_cards_go_in_in_any_order_and_a_slip_is_clicked_over(desk, me):
    me.start(setup_of(3))
    for team, card in (("red", 1), ("red", 4), ("white", 2), ("pink", 3)):
        desk.click(f"red_light/round1/{team}/card={card}")
    assert me.view.cards == {"white": 2, "pink": 3, "red": 4}
    desk.click("option-other-red")
    desk.click("red-2")
    desk.click("done")
    assert [member.team for member in me.view.those("out")] == ["white"]
    assert "more than the box should hold" in me.hint


def test_an_illegal_drop_goes_back_and_says_why(desk, me):
    me.start(setup_of(3, ["tug_of_war"], real_numbers=True))
    first = me.scene.offer.members[2]
    me.drag_member(first, me.free_point((1, "left")))
    assert me.view.members[first].place == (1, "left")
    second, entries = me.scene.offer.members[0], len(desk.match.entries)
    assert (1, "left") not in me.scene.offer.places
    me.drag_member(second, me.free_point((1, "left")))
    assert "never placed two ahead" in me.hint
    me.scene.motion.skip()
    assert me.scene.tokens[second].pos() == me.scene.stands[second].centre
    me.drag_member(first, me.free_point((2, "left")))
    assert "this team's lit members" in me.hint
    assert len(desk.match.entries) == entries


def test_a_member_is_dragged_only_to_its_own_destination(desk, me):
    me.start(setup_of(3, ["final"], size=2, real_numbers=True))
    me.type("411")
    runner = next(each for each, aim in me.scene.offer.aims.items() if aim == 1)
    me.drag_member(runner, me.scene.places["head"].center())
    assert "only go to the lit place" in me.hint
    me.drag_member(runner, me.scene.places[1].center())
    assert me.view.members[runner].place == 2


def test_a_result_is_animated_can_be_skipped_and_leaves_nothing_running(desk, me):
    me.start(setup_of(4))
    me.type("12344")
    scene = me.scene

    def astray():
        return [m for m, token in scene.tokens.items() if token.pos() != scene.stands[m].centre]

    assert astray()
    desk.press(Key.Key_Space)
    assert not astray() and me.view.round == 2
    me.type("11110")
    assert astray()
    desk.qtbot.waitUntil(lambda: scene.motion.state() == QAbstractAnimation.State.Stopped)
    assert not astray()
    desk.press(Key.Key_Backspace)
    assert not astray() and not scene.motion.running


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_the_keyboard_alone(desk, me, game):
    me.start(setup_of(3, [game], size=2), begin=False)
    rng = Random(1)
    while not desk.match.over:
        prompt, entries = desk.prompt, len(desk.match.entries)
        if prompt.rows:
            me.type(rng.choice("1234"))
        elif prompt.targets or prompt.places:
            desk.press(Key.Key_Right)
            desk.press(Key.Key_Return)
        elif prompt.options:
            me.type(str(rng.choice(prompt.options[:5]).digit))
        else:
            desk.press(Key.Key_Space)
        assert len(desk.match.entries) > entries


def test_just_enter_the_survivors(desk, me):
    me.start(setup_of(3))
    desk.choose("Just enter the survivors…")
    for name in ("survivors-white-3", "survivors-red-5", "survivors-red-2", "done"):
        desk.click(name)
    assert "White: 3\nPink: 0\nRed: 2" in desk.text()
    desk.click("go")
    assert "Pink no. 8 joins from the reserve" in desk.text() and "four sweets" in desk.text()
    assert "Pink: 1 active, 0 safe, 7 out, 4 in" in desk.find("scoreboard").accessibleName()

    me.start(setup_of(3, ["marbles"], size=2, real_numbers=True))
    desk.choose("Just enter the survivors…")
    desk.click("survivor-371")
    desk.click("done")
    assert [member.id for member in me.view.those("safe")] == [371]


def test_corrections_on_the_board_undo_like_anything_else(desk, me):
    me.start(setup_of(3))
    before = me.view
    member = next(iter(desk.game.board.at))
    desk.choose("Move a member")
    me.drag_member(member, me.free_point(4))
    desk.choose("Remove a member")
    me.click_member(member)
    assert me.view.members[member].fate == "out"
    desk.choose("Make a member safe")
    desk.press(Key.Key_Escape)
    desk.choose("Restore a member")
    me.click_member(member)
    desk.choose("Set the timer…")
    desk.click("05:00")
    assert (me.view.members[member][3:5], me.view.timer, me.asked) == (("active", 4), 5, "card")
    for _ in range(4):
        desk.click("undo")
    assert me.view == before


@pytest.mark.parametrize("game", GAMES)
def test_a_board_draws_whatever_corrections_make_of_it(desk, me, game):
    rng = Random(0)
    for deals in (False, True):
        me.start(setup_of(3, [game], size=2, deals=deals), begin=False)
        for _ in range(45):
            offered = [q for q in desk.game.corrections() if q.kind in ("move", "restore", "save")]
            if offered and rng.random() < 0.25:
                correction = rng.choice(offered)
                desk.host.send(Correct(correction.key, sample(correction.shape, rng)))
                desk.settle()
            elif me.view.stage in ("ready", "play"):
                me.step()
            in_game = {member.id for member in me.view.members.values() if member.in_this_game}
            assert set(me.scene.stands) == in_game
            assert all(WHOLE.contains(stand.centre) for stand in me.scene.stands.values())


def test_teams_withdraw_until_one_wins_and_a_name_stays_text(desk, me):
    name = "<b>A</b> { $x } & 🦑"
    me.start(setup_of(3))
    desk.choose("Rename a team…")
    desk.click("Red")
    desk.find("text").setText(name)
    desk.click("done")
    desk.choose("A team withdraws…")
    desk.click("White")
    assert [row.name for row in desk.prompt.rows] == ["Pink", name]
    me.type("120")
    assert f"{name} moves 2." in desk.text()
    desk.choose("A team withdraws…")
    desk.click("Pink")
    assert desk.find("chart").accessibleName().startswith(f"{name} wins!")


def test_speech_can_be_switched_off(desk, me):
    me.start(setup_of(3))
    assert desk.host.room.script
    desk.choose("Stop speaking the results")
    desk.restart()
    assert not desk.host.room.script
    desk.choose("Speak the results")
    assert desk.host.room.script


def test_the_rules_are_a_key_away(desk, me):
    me.start(setup_of(3, ["bridge"]))
    desk.press(Key.Key_F1)
    assert "A cell holds two." in desk.text()


def test_leaving_in_mid_animation_ends_the_animation_with_its_screen(desk, me):
    me.start(setup_of(4))
    me.play_until(lambda: me.scene.motion.running)
    motion = me.scene.motion
    desk.click("home")
    assert not shiboken6.isValid(motion)


def test_a_placing_is_amended_from_the_history(desk, me):
    me.start(setup_of(3, ("tug_of_war",), real_numbers=True))
    me.click_place((1, "left"))
    me.click_place((2, "left"))
    desk.click("history")
    desk.pick_row("moves", "Tug of War")
    desk.click(desk.shell.focusWidget().findChildren(QPushButton)[-1])
    desk.click("apply")
    assert {member.place for member in me.view.those("active")} == {None, (3, "right"), (2, "left")}


def test_the_second_half_of_a_double_click_enters_nothing(desk, me):
    me.start(setup_of(4))
    card = desk.find(f"{desk.prompt.rows[0].key}=3")
    entries, left = len(desk.match.entries), Qt.MouseButton.LeftButton
    QTest.mouseDClick(card, left)
    QTest.mouseRelease(card, left)
    assert len(desk.match.entries) == entries
    desk.click(card)
    assert len(desk.match.entries) == entries + 1


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_no_button_of_the_panel_is_too_narrow_for_its_text(desk, me, language):
    desk.host.preferences.change(language=language)
    me.start(setup_of(6, ("red_light",), size=12, real_numbers=True))
    seen = set()
    while not desk.match.over:
        for option in desk.prompt.options:
            shown = desk.find(option.name)
            assert shown.sizeHint().width() <= shown.width(), shown.text()
            seen.add(me.asked)
        me.step()
    assert {"doll", "push"} <= seen

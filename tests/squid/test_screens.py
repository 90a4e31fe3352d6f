from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, Qt
from PySide6.QtWidgets import QWidget

from engine.game import for_the_table
from engine.squid.table import GAMES, Team
from gm_app.squid import box_screen
from gm_app.squid.box_file import assumed_box, read_box
from gm_app.squid.kind import KIND
from gm_app.squid.scenes.board import WHOLE
from gm_app.squid.scenes.marbles import THROW
from gm_app.ui import files

from ..desk import CTRL
from ..random_play import random_answer, sample
from .moderator import Moderator
from .tables import played_until, setup_of

Key = Qt.Key


@pytest.fixture
def me(desk):
    return Moderator(desk)


def hint(desk):
    shown = desk.find("hint")
    return shown.text() if shown else ""


def test_a_whole_series_with_a_restart_inside_each_game(desk, me):
    desk.click("new-squid")
    desk.click("team-yellow")
    desk.find("name-red").setText("Ants")
    desk.click("start")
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
    for keys, round_ in (("12341", 2), ("000009", 3)):
        me.type(keys)
        assert me.view.round == round_
    assert me.asked == "card"
    assert [member.team for member in me.view.those("out")] == ["yellow"]


def test_undo_steps_back_over_forced_answers(desk, me):
    me.start(setup_of(4))
    me.type("1234")
    before = me.view
    me.type("1")
    assert "Yellow 1 is caught" in desk.text() and "黃隊 1 號被抓到" in desk.text()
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
    assert "no such card" in hint(desk)


def test_an_illegal_drop_goes_back_and_says_why(desk, me):
    me.start(setup_of(3, ["tug_of_war"], real_numbers=True))
    first = me.scene.offer.members[2]
    me.drag_member(first, me.free_point((1, "left")))
    assert me.view.members[first].place == (1, "left")
    second, entries = me.scene.offer.members[0], len(desk.match.entries)
    assert (1, "left") not in me.scene.offer.places
    me.drag_member(second, me.free_point((1, "left")))
    assert "never placed two ahead" in hint(desk)
    me.scene.motion.skip()
    assert me.scene.tokens[second].pos() == me.scene.stands[second].centre
    me.drag_member(first, me.free_point((2, "left")))
    assert "this team's lit members" in hint(desk)
    assert len(desk.match.entries) == entries


def test_a_member_is_dragged_only_to_its_own_destination(desk, me):
    me.start(setup_of(3, ["final"], size=2, real_numbers=True))
    me.type("411")
    runner = next(each for each, aim in me.scene.offer.aims.items() if aim == 1)
    me.drag_member(runner, me.scene.places["head"].center())
    assert "only go to the lit place" in hint(desk)
    me.drag_member(runner, me.scene.places[1].center())
    assert me.view.members[runner].place == 2


def test_a_result_is_animated_can_be_skipped_and_leaves_nothing_running(desk, me):
    me.start(setup_of(4))
    me.type("12341")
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
        prompt, entries = desk.page.prompt, len(desk.match.entries)
        if prompt.rows:
            me.type(rng.choice("1234"))
        elif prompt.offer.members or prompt.offer.places:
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
    assert "Pink 8 joins from the reserve" in desk.text() and "four sweets" in desk.text()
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
                desk.shell.session.correct(correction.key, sample(correction.shape, rng))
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
    assert [row.name for row in desk.page.prompt.rows] == ["Pink", name]
    me.type("120")
    assert f"{name} moves 2." in desk.text()
    desk.choose("A team withdraws…")
    desk.click("Pink")
    assert desk.find("chart").accessibleName().startswith(f"{name} wins!")


def test_speech_can_be_switched_off(desk, me):
    me.start(setup_of(3))
    assert desk.shell.session.last_spoken()
    desk.choose("Stop speaking the results")
    desk.restart()
    assert not desk.shell.session.last_spoken()
    desk.choose("Speak the results")
    assert desk.shell.session.last_spoken()


def test_the_rules_are_a_key_away(desk, me):
    me.start(setup_of(3, ["bridge"]))
    desk.press(Key.Key_F1)
    assert "A cell holds two." in desk.text()


def test_match_my_box(desk, me, tmp_path, monkeypatch):
    path = tmp_path / "box.toml"
    monkeypatch.setattr(files, "ask_to_save", lambda *asked: asked[-1](path))
    monkeypatch.setattr(box_screen, "ask_to_open", lambda *asked: asked[-1](path))
    me.start(setup_of(3))
    desk.click("home")
    desk.click("new-squid")
    desk.click("box")
    desk.find("hand").setText("0 1 2 3 4 7")
    assert "six cards: 7 is not" in desk.text() and not desk.find("use").isEnabled()
    desk.find("hand").setText("０、1，2 3 4 4")
    desk.find("dalgona_steps.star").setText("x")
    assert 'Star: "x" is not a number' in desk.text()
    desk.find("dalgona_steps.star").setText("4")
    desk.click("save")
    mine = replace(assumed_box(), hand=(0, 1, 2, 3, 4, 4))
    assert read_box(path) == mine
    desk.click("reset")
    assert desk.find("hand").text() == "0, 1, 2, 2, 3, 4"
    desk.click("open")
    path.write_text("format = 1\ntriangle_first = 0")
    desk.click("open")
    assert "box.toml: triangle_first: 0" in desk.text()
    desk.click("use")
    desk.restart()
    assert desk.match.setup.box == assumed_box()
    desk.click("home")
    desk.click("new-squid")
    desk.click("start")
    assert desk.match.setup.box == mine


def test_the_set_up_seats_teams_and_picks_one_game(desk):
    desk.click("new-squid")
    desk.click("team-white")
    desk.click("team-pink")
    assert "three to six teams" in desk.text() and not desk.find("start").isEnabled()
    for name in ("team-blue", "up-yellow", "game-marbles", "deals-True", "bot-blue"):
        desk.click(name)
    desk.find("size-red").setValue(2)
    desk.click("start")
    setup = desk.match.setup
    assert setup.teams == (Team("yellow"), Team("red", size=2), Team("blue", bot=True))
    assert (setup.games, setup.deals) == (("marbles",), True)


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
    assert "Pull the marble back" in hint(desk)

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


@pytest.mark.parametrize("game", [game for game in GAMES if game != "dalgona"])
def test_the_table_view_is_the_same_whatever_the_secrets(qtbot, game):
    def shown(match):
        table = KIND.table_view()
        qtbot.addWidget(table)
        table.resize(960, 420)
        table.show()
        view = match.game.public_view()
        table.show_public(view, None)
        names = [part.accessibleName() for part in (table, *table.findChildren(QWidget))]
        return table.grab().toImage(), names, KIND.narrate(for_the_table(match.game.events), view)

    start = played_until(setup_of(4, [game], size=3), lambda match: match.questions[0].secret)
    matches = {}
    for seed in range(12):
        match, rng = start.fork(), Random(seed)
        while match.questions[0].secret:
            match.enter(random_answer(match, rng, match.questions[:1]))
        matches[tuple(match.entries)] = match
    one, other, *_ = matches.values()
    assert shown(one) == shown(other)
    for match in (one, other):
        match.answer(match.questions[0].key, match.questions[0].options[0])
    assert shown(one)[0] != shown(other)[0]

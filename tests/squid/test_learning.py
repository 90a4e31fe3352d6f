"""The demonstrations, the sample series, and what carries over between series."""

import time

import pytest
from PySide6.QtCore import Qt

from engine.squid.table import GAMES
from gm_app.play.commands import Correct
from gm_app.squid import narration
from gm_app.squid.demonstration import demonstration
from gm_app.squid.qt.demonstration_screen import DemonstrationScreen
from gm_app.text.words import keys_of, tr

from .tables import setup_of

# What each line says will happen: an event, and its cause if it has one.
SHOWN = {
    "red_light": ("ran", "out caught", "out pushed", "safe finish"),
    "dalgona": ("placed", "carved", "out crack", "safe carved"),
    "marbles": ("placed", "guessed", "rolled", "out marbles"),
    "bridge": ("queued", "walked", "out glass", "forced", "safe bridge"),
    "final": ("advanced", "out own_stab", "out stab", "out toppled", "safe head"),
}


@pytest.mark.parametrize("game", SHOWN)
def test_a_demonstration_shows_what_it_says(game):
    for part, promised in zip(demonstration(game)[1:], SHOWN[game], strict=True):
        news = (event for frame in part.frames for event in frame.news)
        assert promised in {f"{each.kind} {each.facts.get('cause', '')}".strip() for each in news}


def test_the_ropes_are_demonstrated_one_rule_at_a_time():
    results = [part.frames[-1].view.facts["results"] for part in demonstration("tug_of_war")]
    assert [[rope[-1] for rope in each[:2]] for each in results[2:]] == [
        [],
        ["higher"],
        ["higher", "lower"],
    ]


def test_every_line_of_a_demonstration_is_recorded_and_used():
    said = {each for game in GAMES for part in demonstration(game) for each in part.line.parts}
    recorded = set(narration.every_phrase())
    assert {phrase for phrase in recorded if "-demo-" in phrase.key} <= said <= recorded


def test_a_demonstration_plays_by_itself_on_both_screens_and_leaves_the_game_alone(
    desk, me, monkeypatch
):
    me.start(setup_of(4, ["dalgona"]), begin=False)
    desk.shell.projector.toggle()
    table, before, spoken = desk.shell.projector.window, me.view, []
    monkeypatch.setattr(desk.host.voice, "start_over", spoken.extend)
    desk.click("demonstration")
    desk.clock.advance(60)
    parts = demonstration("dalgona")
    assert spoken == [part.line for part in parts]
    assert desk.page.board.board.view == table.view.board.board.view == parts[-1].frames[-1].view
    for language in ("en", "zh-TW"):
        assert spoken[-1].text(language) in desk.text(table)
    desk.press(Qt.Key.Key_Space)
    assert me.view == me.scene.view == table.view.board.board.view == before
    assert not desk.match.entries and not desk.clock.due


def test_a_demonstration_can_be_held_and_outlives_a_change_of_language(desk, me):
    me.start(setup_of(4))
    desk.choose(tr("squid-demo"))
    desk.click("go")
    desk.click("hold")
    desk.clock.advance(60)
    assert "Part 2 of 5" in desk.text()
    desk.shell.switch_language()
    desk.click("hold")
    desk.clock.advance(8)
    assert "第 3 段" in desk.text()
    desk.press(Qt.Key.Key_Escape)
    assert not isinstance(desk.page, DemonstrationScreen) and me.asked == "card"


def test_the_sample_series_is_coached_to_its_end_and_not_saved(desk, me):
    desk.click("sample-squid")
    advice = set()
    while not desk.match.over:
        advice.add(desk.text(desk.find("coach")))
        me.step()
    lessons = {tr(key) for key in keys_of("squid") if key.startswith("squid-coach-")}
    assert advice <= lessons and len(advice) >= len(lessons) - 1
    assert not desk.shell.library.games(over=True)
    desk.click("home")
    assert desk.find("sample-squid") and desk.find("sample-fox")


def test_a_series_of_ones_own_has_no_coach(desk, me):
    me.start(setup_of(3, deals=True))
    assert not desk.find("coach")


def test_teams_are_remembered_after_a_restart(desk):
    desk.click("new-squid")
    desk.find("name-pink").setText("Tigers")
    for control in ("team-white", "team-blue", "up-red", "start", "use"):
        desk.click(control)
    teams = desk.match.setup.teams
    desk.restart()
    for control in ("home", "new-squid", "start"):
        desk.click(control)
    assert desk.match.setup.teams == teams
    assert [(team.colour, team.name) for team in teams[:2]] == [("red", ""), ("pink", "Tigers")]


def test_the_evenings_series_add_up(desk, me, monkeypatch):
    def play(winner):
        desk.click("start")
        desk.host.send(Correct("end", winner))
        desk.settle()
        wins = desk.find("chart").wins
        assert desk.host.room.view.wins == wins
        desk.click("again")
        return list(wins.values())

    for control in ("new-squid", "box", "use"):
        desk.click(control)
    desk.find("name-pink").setText("Tigers")
    assert [play(team) for team in ("pink", "red", "pink")][-1] == [0, 2, 1, 0]
    desk.find("name-pink").setText("")
    desk.find("name-yellow").setText("Tigers")
    assert play("white") == [1, 0, 1, 2]
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert play("red") == [0, 0, 1, 0]

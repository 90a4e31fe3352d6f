"""Who plays each team: a phone, the laptop or a bot, before a series and in the middle of one."""

from random import Random

import pytest
from PySide6.QtWidgets import QPushButton

from engine.match import Match
from engine.squid.game import SquidGame
from engine.squid.table import GAMES
from gm_app.play.commands import Fix

from ..phones.hands import among
from ..phones.handset import Table
from ..random_play import random_answer, sample
from .tables import catch_up, setup_of


@pytest.fixture
def table(qapp):
    table = Table()
    table.set_up("squid")
    yield table
    table.board.close()


def teams(table):
    return {team.colour: (team.name, team.bot) for team in table.host.lobby.draft.setup().teams}


@pytest.mark.parametrize(
    ("taps", "told"),
    [(["drop-team-red"], "has taken Red out"), (["deals-True", "take-bot-red"], "A bot will play")],
)
def test_a_phone_is_told_why_it_has_lost_its_team(table, taps, told):
    remote, (phone,) = table.remote(), table.seat(["Ann"]).values()
    phone.tap("team-red")
    for name in taps:
        remote.tap(name)
    assert (told in phone.text(), "That is your team" in phone.text()) == (True, False)
    phone.tap("team-red")
    assert (told in phone.text(), teams(table)["red"]) == (False, ("Ann", False))


def test_a_colour_that_a_phone_leaves_goes_out_or_back_to_whoever_had_it(table):
    remote, (phone,) = table.remote(), table.seat(["Ann"]).values()
    for name in ("deals-True", "take-bot-pink"):
        remote.tap(name)
    remote.type("name-red", "Tigers")
    for colour in ("green", "pink", "red", "white", "blue"):
        phone.tap(f"team-{colour}")
    kept = {"pink": ("", True), "red": ("Tigers", False), "yellow": ("", False)}
    assert teams(table) == kept | {"blue": ("Ann", False)}
    phone.tap("team-yellow")
    phone.tap("leave")
    assert teams(table) == kept


@pytest.mark.parametrize("name", ["ＴＩＧＥＲＳ", "yellow", "黃隊"])
def test_two_teams_cannot_have_one_name(table, name):
    remote = table.remote()
    remote.type("name-red", "Tigers")
    remote.type("name-pink", name)
    assert ("Two teams are called" in remote.text(), "start" in remote.offers()) == (True, False)
    remote.type("name-pink", "Pink")
    remote.tap("deals-True")
    remote.tap("start")
    table.send(Fix("rename", ("pink", name)))
    assert "already called" in table.host.last_remark()
    assert table.match.game.public_view().names["pink"] == "Pink"


def test_a_team_goes_to_a_bot_and_back_to_its_phone_and_outlasts_a_restart(table):
    remote, (ann, bo) = table.remote(), table.seat(["Ann", "Bo"]).values()
    ann.tap("team-white")
    bo.tap("team-pink")
    for name in ("drop-team-yellow", "deals-True", "take-bot-red", "start", "go"):
        remote.tap(name)
    for name in ("menu:to_bot", "choose-1"):
        remote.tap(name)
    assert "A bot is playing for Bo" in bo.text()
    assert [question.actor for question in table.match.questions] == ["white"]
    assert "handed to a bot: Bo" in table.host.caption("undo")
    table.restart()
    assert table.match.game.public_view().bots == {"pink", "red"}
    assert table.host.state.session.kind.again(table.match).teams[1].bot
    for name in ("lift", "menu:from_bot", "choose-0"):
        remote.tap(name)
    assert "A bot is playing" not in bo.text()
    assert table.board.seating.held == {"Ann": "white", "Bo": "pink"}


def test_with_the_box_no_bot_is_offered(table):
    remote = table.remote()
    table.start("squid", setup_of(3))
    assert among(remote.offers(), "menu:to_bot", "menu:from_bot") == []


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_takes_over_at_any_question(game):
    rng, match = Random(game), Match(SquidGame, setup_of(3, [game], size=7, deals=True, seed=1))
    while not catch_up(match).over:
        bots = match.game.public_view().bots
        assert not bots & set(map(match.game.acting_team, match.questions))
        if rng.random() < 0.4:
            way = rng.choice(match.game.handovers())
            match.correct(way.key, sample(way.shape, rng))
        else:
            match.enter(random_answer(match, rng))
    assert {"to_bot", "from_bot"} <= {event.kind for event in match.game.events}
    assert match.fork().game.events == match.game.events


def test_the_laptop_hands_a_team_to_a_bot(desk, me):
    me.start(setup_of(3, deals=True, bots=("red",)))
    desk.choose("Hand a team to a bot…")
    desk.click(
        next(
            each
            for each in desk.shell.findChildren(QPushButton)
            if each.isVisible() and each.text() == "Pink"
        )
    )
    assert "A bot now plays for Pink." in desk.text()
    assert (me.view.bots, [row.team for row in desk.prompt.rows]) == ({"pink", "red"}, ["white"])

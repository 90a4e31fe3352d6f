from dataclasses import replace

from engine.squid.table import Team
from gm_app.squid.box_file import assumed_box, read_box
from gm_app.squid.qt import box_screen
from gm_app.ui.window import files

from .tables import setup_of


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
    teams = tuple(replace(team, person="") for team in setup.teams)
    assert teams == (Team("yellow"), Team("red", size=2), Team("blue", bot=True))
    assert (setup.games, setup.deals) == (("marbles",), True)


def test_the_values_are_confirmed_once_before_a_real_box_is_used(desk):
    for name in ("new-squid", "deals-True", "start", "home", "new-squid", "deals-False", "start"):
        desk.click(name)
    assert desk.host.playing is None
    desk.find("doll_cards.1").setText("2, x 4")
    assert desk.find("picture-doll_cards.1").numbers == (2, 4)
    for name in ("back", "start", "use"):
        desk.click(name)
    assert desk.match.setup.box == assumed_box()
    desk.restart()
    for name in ("home", "new-squid"):
        desk.click(name)
    assert "You have confirmed the values" in desk.text()
    desk.click("start")
    assert not desk.match.setup.deals

"""Keys, columns and cards that must not mislead whoever is in a hurry."""

import pytest

from engine.squid.views import FACE_DOWN
from gm_app.play.commands import Correct
from gm_app.squid.keys import keys_for

from ..phones.handset import Table
from .tables import setup_of


def test_a_doll_card_has_its_lowest_number_for_a_key(desk, me):
    me.start(setup_of(3))
    me.type("111")
    assert {option.digit: option.text for option in desk.prompt.options} == {
        0: "Green light",
        1: "Catches 1, 3",
        2: "Catches 2, 3, 4",
        3: "Catches 3, 4",
        4: "Catches 4",
        9: "Another red…",
    }
    me.type("4")
    assert me.view.facts["doll"] == (4,)


@pytest.mark.parametrize(
    ("buttons", "never_spare", "keys"),
    [
        ([(3, 4), (3,), (4,), (0,)], range(5), [6, 3, 4, 5]),
        ([(3,), (3,), (1,), (456,)], (), [3, 2, 1, 4]),
    ],
)
def test_no_key_is_a_number_that_is_only_on_another_button(buttons, never_spare, keys):
    assert keys_for(buttons, never_spare) == keys


def test_a_count_is_in_the_same_column_for_every_team(desk, me):
    me.start(setup_of(3, size=3, keeps_score=True))
    desk.host.send(Correct("survivors", (1, 2, 3, 11, 12, 13)))
    for _ in range(2):
        desk.click("go")
    buttons = [desk.find(f"out-{team}=2") for team in ("white", "pink", "red")]
    assert len({(each.x(), each.width()) for each in buttons}) == 1
    assert [desk.find(f"out-{team}=4").isEnabled() for team in ("white", "red")] == [True, False]


@pytest.mark.parametrize("game", ["red_light", "bridge", "final"])
def test_once_every_card_is_down_the_board_shows_their_backs(desk, me, game):
    me.start(setup_of(3, [game], size=3, deals=True, bots=("pink", "red")))
    me.play_until(lambda: me.asked == "show" and me.view.cards)
    assert "Every card is down" in desk.text()
    if game != "final":
        assert "Last round: White plays" in desk.text()
    assert set(me.scene.view.cards.values()) == {FACE_DOWN}
    assert me.scene.view.facts.get("doll") is None
    desk.click("go")
    assert me.scene.view.cards == me.view.cards


def test_bots_that_play_on_alone_leave_the_last_round_in_sight(desk, me):
    me.start(setup_of(3, deals=True, bots=("white", "pink", "red")))
    me.play_until(lambda: me.asked == "show" and me.view.cards)
    assert "The board still shows the last round" in desk.text()
    assert me.scene.view.cards == me.view.cards


@pytest.mark.parametrize("numbered", [False, True])
def test_the_remote_asks_for_survivors_team_by_team(qapp, numbered):
    table = Table()
    remote = table.remote()
    table.start("squid", setup_of(3, size=2, real_numbers=numbered))
    remote.tap("menu:survivors")
    rows = [row for row in remote.page["body"] if "items" in row]
    assert [row["text"] for row in rows] == ["White", "Pink", "Red"]
    buttons = rows[1]["items"]
    assert [each["text"] for each in buttons] == (["371", "401"] if numbered else ["0", "1", "2"])
    remote.tap(buttons[1]["tap"])
    notes = [item["note"] for item in remote.items("body") if "note" in item]
    assert notes == [f"Survivors: {count} of 2" for count in (0, 1, 0)]
    remote.tap("done")
    assert [each.team for each in table.match.game.public_view().those("safe")] == ["pink"]
    table.board.close()

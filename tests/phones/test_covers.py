"""No screen comes to show more because of what was done on another."""

import pytest

from gm_app.hidden.commands import OpenBoard, Peek, Show
from gm_app.play.commands import Correct, Fix, Handed, Redo, Undo
from gm_app.play.sight import sight

from .games import card_on, deal, play_until, seated, to_step, to_the_vote, until_step


def shows_cards(phone):
    return any(
        item["kind"] == "tile" and item.get("art") == "cards/doctor" for item in phone.items()
    )


def is_covered(remote):
    return remote.offers() == ["lift"] and "Doctor" not in remote.text()


def laptop_is_covered(table):
    return sight(table.host.laptop, table.host.state).covered


def hosting(table, **how):
    """Cy has the moderator's code, and plays."""
    phones = table.seat()
    table.board.hello("Cy", table.board.seating.secret)
    deal(table, ("fox", "doctor", *["chicken"] * 6), **how)
    for phone in phones.values():
        phone.tap("seen")
    return phones[3]


def test_a_host_who_plays_sees_the_open_board_only_if_she_asks_for_it_each_time(table):
    host = hosting(table, moderated=False)
    until_step(table, "J")
    for _ in range(2):
        assert "to-remote" not in host.offers()
        table.send(OpenBoard())
        assert (shows_cards(host), card_on(host)) == (False, ["Chicken"])
        host.tap("to-remote")
        assert not shows_cards(host)
        host.tap("sure")
        assert shows_cards(host)
        host.tap("close-board")
        assert not shows_cards(host)


def test_a_remote_that_has_a_seat_is_a_players_phone_in_any_game_and_after_a_restart(table):
    host = hosting(table)
    to_step(table, "J")
    assert (shows_cards(host), card_on(host)) == (False, ["Chicken"])
    host = table.restart()["Cy"]
    assert (shows_cards(host), card_on(host)) == (False, ["Chicken"])
    table.board.seating.free("Cy")
    table.board.flush()
    assert is_covered(host)


@pytest.mark.parametrize("on_the_remote", [True, False])
def test_the_board_opens_only_on_the_device_that_opened_it(table, on_the_remote):
    seated(table, "fox", "doctor", moderated=False)
    remote = table.remote()
    until_step(table, "J")
    if on_the_remote:
        remote.tap("open-board")
        remote.tap("sure")
    else:
        table.send(OpenBoard())
    assert (shows_cards(remote), laptop_is_covered(table)) == (on_the_remote, on_the_remote)


def test_the_remote_comes_back_covered_from_a_player_and_the_laptop_never_has_their_card(table):
    seated(table, "fox", "doctor")
    remote = table.remote()
    to_step(table, "J")
    for name in ("menu:card", "seat-4", "handed"):
        table.wait(1)
        remote.tap(name)
    assert (card_on(remote), table.host.prompt.private) == (["普通雞  Chicken"], None)
    table.wait(1)
    remote.tap("seen")
    assert (is_covered(remote), laptop_is_covered(table)) == (True, False)
    remote.tap("lift")
    assert shows_cards(remote)


def test_and_from_going_round_with_the_cards(table):
    remote = table.remote()
    deal(table, ("fox", "doctor", *["chicken"] * 4))
    for name in ("next", *("handed", "seen") * 6):
        table.wait(1)
        remote.tap(name)
    assert is_covered(remote)


def test_and_from_darth_vixen_whatever_ends_her_turn(table):
    seated(table, "fox", "doctor", "darth_vixen")
    remote = table.remote()
    to_step(table, "J")
    for name in ("pass", "next"):
        table.wait(1)
        remote.tap(name)
    assert remote.offers() == ["keep-power"]
    table.go_on()
    table.wait_until(lambda: table.host.room.view.step == "O")
    assert is_covered(remote)


def test_her_screen_can_still_be_shown_when_the_game_has_been_decided_in_her_step(table):
    seated(table, "fox", "doctor", "darth_vixen")
    to_step(table, "N'")
    for command in (Correct("end", "foxes"), Show("step")):
        table.send(command)
    assert table.host.prompt.private.art == "cards/darth_vixen"


def test_a_card_that_the_laptop_shows_is_not_on_the_remote(table):
    seated(table, "fox", "doctor")
    remote = table.remote()
    to_the_vote(table)
    for command in (Fix("card", (2,)), Handed()):
        table.send(command)
    assert (table.host.prompt.private.cue.art, card_on(remote)) == ("cards/doctor", [])


@pytest.mark.parametrize("on_the_remote", [True, False])
def test_an_undo_from_the_day_into_the_night_covers_every_screen(table, on_the_remote):
    seated(table, "fox", "doctor")
    remote = table.remote()
    play_until(table, lambda: table.match.game.public_view().phase == "morning")
    remote.tap("undo") if on_the_remote else table.send(Undo())
    assert (is_covered(remote), laptop_is_covered(table)) == (True, True)


def test_so_does_a_redo_into_a_night_that_was_never_called(table):
    seated(table, "fox", "doctor")
    remote = table.remote()
    to_step(table, "H")
    while not table.match.game.eyes_open:
        table.send(Undo())
    table.send(Redo())
    assert is_covered(remote)


def test_peeking_at_the_laptop_shows_nothing_on_the_remote(table):
    seated(table, "fox", "doctor")
    remote = table.remote()
    to_the_vote(table)
    page = remote.page
    table.send(Peek())
    table.host.preferences.change(cards_by_day=True)
    table.board.flush()
    assert (table.host.state.viewer, remote.page) == ("moderator", page)


def test_after_a_restart_the_remote_is_covered_like_the_laptop(table):
    seated(table, "fox", "doctor")
    table.remote()
    to_step(table, "J")
    assert (is_covered(table.restart()["remote"]), laptop_is_covered(table)) == (True, True)

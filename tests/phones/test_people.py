"""A seat goes with a person, never with a name, and so follows undo and a rematch."""

import pytest

from gm_app.play.commands import Correct, Fix, Redo, Undo

from ..fox.tables import NAMES
from .games import card_on, deal, seated
from .hands import among
from .handset import Handset


def play_again(table):
    table.set_up("fox", table.host.state.session.kind.again(table.match))
    return table.host.lobby.draft


def start(table):
    table.start("fox", table.host.lobby.draft.setup())
    return table.board.seating.held


def listing(table, *names):
    table.set_up("fox")
    draft = table.host.lobby.draft
    draft.change(deal="app")
    draft.seat(list(names))
    table.board.flush()
    return draft


def test_a_phone_keeps_its_own_seat_in_a_rematch_and_not_its_namesakes(table):
    listing(table, "Ann", "Bo", "Ann", "Di", "Ed", "Flo")
    Handset(table, "second").tap("be-Ann\t2")
    assert start(table) == {"second": 3}
    play_again(table)
    assert start(table) == {"second": 3}


def test_a_seat_stays_its_persons_while_the_list_is_typed_over(table):
    draft = listing(table, "Ann", "Bo")
    Handset(table, "bo").tap("be-Bo")
    for names in (["Bo", "Ann", "Bo"], ["Ann", "Bo"], [], ["Zed"], [*NAMES[2:7], "BO"]):
        draft.seat(names)
        table.board.flush()
    assert start(table) == {"bo": 6}


def test_a_name_that_is_typed_over_does_not_pass_its_phone_to_the_new_one(table):
    draft = listing(table, *NAMES[:6])
    phone = Handset(table, "bo")
    phone.tap("be-Bo")
    draft.seat(["Ann", "Zed", *NAMES[2:6]])
    table.board.flush()
    assert "You are not on the list" in phone.text()
    assert start(table) == {}


def test_a_latecomers_phone_gets_their_seat_and_loses_it_with_undo(table):
    seated(table, "fox")
    late, later = Handset(table, "late"), Handset(table, "later")
    assert "The game has begun" in late.text()
    late.tap("join", "Zed")
    assert table.host.state.form_for(Fix("join", (8,))).value == "Zed"
    table.send(Fix("join", (8, "zed")))
    assert card_on(late)
    table.send(Undo())
    later.tap("join", "Yo")
    table.send(Fix("join", (8, "Yo")))
    assert (card_on(late), bool(card_on(later))) == ([], True)


def test_a_seat_goes_back_and_forth_with_a_replace_and_its_undo(table):
    ann, substitute = seated(table, "fox")[1], Handset(table, "substitute")
    substitute.tap("join", "Zed")
    holders = []
    for command in (Fix("replace", (1, "Zed")), Undo(), Redo()):
        table.send(command)
        holders.append([phone.name for phone in (ann, substitute) if card_on(phone)])
    assert holders == [["substitute"], ["Ann"], ["substitute"]]
    assert "no longer have a seat" in ann.text()
    assert play_again(table).names == ["Zed", *NAMES[1:8]]


def test_a_claim_or_a_code_for_a_seat_is_not_one_for_whoever_sits_there_next(table):
    seated(table, "fox")
    remote, phone = table.remote(), Handset(table, "phone")
    table.send(Fix("join", (8, "Zed")))
    phone.tap("claim-9")
    remote.tap("code-9")
    digits = table.board.claims.code.digits
    table.send(Undo())
    table.send(Fix("join", (8, "Yo")))
    assert not among(remote.offers(), "allow-")
    assert "wrong" in phone.tap("code", digits)


def test_typing_the_name_of_a_player_with_no_phone_never_leads_to_their_seat(table):
    deal(table, ("fox", *["chicken"] * 5))
    stranger = Handset(table, "stranger")
    assert "Cy is playing now" in stranger.tap("join", "cy")
    draft = play_again(table)
    assert "Cy is on the list" in stranger.tap("join", "ＣＹ")
    assert (draft.names, start(table)) == (NAMES[:6], {})


def test_a_namesake_who_joined_before_the_rematch_is_not_given_the_others_seat(table):
    deal(table, ("fox", *["chicken"] * 5))
    previous = table.host.state.session.kind.again(table.match)
    table.go_home()
    stranger = table.seat(["cy"])[1]
    table.set_up("fox", previous)
    assert "be-Cy" in stranger.offers()
    assert (table.host.lobby.draft.names, start(table)) == (NAMES[:6], {})


def test_the_moderator_adds_no_second_spelling_of_a_name(table):
    draft = listing(table, "Ann")
    assert "on the list already" in table.remote().tap("add", "ann")
    assert draft.names == ["Ann"]


@pytest.mark.parametrize("kind", ["rename", "replace", "join"])
def test_a_name_in_use_is_refused_and_what_was_typed_stays(table, kind):
    seated(table, "fox")
    remote = table.remote()
    for name in (f"menu:{kind}", "seat-2"):
        remote.tap(name)
    assert "already called ann" in remote.tap("text", "ann")
    remote.tap("text", "Ann B")
    assert "Ann B" in table.match.game.summary().players


def test_the_remote_sees_that_a_phone_has_gone_and_frees_its_name_before_a_game(table):
    remote, phones = table.remote(), table.seat(["Ann", "Bo"])
    table.board.disconnect_phone("Bo")
    table.settle()
    assert "Bo · phone asleep or away" in remote.text()
    remote.tap("free-Ann")
    assert "has freed your name" in phones[1].text()
    assert Handset(table, "other").tap("join", "Ann") == ""


@pytest.mark.parametrize("starts", [True, False])
def test_a_seat_that_was_taken_away_does_not_come_back(table, starts):
    remote, phones = table.remote(), table.seat(NAMES[:7])
    remote.tap("new-fox")
    for name in ("seat-2", "remove", "start" if starts else "home"):
        remote.tap(name)
    table.set_up("fox")
    assert table.host.lobby.draft.names == ["Ann", *NAMES[2:7]]
    assert "join" in phones[2].offers()


def test_a_leaver_is_in_the_next_game_only_if_that_was_undone(table):
    seated(table, "fox")
    table.send(Correct("leave", 2))
    table.send(Correct("leave", 3))
    table.send(Undo())
    table.restart()
    table.set_up("fox")
    assert table.host.lobby.draft.names == ["Ann", *NAMES[2:8]]


def test_a_refused_claim_and_a_seat_that_has_moved_are_told(table):
    phones, remote, new = seated(table, "fox"), table.remote(), Handset(table, "new")
    new.tap("claim-1")
    remote.tap(among(remote.offers(), "refuse-")[0])
    assert "was refused" in new.text()
    new.tap("claim-1")
    remote.tap(among(remote.offers(), "allow-")[0])
    assert "moved to another phone" in phones[1].text()


@pytest.mark.parametrize("game", ["", "fox", "squid"])
def test_before_a_game_a_person_comes_back_from_another_browser(table, game):
    scanner = table.seat(["Ann"])[1]
    if game:
        table.set_up(game)
    if game == "squid":
        scanner.tap("team-red")
    safari = Handset(table, "safari")
    assert "be-Ann" not in safari.offers()
    table.board.disconnect_phone("Ann")
    table.settle()
    safari.tap("be-Ann")
    safari.tap("sure")
    assert [phone for phone, guest in table.board.seating.guests.items() if guest.joined] == [
        "safari"
    ]
    assert {"": "You are in", "fox": "1 player", "squid": "That is your team"}[
        game
    ] in safari.text()


def test_that_gives_no_seat_in_a_game_that_is_dealt_already(table):
    seated(table, "fox")
    game = table.host.state.session.saved.id
    table.go_home()
    table.board.disconnect_phone("Ann")
    thief = Handset(table, "thief")
    thief.tap("be-Ann")
    thief.tap("sure")
    table.open_game(game)
    table.settle()
    assert card_on(thief) == []


def test_going_back_from_the_set_up_loses_nothing(table):
    remote = table.remote()
    remote.tap("new-fox")
    remote.tap("add", "Zed")
    for name in ("take-card-cultist", "home", "new-fox"):
        remote.tap(name)
    assert (table.host.lobby.draft.names, "drop-card-cultist" in remote.offers()) == (["Zed"], True)

"""Joining, taking a seat and keeping it, and what a phone can and cannot do from there."""

import time

import pytest

from gm_app.play.commands import Correct
from gm_app.play.exchange import exported
from gm_app.play.lobby import EVENING
from gm_app.web import limits
from gm_app.web.seating import Seating

from ..fox.tables import NAMES
from .games import card_on, deal, envelopes, seated, to_the_vote
from .hands import among
from .handset import Handset


def test_players_make_the_roster_and_put_it_in_order(table):
    early = table.seat(["Ann", "Bo"])
    table.set_up("fox")
    late = table.seat(["Cy", "Di"])
    assert table.host.lobby.draft.names == ["Ann", "Bo", "Cy", "Di"]
    late[2].tap("after-Ann")
    early[1].tap("after-Cy")
    early[2].tap("leave")
    assert table.host.lobby.draft.names == ["Di", "Cy", "Ann"]


def test_a_name_that_is_listed_or_a_seat_with_none_is_taken_before_one_is_added(table):
    table.set_up("fox")
    table.host.lobby.draft.seat(["Ann", "", "Cy"])
    Handset(table, "Cy").tap("be-Cy")
    table.seat(["Bo", "Di"])
    assert table.host.lobby.draft.names == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("  ", "Type a name"),
        ("\u200b\u202e", "Type a name"),
        ("x" * 25, "24"),
        (" ANN ", "Another"),
    ],
)
def test_a_name_is_refused_with_the_cause(table, typed, why):
    table.seat(["Ann"])
    assert why in Handset(table, "other").tap("join", typed)
    assert [guest.name for guest in table.board.seating.joined] == ["Ann"]


def test_a_name_stays_text_on_one_line(table):
    Handset(table, "other").tap("join", " <b>{ $x }</b>\n\u202e小\x00明 ")
    assert table.board.seating.joined[0].name == "<b>{ $x }</b> 小明"


def test_the_forty_first_player_is_told_that_the_table_is_full(table):
    table.set_up("fox")
    table.host.lobby.draft.seat([f"P{seat}" for seat in range(40)])
    assert "All 40 seats" in Handset(table, "late").tap("join", "Zed")


def test_a_repeated_or_late_tap_does_nothing(table):
    seated(table, "fox")
    remote = table.remote()
    table.wait(3)
    key, entries = remote.page["key"], len(table.match.entries)
    first = remote.send("next", id="same")
    table.wait(1)
    assert remote.send("next", key=key, id="same") == first
    assert remote.send("next", key=key).late
    assert len(table.match.entries) == entries + 1


def test_no_phone_can_do_what_another_is_offered(table):
    phones, remote, stranger = seated(table, "fox"), table.remote(), Handset(table, "stranger")
    to_the_vote(table)
    before = len(table.match.entries)
    for phone in (phones[3], stranger):
        for name in {*remote.offers(), *phones[4].offers()} - set(phone.offers()):
            assert phone.send(name).late
            assert phone.send(name, key=remote.page["key"]).late
    assert not table.board.hello("stranger", "a guess")
    assert (len(table.match.entries), envelopes(table)) == (before, {})


def test_a_new_link_shuts_every_remote_out(table):
    remote, old = table.remote(), table.board.seating.secret
    table.board.seating.take_remotes_back()
    assert not table.board.hello("remote", old)
    table.settle()
    assert remote.offers() == ["join"]


def test_once_cards_are_dealt_a_seat_needs_the_moderators_consent(table):
    phones, remote, new = seated(table, "fox"), table.remote(), Handset(table, "new")
    new.tap("claim-1")
    assert (card_on(new), among(phones[2].offers(), "allow")) == ([], [])
    remote.tap(among(remote.offers(), "refuse-")[0])
    new.tap("claim-1")
    (allow,) = among(remote.offers(), "allow-")
    assert allow.removeprefix("allow-") in new.text()
    remote.tap(allow)
    assert (card_on(new), card_on(phones[1])) == (["Fox"], [])


def test_with_no_moderator_it_needs_two_other_players(table):
    phones, new = seated(table, "fox", moderated=False), Handset(table, "new")
    new.tap("claim-1")
    (allow,) = among(phones[2].offers(), "allow-")
    assert allow not in (*phones[1].offers(), *table.remote().offers(), *new.offers())
    phones[2].tap(allow)
    assert phones[2].send(allow).late
    assert card_on(new) == []
    phones[3].tap(allow)
    assert card_on(new) == ["Fox"]


def test_a_code_moves_a_seat_once_and_cannot_be_guessed_at(table):
    seated(table, "fox")
    remote, new, other = table.remote(), Handset(table, "new"), Handset(table, "other")

    def code():
        remote.tap("code-1")
        return table.board.claims.code.digits

    digits = code()
    for _ in range(limits.CODE_TRIES):
        other.tap("code", "no")
    assert "wrong" in new.tap("code", digits)
    digits = code()
    table.clock.advance(limits.CODE_SECONDS + 1)
    table.settle()
    assert "wrong" in new.tap("code", digits)
    digits = code()
    new.tap("code", f"{digits[:3]} {digits[3:]}")
    assert "wrong" in other.tap("code", digits)
    assert (card_on(new), card_on(other)) == (["Fox"], [])


def test_a_seat_outlasts_its_connection_but_not_its_player(table):
    phones = seated(table, "fox")
    table.board.disconnect_phone("Ann")
    table.clock.advance(86_400)
    phones[1].connect()
    assert card_on(phones[1]) == ["Fox"]
    table.send(Correct("replace", (1, "Zed")))
    table.settle()
    assert card_on(phones[1]) == []


def test_the_next_game_seats_the_same_phones_but_not_one_that_went_home(table):
    phones, remote = seated(table, "fox"), table.remote()
    table.send(Correct("rename", (2, "Bob")))
    table.send(Correct("leave", 3))
    Handset(table, "late").tap("join", "Zed")
    table.set_up("fox", table.host.state.session.kind.again(table.match))
    table.settle()
    assert table.host.lobby.draft.names == ["Ann", "Bob", *NAMES[3:8], "Zed"]
    remote.tap("start")
    assert table.board.seating.held["Bo"] == 2
    assert [bool(card_on(phone)) for phone in (phones[3], table.handsets["late"])] == [False, True]


def test_on_another_evening_nobody_has_joined_but_seats_are_kept(table, monkeypatch):
    seated(table, "fox")
    table.remote()
    later = time.time() + EVENING + 1
    monkeypatch.setattr(time, "time", lambda: later)
    seating = Seating(table.host)
    assert (seating.joined, seating.guests["remote"].remote, len(seating.held)) == ([], False, 8)


def test_phones_that_join_while_the_disk_is_full_are_stored_once_there_is_room(table):
    library = table.host.library
    pages = library._db.execute("PRAGMA page_count").fetchone()[0]
    library._db.execute(f"PRAGMA max_page_count = {pages}")
    table.seat([f"Player {number}" for number in range(40)])
    assert library.waiting
    library._db.execute("PRAGMA max_page_count = 100000")
    table.wait(6)
    assert (library.waiting, len(Seating(table.host).joined)) == (False, 40)


def test_an_exported_game_says_nothing_of_phones(table):
    Handset(table, "a-phone's-hash").tap("join", "Ann")
    deal(table, ("fox", *["chicken"] * 5))
    assert table.board.seating.held == {"a-phone's-hash": 1}
    assert b"hash" not in exported(table.host.state.session.saved)

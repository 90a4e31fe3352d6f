"""Everybody plays: the app takes the game through its steps, and the phones answer."""

from itertools import pairwise
from random import Random

import pytest

from engine.fox.cards import PRINTED
from engine.questions import TABLE
from gm_app.hidden.commands import CloseBoard, GoOn, OpenBoard
from gm_app.play.commands import Amend, Correct, Undo
from gm_app.storage.library import Library
from gm_app.web import seat_list

from ..fox.tables import facts
from .games import card_on, deal, names_for, seated, until_phase, until_step
from .hands import among, play_fox, vote
from .handset import Handset, Table


def alone(table, *cards, **how):
    return seated(table, *cards, moderated=False, **how)


def said(table):
    return [line.parts[-1].key for _, line in table.voice.heard]


def line_of(phone):
    return next(item["text"] for item in phone.items() if item.get("look") == "line")


@pytest.mark.parametrize(("seed", "roll_call"), [(1, "brisk"), (2, "book")])
def test_a_whole_game_with_all_28_cards_needs_nobody_at_the_laptop(qapp, seed, roll_call):
    table, rng = Table(length=lambda line: 0.2), Random(seed)
    table.host.preferences.change(pick_seconds=2, speech_seconds=2, discussion_seconds=3)
    cards = rng.sample((*PRINTED.specials, "fox", "chicken", "chicken"), 31)
    phones, done = alone(table, *cards, roll_call=roll_call), set()
    for phone in phones.values():
        table.board.disconnect_phone(phone.name)
    while not table.match.over:
        state = table.host.state
        stage = (state.conductor.stage, state.floor.speaker)
        if stage not in done and not table.voice.busy:
            done.add(stage)
            night = not table.match.game.eyes_open and table.match.game.table.round
            awake = (
                table.match.game.night.actors(table.match.game.night.role)
                if night
                else rng.sample(table.match.game.table.ring, 9)
            )
            for phone in (phones[player.id] for player in awake):
                phone.connect()
                if among(phone.offers(), "seat-"):
                    vote(phone, rng)
                play_fox(phone, rng)
                table.board.disconnect_phone(phone.name)
        table.wait(1)
        assert table.clock.now() < 5000
    chose = {fact["role"] for fact in facts(table.match, "chose")}
    assert {"pack", "rooster", "mother_hen", "doctor", "little_chick"} <= chose
    assert table.remarks == []
    assert not [key for key in said(table) if key.startswith(("say-tap", "say-ask"))]
    table.board.close()


def test_each_role_is_asked_on_its_own_phone_and_no_other(table):
    order = (
        "gypsy_woman rooster vulpatine darth_vixen zombie_chicken little_chick fox mad_scientist"
    )
    phones = dict(
        zip(order.split(), alone(table, *order.split(), players=14).values(), strict=False)
    )

    def at(step, card, asked, pick):
        until_step(table, step)
        assert asked in line_of(phones[card])
        assert "nothing to answer" in line_of(table.handsets["Kit"])
        phones[card].tap(f"pick-{pick}")

    at("B", "gypsy_woman", "Which side", "chickens")
    at("D", "little_chick", "whether they are a fox", 6)
    assert "cannot pick" in line_of(phones["little_chick"])
    phones["little_chick"].tap("pick-7")
    table.wait_until(lambda: table.host.state.match.game.turn_for(TABLE).signalling)
    assert line_of(phones["little_chick"]) == "7 Gus: a fox"
    at("F", "rooster", "chase", 4)
    assert "Night 1, 7 Gus: a fox" in phones["little_chick"].text()
    at("J", "fox", "Seats 1, 3, 4, 7", 5)
    assert [
        item["note"] for item in phones["vulpatine"].items() if item.get("tap") == "pick-5"
    ] == ["7"]
    at("J'", "zombie_chicken", "Seats 1, 3, 4, 7", 1)
    at("L", "vulpatine", "destroy", 9)
    at("N'", "darth_vixen", "Aimed at you: Chase.", "chase")
    until_phase(table, "morning")
    out = {fact["player"]: fact["cause"] for fact in facts(table.match, "out")}
    assert out == {1: "dragged", 5: "eaten", 9: "destroyed"}
    until_step(table, "J")
    phones["fox"].tap("pick-10")
    table.wait_until(lambda: table.match.game.table.round == 3)
    at("I'", "mad_scientist", "Seat 10", 10)
    until_phase(table, "morning")
    assert facts(table.match, "back") == [{"player": 10}]


def test_a_step_lasts_its_set_time_whether_it_is_played_passed_or_a_dummy(table):
    phones = alone(table, "fox", "little_chick", "doctor", "furlicia", players=10)
    until_step(table, "D")
    phones[2].tap("pick-1")
    until_phase(table, "discussion")
    table.send(Correct("leave", 2))
    table.wait_until(lambda: table.match.game.table.round == 3)
    calls = [(at, line) for at, line in table.voice.heard if line.parts[-1].key != "say-time-up"]
    lengths = {}
    for (before, line), (after, following) in pairwise(calls):
        if following.shuts in (*PRINTED, "pack") and following.tells.kind == "sleep":
            lengths.setdefault(following.shuts, set()).add(round(after - before - 2, 1))
            assert line.question or line.opens
    assert facts(table.match, "dummy")
    assert lengths == {"little_chick": {16}, "doctor": {12}, "pack": {24}, "furlicia": {12}}


def test_every_phone_has_the_same_layout_all_night(table):
    cards = (
        "fox fox darth_vixen gypsy_woman little_chick mad_scientist hen_solo chewbocka vulpatine"
    )
    phones = alone(table, *cards.split(), players=12)

    def layout(phone):
        parts = (item for item in phone.items() if item["kind"] in ("tile", "button", "group"))
        return (
            phone.page["look"],
            phone.page["key"],
            [(i.get("text"), i.get("look"), i.get("tap")) for i in parts],
        )

    table.wait_until(lambda: not table.match.game.eyes_open)
    while table.host.room.view.phase != "morning":
        assert all(layout(phone) == layout(phones[12]) for phone in phones.values())
        assert phones[1].page["look"] == "night"
        table.wait(1)


def test_the_last_pick_stands(table):
    phones = alone(table, "fox")
    until_step(table, "J")
    for name in ("pick-3", "pass", "pick-4"):
        phones[1].tap(name)
    until_phase(table, "morning")
    assert [fact["player"] for fact in facts(table.match, "out")] == [4]


def test_a_day_from_last_words_to_the_exile(table):
    phones = alone(table, "fox", "fox", players=9)
    until_step(table, "J")
    phones[1].tap("pick-9")
    until_phase(table, "last_words")
    assert not among(phones[3].offers(), "seat-", "spoken")
    phones[9].tap("seat-1")
    phones[9].tap("spoken")
    phones[1].tap("seat-3")
    phones[1].tap("spoken")
    assert table.host.room.view.suspects == (1, 3)
    phones[4].tap("seat-2")
    phones[5].tap("seat-6")
    phones[5].tap("seat-6")
    for seat in (1, 2, 3, 4):
        phones[seat].tap("ready")
    assert "4 of the 5 needed" in phones[8].text()
    assert "ready" not in phones[9].offers()
    phones[5].tap("ready")
    assert table.host.room.view.suspects == (1, 2, 3)
    for seat, suspect in {1: 3, 2: 3, 3: 1, 4: 1}.items():
        phones[seat].tap(f"seat-{suspect}")
    table.wait_until(lambda: table.host.room.view.runoff)
    assert facts(table.match, "tally")[0]["counts"] == ((1, 2), (2, 0), (3, 2))
    for speaker in (1, 3):
        assert not among(phones[4].offers(), "seat-")
        phones[speaker].tap("spoken")
    assert not among(phones[1].offers(), "seat-")
    for seat in (2, 4, 5, 6, 7, 8):
        phones[seat].tap("seat-1")
    assert facts(table.match, "exiled")[0]["player"] == 1
    table.wait_until(lambda: table.match.game.table.round == 2)


def test_a_silent_table_suspects_everyone_abstains_and_ends_in_a_stalemate(table):
    alone(table, "fox")
    table.wait_until(lambda: table.match.over)
    assert facts(table.match, "vote")[0]["players"] == tuple(range(1, 9))
    assert table.match.game.outcome.reason == "stalemate"


def test_the_vanished_are_told_before_eyes_open_and_only_vote(table):
    phones = alone(table, "fox", "illusionist")
    until_step(table, "N")
    phones[2].tap("pick-5")
    until_phase(table, "discussion")
    heard = said(table)
    assert heard[heard.index("say-vanished") :][1:3] == ["say-vanished-votes", "say-daybreak"]
    assert not among(phones[5].offers(), "seat-", "ready")
    until_phase(table, "vote")
    assert among(phones[5].offers(), "seat-")


def test_every_phone_can_show_its_card_and_it_works_for_the_cultist_alone(table):
    phones = alone(table, "fox", "cultist")
    until_phase(table, "discussion")
    assert phones[3].tap("show-card") == "Nothing happens."
    assert not table.match.game.decided
    phones[2].tap("show-card")
    table.wait_until(lambda: table.match.over)
    assert table.match.game.outcome.reason == "cultist"


def test_opening_the_board_is_announced_and_holds_the_game(table):
    phones, remote = alone(table, "fox", "doctor"), table.remote()
    until_step(table, "J")
    assert set(remote.offers()) == {"hold", "open-board"}
    assert "Doctor" not in remote.text()
    remote.tap("open-board")
    assert (table.host.state.closed, "shows every secret" in remote.text()) == (True, True)
    remote.tap("sure")
    table.wait(100)
    assert "say-board-opened" in said(table)
    assert "The board is open" in phones[4].text()
    assert table.host.room.view.step == "J"
    table.send(Undo())
    table.settle()
    remote.tap("close-board")
    assert "opened once" in phones[4].text()
    until_step(table, "H")
    assert "say-board-closed" in said(table)
    phones[2].tap("pick-1")
    until_step(table, "J")
    assert table.match.game.night.choices["doctor"] == 1


def test_after_a_restart_picks_stand_a_signal_cannot_be_asked_twice_and_the_game_waits(qapp, home):
    def restart(table):
        table.board.close()
        table.host.library.close()
        again = Table(Library(home / "library.sqlite3"))
        again.open_game(table.host.state.session.saved.id)
        again.wait(60)
        assert again.host.room.view.step == "D"
        again.send(GoOn())
        return again, Handset(again, "Bo")

    table = Table(Library(home / "library.sqlite3"))
    phones = alone(table, "fox", "little_chick")
    until_step(table, "D")
    phones[2].tap("pick-1")
    table, _ = restart(table)
    table.wait_until(lambda: table.host.state.match.game.turn_for(TABLE).signalling)
    table, phone = restart(table)
    assert (line_of(phone), among(phone.offers(), "pick-")) == ("1 Ann: a fox", [])
    until_step(table, "J")
    table.board.close()
    table.host.library.close()


def go_home(phone, seat):
    for name in ("going-home", f"gone-{seat}", "sure"):
        phone.tap(name)


def test_a_player_goes_home_by_saying_so_or_when_two_others_do(table):
    phones = alone(table, "fox", "doctor", players=9)
    until_step(table, "J")
    go_home(phones[2], 2)
    go_home(phones[3], 4)
    assert "3 Cy says that 4 Di has gone home" in phones[4].text()
    phones[4].tap("not-gone-4")
    go_home(phones[5], 4)
    assert facts(table.match, "left") == [{"player": 2}]
    for name in ("gone-4", "sure"):
        phones[6].tap(name)
    assert facts(table.match, "left") == [{"player": 2}, {"player": 4}]
    assert table.host.state.closed
    assert not any(seat.card for seat in table.host.room.view.seats)
    until_phase(table, "morning")
    assert said(table).count("say-left") == 2


def test_nobody_waits_for_the_look_of_a_player_who_has_gone_home(table):
    phones = table.seat(names_for(7))
    deal(table, ("fox", *["chicken"] * 6), moderated=False)
    go_home(phones.pop(7), 7)
    for phone in phones.values():
        phone.tap("seen")
    until_step(table, "J")


@pytest.mark.parametrize("how", ["cultist", "no_foxes"])
def test_a_game_that_is_decided_ends_at_once(table, how):
    phones = alone(table, "fox", "cultist")
    until_phase(table, "discussion")
    phones[2].tap("show-card") if how == "cultist" else go_home(phones[1], 1)
    table.wait(5)
    assert (table.match.over, table.match.game.outcome.reason) == (True, how)


def test_a_restart_leaves_the_board_open_while_an_amend_asks_again(table):
    phones = alone(table, "fox", "mother_hen", players=9)
    until_step(table, "J")
    phones[1].tap("pick-9")
    table.wait_until(lambda: table.match.game.table.round == 2)
    until_step(table, "G")
    phones[2].tap("pick-8")
    until_step(table, "J")
    table.send(OpenBoard())
    table.send(Amend((("night1/J/choice", (8,)),)))
    assert table.match.behind
    table.restart()
    assert not table.host.state.closed
    while table.match.behind:
        table.step()
    table.send(CloseBoard())
    table.wait_until(lambda: table.match.over)


def test_a_choice_that_was_entered_on_the_open_board_stands(table):
    phones = alone(table, "fox")
    until_step(table, "J")
    phones[1].tap("pick-3")
    table.send(OpenBoard())
    table.host.pick(4)
    table.send(CloseBoard())
    until_phase(table, "morning")
    assert [fact["player"] for fact in facts(table.match, "out")] == [4]


def test_abstaining_does_not_stay_on_for_the_next_game_with_a_moderator(table):
    table.seat()
    table.set_up("fox")
    table.host.lobby.draft.change(deal="alone")
    table.start("fox", table.host.lobby.draft.setup())
    assert table.host.room.view.may_abstain
    table.set_up("fox", table.host.state.session.kind.again(table.match))
    table.host.lobby.draft.change(deal="box")
    assert not table.host.lobby.draft.setup().rules.abstain


def test_when_every_phone_has_lost_its_cookie_the_laptop_seats_the_first_two(table):
    for phone in alone(table, "fox").values():
        table.board.disconnect_phone(phone.name)
    anew = {seat: Handset(table, f"anew {seat}") for seat in (1, 2, 3)}
    for seat, phone in anew.items():
        phone.tap(f"claim-{seat}")
    assert "allow it on the laptop" in anew[1].text()
    for _ in range(2):
        seat_list.asking(table.board.claims)[0].ways[1].action()
    table.board.flush()
    assert (seat_list.asking(table.board.claims), card_on(anew[1])) == ([], ["Fox"])
    for seat in (1, 2):
        anew[seat].tap(among(anew[seat].offers(), "allow-")[0])
    assert card_on(anew[3]) == ["Chicken"]

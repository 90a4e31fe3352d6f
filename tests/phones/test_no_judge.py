"""Werewolf with no judge: every step of the night and the day is a tap on a player's own phone."""

import pytest

from .games import until_phase, until_step
from .handset import Handset, Table
from .werewolf import line_on, seated, under_the_card

KNIGHTS = ("werewolf", "white_wolf_king", "knight", "hunter", "seer", *["villager"] * 4)


def outs(table):
    return {seat.id: seat.out for seat in table.match.view_for("table").seats if seat.out}


def speaker(table):
    return table.host.state.floor.speaker


def cut_in(phone, *taps):
    for name in ("cut-in", *taps):
        phone.tap(name)
    return phone.tap("sure")


def test_a_called_night_and_what_each_has_learnt(table):
    phones = seated(table)
    until_step(table, "guard")
    phones[8].tap("pick-5")
    until_step(table, "pack")
    assert "Awake: Seats 1, 2, 3, 4." in line_on(phones[2])
    phones[1].tap("pick-9")
    until_step(table, "witch")
    assert line_on(phones[6]).startswith("9 Ivy was knifed. Tap Antidote")
    assert phones[6].offers() == phones[9].offers()
    phones[6].tap("pick-antidote")
    until_step(table, "seer")
    phones[5].tap("pick-2")
    until_step(table, "hunter")
    assert (line_on(phones[7]), line_on(phones[9])) == ("May shoot.", "There is no signal for you.")
    until_phase(table, "discussion")
    assert outs(table) == {}
    assert "Night 1, 2 Bo is a wolf." in under_the_card(phones[5])
    assert "has the poison" in under_the_card(phones[6]) and "has the anti" not in phones[6].text()
    assert "You guarded 5 Ed" in under_the_card(phones[8])
    assert "The pack: 1 Ann, 2 Bo, 3 Cy, 4 Di." in under_the_card(phones[2])
    assert "Night" not in under_the_card(phones[9])


@pytest.mark.parametrize("at_once", [False, True])
def test_cupid_picks_two_and_only_the_lovers_are_told(table, at_once):
    phones = seated(table, ("werewolf", "cupid", *["villager"] * 4), at_once=at_once)
    until_step(table, "wave1" if at_once else "cupid")
    phones[2].tap("pick-1")
    if at_once:
        until_step(table, "wave2")
    phones[2].tap("pick-3")
    until_step(table, "reading" if at_once else "lovers")
    assert "Your lover is 3 Cy." in line_on(phones[1]) and "lover is" not in line_on(phones[4])
    assert line_on(phones[3]) == "Your lover is 1 Ann."


def test_an_election_a_shot_and_the_badge(table):
    phones = seated(table, at_once=True, sheriff="single")
    until_step(table, "wave1")
    phones[1].tap("pick-7")
    phones[3].tap("pick-7")
    assert line_on(phones[2]).endswith("1,3→7")
    until_phase(table, "standing")
    before = phones[12].page["body"]
    phones[7].tap("stand")
    assert phones[12].page["body"] == before
    for seat in (1, 5):
        phones[seat].tap("stand")
    until_phase(table, "campaign")
    assert "withdraw" not in phones[2].offers()
    phones[1].tap("withdraw")
    while speaker(table):
        phones[speaker(table)].tap("spoken")
    until_phase(table, "vote")
    assert "seat-7" not in phones[1].offers()
    phones[9].tap("seat-7")
    until_phase(table, "power")
    assert "Waiting for: 7 Gus" in phones[12].text()
    phones[7].tap("seat-2")
    assert outs(table) == {7: "night"}
    table.wait_until(lambda: 2 in outs(table))
    until_phase(table, "badge")
    phones[7].tap("seat-5")
    phones[7].tap("sure")
    until_phase(table, "discussion")
    phones[5].tap("seat-4")
    assert table.match.view_for("table").speakers[:3] == (4, 3, 1)


def test_silence_stands_for_no_shot_a_torn_badge_and_nobody_gets_stuck(table):
    phones = seated(table, KNIGHTS, at_once=True, sheriff="single")
    table.host.preferences.change(speech_seconds=5)
    until_step(table, "wave1")
    phones[1].tap("pick-4")
    until_phase(table, "standing")
    phones[4].tap("stand")
    table.wait_until(lambda: table.match.over)
    assert "badge_torn" in [event.kind for event in table.match.game.events]
    assert (outs(table), table.match.game.outcome.reason) == ({4: "night"}, "stalemate")


def test_whoever_goes_out_has_the_same_page_and_the_same_time_with_a_gun_or_without(qapp):
    def going_out(cards):
        table = Table()
        phones = seated(table, cards, at_once=True)
        until_step(table, "wave1")
        phones[1].tap("pick-4")
        until_phase(table, "power")
        began = table.clock.now()
        phones[4].tap("seat-6")
        page = phones[4].page["body"]
        table.wait_until(lambda: table.match.game.turn_for("table").waiting_for != (4,))
        table.board.close()
        return page, table.clock.now() - began, 6 in outs(table)

    *armed, shot = going_out(KNIGHTS)
    *unarmed, not_shot = going_out((*KNIGHTS[:3], "seer", "hunter", *KNIGHTS[5:]))
    assert (armed, shot, not_shot) == (unarmed, True, False)


def test_cutting_in_looks_alike_on_every_phone_and_works_only_for_its_holder(table):
    phones = seated(table, KNIGHTS, at_once=True)
    until_phase(table, "discussion")
    assert cut_in(phones[6], "blast", "alone") == cut_in(phones[1], "duel", "seat-3")
    assert outs(table) == {}
    for seat in (2, 7):
        for name in ("cut-in", "blast", "seat-5"):
            phones[seat].tap(name)
    assert phones[2].page["body"] == phones[7].page["body"]
    assert "slow" in next(item["look"] for item in phones[2].items() if item.get("tap") == "sure")
    cut_in(phones[3], "duel", "seat-1")
    assert phones[2].send("sure").late
    assert outs(table) == {1: "duelled"}


def test_a_banner_still_works_over_the_pages_for_cutting_in(table):
    phones = seated(table, KNIGHTS, at_once=True)
    until_phase(table, "discussion")
    for name in ("going-home", "gone-5", "sure"):
        phones[6].tap(name)
    phones[5].tap("cut-in")
    phones[5].tap("not-gone-5")
    assert table.match.view_for("table").said_gone == {}


def test_a_wolf_who_may_take_nobody_goes_alone(table):
    phones = seated(table, KNIGHTS, at_once=True)
    until_phase(table, "discussion")
    cut_in(phones[1], "blast", "seat-5")
    assert outs(table) == {1: "exploded"}


def test_the_wolves_concede_when_all_of_them_have_tapped_and_nobody_sees_it_coming(table):
    phones = seated(table, KNIGHTS, at_once=True)
    until_phase(table, "discussion")
    onlooker = Handset(table, "onlooker")
    before = len(onlooker.received), len(phones[2].received)
    for seat in (1, 6, 7):
        phones[seat].tap("cut-in")
        phones[seat].tap("concede")
    assert (len(onlooker.received), len(phones[2].received)) == before
    phones[2].tap("cut-in")
    phones[2].tap("concede")
    table.wait_until(lambda: table.match.over)
    assert (table.match.game.outcome.side, table.match.game.outcome.reason) == ("good", "conceded")


def test_the_host_plays_and_pauses_from_their_own_phone(table):
    phones = seated(table)
    assert table.board.hello("Ann", table.board.seating.secret)
    until_step(table, "guard")
    assert "hold" not in phones[2].offers() and "open-board" not in phones[1].offers()
    phones[1].tap("hold")
    table.wait(60)
    assert table.host.room.view.step == "guard" and "paused" in phones[2].text()
    phones[1].tap("going-home")
    phones[1].tap("go-on")
    until_step(table, "pack")


def test_a_restart_in_a_wave_keeps_every_pick(table):
    phones = seated(table, at_once=True)
    until_step(table, "wave1")
    phones[1].tap("pick-9")
    table.restart()
    table.go_on()
    until_step(table, "wave2")
    assert "9 Ivy was knifed" in line_on(phones[6])

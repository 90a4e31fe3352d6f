"""What happens around the rules: mistakes, people coming and going, and the next game."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gm_app.text.lines import Seat
from gm_app.ui.window import awake

from .moderator import marks_on
from .tables import NAMES, facts

AWKWARD = ["<b>A</b>", "{ $x }", "-v", "🦊🐔", "x" * 60, "R&D", "007", "%s {0}"]


def type_name(desk, name):
    QTest.keyClicks(desk.find("text"), name)
    desk.press(Qt.Key.Key_Return)


def test_one_evening_end_to_end(desk, me):
    cards = ("fox", "fox", "fox", "mother_hen", "little_chick", *["chicken"] * 9)
    me.set_up(NAMES[:14], cards)
    desk.click("latecomer")
    me.seat(7)
    type_name(desk, "Late")
    assert [seat.name for seat in me.view.seats[6:9]] == ["Gus", "Late", "Hal"]
    assert "Plain foxes: 3, Plain chickens: 7" in desk.text()
    me.roll_call(dict(enumerate(cards, 1)))

    me.night(little_chick=1, mother_hen=6, pack=7)
    desk.click("history")
    desk.pick_row("moves", "Mother Hen (")
    desk.click("7 Gus")
    assert "Night 1, Mother Hen: 6 Flo → 7 Gus" in desk.text()
    desk.click("apply")
    assert "Everyone is safe." in desk.text()
    me.next()

    me.vote({1: 5, 2: 5, 9: 5})
    desk.click("skip-speeches")
    me.seat(1, 2)
    desk.choose("A player goes home…")
    me.seat(9)
    assert (me.view.runoff, me.view.counts) == (True, ((1, 0), (2, 0)))
    me.seat(1, 1, 1)
    desk.restart()
    me.vote({1: 9})
    for fox, prey, voters in ((2, 10, 12), (3, 11, 10)):
        me.next()
        me.night(pack=prey)
        me.vote({fox: voters})
    me.next()
    assert "The chickens win" in desk.text()

    desk.click("recap")
    told = ""
    for _ in range(9):
        told += desk.text()
        desk.press(Qt.Key.Key_PageDown)
    assert "Mother Hen, 4 Di, kept the bite off 7 Gus." in told
    assert "10 Ivy went home." in told
    desk.click("back")

    desk.actions = 0
    me.next(2)
    assert (desk.actions, me.view.phase, len(me.view.deck)) == (2, "opening", 14)
    assert [seat.name for seat in me.view.seats] == [*NAMES[:7], "Late", "Hal", *NAMES[9:14]]
    assert not any(player.card or player.out for player in desk.game.table.ring)
    assert len(desk.shell.library.games(over=True)) == 1


@pytest.mark.parametrize(("way", "eaten"), [("keep", "eaten"), ("apply", "")])
def test_amending_what_was_announced(desk, me, way, eaten):
    me.start("fox", "mother_hen").night(mother_hen=4, pack=5)
    me.next()
    desk.click("history")
    desk.click("secrets")
    desk.pick_row("moves", "Mother Hen (")
    desk.click("5 Ed")
    assert "No longer: 5 Ed is out: eaten." in desk.text()
    assert "already heard a different result" in desk.text()
    desk.click(way)
    assert (me.picture[5].out, len(facts(desk.match, "shielded"))) == (eaten, 1)
    desk.restart()
    desk.click("undo")
    assert (me.picture[5].out, facts(desk.match, "shielded")) == ("eaten", [])


def test_a_swap_of_cards_shows_the_signal_that_was_wrong(desk, me):
    me.start("fox", "little_chick").night(little_chick=1, pack=5)
    desk.choose("Two cards were mixed up…")
    me.seat(1, 3)
    assert "No longer: Signal to Little Chick about 1 Ann: Nod." in desk.text()
    assert "Instead: Signal to Little Chick about 1 Ann: Shake head." in desk.text()
    desk.click("apply")
    assert (me.view.step, me.picture[1].card, me.picture[3].card) == ("O", "chicken", "fox")


def test_the_packs_bite_and_a_tally_are_amended(desk, me):
    me.start("jammer").night(pack=5)
    me.vote({2: 4, 3: 3})
    desk.click("history")
    desk.click("secrets")
    desk.pick_row("moves", "Foxes (")
    desk.click("6 Flo")
    desk.click("7 Gus")
    assert not desk.find("done").isEnabled()
    for button in ("5 Ed", "7 Gus", "done", "apply", "history"):
        desk.click(button)
    desk.pick_row("moves", "votes counted")
    desk.find("amend-2").setValue(1)
    desk.find("amend-3").setValue(6)
    desk.click("done")
    desk.click("apply")
    assert {seat.id: seat.out for seat in me.view.seats if seat.out} == {3: "exiled", 6: "eaten"}


def test_an_amend_that_asks_again_changes_no_announcement_unseen(desk, me):
    me.start("fox", "fox", "zombie_chicken", players=10).night(pack=3, zombie_chicken=2)
    me.to_discussion()
    desk.click("projector")
    table = desk.shell.projector.window.view.board
    seen = table.picture
    desk.choose("Two cards were mixed up…")
    me.seat(2, 9)
    assert "will be asked again" in desk.text()
    assert "No longer: 3 Cy is out" not in desk.text()
    desk.click("apply")
    desk.click("uncover")
    me.seat(1)
    assert (me.view.step, table.picture) == ("O", seen)
    assert "already heard a different result" in desk.text()
    desk.click("keep")
    assert me.view.phase == "discussion"
    assert {seat.id: seat.out for seat in table.picture.seats if seat.out} == {
        2: "dragged",
        3: "eaten",
    }


def test_the_moderator_overrules_the_dawn_and_the_vote(desk, me):
    me.start("fox").night(pack=5)
    for player, fate in ((5, "nothing happens"), (6, "silenced")):
        desk.click("overrule")
        me.seat(player)
        desk.click(fate)
    me.next()
    assert (me.picture[5].out, marks_on(me.picture[6])) == ("", {"silenced"})
    desk.choose("Lift a silence…")
    me.seat(6)
    assert not me.picture[6].marks
    me.to_discussion()
    me.seat(2)
    me.next()
    desk.click("overrule")
    desk.click("1 Ann")
    me.next()
    assert "The game is decided" in desk.text()
    desk.choose("Put a player back…")
    me.seat(1)
    assert desk.game.outcome is None
    desk.choose("End the game…")
    desk.click("Nobody wins")
    me.next()
    assert me.view.outcome.side == "nobody"


def test_a_player_is_renamed_replaced_and_reseated_in_mid_night(desk, me):
    me.start("fox").night("J")
    me.seat(2)
    for item, player, name in (("Rename a player…", 2, "Bob"), ("Replace a player…", 3, "Zed")):
        desk.choose(item)
        me.seat(player)
        type_name(desk, name)
    desk.choose("Change the seating…")
    desk.click("down")
    desk.click("done")
    assert [seat.name for seat in me.view.seats[:3]] == ["Bob", "Ann", "Zed"]
    me.next(2)
    assert "Seat 1, Bob, was eaten" in desk.text()


def test_the_cultist_and_the_day_reminders(desk, me):
    me.start("fox", "cultist", "fox_suit", "prize_chicken").night(pack=4)
    me.to_discussion()
    for reminder in ("may not name the pack", "Cultist may show the card", "today included: 3"):
        assert reminder in desk.text()
    desk.choose("The Cultist shows the card")
    me.next()
    assert "The Cultist has shown the card." in desk.text()


@pytest.mark.parametrize("player", range(2, 7))
def test_a_name_is_only_ever_text(desk, me, player):
    names = ["Fox", *AWKWARD]
    name = names[player - 1]
    me.start("fox", players=9, names=names).night(pack=player)
    assert desk.shell.size().toTuple() == (1280, 720)
    assert f"Foxes bit {player} {name}." in desk.text()
    me.next()
    assert f"Seat {player}, {name}, was eaten" in desk.text()
    assert desk.host.room.script[1].parts[0] == Seat(player, name)
    assert f"{player} {name}" in desk.page.board.accessibleDescription()


def test_the_screen_stays_awake_for_as_long_as_the_game_is_open(desk, me, monkeypatch):
    asked = []

    @contextmanager
    def presenting(**how):
        asked.append("awake")
        yield
        asked.append("asleep")

    monkeypatch.setattr(awake, "DELAY", 0)
    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    me.start("fox")
    desk.qtbot.waitUntil(lambda: asked == ["awake"])
    desk.click("home")
    desk.qtbot.waitUntil(lambda: asked == ["awake", "asleep"])


def test_the_table_window_has_the_timer_and_the_votes_as_they_come(desk, me):
    me.start("fox").night()
    desk.click("projector")
    board = desk.shell.projector.window.view.board
    me.to_discussion()
    desk.click("timer")
    assert board._clock == desk.host.timer.text != ""
    me.seat(1, 2)
    me.next()
    me.seat(2, 2)
    assert (board._clock, [seat.votes for seat in board.picture.seats[:3]]) == ("", [0, 2, None])


def test_a_player_is_put_out_and_that_undoes(desk, me):
    me.start("fox").night()
    me.next()
    desk.choose("Put a player out…")
    me.seat(1)
    assert "The game is decided" in desk.text()
    desk.click("undo")
    assert (me.picture[1].out, desk.game.outcome) == ("", None)

"""The brisk night in the real window, and what helps the moderator through any night."""

import pytest
from PySide6.QtCore import Qt

from gm_app.play.commands import Correct

from .tables import NAMES, facts

Key = Qt.Key


def click_step(desk, letter):
    steps = desk.page.steps
    spot = next(area.center() for stop, area in steps.rows() if stop.step == letter)
    desk.click_at(steps, spot.toPoint())


def test_set_up_offers_brisk_first_with_the_languages_and_the_time(desk, me):
    def estimate():
        return int(desk.find("time").text().split()[1])

    desk.click("new-fox")
    desk.paste("\n".join(NAMES))
    me.next()
    assert desk.find("night-brisk").isChecked()
    both = estimate()
    desk.choose("中文", "spoken")
    assert desk.host.voice.settings.now.languages == ("zh-TW",)
    chinese = estimate()
    desk.click("night-book")
    assert chinese < both and chinese < estimate()
    desk.click("tab-rules")
    desk.click("Back to the defaults")
    me.next()
    assert desk.match.setup.rules.roll_call == "book"


def test_holders_are_learnt_as_they_wake_and_the_recap_tells_them_first(desk, me):
    me.start("fox", "doctor", "little_chick", roll_call="brisk")
    desk.clock.advance(2)
    assert (me.view.step, me.picture[3].card) == ("D", "")
    assert "Click the player who woke" in desk.text() and not desk.find("next").isEnabled()
    me.seat(3, 1)
    assert "1 Ann: a fox" in desk.text()
    me.next()
    me.night(doctor=4, pack=5)
    opening, night = desk.host.state.session.kind.retell(desk.match.setup, desk.game.events)
    assert "The Doctor: 2 Bo" in opening.sentences
    assert night.picture.seats[1].card == "doctor"


def test_a_misdeal_that_shows_in_the_night_is_dealt_again(desk, me):
    me.start("fox", "doctor", "little_chick", roll_call="brisk").night("H", little_chick=1)
    desk.click("redeal")
    assert "dealing the cards again" in desk.text()
    me.roll_call({4: "fox", 5: "doctor", 6: "little_chick"})
    me.night(pack=1)
    chapters = desk.host.state.session.kind.retell(desk.match.setup, desk.game.events)
    assert [chapter.title for chapter in chapters] == ["The opening", "Night 1"]


def test_the_card_of_a_player_who_leaves_early_is_looked_at(desk, me):
    me.start("fox", "doctor", "rooster", roll_call="brisk")
    desk.choose("A player goes home…")
    me.seat(2)
    me.next()
    desk.click("The Doctor")
    me.night("H")
    assert "Dummy" in desk.text()
    desk.choose("End the game…")
    desk.click("Nobody wins")
    assert "The game is decided" in desk.text()


@pytest.mark.parametrize("keys", ["2", "9", "16", "0"])
def test_a_number_that_picks_nobody_does_not_make_enter_next(desk, me, keys):
    me.start("fox", "rooster", "doctor")
    desk.host.send(Correct("leave", 2))
    for step, picks in (("F", ()), ("H", (4,))):
        me.night(step)
        me.seat(*picks)
        entries = len(desk.match.entries)
        for key in (*keys, Key.Key_Return):
            desk.press(key)
        assert len(desk.match.entries) == entries
        assert "cannot be picked" in desk.text()
        desk.press(Key.Key_Return)
        assert me.view.step != step


def test_a_click_on_a_finished_step_amends_it_on_the_board(desk, me):
    me.start("fox", "little_chick", "mother_hen").night("J", little_chick=1, mother_hen=4)
    click_step(desk, "D")
    assert (me.picture[1].picked, me.picture[2].legal) == (True, False)
    me.seat(5)
    assert "Instead: Signal to Little Chick about 5 Ed: Shake head." in desk.text()
    desk.click("apply")
    click_step(desk, "G")
    desk.click("amend-pass")
    desk.click("apply")
    assert (me.view.step, desk.game.night.choices) == ("J", {"little_chick": 5, "mother_hen": None})
    for letter in "AJO":
        click_step(desk, letter)
        assert desk.prompt.title == "J · Foxes"


def test_the_wrong_holder_is_amended_from_the_step_too(desk, me):
    me.start("fox", "doctor", roll_call="brisk").night("J", doctor=4)
    click_step(desk, "H")
    desk.click("holder")
    me.seat(6)
    desk.click("apply")
    assert (me.view.step, me.picture[6].card, me.picture[2].card) == ("J", "doctor", "chicken")


def test_the_mad_scientists_nod_is_a_button(desk, me):
    me.start("fox", "mad_scientist").night(pack=5)
    me.vote({6: 7})
    me.next()
    me.night("I'")
    assert desk.find("pass").accessibleName() == "Shake head"
    desk.click("Nod: 5 Ed")
    me.next()
    me.night()
    me.next()
    assert facts(desk.match, "back") == [{"player": 5}]


def test_a_private_line_says_what_comes_of_two_powers_on_one_player(desk, me):
    me.start("fox", "doctor", "mother_hen").night("J", mother_hen=5, doctor=4)
    me.seat(6)
    assert "As it stands" not in desk.text()
    me.seat(5)
    assert "Mother Hen stops the bite. As it stands, no harm is done." in desk.text()
    me.seat(4)
    told = "4 Di was picked by The Doctor and Foxes. The Doctor takes it instead."
    assert f"{told} As it stands, 2 Bo: eaten." in desk.text()
    desk.click("projector")
    assert "instead" not in desk.text(desk.shell.projector.window)


def test_only_the_present_step_has_a_line_and_every_arrow_has_its_role(desk, me):
    me.start("fox", "den_mother", "doctor").night("K", doctor=4, pack=5)
    me.seat(6)
    arrows = [(a.art, a.target, a.current) for a in desk.page.board.picture.arrows]
    assert arrows == [
        ("cards/doctor", 4, False),
        ("cards/fox", 5, False),
        ("cards/den_mother", 6, True),
    ]

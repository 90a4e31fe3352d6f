"""What a host meets in the first evening."""

import re

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup
from gm_app.text.names import JOINER, unbroken
from gm_app.text.words import tr
from gm_app.ui.widgets import art

from ..phones.handset import Table
from .tables import NAMES


def test_the_first_time_banner_goes_after_a_game(desk, me):
    assert desk.find("no-sample")
    me.start("fox")
    desk.click("home")
    assert not desk.find("no-sample")


def test_a_fox_whose_card_is_not_known_yet_is_not_called_plain(desk, me):
    me.start("fox", "furlicia", roll_call="brisk")
    assert {me.picture[seat].face.name for seat in (1, 2)} == {tr("fox-card-not-known")}
    me.night()
    assert [me.picture[seat].face.name for seat in (1, 2)] == ["Fox", "Furlicia"]


def test_the_call_to_vote_stays_while_votes_are_taken_one_by_one(desk, me):
    me.start("fox").night(pack=3)
    me.to_discussion()
    me.seat(1, 2)
    me.next()
    desk.click("by-voter")
    assert tr("say-vote") in desk.text()


def test_a_passing_remark_moves_nothing_and_takes_no_click(desk):
    before = desk.page.geometry()
    desk.shell.mention("Saved")
    desk.settle()
    assert "Saved" in desk.text()
    assert desk.page.geometry() == before
    spot = desk.find("remarks").geometry().center()
    assert desk.page.isAncestorOf(under := desk.shell.childAt(spot)) or under is desk.page


def test_the_words_of_the_game_are_not_broken_across_lines():
    assert unbroken("被放逐，留遺言") == f"被放{JOINER}逐，留遺{JOINER}言"


def test_a_renamed_card_has_its_new_name_in_the_deck_builder(desk, me):
    desk.host.voice.settings.change(wording={"en": {"card-fox": "Wolf", "card-chicken": "Lamb"}})
    desk.click("new-fox")
    desk.paste("\n".join(NAMES))
    me.next()
    assert "Wolf: " in desk.text() and "Lamb: " in desk.text()
    assert "Plain foxes:" not in desk.text()


def test_no_line_of_a_vote_runs_through_the_timer(desk, me):
    me.start("fox").night(pack=3)
    me.to_discussion()
    me.seat(1, 2)
    me.next()
    desk.click("by-voter")
    board = desk.page.board

    def timer():
        board.show_clock("0:45")
        middle = QRect(0, 0, 150, 90)
        middle.moveCenter(board.rect().center())
        return board.grab(middle).toImage()

    before = timer()
    me.seat(2, 1, 1, 1)
    assert board.picture.arrows and timer() == before


def test_every_power_can_be_read_without_pointing_at_a_card(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(NAMES))
    me.next()
    desk.click("powers")
    text = desk.text()
    assert [card for card in PRINTED if tr(f"power-{card}") not in text] == []


@pytest.mark.parametrize("game", ["fox", "werewolf"])
def test_print_cards_shows_cards_and_not_a_die(desk, game):
    desk.click(f"new-{game}")
    if game == "fox":
        desk.paste("\n".join(NAMES))
        desk.click("next")
    buttons = desk.page.findChildren(QAbstractButton)
    (button,) = (each for each in buttons if each.accessibleName() == tr("setup-print-cards"))
    assert button.icon().pixmap(44).toImage() == art.icon("cards").pixmap(44).toImage()


def test_a_new_library_suggests_the_beginners_deck_and_asks_for_the_languages_once(desk, me):
    desk.host.preferences.change(languages_asked=False, deck_level="")
    me.set_up(NAMES)
    assert desk.find("level-beginner").isChecked() and not desk.host.playing
    english, chinese, both = (
        int(minutes) * 60 + int(seconds)
        for minutes, seconds in re.findall(r"(\d+):(\d+) a night", desk.text())
    )
    assert both > max(english, chinese)
    desk.click("speak-both")
    assert desk.host.playing and desk.host.voice.settings.now.languages == ("en", "zh-TW")
    desk.click("home")
    me.set_up(NAMES)
    assert desk.host.playing


def test_twelve_reach_werewolfs_first_night_in_four_actions_with_the_question(desk):
    desk.host.preferences.change(languages_asked=False)
    desk.click("new-werewolf")
    desk.click("next")
    desk.press(Qt.Key.Key_Return)
    desk.click("next")
    assert (desk.actions, desk.game.public_view().phase) == (4, "night")
    assert desk.host.voice.settings.now.languages == ("en",)


def test_the_remote_is_asked_for_the_languages_too(qapp):
    table = Table()
    table.host.preferences.change(languages_asked=False)
    remote = table.remote()
    remote.tap("new-fox")
    table.host.lobby.draft.seat(NAMES)
    table.settle()
    assert tr("power-doctor") in remote.text()
    for tap in ("start", "back", "start"):
        remote.tap(tap)
    assert remote.text().count("a night, about") == 3 and not table.host.playing
    remote.tap("speak-zh-TW")
    assert table.host.playing and table.host.voice.settings.now.languages == ("zh-TW",)
    table.board.close()


def test_no_card_stands_in_for_those_who_use_the_printed_ones(desk, me):
    for printed in (False, True):
        desk.click("new-fox")
        desk.paste("\n".join(f"P{seat}" for seat in range(20)))
        me.next()
        if printed:
            desk.click("printed-cards")
        assert ("Standing in" in desk.text()) != printed
        me.next()
        assert (len(desk.host.room.script) == 1) == printed
        desk.click("home")


def test_the_cards_that_stand_in_are_told_in_one_sentence_for_each_side(desk):
    deck = ("fox",) * 7 + ("chicken",) * 20
    desk.shell.start("fox", FoxSetup(("",) * len(deck), deck))
    _, foxes, chickens = (line.text("en") for line in desk.host.room.script)
    assert foxes == "If your card is Pivot, Vegan Fox, you are a plain fox in this game."
    assert chickens.count(",") == 13 and chickens.endswith("a plain chicken in this game.")


def test_a_stored_rewording_of_the_line_for_one_stand_in_is_still_said(desk):
    wording = {
        "en": {"say-stand-in": "{role}, no powers tonight."},
        "zh-TW": {"say-stand-in": "今天{role}沒有能力。"},
    }
    desk.shell.library.keep("settings", "voice", {"wording": wording})
    desk.host.voice.settings.reload()
    deck = ("fox",) * 7 + ("chicken",) * 20
    desk.shell.start("fox", FoxSetup(("",) * len(deck), deck))
    _, foxes, chickens = desk.host.room.script
    assert foxes.text("en") == "… Pivot, Vegan Fox, no powers tonight."
    assert re.fullmatch("今天([^，]+，){13}沒有能力。", chickens.text("zh-TW"))

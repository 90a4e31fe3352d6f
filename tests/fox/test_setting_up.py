from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.fox.cards import PRINTED
from engine.fox.setup import HouseRules
from gm_app.fox.draft import FoxDraft
from gm_app.fox.usual_rules import for_a_rematch

from ..desk import CTRL
from ..files.games import pick_file
from .tables import NAMES


def seated(desk):
    return [seat.name for seat in desk.page.content.board.picture.seats]


def test_fifteen_pasted_names_reach_the_first_night_in_ten_actions(desk, me):
    me.set_up(NAMES)
    deck = me.view.deck
    me.roll_call(dict(enumerate(deck, 1)))
    allowed = (
        10
        + sum(PRINTED[card].in_pack for card in deck)
        + sum(PRINTED[card].special for card in deck)
    )
    assert (me.view.phase, [seat.name for seat in me.view.seats]) == ("night", NAMES)
    assert desk.actions <= allowed


def test_just_a_count(desk, me):
    desk.click("new-fox")
    assert not desk.find("next").isEnabled()
    for _ in range(3):
        desk.click("plus")
    me.next(2)
    assert [seat.name for seat in me.view.seats] == [""] * 8


def test_a_seat_is_dragged_to_a_new_place(desk):
    desk.click("new-fox")
    desk.paste(", ".join(NAMES[:6]))
    board = desk.page.content.board
    QTest.mousePress(board.viewport(), Qt.MouseButton.LeftButton, pos=board.spot_of(1))
    QTest.mouseRelease(board.viewport(), Qt.MouseButton.LeftButton, pos=board.spot_of(3))
    assert seated(desk) == ["Bo", "Cy", "Ann", "Di", "Ed", "Flo"]
    assert desk.find("names").toPlainText().split() == seated(desk)


def test_too_few_players_are_told_why(desk):
    desk.click("new-fox")
    desk.paste("Ann\nBo")
    assert "for 6 to 40 players, not 2" in desk.text()
    assert not desk.find("next").isEnabled()


def test_two_players_with_one_name_are_told_apart(desk, me):
    me.start("fox", names=["Ann"] * 8).night(pack=3)
    assert "Foxes bit 3 Ann." in desk.text()
    me.next()
    assert [seat.id for seat in me.view.seats if seat.out] == [3]


def test_the_deck_builder_shows_the_ratio_the_stand_ins_and_what_is_wrong(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(f"P{seat}" for seat in range(40)))
    me.next()
    desk.click("level-beginner")
    assert "Standing in as plain chickens" in desk.text()
    assert "The box is short of chickens" in desk.text()
    desk.click("card-pivot")
    assert desk.find("card-jammer").isChecked()
    assert not desk.find("level-beginner").isChecked()
    while desk.find("next").isEnabled():
        assert "1 : " in desk.text()
        desk.click("plus")
    assert "21 foxes, 19 chickens" in desk.text()
    assert "the foxes would have won already" in desk.text()


def test_house_rules_are_used_and_kept_for_the_next_game(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(NAMES))
    desk.click("tab-rules")
    assert "tells the table that the power is spent" in desk.text()
    desk.click("call_spent-True")
    desk.click("reveal-none")
    me.next()
    desk.click("home")
    me.set_up(NAMES)
    rules = desk.match.setup.rules
    assert (rules.call_spent, rules.reveal, rules.hen_repeats) == (True, "none", True)


@pytest.mark.parametrize(
    ("kept", "offered"),
    [
        (None, HouseRules(call_spent="unseen")),
        (HouseRules(reveal="all"), HouseRules(reveal="all", call_spent="unseen")),
        (HouseRules(call_spent=True), HouseRules(call_spent=True)),
    ],
)
def test_spent_powers_stay_unseen_for_a_host_who_never_chose(desk, me, kept, offered):
    desk.host.library.keep("settings", "house-rules", kept)
    me.set_up(NAMES)
    assert replace(desk.match.setup.rules, roll_call="book") == offered


def test_a_choice_to_skip_spent_powers_is_kept_until_the_defaults_are_asked_for(desk, me):
    library, old_game = desk.host.library, HouseRules(reveal="all")
    assert for_a_rematch(library, old_game) == replace(old_game, call_spent="unseen")
    desk.click("new-fox")
    desk.click("tab-rules")
    desk.click("call_spent-False")
    assert FoxDraft.fresh(library, "brisk").rules.call_spent is False
    assert for_a_rematch(library, old_game) == old_game
    desk.click("Back to the defaults")
    assert FoxDraft.fresh(library, "brisk").rules.call_spent == "unseen"


def test_the_language_switches_live_and_keeps_what_was_typed(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(NAMES))
    desk.click("中文")
    assert "依座位順序輸入名字" in desk.text()
    assert seated(desk) == NAMES
    me.next(2)
    desk.press(Qt.Key.Key_L, CTRL)
    assert "The deal" in desk.text()
    assert "請每個人抽一張牌" in desk.text()


def test_too_many_wake_so_the_cards_are_dealt_again(desk, me):
    me.set_up(NAMES[:6], ("fox", "doctor", *["chicken"] * 4))
    me.next(2)
    me.seat(1, 2)
    assert "redeal if more have woken" in desk.text()
    desk.click("redeal")
    assert "dealing the cards again" in desk.text()
    me.roll_call({3: "fox", 1: "doctor"})
    me.night("J")
    assert [me.picture[seat].card for seat in (1, 2, 3)] == ["doctor", "chicken", "fox"]


def test_a_roster_file_is_shown_before_it_is_used(desk, tmp_path):
    names = ["小美", "Chen, Ann", "Bo 2", "Cy", "Di", "Ed"]
    rows = "".join(f'{number},"{name}",x\r\n' for number, name in enumerate(names, 1))
    (tmp_path / "club.csv").write_bytes(f"週五團\r\n編號,姓名,備註\r\n{rows}".encode("big5"))
    desk.click("new-fox")
    desk.click("from-file")
    pick_file(desk, tmp_path / "club.csv")
    desk.click("seat")
    assert seated(desk) == names
    box = desk.find("names")
    box.appendPlainText("Flo")
    assert seated(desk) == [*names, "Flo"]


def test_a_group_a_deck_and_house_rules_are_saved_by_name(desk, me):
    desk.click("new-fox")
    desk.paste("\n".join(NAMES[:9]))
    for tab, change in (("players", "plus"), ("deck", "card-egg"), ("rules", "reveal-all")):
        for button in (f"tab-{tab}", change, "saved"):
            desk.click(button)
        desk.paste("Friday")
        desk.click("shelf-save")
        desk.click("close")
    me.next()
    saved = desk.match.setup
    for button in ("home", "new-fox", "tab-rules", "reveal-none"):
        desk.click(button)
    for tab in ("players", "deck", "rules"):
        for button in (f"tab-{tab}", "saved", "use-Friday"):
            desk.click(button)
    me.next()
    again = replace(desk.match.setup, people=saved.people)
    assert (again, len(saved.names), saved.rules.reveal) == (saved, 10, "all")
    assert "egg" in saved.deck

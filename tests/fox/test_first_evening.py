"""What a host meets in the first evening."""

from PySide6.QtCore import QRect

from engine.fox.cards import PRINTED
from gm_app.text.names import JOINER, unbroken
from gm_app.text.words import tr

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

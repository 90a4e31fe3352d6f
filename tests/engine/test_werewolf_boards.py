"""The ready-made boards, against the rule book's table."""

from collections import Counter

import pytest

from engine.questions import Refused
from engine.werewolf.boards import board_with, ready_made, rules_met
from engine.werewolf.cards import GOD, PRINTED
from engine.werewolf.setup import WerewolfSetup

LETTERS = dict(
    zip(
        "狼王皇美魘月靈石隱機預通女獵守白騎術夢魔墓熊邱民混",
        PRINTED,
        strict=True,
    )
)
BOOK = {
    6: "狼狼預獵民民 狼狼預女民民 狼狼預守民民",
    7: "狼狼預女獵民民",
    8: "狼狼預女獵民民民",
    9: "狼狼狼預女獵民民民 狼狼機通女守民民民 狼狼王預女術民民民",
    10: "狼狼狼預女獵民民民民 狼狼狼預女獵白民民民 狼狼機通女守民民民民 狼狼皇預女守騎民民民",
    11: "狼狼狼狼預女獵白民民民",
    12: """狼狼狼狼預女獵白民民民民 狼狼狼狼預女獵守民民民民 狼狼狼狼預女獵白混民民民
        狼狼狼機通女獵守民民民民 狼狼狼王預女獵守民民民民 狼狼狼皇預女獵守民民民民
        狼狼狼魘預女獵守民民民民 狼狼狼靈預女獵守民民民民 狼狼狼美預女守騎民民民民
        狼狼狼皇預女守騎民民民民 狼狼狼王預女獵術民民民民 狼狼狼王預女獵夢民民民民
        狼狼狼魘預女獵夢民民民民 狼狼狼石預女獵墓民民民民 狼狼狼月預女白魔民民民民
        狼狼狼隱熊女獵白民民民民 狼狼狼預女獵白邱民民民民""",
    13: "狼狼狼狼預女獵守民民民民民",
    14: "狼狼狼狼預女獵守民民民民民民",
    15: "狼狼狼狼狼預女獵守白民民民民民",
}
ALWAYS = {"victory", "sheriff", "tied_players_vote", "reveal", "last_words"}


def deck_of(letters):
    return tuple(LETTERS[letter] for letter in letters)


@pytest.mark.parametrize("players", BOOK)
def test_the_boards_are_those_of_the_book_in_its_order(players):
    written = [Counter(deck_of(each)) for each in BOOK[players].split()]
    assert [Counter(board.deck) for board in ready_made(players)] == written


def test_every_board_can_start_and_is_known_by_its_cards():
    for players in range(6, 41):
        for board in ready_made(players):
            WerewolfSetup(("",) * players, board.deck, board.rules).check()
            assert board_with(board.deck[::-1]) == board
    assert board_with(deck_of("狼預民民民民")) is None
    assert board_with(()) is None
    with pytest.raises(Refused):
        ready_made(41)


def test_a_big_table_has_a_third_wolves_and_a_third_gods():
    for players in range(15, 41):
        (board,) = ready_made(players)
        assert board.deck.count("werewolf") == len(PRINTED.among(board.deck, GOD)) == players // 3
        assert set(deck_of("預女獵守白")) <= set(board.deck)


def test_house_rules_go_by_size_but_for_two_boards():
    def rules(players, at=0):
        board = ready_made(players)[at]
        return board.rules.victory, board.rules.sheriff, board.rules.reveal

    assert [rules(6), rules(6, 1)] == [("all", "none", True), ("all", "none", False)]
    assert [rules(8), rules(9)] == [("all", "none", False), ("side", "none", False)]
    assert rules(10) == rules(11) == ("side", "single", False)
    assert rules(12) == rules(40) == ("side", "double", False)
    assert rules(12, -1) == ("all", "double", False)


@pytest.mark.parametrize(
    ("cards", "more"),
    [
        ("狼預獵民", ""),
        ("狼預守民", ""),
        ("狼女民", "witch_saves_self knife_first"),
        ("狼女守民", "witch_saves_self knife_first guard_and_antidote"),
        ("王白民", "king_shoots_on_blast idiot"),
        ("皇騎民", "knife_first"),
        ("皇獵民", "knife_first taken_may_shoot"),
        *((f"狼{card}民", "knife_first") for card in "美機夢魔邱"),
    ],
)
def test_a_deck_meets_only_the_rules_of_its_cards(cards, more):
    assert set(rules_met(deck_of(cards), PRINTED)) == ALWAYS | set(more.split())

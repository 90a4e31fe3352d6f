import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import Pull, filled, in_ratio, one_smaller, pull, suggested_foxes, toggled
from engine.fox.setup import FoxSetup, HouseRules
from engine.questions import Refused

PLAIN = filled((), 2, 8, PRINTED)


def test_the_box_has_ten_special_foxes_and_eighteen_special_chickens():
    assert (sum(PRINTED[card].fox for card in PRINTED.specials), len(PRINTED.specials)) == (10, 28)


def test_suggested_foxes():
    assert [suggested_foxes(players) for players in (6, 7, 11, 12, 15, 16, 40)] == [
        1,
        2,
        2,
        3,
        3,
        4,
        9,
    ]


@pytest.mark.parametrize(
    ("foxes", "players", "fine"),
    [(3, 15, True), (4, 15, False), (2, 15, False), (1, 6, True), (10, 40, True), (8, 40, True)],
)
def test_the_ratio(foxes, players, fine):
    assert in_ratio(filled((), foxes, players, PRINTED), PRINTED) is fine


def test_stand_ins_are_unused_specials_of_the_same_side():
    deck = filled(("hen_solo", "chewbocka", "vegan_fox"), 7, 18, PRINTED)
    assert pull(deck, "fox", PRINTED) == Pull(5, ("pivot",), 0)
    assert pull(deck, "chicken", PRINTED) == Pull(7, ("fox_suit", "cultist"), 0)


@pytest.mark.parametrize(("players", "lacking"), [(32, 0), (33, 1), (40, 6)])
def test_from_33_players_the_box_is_short_of_chickens(players, lacking):
    assert (
        pull(filled((), suggested_foxes(players), players, PRINTED), "chicken", PRINTED).lacking
        == lacking
    )


def test_cards_that_are_dealt_together_come_and_go_together():
    assert toggled((), "pivot", PRINTED) == ("jammer", "pivot")
    assert toggled(("jammer", "pivot"), "pivot", PRINTED) == ("jammer",)
    assert toggled(("jammer", "pivot"), "jammer", PRINTED) == ()
    assert toggled((), "chewbocka", PRINTED) == ("hen_solo", "chewbocka")
    assert toggled(("hen_solo", "chewbocka"), "hen_solo", PRINTED) == ()


def test_a_smaller_deck_gives_up_the_card_that_keeps_the_ratio():
    assert one_smaller(filled((), 3, 12, PRINTED), PRINTED) == filled((), 2, 11, PRINTED)
    assert one_smaller(filled((), 3, 13, PRINTED), PRINTED) == filled((), 3, 12, PRINTED)
    assert one_smaller(filled((), 1, 6, PRINTED), PRINTED) is None


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (FoxSetup(("",) * 7, PLAIN), "hidden-deck-size"),
        (FoxSetup(("x" * 101,) * 8, PLAIN), "hidden-long-name"),
        (FoxSetup(("",) * 8, PLAIN, HouseRules(reveal="some")), "hidden-house-rule"),
        (FoxSetup(("",) * 8, (*PLAIN[:7], "wolf")), "hidden-unknown-card"),
        (FoxSetup(("",) * 41, filled((), 9, 41, PRINTED)), "hidden-table-size"),
        (FoxSetup(("",) * 8, filled(("vegan_fox",), 1, 8, PRINTED)), "fox-no-foxes"),
        (FoxSetup(("",) * 7, filled((), 4, 7, PRINTED)), "fox-too-many-foxes"),
    ],
)
def test_a_refusal_names_its_cause(setup, reason):
    with pytest.raises(Refused) as refused:
        setup.check()
    assert refused.value.reason == reason

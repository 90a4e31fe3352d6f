"""The details of Fox & Chicken that only the moderator's screen or the record shows."""

import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import card_for_latecomer, check_deck, filled, in_ratio, one_smaller
from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup, HouseRules
from engine.game import Event
from engine.hidden.amends import card_swap
from engine.match import Match

from ..fox.tables import dealt, facts, night_until
from ..fox.test_corrections import at_the_vote, dawn_of, opening
from .checks import kinds, refusal


def test_the_defaults_are_the_printed_rules():
    rules = HouseRules("night", False, hen_repeats=True, vanished_is_gone=False)
    assert FoxSetup((), ()) == FoxSetup((), (), rules, app_deals=False, seed=0)


def test_three_cards_need_a_reminder_by_day_and_one_without_a_step_has_no_deed():
    by_day = {card.id for card in PRINTED.values() if card.reminder}
    assert by_day == {"companion_egg", "fox_suit", "cultist"}
    assert all(
        bool(each.step) == (each.when == "night")
        for card in PRINTED.values()
        for each in card.abilities
    )


@pytest.mark.parametrize(
    ("specials", "reason"),
    [
        (("egg", "egg"), "hidden-special-twice"),
        (("pivot",), "fox-pivot-alone"),
        (("hen_solo",), "fox-half-a-pair"),
    ],
)
def test_a_wrong_deck_is_told_why(specials, reason):
    assert refusal(check_deck, filled(specials, 2, 8, PRINTED), PRINTED).reason == reason


def test_one_name_of_over_100_letters_is_refused():
    deck = filled((), 1, 6, PRINTED)
    FoxSetup(("x" * 100,) * 6, deck).check()
    assert refusal(FoxSetup(("x" * 101, *"ABCDE"), deck).check).reason == "hidden-long-name"


def test_a_deck_follows_the_ratio_as_the_table_grows_and_shrinks():
    assert not in_ratio(filled((), 3, 16, PRINTED), PRINTED)
    assert card_for_latecomer(filled((), 2, 10, PRINTED), PRINTED) == "chicken"
    assert one_smaller(filled(("egg",), 2, 9, PRINTED), PRINTED) == filled(("egg",), 2, 8, PRINTED)
    foxes = ("den_mother", "furlicia", "jammer")
    assert one_smaller(filled(foxes, 3, 9, PRINTED), PRINTED) == filled(foxes, 3, 8, PRINTED)


@pytest.mark.parametrize(
    ("cards", "first_night", "step", "why"),
    [
        (("fox",), {}, "J", ""),
        (("fox", "fox_suit", "illusionist"), {"illusionist": "Ann"}, "J", "no_bite"),
        (("fox", "doctor"), {"pack": ["Bo"]}, "H", "out"),
        (("fox", "doctor", "illusionist"), {"illusionist": "Bo"}, "H", "vanished"),
        (("fox", "illusionist"), {"illusionist": "Cy"}, "N", "spent"),
        (("fox", "mad_scientist"), {}, "I'", "nobody_to_revive"),
        (("darth_vixen",), {}, "N'", "nothing_to_cancel"),
    ],
)
def test_the_moderator_is_told_why_a_step_is_a_dummy(cards, first_night, step, why):
    play = dealt(*cards, players=10, reveal="none", call_spent=True)
    voters = 10 - ("pack" in first_night)
    play.round({"night": first_night, "vote": {"Jo": voters}}, last=False)
    play.go_on("next")
    assert night_until(play, step).game.night.why_dummy() == why


@pytest.mark.parametrize(
    ("companion", "silenced", "tapped"), [(4, 4, 2), (4, 5, 5), (None, None, None)]
)
def test_the_tap_is_for_whoever_will_bear_the_silence(companion, silenced, tapped):
    match = night_until(dealt("furlicia", "doctor"), "M", doctor=companion)
    match.answer("night1/M/choice", silenced)
    match.answer("night1/M/next")
    assert match.game.turn_for("moderator").shoulders == (() if tapped is None else (tapped,))


def test_nobody_is_awake_at_nightfall():
    assert dealt("fox").match.game.turn_for("moderator").awake == ()


def test_the_pack_stays_awake_until_the_zombie_has_picked():
    match = night_until(dealt("fox", "zombie_chicken"), "O", pack=(2,))
    calls = [(e.kind, e["role"]) for e in match.game.events if e.kind in ("wake", "sleep")]
    assert calls == [
        ("wake", "pack"),
        ("wake", "zombie_chicken"),
        ("sleep", "zombie_chicken"),
        ("sleep", "pack"),
    ]


def test_a_choice_voided_after_its_step_has_become_a_pass():
    play = dealt("furlicia", "mother_hen")
    match = night_until(play, "M", mother_hen=4)
    match.correct("leave", 4)
    match.answer("night1/M/choice", 5)
    play.go_on("next")
    match.correct("leave", 5)
    assert match.game.night.choices == {"mother_hen": None, "pack": (), "furlicia": None}


def test_putting_a_player_back_at_night_voids_nothing():
    play = dealt("fox", "fox", "mad_scientist", players=10)
    play.round({"night": {"pack": ["Di"]}, "vote": {"Jo": 9}}, last=False)
    play.go_on("next")
    match = night_until(play, "J", mad_scientist=4)
    match.correct("put_back", 4)
    dawn_of(play)
    assert (facts(match, "voided"), facts(match, "revived")) == ([], [{"player": 4}])


def test_a_player_who_is_put_out_and_back_has_no_marks():
    play = dealt("furlicia", "illusionist")
    dawn_of(play, furlicia=3, illusionist=3)
    play.match.correct("put_out", 3)
    assert "vanished" not in play.match.game.public_view().seats[2].marks
    play.match.correct("put_back", 3)
    assert "silenced" not in play.match.game.public_view().seats[2].marks


def test_the_table_is_told_of_a_lifted_silence():
    play = dealt("furlicia")
    dawn_of(play, furlicia=3)
    assert play.match.correct("unsilence", 3) == [Event.public("unsilenced", player=3)]


def test_only_the_prize_chickens_own_return_stops_its_count():
    play = dealt("jammer", "prize_chicken")
    dawn_of(play, pack=(2, 3))
    play.match.correct("put_back", 3)
    assert play.match.game.public_view().counters == {"prize_days": 3}


def test_the_prize_chickens_last_day_ends_even_without_a_vote():
    play = dealt("fox", "illusionist", "prize_chicken", players=6, vanished_is_gone=True)
    play.round({"night": {"pack": ["Cy"]}, "vote": {"Di": 5}}, last=False)
    play.round({"night": {"pack": ["Ed"]}, "vote": {"Flo": 3}}, last=False)
    play.round({"night": {"illusionist": "Bo"}}, last=True)
    assert [fact["reason"] for fact in facts(play.match, "victory")] == ["prize_chicken"]


def test_three_rounds_of_ruled_out_exiles_are_a_stalemate():
    play = dealt("fox")
    for _ in range(3):
        match = at_the_vote(play, 2)
        match.correct("rule_vote", ())
        play.go_on("announce")
        play.go_on("next", "victory")
    assert facts(match, "nobody_exiled") == [{"reason": "ruled"}] * 3
    assert facts(match, "victory")[0]["reason"] == "stalemate"


def accusing(**choices):
    """Cy has been eaten and, in her last words, accuses Di."""
    play = dealt("furlicia")
    dawn_of(play, pack=(3,), **choices)
    play.go_on("next")
    play.go_on("accuse", value=4)
    return play


def test_an_accusation_of_a_leaver_is_dropped():
    play = accusing()
    play.match.correct("leave", 4)
    play.go_on("next")
    assert (facts(play.match, "accused"), play.phase) == ([], "discussion")


def test_a_speaker_who_is_put_back_cannot_accuse_herself():
    match = accusing().match
    match.correct("put_back", 3)
    assert 3 not in match.asking("accuse").options


def test_the_silenced_give_no_defence():
    play = accusing(furlicia=4)
    play.go_on("next")
    assert play.phase == "discussion"


def test_the_defence_can_end_with_no_suspect():
    play = accusing()
    play.go_on("next")
    play.go_on("suspects", value=())
    assert (play.phase, kinds(play.match)) == ("defence", ["next", "suspects"])


def test_counts_entered_after_a_ruling_take_its_place():
    match = at_the_vote(dealt("fox"), 2, 3)
    match.correct("rule_vote", (3,))
    match.answer("day1/vote/counts", ((2, 8),))
    match.answer("day1/vote/announce")
    assert facts(match, "tally")[0]["counts"] == ((2, 8), (3, 0))
    assert facts(match, "exiled") == [{"player": 2, "card": None}]


def test_a_ballot_taken_back_is_not_announced():
    match = at_the_vote(dealt("fox"), 2, 3)
    match.answer("day1/vote/1", None)
    match.correct("rule_vote", (2, 3))
    match.answer("day1/vote/announce")
    assert facts(match, "tally")[0]["ballots"] == ()
    match.correct("leave", 2)
    assert facts(match, "nobody_exiled") == [{"reason": "lone_suspect"}]


@pytest.mark.parametrize(
    ("announced", "ruling"),
    [
        ({"tally": {}, "tie": {"players": (2, 3)}}, ("rule_vote", (2, 3))),
        ({"tally": {}, "nobody_exiled": {}}, ("rule_vote", ())),
        ({"victory": {}}, None),
        (
            {"daybreak": {}, "back": {"player": 1}, "silenced": {"player": 2}},
            ("rule_dawn", ((1, "back"), (2, "silenced"))),
        ),
        ({"daybreak": {}, "vanished": {"player": 3}}, ("rule_dawn", ((3, "vanished"),))),
    ],
)
def test_the_ruling_that_keeps_an_announcement(announced, ruling):
    events = [Event.public(kind, **told) for kind, told in announced.items()]
    assert FoxGame.ruling_for(events) == ruling


def roll_called():
    match = opening()
    for key in ("draw/next", "story/next"):
        match.answer(f"opening/{key}")
    match.answer("opening/pack", (1, 2))
    match.answer("opening/pack/next")
    match.answer("opening/doctor", 3)
    return match


def test_cards_not_yet_learnt_count_as_chickens():
    assert roll_called().game.table.sides() == {"foxes": 0, "chickens": 8}


def test_cards_are_swapped_in_the_roll_call():
    match = roll_called()
    assert card_swap(match.game, match.moves, 2, 3) == {"opening/pack": (1, 3), "opening/doctor": 2}
    assert refusal(card_swap, match.game, match.moves, 2, 9).reason == "not-asked"


@pytest.mark.parametrize(("key", "value"), [("redeal", True), ("join", (1, "Late"))])
def test_cards_that_were_taken_back_cannot_be_swapped(key, value):
    match = roll_called()
    match.correct(key, value)
    assert refusal(card_swap, match.game, match.moves, 2, 3).reason == "not-asked"


def test_dealt_cards_are_swapped_by_player_whatever_the_seating():
    deck = filled(("egg",), 1, 6, PRINTED)
    match = Match(FoxGame, FoxSetup(("",) * 6, deck, app_deals=True))
    match.correct("reseat", (2, 3, 4, 5, 6, 1))
    match.answer("opening/deal", deck)
    swapped = card_swap(match.game, match.moves, 2, 1)
    assert swapped == {"opening/deal": ("egg", *["chicken"] * 4, "fox")}

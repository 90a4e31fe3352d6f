"""The brisk roll call and abstaining."""

from dataclasses import replace
from random import Random

import pytest

from engine.fox.cards import PRINTED
from engine.fox.game import FoxGame
from engine.fox.roll_call import roll_call
from engine.fox.setup import FoxSetup, HouseRules
from engine.fox.simulation import Trial, simulate
from engine.hidden.amends import card_swap
from engine.hidden.floor import called_to_speak, speaking_order
from engine.match import Match
from engine.questions import MODERATOR, TABLE, Refused

from ..fox.tables import NAMES, dealt, facts, night_until, random_setup
from ..random_play import sample
from ..scenarios.fox_runner import Play

CALLS = ("story", "eyes_shut", "roll_wake", "roll_hand", "roll_sleep", "begin")


def brisk(*cards, players=8, **rules):
    cards += ("chicken",) * (players - len(cards))
    return Play(dict(zip(NAMES, cards, strict=False)), {"roll_call": "brisk", **rules}, "real")


def played(setup, cards, seed):
    """Each answer depends on the seed and the question alone, so not on the order of the steps."""
    match, leaves = Match(FoxGame, setup), Random(seed).random() < 0.3
    while not match.over:
        question = match.asking("choice", "suspects", "counts") or match.questions[0]
        rng = Random(f"{seed}/{question.key}")
        if leaves and question.key == "night1/A/next":
            leaves = match.correct("leave", rng.randint(1, len(cards))) and False
        elif question.kind == "pack":
            match.answer(question.key, tuple(p for p in cards if PRINTED[cards[p]].in_pack))
        elif question.kind == "holder":
            match.answer(question.key, next(p for p in cards if cards[p] == question.actor))
        elif question.kind == "card":
            match.answer(question.key, cards[question.actor])
        else:
            match.answer(question.key, sample(question.shape, rng))
            if question.kind in ("choice", "suspects", "counts"):
                go_on = match.asking("next", "announce")
                seed += go_on is None
                _ = go_on and match.answer(go_on.key)
    return match


@pytest.mark.parametrize("seed", range(150))
def test_the_brisk_roll_call_changes_no_signal_and_no_result(seed):
    rng = Random(seed)
    setup = replace(random_setup(rng, most=20), app_deals=False)
    cards = dict(enumerate(rng.sample(setup.deck, len(setup.deck)), 1))

    def outcome(style):
        match = played(replace(setup, rules=replace(setup.rules, roll_call=style)), cards, seed)
        events = [event for event in match.game.events if event.kind not in CALLS]
        dawn = next(at for at, event in enumerate(events) if event.kind == "daybreak")
        # The first night has the same steps, choices and signals, but Wesley Clucker comes later.
        return sorted(map(repr, events[:dawn])), events[dawn:], match.game.outcome

    assert outcome("brisk") == outcome("book")


def test_who_is_called_depends_on_the_deck_alone():
    deck = tuple(PRINTED)
    without_wesley = tuple(card for card in deck if card != "wesley_clucker")
    late = ["den_mother", "vulpatine", "furlicia", "illusionist"]
    always = ["pack", "mad_scientist", "zombie_chicken", "darth_vixen"]
    always += [card.id for card in PRINTED.values() if card.special and not card.ability.step]
    assert roll_call(without_wesley, "brisk", PRINTED) == always
    assert set(roll_call(deck, "brisk", PRINTED)) == {*always, *late}
    assert roll_call(deck, "book", PRINTED) == ["pack", *deck[2:]]


def test_wesley_clucker_is_last_and_stays_so_for_the_first_night_only():
    play = brisk("fox", "wesley_clucker", "rooster", "doctor")
    assert play.match.game.night.steps == list("AFHCJO")
    assert play.match.offering("order/C").options == ("F", "H")
    play.match.correct("order/C", ("H", "F"))
    assert play.match.game.night.steps == list("AHFCJO")
    play.round({"vote": {"Hal": 8}}, last=False)
    play.go_on("next")
    play.go_on("next")
    assert play.match.game.night.steps == list("ACHFJO")


def test_when_the_app_deals_only_those_who_play_together_meet():
    play = dealt("fox", "wesley_clucker", "doctor", "hen_solo", "chewbocka", roll_call="brisk")
    assert [each["roles"] for each in facts(play.match, "roll_wake")] == [
        ("pack",),
        ("hen_solo", "chewbocka"),
    ]
    assert play.match.game.night.steps == list("ACHJO")
    assert facts(play.match, "story") == facts(play.match, "begin") == []


def test_a_card_that_is_not_known_yet_is_shown_to_nobody_as_plain():
    match = brisk("fox", "furlicia", "doctor", "egg").match
    cards = [secret.card for secret in match.view_for(MODERATOR).secrets.values()]
    assert cards == ["fox", "fox", "", "egg", "", "", "", ""]
    assert (match.view_for(2).secrets[2].card, match.view_for(4).secrets[4].card) == ("", "egg")
    assert match.view_for(MODERATOR).sides == {"foxes": 2, "chickens": 6}
    match.answer("night1/A/next")
    assert match.questions[0].options == (3, 5, 6, 7, 8)
    assert not match.game.stage.why_dummy and match.questions_for(TABLE) == []
    match.answer("night1/H/holder", 3)
    assert match.view_for(5).secrets[5].card == "chicken"


@pytest.mark.parametrize(("card", "dummies"), [("doctor", ["H"]), ("chicken", [])])
def test_a_leavers_card_is_looked_at_and_their_step_is_a_dummy(card, dummies):
    play = brisk("fox", "doctor", "rooster")
    match = play.match
    match.correct("leave", 2 if card == "doctor" else 5)
    (look,) = match.questions
    assert (look.kind, look.options, look.secret) == (
        "card",
        ("rooster", "doctor", "chicken"),
        True,
    )
    assert match.questions_for(look.actor) == []
    match.answer(look.key, card)
    play.night({})
    assert [each["step"] for each in facts(match, "dummy")] == dummies


def test_a_plain_card_is_not_offered_when_none_can_be_left():
    match = brisk("furlicia", "den_mother").match
    match.correct("leave", 1)
    assert match.questions[0].options == ("den_mother", "furlicia")


def test_a_game_that_is_ended_early_asks_for_the_cards_that_are_missing():
    match = brisk("fox", "doctor", "rooster").match
    match.correct("end", "chickens")
    for card, player in (("rooster", 3), ("doctor", 2)):
        assert (match.questions[0].actor, match.game.decided) == (card, False)
        match.answer(match.questions[0].key, player)
    match.answer("victory/announce")
    assert [seat.card for seat in match.view_for(TABLE).seats[:3]] == ["fox", "doctor", "rooster"]
    assert not match.offering("redeal")


def test_a_redeal_is_offered_until_the_first_dawn_and_forgets_the_night():
    play = brisk("fox", "zombie_chicken", "doctor")
    match = play.match
    play.go_on("next")
    play.wake()
    night_until(play, "O", pack=(2,))
    match.correct("put_out", 5)
    match.correct("leave", 8)
    match.correct("redeal")
    table = match.game.table
    assert (table.round, table.unknown, table.unsure, len(table.ring)) == (0, (), (), 7)
    assert not (table.saw_pack or any(p.card or p.out for p in table.ring))
    while not match.offering("end"):
        play.wake()
        play.go_on("next")
    assert match.questions[0].key == "night1/A/next"
    play.night({})
    assert not match.offering("redeal")
    assert not dealt("fox").match.offering("redeal")


def test_a_leavers_card_can_be_swapped_with_one_that_was_learnt_on_waking():
    play = brisk("fox", "doctor")
    match = play.match
    match.correct("leave", 5)
    play.go_on("card", value="chicken")
    play.night({"pack": ["Hal"]})
    match.enter(match.amendment(card_swap(match.game, match.moves, 2, 5)))
    assert [match.game.table.players[player].card for player in (2, 5)] == ["chicken", "doctor"]
    assert (match.game.public_view().phase, facts(match, "dummy")[0]["step"]) == ("morning", "H")


def at_the_vote(*cards, suspects=(1, 2, 3), **rules):
    play = dealt(*cards, **rules)
    play.night({})
    play.day({})
    play.go_on("suspects", value=suspects)
    play.go_on("next")
    return play


def test_a_runoff_in_which_everyone_abstains_exiles_nobody():
    play = at_the_vote("fox", abstain=True)
    assert play.match.questions[0].kind == "counts"
    play.go_on("counts", value=((1, 1), (2, 1)))
    assert play.match.questions[0].kind == "announce"
    play.go_on("announce")
    assert play.match.view_for(TABLE).vote.verdict == "nobody"
    play.go_on("announce")
    assert facts(play.match, "nobody_exiled") == [{"reason": "abstained"}]
    assert [(tally.round, tally.runoff) for tally in play.match.view_for(TABLE).tallies] == [
        (1, False),
        (1, True),
    ]


def test_abstaining_lets_no_more_vote_than_there_are_voters():
    match = at_the_vote("fox", "companion_egg", abstain=True).match
    assert any(question.reveals for question in match.questions_for(TABLE))
    match.answer("day1/vote/raised", ((1, 8),))
    with pytest.raises(Refused):
        match.answer("day1/vote/announce")


def test_the_bots_vote_all_the_same_under_the_new_house_rules():
    deck = ("fox", "doctor", *["chicken"] * 5)
    rules = HouseRules(abstain=True, roll_call="brisk")
    assert simulate(Trial(deck, rules), range(30)) == simulate(Trial(deck), range(30))


def test_a_roll_call_must_be_one_of_the_two():
    with pytest.raises(Refused):
        FoxSetup(("",) * 6, ("fox", *["chicken"] * 5), HouseRules(roll_call="quick")).check()


def test_the_speaking_order_goes_either_way_and_skips_the_silenced_and_the_out():
    play = dealt("furlicia", players=6)
    play.night({"pack": ["Di"], "furlicia": "Bo"})
    view = play.match.view_for(TABLE)
    assert speaking_order(view, 3) == (3, 5, 6, 1)
    assert speaking_order(view, 3, clockwise=False) == (3, 1, 6, 5)
    assert speaking_order(view, 4) == (5, 6, 1, 3)
    assert called_to_speak(view) == ()
    play.go_on("next")
    assert called_to_speak(play.match.view_for(TABLE)) == (4,)
    play.day({"vote": {"Ann": 2, "Bo": 2, "Cy": 1}})
    assert called_to_speak(play.match.view_for(TABLE)) == (1,)


@pytest.mark.parametrize(
    ("step", "choices", "roles", "reasons", "fates"),
    [
        ("J", {"mother_hen": 8, "pack": (8,)}, ("mother_hen", "pack"), ("shielded",), ()),
        ("J", {"doctor": 8, "pack": (8,)}, ("doctor", "pack"), ("stood_in",), ((4, "eaten"),)),
        ("H", {"rooster": 1, "doctor": 1}, ("rooster", "doctor"), ("stood_in",), ((4, "chased"),)),
        ("H", {"mother_hen": 8, "doctor": 8}, ("mother_hen", "doctor"), (), ()),
        ("J", {"rooster": 8, "pack": (8,)}, ("rooster", "pack"), (), ((8, "chased"),)),
        ("J", {"pack": (5,)}, ("pack",), ("shell",), ()),
        ("J", {"little_chick": 8, "mother_hen": 7, "pack": (8,)}, None, None, None),
    ],
)
def test_where_powers_meet(step, choices, roles, reasons, fates):
    play = dealt("fox", "rooster", "mother_hen", "doctor", "egg", "little_chick")
    match = night_until(play, step, **choices)
    assert match.game.turn_for("moderator").meetings == ()
    play.go_on("choice", value=choices[match.game.night.role])
    met = [each[1:] for each in match.game.turn_for("moderator").meetings]
    assert met == ([(roles, reasons, fates)] if roles else [])

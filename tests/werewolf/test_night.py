"""Who is called at night, in what order, and what the moderator is told."""

import tomllib

import pytest

from engine.hidden.setup import BY_HAND, OwnCard
from engine.questions import MODERATOR, Refused
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import WerewolfSetup

from ..engine.checks import refusal
from ..scenarios import HERE, files, werewolf_runner
from .tables import Village

GODS = "Seer Psychic Witch Hunter Guard Idiot Knight Magician Dreamer Demon Keeper Bear Cupid"
EVERYONE = f"W1 W2 King White Beauty Mare Moon Rider {{}} {GODS} Half V1"


def called(village, **round_):
    return " ".join(event["role"] for event in village.round(round_) if event.kind == "wake")


def turn(village):
    return village.match.game.turn_for(MODERATOR)


@pytest.mark.parametrize(
    ("name", "card", "again"),
    [
        ("Hidden", "hidden_wolf", ""),
        ("Gargoyle", "gargoyle", " gargoyle"),
        ("Machine", "machine_wolf", " machine_wolf"),
    ],
)
def test_the_order_of_the_night_is_the_books(name, card, again):
    village = Village(EVERYONE.format(name))
    early = f"nightmare magician {card} dreamer guard pack wolf_beauty witch seer"
    late = f"hunter wolf_king psychic{again}"
    assert called(village) == f"cupid lovers half_blood {early} {late}"
    assert called(village) == f"{early} demon_hunter gravekeeper {late}"
    assert not any(offer.kind == "order" for offer in village.match.game.corrections())


def test_with_real_cards_gods_who_have_no_step_are_called_once_before_the_hunter():
    village = Village(EVERYONE.format("Hidden"), deal="real")
    assert "seer idiot knight demon_hunter gravekeeper bear hunter" in called(village)
    assert "seer demon_hunter gravekeeper hunter" in called(village)


def test_the_packs_special_cards_show_themselves_in_its_step():
    village = Village("W1 King Mare W2 Seer Witch V1 V2 V3", deal="real").until("night1/seer")
    holders = [move.question for move in village.match.moves if move.question.kind == "holder"]
    assert [(question.when.step, question.actor) for question in holders] == [
        ("nightmare", "nightmare"),
        ("pack", "wolf_king"),
        ("pack", "werewolf"),
        ("pack", "werewolf"),
        ("witch", "witch"),
    ]


@pytest.mark.parametrize(("reveal", "calls"), [(False, "pack witch seer"), (True, "pack witch")])
def test_a_card_is_called_until_it_has_been_shown_to_be_out(reveal, calls):
    village = Village("W1 W2 Seer Witch V1 V2 V3", reveal=reveal)
    village.play(night={"pack": ["V1"], "antidote": True}, ballots={"V1": "Seer"})
    village.play(night={"poison": "V1"})
    assert called(village) == calls
    assert [dummy["role"] for dummy in village.facts("dummy")][-2:] == (
        ["witch"] if reveal else ["witch", "seer"]
    )
    shown = [seat.card for seat in village.view.seats if seat.card]
    assert shown == (["seer", "villager"] if reveal else [])


@pytest.mark.parametrize("step", ["gargoyle_knife", "gargoyle/"])
def test_the_frightened_are_shown_crossed_arms_in_each_of_their_steps(step):
    village = Village("W1 Mare Gargoyle Seer V1 V2 V3")
    village.until(f"night1/{step}", night={"nightmare": "Gargoyle"})
    assert (turn(village).signal.gesture, turn(village).options) == ("crossed_arms", ())


def test_a_frightened_witch_is_shown_crossed_arms_even_with_no_potion_left():
    village = Village("W1 Mare Witch Seer V1 V2 V3")
    village.play(night={"pack": ["V1"], "antidote": True})
    village.play(night={"poison": "V1"})
    village.until("night3/witch", night={"nightmare": "Witch"})
    assert turn(village).signal.gesture == "crossed_arms"


def test_a_god_who_is_out_is_shown_nothing_in_the_sealed_night():
    village = Village("W1 Moon Witch Seer V1 V2 V3")
    village.play(night={"pack": ["Seer"]}, blast={"wolf": "Moon"})
    assert turn(village.until("night2/witch")).signal.gesture == "crossed_arms"
    assert (turn(village.until("night2/seer")).signal, turn(village).dummy) == (None, "out")


def test_the_lovers_are_tapped_and_see_each_other_but_no_card():
    village = Village("W1 W2 Cupid Seer V1 V2 V3")
    village.until("night1/cupid/walk", night={"cupid": ["V2", "W1"]})
    assert village.named(turn(village).shoulders) == "V2 W1"
    game = village.until("night1/lovers").match.game
    assert village.named(game.turn_for(1).awake) == "W1 V2"
    assert list(game.view_for(1).secrets) == [1]
    assert game.turn_for(3).awake == ()


def test_a_magician_with_one_player_left_to_pick_has_nothing_to_choose():
    village = Village("W1 W2 Magician Seer V1 V2 V3")
    village.play(night={"magician": ["W1", "W2"]}, ballots={"W1": "V3"})
    village.play(night={"magician": ["Magician", "V1"]}, ballots={"W1": "V2"})
    assert turn(village.until("night3/magician")).dummy == "spent"


@pytest.mark.parametrize(
    ("night", "reasons"),
    [
        ({"pack": ["V1"], "guard": "V1"}, ["guarded"]),
        ({"pack": ["V1"], "antidote": True}, ["cured"]),
        ({"pack": ["V1"], "antidote": True, "guard": "V1"}, ["guard_and_antidote"]),
        ({"pack": ["Hunter"]}, ["gun_ready"]),
        ({"pack": ["Hunter"], "nightmare": "Hunter"}, ["gun_silent"]),
        ({"poison": "Hunter"}, ["gun_silent"]),
        ({"poison": "Demon"}, ["immune_to_poison"]),
        ({"poison": "Rider"}, ["turned_back", "rider_unhurt"]),
        ({"poison": "V1", "dreamer": "V1"}, ["slept_through"]),
        ({"pack": ["Dreamer"], "dreamer": "V1"}, ["linked"]),
        (
            {"magician": ["V1", "Witch"], "pack": ["V1"], "antidote": True},
            ["swapped", "antidote_wasted"],
        ),
    ],
)
def test_the_private_dawn_explains_itself(night, reasons):
    village = Village("Mare Rider Witch Guard Hunter Demon Dreamer Magician V1 V2")
    dawn = turn(village.until("night1/dawn", night=night)).dawn
    assert [reason.kind for reason in dawn.reasons] == reasons
    assert {reason.audience for reason in dawn.reasons} == {"moderator"}


def test_every_scenario_comes_out_the_same_with_the_other_deal():
    for path in files(HERE / "werewolf"):
        scenario, found = tomllib.loads(path.read_text(encoding="utf-8")), []
        if not scenario.pop("deal", None):
            scenario["deal"] = "real"
        werewolf_runner.run(scenario, found)
        assert found == [], path.stem


OWN = (
    OwnCard("crow", "gods", BY_HAND, "late", once=True),
    OwnCard("elder", "villagers"),
    OwnCard("seed", "wolves", BY_HAND, "early", picks_self=True),
    OwnCard("cub", "wolves"),
)
WITH_OWN = "Seed Cub Crow Elder Seer V1"


@pytest.mark.parametrize(("deal", "shows"), [(None, ""), ("real", " elder")])
def test_own_cards_are_called_where_they_say(deal, shows):
    village = Village(WITH_OWN, deal=deal, own_cards=OWN)
    assert called(village) == f"seed pack seer crow{shows}"
    assert called(village) == "seed pack seer crow"


def test_a_power_by_hand_is_noted_and_does_nothing_by_itself():
    village = Village(WITH_OWN, own_cards=OWN)
    assert village.play(night={"seed": "Seed", "crow": "V1"})["dawn"] == {}
    noted = [(fact["role"], fact["players"]) for fact in village.facts("chose")]
    assert noted == [("seed", (1,)), ("crow", (6,))]
    assert turn(village.until("night2/late")).dummy == "spent"


def test_own_cards_count_as_their_class():
    village = Village(WITH_OWN, own_cards=OWN)
    first = village.play(night={"pack": ["Seer"], "seer": "Cub"}, blast={"wolf": "Seed"})
    assert (first["signals"], first["side"]) == ({"seer": "wolf"}, "")
    assert village.play(night={"pack": ["V1"]})["side"] == ""
    assert village.play(night={"pack": ["Elder"]})["winners"] == ["Seed", "Cub"]


def test_an_own_god_is_sealed_with_the_others():
    village = Village("Moon Cub Crow Elder Seer V1", own_cards=OWN)
    village.play(blast={"wolf": "Moon"})
    with pytest.raises(Refused):
        village.play(night={"crow": "V1"})


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (OwnCard("crow", "gods", "poison", "late"), "hidden-own-deed"),
        (OwnCard("crow", "gods", BY_HAND, "seer"), "hidden-own-step"),
        (OwnCard("crow", "lovers"), "hidden-own-side"),
        (OwnCard("lovers", "gods"), "hidden-own-taken"),
    ],
)
def test_an_own_card_that_breaks_the_rules_is_refused(card, reason):
    deck = ("werewolf", card.id, *["villager"] * 4)
    setup = WerewolfSetup(("",) * 6, deck, own_cards=(card,))
    assert refusal(WerewolfGame, setup).reason == reason

"""What the judge says in Werewolf: the night, the day, corrections, the lesson and the script."""

import re
from dataclasses import fields, replace
from itertools import product
from random import Random

import pytest

from engine.game import Event, for_the_table
from engine.hidden.setup import OwnCard
from engine.match import Match
from engine.questions import TABLE
from engine.werewolf.cards import PRINTED
from engine.werewolf.deck import is_legal
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import HouseRules, WerewolfSetup, values_of
from gm_app.speech.clips import clip, seconds
from gm_app.speech.studio import pieces
from gm_app.text.lines import Phrase, Seat, still_to_say
from gm_app.text.words import LANGUAGES
from gm_app.werewolf import narration, script
from gm_app.werewolf.lessons import lessons

from ..random_play import random_answer, sample

USUAL = ("seer", "witch", "hunter", "guard")
OWN = (
    OwnCard("crow", "gods", "by_hand", "late", once=True, name={"en": "Crow", "zh-TW": "烏鴉"}),
    OwnCard("cub", "wolves", name={"en": "Cub"}),
    OwnCard("miller", "villagers", name={"en": "Miller"}, text={"en": "He only grinds."}),
)


def board(*specials, names=("",) * 12, **rules):
    plain = ("werewolf",) * 3 + ("villager",) * (len(names) - 3 - len(specials))
    own = tuple(card for card in OWN if card.id in specials)
    return WerewolfSetup(names, (*specials, *plain), HouseRules(**rules), own_cards=own)


def texts(lines, language="zh-TW"):
    return [line.text(language) for line in lines]


def night(setup, number):
    return [line for step in script.sections(setup)[number].steps.values() for line in step]


def view_of(setup):
    return WerewolfGame(setup).view_for(TABLE)


def said(*events, language="zh-TW", **rules):
    names = ("", "", "阿明", *("",) * 9)
    told = [Event.public(kind, **facts) for kind, facts in events]
    return texts(narration.narrate(told, view_of(board(*USUAL, names=names, **rules))), language)


def test_the_usual_night_is_called_as_a_judge_calls_it():
    assert texts(night(board(*USUAL), 2)) == [
        "天黑請閉眼。",
        *("守衛請睜眼。", "你要守護誰？", "守衛請閉眼。"),
        *("狼人請睜眼。", "你們要殺誰？", "狼人請閉眼。"),
        *("女巫請睜眼。", "今晚他被殺了，你要救嗎？你要用毒藥嗎？", "女巫請閉眼。"),
        *("預言家請睜眼。", "你要查驗誰？", "預言家請閉眼。"),
        *("獵人請睜眼。", "這是你的開槍狀態。", "獵人請閉眼。"),
        "天亮請睜眼。",
    ]


@pytest.mark.parametrize("number", [1, 2])
def test_the_usual_brisk_night_has_at_most_40_seconds_of_chinese(number):
    lines = night(board(*USUAL), number)
    spoken = [piece.text for line in lines for piece in pieces(line, "zh-TW", names=False)]
    assert 15 < sum(seconds(clip("zh-TW", text)) for text in spoken) <= 40


def test_the_first_night_makes_the_introductions_and_no_later_one_does():
    setup = board("cupid", "hidden_wolf", "white_wolf_king", "cub", "idiot", names=("",) * 15)
    once = {
        "The two who feel a tap on the shoulder are the lovers.",
        "The other wolves, keep your eyes shut and raise a thumb.",
        "Wolves, lower your hands.",
        "White Wolf King, raise a hand.",
        "Cub, raise a hand.",
        "Idiot, open your eyes.",
    }
    assert once <= set(texts(night(setup, 1), "en"))
    assert once.isdisjoint(texts(night(setup, 2), "en"))


@pytest.mark.parametrize("calls", ["brisk", "book"])
def test_the_witch_is_asked_about_both_potions_however_soon_she_answers(calls):
    wake, asks, sleep = script.sections(board(*USUAL, calls=calls))[2].steps["witch"]
    assert not asks.question
    assert still_to_say([wake, asks], [], [sleep]) == [wake, asks, sleep]


def test_ballots_are_read_by_target_with_the_most_votes_first():
    ballots = ((6, 5), (1, 2), (3, 5), (4, 2), (7, 9))
    tally = ("tally", {"ballots": ballots, "abstained": (8, 2), "half": 5})
    assert said(tally) == [
        "投 5 號的有：3 號，6 號，其中警長算一票半。",
        "投 2 號的有：1 號，4 號。",
        "投 9 號的有：7 號。",
        "棄票的玩家有：2 號，8 號。",
    ]
    assert said(tally, language="en")[1] == "Votes for seat 2: Seat 1, Seat 4."


@pytest.mark.parametrize(
    ("kind", "facts", "lines"),
    [
        ("out", {"player": 3, "cause": "night", "card": None}, ["3 號 阿明，昨晚出局了。"]),
        ("out", {"player": 1, "cause": "shot", "card": "seer"}, ["1 號中槍出局。身分是預言家。"]),
        ("out", {"player": 1, "cause": "duelled", "card": "knight"}, ["1 號在決鬥中出局。"]),
        ("candidates", {"players": (3, 1)}, ["上警的玩家有：1 號，3 號。"]),
        ("badge_passed", {"by": 1, "player": 2}, ["1 號把警徽交給了 2 號。"]),
        ("any_power", {"player": 1}, ["1 號，請問你要發動技能嗎？"]),
        (
            "election_resumed",
            {"players": (1, 2)},
            ["現在繼續競選警長，候選人有：1 號，2 號。", "要退水的玩家，請現在舉手。"],
        ),
        ("growl", {"yes": False}, ["熊沒有咆哮。"]),
        ("direction", {"player": 1, "clockwise": False}, ["請按照逆時針的順序發言。"]),
        (
            "shot",
            {"by": 1, "player": 2, "hurt": False},
            ["1 號發動技能，目標是 2 號。", "2 號沒有出局。"],
        ),
        (
            "duel",
            {"by": 1, "player": 2, "wolf": True},
            ["1 號是騎士，決鬥的對象是 2 號。", "2 號是狼人。"],
        ),
        (
            "victory",
            {"side": "wolves", "reason": "no_gods"},
            ["所有神職都出局了。", "遊戲結束，狼人陣營獲勝！"],
        ),
    ],
)
def test_the_news_of_the_day(kind, facts, lines):
    assert said((kind, facts)) == lines


@pytest.mark.parametrize(("election", "allowed"), list(product((False, True), repeat=2)))
def test_the_tied_are_told_only_when_they_lose_a_vote_that_they_had(election, allowed):
    vote = ("vote", {"players": (1, 2), "runoff": True, "again": False, "election": election})
    told = "平票的人不能投票。" in said(vote, tied_players_vote=allowed)
    assert told == (not election and not allowed)


def test_a_correction_says_who_has_the_badge_and_who_is_still_in():
    def with_seats(*changes):
        view = view_of(board(*USUAL))
        changed = (seat._replace(**new) for seat, new in zip(view.seats, changes, strict=False))
        return replace(view, seats=(*changed, *view.seats[len(changes) :]))

    before = with_seats({"marks": ("sheriff",)}, {}, {"out": "night"})
    after = with_seats({}, {"marks": ("sheriff",)}, {}, {"out": "exiled"})
    assert texts(narration.corrections(before, after, []), "en") == [
        "Attention, everyone. Here is a correction.",
        "Seat 1 does not have the badge.",
        "Seat 2 has the badge.",
        "Seat 3 is still in the game.",
        "Seat 4 is exiled.",
    ]


def random_board(rng):
    while True:
        specials = rng.sample([*PRINTED.specials, *(card.id for card in OWN)], 8)
        rules = {rule.name: rng.choice(values_of(rule.name)) for rule in fields(HouseRules)}
        setup = board(*specials, names=("",) * 14, **rules)
        if is_legal(setup.deck, setup.catalogue):
            return replace(setup, app_deals=rng.random() < 0.3)


def check_recorded(lines):
    """An own card's name and text are the table's, and its code name stands in for the name."""
    for line, language in product(lines, LANGUAGES):
        for piece in pieces(line, language, names=False):
            assert (piece.typed and not piece.stock) or clip(language, piece.stock or piece.text)


@pytest.mark.parametrize("seed", range(20))
def test_a_random_game_has_the_nights_of_its_script_and_a_recording_for_all_it_says(seed):
    rng = Random(seed)
    setup = random_board(rng)
    match, nights = Match(WerewolfGame, setup), script.sections(setup)
    listed, called = set(narration.every_phrase()), 0
    while not match.over:
        seen, before = len(match.game.events), match.view_for(TABLE)
        offered = [each for each in match.game.corrections() if each.kind in ("badge", "put_out")]
        if correcting := offered and rng.random() < 0.02:
            correction = rng.choice(offered)
            match.correct(correction.key, sample(correction.shape, rng))
        else:
            match.enter(random_answer(match, rng))
        news, view = for_the_table(match.game.events[seen:]), match.view_for(TABLE)
        lines = narration.narrate(news, view)
        for wake in (event for event in news if event.kind == "wake"):
            step = [line for line in lines if line.tells is wake]
            assert step == nights[min(view.round, 2)].steps[wake["step"]][: len(step)]
            called += len(step)
        if view.phase == "night" and before.phase == "night" and not correcting:
            assert not any(isinstance(part, Seat) for line in lines for part in line.parts)
            assert not re.search(r"\d", "".join(texts(lines)))
        lines += narration.corrections(before, view, news) if correcting else []
        check_recorded(lines)
        parts = (part for line in lines for part in line.parts if isinstance(part, Phrase))
        assert {replace(part, codename="") for part in parts if not part.typed} <= listed
    assert called > 10


def test_the_lesson_follows_the_board_and_its_house_rules():
    def taught(*specials, **rules):
        slides = lessons(board(*specials, **rules))
        return {slide.poster.title: " ".join(texts(slide.lines, "en")) for slide in slides}

    plain = taught("witch", "guard")
    assert list(plain) == ["How to win", "The night", "The day", "Witch", "Guard"]
    assert "all the gods are out, or all the villagers" in plain["How to win"]
    assert plain["Witch"].endswith("She may not save herself.")
    assert plain["Guard"].endswith("goes out all the same.")
    other = taught("guard", "crow", "miller", victory="all", sheriff="double", reveal=True)
    assert "only when every good player is out" in other["How to win"]
    assert "shows their card" in other["The day"]
    assert "it goes on the next day" in other["The sheriff"]
    assert "antidote" not in other["Guard"]
    assert other["Crow"].startswith("Crow is one of the gods")
    assert other["Miller"].endswith("counts as a villager. He only grinds.")


def test_the_lesson_counts_the_camps_that_the_board_has():
    tiles = lessons(board("wolf_king", "seer", "half_blood"))[0].poster.tiles
    assert [(tile.art, tile.text, tile.note) for tile in tiles] == [
        ("werewolf/werewolf", "Wolves", "4 players"),
        ("werewolf/seer", "Gods", "1 player"),
        ("werewolf/villager", "Villagers", "7 players"),
    ]
    assert [tile.text for tile in lessons(board())[0].poster.tiles] == ["Wolves", "Villagers"]


@pytest.mark.parametrize("rule", [rule.name for rule in fields(HouseRules)])
def test_every_lesson_is_recorded(rule):
    for value in values_of(rule):
        setup = board(*PRINTED.specials, "crow", "cub", "miller", names=("",) * 40, **{rule: value})
        check_recorded(line for slide in lessons(setup) for line in slide.lines)

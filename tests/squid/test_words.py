"""Whatever happens has words in both languages: shown, spoken, in the history and the recap."""

import re
from dataclasses import replace
from random import Random

import msgspec
import pytest

from engine.game import Event, for_the_table
from engine.match import Match
from engine.questions import frozen
from engine.squid.game import SquidGame
from engine.squid.table import GAMES
from gm_app.squid import narration
from gm_app.squid.kind import KIND
from gm_app.squid.wording import Wording
from gm_app.text import words

from ..random_play import check_random_play
from .tables import begun, give, played_until, setup_of


@pytest.fixture(scope="module")
def matches():
    whole = [played_until(setup_of(6, deals=s % 2 == 1), lambda m: m.over, s) for s in range(6)]
    corrected = [
        check_random_play(SquidGame, setup_of(4, [game], size=size), Random(size), corrections=0.08)
        for game in GAMES
        for size in (1, 2, 3, 7)
    ]
    return whole + corrected


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_every_move_and_event_has_words(matches, language):
    words.use_language(language)
    for match in matches[3:]:
        for move in match.moves:
            assert KIND.describe(match, move)
            for option in set(move.question.options[:9]) - {True}:
                assert KIND.describe_value(match, move.question, option)
        view = match.game.public_view()
        assert all(Wording(view.names, view.members, "final").sentences(match.game.events))


def test_only_recorded_phrases_are_spoken(matches):
    spoken = {
        replace(part, name="")
        for match in matches
        for line in KIND.narrate(for_the_table(match.game.events), match.game.public_view())
        for part in line.parts
    }
    assert spoken <= set(narration.every_phrase())
    assert len(spoken) > 50


def test_a_round_says_what_happened_and_why():
    match = begun(setup_of(3))
    for card in (4, 2, 0):
        give(match, "card", card)
    events = match.answer(match.asking("doll").key, (4,))
    view = match.game.public_view()
    assert [
        Wording(view.names, view.members, view.game, each).paragraph(events)
        for each in ("en", "zh-TW")
    ] == [
        "Red light for 4. White no. 1 is caught, nearest the doll: out. Pink moves 2.",
        "紅燈，抓 4。白隊 1 號被抓到，離娃娃最近，淘汰。粉紅隊前進 2 格。",
    ]
    assert [line.text("en") for line in narration.narrate(events, view)] == [
        "Red light. The doll turns round.",
        "The white team is caught, and loses its front member.",
    ]


def test_the_recap_needs_only_what_is_stored(matches):
    match = matches[0]
    stored = msgspec.json.decode(msgspec.json.encode(match.game.events), type=list[Event])
    for event in stored:
        event.facts = {name: frozen(fact) for name, fact in event.facts.items()}
    chapters = KIND.retell(match.setup, stored)
    assert [chapter.picture.game for chapter in chapters] == list(GAMES)
    assert chapters[-1].picture.members == match.game.public_view().members
    assert chapters[-1].sentences[-1] == f"{match.game.winner.title()} wins!"
    assert KIND.retell(match.setup, Match(SquidGame, match.setup).game.events) == []


def test_without_the_box_the_history_keeps_a_card_secret_until_it_is_turned():
    match = give(begun(setup_of(3, deals=True)), "card", 3)
    move = match.moves[-1]
    assert (
        KIND.describe(match, move, known=match.may_know("table", move))
        == "Red Light, round 1, White, card: face down"
    )
    give(give(give(match, "card", 1), "card", 1), "show")
    assert (
        KIND.describe(match, move, known=match.may_know("table", move))
        == "Red Light, round 1, White, card: 3"
    )


def test_a_question_knows_its_game_and_round(matches):
    for move in (move for match in matches for move in match.moves if move.entry.kind == "answer"):
        key, (game, round_, _) = move.question.key, move.question.when
        in_key = re.search(r"/(?:round|lap|turn)(\d+)", key)
        assert game == key.partition("/")[0]
        # A tile's key has no round, since each tile is turned only once.
        assert round_ if "/tile" in key else round_ == (int(in_key[1]) if in_key else 0), key

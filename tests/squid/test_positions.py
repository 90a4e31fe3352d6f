"""Matching the table: whatever is accepted can be played on from, and the rest is explained."""

from collections import Counter
from dataclasses import replace
from random import Random

import msgspec
import pytest

from engine.match import Match
from engine.questions import Refused, frozen
from engine.squid.game import SquidGame
from engine.squid.position import Piece, Position
from engine.squid.table import GAMES
from gm_app.squid.commands import Put
from gm_app.squid.kind import KIND
from gm_app.squid.matching import Matching
from gm_app.squid.wording import Wording
from gm_app.text import words

from ..engine.test_squid import queued, started
from ..fox.tables import facts
from ..random_play import state
from .positions import any_correction, any_entry, dragged_about, made_up, play_out
from .tables import begun, catch_up, give, setup_of
from .test_random_play import nobody_is_made_or_lost
from .test_series import counts, play_cards


def enter(match, position, key="match"):
    match.correct(key, position.written(match.game.table.seats))
    return catch_up(match)


def match_at_random(match, rng):
    """Say whether the position was accepted, having checked what that promises."""
    game = match.game
    key = rng.choice([key for key in game.ways_to_change() if key != "keep_score"])
    layout = game.layout(partial=key == "dispute")
    position = rng.choice((dragged_about, made_up))(layout, rng)
    written, before = position.written(game.table.seats), state(match)
    assert frozen(msgspec.json.decode(msgspec.json.encode(written))) == written
    if not all(fault.odd for fault in layout.faults(Position.read(written, game.table.seats))):
        with pytest.raises(Refused, match="squid-position"):
            match.correct(key, written)
        assert state(match) == before
        return False
    match.correct(key, written)
    assert all(game.table.fate[member] == "out" for member in position.those("out"))
    assert all(game.table.fate[member] == "safe" for member in position.those("safe"))
    if rng.random() < 0.2:
        after = state(match)
        match.undo()
        assert state(match) == before
        match.redo()
        assert state(match) == after
    return True


def check_game(game, seed):
    rng, accepted = Random(seed), 0
    setup = setup_of(3 + seed % 4, [game], size=rng.choice((1, 2, 3, 7)), keeps_score=seed % 3 == 0)
    match = begun(setup)
    for _ in range(4):
        for _ in range(rng.randrange(30)):
            if catch_up(match).game.stage == "play":
                match.enter(
                    (rng.random() < 0.03 and any_correction(match, rng)) or any_entry(match, rng)
                )
        if "match" in match.game.ways_to_change():
            accepted += match_at_random(match, rng)
            nobody_is_made_or_lost(match.game)
        if "keep_score" in match.game.ways_to_change() and rng.random() < 0.15:
            match.correct("keep_score", not match.game.table.keeps_score)
    play_out(match, rng, nobody_is_made_or_lost)
    assert state(match.fork()) == state(match)
    return match, accepted


@pytest.mark.parametrize("game", GAMES)
def test_play_goes_on_to_the_end_from_any_position_that_is_accepted(game):
    accepted = 0
    for seed in range(40):
        match, more = check_game(game, seed)
        accepted += more
        words.use_language(words.LANGUAGES[seed % 2])
        if seed < 10:
            view = match.game.public_view()
            assert all(KIND.describe(match, move) for move in match.moves)
            assert all(Wording(view.names, view.members, game).sentences(match.game.events))
    assert accepted > 30


@pytest.mark.parametrize("game", GAMES)
def test_matching_a_board_to_itself_changes_nothing_that_lasts(game):
    rng, compared = Random(game), 0
    match = begun(setup_of(4, [game], size=3))
    while match.game.stage == "play":
        asked = match.questions[0]
        if asked.kind in ("place", "sweet", "pair", "walk", "stab", "advance") or (
            asked.kind == "card" and not match.game.board.face_down
        ):
            same = enter(match.fork(), match.game.layout().read())
            assert same.questions == match.questions
            for part in ("members", "timer", "until_drop", "hands", "to_come"):
                assert getattr(same.game.public_view(), part) == getattr(
                    match.game.public_view(), part
                )
            compared += 1
        match.enter(any_entry(match, rng))
        catch_up(match)
    assert compared


def test_the_seventh_doll_card_drops_the_timer_and_the_count_starts_again():
    match = begun(setup_of(3))
    layout = match.game.layout()
    position = layout.read()
    for card in match.setup.box.doll_cards[:6]:
        position = layout.turn_card(position, card, True)
    assert layout.turn_card(position, (1, 3), True) == replace(layout.read(), timer=10)
    play_cards(enter(match, position), 1, 1, 1)
    view = give(match, "doll", ()).game.public_view()
    assert (view.timer, view.until_drop) == (10, 7)


def test_a_lap_of_dalgona_goes_on_from_the_team_that_is_set():
    match = started("dalgona", size=2)
    layout = match.game.layout()
    position = layout.read()
    for member in position.members:
        position = layout.put(position, member, ("star", 1))
    enter(match, layout.with_turn(position, "red"))
    give(give(match, "sweet", "star"), "sweet", "stop")
    assert (match.game.board.timer, match.questions[0].actor) == (10, "white")


def test_the_hands_on_the_bridge_say_when_the_timer_drops():
    match = queued()
    hands = dict.fromkeys(match.game.table.seats, (1, 2, 2, 3, 4))
    enter(match, replace(match.game.layout().read(), discards=hands))
    assert match.game.public_view().hands["pink"] == (0,)
    match.answer(match.game.masks()[0].key)
    assert facts(catch_up(match), "timer") == [{"minutes": 10, "cause": "drop"}]


def test_a_member_put_across_the_bridge_has_turned_the_tiles_and_moved_the_timer():
    match = queued()
    layout = match.game.layout()
    view = enter(match, layout.put(layout.read(), 1, layout.goal())).game.public_view()
    assert (view.timer, len(view.facts["broken"]), view.members[2].place) == (5, 3, ("queue", 1))


def test_a_member_put_on_the_head_wins():
    match = give(begun(setup_of(3, ["final"], size=2)), "speed", "pink")
    layout = match.game.layout()
    enter(match, layout.put(layout.read(), 3, "head"))
    assert (match.game.board.winner, counts(match, "out")) == ("red", [2, 2, 1])


def on(*places):
    return {
        member: Piece("active", at) for member, at in zip((1, 2, 3, 12, 11), places, strict=False)
    }


@pytest.mark.parametrize(
    ("game", "pieces", "more", "said"),
    [
        (
            "dalgona",
            on(("star", 1)),
            {},
            "Carving has begun, but there is no shape for Pink no. 1, 2",
        ),
        ("tug_of_war", on(*[(1, "left")] * 5), {}, "A side holds four, but the left of rope 1"),
        ("marbles", on(1, 1, 1), {}, "A pair is two, but pair 1 has White no. 1; Pink no. 1"),
        ("bridge", on(("row", 2), ("row", 2)), {}, "no room in place 2 for White no. 1; Pink"),
        ("bridge", on(("tile", 2)), {"queued": True}, "tile 1 has not been turned"),
        ("bridge", {}, {"queued": True, "discards": {"red": (1,)}}, "White, Pink would have"),
        ("final", on(4), {}, "Which team has the speed token?"),
        ("final", dict.fromkeys((1, 2), Piece("safe", "head")), {}, "cannot all have won"),
    ],
)
def test_what_is_impossible_is_said_on_leaving(game, pieces, more, said):
    match = begun(setup_of(3, [game], size=2))
    matching = Matching(match.game, "match")
    matching.position = replace(matching.position.with_pieces(pieces), **more)
    assert matching.prompt().advice == ""
    assert matching.finish() is None
    assert said in matching.prompt().advice
    words.use_language("zh-TW")
    assert not matching.prompt().advice.isascii()


def test_what_is_only_against_the_rules_stands_with_a_note():
    match = started("tug_of_war", size=2)
    matching = Matching(match.game, "match")
    for member in (1, 2):
        matching.change(Put((1, "left"), member=member))
    assert "play can go on" in matching.prompt().notes[0]
    correction = matching.finish()
    match.correct(correction.key, correction.value)
    assert Counter(match.game.board.at.values()) == {(1, "left"): 2}


def test_where_the_app_deals_there_is_no_table_to_match():
    match = begun(setup_of(3, deals=True, keeps_score=True))
    assert not (match.offering("match") or match.offering("keep_score") or match.game.masks())
    assert match.asking("card")


def test_a_game_that_was_not_started_is_started_by_matching_it():
    match = Match(SquidGame, setup_of(3))
    layout = match.game.layout()
    enter(match, layout.put(layout.read(), 1, 5))
    assert (match.game.stage, match.game.board.at[1]) == ("play", 5)

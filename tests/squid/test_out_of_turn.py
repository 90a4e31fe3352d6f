"""At a real table, what people do out of turn stands, and one entry can say several steps."""

from random import Random

import pytest

from engine.questions import Refused
from engine.squid.table import ANY

from ..engine.test_squid import paired, placed, queued, started
from ..fox.tables import facts
from .tables import catch_up, give, played_until, setup_of
from .test_series import play_cards


def instead(match, kind, value=True, team=None):
    (question,) = (q for q in match.game.masks() if q.kind == kind and team in (None, q.actor))
    match.answer(question.key, value)
    return catch_up(match)


def on_turn(match):
    return match.questions[0].actor


def carving():
    return placed(started("dalgona", size=2), *[("star", 0)] * 6)


def test_a_team_that_places_early_is_passed_over_once():
    match = instead(started("tug_of_war", size=2), "place", (ANY, (1, "left")), "pink")
    turns = []
    for place in ((1, "right"), (2, "left"), (2, "right"), (3, "left")):
        turns.append(on_turn(match))
        give(match, "place", (ANY, place))
    assert turns == ["white", "red", "white", "pink"]
    assert [(e.audience, e["team"]) for e in match.game.events if e.kind == "early"] == [
        ("moderator", "pink")
    ]


def test_placing_out_of_turn_never_changes_the_first_team():
    match = started("dalgona", size=2)
    for team in ("red", "pink", "white"):
        instead(match, "spread", ("star", 2), team)
    assert (on_turn(match), match.game.board.lap) == ("white", ["white", "pink", "red"])


def test_a_lap_of_dalgona_ends_once_every_team_has_had_its_turn():
    match = instead(carving(), "sweet", "star", "red")
    instead(instead(match, "sweet", "star", "white"), "sweet", "star", "pink")
    assert (facts(match, "early"), match.game.board.timer) == ([{"team": "red"}], 15)
    instead(match, "sweet", "star", "white")
    assert (len(facts(match, "early")), match.game.board.timer, on_turn(match)) == (1, 10, "white")


def test_the_moderator_ends_a_lap_and_the_first_team_starts_the_next():
    match = instead(instead(carving(), "sweet", "star", "pink"), "end_lap")
    assert (match.game.board.timer, on_turn(match)) == (10, "white")


def test_no_turn_follows_the_last_of_the_last_lap():
    match = instead(instead(carving(), "end_lap"), "end_lap")
    for team in ("pink", "white", "red"):
        instead(match, "sweet", "star", team)
    assert "sweet" not in {question.kind for question in match.game.masks()}


def test_any_pair_of_marbles_may_play_first():
    match = instead(paired(), "won", 10)
    assert facts(match, "out") == [{"members": (11,), "cause": "marbles", "by": ""}]
    assert (facts(match, "early"), on_turn(match)) == ([{"team": "pink"}], "white")


def test_where_the_app_deals_the_order_is_enforced():
    match = started("tug_of_war", deals=True)
    team = next(team for team in match.game.table.seats if team != on_turn(match))
    with pytest.raises(Refused):
        match.answer(f"tug_of_war/place1/{team}/early", (ANY, (1, "left")))


STEPS = {
    "bump": lambda value: value,
    "tread": lambda value: value,
    "cracked": lambda value: ("crack", value),
}


@pytest.mark.parametrize("kind", [*STEPS, "helped"])
def test_a_short_entry_has_the_events_of_the_steps_that_it_stands_for(kind):
    setup = setup_of(4, ["bridge" if kind in ("bump", "tread") else "dalgona"], size=2)
    compared = 0
    for seed in range(12):
        short = played_until(setup, lambda m: kind in {q.kind for q in m.game.masks()}, seed)
        if short is None:
            continue
        question, long = next(q for q in short.game.masks() if q.kind == kind), short.fork()
        value = Random(seed).choice(question.options or [("left", "left"), ("left", "right")])
        steps = STEPS[kind](value) if kind in STEPS else (long.game.board.at[value][0], value)
        for step in steps:
            long.answer(long.questions[0].key, step)
        short.answer(question.key, value)
        assert (short.game.events, short.questions) == (long.game.events, long.questions)
        compared += 1
    assert compared > 3


def test_the_end_that_heads_the_queue_stands_for_the_opening_cards():
    match = placed(started("bridge"), ("row", 1), ("row", 2), ("row", 3))
    by_cards = match.fork()
    play_cards(by_cards, 2, 0, 0)
    assert instead(match, "head", "right").game.board.queue == by_cards.game.board.queue
    assert match.game.board.queue != queued().game.board.queue

"""What a position means in each game: how it is read, changed, checked and played on from."""

from dataclasses import FrozenInstanceError, replace

import pytest

from engine.match import Match
from engine.squid.game import SquidGame
from engine.squid.position import Fault, Piece, Position

from ..fox.tables import facts
from ..squid.tables import begun, catch_up, give, setup_of
from ..squid.test_series import play_cards
from .checks import refusal
from .test_squid import placed, queued, started

# Without real numbers, white is 1, 12, 13…, pink is 2, 11, 14… and red is 3, 10, 15…
SEATS = ("white", "pink", "red")
SAFE, OUT, WAITING = Piece("safe"), Piece("out"), Piece("active")


def lying(match, pieces, **more):
    """The match's position with these pieces changed. A bare place is an active member's."""
    pieces = {
        member: piece if isinstance(piece, Piece) else Piece("active", piece)
        for member, piece in pieces.items()
    }
    return replace(match.game.layout().read().with_pieces(pieces), **more)


def matched(match, pieces, key="match", **more):
    match.correct(key, lying(match, pieces, **more).written(SEATS))
    return match


def asked(match):
    return match.questions[0].kind, match.questions[0].actor


def hands(*cards):
    return dict(zip(SEATS, cards, strict=True))


def test_a_position_is_read_back_as_it_was_written_and_cannot_be_changed():
    position = Position(
        {1: Piece("active", ("tile", 1)), 2: OUT},
        *(10, "pink", ("star",), ("white",), hands((0, 4), (), (1,)), ("", "left"), True, "red"),
    )
    assert Position.read(position.written(SEATS), SEATS) == position
    with pytest.raises(FrozenInstanceError):
        position.timer = 5


def test_the_timer_of_a_position_drops_no_further_than_00_00():
    assert [Position({}, timer).dropped().timer for timer in (15, 10, 5, 0)] == [10, 5, 0, 0]


@pytest.mark.parametrize(
    ("game", "more", "fits"),
    [
        ("red_light", {"turned": ((), (0, 1, 2, 3, 4))}, True),
        ("red_light", {"turned": ("star",)}, False),
        ("red_light", {"timer": None}, False),
        ("dalgona", {"turned": ("star", "crack"), "played": SEATS}, True),
        ("bridge", {"broken": ("", "left", "right"), "queued": True}, True),
        ("marbles", {"timer": 15}, False),
    ],
)
def test_a_position_holds_only_what_its_game_has(game, more, fits):
    match = started(game)
    assert match.offering("match").shape.fits(lying(match, {}, **more).written(SEATS)) is fits


ROPE, STAR, HEAD = (1, "left"), ("star", 0), Piece("safe", "head")
QUEUE = {1: ("queue", 1), 2: ("queue", 2), 3: ("queue", 3)}
QUEUED = {"queued": True, "turn": None}


@pytest.mark.parametrize(
    ("game", "pieces", "more", "faults"),
    [
        ("red_light", {1: 6, 2: 6}, {"turned": ((),) * 6}, []),
        ("red_light", {1: 7}, {}, [Fault("nowhere", (1,))]),
        ("red_light", {}, {"turned": ((),) * 7}, [Fault("doll")]),
        ("dalgona", {1: STAR}, {}, []),
        ("dalgona", {1: ("star", 1)}, {}, [Fault("shapeless", (2, 3))]),
        ("dalgona", {1: SAFE}, {}, [Fault("shapeless", (2, 3))]),
        ("dalgona", {1: STAR, 2: STAR}, {"timer": 10}, [Fault("shapeless", (3,))]),
        ("dalgona", {1: ("star", 4), 2: STAR, 3: STAR}, {}, [Fault("nowhere", (1,))]),
        ("tug_of_war", {1: ROPE, 2: ROPE, 3: (1, "right")}, {}, []),
        ("tug_of_war", {1: ROPE, 2: ROPE}, {}, [Fault("lopsided", place=ROPE, odd=True)]),
        ("marbles", {1: 1, 2: 1}, {}, []),
        ("marbles", {1: 1, 2: 1, 3: 1}, {}, [Fault("crowded", (1, 2, 3), 1)]),
        ("bridge", {1: ("row", 6), 2: ("row", 6)}, {}, [Fault("crowded", (1, 2), ("row", 6))]),
        ("bridge", {1: ("tile", 1)}, {}, [Fault("nowhere", (1,))]),
        ("bridge", {1: ("queue", 1), 2: ("queue", 1)}, QUEUED, [Fault("unqueued", (3,))]),
        ("bridge", QUEUE | {1: ("tile", 1)}, QUEUED | {"broken": ("",)}, []),
        ("bridge", QUEUE | {1: ("tile", 2)}, QUEUED, [Fault("unturned", (1,), ("tile", 1))]),
        ("bridge", QUEUE | {1: SAFE}, QUEUED, [Fault("jump", (1,), odd=True)]),
        ("bridge", QUEUE | {1: SAFE}, QUEUED | {"timer": 5}, []),
        ("bridge", QUEUE, QUEUED | {"turn": "red"}, [Fault("turn")]),
        (
            "bridge",
            QUEUE,
            QUEUED | {"discards": {"red": (1,)}},
            [Fault("hands", teams=("white", "pink"))],
        ),
        ("bridge", QUEUE, QUEUED | {"discards": hands(*[(1,) * 6] * 3)}, [Fault("hands-empty")]),
        ("final", {1: "square", 2: "oval"}, {"speed": None}, []),
        ("final", {1: 4}, {"speed": None}, [Fault("speed")]),
        ("final", {1: WAITING}, {}, [Fault("nowhere", (1,))]),
        ("final", {1: "head"}, {"speed": "red"}, [Fault("nowhere", (1,))]),
        ("final", {1: HEAD}, {}, []),
        ("final", {1: SAFE, 2: OUT, 3: OUT}, {}, []),
        ("final", {1: SAFE}, {}, [Fault("unwon", (1,))]),
        ("final", {1: HEAD, 2: SAFE}, {}, [Fault("winners", (1, 2))]),
        ("final", {1: OUT, 2: OUT, 3: OUT}, {}, [Fault("nobody")]),
        ("final", {}, {"turn": "red", "speed": "red"}, [Fault("turn")]),
        ("final", {}, {"turn": "red", "speed": None}, [Fault("speed"), Fault("turn")]),
    ],
)
def test_what_is_wrong_with_a_position(game, pieces, more, faults):
    match = started(game)
    assert list(match.game.layout().faults(lying(match, pieces, **more))) == faults


@pytest.mark.parametrize(
    ("game", "piece", "fault"),
    [
        ("red_light", 3, Fault("abreast", (1, 12), 3, odd=True)),
        ("final", HEAD, Fault("winners", (1, 12))),
    ],
)
def test_two_of_a_team_are_neither_abreast_nor_both_on_the_head(game, piece, fault):
    match = started(game, size=2)
    assert list(match.game.layout().faults(lying(match, {1: piece, 12: piece}))) == [fault]


def test_only_a_position_that_is_at_worst_odd_is_taken():
    match = started("tug_of_war", size=2)
    crowded = dict.fromkeys((1, 2, 3, 10, 11), ROPE)
    assert refusal(matched, match, crowded).reason == "squid-position"
    assert matched(match, {1: ROPE, 2: ROPE}).game.board.at == {1: ROPE, 2: ROPE}


def test_a_disputed_round_needs_somebody_on_the_board():
    layout = started("marbles", size=2).game.layout(partial=True)
    empty = layout.read().with_pieces(dict.fromkeys(layout.read().members, WAITING))
    assert list(layout.faults(empty)) == [Fault("empty")]
    assert list(layout.faults(layout.put(empty, 1, 1))) == []


def test_matching_tells_the_table_what_has_changed_and_nothing_else():
    match = started("red_light", size=2)
    match.correct("remove", 10)
    events = match.correct("match", lying(match, {1: SAFE, 2: OUT, 10: 4}, timer=10).written(SEATS))
    assert [(event.kind, event.facts) for event in events] == [
        ("matched", {"disputed": False}),
        ("restored", {"member": 10}),
        ("safe", {"members": (1,), "cause": "counted", "by": ""}),
        ("out", {"members": (2,), "cause": "counted", "by": ""}),
        ("timer", {"minutes": 10, "cause": "ruled"}),
    ]
    assert [event.kind for event in matched(match, {}).moves[-1].events] == ["matched"]


def test_a_position_at_00_00_puts_out_whoever_is_not_safe():
    match = matched(started("red_light"), {1: SAFE}, timer=0)
    assert facts(match, "out") == [{"members": (2, 3), "cause": "time", "by": ""}]


def test_a_team_that_has_withdrawn_is_no_part_of_a_position():
    match = started("red_light")
    match.correct("withdraw", "pink")
    assert list(match.game.layout().read().members) == [1, 3]


def test_a_preview_shows_even_the_impossible_and_leaves_the_game_as_it_is():
    match = Match(SquidGame, setup_of(3, ["marbles"], size=1, keeps_score=True))
    events, before = list(match.game.events), match.game.public_view()
    view = match.game.preview(lying(match, {1: 1, 2: 1, 3: 1}, turn="red"))
    assert [member.place for member in view.those("active")] == [1, 1, 1]
    assert (view.stage, view.turn, view.facts["new_pair"]) == ("play", "red", 2)
    match.game.preview(lying(match, {1: OUT}))
    assert (match.game.events, match.fork().game.public_view()) == (events, before)
    assert match.game.table.fate[1] == "active"


def test_a_team_runs_as_one_and_no_further_than_either_end_of_the_field():
    match = started("red_light", size=2)
    layout, position = match.game.layout(), lying(match, {1: 5, 12: 1, 2: 3, 3: WAITING})
    ahead, back = layout.run(position, "white", 3), layout.run(position, "white", -2)
    assert (ahead.those("safe"), ahead.standing()) == ([1], {2: 3, 12: 4})
    assert back.standing() == {1: 3, 2: 3, 12: 0}


def test_the_dolls_cards_and_the_timer_say_which_round_it_is():
    match = started("red_light")
    layout = match.game.layout()
    position = layout.turn_card(lying(match, {}, turned=((), (4,), ())), (4,), False)
    assert position.turned == ((), ())
    view = matched(match, {}, turned=((), (4,)), timer=10).game.public_view()
    assert (view.round, view.until_drop, view.facts["doll"], len(view.to_come)) == (10, 5, (4,), 5)


def test_those_before_a_team_in_the_lap_have_had_their_turn_at_dalgona():
    match = placed(started("dalgona"), STAR, STAR, STAR)
    layout, position = match.game.layout(), give(match, "sweet", "star").game.layout().read()
    assert (position.turn, position.played, position.turned) == ("white", (), ("star",))
    assert layout.with_turn(position, "white") == layout.with_turn(position, None) == position
    later = layout.with_turn(position, "red")
    assert (later.turn, later.played, later.turned) == ("red", ("white", "pink"), ())
    matched(match, {}, turn="pink", played=("white",), turned=("circle",), timer=10)
    view = match.game.public_view()
    assert (view.round, view.until_drop, view.turn) == (2, 2, "pink")
    assert view.facts == {"turned": ("circle",), "turner": "pink"}


@pytest.mark.parametrize(
    ("game", "place", "kind"),
    [("tug_of_war", ROPE, "place"), ("marbles", 1, "place"), ("bridge", ("row", 1), "place")],
)
def test_placing_goes_on_from_the_team_that_is_set(game, place, kind):
    match = started(game)
    assert match.game.layout().turns(lying(match, {1: OUT})) == ["pink", "red"]
    assert asked(matched(match, {1: place}, turn="red")) == (kind, "red")
    assert match.game.board.first == "white"


def test_once_everyone_is_paired_the_first_team_picks():
    match = started("marbles")
    layout, position = match.game.layout(), lying(match, {1: 1}, turn="red")
    assert (position := layout.put(position, 2, 1)).turn == "red"
    assert (position := layout.put(position, 3, 2)).turn == "white"
    assert layout.put(replace(position, turn="pink"), 3, 3).turn == "pink"


@pytest.mark.parametrize(("head", "queue"), [("left", [2, 1, 3]), ("right", [1, 2, 3])])
def test_the_row_becomes_a_queue_with_those_who_wait_at_its_back(head, queue):
    match = started("bridge")
    layout = match.game.layout()
    position = layout.line_up(lying(match, {1: ("row", 5), 2: ("row", 2)}), head)
    assert position.standing() == {each: ("queue", at) for at, each in enumerate(queue, 1)}
    assert (position.queued, position.turn) == (True, None)
    assert layout.line_up(position, None) == layout.read()


def test_the_queue_closes_up_and_the_tiles_behind_a_member_are_turned():
    layout = queued().game.layout()
    position = layout.put(layout.read(), 1, ("tile", 2))
    assert position.standing() == {1: ("tile", 2), 2: ("queue", 1), 3: ("queue", 2)}
    assert position.broken == ("", "")
    assert layout.mark(position, 2, "out").standing() == {1: ("tile", 2), 3: ("queue", 1)}
    assert (position := layout.turn_tile(position, 3, "left")).broken == ("", "", "left")
    assert (position := layout.turn_tile(position, 1, "right")).broken == ("right", "", "left")
    assert layout.turn_tile(position, 2, None).broken == ("right",)


def test_the_sixth_discard_of_the_last_team_gives_the_hands_back_and_drops_the_timer():
    match, five = queued(), (0, 1, 2, 2, 3)
    layout = match.game.layout()
    position = lying(match, {}, discards=hands((*five, 4), (*five, 4), five))
    assert layout.discard(position, "red", 2, False).discards["red"] == (0, 1, 2, 3)
    assert layout.discard(position, "red", 4, True) == lying(match, {}, discards={}, timer=10)


def test_a_round_on_the_bridge_goes_on_from_the_team_that_is_set():
    match = queued()
    play_cards(match, 1, 2, 3)
    layout = match.game.layout()
    assert layout.read().discards == hands((1,), (2,), (3,))
    assert layout.turns(layout.read()) == ("red", "white", "pink", None)
    assert asked(matched(match, {3: ("queue", 3)}, turn="pink")) == ("walk", "pink")
    assert (match.game.board.round, match.game.board.discards) == (1, [])
    assert asked(matched(match, {}, turn=None)) == ("card", "white")
    assert (match.game.board.round, match.game.public_view().until_drop) == (2, 5)


def test_after_a_jump_the_round_ends_with_the_hands_back_and_the_timer_where_it_is():
    match = queued()
    play_cards(match, 1, 2, 3)
    layout = match.game.layout()
    position = layout.mark(lying(match, {}, turn="pink"), 1, "safe")
    assert (position.timer, position.discards) == (5, hands((1,), (2,), (3,)))
    assert layout.with_turn(position, None).discards == {}
    match.correct("match", position.written(SEATS))
    while not catch_up(match).asking("card"):
        give(match, "displace", match.questions[0].options[0])
    assert (match.game.board.timer, match.game.public_view().until_drop) == (5, 6)


def test_a_member_of_the_final_is_always_somewhere():
    layout = started("final").game.layout()
    position = layout.read()
    assert layout.put(position, 1, None).members[1] == Piece("active", "oval")
    assert layout.put(position, 1, "head").members[1] == HEAD
    assert layout.mark(position, 1, "out").members[1] == Piece("out", "oval")


def test_a_round_of_the_final_goes_on_from_the_team_that_is_set():
    match = give(begun(setup_of(3, ["final"], size=2)), "speed", "pink")
    play_cards(match, "move", "move", "move")
    layout = match.game.layout()
    assert layout.turns(layout.read()) == ("pink", "red", "white", None)
    assert asked(matched(match, {}, turn="red")) == ("advance", "red")
    assert (asked(matched(match, {}, turn=None)), match.game.board.round) == (("card", "white"), 2)


def test_whoever_is_put_on_the_head_has_won_and_everyone_else_is_out():
    match = matched(started("final"), {2: HEAD})
    assert match.game.board.winner == "pink"
    assert facts(match, "out") == [{"members": (1, 3), "cause": "head", "by": ""}]

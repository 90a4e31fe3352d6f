"""Random positions, and random play that also takes what a real table may do instead."""

from dataclasses import replace

from engine.match import Entry
from engine.squid.box import HAND_SIZE, NUMBERS, SHAPES, TIMES
from engine.squid.position import Piece

from ..random_play import MOST_ENTRIES, random_answer, sample
from .tables import catch_up


def any_entry(match, rng):
    instead = match.game.masks()
    return random_answer(match, rng, instead if instead and rng.random() < 0.3 else None)


def play_out(match, rng, invariant):
    while not catch_up(match).over:
        assert len(match.entries) < MOST_ENTRIES, "the game does not end"
        match.enter(any_entry(match, rng))
        invariant(match.game)
    return match


def dragged_about(layout, rng):
    """What a moderator's hand can make of the board, a change at a time."""
    position, game = layout.read(), layout.board.name
    if game == "bridge" and rng.random() < 0.4:
        position = layout.line_up(position, None if position.queued else "right")
    for member in rng.sample(list(position.members), rng.randint(0, len(position.members))):
        if layout.partial and rng.random() < 0.4:
            position = layout.put(position, member, None)
        elif rng.random() < 0.25:
            position = layout.mark(position, member, rng.choice(("out", "out", "safe")))
        else:
            place = rng.choice((None, *layout.places(position)[:24]))
            position = layout.put(position, member, place)
    if position.timer and rng.random() < 0.5:
        position = replace(position, timer=rng.choice(TIMES))
    if turns := layout.turns(position):
        position = layout.with_turn(position, rng.choice(turns))
    for _ in range(rng.randrange(8)):
        if game == "red_light":
            position = layout.turn_card(position, rng.choice(((), (4,), (0, 2))), True)
        elif game == "bridge" and position.queued:
            for team in layout.playing(position):
                position = layout.discard(position, team, rng.choice(NUMBERS), True)
    return replace(position, speed=rng.choice(layout.table.seats)) if game == "final" else position


def made_up(layout, rng):
    """A position that owes nothing to the board, and seldom has anyone in the way of another."""
    position, seats, game = layout.read(), layout.table.seats, layout.board.name
    queued, rounds = game == "bridge" and rng.random() < 0.7, rng.randint(0, HAND_SIZE)
    places = list(layout.places(replace(position, members={}, queued=queued)))
    pieces = {
        member: Piece("active", rng.choice(places))
        if rng.random() < 0.7
        else Piece(rng.choice(("active", "safe", "out")), rng.choice((None, *layout.every_place())))
        for member in position.members
    }
    cards = {"red_light": ((), (1,), (3, 4)), "dalgona": (*SHAPES, "crack")}.get(game)
    return replace(
        position,
        members=pieces,
        timer=position.timer and rng.choice(TIMES),
        turn=rng.choice((None, rng.choice(seats))),
        turned=tuple(rng.choices(cards, k=rng.randrange(8))) if cards else (),
        played=tuple(rng.sample(seats, rng.randrange(len(seats)))),
        discards={team: tuple(rng.choices(NUMBERS, k=rounds)) for team in seats},
        broken=tuple(rng.choices(("", "left", "right"), k=rng.choice((3, 8)))),
        queued=queued,
        speed=rng.choice((None, *seats)),
    )


def any_correction(match, rng):
    """One of those that leave the game going."""
    kinds = ("move", "remove", "restore", "save", "timer", "withdraw")
    chosen = rng.choice([each for each in match.game.corrections() if each.kind in kinds] or [None])
    return chosen and Entry("correction", chosen.key, sample(chosen.shape, rng))

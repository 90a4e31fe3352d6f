"""A real table that plays out of turn and has its board matched, for the playthroughs."""

from dataclasses import replace

from engine.match import Entry
from engine.squid.automatic import automatic
from engine.squid.box import NUMBERS, SHAPES, TIMES

from ..random_play import random_answer, sample
from .transcript import question_text, text, transcript

_CORRECTIONS = ("move", "remove", "restore", "save", "timer")


def tracked(match, rng):
    """The transcript, with what else could be entered and each change made to a position."""
    notes = []

    def next_entry():
        game, view = match.game, match.game.public_view()
        ways, masks = game.ways_to_change(), game.masks()
        notes.append(f"  or {' '.join((*ways, *map(question_text, masks)))}")
        notes.append(f"  left {text((view.to_come, view.hands, view.past[-1:]))}")
        # The changes stop, so that the game comes to an end.
        if ways and len(match.entries) < 70 and rng.random() < 0.17:
            key = rng.choice(
                [key for key in ways if key != "keep_score" or rng.random() < 0.25] or ways
            )
            if key == "keep_score":
                return Entry("correction", key, not game.table.keeps_score)
            if position := _rearranged(game, key, rng, notes):
                return Entry("correction", key, position.written(game.table.seats))
        if rng.random() < 0.04 and (chosen := rng.choice(game.corrections())).kind in _CORRECTIONS:
            return Entry("correction", chosen.key, sample(chosen.shape, rng))
        if masks and rng.random() < 0.3:
            return random_answer(match, rng, [rng.choice(masks)])
        return automatic(game) or random_answer(match, rng)

    for line in transcript(match, next_entry):
        yield from notes
        notes.clear()
        yield line


def _rearranged(game, key, rng, notes):
    """The last of a few positions, each a change away from the one before, that can be taken."""
    layout, taken = game.layout(partial=key == "dispute"), None
    position = layout.read()
    notes.append(f"  anywhere {text((tuple(layout.every_place()), layout.goal()))}")
    for _ in range(rng.randint(1, 6)):
        faults = tuple(layout.faults(position))
        choices = tuple(layout.places(position)), tuple(layout.turns(position))
        notes.append(f"  {key} {text((position, faults, *choices))}")
        taken = position if all(fault.odd for fault in faults) else taken
        position = _changed(layout, position, rng)
    view = game.preview(position)
    notes.append(f"  preview {text((view.turn, view.timer, view.round, view.facts, view.cards))}")
    return taken


def _changed(layout, position, rng):
    game, seats = layout.board.name, layout.table.seats
    member, team = rng.choice(list(position.members)), rng.choice(seats)
    match rng.randrange(10), game:
        case 0, _:
            return layout.mark(position, member, rng.choice(("out", "safe")))
        case 1, _ if position.timer:
            return replace(position, timer=rng.choice((*TIMES, *TIMES[:-1])))
        case 2 | 3, _ if turns := layout.turns(position):
            return layout.with_turn(position, rng.choice(turns))
        case 4, _ if position.waiting():
            for each in position.waiting():
                position = layout.put(position, each, rng.choice(layout.places(position)[:8]))
            return position
        case 5, "red_light":
            return layout.run(position, team, rng.randint(-2, 4))
        case 6 | 7, "red_light":
            return layout.turn_card(position, rng.choice(((), (4,))), rng.random() < 0.8)
        case 5, "dalgona":
            return replace(position, turned=(rng.choice(SHAPES),))
        case 5, "final":
            return replace(position, speed=rng.choice((None, *seats)))
        case 5, "bridge" if not position.queued or rng.random() < 0.3:
            return layout.line_up(position, None if position.queued else "right")
        case 6, "bridge" if position.queued:
            return layout.turn_tile(position, rng.randint(1, 3), rng.choice(("left", None)))
        case 7, "bridge" if position.queued:
            for each in layout.playing(position) * rng.randint(1, 3):
                position = layout.discard(position, each, rng.choice(NUMBERS), True)
            return position
    place = rng.choice((None, layout.goal(), *layout.places(position)[:8]))
    return layout.put(position, member, place)

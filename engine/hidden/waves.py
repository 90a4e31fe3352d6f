"""A night all at once: eyes stay open, and every phone is asked for a pick in every wave.

A step goes in the first wave after all that it waits for, so the waves depend on the deck alone.
Where one player could have two picks to make in a wave, everybody is asked twice.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from ..questions import One, Question, Value, Viewer
from . import picks
from .night import Night
from .roles import PACK
from .stage import OVER, Stage, Then
from .steps import Calls, Nightfall, NightStage, Step
from .table import ids
from .turn import Turn, targets


def in_the_dark(night: Night) -> list[Stage]:
    """The stages from nightfall until the dawn is settled, for either way of playing a night."""
    if not night.table.setup.at_once:
        return [Nightfall(night), Calls(night)]
    asks = [(steps, part) for steps in waves_of(night) for part in _parts_of(night, steps)]
    waves = [Wave(night, (at, len(asks)), *each) for at, each in enumerate(asks, 1)]
    return [Nightfall(night), *waves, Reading(night)]


def waves_of(night: Night) -> list[tuple[str, ...]]:
    """The steps that have a choice, wave by wave."""
    cards, wave_of = night.cards, dict[str, int]()
    for step in night.order[1:-1]:
        role = cards.called_in[step]
        dealt = role == PACK or (role in night.table.deck and night.may_fall_tonight(step))
        if dealt and cards.abilities_in(step)[0].picks:
            awaited = (wave for earlier, wave in wave_of.items() if night.waits_for(step, earlier))
            wave_of[step] = max(awaited, default=-1) + 1
    return [
        tuple(step for step in wave_of if wave_of[step] == wave)
        for wave in range(max(wave_of.values()) + 1)
    ]


def _parts_of(night: Night, steps: tuple[str, ...]) -> tuple[str, ...]:
    roles = [night.cards.called_in[step] for step in steps]
    has_a_pair = any(night.cards.abilities_in(step)[0].picks > 1 for step in steps)
    two_jobs = PACK in roles and any(r != PACK and night.may_join_the_pack(r) for r in roles)
    return ("first", "second") if has_a_pair or two_jobs else ("whole",)


class Wave(NightStage):
    """One pick from everybody: in the `whole` of a wave, or in its `first` or `second` part.

    A player's own step comes in the first part, and the pack has both. A pair takes one in each.
    """

    doing = "wave"

    def __init__(
        self, night: Night, number: tuple[int, int], steps: tuple[str, ...], part: str
    ) -> None:
        super().__init__(night, f"wave{number[0]}")
        self._number, self._steps, self._part = number, steps, part
        self._picked: dict[int, Value] = {}

    def begin(self) -> Then:
        self.table.tell("wave", number=self._number[0])
        return None

    def masks(self) -> list[Question]:
        shape = One((*self._on_offer(), None))
        return [self.ask(f"pick{p.id}", "pick", shape, p.id, secret=True) for p in self.table.ring]

    def answer(self, question: Question, value: Any) -> Then:
        night, player = self.night, question.actor
        if not isinstance(player, int):
            if self._part != "first":
                self._make_the_choices()
            return OVER
        self._picked[player] = value
        with self._at_the_step_of(player) as step:
            if step and night.ability.picks > 1:
                value = (*self._first_of_the_pair(player), *targets(value))
            if step:
                night.picks[step][player] = value
        return None

    def progress(self) -> tuple[int, ...]:
        return -1, self._number[0]

    def turn(self, viewer: Viewer) -> Turn:
        night = self.night
        turn = Turn(self.doing, self.when, wave=self._number)
        turn.on_offer = self._on_offer()
        turn.long = self._part == "whole" and night.cards.pack_ability.step in self._steps
        turn.picks = {by: pick for by, pick in self._picked.items() if by == viewer}
        if isinstance(viewer, int):
            with self._at_the_step_of(viewer) as step:
                if step:
                    self._ask(turn, viewer)
        return turn

    def _ask(self, turn: Turn, player: int) -> None:
        night, shape = self.night, self.night.shape()
        picks.tell_the_actor(turn, night, shape, player)
        turn.role, turn.ability, turn.awake = (
            night.role,
            night.ability,
            ids(night.actors(night.role)),
        )
        if night.ability.picks > 1:
            turn.picked = self._first_of_the_pair(player)
        if night.role == PACK:
            # Their own pick of the first part stands, but every phone starts this one unlit.
            mates = {by: pick for by, pick in picks.standing(night, shape).items() if by != player}
            turn.picks, turn.wanted = {**mates, **turn.picks}, night.pack_picks()

    def _first_of_the_pair(self, player: int) -> tuple[int, ...]:
        picked = targets(self.night.picks[self.night.step].get(player))
        return picked[:1] if self._part == "second" else ()

    @property
    def _called(self) -> list[str]:
        return [step for step in self._steps if step in self.night.steps]

    def _on_offer(self) -> tuple[Value, ...]:
        """The players, and whatever else any step of the deck in this wave could pick."""
        by_step = (self.night.on_offer(step) for step in self._steps)
        return tuple(dict.fromkeys(chain(ids(self.table.in_game()), *by_step)))

    @contextmanager
    def _at_the_step_of(self, player: int) -> Iterator[str]:
        """Turn the night to what they have to do just now, which is empty if nothing, and back."""
        night, own_step = self.night, ""
        for step in sorted(self._called, key=night.cards.pack_ability.step.__eq__):
            night.turn_to(step)
            due = self._part != "second" or night.role == PACK or night.ability.picks > 1
            awake = due and player in ids(night.actors(night.role))
            if awake and night.asked_to(night.shape()).options:
                own_step = step
                break
        yield own_step
        night.turn_to(night.cards.nightfall)

    def _make_the_choices(self) -> None:
        night = self.night
        for step in self._called:
            night.turn_to(step)
            if shape := night.shape():
                night.choices[night.role] = picks.choice(night, shape)
        for step in self._called:
            night.turn_to(step)
            night.after_step()
        night.turn_to(night.cards.nightfall)


class Reading(NightStage):
    """The last wave. It goes through the choices in the night's order, for the same signals."""

    doing = "wave"

    def __init__(self, night: Night) -> None:
        super().__init__(night, "reading")

    def begin(self) -> Then:
        night = self.night
        chosen = dict(night.choices)
        night.choices.clear()
        for name in night.steps[1:-1]:
            night.turn_to(name)
            step = Step(night)
            if step.ability.picks and step.role in chosen:
                night.choices[step.role] = chosen[step.role]
            step.note()
        night.turn_to(night.cards.dawn)
        self.table.tell("reading")
        return None

    def progress(self) -> tuple[int, ...]:
        return -1, len(self.night.order) - 1

    def turn(self, viewer: Viewer) -> Turn:
        found = self.table.findings.get(viewer, ()) if isinstance(viewer, int) else ()
        tonight = tuple(each for each in found if each.round == self.table.round)
        return Turn(self.doing, self.when, signalling=True, findings=tonight)

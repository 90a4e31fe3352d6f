"""What the board draws, as plain values: the table's picture, and the moderator's over it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.fox.views import Aim, PublicView, View

from ..play.prompt import Prompt
from ..text.words import tr


class SeatPicture(NamedTuple):
    """`card` is empty when it is face down, and `out` is the cause."""

    id: int
    number: int
    name: str
    card: str = ""
    out: str = ""
    silenced: bool = False
    vanished: bool = False
    spent: bool = False
    grown: bool = False
    mistakes: int = 0
    suspect: bool = False
    votes: int | None = None
    # The number of the seat that this one voted for.
    backs: int = 0
    winner: bool = False
    # At the end everyone wants to see the cards, so those who are out are not dimmed.
    final: bool = False
    awake: bool = False
    legal: bool = False
    picked: bool = False
    note: str = ""


@dataclass(frozen=True)
class BoardPicture:
    """Only a `current` arrow has a line back to whoever points."""

    seats: tuple[SeatPicture, ...] = ()
    arrows: tuple[Aim, ...] = ()
    emblem: str = ""
    title: str = ""


def public_picture(view: View, speaker: int | None = None) -> BoardPicture:
    counts, ballots = ({}, {}) if view.outcome else _votes(view)
    numbers = {seat.id: seat.number for seat in view.seats}
    winners = view.outcome.winners if view.outcome else ()
    seats = tuple(
        SeatPicture(
            seat.id,
            seat.number,
            seat.name,
            seat.card,
            seat.out,
            seat.silenced,
            seat.vanished,
            suspect=seat.id in (*view.suspects, view.accused),
            votes=counts.get(seat.id),
            backs=numbers.get(ballots.get(seat.id, 0), 0),
            winner=seat.id in winners,
            final=view.outcome is not None,
            awake=seat.id in (view.speaker, speaker),
        )
        for seat in view.seats
    )
    if view.outcome:
        return BoardPicture(seats, (), "trophy", who_won(view.outcome.side, view.outcome.forecast))
    emblem = {"opening": "book", "night": "moon"}.get(view.phase, "sun")
    arrows = tuple(
        Aim(tuple(voter for voter in ballots if ballots[voter] == suspect), suspect, "vote")
        for suspect in dict.fromkeys(ballots.values())
    )
    return BoardPicture(seats, arrows, emblem, time_of(view))


def _votes(view: View) -> tuple[dict[int, int], Mapping[int, int]]:
    """The counts and ballots under way. Ballots that were announced stay until nightfall."""
    last = view.tallies[-1] if view.tallies else None
    if last and last.ballots and last.round == view.round and not any(dict(view.counts).values()):
        return dict(last.counts), dict(last.ballots)
    return dict(view.counts), view.vote.ballots if view.vote else {}


def who_won(side: str, forecast: str) -> str:
    return tr("fox-won", side="forecast" if forecast == "right" else side)


def time_of(view: PublicView) -> str:
    if view.phase in ("opening", "over"):
        return tr(f"fox-{view.phase}")
    return tr("fox-night" if view.phase == "night" else "fox-day", round=view.round)


def moderators_picture(view: View, prompt: Prompt, notes: Mapping[int, str]) -> BoardPicture:
    """The table's, with whatever secrets are in the view and what the prompt points out."""
    picture = public_picture(view)
    seats = tuple(
        seat._replace(
            **(view.secrets[seat.id]._asdict() if seat.id in view.secrets else {}),
            legal=seat.id in prompt.targets,
            picked=seat.id in prompt.picked,
            awake=seat.awake or seat.id in prompt.awake,
            note=notes.get(seat.id, ""),
        )
        for seat in picture.seats
    )
    # While ballots come in, the lines of all of them would be painted again at each click.
    latest = [Aim((by,), on, "vote") for by, on in view.vote.ballots.items()] if view.vote else []
    votes = latest[-1:] or picture.arrows
    return replace(picture, seats=seats, arrows=(*view.aims, *view.accusations, *votes))


def seat_label(number: int, name: str) -> str:
    """The number always goes with the name, since two players may share one."""
    return tr("fox-player" if name else "fox-unnamed", number=number, name=name)


def states(seat: SeatPicture) -> list[tuple[str, str]]:
    """A seat's marks, each as an icon and its meaning."""
    marks = [(OUT_ICONS[seat.out], tr(f"fox-cause-{seat.out}"))] if seat.out else []
    for shown, icon, key in (
        (seat.winner, "trophy", "winner"),
        (seat.suspect, "accuse", "suspect"),
        (seat.silenced, "silence", "silenced"),
        (seat.vanished, "vanish", "vanished"),
        (seat.spent, "spent", "spent"),
        (seat.grown, "grown", "grown"),
        (seat.mistakes, "mistake", "mistakes"),
    ):
        if shown:
            marks.append((icon, tr(f"fox-mark-{key}", count=seat.mistakes)))
    return [*marks, ("edit", seat.note)] if seat.note else marks


OUT_ICONS = {
    "chased": "chase",
    "destroyed": "destroy",
    "sold": "sold",
    "eaten": "bite",
    "dragged": "drag",
    "unmasked": "unmask",
    "ruled": "gavel",
    "exiled": "exiled",
    "left": "left",
}

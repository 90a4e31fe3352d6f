"""What the board draws, as plain values: the table's picture, and the moderator's over it."""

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


@dataclass(frozen=True)
class BoardPicture:
    """An arrow of an earlier step is drawn fainter."""

    seats: tuple[SeatPicture, ...] = ()
    arrows: tuple[Aim, ...] = ()
    emblem: str = ""
    title: str = ""


def public_picture(view: PublicView) -> BoardPicture:
    counts = dict(view.counts)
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
            winner=seat.id in winners,
            final=view.outcome is not None,
            awake=seat.id == view.speaker,
        )
        for seat in view.seats
    )
    if view.outcome:
        return BoardPicture(seats, (), "trophy", who_won(view.outcome.side, view.outcome.forecast))
    emblem = {"opening": "book", "night": "moon"}.get(view.phase, "sun")
    return BoardPicture(seats, (), emblem, time_of(view))


def who_won(side: str, forecast: str) -> str:
    return tr("fox-won", side="gypsy_woman" if forecast == "right" else side)


def time_of(view: PublicView) -> str:
    if view.phase in ("opening", "over"):
        return tr(f"fox-{view.phase}")
    return tr("fox-night" if view.phase == "night" else "fox-day", round=view.round)


def moderators_picture(view: View, prompt: Prompt) -> BoardPicture:
    """The table's, with whatever secrets are in the view and what the prompt points out."""
    picture, ballots = public_picture(view), view.vote.ballots if view.vote else {}
    numbers = {seat.id: seat.number for seat in view.seats}
    seats = tuple(
        seat._replace(
            **(view.secrets[seat.id]._asdict() if seat.id in view.secrets else {}),
            backs=numbers.get(ballots.get(seat.id, 0), 0),
            legal=seat.id in prompt.targets,
            picked=seat.id in prompt.picked,
            awake=seat.awake or seat.id in prompt.awake,
        )
        for seat in picture.seats
    )
    latest = [Aim((by,), on, "vote") for by, on in list(ballots.items())[-1:]]
    return replace(picture, seats=seats, arrows=(*view.aims, *view.accusations, *latest))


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
    return marks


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

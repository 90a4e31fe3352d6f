"""What the board draws, as plain values: the table's picture, and the moderator's over it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.hidden.views import Aim, View

from ..play.prompt import Prompt
from ..text.words import tr
from .ballots import so_far, totals
from .card_book import Face
from .wording import Mark, Wording, time_of

# More ballots than this would be a tangle of lines. Each seat has its badge anyway.
_MOST_LINES = 16


class SeatPicture(NamedTuple):
    """`card` is empty when it is face down. `out` is the cause, which `cause` has in words."""

    id: int
    number: int
    name: str
    card: str = ""
    face: Face | None = None
    out: str = ""
    cause: Mark | None = None
    marks: tuple[Mark, ...] = ()
    # Their eyes are shut, though it is day.
    faint: bool = False
    suspect: bool = False
    votes: float | None = None
    # The number of the seat that this one voted for.
    backs: int = 0
    winner: bool = False
    # At the end everyone wants to see the cards, so those who are out are not dimmed.
    final: bool = False
    awake: bool = False
    legal: bool = False
    picked: bool = False
    note: str = ""


class Arrow(NamedTuple):
    """Only a `current` one has a line back to whoever points. Any other shows their `art`."""

    sources: tuple[int, ...]
    target: int
    deed: str
    current: bool = True
    harms: bool = False
    art: str = ""


@dataclass(frozen=True)
class BoardPicture:
    seats: tuple[SeatPicture, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    emblem: str = ""
    title: str = ""


def arrow_of(aim: Aim, words: Wording) -> Arrow:
    art = words.book.art(aim.role) if aim.role else ""
    icon = words.deed_icons.get(aim.deed, aim.deed)
    return Arrow(aim.sources, aim.target, icon, aim.current, aim.deed in words.harms, art)


def public_picture(view: View, speaker: int | None = None) -> BoardPicture:
    """A view with secrets in it shows them too."""
    words, outcome = Wording.at(view), view.outcome
    counts, ballots = ({}, {}) if outcome else _votes(view)
    numbers = {seat.id: seat.number for seat in view.seats}
    handed_in = view.vote.handed_in if view.vote and not view.vote.sealed else ()
    suspects = view.suspects if words.marks_suspects(view) else ()
    faces: dict[str, Face] = {}
    seats = []
    for seat in view.seats:
        secret = view.secrets.get(seat.id)
        card = secret.card if secret else seat.card
        if card and card not in faces:
            faces[card] = words.book.face(card)
        face = faces.get(card)
        if face and secret and not secret.sure:
            face = face._replace(name=words.tr("card-not-known"), power=tr("hidden-learnt-later"))
        marks = [words.mark(name) for name in seat.marks]
        marks += [words.mark(*each) for each in secret.marks] if secret else []
        if seat.id in handed_in:
            marks.append(Mark("voted", "check", tr("hidden-mark-voted")))
        picture = SeatPicture(
            seat.id,
            seat.number,
            seat.name,
            card,
            face,
            seat.out,
            words.cause(seat.out) if seat.out else None,
            tuple(marks),
            faint=not (seat.out or seat.watches),
            suspect=seat.id in suspects or seat.id == view.accused,
            votes=counts.get(seat.id),
            backs=numbers.get(ballots.get(seat.id, 0), 0),
            winner=outcome is not None and seat.id in outcome.winners,
            final=outcome is not None,
            awake=seat.id in (view.speaker, speaker),
        )
        seats.append(picture)
    if outcome:
        return BoardPicture(tuple(seats), (), "trophy", words.won(outcome.side, outcome.twist))
    emblem = {"opening": "book", "night": "moon"}.get(view.phase, "sun")
    lines = ballots if len(ballots) <= _MOST_LINES else {}
    arrows = tuple(
        Arrow(tuple(voter for voter in lines if lines[voter] == suspect), suspect, "vote")
        for suspect in dict.fromkeys(ballots.values())
    )
    return BoardPicture(tuple(seats), arrows, emblem, time_of(view))


def _votes(view: View) -> tuple[Mapping[int, float], Mapping[int, int]]:
    """The counts and ballots under way. Those that were announced stay until nightfall.

    An election's stay only until the news of the dawn, since the whole day is still to come.
    """
    last = view.tallies[-1] if view.tallies else None
    if last and last.ballots and last.round == view.round and not any(dict(view.counts).values()):
        over = last.election and view.part != "election" and view.phase != "news"
        return ({}, {}) if over else (totals(last), dict(last.ballots))
    return (totals(so_far(view)), view.vote.ballots) if view.vote else ({}, {})


def moderators_picture(view: View, prompt: Prompt, notes: Mapping[int, str]) -> BoardPicture:
    """With who aims at whom, and whatever the prompt points out."""
    picture, words = public_picture(view), Wording.at(view)
    seats = tuple(
        seat._replace(
            legal=seat.id in prompt.targets,
            picked=seat.id in prompt.picked,
            awake=seat.awake or seat.id in prompt.awake,
            note=notes.get(seat.id, ""),
        )
        for seat in picture.seats
    )
    # While ballots come in, the lines of all of them would be painted again at each click.
    cast = view.vote.ballots.items() if view.vote else ()
    votes = [Arrow((by,), on, "vote") for by, on in cast][-1:] or picture.arrows
    aims = (arrow_of(aim, words) for aim in (*view.aims, *view.accusations))
    return replace(picture, seats=seats, arrows=(*aims, *votes))


def states(seat: SeatPicture) -> list[Mark]:
    """All that is marked on a seat."""
    marks = [seat.cause] if seat.cause else []
    if seat.winner:
        marks.append(Mark("winner", "trophy", tr("hidden-mark-winner")))
    if seat.suspect:
        marks.append(Mark("suspect", "accuse", tr("hidden-mark-suspect")))
    marks += seat.marks
    return [*marks, Mark("note", "edit", seat.note)] if seat.note else marks

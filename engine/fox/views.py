"""What each viewer may see of a game. A field that is not listed here is a secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import NamedTuple

from ..game import Event
from ..questions import MODERATOR, Viewer
from .cards import PACK, PRINTED, Catalogue
from .day import Day
from .night import Night, targets
from .opening import Opening
from .table import HouseRules, Player, Table, Tallied, ids
from .victory import Outcome
from .vote import Vote


@dataclass(frozen=True, slots=True)
class PublicSeat:
    """`card` is empty unless it has been shown."""

    id: int
    number: int
    name: str
    out: str
    card: str
    silenced: bool
    vanished: bool


@dataclass(frozen=True, slots=True)
class PublicView:
    """`phase` is "opening", "night", one of the day's phases, or "over"."""

    round: int
    phase: str
    seats: tuple[PublicSeat, ...]
    deck: tuple[str, ...]
    step: str = ""
    speaker: int | None = None
    accused: int | None = None
    suspects: tuple[int, ...] = ()
    counts: tuple[tuple[int, int], ...] = ()
    runoff: bool = False
    prize_days: int | None = None
    outcome: Outcome | None = None
    cards: Catalogue = field(default=PRINTED, kw_only=True, repr=False, compare=False)


class Secret(NamedTuple):
    card: str
    spent: bool = False
    grown: bool = False
    mistakes: int = 0


class Aim(NamedTuple):
    """Somebody pointing at a player. `current` is false for a finished step of the night."""

    sources: tuple[int, ...]
    target: int
    deed: str
    current: bool = True
    role: str = ""


@dataclass(frozen=True, slots=True)
class VoteView:
    """`missing` of the `expected` votes, and the `verdict`, are given only if they may be known.

    `handed_in` are the voters whose sealed ballots are in, in seat order.
    """

    voters: tuple[int, ...]
    ballots: Mapping[int, int]
    expected: int | None = None
    missing: int | None = None
    leaders: tuple[int, ...] = ()
    verdict: str = ""
    sealed: bool = False
    handed_in: tuple[int, ...] = ()

    @property
    def yet_to_hand_in(self) -> tuple[int, ...]:
        return tuple(voter for voter in self.voters if voter not in self.handed_in)


@dataclass(frozen=True, slots=True)
class View(PublicView):
    """`reminders` are the cards with a rule for the day that may be in, for all the table knows.

    `secrets`, `aims` and `sides` are empty for the table. A player has their own card alone.
    The last three are what players have said on their phones, with no moderator.
    """

    rules: HouseRules = field(default_factory=HouseRules)
    tallies: tuple[Tallied, ...] = ()
    accusations: tuple[Aim, ...] = ()
    vote: VoteView | None = None
    reminders: tuple[str, ...] = ()
    secrets: Mapping[int, Secret] = field(default_factory=dict)
    aims: tuple[Aim, ...] = ()
    sides: tuple[int, int] | None = None
    moderated: bool = True
    fingers: Mapping[int, int] = field(default_factory=dict)
    ready: frozenset[int] = frozenset()
    said_gone: Mapping[int, int] = field(default_factory=dict)


def view_for(
    viewer: Viewer, public: PublicView, part: Opening | Night | Day, night: Night | None
) -> View:
    """`night` is this one, or by day the last."""
    table = part.table
    shown = {each.name: getattr(public, each.name) for each in fields(public)}
    view = View(**shown, rules=table.rules, tallies=table.tallies, moderated=table.setup.moderated)
    if public.outcome:
        return view
    if table.said_gone:
        view = replace(view, said_gone=dict(table.said_gone))
    if isinstance(part, Day):
        seen_out = {seat.card for seat in public.seats if seat.out}
        view = replace(
            view,
            accusations=tuple(
                Aim((by,), accused, "accuse")
                for by, accused in part.accusations.items()
                if part.phase != "dusk" or by == part.speaker
            ),
            vote=_vote(part, knowing=viewer == MODERATOR),
            reminders=tuple(c for c in table.deck if table.cards[c].by_day and c not in seen_out),
            fingers=dict(part.fingers),
            ready=frozenset(part.ready),
        )
    if viewer == MODERATOR:
        pack = part.pack if isinstance(part, Opening) else ()
        secrets = {
            p.id: Secret(_known(table, p, pack), p.spent, p.grown, p.mistakes) for p in table.ring
        }
        aims = _aims(night) if night else ()
        return replace(view, secrets=secrets, aims=aims, sides=table.sides())
    if isinstance(viewer, int):
        return replace(view, secrets={viewer: Secret(own_card(table, viewer))})
    return view


def own_card(table: Table, player: int) -> str:
    return "" if player in table.unsure else table.players[player].card


def as_heard(shown: View, view: View, unheard: Sequence[Event]) -> View:
    """A dawn, an exile and a victory show no sooner than they are said, seat by seat."""
    if any(event.kind in ("daybreak", "victory") for event in unheard):
        return shown
    if any(event.kind in ("exiled", "tie", "nobody_exiled") for event in unheard):
        view = replace(view, tallies=shown.tallies)
    fates = ("out", "back", "silenced", "vanished", "exiled")
    untold = {event["player"] for event in unheard if event.kind in fates}
    before = {seat.id: seat for seat in shown.seats if seat.id in untold}
    if not before:
        return view
    seats = tuple(before.get(seat.id, seat) for seat in view.seats)
    return replace(view, seats=seats, speaker=None if view.speaker in untold else view.speaker)


def _known(table: Table, player: Player, pack: tuple[int, ...]) -> str:
    """Of a card that is still to be learnt, the moderator knows only whether it is in the pack."""
    fox = table.cards.plain(fox=True)
    if player.id in table.unsure and player.card != fox:
        return ""
    return player.card or (fox if player.id in pack else "")


def _vote(day: Day, *, knowing: bool) -> VoteView | None:
    vote = day.vote
    if vote is None:
        return None
    hands = {} if vote.count_is_secret and not knowing else dict(vote.hands)
    handed_in = tuple(voter for voter in vote.called if voter in vote.envelopes)
    view, leaders = (
        VoteView(vote.called, hands, sealed=vote.sealed, handed_in=handed_in),
        day.ruling,
    )
    if knowing or not vote.in_doubt:
        view = replace(view, expected=len(vote.voters), missing=vote.missing)
        leaders = day.leaders()
    return (
        view if leaders is None else replace(view, leaders=leaders, verdict=vote.verdict(leaders))
    )


def _raised(vote: Vote) -> tuple[tuple[int, int], ...]:
    counts = dict.fromkeys(vote.suspects, 0) if vote.count_is_secret else vote.raised
    return tuple(counts.items())


def _aims(night: Night) -> tuple[Aim, ...]:
    table = night.table
    return tuple(
        Aim(
            ids(table.pack() if role == PACK else [table.holders[role]]),
            target,
            table.cards.deed_of(role),
            night.role == role,
            role,
        )
        for role, choice in night.choices.items()
        for target in targets(choice)
    )


def public_view(table: Table, part: Opening | Night | Day, announced: Outcome | None) -> PublicView:
    seats = tuple(
        PublicSeat(
            player.id,
            number,
            player.name,
            player.out,
            player.card if player.shown or announced else "",
            player.silenced and not player.out,
            player.vanished,
        )
        for number, player in enumerate(table.ring, 1)
    )
    view = partial(PublicView, table.round, seats=seats, deck=table.deck, cards=table.cards)
    if announced:
        return view("over", outcome=announced)
    if isinstance(part, Opening):
        return view("opening")
    if isinstance(part, Night):
        return view("night", step=part.step)
    last_day = table.prize_last_day
    return view(
        part.phase,
        speaker=part.speaker,
        accused=part.accusations.get(part.speaker or 0),
        suspects=part.suspects,
        counts=_raised(part.vote) if part.vote else (),
        runoff=bool(part.vote and part.vote.runoff),
        prize_days=None if last_day is None else last_day - table.round + 1,
    )

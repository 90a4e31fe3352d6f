"""What each viewer may see of a game. A field that is not listed here is a secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..game import Event
from ..questions import MODERATOR, Viewer
from .day import DayStage, Speeches
from .night import Night
from .poll import Poll
from .roles import Catalogue, Deck, Role
from .setup import Rules, Setup
from .stage import NIGHT, Stage
from .table import Player, Table, Tallied, ids
from .turn import Finding, Outcome, targets


class Seat(NamedTuple):
    """`card` is empty unless it has been shown. One who `watches` has their eyes open by day."""

    id: int
    number: int
    name: str
    person: str
    out: str
    card: str
    marks: tuple[str, ...]
    speaks: bool
    watches: bool


class Secret(NamedTuple):
    """`marks` pairs what the moderator is reminded of with how often it is so.

    The card is `sure` unless the moderator has yet to see who holds the special ones.
    """

    card: str
    marks: tuple[tuple[str, int], ...] = ()
    sure: bool = True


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

    `handed_in` are the voters whose sealed ballots are in, and `envelopes` a player's own.
    `weights` has the voters who are known to count for more than one, and for how much.
    """

    voters: tuple[int, ...]
    ballots: Mapping[int, int]
    expected: int | None = None
    missing: int | None = None
    leaders: tuple[int, ...] = ()
    verdict: str = ""
    sealed: bool = False
    ruled: bool = False
    in_doubt: bool = False
    handed_in: tuple[int, ...] = ()
    envelopes: Mapping[int, int | None] = field(default_factory=dict)
    weights: tuple[tuple[int, float], ...] = ()

    @property
    def yet_to_hand_in(self) -> tuple[int, ...]:
        return tuple(voter for voter in self.voters if voter not in self.handed_in)


@dataclass(frozen=True, slots=True)
class View:
    """`phase` is "opening", "night", that of a stage of the day, or "over"."""

    game: str
    setup: Setup = field(repr=False, compare=False)
    round: int
    phase: str
    seats: tuple[Seat, ...]
    deck: Deck
    cards: Catalogue[Role] = field(repr=False, compare=False)
    rules: Rules
    moderated: bool
    may_abstain: bool
    tallies: tuple[Tallied, ...]
    outcome: Outcome | None = None
    step: str = ""

    # By day. `part` is where the day's outline stands, and `speakers` an order that the rules give.
    part: str = ""
    speaker: int | None = None
    speakers: tuple[int, ...] = ()
    interruptions: tuple[str, ...] = ()
    accused: int | None = None
    accusations: tuple[Aim, ...] = ()
    suspects: tuple[int, ...] = ()
    counts: tuple[tuple[int, int], ...] = ()
    runoff: bool = False
    vote: VoteView | None = None
    counters: Mapping[str, int] = field(default_factory=dict)
    # The cards with a rule for the day that may be in, for all the table knows.
    reminders: tuple[str, ...] = ()

    # What players have said on their phones, with no moderator.
    fingers: Mapping[int, int] = field(default_factory=dict)
    ready: frozenset[int] = frozenset()
    said_gone: Mapping[int, int] = field(default_factory=dict)

    # These are empty for the table. A player has their own card and findings alone.
    secrets: Mapping[int, Secret] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    aims: tuple[Aim, ...] = ()
    sides: Mapping[str, int] = field(default_factory=dict)

    @property
    def by_day(self) -> bool:
        return bool(self.round) and self.phase not in (NIGHT, "over")


def table_view(game: str, table: Table, stage: Stage, announced: Outcome | None) -> View:
    setup = table.setup
    seats = tuple(
        _seat(table, player, number, all_shown=announced is not None)
        for number, player in enumerate(table.ring, 1)
    )
    view = View(
        game,
        setup,
        table.round,
        "over" if announced else stage.phase,
        seats,
        table.deck,
        table.cards,
        setup.rules,
        setup.moderated,
        table.may_abstain,
        table.tallies,
        announced,
        stage.when.step if stage.phase == NIGHT and not announced else "",
        said_gone={} if announced else dict(table.said_gone),
    )
    return _by_day(view, stage) if isinstance(stage, DayStage) and not announced else view


def view_for(viewer: Viewer, view: View, stage: Stage, night: Night | None) -> View:
    """The table's `view`, and what this viewer knows besides. By day `night` is the last one."""
    table = stage.table
    if view.outcome:
        return view
    vote = _vote(stage, viewer) if isinstance(stage, Poll) else None
    if viewer == MODERATOR:
        secrets = {player.id: _secret(table, player) for player in table.ring}
        aims = _aims(night) if night else ()
        return replace(view, vote=vote, secrets=secrets, aims=aims, sides=table.sides())
    if isinstance(viewer, int):
        card = "" if viewer in table.unsure else table.players[viewer].card
        own = Secret(card, tuple(table.own_marks(table.players[viewer]).items()))
        found = table.findings.get(viewer, ())
        return replace(view, vote=vote, secrets={viewer: own}, findings=found)
    return view


def as_heard(shown: View, view: View, unheard: Sequence[Event], *, reads_ballots: bool) -> View:
    """A dawn, an exile and a victory show no sooner than they are said, seat by seat.

    A tally waits for its verdict, unless the voice `reads_ballots` first.
    """
    if any(event.kind in ("daybreak", "victory") for event in unheard):
        return shown
    verdict_to_come = any(event.kind in ("exiled", "tie", "nobody_exiled") for event in unheard)
    if verdict_to_come and not reads_ballots:
        view = replace(view, tallies=shown.tallies)
    untold = {event.facts.get("player") for event in unheard if event.kind != "last_words"}
    before = {seat.id: seat for seat in shown.seats if seat.id in untold}
    if not before:
        return view
    seats = tuple(before.get(seat.id, seat) for seat in view.seats)
    return replace(view, seats=seats, speaker=None if view.speaker in untold else view.speaker)


def _seat(table: Table, player: Player, number: int, *, all_shown: bool) -> Seat:
    return Seat(
        player.id,
        number,
        player.name,
        player.person,
        player.out and table.public_cause(player),
        player.card if player.shown or all_shown else "",
        table.public_marks(player),
        speaks=not player.out and table.may_speak(player),
        watches=not player.out and table.is_watching(player),
    )


def _by_day(view: View, stage: DayStage) -> View:
    table, day = stage.table, stage.day
    seen_out = {seat.card for seat in view.seats if seat.out}
    view = replace(
        view,
        part=stage.part,
        speaker=stage.speaker,
        speakers=stage.speakers(),
        interruptions=stage.interruptions(),
        accused=day.accusations.get(stage.speaker or 0),
        accusations=tuple(
            Aim((by,), accused, "accuse")
            for by, accused in day.accusations.items()
            if stage.phase != "dusk" or by == stage.speaker
        ),
        suspects=day.suspects,
        counters=table.counters(),
        reminders=tuple(c for c in table.deck if table.cards[c].reminder and c not in seen_out),
    )
    if isinstance(stage, Speeches):
        return replace(view, fingers=dict(stage.fingers), ready=frozenset(stage.ready))
    if isinstance(stage, Poll):
        vote = stage.vote
        counts = dict.fromkeys(vote.suspects, 0) if vote.count_is_secret else vote.raised
        return replace(view, counts=tuple(counts.items()), runoff=vote.runoff, vote=_vote(stage))
    return view


def _vote(poll: Poll, viewer: Viewer | None = None) -> VoteView:
    vote, leaders, knowing = poll.vote, poll.ruling, viewer == MODERATOR
    view = VoteView(
        vote.called,
        {} if vote.count_is_secret and not knowing else dict(vote.hands),
        weights=vote.known_weights,
        sealed=vote.sealed,
        ruled=leaders is not None,
        in_doubt=vote.in_doubt,
        handed_in=tuple([voter for voter in vote.called if voter in vote.envelopes]),
        envelopes={voter: each for voter, each in vote.envelopes.items() if voter == viewer},
    )
    if knowing or not vote.in_doubt:
        view = replace(view, expected=len(vote.voters), missing=vote.missing)
        leaders = poll.leaders()
    if leaders is None:
        return view
    return replace(view, leaders=leaders, verdict=vote.verdict(leaders))


def _secret(table: Table, player: Player) -> Secret:
    """Of a card that is still to be learnt, the moderator knows only whether it is in the pack."""
    sure = bool(player.card) and player.id not in table.unsure
    in_pack = table.cards.plain_card(in_pack=True) if player.id in table.woke_as_pack else ""
    marks = tuple(table.secret_marks(player).items())
    return Secret(player.card if sure else in_pack, marks, sure)


def _aims(night: Night) -> tuple[Aim, ...]:
    return tuple(
        Aim(ids(night.actors(role)), target, night.deed_chosen(role), night.role == role, role)
        for role, choice in night.choices.items()
        for target in targets(choice)
    )

"""A whole game of Fox & Chicken."""

from collections.abc import Sequence
from typing import Any

from ..game import Event, Game, Summary
from ..match import Move
from ..questions import MODERATOR, TABLE, One, Question, Refused, Value, Viewer
from . import learning, people, stored, victory, views
from .day import PHASES, Day
from .night import Night
from .opening import Opening
from .table import FoxSetup, Player, Table, ids
from .views import PublicView, View, public_view


class FoxGame(Game):
    """`outcome` is the moderator's secret until it is announced, which makes the game `over`."""

    name = "fox"
    rules_version = 1

    def __init__(self, setup: FoxSetup) -> None:
        self.table = Table.set(setup)
        self.events = self.table.events
        self.table.tell_seating()
        self.part: Opening | Night | Day = Opening(self.table)
        self.last_night: Night | None = None
        self.outcome: victory.Outcome | None = None
        self.over = False
        # The side that the moderator has ruled to win, while the cards are being looked at.
        self._ending = ""
        self._view: PublicView | None = None
        self._views: dict[Viewer, View] = {}

    def questions(self) -> Sequence[Question]:
        if self.over:
            return []
        if self.outcome:
            return [Question("victory/announce", "victory", reveals=True)]
        return [card] if (card := self.card_to_enter) else self.part.questions()

    @property
    def card_to_enter(self) -> Question | None:
        """What holds the game up until the moderator has looked at a card on the table."""
        unknown = self.table.unknown
        return learning.to_look_at(self.table, ending=bool(self._ending)) if unknown else None

    def answer(self, question: Question, value: Any) -> None:
        self._view, self._views = None, {}
        if self.outcome:
            self._announce(self.outcome)
            return
        part, table = self.part, self.table
        if self.card_to_enter:
            pair = (question.actor, value) if question.kind == "card" else (value, question.actor)
            learning.learn(table, *pair)
            part.refit(None)
            self._end_as_ruled()
            return
        known = len(self.events)
        part.answer(question, value)
        if part.done and isinstance(part, Night):
            out = (event["player"] for event in self.events[known:] if event.kind == "out")
            self.last_night, self.part = part, Day(table, tuple(out))
        elif part.done:
            self.part = Night(table)
        if question.reveals or (isinstance(part, Day) and part.phase == "dusk"):
            self._judge()

    def corrections(self) -> Sequence[Question]:
        if self.over:
            return []
        offered = people.corrections(self.table)
        if not isinstance(self.part, Opening):
            offered.append(Question("end", "end", One(victory.ENDINGS)))
            if not self.outcome:
                offered += self.part.corrections()
                first_night = isinstance(self.part, Night) and self.table.round == 1
                offered += [people.REDEAL] * (first_night and self.table.rules.brisk)
        return offered

    def correct(self, correction: Question, value: Any) -> None:
        self._view, self._views = None, {}
        part, table = self.part, self.table
        match correction.kind:
            case "leave" | "put_out" | "put_back":
                self._move(correction.kind, table.players[value])
            case "gone":
                if people.hear_of_leaver(table, *value):
                    self._move("leave", table.players[value[1]])
            case "unsilence":
                table.players[value].silenced = False
                table.tell("unsilenced", player=value)
            case "rename" | "replace" | "reseat":
                people.relabel(table, correction.kind, value)
            case "join" | "redeal":
                if correction.kind == "join":
                    people.join(table, *value)
                people.gather_cards(table)
                self.part, self._ending = Opening(table), ""
            case "order" if isinstance(part, Night):
                part.reorder(value)
            case "rule_dawn" | "rule_vote" if not isinstance(part, Opening):
                part.ruling = value
            case "cultist":
                (cultist,) = table.still_in("spoiler")
                cultist.shown = True
                table.tell("cultist", player=cultist.id)
                self.outcome = victory.outcome(table, "nobody", "cultist")
            case "end":
                self._ending = value
                self._end_as_ruled()

    def public_view(self) -> PublicView:
        if self._view is None:
            self._view = public_view(self.table, self.part, self.outcome if self.over else None)
        return self._view

    def view_for(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            night = self.part if isinstance(self.part, Night) else self.last_night
            self._views[viewer] = views.view_for(viewer, self.public_view(), self.part, night)
        return self._views[viewer]

    def card_known_to(self, player: int) -> str:
        """It is empty until the card is known."""
        return views.own_card(self.table, player)

    def ballots_known_to(self, player: int) -> dict[int, int | None]:
        """Of the sealed ballots that are in, their own."""
        vote = self.part.vote if isinstance(self.part, Day) else None
        return {player: vote.envelopes[player]} if vote and player in vote.envelopes else {}

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        part, asked = self.part, self.questions()
        if isinstance(part, Day) and not self.outcome:
            asked = part.masked_questions(knowing=viewer == MODERATOR)
        elif isinstance(part, Opening) and part.now == "look" and isinstance(viewer, int):
            asked = part.looks
        if viewer == MODERATOR:
            return asked
        if viewer == TABLE:
            return [question for question in asked if self.eyes_open and not question.secret]
        awake = isinstance(part, Night) and viewer in ids(part.actors())
        own = (q for q in asked if q.actor == viewer or (awake and q.kind == "choice"))
        return [question for question in own if question.kind != "card"]

    def masks(self) -> Sequence[Question]:
        part = self.part
        if isinstance(part, Opening):
            return part.looks[1:]
        return () if self.outcome else part.masks()

    def mask_for(self, kind: str, actor: Viewer = MODERATOR) -> Question | None:
        """What can be answered beside the open questions: a player's own ballot, say."""
        found = (each for each in self.masks() if each.kind == kind and each.actor == actor)
        return next(found, None)

    def on_request(self, key: str) -> Question | None:
        return None if self.over else stored.correction(self.table, key)

    def is_secret(self, question: Question) -> bool:
        """After an amend even a Next can be of a step that the table never heard called."""
        when, *step = question.key.split("/")
        in_the_dark = when.startswith("night") and step[0] not in ("A", "O")
        return question.secret or in_the_dark or question.kind == "rule_dawn"

    as_heard = staticmethod(views.as_heard)

    @property
    def eyes_open(self) -> bool:
        """Nightfall counts, since eyes are still closing while it is said; but not the first."""
        part = self.part
        if isinstance(part, Opening):
            return part.now in ("draw", "deal", "look", "story", "shut")
        return self.over or isinstance(part, Day) or (part.step == "A" and self.table.round > 1)

    @property
    def decided(self) -> bool:
        return self.outcome is not None

    def position(self) -> tuple[int, ...]:
        part, table = self.part, self.table
        if isinstance(part, Opening):
            return 0, -len(part.agenda)
        if isinstance(part, Night):
            return table.round, -1, part.order.index(part.step), part.walking
        return *self.moment(), -len(part.speakers)

    def moment(self) -> tuple[int, ...]:
        part = self.part
        if isinstance(part, Day):
            return self.table.round, PHASES.index(part.phase), bool(part.vote and part.vote.runoff)
        return (self.table.round,)

    def summary(self) -> Summary:
        table = self.table
        names = tuple(player.name for player in table.ring)
        if not (self.over and self.outcome):
            return Summary(names, table.round)
        winners = tuple(table.players[player].name for player in self.outcome.winners)
        return Summary(names, table.round, True, winners, self.outcome.side)

    @staticmethod
    def ruling_for(announced: Sequence[Event]) -> tuple[str, Value] | None:
        kinds = {event.kind: event for event in announced}
        if "daybreak" in kinds:
            return "rule_dawn", tuple(
                (event["player"], event.facts.get("cause", event.kind))
                for event in announced
                if event.kind in ("out", "back", "silenced", "vanished")
            )
        if "tie" in kinds:
            return "rule_vote", kinds["tie"]["players"]
        if "tally" in kinds:
            return "rule_vote", (kinds["exiled"]["player"],) if "exiled" in kinds else ()
        return None

    def _move(self, kind: str, player: Player) -> None:
        table = self.table
        if kind == "put_back":
            table.bring_back(player)
        else:
            table.put_out(player, "left" if kind == "leave" else "ruled")
        table.said_gone = {
            by: who for by, who in table.said_gone.items() if player.id not in (by, who)
        }
        table.tell("left" if kind == "leave" else kind, player=player.id)
        self.part.refit(player if player.out else None)
        # Going home does not take back a game that is already won; the moderator's ruling can.
        if not (self.outcome and kind == "leave"):
            self._judge()

    def _end_as_ruled(self) -> None:
        if self._ending and not self.table.unknown:
            self.outcome = victory.outcome(self.table, self._ending, "ruled")
            self._ending = ""

    def _judge(self) -> None:
        """By night, victory waits for the dawn."""
        if isinstance(self.part, Day):
            self.outcome = victory.judge(self.table, day_over=self.part.phase == "dusk")

    def _announce(self, outcome: victory.Outcome) -> None:
        self.over = True
        self.table.tell(
            "victory",
            side=outcome.side,
            reason=outcome.reason,
            winners=outcome.winners,
            forecast=outcome.forecast,
            cards=tuple((player.id, player.card) for player in self.table.ring),
        )


def card_swap(game: FoxGame, moves: Sequence[Move], one: int, other: int) -> dict[str, Value]:
    """The answers to amend if two players' cards were recorded the wrong way round."""
    if not {one, other} <= set(ids(game.table.ring)):
        raise Refused("not-asked")
    swap: dict[Value, Value] = {one: other, other: one}
    changes: dict[str, Value] = {}
    seats = list(range(1, len(game.table.setup.names) + 1))
    # Earlier deals were gathered in, and had other players.
    redeals = (at for at, move in enumerate(moves) if move.question.kind in ("join", "redeal"))
    for move in moves[max(redeals, default=0) :]:
        key, value = move.entry.key, move.entry.value
        for event in move.events:
            if event.kind == "seated":
                seats = [player for player, _ in event["seats"]]
        match move.question.kind:
            case "pack":
                changes[key] = tuple(swap.get(player, player) for player in value)
            case "holder":
                changes[key] = swap.get(value, value)
            case "card" if isinstance(holder := swap.get(move.question.actor), int):
                changes[key] = game.table.players[holder].card
            case "deal":
                cards: dict[Value, Value] = dict(zip(seats, value, strict=True))
                changes[key] = tuple(cards[swap.get(player, player)] for player in seats)
    if not changes:
        raise Refused("not-asked")
    return changes

"""The stages of the opening: the deal, and the roll call in which the cards are learnt."""

from collections.abc import Sequence
from typing import Any, ClassVar

from ..game import Event
from ..questions import CHANCE, MODERATOR, One, Question, Shuffle, Some, Viewer, When
from . import learning
from .roles import PACK
from .stage import OPENING, OVER, Stage, Then
from .table import Table, ids
from .turn import Doing, Finding, Turn


class OpeningStage(Stage):
    phase = OPENING

    def __init__(self, table: Table, step: str) -> None:
        super().__init__(table, When(OPENING, 0, step))


class Telling(OpeningStage):
    """The table is told something, and the moderator goes on."""

    doing: ClassVar[Doing] = "listening"

    def __init__(self, table: Table, step: str, told: Event, *, eyes_open: bool = True) -> None:
        super().__init__(table, step)
        self._told, self.eyes_open = told, eyes_open

    def begin(self) -> Then:
        self.table.events.append(self._told)
        return None


class Draw(Telling):
    """The players draw real cards."""

    doing = "drawing"


class Deal(OpeningStage):
    """The app deals."""

    doing = "looking"

    def __init__(self, table: Table) -> None:
        super().__init__(table, "deal")

    def questions(self) -> list[Question]:
        return [self.ask("", "deal", Shuffle(self.table.deck), CHANCE, secret=True)]

    def answer(self, question: Question, value: Any) -> Then:
        for player, card in zip(self.table.ring, value, strict=True):
            self.table.give(player, card)
        return OVER


class Look(OpeningStage):
    """At the laptop players see their cards in seat order, and on their phones in any."""

    doing = "looking"

    def __init__(self, table: Table) -> None:
        super().__init__(table, "look")
        self.yet_to_look = list(ids(table.ring))

    def questions(self) -> list[Question]:
        return self._looks(self.yet_to_look[:1])

    def questions_for(self, viewer: Viewer) -> list[Question]:
        return self._looks(self.yet_to_look) if isinstance(viewer, int) else self.questions()

    def masks(self) -> list[Question]:
        return self._looks(self.yet_to_look[1:])

    def answer(self, question: Question, value: Any) -> Then:
        assert isinstance(question.actor, int)
        self.yet_to_look.remove(question.actor)
        return None if self.yet_to_look else OVER

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(self.doing, self.when, waiting_for=tuple(self.yet_to_look))

    def _looks(self, players: Sequence[int]) -> list[Question]:
        return [self.ask(str(player), "look", actor=player) for player in players]


class RollCall(OpeningStage):
    """One role shows itself. Where the app has dealt, those who play together only meet.

    Roles that wake `together` have a stage each, and raise their hands in turn.
    """

    doing = "roll_call"
    eyes_open = False

    def __init__(self, table: Table, role: str, together: tuple[str, ...] = ()) -> None:
        super().__init__(table, role)
        self.role, self._together = role, together or (role,)
        self._asks = not table.setup.app_deals
        self._pack_size = sum(table.cards[card].in_pack for card in table.deck)

    def begin(self) -> Then:
        if self.role == self._together[0]:
            self.table.tell("roll_wake", roles=self._together)
        if self._asks and len(self._together) > 1:
            self.table.tell("roll_hand", role=self.role)
        return None

    def questions(self) -> list[Question]:
        table, go_on = self.table, self.ask("next", "next")
        if not self._asks:
            return [go_on]
        if self.role == PACK:
            who = self.ask("", "pack", Some(ids(table.ring), 0, self._pack_size), PACK, secret=True)
            known = len(table.woke_as_pack) == self._pack_size
        else:
            who = self.ask("", "holder", One(self._could_hold()), self.role, secret=True)
            known = self.role in table.holders
        return [go_on, who] if known else [who]

    def answer(self, question: Question, value: Any) -> Then:
        table = self.table
        if question.kind == "pack":
            table.woke_as_pack = value
            return None
        if question.kind == "holder":
            if mistaken := table.holders.get(self.role):
                mistaken.card = ""
            table.give(table.players[value], self.role)
            return None
        if not self._asks or self.role == self._together[-1]:
            table.tell("roll_sleep", roles=self._together)
        return OVER

    def turn(self, viewer: Viewer) -> Turn:
        table, turn = self.table, Turn(self.doing, self.when, self.role, learnt=self._asks)
        awake: tuple[int, ...] = ()
        if self.role == PACK and not self._asks:
            awake = ids(table.pack())
        elif not self._asks:
            awake = table.seated(table.holders[role].id for role in self._together)
        if viewer == MODERATOR or viewer in awake:
            turn.awake = awake
        if viewer == MODERATOR and self.role == PACK:
            turn.picked, turn.wanted = table.woke_as_pack, self._pack_size
        return turn

    def _could_hold(self) -> tuple[int, ...]:
        table = self.table
        return ids(
            player
            for player in table.ring
            if player.card in ("", self.role)
            and (player.id in table.woke_as_pack) == table.cards[self.role].in_pack
        )


class Acquaint(OpeningStage):
    """In place of a roll call: those who play together are told of each other on their phones."""

    doing = "listening"

    def __init__(self, table: Table, together: tuple[str, ...]) -> None:
        super().__init__(table, "")
        self._together = together

    def begin(self) -> Then:
        table = self.table
        partners = [table.holders[card] for card in self._together]
        for about, players in (("pack", table.pack()), ("partners", partners)):
            for player in players:
                table.inform(player, Finding(1, about, ids(players)))
        return OVER


class FillIn(OpeningStage):
    """It ends the roll call: whoever was not called counts as a plain card for now."""

    doing = "listening"

    def __init__(self, table: Table) -> None:
        super().__init__(table, "")

    def begin(self) -> Then:
        learning.fill_in(self.table)
        return OVER

"""The deal, the story, and the roll call in which the moderator learns the cards."""

from typing import Any

from ..questions import CHANCE, One, Question, Shuffle, Some
from . import learning
from .cards import PACK, PRINTED, Catalogue
from .deck import Deck, pull
from .table import Player, Table, ids


def roll_call(deck: Deck, style: str = "book", catalogue: Catalogue = PRINTED) -> list[str]:
    """Who is called. In the brisk style, only those whom the first night would not show in time."""
    askers = catalogue.among(deck, "asks_special")
    steps = ("", "I'", "J'", "N'", *("KLMN" if askers else ""))
    # One of several might ask about another, who has not woken yet.
    needed = askers if len(askers) > 1 else ()
    specials = (catalogue[card] for card in deck if catalogue[card].special)
    return [PACK, *(c.id for c in specials if style == "book" or c.step in steps or c.id in needed)]


def woken_with(role: str, catalogue: Catalogue = PRINTED) -> tuple[str, ...]:
    pair = catalogue.with_power("paired")
    return pair if role in pair else (role,)


class Opening:
    """`agenda[0]` is what happens now: "draw", "deal", "look", "story", a role, or "begin".

    A brisk opening has "shut" in place of the story, and does not stop at "begin".
    """

    def __init__(self, table: Table) -> None:
        self.table, self._cards = table, table.cards
        self._pair = table.cards.with_power("paired")
        self.done = False
        self.pack: tuple[int, ...] = ()
        self.pack_size = sum(map(table.cards.starts_in_pack, table.deck))
        self.yet_to_look: list[int] = []
        self.roles = roll_call(table.deck, table.rules.roll_call, table.cards)
        start = ["draw"]
        if table.setup.app_deals:
            # The moderator knows the cards, but those who play together have yet to meet.
            self.roles = [role for role in self.roles if role in (PACK, self._pair[0])]
            start = ["deal", "look"]
        self.agenda = [*start, "shut" if table.rules.brisk else "story", *self.roles, "begin"]
        self._start()

    @property
    def now(self) -> str:
        return self.agenda[0]

    @property
    def looks(self) -> list[Question]:
        """On their own phones, players see their cards in any order."""
        return [Question(f"opening/look/{each}", "look", actor=each) for each in self.yet_to_look]

    def questions(self) -> list[Question]:
        now, table = self.now, self.table
        if now == "deal":
            return [Question("opening/deal", "deal", Shuffle(table.deck), CHANCE, secret=True)]
        if now == "look":
            return self.looks[:1]
        go_on = Question(f"opening/{now}/next", "next")
        if now in ("draw", "story", "shut", "begin") or table.setup.app_deals:
            return [go_on]
        if now == PACK:
            shape = Some(ids(table.ring), 0, self.pack_size)
            who = Question("opening/pack", "pack", shape, PACK, secret=True)
            return [go_on, who] if len(self.pack) == self.pack_size else [who]
        who = Question(f"opening/{now}", "holder", One(self._could_hold(now)), now, secret=True)
        return [go_on, who] if now in table.holders else [who]

    def answer(self, question: Question, value: Any) -> None:
        table = self.table
        match question.kind:
            case "pack":
                self.pack = value
            case "holder":
                if mistaken := table.holders.get(self.now):
                    mistaken.card = ""
                table.give(table.players[value], self.now)
            case "deal":
                for player, card in zip(table.ring, value, strict=True):
                    table.give(player, card)
                self.yet_to_look = list(ids(table.ring))
                self._advance()
            case "look":
                self.yet_to_look = [each for each in self.yet_to_look if each != question.actor]
                if not self.yet_to_look:
                    self._advance()
            case _:
                self._advance()

    def refit(self, gone: Player | None) -> None:
        """Nothing changes: a leaver's card lies at their seat, and is still to be learnt."""

    def _could_hold(self, card: str) -> tuple[int, ...]:
        return ids(
            player
            for player in self.table.ring
            if player.card in ("", card)
            and (player.id in self.pack) == self._cards.starts_in_pack(card)
        )

    def _advance(self) -> None:
        if self.now == "begin":
            self.done = True
            return
        ended = self.agenda.pop(0)
        if ended in self.roles and self.now not in (woken := woken_with(ended, self._cards)):
            self.table.tell("roll_sleep", roles=woken)
        self._start()

    def _start(self) -> None:
        now, table = self.now, self.table
        if now == "draw":
            plain = (self._cards.plain(fox=fox) for fox in (True, False))
            pulls = (pull(table.deck, card, self._cards) for card in plain)
            stand_ins = tuple(card for each in pulls for card in each.stand_ins)
            table.tell("draw", stand_ins=stand_ins)
        elif now == "story":
            table.tell("story")
        elif now == "shut":
            table.tell("eyes_shut")
        elif now == "begin":
            learning.fill_in(table, self.pack)
            self.done = table.rules.brisk
            if not self.done:
                table.tell("begin")
        elif now == self._pair[1]:
            table.tell("roll_hand", role=now)
        elif now not in ("deal", "look"):
            table.tell("roll_wake", roles=woken_with(now, self._cards))
            if now == self._pair[0] and not table.setup.app_deals:
                table.tell("roll_hand", role=now)

"""The recap: a game night by night and day by day, from its stored events alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from engine.game import Event
from engine.hidden.table import EXILED, LEFT, RULED
from engine.hidden.views import Aim

from ..play.ballot_table import BallotTable
from ..play.kind import Chapter
from ..text.words import tr
from .ballots import as_table, tally_of, totals
from .board_state import Arrow, BoardPicture, SeatPicture, arrow_of
from .wording import Wording

# By event: the cause that its player is out by from then on.
OUT_BY = {"exiled": EXILED, "left": LEFT, "put_out": RULED, "put_back": "", "back": ""}
_OUTLAST_A_DEAL = ("seated", "redeal", "joined", "renamed", "replaced", "left")


def retell(words: Wording, events: Sequence[Event]) -> list[Chapter]:
    story = _Story(words)
    for event in as_it_counted(words.as_retold(events)):
        story.hear(event)
    story.turn_page("", "")
    return story.chapters


def as_it_counted(events: Sequence[Event]) -> list[Event]:
    """Without a night that a redeal made void, and with the cards told before the first night."""
    start = max((at for at, event in enumerate(events) if event.kind == "redeal"), default=0)
    counted = [event for event in events[:start] if event.kind in _OUTLAST_A_DEAL]
    first = next((event for event in events[start:] if event.kind == "nightfall"), None)
    dealt = [event for event in events[start:] if event.kind == "dealt"]
    for event in events[start:]:
        if event is first:
            counted += dealt
        if not (first and event.kind == "dealt"):
            counted.append(event)
    return counted


class _Story:
    def __init__(self, words: Wording) -> None:
        self.chapters: list[Chapter] = []
        self._words = words
        self._seats: dict[int, SeatPicture] = {}
        self._marks: dict[int, Counter[str]] = defaultdict(Counter)
        self._page = "book", tr("hidden-opening")
        self._told: list[str | BallotTable] = []
        self._arrows: list[Arrow] = []
        # The day that has broken, until its page is begun.
        self._day = 0
        self._round, self._runoff = 0, False
        abilities = (each for card in words.cards.values() for each in card.abilities)
        self._begin_a_day = {
            *words.begin_a_day,
            *(each.deed for each in abilities if each.when == "day"),
        }

    def turn_page(self, emblem: str, title: str) -> None:
        if self._told:
            seats = tuple(map(self._in_words, self._seats.values()))
            picture = BoardPicture(seats, tuple(self._arrows), *self._page)
            self.chapters.append(Chapter(self._page[1], tuple(self._told), picture))
        self._page, self._told, self._arrows = (emblem, title), [], []

    def hear(self, event: Event) -> None:
        kind, words = event.kind, self._words
        if kind == "nightfall":
            self.turn_page("moon", tr("hidden-night", round=event["round"]))
            self._day, self._round = 0, event["round"]
        elif kind == "vote":
            self._runoff = event["runoff"]
        elif kind == "victory":
            self.turn_page("trophy", words.won(event["side"], words.twist_in(event)))
        elif kind in self._begin_a_day and self._day:
            self.turn_page("sun", tr("hidden-day", round=self._day))
            self._day = 0
        self._follow_the_seats(event)
        self._follow_the_marks(event)
        if kind == "tally":
            table = as_table(tally_of(event, self._round, runoff=self._runoff), words)
            if table.rows or table.abstained:
                self._told.append(table._replace(sentence=words.sentence(event)))
        # The choice itself has been told; only what came of it is news.
        elif kind not in (*words.untold, "aimed", "revived", "by_hand"):
            self._told.append(words.sentence(event))

    def _in_words(self, seat: SeatPicture) -> SeatPicture:
        words = self._words
        return seat._replace(
            face=words.book.face(seat.card) if seat.card else None,
            cause=words.cause(seat.out) if seat.out else None,
            marks=tuple(words.mark(*each) for each in self._marks[seat.id].items()),
        )

    def _follow_the_seats(self, event: Event) -> None:
        match event.kind:
            case "seated":
                self._words.seat(event["seats"])
                self._seats = {
                    player: self._seats.get(player, SeatPicture(player, 0, ""))._replace(
                        number=at, name=name
                    )
                    for at, (player, name) in enumerate(event["seats"], 1)
                }
            case "dealt":
                self._tell_cards(event["cards"])
            case "daybreak":
                self._day = event["round"]
            case "chose":
                by, deed, role = event["by"], event["deed"], event["role"]
                aims = (Aim(by, aim, deed, False, role) for aim in event["players"])
                self._arrows += [arrow_of(aim, self._words) for aim in aims]
            case "accused":
                self._arrows.append(Arrow((event["by"],), event["player"], "accuse"))
            case "tally" | "nightfall":
                counts = totals(tally_of(event)) if event.kind == "tally" else {}
                for player in self._seats:
                    self._change(player, votes=counts.get(player))
            case "out":
                self._change(event["player"], out=event["cause"])
            case "victory":
                for player in self._seats:
                    self._change(player, votes=None, final=True, winner=player in event["winners"])
            case kind if kind in OUT_BY:
                self._change(event["player"], out=OUT_BY[kind])

    def _follow_the_marks(self, event: Event) -> None:
        """An event ends its player's marks, or if it has no player, everybody's.

        A mark that it both ends and gives is taken from whoever has it.
        """
        words, player = self._words, event.facts.get("player")
        given = words.marks_given.get(event.kind)
        for mark in words.marks_ended.get(event.kind, ()):
            for each in self._marks if player is None or mark == given else (player,):
                self._marks[each].pop(mark, None)
        if player is not None and given:
            self._marks[player][given] = event.facts.get("count", 1)

    def _tell_cards(self, cards: Sequence[tuple[int, str]]) -> None:
        holders: dict[str, list[int]] = {}
        words = self._words
        words.held = dict(cards)
        for player, card in cards:
            self._change(player, card=card)
            holders.setdefault(card, []).append(player)
        for card, players in holders.items():
            self._told.append(
                tr("event-held", card=words.book.name(card), players=words.all_of(players))
            )

    def _change(self, player: int, **fields: Any) -> None:
        if player in self._seats:
            self._seats[player] = self._seats[player]._replace(**fields)

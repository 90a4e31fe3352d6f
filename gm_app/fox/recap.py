"""The recap: a game night by night and day by day, from its stored events alone."""

from collections.abc import Sequence
from typing import Any

from engine.fox.views import Aim
from engine.game import Event

from ..play.kind import Chapter
from ..text.words import tr
from .board_state import BoardPicture, SeatPicture, who_won
from .wording import UNTOLD, Wording

# What an event changes about the seat of its player.
_CHANGES: dict[str, dict[str, Any]] = {
    "exiled": {"out": "exiled", "silenced": False, "vanished": False},
    "left": {"out": "left", "silenced": False, "vanished": False},
    "put_out": {"out": "ruled", "silenced": False, "vanished": False},
    "put_back": {"out": ""},
    "back": {"out": ""},
    "silenced": {"silenced": True},
    "unsilenced": {"silenced": False},
    "vanished": {"vanished": True},
    "spent": {"spent": True},
    "grew": {"grown": True},
}
_OUTLAST_A_DEAL = ("seated", "redeal", "joined", "renamed", "replaced", "left")


def retell(events: Sequence[Event]) -> list[Chapter]:
    story = _Story()
    for event in _as_it_counted(events):
        story.hear(event)
    story.turn_page("", "")
    return story.chapters


def _as_it_counted(events: Sequence[Event]) -> list[Event]:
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
    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self._wording = Wording()
        self._seats: dict[int, SeatPicture] = {}
        self._page = "book", tr("fox-opening")
        self._sentences: list[str] = []
        self._arrows: list[Aim] = []
        self._day = 0

    def turn_page(self, emblem: str, title: str) -> None:
        if self._sentences:
            picture = BoardPicture(tuple(self._seats.values()), tuple(self._arrows), *self._page)
            self.chapters.append(Chapter(self._page[1], tuple(self._sentences), picture))
        self._page, self._sentences, self._arrows = (emblem, title), [], []

    def hear(self, event: Event) -> None:
        kind = event.kind
        if kind == "nightfall":
            self.turn_page("moon", tr("fox-night", round=event["round"]))
            self._change_all(silenced=False)
            self._day = 0
        elif kind == "victory":
            self.turn_page("trophy", who_won(event["side"], event["forecast"]))
        elif kind in ("last_words", "defence", "discussion", "cultist") and self._day:
            self.turn_page("sun", tr("fox-day", round=self._day))
            self._day = 0
        self._follow(event)
        # The choice itself has been told; only what came of it is news.
        if kind not in (*UNTOLD, "aimed", "revived", "by_hand"):
            self._sentences.append(self._wording.sentence(event))

    def _follow(self, event: Event) -> None:
        match event.kind:
            case "seated":
                self._wording.seat(event["seats"])
                self._seats = {
                    player: self._seats.get(player, SeatPicture(player, 0, ""))._replace(
                        number=at, name=name
                    )
                    for at, (player, name) in enumerate(event["seats"], 1)
                }
            case "dealt":
                self._tell_cards(event["cards"])
            case "daybreak":
                self._change_all(vanished=False)
                self._day = event["round"]
            case "chose":
                by, deed, role = event["by"], event["deed"], event["role"]
                self._arrows += [Aim(by, aim, deed, False, role) for aim in event["players"]]
            case "accused":
                self._arrows.append(Aim((event["by"],), event["player"], "accuse"))
            case "tally":
                self._change_all(votes=None)
                for player, count in event["counts"]:
                    self._change(player, votes=count)
            case "nightfall":
                self._change_all(votes=None)
            case "out":
                self._change(event["player"], out=event["cause"])
            case "mistake":
                self._change(event["player"], mistakes=event["count"])
            case "victory":
                self._change_all(votes=None, silenced=False, vanished=False, final=True)
                for player in event["winners"]:
                    self._change(player, winner=True)
            case kind if kind in _CHANGES:
                self._change(event["player"], **_CHANGES[kind])

    def _tell_cards(self, cards: Sequence[tuple[int, str]]) -> None:
        holders: dict[str, list[int]] = {}
        self._wording.held = dict(cards)
        for player, card in cards:
            self._change(player, card=card)
            holders.setdefault(card, []).append(player)
        for card, players in holders.items():
            players_text = self._wording.all_of(players)
            self._sentences.append(tr("event-held", card=tr(f"card-{card}"), players=players_text))

    def _change(self, player: int, **fields: Any) -> None:
        if player in self._seats:
            self._seats[player] = self._seats[player]._replace(**fields)

    def _change_all(self, **fields: Any) -> None:
        for player in self._seats:
            self._change(player, **fields)

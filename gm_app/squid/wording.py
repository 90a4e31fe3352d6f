"""Teams, members, places, answers and events, put into words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.game import Event
from engine.questions import Question
from engine.squid.flick import OFF_THE_WALL
from engine.squid.table import ANY, GAMES
from engine.squid.views import Member

from ..text.words import interface_language, keys_of, tr, tr_in

# They change the board, but another sentence already says so.
_UNTOLD = ("ready", "began", "board", "stepped", "renamed", "unlisted", "early")
_TEAM_ANSWERS = ("first", "speed", "pusher", "leader", "withdraw", "end", "to_bot", "from_bot")


def clock(minutes: int) -> str:
    return f"{minutes:02}:00"


def rules_of(game: str) -> list[str]:
    return [tr(key) for key in keys_of("squidrules") if key.startswith(f"squidrules-{game}-")]


def is_told(event: Event) -> bool:
    return event.kind not in _UNTOLD


class Wording:
    """For one language, and for the game that places are in."""

    def __init__(
        self, names: Mapping[str, str], members: Mapping[int, Member], game: str, language: str = ""
    ) -> None:
        self.names = names
        self.members = members
        self.game = game
        self.language = language or interface_language()

    def tr(self, key: str, /, **facts: object) -> str:
        return tr_in(self.language, key, **facts)

    def title(self) -> str:
        game = self.tr(f"squid-game-{self.game}")
        return self.tr("squid-heading", number=GAMES.index(self.game) + 1, game=game)

    def team(self, colour: str) -> str:
        return self.names.get(colour) or self.tr(f"squid-team-{colour}")

    def prize(self, members: int) -> str:
        """The pot, once so many members are out."""
        tens, units = divmod(members, 10)
        if tens:
            return self.tr("squid-score-won-billions", tens=tens, units=units)
        return self.tr("squid-score-won", members=members)

    def joined(self, parts: Iterable[object]) -> str:
        return self.tr("app-comma").join(map(str, parts))

    def who(self, *members: int) -> str:
        """ "Red no. 1, 2; Blue no. 4"."""
        labels: dict[str, list[int]] = {}
        for member in members:
            labels.setdefault(self.members[member].team, []).append(self.members[member].label)
        return self.tr("squidlog-between-teams").join(
            self.tr("squidlog-members", team=self.team(team), numbers=self.joined(sorted(numbers)))
            for team, numbers in labels.items()
        )

    def place(self, place: Any) -> str:
        if isinstance(place, str):
            is_pane = place in ("left", "right")
            return self.card(place) if is_pane else self.tr(f"squid-place-{place}")
        if isinstance(place, int):
            kind = "pair" if self.game == "marbles" else "space"
            return self.tr(f"squid-place-{kind}", number=place)
        first, second = place
        if isinstance(first, int):
            return self.tr("squid-place-rope", rope=first, side=second)
        if first in ("row", "queue", "tile"):
            return self.tr(f"squid-place-{first}", number=second)
        return self.tr("squid-place-step", shape=self.card(first), step=second)

    def card(self, card: Any) -> str:
        if card is None:
            return self.tr("squid-no-card")
        if isinstance(card, tuple):
            numbers = self.joined(card)
            return self.tr("squid-red", numbers=numbers) if card else self.tr("squid-green")
        return self.tr(f"squid-word-{card}") if isinstance(card, str) else str(card)

    def answer(self, question: Question, value: Any) -> str:
        """A whole answer, or one option of one of its parts."""
        kind = question.kind
        if value is True:
            return ""
        if kind in ("card", "lay", "doll"):
            return self.card(value)
        if value is None or value == ():
            return self.tr("squid-nobody")
        if kind in ("place", "move"):
            return self._placing(question, value)
        if kind == "rename":
            return (
                self.joined(filter(None, (self.team(value[0]), value[1])))
                if isinstance(value, tuple)
                else self.team(value)
            )
        if kind in _TEAM_ANSWERS:
            return self.team(value)
        match kind:
            case "survivors":
                return self.who(*value) if isinstance(value, tuple) else self.who(value)
            case "timer":
                return clock(value)
            case "hide":
                return self.tr("squid-marbles", count=value)
            case "breaks":
                return self.tr("squid-pane-breaks", pane=self.card(value))
            case "roll" if value == OFF_THE_WALL:
                return self.tr("squid-off-wall")
            case "roll":
                return self.tr("squid-distance", distance=value)
        return self.card(value) if isinstance(value, str) else self.who(value)

    def sentences(self, events: Iterable[Event]) -> list[str]:
        return [self._sentence(event) for event in events if is_told(event)]

    def paragraph(self, events: Sequence[Event]) -> str:
        return self.tr("squidlog-gap").join(self.sentences(events))

    def _placing(self, question: Question, value: Any) -> str:
        if question.shape.fits(value):
            member = self.card(ANY) if value[0] == ANY else self.who(value[0])
            return self.tr("squid-member-at", who=member, place=self.place(value[1]))
        return self.card(ANY) if value == ANY else self.place(value)

    def _sentence(self, event: Event) -> str:
        key, facts = self._message(event)
        return self.tr(f"squidlog-{key}", **facts)

    def _message(self, event: Event) -> tuple[str, dict[str, Any]]:
        key, facts = event.kind, dict(event.facts)
        for name, fact in event.facts.items():
            match name:
                case "team" | "by" if fact:
                    facts[name] = self.team(fact)
                case "member":
                    facts["who"] = self.who(fact)
                case "members":
                    facts["who"] = self.who(*fact)
                case "opponent":
                    facts[name] = self.who(fact)
                case "place":
                    facts[name] = self.place(fact)
                case "card":
                    facts[name] = self.card(fact)
                case "minutes":
                    facts["time"] = clock(fact)
                case "pane" | "winner" if fact:
                    facts["side" if name == "winner" else name] = self.tr(f"squidlog-side-{fact}")
                case "cards":
                    facts[name] = self.joined(
                        self.tr("squidlog-team-card", team=self.team(team), card=self.card(card))
                        for team, card in fact
                    )
        match key:
            case "out" | "safe":
                key += f"-{event['cause']}"
            case "rope":
                key += f"-{event['why']}"
            case "doll":
                key, facts["numbers"] = (
                    "red" if event["red"] else "green",
                    self.joined(event["red"]),
                )
            case "won" if event["team"] is None:
                key = "no-winner"
        return key, facts

"""Players, cards, events and answers in words. A game's skin adds what is its own."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple

from engine.game import Event
from engine.hidden import views
from engine.hidden.game import HiddenGame
from engine.hidden.setup import Setup
from engine.hidden.stage import NIGHT, OPENING
from engine.hidden.turn import Finding, Meeting, Outcome, Turn
from engine.hidden.views import View
from engine.match import Move
from engine.questions import GO_ON, MODERATOR, Question, When

from ..play.registry import game_part
from ..text.lines import Line, Seat, line
from ..text.words import keys_of, tr
from .card_book import CardBook, Printed

_BRIEF = 32


class Mark(NamedTuple):
    """Something that is so of a seat, as an icon and in words."""

    name: str
    icon: str
    text: str

    @property
    def in_colour(self) -> bool:
        """One that matters most has a picture of its own, in place of an icon."""
        return "/" in self.icon

    @property
    def art(self) -> str:
        return self.icon if self.in_colour else f"icons/{self.icon}"


class Wording(ABC):
    """It knows what to call each player. `held` are their cards, for the account of a dawn."""

    # The catalogue file with the game's own words.
    game: ClassVar[str]
    printed: ClassVar[Printed]
    # By cause of going out, or mark: its icon. By side: the card that stands for it.
    icons: ClassVar[Mapping[str, str]]
    side_cards: ClassVar[Mapping[str, str]]
    # The deeds that are drawn in the colour of danger.
    harms: ClassVar[Sequence[str]]
    # The events that a dawn announces, besides who is out or back.
    dawn_news: ClassVar[Sequence[str]]
    # The game's own events that the table is told by day.
    other_news: ClassVar[Sequence[str]] = ()
    # By correction that takes a mark off a player: its icon.
    lifts: ClassVar[Mapping[str, str]] = {}
    # For the recap. By event: the mark that it gives a player, and the marks that end when
    # that event comes.
    marks_given: ClassVar[Mapping[str, str]] = {}
    marks_ended: ClassVar[Mapping[str, Sequence[str]]] = {}
    # For the recap's picture: the day's events that rank with going out, and the lesser ones.
    turning_points: ClassVar[Sequence[str]] = ()
    highlights: ClassVar[Sequence[str]] = ()
    # The events with which the recap turns from a dawn to its day.
    begin_a_day: ClassVar[Sequence[str]] = ("last_words", "defence", "discussion")
    # Calls of the script and changes of seating: the board and the chapter titles show them.
    untold: ClassVar[Sequence[str]] = (
        *("seated", "draw", "story", "roll_wake", "roll_hand", "roll_sleep", "dealt", "begin"),
        *("eyes_shut", "nightfall", "wake", "sleep", "wave", "reading", "daybreak"),
        *("last_words", "defence", "discussion", "spent"),
    )
    # By phase or part of the day, and by deed where its name is not that of its icon.
    day_icons: ClassVar[Mapping[str, str]] = {
        "morning": "sun",
        "last_words": "accuse",
        "defence": "shield",
        "discussion": "people",
        "vote": "vote",
        "dusk": "exiled",
    }
    deed_icons: ClassVar[Mapping[str, str]] = {}
    # The phases that go on when everybody has spoken in turn, and what is called then.
    after_speeches: ClassVar[Mapping[str, str]]
    # The roles whose step is over with the click that enters their choice.
    end_at_a_click: ClassVar[Sequence[str]] = ()
    # By shared catalogue file: the game's own, whose messages come first.
    own_files: ClassVar[Mapping[str, str]] = {}

    def __init__(self, setup: Setup, seats: Iterable[tuple[int, str]] = ()) -> None:
        self.setup, self.cards = setup, setup.catalogue
        self.book = CardBook(self.printed, setup.own_cards)
        self._seats: dict[int, tuple[int, str]] = {}
        self.held: dict[int, str] = {}
        self.seat(seats)

    @staticmethod
    def at(view: View) -> "Wording":
        return _shared(view.game, view.setup, view.seats)

    @staticmethod
    def of(game: HiddenGame) -> "Wording":
        """For the moderator, who knows the cards."""
        view = game.view_for(MODERATOR)
        made = copy(Wording.at(view))
        made.held = {seat.id: seat.card for seat in view.seats}
        made.held |= {player: secret.card for player, secret in view.secrets.items()}
        return made

    # What a game decides.

    @abstractmethod
    def won(self, side: str, twist: str = "") -> str:
        """Who has won, as a title."""

    @abstractmethod
    def victory_art(self, outcome: Outcome) -> str: ...

    @abstractmethod
    def option(self, value: str, language: str = "") -> str:
        """Something to pick at night that is not a player."""

    @abstractmethod
    def reminders(self, view: View) -> list[str]:
        """What the table should bear in mind today."""

    @abstractmethod
    def twist_in(self, victory: Event) -> str: ...

    @abstractmethod
    def side_of(self, card: str) -> str:
        """Whom its holder wins with."""

    @abstractmethod
    def camp(self, card: str) -> str:
        """The side that the standings count it under."""

    def option_label(self, value: str, language: str = "") -> str:
        """The same as `option`, on a button."""
        return self.option(value, language)

    def letter(self, step: str) -> str:
        """What the game's rule book prints beside a step of the night, if anything."""
        return ""

    def marks_suspects(self, view: View) -> bool:
        """Whether the ring points out who can be voted for."""
        return True

    def as_retold(self, events: Sequence[Event]) -> Sequence[Event]:
        """The events as the recap tells them."""
        return events

    def note_for_holder(self, card: str) -> str:
        return ""

    def caveats_on_a_tally(self, view: View) -> list[str]:
        """Why the verdict may not be what the counts suggest."""
        return []

    def meeting(self, met: Meeting) -> str:
        """What will come of several powers on one player."""
        return ""

    def more_facts(self, event: Event) -> dict[str, object]:
        """What the event's sentence needs besides the event's own facts."""
        return {}

    # What is shared.

    def tr(self, key: str, /, **facts: object) -> str:
        return tr(self.key(key), **facts)

    def key(self, name: str) -> str:
        """The game's own message of this name, or else the one that all such games have."""
        own = f"{self.game}-{name}"
        return own if own in _keys_of(self.game) else f"hidden-{name}"

    def shared(self, message: str, /, **facts: object) -> str:
        """A message of a file that all such games use, unless this game has its own for it."""
        file, _, name = message.partition("-")
        own = self.own_files.get(file, file)
        return tr(f"{own}-{name}" if f"{own}-{name}" in _keys_of(own) else message, **facts)

    def is_free_discussion(self, phase: str) -> bool:
        """Whether anybody may speak in it, once any turns are over."""
        return phase == "discussion" and phase in self.after_speeches

    def ending(self, reason: str) -> str:
        return self.shared(f"say-end-{reason}")

    def titled(self, step: str, name: str) -> str:
        return " · ".join(filter(None, (self.letter(step), name)))

    def seat(self, seats: Iterable[tuple[int, str]]) -> None:
        self._seats |= {player: (number, name) for number, (player, name) in enumerate(seats, 1)}

    def who(self, player: int) -> str:
        return seat_label(*self._seats[player]) if player in self._seats else tr("hidden-someone")

    def all_of(self, players: Iterable[int]) -> str:
        return tr("app-comma").join(map(self.who, players)) or tr("hidden-nobody")

    def in_brief(self, players: Sequence[int]) -> str:
        """Seat numbers alone, where the names would take more than a line or two."""
        text = self.all_of(players)
        return text if len(players) < 2 or len(text) <= _BRIEF else self.numbers(players)

    def number(self, player: int) -> int:
        return self._seats[player][0]

    def name(self, player: int) -> str:
        return self._seats[player][1]

    def numbers(self, players: Sequence[int]) -> str:
        numbers = tr("app-comma").join(map(str, sorted(map(self.number, players))))
        return tr("hidden-seats", numbers=numbers, count=len(players))

    def cause(self, cause: str) -> Mark:
        return Mark(cause, self.icons[cause], self.tr(f"cause-{cause}"))

    def mark(self, name: str, count: int = 1) -> Mark:
        return Mark(name, self.icons[name], self.tr(f"mark-{name}", count=count))

    def signal(self, about: str, player: int | None, *, yes: bool, card: str = "") -> str:
        who, name = self.who(player) if player else "", self.book.name(card) if card else ""
        return self.tr(f"signal-{about}", player=who, yes=yes, card=name)

    def finding(self, found: Finding) -> str:
        """What a player has been told, as their phone says it."""
        if found.about in ("pack", "partners"):
            return self.tr(f"finding-{found.about}", players=self.all_of(found.players))
        player = next(iter(found.players), None)
        return self.signal(found.about, player, yes=found.yes, card=found.card)

    def question_on_phone(self, turn: Turn, among: str) -> str:
        """What a player who is awake is asked. `among` lists what they may pick."""
        return self.shared(f"phone-ask-{turn.deed}", among=among, about=turn.ability.about)

    def sentence(self, event: Event) -> str:
        facts = {name: self._fact(name, fact) for name, fact in event.facts.items()}
        if event.kind == "by_hand":
            facts["power"] = self.book.power(event["role"])
        elif event.kind == "victory":
            facts |= {"side": self.won(event["side"]), "reason": self.ending(event["reason"])}
        told = self.shared(f"event-{event.kind}", **facts | self.more_facts(event))
        if event.facts.get("card"):
            told += tr("seat-gap") + tr("event-card", card=facts["card"])
        return told

    def value(self, question: Question, value: Any) -> str:
        """An answer to this question, or one of its options."""
        if question.kind == "deal":
            return tr("hidden-face-down")
        if value in (None, ()):
            nothing = {
                "choice": "hidden-pass",
                "ballot": "hidden-abstain",
                "envelope": "hidden-abstain",
            }
            return tr(nothing.get(question.kind, "hidden-nobody"))
        if isinstance(value, int):
            return self.who(value)
        if question.kind == "card":
            return self.book.name(value)
        if isinstance(value, str):
            return self.letter(value) if question.kind == "order" else self.option(value)
        if question.kind in ("rename", "replace", "join"):
            return value[1] or self.who(value[0])
        if question.kind == "sealed":
            return self.counts(Counter(filter(None, value)).items()) or tr("hidden-nobody")
        if question.kind == "counts":
            return self.counts(value)
        if question.kind == "rule_dawn":
            return tr("app-comma").join(self.fate(*fate) for fate in value)
        return tr("app-comma").join(self.value(question, part) for part in value)

    def fate(self, player: int, fate: str) -> str:
        return tr("hidden-fate", player=self.who(player), fate=self.tr(f"cause-{fate}"))

    def move(self, move: Move, *, timed: bool = True) -> str:
        question = move.question
        text = self.question(question, timed=timed)
        if question.shape == GO_ON or question.kind == "reseat":
            return text
        return tr("ask-answered", question=text, answer=self.value(question, move.entry.value))

    def question(self, question: Question, *, timed: bool = True) -> str:
        """When it was asked, and what: "Night 2, the pack"."""
        when = question.when
        actor = self.who(question.actor) if isinstance(question.actor, int) else ""
        step = self.step(when) if when else ""
        if question.kind == "holder":
            step = self.book.name(str(question.actor))
        text = self.shared(f"ask-{question.kind}", actor=actor, step=step)
        if not (when and timed):
            return text
        return tr("ask-when", when=self.tr(when.time, round=when.round), what=text)

    def step(self, when: When) -> str:
        """Who is called in it, or else what that time is called."""
        role = self.cards.called_in.get(when.step, "") if when.time == NIGHT else when.step
        if when.time in (NIGHT, OPENING) and (role in self.cards or role in self.cards.groups):
            return self.book.name(role)
        if when.time == NIGHT and when.step not in self.cards.steps:
            return tr("hidden-all-at-once")
        return self.tr(f"step-{when.step}" if when.time == NIGHT else f"phase-{when.step}")

    def phase(self, view: View) -> str:
        """What is going on by day."""
        return self.tr(f"phase-{'runoff' if view.runoff else view.phase}")

    def counts(self, counts: Iterable[tuple[int, float]]) -> str:
        each = (
            tr("hidden-count", player=self.who(player), count=count) for player, count in counts
        )
        return tr("app-comma").join(each)

    def _fact(self, name: str, fact: Any) -> object:
        if name in ("player", "players", "by", "winners") and fact is not None:
            return self.who(fact) if isinstance(fact, int) else self.all_of(fact)
        if name in ("role", "card") and fact:
            return self.book.name(fact)
        if name in ("gesture", "cause"):
            return self.tr(f"{name}-{fact}")
        if name == "choice":
            return self.option(fact)
        if name in ("was", "name"):
            return fact or tr("hidden-no-name")
        if name == "counts":
            return self.counts(each for each in fact if each[1]) or tr("hidden-nobody")
        return len(fact) if isinstance(fact, tuple) else fact


def seat_label(number: int, name: str) -> str:
    """The number always goes with the name, since two players may share one."""
    return tr("hidden-player" if name else "hidden-unnamed", number=number, name=name)


def calls_of(view: View) -> dict[int, Seat]:
    """How the voice calls each player."""
    return {seat.id: Seat(seat.number, seat.name) for seat in view.seats}


def roster_lines(names: Sequence[str]) -> list[Line]:
    """Each player's call, to be rendered before the game needs it."""
    return [line(Seat(number, name)) for number, name in enumerate(names, 1)]


def time_of(view: View) -> str:
    if view.phase in (OPENING, "over"):
        return tr("hidden-opening" if view.phase == OPENING else "hidden-over")
    night = view.phase == NIGHT
    if rounds := view.setup.most_rounds:
        return tr("hidden-night-of" if night else "hidden-day-of", round=view.round, rounds=rounds)
    return tr("hidden-night" if night else "hidden-day", round=view.round)


@lru_cache(maxsize=4)
def _shared(game: str, setup: Setup, seats: tuple[views.Seat, ...]) -> Wording:
    """A click asks for it a dozen times."""
    own: type[Wording] = game_part(game, "kind").wording
    return own(setup, ((seat.id, seat.name) for seat in seats))


@cache
def _keys_of(file: str) -> frozenset[str]:
    return frozenset(keys_of(file))

"""Events and answers in words, for the moderator's account, the history and the recap."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from engine.fox.cards import HARMS, PACK, PRINTED, Catalogue, letter_of
from engine.fox.dawn import Meeting
from engine.fox.game import FoxGame
from engine.fox.night import SIDES
from engine.fox.views import PublicView
from engine.game import Event
from engine.match import Move
from engine.questions import GO_ON, Question, Value

from ..text.words import listed, tr
from .board_state import seat_label

# Calls of the script and changes of seating: the board and the chapter titles show them.
UNTOLD = (
    *("seated", "draw", "story", "roll_wake", "roll_hand", "roll_sleep", "dealt", "begin"),
    "eyes_shut",
    *("nightfall", "wake", "sleep", "daybreak", "last_words", "defence", "discussion", "spent"),
)
DAY_ICONS = {
    "morning": "sun",
    "last_words": "accuse",
    "defence": "shield",
    "discussion": "people",
    "vote": "vote",
    "dusk": "exiled",
}
_BRIEF = 32


class Wording:
    """Knows what to call each player. `held` are their cards, for the account of a dawn."""

    def __init__(self, seats: Iterable[tuple[int, str]] = (), cards: Catalogue = PRINTED) -> None:
        self._seats: dict[int, tuple[int, str]] = {}
        self._cards = cards
        self.held: dict[int, str] = {}
        self.seat(seats)

    @classmethod
    def of(cls, game: FoxGame) -> "Wording":
        made = cls(((player.id, player.name) for player in game.table.ring), game.table.cards)
        made.held = {player.id: card for card, player in game.table.holders.items()}
        return made

    @classmethod
    def at(cls, view: PublicView) -> "Wording":
        return cls(((seat.id, seat.name) for seat in view.seats), view.cards)

    def seat(self, seats: Iterable[tuple[int, str]]) -> None:
        self._seats |= {player: (number, name) for number, (player, name) in enumerate(seats, 1)}

    def who(self, player: int) -> str:
        return seat_label(*self._seats[player]) if player in self._seats else tr("fox-someone")

    def all_of(self, players: Iterable[int]) -> str:
        return tr("app-comma").join(map(self.who, players)) or tr("fox-nobody")

    def in_brief(self, players: Sequence[int]) -> str:
        """Seat numbers alone, where the names would take more than a line or two."""
        text = self.all_of(players)
        return text if len(players) < 2 or len(text) <= _BRIEF else self.numbers(players)

    def numbers(self, players: Sequence[int]) -> str:
        numbers = tr("app-comma").join(str(self._seats[player][0]) for player in players)
        return tr("fox-seats", numbers=numbers, count=len(players))

    def meeting(self, met: Meeting) -> str:
        """What will come of several powers on one player."""
        guards = [tr(f"card-{role}") for role in self._cards.among(met.roles, "shield")]
        guarded = not met.reasons and guards and self._cards.among(met.roles, "companion")
        reasons = [
            tr(f"fox-meet-{reason}", role=next(iter(guards), ""))
            for reason in (("guarded",) if guarded else met.reasons)
        ]
        fates = tr("app-comma").join(self.fate(*fate) for fate in met.fates)
        so_far = tr("fox-meet-so-far", fates=fates) if fates else tr("fox-meet-unharmed")
        roles = listed([tr(f"card-{role}") for role in met.roles])
        head = tr("fox-meet", player=self.who(met.player), roles=roles)
        return tr("seat-gap").join([head, *reasons, so_far])

    def sentence(self, event: Event) -> str:
        facts = {name: self._fact(name, fact) for name, fact in event.facts.items()}
        if event.kind == "shielded":
            facts["role"] = tr(f"card-{self.held[event['by']]}")
        elif event.kind == "by_hand":
            facts["power"] = tr(f"power-{event['role']}")
        elif event.kind == "victory":
            facts["side"] = tr("fox-won", side=event["side"])
            facts["reason"] = tr(f"say-end-{event['reason']}")
        told = tr(f"event-{event.kind}", **facts)
        if event.facts.get("card"):
            told += tr("seat-gap") + tr("event-card", card=facts["card"])
        if event.facts.get("forecast"):
            told += tr("seat-gap") + tr(f"say-forecast-{event['forecast']}")
        return told

    def value(self, question: Question, value: Any) -> str:
        """An answer to this question, or one of its options."""
        if question.kind == "deal":
            return tr("fox-face-down")
        if value in (None, ()):
            nothing = {"choice": "fox-pass", "ballot": "fox-abstain", "envelope": "fox-abstain"}
            return tr(nothing.get(question.kind, "fox-nobody"))
        if isinstance(value, int):
            return self.who(value)
        if question.kind == "card":
            return tr(f"card-{value}")
        if isinstance(value, str):
            return _word(value)
        if question.kind in ("rename", "replace", "join"):
            return value[1] or self.who(value[0])
        if question.kind == "sealed":
            return self.counts(Counter(filter(None, value)).items()) or tr("fox-nobody")
        if question.kind == "counts":
            return self.counts(value)
        if question.kind == "rule_dawn":
            return tr("app-comma").join(self.fate(*fate) for fate in value)
        return tr("app-comma").join(self.value(question, part) for part in value)

    def fate(self, player: int, fate: str) -> str:
        return tr("fox-fate", player=self.who(player), fate=tr(f"fox-cause-{fate}"))

    def move(self, move: Move, *, timed: bool = True) -> str:
        question = move.question
        text = self.question(question, timed=timed)
        if question.shape == GO_ON or question.kind == "reseat":
            return text
        return tr("ask-answered", question=text, answer=self.value(question, move.entry.value))

    def question(self, question: Question, *, timed: bool = True) -> str:
        """ "Night 2, Mother Hen"."""
        when, _, rest = question.key.partition("/")
        time = when.rstrip("0123456789")
        in_play = time in ("opening", "night", "day")
        step = self._step_name(time, rest.partition("/")[0]) if in_play else ""
        actor = self.who(question.actor) if isinstance(question.actor, int) else ""
        text = tr(f"ask-{question.kind}", actor=actor, step=step)
        if not (in_play and timed):
            return text
        return tr("ask-when", when=tr(f"fox-{time}", round=int(when[len(time) :] or 0)), what=text)

    def counts(self, counts: Iterable[tuple[int, int]]) -> str:
        each = (tr("fox-count", player=self.who(player), count=count) for player, count in counts)
        return tr("app-comma").join(each)

    def _step_name(self, time: str, step: str) -> str:
        role = self._cards.called_in.get(step, step)
        if time != "day" and (role in self._cards or role == PACK):
            return tr(f"card-{role}")
        return tr(f"fox-step-{step}" if step in ("A", "O") else f"fox-phase-{step}")

    def _fact(self, name: str, fact: Any) -> object:
        if name in ("player", "players", "by", "winners"):
            return self.who(fact) if isinstance(fact, int) else self.all_of(fact)
        if name in ("role", "card") and fact:
            return tr(f"card-{fact}")
        if name in ("gesture", "cause"):
            return tr(f"fox-{name}-{fact}")
        if name == "choice":
            return _word(fact)
        if name in ("was", "name"):
            return fact or tr("fox-no-name")
        if name == "counts":
            return self.counts(fact)
        return len(fact) if isinstance(fact, tuple) else fact


def letter(step: str) -> str:
    """A step as it is printed: I′, not I', and G for G2."""
    return letter_of(step).replace("'", "′")


def art_of(role: str) -> str:
    return "cards/fox" if role == PACK else f"cards/{role}"


def finding_about(role: str, cards: Catalogue) -> str:
    return "special" if cards.trait_of(role) == "asks_special" else "fox"


def _word(value: Value) -> str:
    """A side, a harm or a step."""
    if value in (*SIDES, "nobody"):
        return tr(f"fox-side-{value}")
    return tr(f"fox-harm-{value}") if value in HARMS else letter(str(value))

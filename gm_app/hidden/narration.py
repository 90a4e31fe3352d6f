"""What the narrator says in any hidden-role game. It knows only what the table does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar

from engine.game import Event
from engine.hidden import views
from engine.hidden.setup import Setup
from engine.hidden.table import EXILED, LEFT
from engine.hidden.views import View

from ..text.lines import Line, Phrase, Seat, line, question
from ..text.words import keys_of
from .card_book import CardBook
from .codenames import codenames

EVERYONE = "everyone"
# Seconds for eyes to close before the next role is woken, in a brisk night and by the book.
_EYES_CLOSE_BRISKLY, _EYES_CLOSE = 0.9, 1.5
_EYES_STAY_OPEN = 0.3
_AT_ONCE, _ON_PHONE = "-at-once", "-on-phone"


@cache
def variants_of(key: str) -> tuple[str, ...]:
    """The key, and those that stand in for it in a night all at once and with no moderator."""
    written = keys_of(key.partition("-")[0])
    return key, *(key + end for end in (_AT_ONCE, _ON_PHONE) if key + end in written)


def as_played(key: str, setup: Setup) -> str:
    """The one of its variants that fits the way in which this table plays."""
    for end, fits in ((_AT_ONCE, setup.at_once), (_ON_PHONE, not setup.moderated)):
        if fits and key + end in variants_of(key):
            return key + end
    return key


class Caller(ABC):
    """Chooses the words for public events. `seats` are how each player is called."""

    # The events that tell a player's fate, and the phrase for an exile.
    fates: ClassVar[tuple[str, ...]]
    exiled: ClassVar[str]

    def __init__(self, setup: Setup, book: CardBook, night: int, seats: Mapping[int, Seat]) -> None:
        self.setup, self.book, self.night, self.seats = setup, book, night, seats
        self.deck, self.moderated, self.brisk = setup.deck, setup.moderated, setup.rules.brisk
        self.rest = _EYES_CLOSE_BRISKLY if self.brisk else _EYES_CLOSE
        if setup.at_once:
            self.rest = _EYES_STAY_OPEN

    def lines(self, events: Iterable[Event]) -> list[Line]:
        return [
            replace(said, tells=event)
            for event in events
            for part in (self._in_any_game, self.in_the_dark, self.by_day)
            for said in part(event)
        ]

    def corrections(self, before: View, after: View, news: Sequence[Event]) -> list[Line]:
        """Whose fate is no longer what the table was told, unless the `news` will say so anyway."""
        told = {event["player"] for event in news if event.kind in self.fates}
        earlier = {seat.id: seat for seat in before.seats}
        lines, gone_home = [], []
        for seat in after.seats:
            was, who = earlier.get(seat.id), self.seats[seat.id]
            if was is None or seat.id in told:
                continue
            if seat.out == LEFT and not was.out:
                gone_home.append(line(who, "say-left"))
            else:
                lines += [line(who, *said) for said in self._changes(was, seat, after)]
        if not news:
            lines += self.other_changes(before, after)
        return [line("say-correction"), *lines, *gone_home] if lines else gone_home

    # What a game words for itself.

    @abstractmethod
    def in_the_dark(self, event: Event) -> Iterator[Line]:
        """The lines for an event of the opening or the night."""

    @abstractmethod
    def by_day(self, event: Event) -> Iterator[Line]:
        """The lines for any other event."""

    @abstractmethod
    def changed_marks(self, changed: set[str], seat: views.Seat, view: View) -> Iterator[str]:
        """The phrases for marks that a correction has put on a player, or taken off."""

    def other_changes(self, before: View, after: View) -> Iterator[Line]:
        """What a correction has changed besides the seats."""
        return iter(())

    # What it words that with.

    def named_in(self, event: Event) -> list[Seat]:
        named = event.facts.get("players", (event.facts.get("player"),))
        return [self.seats[player] for player in named if player in self.seats]

    def about(self, key: str, role: str) -> Phrase:
        codename = codenames(self.deck, self.setup.catalogue).get(role, "")
        return self.book.phrase(key, role, codename)

    def shown(self, card: str | None) -> list[Phrase]:
        return [self.about("say-card", card)] if card else []

    def wake(self, role: str) -> Line:
        return replace(line(self.about("say-wake", role), rest=0.2), opens=role)

    def sleep(self, role: str) -> Line:
        return self.shut(self.about("say-sleep", role), role)

    def shut(self, words: Phrase | str, whose: str) -> Line:
        return replace(line(words, rest=self.rest), shuts=whose)

    def _in_any_game(self, event: Event) -> Iterator[Line]:
        match event.kind:
            case "draw":
                yield question("say-draw")
            case "seated" if not (self.moderated or self.night):
                yield question("say-look-on-phone")
            case "redeal":
                yield replace(line(as_played("say-redeal", self.setup)), opens=EVERYONE)
            case "eyes_shut":
                yield self.shut("say-eyes-shut", EVERYONE)
            case "nightfall":
                yield self.shut(as_played("say-nightfall", self.setup), EVERYONE)
            # The phones say what to do. These cues only mark the moment, so one language will do.
            case "wave" if event["number"] > 1:
                yield question("say-wave", rest=0, once=True)
            case "reading":
                yield question("say-reading", rest=0, once=True)
            case "wake":
                yield replace(self.wake(event["role"]), owed=True)
            case "sleep":
                yield self.sleep(event["role"])
            case "daybreak":
                daybreak = line(as_played("say-daybreak", self.setup), rest=self.rest)
                yield replace(daybreak, opens=EVERYONE)
            case "back":
                yield line(*self.named_in(event), "say-back")
            case "ballots_stand":
                yield line("say-ballots-stand")
            case "nobody_exiled":
                yield line("say-no-vote" if event["reason"] == "no_vote" else "say-nobody-exiled")

    def _changes(
        self, was: views.Seat, seat: views.Seat, view: View
    ) -> Iterator[Sequence[Phrase | str]]:
        if seat.out and (seat.out, seat.card) != (was.out, was.card):
            # The dawn's own words speak of last night, and this may have been earlier.
            fate = {EXILED: self.exiled, LEFT: "say-left"}.get(seat.out, "say-out-ruled")
            yield [fate, *self.shown(seat.card)]
        if was.out and not seat.out:
            yield ["say-still-in"]
        if not seat.out:
            changed = set(seat.marks) ^ set(was.marks)
            yield from ([key] for key in self.changed_marks(changed, seat, view))

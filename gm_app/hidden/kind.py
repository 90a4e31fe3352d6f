"""What a hidden-role game gives the app besides its rules. The rest is shared."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar

import msgspec

from engine.game import Event
from engine.hidden.automatic import automatic
from engine.hidden.game import HiddenGame
from engine.hidden.roles import Deck
from engine.hidden.setup import Setup
from engine.hidden.table import LEFT, Tallied
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.match import Entry, Match, Move
from engine.questions import TABLE, Question, Value

from ..play.commands import Command, Fix
from ..play.digest import Digest
from ..play.kind import Chapter, GameKind, Record
from ..play.people import new_person
from ..play.poster import Slide
from ..play.prompt import Option, Prompt
from ..play.registry import game_kind
from ..storage.library import Library, Listing
from ..storage.standings import Part
from ..text.lines import Line
from ..text.words import tr
from . import recap
from .digest import digest
from .history import history
from .wording import Wording


class HiddenKind(GameKind[HiddenGame]):
    """A skin also has the `narrate` and `corrections` of every `GameKind`."""

    wording: ClassVar[type[Wording]]
    # How hands can be entered, of the ways in `vote_prompts`. The first is the usual one.
    ways_to_vote: ClassVar[tuple[str, ...]]

    @abstractmethod
    def lessons(self, view: View) -> list[Slide]:
        """How this deck is played, for new players."""

    @abstractmethod
    def cards_to_pull(self, view: View) -> list[str]:
        """Which real cards to take from the box."""

    @abstractmethod
    def rules_in_words(self, setup: Any) -> list[str]: ...

    @abstractmethod
    def deck_for_one_fewer(self, setup: Any, deck: Deck) -> Deck | None:
        """For the next game, if a card can be spared."""

    @abstractmethod
    def own_calls(self, setup: Any) -> list[Line]:
        """The calls of the table's own cards, to be rendered before the night needs them."""

    @abstractmethod
    def read_ballots(self, tally: Tallied, view: View) -> list[Line]:
        """Who voted for whom, aloud."""

    def name_of(self, deck: Deck) -> str:
        """What players call this deck, if it has a name."""
        return ""

    def advice(self, match: Match[HiddenGame]) -> str:
        """What the coach says, in the sample game."""
        return ""

    def dress_step(
        self, prompt: Prompt, turn: Turn, view: View, choose: Callable[[Value], Command]
    ) -> None:
        """Add to the prompt of a night step whatever one of its roles needs."""

    def dress_day(self, prompt: Prompt, view: View, asked: Sequence[Question]) -> None:
        """Add to a prompt from the dawn on whatever only this game asks."""

    def dress_phone(self, prompt: Prompt, game: HiddenGame, seat: int) -> None:
        """With no moderator: add to a player's prompt by day whatever only this game asks."""

    def seconds_for(self, view: View, pick_seconds: int) -> float | None:
        """With no moderator: the time given to a phase of the game's own. None for any other."""
        return None

    def menu(self, game: HiddenGame) -> list[Option]:
        """The game's own items of the More menu."""
        return []

    def gather(self, game: HiddenGame, fix: Fix) -> Prompt | Command | None:
        """As `corrections.gather`, for a `Fix` of the game's own. None for any other."""
        return None

    def automatic(self, game: HiddenGame) -> Entry | None:
        return automatic(game)

    def describe(self, match: Match[HiddenGame], move: Move, *, known: bool = True) -> str:
        words = Wording.at(match.game.view_for(TABLE))
        if known:
            return words.move(move)
        # Any other secret is next to undo or redo, with eyes open, only in the course of an amend.
        sealed = move.question.kind == "envelope"
        return words.question(move.question) if sealed else tr("app-an-amendment")

    def history(self, match: Match[HiddenGame], known: Sequence[Move]) -> list[Record]:
        return history(match, known)

    def describe_value(self, match: Match[HiddenGame], question: Question, value: Value) -> str:
        return Wording.of(match.game).value(question, value)

    def retell(self, setup: Setup, events: Sequence[Event]) -> list[Chapter]:
        return recap.retell(self.wording(setup), events)

    def digest(self, setup: Setup, events: Sequence[Event]) -> Digest:
        return digest(self.wording(setup), events)

    def part_reader(self, library: Library) -> Callable[[Listing], list[Part]]:
        # A printed card is the same in every game, so most games' set-ups need not be read.
        printed: dict[str, tuple[str, str, str]] = {}

        def parts(listing: Listing) -> list[Part]:
            victory = library.last_event(listing.id, "victory")
            if victory is None:
                return []
            cards, faces = dict(victory["cards"]), printed
            if not printed.keys() >= set(cards.values()):
                words = self.wording(msgspec.convert(library.setup(listing.id), self.setup_type))
                book = words.book
                faces = {
                    card: (
                        tr("standings-side", side=words.camp(card)),
                        book.name(card),
                        book.art(card),
                    )
                    for card in cards.values()
                }
                own = {card.id for card in words.setup.own_cards}
                printed.update({card: face for card, face in faces.items() if card not in own})
            winners = victory["winners"]
            return [Part(*faces[card], player in winners) for player, card in cards.items()]

        return parts

    def again(self, match: Match[HiddenGame]) -> Setup:
        view, setup = match.game.view_for(TABLE), match.setup
        staying, deck = [], view.deck
        for seat in view.seats:
            if seat.out == LEFT and (smaller := self.deck_for_one_fewer(setup, deck)):
                deck = smaller
            else:
                staying.append(seat)
        names = tuple(seat.name for seat in staying)
        people = tuple(seat.person or new_person() for seat in staying)
        again: Setup = replace(setup, names=names, people=people, deck=deck, seed=0)
        return again


def kind_of(view: View) -> HiddenKind:
    kind = game_kind(view.game)
    assert isinstance(kind, HiddenKind)
    return kind

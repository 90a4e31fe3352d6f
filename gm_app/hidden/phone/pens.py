"""Marking the seats: a player picks a pen, and then taps seats.

With a pen in hand a seat takes nothing but marks. When the game asks the player something new,
it takes the pen away, so that no mark is made in place of a vote.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.hidden.views import View

from ...play.commands import Remark
from ...play.page import Action, Item, Page, doing, group, looks, texts
from ...play.prompt import Prompt, players
from ...text.words import tr
from ..state import HiddenState
from ..wording import Wording
from .private_marks import Guess, keep_guess, marks_in
from .tiles import board

_SIDES = ("bad", "good")
# For so many seconds after the pen was taken away, a tap was still meant for the pen.
_TO_NOTICE = 1.0


class _Pen(NamedTuple):
    """`part` is the field of a `Guess` that it writes."""

    part: str
    value: str


class _InHand(NamedTuple):
    """`asked` is what the game was asking when it was picked up."""

    pen: _Pen
    round: int
    asked: object


class Pens:
    """One phone's pens and marks, for one page."""

    def __init__(
        self, page: Page, state: HiddenState, view: View, prompt: Prompt, seat: int | None
    ) -> None:
        self._page, self._view, self._prompt, self._seat = page, view, prompt, seat
        self._host, self._game_id = state.host, state.session.saved.id
        self._words = Wording.at(view)
        marks = page.shared("private marks", lambda: marks_in(self._host.library, self._game_id))
        self._guesses = marks.get(page.guest.person, {}) if seat else {}
        self._offered = bool(seat) and view.by_day
        self._owes_a_ballot = bool(
            view.vote and prompt.targets and seat in view.vote.yet_to_hand_in
        )
        self._pen = self._pen_in_hand()

    def board(self, tiles: Mapping[int, Item]) -> Item:
        """The seats with this player's marks. They take the pen, or else the prompt's taps."""
        page, prompt, me = self._page, self._prompt, players((self._seat,))
        if self._pen:
            # The line under a name is kept for a claim, so that no mark moves the rows.
            tiles = {player: replace(tile, note="") for player, tile in tiles.items()}
        marked = {player: self._marked(player, tile) for player, tile in tiles.items()}
        if self._pen is None:
            return board(page, marked, self._taps_of_the_prompt(), on=prompt.picked, me=me)
        taps = {player: self._marking(player, self._pen) for player in tiles}
        seats = board(page, marked, taps, "mark", me=me)
        return replace(seats, look=looks(seats.look, "marking"))

    def buttons(self) -> list[Item]:
        """What picks up the first pen."""
        if not self._offered:
            return []
        take = None if self._owes_a_ballot else self._taking(_Pen("side", _SIDES[0]))
        button = self._page.button("pens", tr("phone-pens"), take, "pens", "icons/edit")
        button.why = "" if take else tr("phone-vote-first")
        return [button]

    def finish(self) -> None:
        """It goes on a finished page, whose foot it takes while a pen is in hand."""
        page, taken_at = self._page, self._page.mine.get("pen taken at")
        if self._pen:
            done = page.button("pens-away", tr("app-done"), page.keep(pen=None))
            page.key += "/marking"
            page.foot = [
                group("pen-box", *self._all_pens()),
                group("last marking", *texts("small", tr("phone-pens-hint")), done),
            ]
        elif taken_at is not None and self._host.clock.now() < taken_at + _TO_NOTICE:
            page.offers = dict.fromkeys(page.offers, Remark("phone-pen-taken"))

    def _taps_of_the_prompt(self) -> dict[int, Action]:
        taps: dict[int, Action] = {**self._prompt.targets}
        for seat, warning in self._prompt.warnings.items():
            yes = tr("phone-yes")
            taps[seat] = self._page.warning_first(f"seat-{seat}", yes, warning, taps[seat])
        return taps

    @property
    def _asked(self) -> object:
        view, prompt = self._view, self._prompt
        names = [each.name for each in (*prompt.options, prompt.passing, prompt.main) if each]
        if not (names or prompt.targets):
            return None
        return view.phase, view.runoff, bool(prompt.targets), names

    def _pen_in_hand(self) -> _Pen | None:
        mine = self._page.mine
        held: _InHand | None = mine.get("pen")
        if held is None:
            return None
        asks_anew = self._owes_a_ballot or self._asked not in (None, held.asked)
        if self._offered and held.round == self._view.round and not asks_anew:
            return held.pen
        mine["pen"] = None
        if asks_anew:
            mine["pen taken at"] = self._host.clock.now()
        return None

    def _taking(self, pen: _Pen) -> Action:
        return self._page.keep(pen=_InHand(pen, self._view.round, self._asked))

    def _marking(self, player: int, pen: _Pen) -> Action:
        """A second tap with the same pen rubs the mark out."""
        guess = self._guesses.get(player, Guess())
        value = "" if getattr(guess, pen.part) == pen.value else pen.value
        whose = self._host.library, self._game_id, self._page.guest.person
        return doing(keep_guess, *whose, player, replace(guess, **{pen.part: value}))

    def _all_pens(self) -> list[Item]:
        """Nobody claims the pack's plain card, and the first pen says as much."""
        view, words = self._view, self._words
        pens = [(_Pen("side", side), words.tr(f"pen-{side}"), "") for side in _SIDES]
        for card in dict.fromkeys(view.deck):
            if card != view.cards.plain_card(in_pack=True):
                pens.append((_Pen("card", card), words.book.name(card), words.book.art(card)))
        return [
            self._page.button(
                f"pen-{pen.part}-{pen.value}",
                text,
                self._taking(pen),
                looks("pen", "" if art else pen.value, on=pen == self._pen),
                art,
            )
            for pen, text, art in pens
        ]

    def _marked(self, player: int, tile: Item) -> Item:
        """A claim gives way to a card that has been shown."""
        if (guess := self._guesses.get(player)) is None:
            return tile
        tags, claim, art = self._page.shared(guess, lambda: self._in_words(guess))
        tile = replace(tile, items=[*tile.items, *tags])
        if claim and tile.art == self._words.book.back:
            return replace(tile, art=art, look=f"{tile.look} claimed", note=tile.note or claim)
        return tile

    def _in_words(self, guess: Guess) -> tuple[list[Item], str, str]:
        """The side's tag, and the claim with its art."""
        words, side, card = self._words, guess.side, guess.card
        tags = [Item("tag", words.tr(f"pen-{side}"), look=side)] if side in _SIDES else []
        if card not in self._view.deck:
            return tags, "", ""
        return tags, tr("phone-claims", card=words.book.name(card)), words.book.art(card)

"""Which phone holds which seat. A phone is known by the hash of its token."""

import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from engine.game import Event
from engine.questions import Refused, Viewer

from ..play.host import GameHost
from ..play.lobby import EVENING
from ..play.page import Guest
from ..play.phone import GamePhone
from ..play.registry import game_part
from ..storage.library import LibraryError
from ..text.names import typed_name
from ..text.words import tr
from . import limits

_GAMES_KEPT, _VOUCHERS = 10, 2


class _Book(msgspec.Struct):
    guests: dict[str, Guest] = {}
    # By game and then by phone, the latest game last.
    seats: dict[str, dict[str, int | str]] = {}
    written: float = 0


@dataclass
class Claim:
    """`number` shows on the phone that asks, so that whoever allows it can check."""

    seat: Viewer
    number: int
    vouchers: set[str] = field(default_factory=set)


@dataclass
class Code:
    """It moves a seat to the phone that it is typed on, once."""

    seat: Viewer
    digits: str
    until: float
    tries: int = limits.CODE_TRIES


class Seating:
    def __init__(self, host: GameHost) -> None:
        self._host, self._book = host, _Book()
        with suppress(LibraryError):
            self._book = host.library.kept("settings", "phone-guests", _Book) or self._book
        self._saved = b""
        if time.time() - self._book.written > EVENING:
            # Seats in unfinished games are kept, but last time's guests may not have come.
            for guest in self.guests.values():
                guest.joined, guest.remote, guest.team = False, False, ""
        self.claims: dict[str, Claim] = {}
        self.code: Code | None = None
        self.secret = secrets.token_urlsafe(16)

    @property
    def guests(self) -> dict[str, Guest]:
        return self._book.guests

    @property
    def joined(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.joined]

    @property
    def game(self) -> GamePhone[Any, Any] | None:
        """The one that is in play, or being set up."""
        name = self._host.room.game or self._host.lobby.game
        return game_part(name, "phone") if name else None

    @property
    def seats(self) -> Mapping[Viewer, str]:
        return self.game.seats(self._host.playing) if self.game and self._host.playing else {}

    @property
    def held(self) -> dict[str, Viewer]:
        """By phone. A seat that a redeal has taken away is kept, since an undo brings it back."""
        seats = self.seats
        return {phone: seat for phone, seat in self._record.items() if seat in seats}

    def remember(self, phone: str) -> Guest:
        if phone not in self.guests and len(self.guests) >= limits.GUESTS:
            idle = (
                p for p, g in self.guests.items() if not (g.joined or g.remote or p in self._record)
            )
            if (oldest := next(idle, None)) is None:
                raise Refused("phone-crowded")
            del self.guests[oldest]
        return self.guests.setdefault(phone, Guest())

    def hand_remote(self, phone: str, secret: str) -> bool:
        if right := secrets.compare_digest(secret.encode(), self.secret.encode()):
            self.remember(phone).remote = True
        return right

    def take_remotes_back(self) -> None:
        self.secret = secrets.token_urlsafe(16)
        for guest in self.guests.values():
            guest.remote = False

    def join(self, phone: str, typed: str) -> None:
        name, draft = typed_name(typed), self._host.lobby.draft
        others = [each for each in self.joined if each is not self.guests.get(phone)]
        if any(each.name.casefold() == name.casefold() for each in others):
            raise Refused("phone-name-taken", name=name)
        if len(others) >= limits.ONLOOKERS:
            raise Refused("phone-crowded")
        guest = self.remember(phone)
        if draft and self.game:
            self.game.welcome(draft, Guest(name))
        # Those who join later sit later.
        self.guests[phone] = self.guests.pop(phone)
        guest.name, guest.team, guest.joined = name, "", True

    def leave(self, phone: str) -> None:
        """Before a game, a phone gives up its seat or is made to."""
        guest, draft = self.guests[phone], self._host.lobby.draft
        if draft and self.game:
            self.game.unseat(draft, guest)
        guest.joined, guest.team = False, ""

    def open_draft(self) -> None:
        for guest in self.joined if self._host.lobby.draft else ():
            with suppress(Refused):
                assert self.game
                self.game.welcome(self._host.lobby.draft, guest)

    def open_game(self, *, fresh: bool) -> None:
        self.claims, self.code = {}, None
        state, game = self._host.playing, self.game
        if not (state and game and fresh and state.session.library is self._host.library):
            return
        for phone, guest in self.guests.items():
            seat = game.seat_of(state, guest) if guest.joined else None
            if seat is not None and seat not in self._record.values():
                self._record[phone] = seat

    def follow(self, news: Sequence[Event] | None) -> None:
        if (state := self._host.playing) and (game := self.game):
            for seat in game.gone(news or ()):
                self.free(seat)
            if news or state.match.over:
                for phone, seat in self.held.items():
                    game.sit(state, self.remember(phone), seat)

    def free(self, seat: Viewer) -> None:
        for phone in [phone for phone, held in self._record.items() if held == seat]:
            del self._record[phone]
            if guest := self.guests.get(phone):
                guest.joined, guest.team = False, ""

    def claim(self, phone: str, seat: Viewer) -> None:
        if phone not in self.claims and len(self.claims) >= limits.CLAIMS:
            raise Refused("phone-crowded")
        taken = {each.number for each in self.claims.values()}
        number = secrets.choice([each for each in range(10, 100) if each not in taken])
        self.claims[phone] = Claim(seat, number)

    def claim_in_words(self, phone: str) -> str:
        claim = self.claims[phone]
        seat, taken = self.seats.get(claim.seat, ""), claim.seat in self._record.values()
        return tr("phone-asks", number=claim.number, seat=seat, taken=taken)

    def refuse(self, phone: str) -> None:
        self.claims.pop(phone, None)

    def allow(self, phone: str) -> None:
        if claim := self.claims.get(phone):
            self._give(phone, claim.seat)

    def vouch(self, phone: str, voucher: str) -> None:
        self.claims[phone].vouchers.add(voucher)
        if len(self.claims[phone].vouchers & self.held.keys()) >= _VOUCHERS:
            self.allow(phone)

    def show_code(self, seat: Viewer) -> None:
        digits = f"{secrets.randbelow(10**6):06}"
        self.code = Code(seat, digits, self._host.clock.now() + limits.CODE_SECONDS)

    def enter_code(self, phone: str, typed: str) -> None:
        code = self.code
        if code is None or self._host.clock.now() > code.until or self._host.state.closed:
            self.code = None
            raise Refused("phone-wrong-code")
        code.tries -= 1
        right = secrets.compare_digest("".join(typed.split()).encode(), code.digits.encode())
        self.code = None if right or not code.tries else code
        if not right:
            raise Refused("phone-wrong-code")
        self._give(phone, code.seat)

    def settle(self) -> None:
        """Store what has changed, and tell the laptop who has a phone."""
        lobby, seats = self._host.lobby, frozenset(self.held.values())
        lobby.names = frozenset(guest.name for guest in self.joined)
        kept = {game: held for game, held in self._book.seats.items() if held}
        self._book.seats = dict(list(kept.items())[-_GAMES_KEPT:])
        # Written afresh each hour, so that a long evening is still the same evening.
        now = msgspec.json.encode((self.guests, self._book.seats, time.time() // 3600))
        if now != self._saved:
            self._saved, self._book.written = now, time.time()
            with suppress(LibraryError):
                self._host.library.keep("settings", "phone-guests", self._book)
        if seats != lobby.seats:
            lobby.seats = seats
            self._host.refresh()

    @property
    def _record(self) -> dict[str, int | str]:
        playing = self._host.playing
        return self._book.seats.setdefault(playing.session.saved.id, {}) if playing else {}

    def _give(self, phone: str, seat: Viewer) -> None:
        guest = self.remember(phone)
        self.free(seat)
        self._record[phone] = seat
        self.claims = {
            p: each for p, each in self.claims.items() if p != phone and each.seat != seat
        }
        assert self.game
        self.game.sit(self._host.state, guest, seat)

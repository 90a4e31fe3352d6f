"""Which person holds which phone. A phone is known by the hash of its token.

Nothing here says who sits where. That is read from the draft or the match, so it follows undo,
a rename and a rematch by itself.
"""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from engine.questions import Refused, Viewer

from ..play.host import GameHost
from ..play.lobby import EVENING
from ..play.page import Guest
from ..play.people import new_person
from ..play.phone import GamePhone, Sitter
from ..play.registry import game_part
from ..storage.library import LibraryError
from ..text.names import name_key, typed_name
from . import limits


class _Book(msgspec.Struct):
    guests: dict[str, Guest] = {}
    # Format 3 kept seats beside the record, by game and then by phone.
    seats: dict[str, dict[str, int | str]] = {}
    written: float = 0


class Seating:
    """`here` are the phones whose page is open. `notices` has the key of what one must be told."""

    def __init__(self, host: GameHost) -> None:
        self._host, self._book = host, _Book()
        with suppress(LibraryError):
            self._book = host.library.kept("settings", "phone-guests", _Book) or self._book
        self._saved = b""
        for guest in self.guests.values():
            guest.person = guest.person or new_person()
            if time.time() - self._book.written > EVENING:
                # They keep their seats in unfinished games, but may not have come tonight.
                guest.joined = guest.remote = False
        self.here: set[str] = set()
        self.notices: dict[str, str] = {}
        self.secret = secrets.token_urlsafe(16)

    @property
    def guests(self) -> dict[str, Guest]:
        return self._book.guests

    @property
    def joined(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.present]

    @property
    def game(self) -> GamePhone[Any, Any] | None:
        """The one that is in play, or being set up."""
        name = self._host.room.game if self._host.playing else self._host.lobby.game
        return game_part(name, "phone") if name else None

    @property
    def seats(self) -> Mapping[Viewer, Sitter]:
        state, game = self._host.playing, self.game
        if not (state and game):
            return {}
        return {
            seat: sitter if sitter.person else sitter._replace(person=self._whoever_sits_in(seat))
            for seat, sitter in game.seats(state).items()
        }

    @property
    def labels(self) -> dict[str, str]:
        """What the table calls each person's seat."""
        state, game = self._host.playing, self.game
        labels = game.labels(state) if state and game else {}
        return {sitter.person: labels[seat] for seat, sitter in self.seats.items()}

    @property
    def held(self) -> dict[str, Viewer]:
        """The seats of the game in play, by phone."""
        seats = {sitter.person: seat for seat, sitter in self.seats.items()}
        return {phone: seats[g.person] for phone, g in self.guests.items() if g.person in seats}

    @property
    def listed(self) -> Mapping[str, str]:
        """The names in the draft, by person."""
        draft = self._host.lobby.draft
        return draft.listed() if draft else {}

    @property
    def vacant(self) -> dict[str, str]:
        """The people that a new phone may say it is, with their names. None of them has a card.

        They are listed and have no phone, or their phone is away and may be this very one.
        """
        held = self.held
        present = {phone: guest for phone, guest in self.guests.items() if guest.present}
        taken = {guest.person for phone, guest in present.items() if phone in self.here}
        waiting = {guest.person: guest.name for p, guest in present.items() if p not in held}
        people = {**waiting, **self.listed}
        return {person: name for person, name in people.items() if person not in taken}

    def phone_of(self, person: str) -> str | None:
        return next((phone for phone, g in self.guests.items() if g.person == person), None)

    def remember(self, phone: str) -> Guest:
        if phone not in self.guests and len(self.guests) >= limits.GUESTS:
            held = self.held
            idle = (p for p, g in self.guests.items() if not (g.joined or g.remote or p in held))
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
        """A name that is typed always makes a new seat. It never leads to somebody else's."""
        name, draft = typed_name(typed), self._host.lobby.draft
        joining = Guest(name, self._person_called(phone, name))
        self._check_unused(joining)
        if len(self.joined) >= limits.ONLOOKERS:
            raise Refused("phone-crowded")
        self.remember(phone)
        if draft:
            draft.welcome(joining)
        self._admit(phone, joining)

    def join_as(self, phone: str, person: str) -> None:
        """Take the place of one of the `vacant`. Their seats in other games stay theirs."""
        name, draft = self.vacant[person], self._host.lobby.draft
        joining = Guest(name, self._person_called(phone, name))
        # The phone must not come to have two seats under one id.
        if joining.person != person and joining.person in self.listed:
            joining.person = new_person()
        self.remember(phone)
        if draft:
            draft.hand_over(person, joining.person)
        if (other := self.phone_of(person)) and self.guests[other].joined:
            self._send_away(other, "phone-notice-moved")
        self._admit(phone, joining)

    def leave(self, phone: str) -> None:
        """Before a game, a player gives up their seat."""
        guest, draft = self.guests[phone], self._host.lobby.draft
        if draft:
            draft.give_up(guest.person)
        guest.joined = False

    def free(self, phone: str, notice: str = "phone-notice-freed") -> None:
        """Part a phone from its person. The seat stays, for another phone to take."""
        if guest := self.guests.get(phone):
            guest.person = new_person()
            self._send_away(phone, notice)

    def give(self, phone: str, person: str) -> None:
        """Let this phone hold a seat of the game in play, in place of any other."""
        self.remember(phone)
        if other := self.phone_of(person):
            self.free(other, "phone-notice-moved")
        self._admit(phone, Guest(self.guests[phone].name, person))

    def open_draft(self) -> None:
        draft = self._host.lobby.draft
        for guest in self.joined if draft else ():
            # Whoever is refused is shown the list, and why.
            with suppress(Refused):
                draft.welcome(guest)
        self.follow()

    def open_game(self, *, fresh: bool) -> None:
        state = self._host.playing
        if state is None:
            return
        for phone, seat in self._book.seats.pop(state.session.saved.id, {}).items():
            self.guests.setdefault(phone, Guest()).person = self._whoever_sits_in(seat)
        # A seat may be left over from an earlier game of somebody who is not here.
        for phone in self.held if fresh else ():
            if not self.guests[phone].joined:
                self.guests[phone].person = new_person()

    def put_away(self) -> None:
        """A draft or a game is closing. Whoever has gone from it is not in the next one."""
        self.follow()
        for guest in self.guests.values():
            guest.joined, guest.gone = guest.present, False

    def follow(self, *, playing_on: bool = False) -> None:
        """Read the guests' names, and who has gone, from the draft or the match.

        Those who have a seat in a game that is `playing_on` are here, even if they never joined.
        """
        state, game, draft = self._host.playing, self.game, self._host.lobby.draft
        sitters = {sitter.person: sitter for sitter in self.seats.values()}
        former, listed = game.former(state) if game and state else (), self.listed
        for phone, guest in self.guests.items():
            if sitter := sitters.get(guest.person):
                guest.name, guest.gone = sitter.name or guest.name, sitter.gone_home
                guest.joined |= playing_on and phone in self.here
                self.notices.pop(phone, None)
            elif draft and guest.joined:
                guest.name = listed.get(guest.person, guest.name)
                guest.gone = draft.leaves_out(guest.person)
            elif state:
                guest.gone = guest.person in former

    def settle(self) -> None:
        """Store what has changed, and tell the laptop who has a phone."""
        self.follow()
        # Written afresh each hour, so that a long evening is still the same evening.
        now = msgspec.json.encode((self.guests, self._book.seats, time.time() // 3600))
        if now != self._saved:
            self._saved, self._book.written = now, time.time()
            # The library holds on to what it cannot write yet.
            with suppress(LibraryError):
                self._host.library.keep("settings", "phone-guests", self._book)
        if self.tell_the_lobby():
            self._host.refresh()

    def tell_the_lobby(self) -> bool:
        """Returns whether other seats have a phone now."""
        lobby, held = self._host.lobby, self.held
        present = {phone: guest for phone, guest in self.guests.items() if guest.present}
        were_here = lobby.people
        lobby.people = {guest.person: guest.name for guest in present.values()}
        lobby.waiting = {g.person: g.name for phone, g in present.items() if phone not in held}
        before, lobby.seats = lobby.seats, frozenset(held.values())
        if lobby.draft and lobby.people != were_here:
            lobby.edited.emit()
        return lobby.seats != before

    def _whoever_sits_in(self, seat: Viewer) -> str:
        """Games of formats 1 to 3, and the samples, name no people."""
        return f"{self._host.state.session.saved.id}/{seat}"

    def _person_called(self, phone: str, name: str) -> str:
        """A phone that comes back under its old name is the same person, unless replaced."""
        known = self.guests.get(phone)
        same = known and name_key(known.name) == name_key(name)
        if known and same and known.person and not (known.gone and self._host.playing):
            return known.person
        return new_person()

    def _check_unused(self, joining: Guest) -> None:
        playing = {each.person: each.name for each in self.seats.values() if not each.gone_home}
        on_phones = {guest.person: guest.name for guest in self.joined}
        for reason, people in (
            ("phone-name-playing", playing),
            ("phone-name-listed", self.vacant),
            ("phone-name-taken", on_phones),
        ):
            for person, name in people.items():
                if person != joining.person and name_key(name) == name_key(joining.name):
                    raise Refused(reason, name=name)

    def _admit(self, phone: str, joining: Guest) -> None:
        # Those who join later sit later.
        guest = self.guests[phone] = self.guests.pop(phone)
        guest.name, guest.person = joining.name, joining.person
        guest.joined, guest.gone = True, False
        self.notices.pop(phone, None)

    def _send_away(self, phone: str, notice: str) -> None:
        self.guests[phone].joined = False
        self.notices[phone] = notice

"""Once cards are dealt, a phone gets a seat only by asking for it, or with the moderator's code."""

import secrets
from dataclasses import dataclass, field

from engine.questions import Refused

from ..play.host import GameHost
from ..text.words import tr
from . import limits
from .seating import Seating

# With no moderator, so many other players must agree.
_VOUCHERS = 2


@dataclass
class Claim:
    """`number` shows on the phone that asks, so that whoever allows it can check."""

    person: str
    number: int
    vouchers: set[str] = field(default_factory=set)


@dataclass
class Code:
    """It moves a person's seat to the phone that it is typed on, once."""

    person: str
    digits: str
    until: float
    tries: int = limits.CODE_TRIES


class Claims:
    """`asking` is by phone. A claim is for a person, so it never passes to a seat's next sitter."""

    def __init__(self, host: GameHost, seating: Seating) -> None:
        self._host, self._seating = host, seating
        self.asking: dict[str, Claim] = {}
        self.code: Code | None = None

    def follow(self) -> None:
        """Drop what is about somebody who has no seat any more, or from a phone that has one."""
        if not (self.asking or self.code):
            return
        labels, held = self._seating.labels, self._seating.held
        self.asking = {
            phone: claim
            for phone, claim in self.asking.items()
            if claim.person in labels and phone not in held
        }
        if self.code and self.code.person not in labels:
            self.code = None

    def ask(self, phone: str, person: str) -> None:
        if phone not in self.asking and len(self.asking) >= limits.CLAIMS:
            raise Refused("phone-crowded")
        taken = {each.number for each in self.asking.values()}
        number = secrets.choice([each for each in range(10, 100) if each not in taken])
        self.asking[phone] = Claim(person, number)
        self._seating.notices.pop(phone, None)

    def seat_asked_by(self, phone: str) -> str:
        return self._seating.labels.get(self.asking[phone].person, "")

    def in_words(self, phone: str) -> str:
        claim = self.asking[phone]
        taken = self._seating.phone_of(claim.person) is not None
        return tr("phone-asks", number=claim.number, seat=self.seat_asked_by(phone), taken=taken)

    def is_for_the_players(self, phone: str) -> bool:
        """With no moderator it is, unless too few are connected, as after a change of address."""
        seating, person = self._seating, self.asking[phone].person
        others = (seating.held.keys() & seating.here) - {seating.phone_of(person)}
        return self._host.state.closed and len(others) >= _VOUCHERS

    def withdraw(self, phone: str) -> None:
        self.asking.pop(phone, None)

    def refuse(self, phone: str) -> None:
        if self.asking.pop(phone, None):
            self._seating.notices[phone] = "phone-notice-refused"

    def allow(self, phone: str) -> None:
        if claim := self.asking.get(phone):
            self._give(phone, claim.person)

    def vouch(self, phone: str, voucher: str) -> None:
        self.asking[phone].vouchers.add(voucher)
        if len(self.asking[phone].vouchers & self._seating.held.keys()) >= _VOUCHERS:
            self.allow(phone)

    def show_code(self, person: str) -> None:
        digits = f"{secrets.randbelow(10**6):06}"
        self.code = Code(person, digits, self._host.clock.now() + limits.CODE_SECONDS)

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
        self._give(phone, code.person)

    def _give(self, phone: str, person: str) -> None:
        self._seating.give(phone, person)
        self.withdraw(phone)
        for rival in [each for each, claim in self.asking.items() if claim.person == person]:
            self.refuse(rival)

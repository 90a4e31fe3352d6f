"""Who has a phone and who asks for a seat, as the laptop and the remote both list it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..play.page import named_apart
from ..text.words import tr
from .claims import Claims
from .seating import Seating


class Way(NamedTuple):
    """A button."""

    name: str
    text: str
    action: Callable[[], object]


class Listed(NamedTuple):
    """An `urgent` line stands out."""

    text: str
    ways: list[Way]
    urgent: bool = False


def asking(claims: Claims) -> list[Listed]:
    """The claims that are the moderator's to answer."""
    return [
        Listed(
            claims.in_words(phone),
            [
                Way(f"refuse-{claim.number}", tr("phone-refuse"), partial(claims.refuse, phone)),
                Way(f"allow-{claim.number}", tr("phone-allow"), partial(claims.allow, phone)),
            ],
            urgent=True,
        )
        for phone, claim in claims.asking.items()
        if not claims.is_for_the_players(phone)
    ]


def people(seating: Seating, claims: Claims) -> list[Listed]:
    """Each seat of the game in play, and then those who have joined and have no seat in it."""
    held, labels, code, lines = seating.held, seating.labels, claims.code, []
    holders = {seat: phone for phone, seat in held.items()}

    def state(phone: str | None) -> str:
        return "none" if phone is None else "here" if phone in seating.here else "away"

    def freeing(phone: str, name: object) -> Way:
        return Way(f"free-{name}", tr("phone-free"), partial(seating.free, phone))

    for seat, sitter in seating.seats.items():
        ways = [freeing(holders[seat], seat)] if seat in holders else []
        moving = partial(claims.show_code, sitter.person)
        ways.append(Way(f"code-{seat}", tr("phone-get-code"), moving))
        if code and code.person == sitter.person:
            text = tr("phone-code-is", seat=labels[sitter.person], digits=code.digits)
            lines.append(Listed(text, ways, urgent=True))
        else:
            text = tr("phone-seat-is", seat=labels[sitter.person], how=state(holders.get(seat)))
            lines.append(Listed(text, ways))
    waiting = {p: g.name for p, g in seating.guests.items() if g.present and p not in held}
    for (phone, name), key in zip(waiting.items(), named_apart(waiting.values()), strict=True):
        who = tr("phone-has-no-seat", name=name) if seating.seats else name
        lines.append(Listed(tr("phone-seat-is", seat=who, how=state(phone)), [freeing(phone, key)]))
    return lines

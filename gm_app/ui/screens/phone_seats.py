"""Who holds which seat, and who asks for one, as rows of the Phones sheet."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ...play.host import GameHost
from ...text.words import tr
from ...web.seating import Seating
from ...web.switchboard import Switchboard
from ..widgets import kit

# A text, its look, and the name, words and action of each of its buttons.
SheetRow: TypeAlias = tuple[str, str, list[tuple[str, str, kit.Action]]]


def seat_rows(host: GameHost, board: Switchboard, change: Callable[..., None]) -> list[SheetRow]:
    if host.playing and host.state.closed:
        return [(tr("phone-closed-seats"), "muted", [])]
    seating, here = board.seating, {phone for phone, line in board.lines.items() if line.open}
    lines: list[SheetRow] = []

    def way(
        name: str, key: str, work: Callable[..., None], given: object
    ) -> tuple[str, str, kit.Action]:
        return name, tr(key), partial(change, work, given)

    for phone, claim in seating.claims.items():
        refuse = way(f"refuse-{claim.number}", "phone-refuse", Seating.refuse, phone)
        allow = way(f"allow-{claim.number}", "phone-allow", Seating.allow, phone)
        lines.append((seating.claim_in_words(phone), "notice", [refuse, allow]))
    holders, code = {seat: phone for phone, seat in seating.held.items()}, seating.code
    for seat, name in seating.seats.items():
        how = "none" if seat not in holders else "here" if holders[seat] in here else "away"
        ways = [way(f"free-{seat}", "phone-free", Seating.free, seat)] * (seat in holders)
        ways.append(way(f"code-{seat}", "phone-get-code", Seating.show_code, seat))
        if code and code.seat == seat:
            lines.append((tr("phone-code-is", seat=name, digits=code.digits), "notice", ways))
        else:
            lines.append((tr("phone-seat-is", seat=name, how=how), "", ways))
    for phone, guest in () if host.playing else seating.guests.items():
        if guest.joined:
            text = tr("phone-seat-is", seat=guest.name, how="here" if phone in here else "away")
            lines.append(
                (text, "", [way(f"free-{guest.name}", "phone-free", Seating.leave, phone)])
            )
    return lines

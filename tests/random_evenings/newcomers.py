"""People who arrive in the middle of a game, and seats that move to another phone."""

from gm_app.play.commands import Fix
from gm_app.web import seat_list

from ..phones.hands import among
from . import laptop


def arrive(evening):
    """Somebody joins, perhaps under a name in use. The moderator may then find them a seat."""
    table, rng = evening.table, evening.rng
    phone, fresh = evening.new_phone(), f"Late {len(table.handsets)}"
    name = rng.choice((fresh, fresh, rng.choice(table.match.game.summary().players).lower()))
    joined = not evening.tap(phone, "join", name)
    evening.note("arrivals" if name == fresh else "namesakes")
    if table.host.room.game == "squid" or table.host.state.closed or not joined:
        return
    kind = "join" if table.match.offering("latecomer") else "replace"
    # It may be for somebody else, who has no phone.
    typed = rng.choice((name, name, f"Other {len(table.handsets)}"))
    seat = rng.choice(table.match.game.table.ring).id
    laptop.lift_the_cover(evening)
    evening.note("latecomers and substitutes")
    evening.witness.expect_newcomer(phone.name if typed == name else None)
    evening.send(Fix(kind, (seat, typed)))


def change_phones(evening):
    """A new phone asks for a seat. It is allowed, or it thinks better of it."""
    table, rng, witness = evening.table, evening.rng, evening.witness
    phone = evening.new_phone()
    if not (seats := among(phone.offers(), "claim-")):
        return
    asked = rng.choice(seats)
    evening.tap(phone, asked)
    evening.note("claims")
    seat = asked.removeprefix("claim-")
    seat = int(seat) if seat.isdigit() else seat
    allow = f"allow-{table.board.claims.asking[phone.name].number}"
    vouchers = [each for each in evening.phones if allow in each.offers()]
    at_the_laptop = [w for line in seat_list.asking(table.board.claims) for w in line.ways]
    if rng.random() < 0.3:
        evening.tap(phone, "withdraw")
    elif way := next((each for each in at_the_laptop if each.name == allow), None):
        witness.gives(seat, phone.name)
        way.action()
        table.board.flush()
    elif len(vouchers) >= 2:
        evening.tap(vouchers[0], allow)
        witness.gives(seat, phone.name)
        evening.tap(vouchers[1], allow)
    else:
        evening.tap(phone, "withdraw")
    evening.check()
    # A phone that has been left with no seat is put away.
    for each in evening.phones:
        if each is not evening.remote and among(each.offers(), "claim-") and rng.random() < 0.7:
            table.board.disconnect_phone(each.name)

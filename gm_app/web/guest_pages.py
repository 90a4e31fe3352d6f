"""A player's page, around what the game puts on it: joining, and asking for a seat."""

from functools import partial

from engine.questions import Viewer

from ..play.host import GameHost
from ..play.page import Action, Item, Page, doing, fold, group, texts
from ..text.words import tr
from .seating import Seating


def guest_page(page: Page, host: GameHost, seating: Seating, phone: str) -> None:
    game, state = seating.game, host.playing
    if not (game and state):
        _before_the_game(page, host, seating, phone)
        return
    seat: Viewer | None = page.shared("held", lambda: seating.held).get(phone)
    game.player(page, state, seat)
    if seat is None:
        _with_no_seat(page, host, seating, phone)
    elif state.closed:
        _vouching(page, seating, phone, seat)


def _before_the_game(page: Page, host: GameHost, seating: Seating, phone: str) -> None:
    game, guest, draft = seating.game, page.guest, host.lobby.draft
    joined = page.shared("joined", lambda: seating.joined)
    if not guest.joined or (game and not game.lobby(page, draft, joined)):
        page.title.note = tr("phone-welcome")
        page.body += [Item("picture", art="cover"), _name_field(page, seating, phone)]
        return
    if not game:
        page.title.note = guest.name
        names = tr("app-comma").join(each.name for each in joined)
        page.body += [Item("picture", art="cover"), *texts("large", tr("phone-joined"))]
        page.body += texts("note", tr("phone-here", count=len(joined), names=names))
    page.body.append(page.button("leave", tr("phone-leave"), doing(seating.leave, phone), "quiet"))


def _name_field(page: Page, seating: Seating, phone: str) -> Item:
    join = partial(seating.join, phone)
    return page.field("join", tr("phone-your-name"), tr("phone-join"), join, page.guest.name)


def _with_no_seat(page: Page, host: GameHost, seating: Seating, phone: str) -> None:
    seats, closed = page.shared("seat names", lambda: seating.seats), host.state.closed
    if claim := seating.claims.get(phone):
        asked = tr("phone-claimed", seat=seats.get(claim.seat, ""), closed=closed)
        stop = page.button("withdraw", tr("app-cancel"), doing(seating.refuse, phone))
        page.foot += [Item("cue", str(claim.number), asked, "icons/phone"), group("last", stop)]
        return
    ways = []
    if not host.state.match.over:
        buttons = (
            page.button(f"claim-{seat}", name, doing(seating.claim, phone, seat))
            for seat, name in seats.items()
        )
        asking = [group("options", *buttons)]
        if not closed:
            enter = partial(seating.enter_code, phone)
            asking.append(page.field("code", tr("phone-code"), tr("app-done"), enter))
            asking[-1].look = "digits"
        ways.append(fold(tr("phone-claim"), *asking, art="icons/person"))
    if page.guest.joined:
        ways += texts("note", tr("phone-next-game", name=page.guest.name))
    else:
        ways.append(
            fold(tr("phone-join-next"), _name_field(page, seating, phone), art="icons/plus")
        )
    page.body[:0] = ways


def _vouching(page: Page, seating: Seating, phone: str, seat: Viewer) -> None:
    """With no moderator it takes two other players. Any one player can say no."""
    for asker, claim in seating.claims.items():
        may = claim.seat != seat and phone not in claim.vouchers
        page.banners.append(
            claim_banner(page, seating, asker, doing(seating.vouch, asker, phone) if may else None)
        )


def claim_banner(page: Page, seating: Seating, asker: str, allow: Action | None) -> Item:
    number = seating.claims[asker].number
    return group(
        "last claim",
        page.button(f"refuse-{number}", tr("phone-refuse"), doing(seating.refuse, asker)),
        page.button(f"allow-{number}", tr("phone-allow"), allow, "on"),
        text=seating.claim_in_words(asker),
    )

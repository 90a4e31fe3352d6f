"""A player's page, around what the game puts on it: joining, and asking for a seat."""

from collections.abc import Mapping
from functools import partial

from engine.questions import Viewer

from ..play.host import GameHost
from ..play.page import Action, Item, Page, doing, fold, group, named_apart, texts
from ..text.words import tr
from .claims import Claims
from .seating import Seating


class GuestPages:
    def __init__(self, host: GameHost, seating: Seating, claims: Claims) -> None:
        self._host, self._seating, self._claims = host, seating, claims

    def fill(self, page: Page, phone: str, seat: Viewer | None) -> None:
        game, state = self._seating.game, self._host.playing
        if not (game and state):
            self._before_the_game(page, phone)
            return
        game.player(page, state, seat)
        if seat is None:
            self._with_no_seat(page, phone)
        elif state.closed:
            self._vouching(page, phone)

    def _before_the_game(self, page: Page, phone: str) -> None:
        seating, guest, lobby = self._seating, page.guest, self._host.lobby
        if not guest.present:
            page.title.note = tr("phone-welcome")
            listed = self._names_to_tap(page, phone)
            page.body += [] if listed else [Item("picture", art="cover")]
            page.body += [*self._notice(page, phone), self._name_field(page, phone), *listed]
            return
        if seating.game:
            seating.game.lobby(page, lobby.draft, lobby.people)
        else:
            page.title.note, names = guest.name, tr("app-comma").join(lobby.people.values())
            page.body += [Item("picture", art="cover"), *texts("large", tr("phone-joined"))]
            page.body += texts("note", tr("phone-here", count=len(lobby.people), names=names))
        leave = doing(seating.leave, phone)
        page.body.append(page.button("leave", tr("phone-leave"), leave, "quiet"))

    def _notice(self, page: Page, phone: str) -> list[Item]:
        """Why this phone has no seat, if it had one or asked for one."""
        key = self._seating.notices.get(phone)
        if page.guest.gone and not key:
            key = "phone-notice-replaced" if self._host.playing else "phone-notice-unlisted"
        return texts("advice", tr(key) if key else "")

    def _name_field(self, page: Page, phone: str) -> Item:
        join = partial(self._seating.join, phone)
        return page.field("join", tr("phone-your-name"), tr("phone-join"), join, page.guest.name)

    def _names_to_tap(self, page: Page, phone: str) -> list[Item]:
        """The whole list shows, so that no name moves from under a finger when one is taken."""
        seating = self._seating
        vacant: Mapping[str, str] = page.shared("vacant", lambda: seating.vacant)
        people, buttons = seating.listed or vacant, []
        if not vacant:
            return []
        for (person, name), tap in zip(people.items(), named_apart(people.values()), strict=True):
            take = doing(seating.join_as, phone, person) if person in vacant else None
            if take and person in self._host.lobby.people:
                sure, warning = tr("phone-it-is-me", name=name), tr("phone-is-it-you", name=name)
                take = page.warning_first(f"be-{tap}", sure, warning, take)
            buttons.append(page.button(f"be-{tap}", name, take))
            buttons[-1].why = "" if take else tr("phone-refused-name-taken", name=name)
        return [group("options", *buttons, text=tr("phone-tap-your-name"))]

    def _with_no_seat(self, page: Page, phone: str) -> None:
        claims, state = self._claims, self._host.state
        if claim := claims.asking.get(phone):
            to = "laptop" if state.closed else "moderator"
            to = "players" if claims.is_for_the_players(phone) else to
            asked = tr("phone-claimed", seat=claims.seat_asked_by(phone), to=to)
            stop = page.button("withdraw", tr("app-cancel"), doing(claims.withdraw, phone))
            page.foot += [Item("cue", str(claim.number), asked, "icons/phone"), group("last", stop)]
            return
        ways = self._notice(page, phone)
        if not state.match.over:
            ways = ways or texts("advice", tr("phone-game-has-begun", closed=state.closed))
            ways.append(self._claiming(page, phone))
        if page.guest.present:
            ways += texts("note", tr("phone-next-game", name=page.guest.name))
        else:
            joining = self._name_field(page, phone), *self._names_to_tap(page, phone)
            ways.append(fold(tr("phone-join-next"), *joining, art="icons/plus"))
        page.body[:0] = ways

    def _claiming(self, page: Page, phone: str) -> Item:
        claims, labels = self._claims, page.shared("labels", lambda: self._seating.labels)
        buttons = (
            page.button(
                f"claim-{seat}", labels[sitter.person], doing(claims.ask, phone, sitter.person)
            )
            for seat, sitter in page.shared("sitters", lambda: self._seating.seats).items()
        )
        asking = [group("options", *buttons)]
        if not self._host.state.closed:
            enter = partial(claims.enter_code, phone)
            asking.append(page.field("code", tr("phone-code"), tr("app-done"), enter))
            asking[-1].look = "digits"
        return fold(tr("phone-claim"), *asking, art="icons/person")

    def _vouching(self, page: Page, phone: str) -> None:
        """With no moderator it takes two other players. Any one player can say no."""
        claims = self._claims
        for asker, claim in claims.asking.items():
            allow: Action | None = None
            if claim.person != page.guest.person and phone not in claim.vouchers:
                allow = doing(claims.vouch, asker, phone)
            buttons = (
                page.button(
                    f"refuse-{claim.number}", tr("phone-refuse"), doing(claims.refuse, asker)
                ),
                page.button(f"allow-{claim.number}", tr("phone-allow"), allow, "on"),
            )
            page.banners.append(group("last claim", *buttons, text=claims.in_words(asker)))

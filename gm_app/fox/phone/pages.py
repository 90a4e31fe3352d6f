"""Fox & Chicken, as the phones meet it."""

from collections.abc import Collection, Mapping

from engine.fox.setup import FoxSetup
from engine.hidden.setup import MOST

from ...hidden.phone.pages import HiddenPhone
from ...play.moderator_state import Host
from ...play.page import Guest, Page
from ..draft import Draft
from . import setting_up


class FoxPhone(HiddenPhone[Draft]):
    def listed(self, draft: Draft) -> Mapping[str, str]:
        seats = zip(draft.people[:MOST], draft.names, strict=False)
        return {person: name for person, name in seats if name}

    def welcome(self, draft: Draft, guest: Guest) -> None:
        draft.take_seat(guest.name, guest.person)

    def leaves_out(self, draft: Draft, person: str) -> bool:
        return person not in draft.people[:MOST]

    def hand_over(self, draft: Draft, person: str, to: str) -> None:
        draft.hand_over(person, to)

    def unseat(self, draft: Draft, person: str) -> None:
        draft.give_up(person)

    def lobby(self, page: Page, draft: Draft, people: Collection[str]) -> None:
        setting_up.lobby_page(page, draft, people)

    def setting_up(self, page: Page, host: Host, draft: Draft) -> None:
        setting_up.remote_page(page, host, draft)

    def check(self, host: Host, draft: Draft) -> None:
        draft.check(host.lobby.people)

    def setup(self, host: Host, draft: Draft) -> FoxSetup:
        return draft.setup()


PHONE = FoxPhone()

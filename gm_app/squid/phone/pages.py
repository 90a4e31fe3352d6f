"""Squid Game, as the phones meet it."""

from collections.abc import Mapping, Sequence

from engine.questions import Viewer
from engine.squid.table import SquidSetup

from ...play.moderator_state import Host
from ...play.page import Guest, Page
from ...play.phone import GamePhone
from ...play.prompt import Prompt
from ..draft import Draft
from ..evening import seated
from ..moderator_state import SquidState
from . import playing, setting_up


class SquidPhone(GamePhone[Draft, SquidState]):
    def welcome(self, draft: Draft, guest: Guest) -> None:
        if guest.team:
            setting_up.take_colour(draft, guest, guest.team)

    def unseat(self, draft: Draft, guest: Guest) -> None:
        setting_up.give_up_colour(draft, guest)

    def lobby(self, page: Page, draft: Draft, guests: Sequence[Guest]) -> bool:
        setting_up.lobby_page(page, draft, guests)
        return True

    def setting_up(self, page: Page, host: Host, draft: Draft, guests: Sequence[Guest]) -> None:
        setting_up.remote_page(page, draft, guests)

    def check(self, host: Host, draft: Draft) -> None:
        draft.setup().check()

    def setup(self, host: Host, draft: Draft) -> SquidSetup:
        return seated(host.library, draft.setup())

    def seats(self, state: SquidState) -> Mapping[Viewer, str]:
        teams, words = state.match.setup.teams, state.words
        return {team.colour: words.team(team.colour) for team in teams if not team.bot}

    def seat_of(self, state: SquidState, guest: Guest) -> Viewer | None:
        return guest.team if guest.team in self.seats(state) else None

    def sit(self, state: SquidState, guest: Guest, seat: Viewer) -> None:
        guest.team, guest.name = str(seat), state.words.names[str(seat)] or guest.name
        guest.joined = bool(guest.name)

    def player(self, page: Page, state: SquidState, seat: Viewer | None) -> None:
        playing.team_page(page, state, str(seat or ""))

    def remote(self, page: Page, state: SquidState, prompt: Prompt) -> None:
        playing.remote_page(page, state, prompt)


PHONE = SquidPhone()

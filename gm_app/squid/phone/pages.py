"""Squid Game, as the phones meet it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from engine.questions import Viewer
from engine.squid.table import SquidSetup

from ...play.moderator_state import Host
from ...play.page import Page
from ...play.phone import GamePhone, Sitter
from ...play.prompt import Prompt
from ..draft import Draft
from ..evening import seated
from ..moderator_state import SquidState
from . import playing, setting_up


class SquidPhone(GamePhone[Draft, SquidState]):
    def hand_over(self, draft: Draft, person: str, to: str) -> None:
        draft.teams = [replace(t, person=to) if t.person == person else t for t in draft.teams]

    def unseat(self, draft: Draft, person: str) -> None:
        setting_up.give_up_colour(draft, person)

    def lobby(self, page: Page, draft: Draft, people: Collection[str]) -> None:
        setting_up.lobby_page(page, draft, people)

    def setting_up(self, page: Page, host: Host, draft: Draft) -> None:
        setting_up.remote_page(page, draft, host.lobby.people)

    def check(self, host: Host, draft: Draft) -> None:
        draft.setup().check()

    def setup(self, host: Host, draft: Draft) -> SquidSetup:
        return seated(host.library, draft.setup())

    def seats(self, state: SquidState) -> Mapping[Viewer, Sitter]:
        teams, names = state.match.setup.teams, state.words.names
        return {
            each.colour: Sitter(each.person, names[each.colour]) for each in teams if not each.bot
        }

    def labels(self, state: SquidState) -> Mapping[Viewer, str]:
        words = state.words
        return {colour: words.team(colour) for colour in words.names}

    def player(self, page: Page, state: SquidState, seat: Viewer | None) -> None:
        playing.team_page(page, state, str(seat or ""))

    def remote(self, page: Page, state: SquidState, prompt: Prompt, viewer: Viewer) -> None:
        playing.remote_page(page, state, prompt)


PHONE = SquidPhone()

"""Squid Game, as the phones meet it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from engine.questions import Viewer

from ...play.moderator_state import Host
from ...play.page import Item, Page, doing, group, looks, texts
from ...play.phone import GamePhone, Sitter
from ...play.prompt import Prompt
from ...text.words import tr
from ..draft import SquidDraft
from ..moderator_state import SquidState
from . import playing, remote
from .box import box_page


class SquidPhone(GamePhone[SquidDraft, SquidState]):
    def lobby(self, page: Page, draft: SquidDraft, people: Collection[str]) -> None:
        taken, tiles, page.key = draft.on_phones(people), [], "lobby"
        for team in draft.teams:
            colour, mine = team.colour, taken.get(team.colour) == page.guest.person
            take = None if colour in taken else doing(draft.take_colour, page.guest, colour)
            title, plays = tr(f"squid-team-{colour}"), colour in draft.playing
            name = tr("squid-setup-bot") if team.bot and draft.deals else team.name
            if team.person == page.guest.person and not mine:
                why = "phone-team-is-a-bot" if plays else "phone-team-dropped"
                page.banners += texts("advice", tr(why, team=title))
            tile = Item("tile", title, name if plays else "")
            tile.look, tile.tap = (
                looks(f"team-{colour}", on=mine),
                page.offer(f"team-{colour}", take),
            )
            tiles.append(tile)
        page.title = Item("title", tr("squid-title"), page.guest.name, "icons/people")
        page.body.append(group("teams asking", *tiles))
        has_team = page.guest.person in taken.values()
        page.foot.append(Item("text", tr("phone-pick-colour", has=has_team), look="hint"))

    def setting_up(self, page: Page, draft: SquidDraft, people: Collection[str]) -> None:
        page.title = Item("title", tr("squid-title"), art="icons/people")

    def in_place_of_set_up(
        self, page: Page, draft: SquidDraft, host: Host, begin: Callable[[Any], object]
    ) -> bool:
        if draft.open_box:
            box_page(page, draft, draft.open_box, doing(draft.use_box, host, begin))
        return draft.open_box is not None

    def seats(self, state: SquidState) -> Mapping[Viewer, Sitter]:
        teams, names = state.view.teams, state.words.names
        return {
            each.colour: Sitter(each.person, names[each.colour]) for each in teams if not each.bot
        }

    def labels(self, state: SquidState) -> Mapping[Viewer, str]:
        words = state.words
        return {colour: words.team(colour) for colour in words.names}

    def player(self, page: Page, state: SquidState, seat: Viewer | None) -> None:
        playing.team_page(page, state, str(seat or ""))
        for team in () if state.match.over else state.view.teams:
            if team.bot and team.person and team.person == page.guest.person:
                name = state.words.team(team.colour)
                page.banners += texts("advice", tr("phone-bot-plays", team=name))

    def remote(self, page: Page, state: SquidState, prompt: Prompt, viewer: Viewer) -> None:
        remote.remote_page(page, state, prompt)


PHONE = SquidPhone()

"""A hidden-role game in play, as the phones meet it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from engine.hidden.table import LEFT
from engine.questions import MODERATOR, TABLE, Viewer

from ...play.moderator_state import Host
from ...play.page import Item, Page, group, looks
from ...play.phone import GamePhone, Sitter
from ...play.prompt import Option, Prompt, Row
from ...text.words import tr
from ..board_state import moderators_picture
from ..draft import HiddenDraft
from ..first_start import ways_to_speak
from ..state import HiddenState
from ..wording import Wording, seat_label, time_of
from .ballot_table import ballot_tables
from .player import player_page
from .setting_up import languages_page, lobby_page, powers, remotes_seats
from .tiles import board, tile

# Its buttons leave room for three rows of seats.
_ROOMY_ON_A_REMOTE = 9


class HiddenPhone(GamePhone[HiddenDraft, HiddenState]):
    def __init__(self, game: str, art: str) -> None:
        self._game, self._art = game, art

    def lobby(self, page: Page, draft: HiddenDraft, people: Collection[str]) -> None:
        page.title = self._title(draft)
        lobby_page(page, draft, people)

    def setting_up(self, page: Page, draft: HiddenDraft, people: Collection[str]) -> None:
        page.title, page.pictures = self._title(draft), draft.book.images
        page.body += [*remotes_seats(page, draft, people), powers(draft)]

    def in_place_of_set_up(
        self, page: Page, draft: HiddenDraft, host: Host, begin: Callable[[Any], object]
    ) -> bool:
        asking = draft.asking_languages and not draft.problem(host)
        if asking:
            page.title = self._title(draft)
            languages_page(page, draft, ways_to_speak(host, draft, begin))
        return asking

    def seats(self, state: HiddenState) -> Mapping[Viewer, Sitter]:
        seats = state.match.view_for(TABLE).seats
        return {each.id: Sitter(each.person, each.name, each.out == LEFT) for each in seats}

    def labels(self, state: HiddenState) -> Mapping[Viewer, str]:
        seats = state.match.view_for(TABLE).seats
        return {seat.id: seat_label(seat.number, seat.name) for seat in seats}

    def former(self, state: HiddenState) -> Collection[str]:
        return state.match.seen.former_people()

    def player(self, page: Page, state: HiddenState, seat: Viewer | None) -> None:
        player_page(page, state, seat if isinstance(seat, int) else None)

    def remote(self, page: Page, state: HiddenState, prompt: Prompt, viewer: Viewer) -> None:
        game = state.match.game
        view = game.view_for(viewer)
        book = Wording.at(view).book
        page.look, page.pictures = looks(night=not game.eyes_open), book.images
        if prompt.private:
            _private(page, prompt.private)
            return
        secrets = game.view_for(MODERATOR).secrets if viewer == TABLE and not state.closed else {}
        to_peek_at = {seat: book.art(each.card) for seat, each in secrets.items() if each.card}
        tiles = {
            seat.id: tile(seat, book.back, hidden=to_peek_at.get(seat.id, ""))
            for seat in moderators_picture(view, prompt, state.notes_for(viewer)).seats
        }
        counts = [_count(page, row) for row in prompt.rows]
        seats = board(page, tiles, prompt.targets)
        if len(tiles) > _ROOMY_ON_A_REMOTE and "crowded" not in seats.look:
            seats.look = looks(seats.look, "crowded")
        page.show_prompt(replace(prompt, rows=[]), counts or [seats])
        page.body += ballot_tables(view, Wording.at(view)) if view.by_day else []
        if view.round and not game.over:
            page.title.note = " · ".join(filter(None, (time_of(view), prompt.holder)))
        if to_peek_at and not counts:
            page.tools.append(Item("peek", tr("hidden-peek"), art="icons/peek", look="tool"))

    def on_remote(self, state: HiddenState, option: Option) -> bool:
        return option.name != "swap" and super().on_remote(state, option)

    def _title(self, draft: HiddenDraft) -> Item:
        players = tr("hidden-players", count=len(draft.names))
        return Item("title", tr(f"home-{self._game}"), players, self._art)


def _private(page: Page, prompt: Prompt) -> None:
    """The remote is shown to a player, as the laptop would be."""
    page.show_prompt(replace(prompt, cue=None, notes=[]), [Item("picture", art=prompt.art)])
    page.shown_to_a_player = True
    if card := prompt.cue:
        held = [Item("cue", card.text, "", card.art, "card"), Item("text", card.note, look="large")]
        page.foot.insert(
            -1, group("last", Item("held", tr("phone-hold-card"), art="icons/peek", items=held))
        )


def _count(page: Page, row: Row) -> Item:
    fewer, more, rest = page.buttons_of(row, "tool again")
    fewer.art, more.art, rest.text, rest.look = "icons/minus", "icons/plus", tr("hidden-rest"), ""
    number = Item("text", str(row.typed.number if row.typed else 0))
    return group("count", fewer, number, more, rest, text=row.name)

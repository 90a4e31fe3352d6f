"""Fox & Chicken, as the phones meet it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from engine.fox.deck import MOST
from engine.fox.table import FoxSetup
from engine.questions import MODERATOR, TABLE, Viewer

from ...play.moderator_state import Host
from ...play.page import Guest, Item, Page, group, looks
from ...play.phone import GamePhone, Sitter
from ...play.prompt import Option, Prompt, Row
from ...text.words import tr
from ..board_state import moderators_picture, seat_label, time_of
from ..draft import Draft
from ..moderator_state import FoxState
from . import setting_up
from .player import player_page
from .tiles import board, own_pictures, tile


class FoxPhone(GamePhone[Draft, FoxState]):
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

    def seats(self, state: FoxState) -> Mapping[Viewer, Sitter]:
        ring = state.match.seen.table.ring
        return {each.id: Sitter(each.person, each.name, each.out == "left") for each in ring}

    def labels(self, state: FoxState) -> Mapping[Viewer, str]:
        seats = state.match.seen.public_view().seats
        return {seat.id: seat_label(seat.number, seat.name) for seat in seats}

    def former(self, state: FoxState) -> Collection[str]:
        table = state.match.seen.table
        return {*table.replaced, *(p.person for p in table.players.values() if p.out == "left")}

    def player(self, page: Page, state: FoxState, seat: Viewer | None) -> None:
        player_page(page, state, seat if isinstance(seat, int) else None)

    def remote(self, page: Page, state: FoxState, prompt: Prompt, viewer: Viewer) -> None:
        game = state.match.game
        view = game.view_for(viewer)
        page.look = looks(night=not game.eyes_open)
        page.pictures = own_pictures(state.match.setup.own_cards)
        if prompt.private:
            _private(page, prompt.private)
            return
        peeking = viewer == TABLE and not state.closed
        secrets = game.view_for(MODERATOR).secrets if peeking else {}
        tiles = {
            seat.id: tile(seat, hidden=secrets[seat.id].card if secrets else "")
            for seat in moderators_picture(view, prompt, state.notes_for(viewer)).seats
        }
        counts = [_count(page, row) for row in prompt.rows]
        page.show_prompt(replace(prompt, rows=[]), counts or [board(page, tiles, prompt.targets)])
        if view.round and not game.over:
            page.title.note = " · ".join(filter(None, (time_of(view), prompt.holder)))
        if not counts and any(secret.card for secret in secrets.values()):
            page.tools.append(Item("peek", tr("fox-peek"), art="icons/peek", look="tool"))

    def on_remote(self, state: FoxState, option: Option) -> bool:
        return option.name != "swap" and super().on_remote(state, option)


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
    fewer, more, rest = (page.option(each, "tool again", f"{row.key}:") for each in row.options)
    fewer.art, more.art, rest.text, rest.look = "icons/minus", "icons/plus", tr("fox-rest"), ""
    number = Item("text", str(row.typed.number if row.typed else 0))
    return group("count", fewer, number, more, rest, text=row.name)


PHONE = FoxPhone()

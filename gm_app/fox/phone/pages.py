"""Fox & Chicken, as the phones meet it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.fox.deck import MOST
from engine.fox.table import FoxSetup
from engine.game import Event
from engine.questions import MODERATOR, TABLE, Viewer

from ...play.moderator_state import Host
from ...play.page import Guest, Item, Page, group, looks
from ...play.phone import GamePhone
from ...play.prompt import Option, Prompt, Row
from ...text.words import tr
from ..board_state import moderators_picture, seat_label, time_of
from ..draft import Draft
from ..moderator_state import FoxState
from . import setting_up
from .player import player_page
from .tiles import board, own_pictures, tile


class FoxPhone(GamePhone[Draft, FoxState]):
    def welcome(self, draft: Draft, guest: Guest) -> None:
        draft.take_seat(guest.name)

    def lobby(self, page: Page, draft: Draft, guests: Sequence[Guest]) -> bool:
        if seated := page.guest.name in draft.names[:MOST]:
            setting_up.lobby_page(page, draft, guests)
        return seated

    def unseat(self, draft: Draft, guest: Guest) -> None:
        if guest.name in draft.names:
            draft.remove(draft.names.index(guest.name))

    def setting_up(self, page: Page, host: Host, draft: Draft, guests: Sequence[Guest]) -> None:
        setting_up.remote_page(page, host, draft, guests)

    def check(self, host: Host, draft: Draft) -> None:
        draft.check(host.lobby.names)

    def setup(self, host: Host, draft: Draft) -> FoxSetup:
        return draft.setup()

    def seats(self, state: FoxState) -> Mapping[Viewer, str]:
        view = state.match.seen.public_view()
        return {seat.id: seat_label(seat.number, seat.name) for seat in view.seats}

    def seat_of(self, state: FoxState, guest: Guest) -> Viewer | None:
        seats = state.match.seen.public_view().seats
        seat = next((each.id for each in seats if each.name == guest.name), None)
        # Somebody whom the moderator took off the list is not put back on the next one.
        guest.joined = seat is not None
        return seat

    def sit(self, state: FoxState, guest: Guest, seat: Viewer) -> None:
        for each in state.match.seen.public_view().seats:
            if each.id == seat:
                guest.name, guest.joined = each.name, bool(each.name) and each.out != "left"

    def gone(self, news: Sequence[Event]) -> Sequence[Viewer]:
        return [event["player"] for event in news if event.kind == "replaced"]

    def player(self, page: Page, state: FoxState, seat: Viewer | None) -> None:
        player_page(page, state, seat if isinstance(seat, int) else None)

    def remote(self, page: Page, state: FoxState, prompt: Prompt) -> None:
        view, game = state.view, state.match.game
        page.look = looks(night=not game.eyes_open)
        page.pictures = own_pictures(state.match.setup.own_cards)
        if prompt.private:
            _private(page, prompt.private)
            return
        peeking = state.viewer == TABLE and not state.closed
        secrets = game.view_for(MODERATOR).secrets if peeking else {}
        tiles = {
            seat.id: tile(seat, hidden=secrets[seat.id].card if secrets else "")
            for seat in moderators_picture(view, prompt, state.notes).seats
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
    return group("count", fewer, Item("text", str(row.number)), more, rest, text=row.name)


PHONE = FoxPhone()

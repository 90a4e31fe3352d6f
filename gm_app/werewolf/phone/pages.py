"""Werewolf, as the phones meet it."""

from engine.questions import Viewer

from ...hidden.phone.pages import HiddenPhone
from ...hidden.state import HiddenState
from ...play.page import Page
from .cutting_in import cutting_in


class WerewolfPhone(HiddenPhone):
    def player(self, page: Page, state: HiddenState, seat: Viewer | None) -> None:
        super().player(page, state, seat)
        running = state.closed and state.conductor and not state.conductor.paused
        busy = page.mine.get("going_home") or page.mine.get("pen")
        if running and isinstance(seat, int) and not busy:
            cutting_in(page, state.match.game, state.host.room.view, seat)


PHONE = WerewolfPhone("werewolf", "werewolf/werewolf")

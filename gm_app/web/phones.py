"""Phones, turned on: the server, the switchboard, and the links that lead to them."""

import errno
import socket
import time
from collections.abc import Sequence
from ipaddress import ip_address

from PySide6.QtCore import QObject, Signal

from ..play.host import GameHost
from ..play.lobby import EVENING, PhoneSettings
from ..storage.settings import Settings
from ..text.words import system_reason, tr
from .addresses import authority, own_addresses
from .remote import Navigator
from .server import Server
from .switchboard import Switchboard

# Without it LINE's QR reader opens a browser of its own, which has other cookies.
_OWN_BROWSER = "?openExternalBrowser=1"


class CannotListen(Exception):
    """Its text says why, and what to do."""


class Phones(QObject):
    changed = Signal()
    # A phone asks the moderator for a seat. It carries that in words.
    claimed = Signal(str)

    def __init__(self, host: GameHost, go: Navigator, settings: Settings[PhoneSettings]) -> None:
        super().__init__()
        self._host, self._go, self.settings = host, go, settings
        self._server: Server | None = None
        self.board: Switchboard | None = None
        self.address = self._shown = ""
        self.port, self.on_since = 0, 0.0
        self._claims: set[str] = set()
        host.switched.connect(self._note_the_game)

    @property
    def short_link(self) -> str:
        return authority(self._shown, self.port)

    @property
    def players_link(self) -> str:
        return f"http://{self.short_link}/{_OWN_BROWSER}"

    @property
    def moderators_link(self) -> str:
        """A browser keeps what follows the # to itself, until the page hands it in."""
        assert self.board
        return f"{self.players_link}#m={self.board.seating.secret}"

    def turn_on(
        self, address: str = "", port: int | None = None, names: Sequence[str] | None = None
    ) -> None:
        """Or move. What is not given is as it was last time, so that phones find their way back."""
        kept, own = self.settings.now, [each.ip for each in own_addresses()]
        going_on = time.time() - kept.on_at < EVENING
        if names is None:
            names = kept.names if going_on else ()
        # On a new evening the laptop may be on another network, or on one at last.
        usable = going_on or (kept.address in own and not kept.address.startswith("127."))
        likeliest = next(iter(own), "127.0.0.1")
        address = address or (kept.address if usable else "") or likeliest
        port = kept.port if port is None else port
        if not self._server or (address, port) != (self.address, self.port):
            listener = _listen(address, port)
            if self._server:
                self._server.stop()
            if not self.board:
                self.board = Switchboard(self._host, self._go)
                self.board.changed.connect(self._on_changed)
            self.address, self.port = listener.getsockname()[:2]
            self._server, self.on_since = (
                Server(listener, names, self.board),
                self._host.clock.now(),
            )
        everywhere = ip_address(self.address).is_unspecified
        self._shown = names[0] if names else likeliest if everywhere else self.address
        self.settings.change(address=self.address, port=self.port, names=tuple(names))
        self._note_the_game()
        assert self.board
        self.board.flush()
        self._host.lobby.edited.emit()

    def turn_off(self) -> None:
        if self._server and self.board:
            self._server.stop()
            self.board.close()
            self._server = self.board = None
            self.settings.change(on_at=0, playing="")
            self._host.lobby.edited.emit()
            self.changed.emit()

    def _on_changed(self) -> None:
        claims = set(self.board.claims.asking) if self.board else set()
        if self.board and claims - self._claims and not self._host.state.closed:
            self.claimed.emit(tr("phone-asks-laptop"))
        self._claims = claims
        self.changed.emit()

    def _note_the_game(self, *_: object) -> None:
        if self._server:
            playing = self._host.playing.session.saved.id if self._host.playing else ""
            self.settings.change(on_at=time.time(), playing=playing)


def _listen(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ip_address(address).version == 6 else socket.AF_INET
        return socket.create_server((address, port), family=family, backlog=128)
    except (OSError, ValueError, OverflowError) as error:
        number = error.errno if isinstance(error, OSError) else errno.EADDRNOTAVAIL
        cause = {errno.EADDRINUSE: "taken", errno.EADDRNOTAVAIL: "foreign"}.get(
            number or 0, "other"
        )
        reason = system_reason(error) if isinstance(error, OSError) else ""
        message = tr(
            "wifi-cannot-listen", cause=cause, address=address, port=str(port), reason=reason
        )
        raise CannotListen(message) from None

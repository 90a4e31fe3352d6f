"""Phones, turned on: the server, the switchboard, and the links that lead to them."""

import errno
import socket
import time
from collections.abc import Sequence
from ipaddress import ip_address

from PySide6.QtCore import QObject, QTimer, Signal

from ..play.host import GameHost
from ..play.lobby import EVENING, PhoneSettings
from ..storage.settings import Settings
from ..text.words import system_reason, tr
from .addresses import Address, authority, has_gone, own_addresses, successor
from .remote import Navigator
from .server import Server
from .switchboard import Switchboard

# Without it LINE's QR reader opens a browser of its own, which has other cookies.
_OWN_BROWSER = "?openExternalBrowser=1"
_WATCH_MS = 3000


class CannotListen(Exception):
    """Its text says why, and what to do."""


class Phones(QObject):
    changed = Signal()
    # A phone asks the moderator for a seat. It carries that in words.
    claimed = Signal(str)
    # The laptop's address has changed: phones need the new code, or the server could not follow.
    moved = Signal(str)
    stuck = Signal(str)

    def __init__(self, host: GameHost, go: Navigator, settings: Settings[PhoneSettings]) -> None:
        super().__init__()
        self._host, self._go, self.settings = host, go, settings
        self._server: Server | None = None
        self.board: Switchboard | None = None
        self.address = self._shown = ""
        self.port, self.on_since = 0, 0.0
        # Whether any phone has got through to this address, and whether it replaced another.
        self.reached = self.has_moved = False
        self.own: list[Address] = []
        # The one of them that phones are sent to, and whether somebody chose it.
        self._at: Address | None = None
        self._chosen = False
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.follow_the_network)
        self._claims: set[str] = set()
        host.switched.connect(self._on_switched)

    @property
    def offline(self) -> bool:
        """Whether no phone could reach the address in the links."""
        gone = self._at is not None and all(each.ip != self._at.ip for each in self.own)
        return gone or self.address.startswith("127.")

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
        kept, self.own = self.settings.now, own_addresses()
        going_on = time.time() - kept.on_at < EVENING
        if names is None:
            names = kept.names if going_on else ()
        if not address and going_on and has_gone(kept.address, self.own):
            # Phones are still calling the old one. The game is resumed before this is said.
            self.has_moved = not names
            QTimer.singleShot(0, self, self._tell_of_the_move)
        elif not address:
            # On a new evening the laptop may be on another network, or on one at last.
            here = any(each.ip == kept.address for each in self.own)
            if going_on or (here and not kept.address.startswith("127.")):
                address = kept.address
        chosen = self._chosen if self._server and address == self.address else bool(address)
        likeliest = self.own[0].ip if self.own else "127.0.0.1"
        self._serve(address or likeliest, kept.port if port is None else port, names)
        self._chosen = chosen and not self._everywhere
        self._lead_to(likeliest if self._everywhere else self.address)
        self._watch.start()

    def follow_the_network(self) -> None:
        """After sleep, or on another Wi-Fi, the laptop may have a new address."""
        before, self.own = self.own, own_addresses()
        if self._at and (new := successor(self._at, self.own, chosen=self._chosen)):
            link = self.players_link
            try:
                if not self._everywhere:
                    self._serve(new.ip, self.port, self.settings.now.names)
            except CannotListen as error:
                # It is tried again, since a new address may be listed before it can be used.
                if self.own != before:
                    self.stuck.emit(str(error))
            else:
                self._lead_to(new.ip)
                self.has_moved = self.players_link != link
                self._tell_of_the_move()
        if self.own != before:
            self.changed.emit()

    def turn_off(self) -> None:
        if self._server and self.board:
            self._server.stop()
            self.board.close()
            self._watch.stop()
            self._server = self.board = self._at = None
            self.has_moved = False
            self.settings.change(on_at=0, playing="")
            self._host.lobby.edited.emit()
            self.changed.emit()

    @property
    def _everywhere(self) -> bool:
        return ip_address(self.address).is_unspecified

    def _serve(self, address: str, port: int, names: Sequence[str]) -> None:
        if not self._server or (address, port) != (self.address, self.port):
            listener = _listen(address, port)
            if self._server:
                self._server.stop()
            if not self.board:
                self.board = Switchboard(self._host, self._go)
                self.board.changed.connect(self._on_changed)
            for phone in list(self.board.lines):
                self.board.disconnect_phone(phone)
            self.address, self.port = listener.getsockname()[:2]
            self._server = Server(listener, names, self.board)
            self.on_since, self.reached = self._host.clock.now(), False
        self.settings.change(address=self.address, port=self.port, names=tuple(names))

    def _lead_to(self, ip: str) -> None:
        """Put this address in the links, unless the laptop has a name."""
        self._at = next((each for each in self.own if each.ip == ip), None)
        self._shown = next(iter(self.settings.now.names), ip)
        self._note_the_game()
        assert self.board
        self.board.flush()
        self._host.lobby.edited.emit()

    def _tell_of_the_move(self) -> None:
        if self.has_moved and self.board:
            self.changed.emit()
            self.moved.emit(tr("wifi-new-address-notice"))

    def _on_changed(self) -> None:
        if self.board and any(line.open for line in self.board.lines.values()):
            self.reached = True
        claims = set(self.board.claims.asking) if self.board else set()
        if self.board and claims - self._claims and not self._host.state.closed:
            self.claimed.emit(tr("phone-asks-laptop"))
        self._claims = claims
        self.changed.emit()

    def _on_switched(self, fresh: bool) -> None:
        if fresh:
            self.has_moved = False
        self._note_the_game()

    def _note_the_game(self) -> None:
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

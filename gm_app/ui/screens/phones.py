"""The sheet that lets phones in: the codes, the address, and who holds which seat."""

from collections.abc import Callable
from functools import lru_cache

import segno
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QWidget

from ...play.host import GameHost
from ...text.words import tr
from ...web.phones import CannotListen, Phones
from ..widgets import kit
from ..widgets.invitation import Invitation, InvitationView
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px
from ..window.overlays import Sheet
from ..window.projector import Projector
from ..window.stage import Stage
from .phone_seats import SheetRow, seat_rows

# Seconds with no phone in sight, after which something is probably wrong.
PATIENCE = 45
_CHECKS = ("wifi", "guest", "firewall", "public", "blocked", "address", "hotspot")


@lru_cache(maxsize=4)
def _modules(link: str) -> list[list[int]]:
    return [list(each) for each in segno.make_qr(link, error="m").matrix_iter(border=4)]


def invitation(phones: Phones) -> Invitation | None:
    """For the table window, so it is never the moderator's."""
    if not phones.board:
        return None
    names = [guest.name for guest in phones.board.seating.joined]
    here = tr("phone-here", count=len(names), names=tr("app-comma").join(names)) if names else ""
    how = tr("wifi-scan-again" if phones.has_moved else "wifi-scan")
    lines = (how, tr("wifi-not-other-scanners"), here)
    return Invitation(_modules(phones.players_link), phones.short_link, lines)


class PhonesSheet(Sheet):
    """It stays up while players join, and whatever they change on the screen under it."""

    manual_page = "phones"

    def __init__(self, stage: Stage, host: GameHost, phones: Phones, projector: Projector) -> None:
        self._body = row(gap=20)
        super().__init__(stage, tr("phone-title"), self._body, 940, 600)
        self._host, self._phones, self._projector, self._state = (
            host,
            phones,
            projector,
            host.playing,
        )
        self._for_moderator, self._fault = False, ""
        self._shown: object = None
        self._code = kit.named(InvitationView(), "code", tr("wifi-scan"))
        self._address, self._about = (
            label("", "title", centre=True),
            label("", "muted", centre=True),
        )
        self._switch = button("", self._flip, icon="person", name="moderators-code")
        self._on_table = kit.toggle(tr("wifi-on-table"), self._project, name="on-table")
        self._new_link = button(tr("phone-new-link"), self._renew, icon="repeat", name="new-link")
        left = column(
            grow(self._code),
            self._address,
            self._about,
            self._on_table,
            self._new_link,
            self._switch,
            gap=6,
        )
        self._rows = column(gap=6)
        right = column(grow(kit.scrolled(column(self._rows, STRETCH))), self._network(), gap=8)
        kit.add(self._body, frame(left, "", width=350), grow(right))
        phones.changed.connect(self._show)
        self._impatient = QTimer(self, interval=1000)
        self._impatient.timeout.connect(self._show)
        self._impatient.start()
        self._listen("", None) if not phones.board else self._show()
        stage.lay_over(self)

    def outlive_screen(self) -> None:
        if self._host.playing is not self._state:
            self.dismiss()

    def _network(self) -> QWidget:
        self._addresses = kit.named(QComboBox(), "address", tr("wifi-address"))
        self._addresses.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._addresses.activated.connect(lambda: self._listen(self._addresses.currentData(), None))
        port = self._phones.port or self._phones.settings.now.port
        self._port = kit.number_box(
            tr("wifi-port"), 0, lambda port: self._listen(self._phones.address, port), name="port"
        )
        self._port.setFixedWidth(px(80))
        self._port.blockSignals(True)
        self._port.setRange(1024, 65535)
        self._port.setValue(port)
        self._port.blockSignals(False)
        off = button(tr("wifi-turn-off"), self._turn_off, name="phones-off")
        words = (label(tr(key), "muted", wrap=False) for key in ("wifi-address", "wifi-port"))
        return frame(
            row(next(words), grow(self._addresses), next(words), self._port, off, gap=8), ""
        )

    def _listen(self, address: str, port: int | None) -> None:
        self._fault = ""
        try:
            self._phones.turn_on(address, port)
        except CannotListen as error:
            self._fault = str(error)
        self._show()

    def _turn_off(self) -> None:
        self._phones.turn_off()
        self.dismiss()

    def _flip(self) -> None:
        self._for_moderator = not self._for_moderator
        self._show()

    def _renew(self) -> None:
        if board := self._phones.board:
            self._change(board.seating.take_remotes_back)

    def _project(self) -> None:
        self._projector.invite(invitation(self._phones) if self._on_table.isChecked() else None)

    def _change(self, work: Callable[[], object]) -> None:
        if board := self._phones.board:
            work()
            board.flush()
            self._host.lobby.edited.emit()

    def _show(self) -> None:
        phones, board = self._phones, self._phones.board
        closed = bool(self._host.playing and self._host.state.closed)
        secret = self._for_moderator and not closed
        link = "" if not board else phones.moderators_link if secret else phones.players_link
        self._code.invitation = Invitation(_modules(link)) if link else None
        self._code.update()
        self._address.setText(tr("phone-remote") if secret else phones.short_link if board else "")
        how = f"{tr('wifi-scan')}\n{tr('wifi-not-other-scanners')}"
        self._about.setText("" if not board else tr("phone-remote-note") if secret else how)
        kit.retitle(self._switch, tr("phone-players-code" if secret else "phone-moderators-code"))
        self._switch.setVisible(bool(board) and not closed)
        self._on_table.setVisible(bool(board) and not secret)
        self._on_table.setChecked(self._projector.invitation is not None)
        self._new_link.setVisible(secret)
        if not self._addresses.view().isVisible():
            self._list_addresses()
        lines = self._lines()
        if (
            shown := [(text, look, [each[:2] for each in ways]) for text, look, ways in lines]
        ) != self._shown:
            self._shown = shown
            kit.clear(self._rows)
            for text, look, ways in lines:
                buttons = [button(words, action, name=name) for name, words, action in ways]
                line = row(
                    grow(label(text) if look else OneLine(text)),
                    *buttons,
                    gap=6,
                    margin=(12, 3, 4, 3),
                )
                self._rows.addWidget(
                    frame(line, look or "well") if ways or not look else label(text, look)
                )

    def _list_addresses(self) -> None:
        phones, box = self._phones, self._addresses
        texts = {each.ip: f"{each.ip} · {each.interface}" for each in phones.own}
        if phones.board:
            texts.setdefault(phones.address, phones.address)
        if list(texts.values()) != [box.itemText(at) for at in range(box.count())]:
            box.clear()
            for ip, text in texts.items():
                box.addItem(text, ip)
        box.setCurrentIndex(max(0, box.findData(phones.address)))

    def _lines(self) -> list[SheetRow]:
        phones, board = self._phones, self._phones.board
        lines: list[SheetRow] = []
        if self._fault:
            lines.append((self._fault, "warning", []))
        if not board:
            return lines
        here = {phone for phone, line in board.lines.items() if line.open}
        if phones.has_moved:
            lines.append((tr("wifi-new-address"), "warning", []))
        if phones.offline:
            lines.append((tr("wifi-no-network"), "warning", []))
        lines.append((tr("wifi-connected", count=len(here)), "heading", []))
        if not phones.reached and self._host.clock.now() - phones.on_since >= PATIENCE:
            lines += [(tr(f"wifi-check-{each}"), "large", []) for each in _CHECKS]
        elif not board.lines:
            lines.append((tr("wifi-how"), "muted", []))
        return [*lines, *seat_rows(self._host, board, self._change)]

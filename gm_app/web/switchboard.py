"""Makes each phone's page and takes its taps, on the window's thread. It knows no network."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Annotated, Any

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.game import Event
from engine.questions import Refused

from ..play.commands import Command
from ..play.host import GameHost
from ..play.images import safe_picture
from ..play.page import Guest, Item, Page, doing, image_name, looks
from ..play.sight import Device, sight
from ..text.words import LANGUAGES, reading, refusal, tr, tr_in
from . import limits
from .claims import Claims
from .guest_pages import GuestPages
from .quick_taps import QuickTaps
from .remote import Navigator, Remote
from .seating import Seating
from .site import own_words

_Short = Annotated[str, msgspec.Meta(max_length=120)]
_TAPS_KEPT = 16


class Tap(msgspec.Struct):
    """`id` is the tap's own, and `key` that of the page on which it was made."""

    id: _Short
    key: _Short
    name: _Short
    value: str = ""


class Reply(msgspec.Struct):
    key: str = ""
    said: str = ""
    late: bool = False


@dataclass
class Connection:
    """A phone whose page is open. Its `revision` counts only what it was sent."""

    language: str
    device: Device
    mine: dict[str, Any] = field(default_factory=dict)
    replies: dict[str, Reply] = field(default_factory=dict)
    quick: QuickTaps = field(default_factory=QuickTaps)
    sent: dict[str, bytes] = field(default_factory=dict)
    revision: int = 0
    open: bool = False


class Switchboard(QObject):
    """`outlet` is handed triples of a phone, an event and its data."""

    # From another thread: a future, a function and its arguments.
    wanted = Signal(object)
    # Who is here, or holds or asks for what, may have changed.
    changed = Signal()

    def __init__(self, host: GameHost, go: Navigator) -> None:
        super().__init__()
        self.outlet: Callable[[list[tuple[str, str, bytes]]], None] = lambda _: None
        self.seating = Seating(host)
        self.claims = Claims(host, self.seating)
        self.lines: dict[str, Connection] = {}
        self._host, self._remote = host, Remote(host, go, self.seating, self.claims)
        self._guests = GuestPages(host, self.seating, self.claims)
        self._boot = secrets.token_hex(4)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.flush)
        self.wanted.connect(self._work, Qt.ConnectionType.QueuedConnection)
        self._heard: list[tuple[Any, Callable[..., None]]] = [
            (host.switched, self._on_switched),
            (host.changed, self._on_changed),
            (host.exposed, self._on_exposed),
            (host.lobby.closing, self.seating.put_away),
            (host.lobby.opened, self._on_opened),
            (host.lobby.edited, self.refresh),
            (host.ticked, self._on_tick),
            *(
                (each, self.refresh)
                for each in (host.room.spoke, host.room.changed, host.saving_changed)
            ),
        ]
        for signal, slot in self._heard:
            signal.connect(slot)
        self.seating.open_game(fresh=False)
        self._on_opened()

    def close(self) -> None:
        for signal, slot in self._heard:
            signal.disconnect(slot)
        self.wanted.disconnect(self._work)
        self._soon.stop()
        self._heard.clear()
        lobby = self._host.lobby
        lobby.seats, lobby.people, lobby.waiting = frozenset(), {}, {}
        self._host.refresh()

    def hello(self, phone: str, secret: str) -> bool:
        try:
            right = self.seating.hand_remote(phone, secret)
        except Refused:
            return False
        if right:
            # Scanning the code is a deliberate act on that phone.
            _uncover(self._line_to(phone).device)
        self.refresh()
        return right

    def connect_phone(self, phone: str, language: str) -> bool:
        guests, held = self.seating.guests, self.seating.held

        def looks_on(each: str) -> bool:
            return not (
                each in held or (each in guests and (guests[each].joined or guests[each].remote))
            )

        others = (each for each, line in self.lines.items() if line.open and each != phone)
        if looks_on(phone) and sum(map(looks_on, others)) >= limits.ONLOOKERS:
            return False
        # A closed line is kept for a while, so that a tap which is sent again is still known.
        closed = [each for each, line in self.lines.items() if not line.open and each != phone]
        for each in closed[: -limits.GUESTS]:
            del self.lines[each]
        line = self._line_to(phone)
        line.language, line.open, line.sent = language, True, {}
        self.seating.here.add(phone)
        self._send([phone])
        self.refresh()
        return True

    def disconnect_phone(self, phone: str) -> None:
        if line := self.lines.get(phone):
            line.open = False
            self.seating.here.discard(phone)
            self.refresh()

    def tap(self, phone: str, tap: Tap) -> Reply:
        """A repeat gets the same reply and does nothing. A tap on an older page is mostly late."""
        line = self.lines.get(phone)
        if line is None:
            return Reply(late=True)
        if tap.id not in line.replies:
            line.replies[tap.id] = self._take(phone, line, tap)
            for old in list(line.replies)[:-_TAPS_KEPT]:
                del line.replies[old]
        return line.replies[tap.id]

    def refresh(self, *_: object) -> None:
        self._soon.start()

    def flush(self) -> None:
        self._settle()
        self._soon.stop()
        self._send(list(self.lines))
        self.changed.emit()

    def _work(self, order: tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]) -> None:
        done, work, given = order
        if self._heard and done.set_running_or_notify_cancel():
            try:
                done.set_result(work(*given))
            except Exception as error:
                # The phone must not wait for ever, and the laptop reports it like any fault.
                done.set_exception(error)
                raise

    def _line_to(self, phone: str) -> Connection:
        """A remote that turns up in the middle of a game may be in anybody's hands."""
        new = Connection(LANGUAGES[0], Device(covered=self._host.playing is not None))
        return self.lines.setdefault(phone, new)

    def _settle(self) -> None:
        self.seating.settle()
        self.claims.follow()

    def _take(self, phone: str, line: Connection, tap: Tap) -> Reply:
        host, page = self._host, self._page(phone, {})
        if tap.name not in page.offers or not (
            tap.key == page.key or line.quick.allows(page, tap.key, tap.name)
        ):
            return Reply(page.key, tr_in(line.language, "phone-too-late"), late=True)
        action, host.last_remark = page.offers[tap.name], None
        line.mine.pop("lapsed", None)
        try:
            command = action if isinstance(action, Command) else action(tap.value)
            if command and sight(line.device, host.playing).runs_the_game:
                self._remote.send(page, command, line.device)
            elif command:
                host.take(command)
        except Refused as error:
            host.last_remark = partial(refusal, error)
        with reading(line.language):
            said = host.last_remark() if host.last_remark else ""
        self._settle()
        self.refresh()
        led_to = self._page(phone, {}).key
        line.quick.note(page, tap.name, led_to)
        return Reply(led_to, said)

    def _page(self, phone: str, shared: dict[Hashable, Any]) -> Page:
        line, guest = self.lines[phone], self.seating.guests.get(phone) or Guest()
        page, device = Page(guest, line.mine, shared), line.device
        device.moderates = guest.remote
        device.seat = page.shared("held", lambda: self.seating.held).get(phone)
        remote = sight(device, self._host.playing).runs_the_game
        with reading(line.language):
            if remote:
                self._remote.fill(page, device)
            else:
                self._guests.fill(page, phone, device.seat)
            if guest.remote and not page.shown_to_a_player:
                page.body += self._switch(page, device, to_remote=not remote)
            page.show_warning()
        # After a restart the remote cannot tell whether its last tap was taken.
        key = f"{self._boot}/{page.key}" if remote else page.key
        page.key = hashlib.sha256(key.encode()).hexdigest()[:12]
        page.look = looks(page.look, remote=remote)
        return page

    def _switch(self, page: Page, device: Device, *, to_remote: bool) -> list[Item]:
        """The moderator's phone may have a seat too. With no moderator it has nothing else."""
        state = self._host.playing
        if (state and state.closed) or page.mine.get("sheet"):
            return []
        if not to_remote:
            as_player = doing(setattr, device, "as_player", True)
            return [page.button("to-seat", tr("phone-to-seat"), as_player, "quiet")]
        text, lift = tr("phone-to-remote"), doing(_uncover, device)
        if state and not state.match.over:
            lift = page.warning_first("to-remote", text, tr("phone-to-remote-note"), lift)
        return [page.button("to-remote", text, lift, "quiet")]

    def _send(self, phones: Sequence[str], *, pages: bool = True) -> None:
        """Only what has changed for a phone goes out, so that a message is no news by itself."""
        shared: dict[str, dict[Hashable, Any]] = defaultdict(dict)
        clock, events = self._host.table_clock, []
        for phone in phones:
            line = self.lines[phone]
            if not line.open:
                continue
            now = {"clock": msgspec.json.encode(clock)}
            if pages or line.device.moderates:
                page = self._page(phone, shared[line.language])
                if page.pictures:
                    now["art"] = _pictures(page.pictures)
                now["page"] = _encoded(page, line.language)
            for event, data in now.items():
                if line.sent.get(event) != data:
                    line.sent[event], line.revision = data, line.revision + 1
                    events.append((phone, event, b"%s\nid: %d" % (data, line.revision)))
        if events:
            self.outlet(events)

    def _on_switched(self, fresh: bool) -> None:
        self.seating.open_game(fresh=fresh)
        self.seating.tell_the_lobby()
        self.claims.asking.clear()
        held, playing = self.seating.held, self._host.playing is not None
        for phone, line in self.lines.items():
            line.mine.clear()
            line.device.as_player = False
            line.device.covered = playing and (phone in held or not fresh)
        self.refresh()

    def _on_changed(self, news: Sequence[Event] | None) -> None:
        self.seating.follow(playing_on=news is not None)
        self.refresh()

    def _on_exposed(self, but: Device | None) -> None:
        for line in self.lines.values():
            line.device.covered = line.device is not but
        self.refresh()

    def _on_opened(self) -> None:
        self.seating.open_draft()
        self.seating.tell_the_lobby()
        self.refresh()

    def _on_tick(self) -> None:
        # It can come in the middle of a change.
        if not self._soon.isActive():
            QTimer.singleShot(0, self, lambda: self._send(list(self.lines), pages=False))


def _uncover(device: Device) -> None:
    device.covered = device.as_player = False


@lru_cache(maxsize=2)
def _pictures(images: tuple[str, ...]) -> bytes:
    return msgspec.json.encode({image_name(image): safe_picture(image) for image in images})


def _encoded(page: Page, language: str) -> bytes:
    other = LANGUAGES[LANGUAGES.index(language) - 1]
    with reading(language):
        switch = Item("language", tr("app-other-language"), look="quiet", value=other)
        words = page.shared("words", own_words)
    parts = {
        "head": [page.title, switch],
        "banners": page.banners,
        "body": page.body,
        "foot": page.foot,
    }
    return msgspec.json.encode({"key": page.key, "look": page.look, "words": words, **parts})

"""Phones with no browser and no network: they talk to the switchboard itself."""

import json
from functools import partial
from itertools import count

from PySide6.QtCore import QCoreApplication

from gm_app.fox.draft import FoxDraft
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.squid.draft import SquidDraft
from gm_app.web.switchboard import Switchboard, Tap
from gm_app.werewolf.draft import WerewolfDraft

from ..evening import Evening
from ..fox.tables import NAMES

PARTS = ("head", "banners", "body", "foot")


def every_item(items):
    for item in items:
        yield item
        yield from every_item(item.get("items", ()))


class Handset:
    """`received` is every byte that it was sent, replies included."""

    def __init__(self, table, name, language="en"):
        self.table, self.name, self.received, self.page = table, name, [], {}
        self.clock, self._ids = "", count()
        table.handsets[name] = self
        self.connect(language)

    def connect(self, language="en"):
        assert self.table.board.connect_phone(self.name, language)
        self.table.settle()

    def hear(self, event, data):
        self.received.append((self.table.clock.now(), event, data))
        setattr(self, event, json.loads(data.partition(b"\nid: ")[0]))

    def items(self, *parts):
        return list(every_item(item for part in parts or PARTS for item in self.page[part]))

    def offers(self):
        return [item["tap"] for item in self.items() if "tap" in item]

    def text(self):
        return "\n".join(item.get(key, "") for item in self.items() for key in ("text", "note"))

    def send(self, name, value="", *, key=None, id=None):
        tap = Tap(id or str(next(self._ids)), key or self.page["key"], name, value)
        reply = self.table.board.tap(self.name, tap)
        self.received.append((self.table.clock.now(), "reply", repr(reply).encode()))
        self.table.settle()
        return reply

    def tap(self, name, value=""):
        assert name in self.offers(), f"no {name} among {self.offers()}"
        reply = self.send(name, value)
        assert not reply.late
        return reply.said

    type = tap


class Nearby:
    """The handsets around a host. With a window's, they take the place of its server."""

    def __init__(self, desk):
        self.clock = desk.clock
        self.attend(desk.shell.phones.board)

    def attend(self, board):
        self.handsets, self.board = {}, board
        board.outlet = self._deliver

    def seat(self, names=NAMES[:8]):
        """A phone for each name, by seat."""
        phones = {seat: Handset(self, name) for seat, name in enumerate(names, 1)}
        for phone in phones.values():
            phone.tap("join", phone.name)
        return phones

    def remote(self, language="en"):
        assert self.board.hello("remote", self.board.seating.secret)
        return Handset(self, "remote", language)

    def settle(self):
        self.clock.advance(0)
        for _ in range(2):
            QCoreApplication.processEvents()

    def _deliver(self, events):
        for phone, event, data in events:
            if phone in self.handsets:
                self.handsets[phone].hear(event, data)


class Table(Evening, Nearby):
    """A host with phones on, and no window."""

    def __init__(self, library=None, **voice):
        super().__init__(library, **voice)
        self.attend(Switchboard(self.host, self))

    def start(self, game, setup):
        self.host.play(Session.start(self.host.library, game_kind(game), setup), fresh=True)
        self.host.lobby.unstarted.pop(game, None)
        self.settle()
        return self

    def send(self, command, seconds=1):
        super().send(command, seconds)
        self.settle()

    def restart(self, calling_back=None):
        """The app is killed and started again. It resumes its game, and the phones call back."""
        self.board.close()
        self.clock.due.clear()
        game, handsets = self.host.playing and self.host.state.session.saved.id, self.handsets
        self.launch(self.host.library)
        self.attend(Switchboard(self.host, self))
        self.handsets = handsets
        if game:
            self.open_game(game)
        for name in handsets if calling_back is None else calling_back:
            handsets[name].connect()
        return handsets

    def go_home(self):
        self.host.leave()

    def set_up(self, game, previous=None):
        self.host.leave()
        kind = {"fox": FoxDraft, "werewolf": WerewolfDraft, "squid": SquidDraft}[game]
        after = partial(kind.after, self.host.library) if game == "werewolf" else kind.after
        draft = after(previous) if previous else self.host.lobby.unstarted.get(game)
        self.host.lobby.set_up(game, draft or kind())
        self.settle()

    def open_game(self, game_id):
        self.host.play(Session.resume(self.host.library, self.host.library.load(game_id)))

    def wait(self, seconds):
        """A second at a time, as the phones would see it pass."""
        for _ in range(seconds):
            self.clock.advance(1)
            self.settle()

    def wait_until(self, done):
        for _ in range(2000):
            if done():
                return
            self.wait(1)
        raise AssertionError(f"stuck at {self.match.questions[:1]}")

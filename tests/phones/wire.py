"""The Wi-Fi between the browser and the laptop: a proxy on loopback that a test can spoil."""

import selectors
import socket
import threading
from contextlib import suppress


class Wire:
    """While it is `down` it refuses, and while `deaf` it loses whatever the laptop sends.

    While it `eats_cookies` the browser is given none, as if it had blocked them.
    """

    def __init__(self):
        self.to_port, self.down, self.deaf, self.bytes_down = 0, False, False, 0
        self.eats_cookies = False
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self.port = self._listener.getsockname()[1]
        self._ends, self._laptops = {}, set()
        self._cutting, self._cut, self._closing = False, threading.Event(), False
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def cut(self):
        self._cut.clear()
        self._cutting = True
        assert self._cut.wait(5)

    def close(self):
        self.cut()
        self._closing = True
        self._thread.join()
        self._listener.close()

    def _run(self):
        while not self._closing:
            for key, _ in self._selector.select(0.02):
                self._accept() if key.fileobj is self._listener else self._carry(key.fileobj)
            if self._cutting:
                while self._ends:
                    self._drop(next(iter(self._ends)))
                self._cutting = False
                self._cut.set()

    def _accept(self):
        phone, _ = self._listener.accept()
        try:
            if self.down:
                raise ConnectionError
            laptop = socket.create_connection(("127.0.0.1", self.to_port))
        except OSError:
            phone.close()
            return
        self._ends |= {phone: laptop, laptop: phone}
        self._laptops.add(laptop)
        for end in (phone, laptop):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(end, selectors.EVENT_READ)

    def _carry(self, end):
        with suppress(OSError, KeyError):
            if data := end.recv(1 << 16):
                self.bytes_down += len(data) if end in self._laptops else 0
                if self.eats_cookies:
                    data = data.replace(b"Set-Cookie:", b"Not-Cookie:")
                if not (self.deaf and end in self._laptops):
                    self._ends[end].sendall(data)
                return
        self._drop(end)

    def _drop(self, end):
        for each in (end, self._ends[end]) if end in self._ends else ():
            del self._ends[each]
            self._laptops.discard(each)
            self._selector.unregister(each)
            each.close()

"""A phone in WebKitGTK, the engine of every iPhone, on a screen and a message bus of its own."""

import hashlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from PySide6.QtCore import ClassInfo, QObject, Slot
from PySide6.QtDBus import QDBusConnection

from .browser import PATIENCE
from .caller import while_running
from .handset import PARTS, every_item

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
INSTALLED = MINI_BROWSER and all(map(shutil.which, ("WebKitWebDriver", "Xvfb", "dbus-daemon")))
_SAVER = "org.freedesktop.ScreenSaver"
# It names no services, so the bus starts none.
_BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@ClassInfo({"D-Bus Interface": _SAVER})
class ScreenSaver(QObject):
    """What a browser asks to keep the screen lit."""

    held_off = False

    @Slot(str, str, result="uint")
    def Inhibit(self, _program, _reason):
        self.held_off = True
        return 1

    @Slot("uint")
    def UnInhibit(self, _cookie):
        self.held_off = False


class Desktop(ExitStack):
    """A screen, and a bus with a screen saver on it. Closing it ends all that it has started."""

    def open(self, folder):
        (folder / "bus.conf").write_text(_BUS, encoding="utf-8")
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "NO_AT_BRIDGE": "1"}
        screen = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
        bus = self.start("dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address")
        address = bus.stdout.readline().strip()
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        self.environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        self.saver, connection = ScreenSaver(), QDBusConnection.connectToBus(address, _SAVER)
        self.callback(QDBusConnection.disconnectFromBus, _SAVER)
        slots = QDBusConnection.RegisterOption.ExportAllSlots
        for path in ("/ScreenSaver", "/org/freedesktop/ScreenSaver"):
            assert connection.registerObject(path, self.saver, slots)
        assert connection.registerService(_SAVER)

    def start(self, *command):
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        process = subprocess.Popen(command, env=self.environment, start_new_session=True, **quiet)
        self.enter_context(process)
        self.callback(_end_with_its_children, process)
        return process


def _end_with_its_children(process):
    # Asked first, so that it takes its socket away.
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


class WebKitPhone:
    """It has a mouse for a finger. WebDriver is called on a thread, while this runs the window."""

    def __init__(self, desktop, desk):
        self.desk, self._thread = desk, desktop.enter_context(ThreadPoolExecutor(1))
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        desktop.environment["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"
        desktop.start("WebKitWebDriver", "--host=127.0.0.1", f"--port={self._port}")
        self.until(self._driver_is_up, "for WebKitWebDriver")
        browser = {"binary": str(MINI_BROWSER), "args": ["--automation", "--autoplay-policy=allow"]}
        # The app is its own proxy, so that it is reached under a name that is not localhost.
        proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{desk.shell.phones.port}"}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": browser, "proxy": proxy}}
        self._session = ""
        self._session = "/" + self._call("", {"capabilities": wanted})["sessionId"]
        self._call("/url", {"url": desk.shell.phones.players_link})
        self.until(lambda: self.run("document.querySelector('.title') !== null"), "for the page")
        token = self._call("/cookie/nightcall")["value"]
        self.hash = hashlib.sha256(token.encode()).hexdigest()

    def until(self, done, what):
        end = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < end, f"waited in vain {what}"
            self._do(time.sleep, 0.02)

    def run(self, expression):
        return self._call("/execute/sync", {"script": f"return {expression}", "args": []})

    def sees(self, words):
        self.until(lambda: words in self.run("document.body.innerText"), f"for {words}")

    def offers(self):
        """Once it shows those of the page that it was last sent."""
        self.desk.settle()
        line = self.desk.shell.phones.board.lines[self.hash]
        shown = "[...document.querySelectorAll('[data-tap]')].map((each) => each.dataset.tap)"

        def sent():
            page = json.loads(line.sent["page"])
            items = every_item(item for part in PARTS for item in page[part])
            return sorted(item["tap"] for item in items if "tap" in item)

        self.until(lambda: sorted(self.run(shown)) == sent(), "for its page")
        return sent()

    def tap(self, name):
        assert name in self.offers()
        self._sending(lambda: self.press(f'[data-tap="{name}"]', "pointerDown", "pointerUp"))

    def type(self, name, text):
        self.press(f'[data-tap="{name}"] input', "pointerDown", "pointerUp")
        box = self._find(f'[data-tap="{name}"] input')
        enter = "\ue007"
        path = f"/element/{next(iter(box.values()))}/value"
        self._sending(lambda: self._call(path, {"text": text + enter}))

    def press(self, selector, *steps):
        """The pause keeps it from being taken for a bounce."""
        self.run(f"document.querySelector('{selector}').scrollIntoView({{ block: 'nearest' }})")
        actions = [
            {"type": "pause", "duration": 400},
            {"type": "pointerMove", "origin": self._find(selector), "x": 0, "y": 0},
            *({"type": step, "button": 0} for step in steps),
        ]
        self._call("/actions", {"actions": [{"type": "pointer", "id": "it", "actions": actions}]})

    def _sending(self, gesture):
        replies = self.desk.shell.phones.board.lines[self.hash].replies
        before = set(replies)
        gesture()
        self.until(lambda: set(replies) - before, "for the tap")
        assert not list(replies.values())[-1].late

    def _find(self, selector):
        return self._call("/element", {"using": "css selector", "value": selector})

    def _driver_is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def _call(self, path, body=None):
        def call():
            with closing(HTTPConnection("127.0.0.1", self._port, timeout=3 * PATIENCE)) as driver:
                method, data = ("POST", json.dumps(body)) if body else ("GET", None)
                driver.request(method, f"/session{self._session}{path}", data)
                response = driver.getresponse()
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        return self._do(call)

    def _do(self, work, *given):
        return while_running(self.desk.settle, self._thread.submit(work, *given))

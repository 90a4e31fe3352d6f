"""Phones in real Chromium. Playwright has a thread of its own, while this one runs the window."""

import hashlib
import math
import shutil
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QImage

from .wire import Wire

# Not localhost, which a browser trusts with more than a laptop's address gets.
NAME = "phone.test"
# The headless shell comes first, since it builds no toolbar for each phone.
_PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
PATIENCE = 20
_REVISIONS = """{
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (name, hear) {
        listen.call(this, name, (event) => {
            hear(event);
            window.revision = +event.lastEventId;
            if (name === "page") window.key = JSON.parse(event.data).key;
        });
    };
}"""
_TOUCH = "Input.dispatchTouchEvent"
_OFFERS = "[...document.querySelectorAll('[data-tap]')].map((each) => each.dataset.tap)"
# Where it is, once it is in view, and whether a finger there would land on it.
_SPOT = """(selector) => {
    const control = document.querySelector(selector);
    if (!control) return null;
    const folds = [...document.querySelectorAll("details:not([open])")];
    const shut = folds.find((each) => each.contains(control));
    const target = shut ? shut.querySelector("summary") : control;
    if (target.closest("#banners > *")?.getAnimations().length) return null;
    target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return {
        ...box.toJSON(),
        shut: !!shut && target !== control,
        reachable: target.contains(top),
        slow: control.matches(".slow"),
    };
}"""


class Browser:
    """`desk` is the window under test, if it is in this process."""

    def __init__(self):
        self.wire, self.desk, self.phones = Wire(), None, []
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.do(lambda: sync_playwright().start())
        here = f"MAP {NAME} 127.0.0.1:{self.wire.port}"
        rules = f"--host-resolver-rules={here}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        flags = [rules, "--no-proxy-server", "--disable-gpu", "--renderer-process-limit=2"]
        self.chromium = self.do(
            self._playwright.chromium.launch, executable_path=CHROMIUM, args=flags
        )

    def do(self, work, *given, **named):
        done = self._thread.submit(work, *given, **named)
        while wait([done], 0.002).not_done:
            self.pump()
        return done.result()

    def pump(self):
        if self.desk:
            self.desk.clock.advance(0)
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def until(self, done, what=""):
        """Returns what `done` gave at last."""
        end, pause = time.monotonic() + PATIENCE, 0.005
        while not (result := done()):
            assert time.monotonic() < end, f"waited in vain {what}"
            self.do(time.sleep, pause)
            # Asking takes the processor from what is being waited for.
            pause = min(0.05, pause * 1.5)
        return result

    def attend(self, desk):
        self.desk = desk
        assert not desk.shell.take_up_phones("127.0.0.1", 0, [NAME])
        self.wire.to_port = desk.shell.phones.port

    def player(self, name="", **how):
        phone = Phone(self, self.desk.shell.phones.players_link, **how)
        if name:
            phone.type("join", name)
        return phone

    def remote(self, **how):
        return Phone(self, self.desk.shell.phones.moderators_link, **how)

    def cut(self):
        """Until the laptop has noticed. The phones come back by themselves."""
        self.wire.cut()
        lines = self.desk.shell.phones.board.lines
        self.until(lambda: not any(line.open for line in lines.values()))

    def clear(self):
        """Returns whatever went wrong in a page."""
        phones, self.phones = self.phones, []
        for phone in phones:
            self.do(phone.context.close)
        self.desk = None
        self.wire.down = self.wire.deaf = self.wire.eats_cookies = False
        return [fault for phone in phones for fault in phone.faults]

    def close(self):
        self.do(self.chromium.close)
        self.do(self._playwright.stop)
        self._thread.shutdown()
        self.wire.close()


class Phone:
    """`script` runs before each page's own. With no `link`, no tab is opened yet."""

    def __init__(self, browser, link, *, locale="en-GB", size=(320, 568), density=1, script=""):
        self.browser, self.do, self.faults, self.taps = browser, browser.do, [], 0
        self.last_tap = (0, (0, 0))
        how = {"is_mobile": True, "has_touch": True, "device_scale_factor": density}
        # A piece that is still sliding would be missed.
        how["reduced_motion"] = "reduce"
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = self.do(
            browser.chromium.new_context, viewport=viewport, locale=locale, **how
        )
        browser.phones.append(self)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.do(self.context.add_init_script, _REVISIONS + script)
        if not link:
            return
        self.page = self.open_tab(link)
        (cookie,) = self.do(self.context.cookies)
        self.cookie, self.hash = cookie, hashlib.sha256(cookie["value"].encode()).hexdigest()
        self.sync()

    def open_tab(self, link, first=".title"):
        page = self.do(self.context.new_page)
        self.do(page.on, "pageerror", lambda error: self.faults.append(str(error)))
        self.do(page.on, "console", self._on_console)
        self.do(page.goto, link)
        is_there = "(each) => document.querySelector(each)?.checkVisibility()"
        self.browser.until(lambda: self.do(page.evaluate, is_there, first), f"for {first}")
        return page

    def run(self, script, given=None):
        return self.do(self.page.evaluate, script, given)

    def sync(self):
        """Until it shows all that the window has sent it."""
        if desk := self.browser.desk:
            self.browser.pump()
            self.browser.pump()
            lines = desk.shell.phones.board.lines
            line = lines[self.hash]
            self.browser.until(lambda: self.run("window.revision") == line.revision and line.open)

    def offers(self):
        self.sync()
        return self.run(_OFFERS)

    def text(self):
        self.sync()
        return self.run("document.body.innerText")

    def sees(self, words):
        shown = partial(self.run, "document.body.innerText")
        try:
            self.browser.until(lambda: words in shown(), f"for {words}")
        except AssertionError as error:
            error.add_note(f"It shows: {shown()}")
            raise

    def tap(self, name):
        """Returns what the laptop said to it. A slow button is held for as long as it takes."""
        self.sync()
        spot, slow = self._reach(f'[data-tap="{name}"]')
        if not slow:
            return self._sending(lambda: self.page.touchscreen.tap(*spot))
        self.do(self.page.mouse.move, *spot)
        said = self._sending(self.page.mouse.down)
        self.let_go()
        return said

    def touch(self, selector):
        """Something that the phone sees to by itself."""
        self.do(self.page.touchscreen.tap, *self.aim(selector))

    def type(self, name, text):
        self.sync()
        box = f'[data-tap="{name}"] input'
        self.touch(box)
        self.run("(each) => document.querySelector(each).select()", box)
        self.do(self.page.keyboard.insert_text, text)
        return self._sending(lambda: self.page.keyboard.press("Enter"))

    def hold(self, selector=".held"):
        self.sync()
        self.do(self.page.mouse.move, *self.aim(selector))
        self.do(self.page.mouse.down)

    def let_go(self):
        self.do(self.page.mouse.up)

    def flick(self, share):
        marble, track = (self.run(_SPOT, each) for each in (".shooter", ".flick"))
        x, y = marble["x"] + marble["width"] / 2, marble["y"] + marble["height"] / 2
        back = x - share * (track["width"] - marble["width"])
        touch = partial(self.do(self.context.new_cdp_session, self.page).send, _TOUCH)
        self.do(touch, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        self.do(touch, {"type": "touchMove", "touchPoints": [{"x": back, "y": y + 10}]})
        return self._sending(lambda: touch({"type": "touchEnd", "touchPoints": []}))

    def aim(self, selector):
        """A point of a control, which is unfolded first, and where a tap is no bounce."""
        return self._reach(selector)[0]

    def _reach(self, selector):
        box = self.browser.until(lambda: self.run(_SPOT, selector), f"for {selector}")
        assert box["reachable"], f"{selector} is out of reach"
        middle, (then, last) = box["y"] + box["height"] / 2, self.last_tap
        ends = ((box["left"] + 9, middle), (box["right"] - 9, middle))
        spot = max(ends, key=lambda end: math.dist(end, last))
        if math.dist(spot, last) < 26:
            self.do(time.sleep, max(0, then + 0.5 - time.monotonic()))
        self.last_tap = time.monotonic(), spot
        if not box["shut"]:
            return spot, box["slow"]
        self.do(self.page.touchscreen.tap, *spot)
        return self._reach(selector)

    def photograph(self, path=None):
        self.sync()
        return self.do(self.page.screenshot, path=path)

    def brightness(self):
        image = QImage.fromData(self.photograph()).convertToFormat(QImage.Format.Format_Grayscale8)
        return sum(bytes(image.constBits())) / image.sizeInBytes()

    def _sending(self, gesture):
        def send():
            with self.page.expect_response(
                lambda each: each.url.endswith("/tap") and each.status != 429
            ) as reply:
                gesture()
            return reply.value.json()

        reply, self.taps = self.do(send), self.taps + 1
        assert not reply["late"]
        self.sync()
        if not self.browser.desk:
            self.browser.until(lambda: self.run("window.key") == reply["key"])
        return reply["said"]

    def _on_console(self, message):
        # A cut connection is reported too, and is no fault of the page's.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

"""Squid Game on a team's phone in Chromium, under a clumsy thumb and on slow Wi-Fi."""

import time
from random import Random

import pytest

from engine.squid.table import GAMES
from gm_app.web.switchboard import Switchboard

from ..squid.tables import setup_of
from .games import with_teams_of
from .hands import play_squid

# While `holding`, a request waits in the phone.
SLOW_REQUESTS = """{
    const send = window.fetch;
    window.fetch = async (...request) => {
        do await new Promise((resolve) => setTimeout(resolve, 10));
        while (window.holding);
        return send(...request);
    };
}"""
# By how many pixels the page would scroll, and the shortest side of what takes a tap on the board.
MEASURES = """() => {
    const body = document.getElementById("body");
    const sides = [...document.querySelectorAll(".scene > [data-tap]")].flatMap((each) => {
        const target = getComputedStyle(each, "::after");
        return [target.width, target.height].map(parseFloat);
    });
    const asks = !!document.querySelector(".news.latest");
    return [asks ? body.scrollHeight - body.clientHeight : 0, Math.min(99, ...sides)];
}"""


def against_bots(browser, teams, games, script="", **how):
    desk, phone = browser.desk, browser.player("Ann", size=(360, 640), script=script)
    desk.shell.set_up("squid")
    phone.tap("team-white")
    setup = setup_of(teams, games, deals=True, bots=("pink", "red", "yellow"), **how)
    desk.shell.start("squid", with_teams_of(desk.host, setup))
    return phone


@pytest.fixture
def taken(monkeypatch):
    """Each tap that reached the laptop, and whether it counted."""
    taps, take = [], Switchboard._take

    def noting(board, phone, line, tap):
        reply = take(board, phone, line, tap)
        taps.append((tap.name, not reply.late))
        return reply

    monkeypatch.setattr(Switchboard, "_take", noting)
    return taps


class Clumsy:
    """It taps everything twice before the first request leaves: as a bounce, or out of impatience.

    Its taps carry their own times, so that a busy machine does not turn one into the other.
    """

    def __init__(self, phone, taken, rng):
        self.phone, self.taken, self.rng, self.meant = phone, taken, rng, []
        self.offers, self._time = phone.offers, time.time()
        self._input = phone.do(phone.context.new_cdp_session, phone.page)

    def tap(self, name):
        phone, before = self.phone, len(self.taken)
        # The others answer nothing by themselves, and may well be taken twice.
        impatient = (name == "go" or "=" in name) and self.rng.random() < 0.5
        phone.last_tap = (0, (0, 0))
        spot = phone.aim(f'[data-tap="{name}"]')
        phone.do(self._twice, spot, 0.7 if impatient else 0.1)
        self.meant.append(name)
        phone.browser.until(lambda: len(self.taken) > before + impatient, f"for {name}")

    def _twice(self, spot, apart):
        self.phone.page.evaluate("window.holding = true")
        for wait in (1, apart):
            self._time += wait
            at = {"x": spot[0], "y": spot[1], "timestamp": self._time}
            for step in ("mousePressed", "mouseReleased"):
                click = {"type": step, "button": "left", "clickCount": 1}
                self._input.send("Input.dispatchMouseEvent", {**click, **at})
        self.phone.page.evaluate("window.holding = false")

    def flick(self, share):
        self.meant.append("flick")
        self.phone.flick(share)


def test_a_series_with_delayed_requests_and_doubled_taps(browser, desk, taken):
    phone, rng = against_bots(browser, 4, GAMES, SLOW_REQUESTS, size=2, seed=1), Random(1)
    taken.clear()
    clumsy, cut = Clumsy(phone, taken, rng), False
    while not desk.match.over:
        assert not desk.host.prompt.private
        if desk.game.board.name == "marbles" and not cut:
            browser.cut()
            cut = True
        phone.sync()
        scrolls, smallest = phone.run(MEASURES)
        assert (scrolls, smallest > 43) == (0, True)
        assert play_squid(clumsy, rng)
    assert [name for name, counted in taken if counted] == clumsy.meant
    assert sum(not counted for _, counted in taken) > 10
    assert desk.actions == 0
    assert len(desk.game.scores) == 4 * len(GAMES)
    phone.sees("Wins tonight")


def test_only_a_pull_rolls_the_marble(browser, desk, taken):
    phone, rng = against_bots(browser, 3, ["marbles"], size=2, seed=1), Random(1)
    while "flick" not in (offers := phone.offers()):
        phone.tap("option-roll") if "option-roll" in offers else play_squid(phone, rng)
    taken.clear()
    mouse, touch = phone.page.mouse, phone.page.touchscreen
    track = phone.run("document.querySelector('.flick').getBoundingClientRect().toJSON()")
    left, marble, y = track["left"] + 40, track["right"] - 28, track["y"] + 28
    for x in (left, left, marble, marble):
        browser.do(touch.tap, x, y)
    phone.sees("Pull the marble back first")
    for start, end in ((left + 150, left), (marble, marble - 12)):
        for step, *spot in (
            (mouse.move, start, y),
            (mouse.down,),
            (mouse.move, end, y),
            (mouse.up,),
        ):
            browser.do(step, *spot)
    browser.do(phone.page.press, ".shooter", "Enter")
    phone.flick(0.8)
    assert taken == [("flick", True)]
    rolls = [each for each in desk.game.events if each.kind == "rolled" and each["team"] == "white"]
    assert [0 <= each["distance"] < 80 for each in rolls] == [True]


def test_a_piece_slides_when_the_round_is_settled(browser):
    phone = against_bots(browser, 3, ["red_light"], seed=3)
    phone.tap("go")
    browser.do(phone.page.emulate_media, reduced_motion="no-preference")
    phone.run("""addEventListener("transitionrun", ({ target, propertyName }) => {
        if (target.matches(".chip.own") && propertyName === "left") window.slid = target.ariaLabel;
    })""")
    phone.tap(next(name for name in phone.offers() if name.endswith("=1")))
    assert browser.until(lambda: phone.run("window.slid")) == "your no.\xa01, space 1"

"""Squid Game on a team's phone in Chromium, under a clumsy thumb and on slow Wi-Fi."""

import time
from random import Random

import pytest

from engine.squid.table import GAMES
from gm_app.web.switchboard import Switchboard

from ..squid.tables import setup_of
from .games import with_teams_of
from .hands import among, play_squid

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
    """It taps everything twice. Once a game it waits 700 ms for an answer, and then taps again."""

    def __init__(self, phone, taken):
        self.phone, self.taken, self.meant, self.slow_in = phone, taken, [], set()
        self.offers = phone.offers

    def tap(self, name):
        phone, browser = self.phone, self.phone.browser
        game = browser.desk.game.board.name
        slow = game not in self.slow_in and bool(among([name], "go", game))
        self.slow_in |= {game} if slow else set()
        spot, before = phone.aim(f'[data-tap="{name}"]'), len(self.taken)
        phone.run("window.holding = true")
        if slow:
            browser.do(phone.page.touchscreen.tap, *spot)
            browser.do(time.sleep, 0.7)
            browser.do(phone.page.touchscreen.tap, *spot)
        else:
            browser.do(phone.page.mouse.dblclick, *spot)
        phone.run("window.holding = false")
        phone.last_tap = time.monotonic(), spot
        self.meant.append(name)
        browser.until(lambda: len(self.taken) > before + slow, f"for {name}")

    def flick(self, share):
        self.meant.append("flick")
        self.phone.flick(share)


def test_a_series_with_delayed_requests_and_doubled_taps(browser, desk, taken):
    phone, rng = against_bots(browser, 4, GAMES, SLOW_REQUESTS, size=2, seed=1), Random(1)
    taken.clear()
    clumsy, cut = Clumsy(phone, taken), False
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
    assert any(not counted for _, counted in taken)
    assert (clumsy.slow_in, desk.actions) == (set(GAMES), 0)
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

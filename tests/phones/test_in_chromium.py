"""Whole games in real Chromium, by touch, 320 pixels wide, under a name that is not localhost."""

import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import product
from random import Random

import pytest

from engine.fox.cards import PRINTED
from engine.questions import MODERATOR, TABLE
from gm_app.hidden.commands import GoOn
from gm_app.play.preferences import Preferences
from gm_app.speech.preferences import VoiceSettings
from gm_app.storage.library import Library
from gm_app.text.words import LANGUAGES

from ..fox.tables import facts
from ..screenshots.no_judge import with_no_judge
from ..screenshots.phones import SCENES
from ..screenshots.phones_by_day import BY_DAY
from ..setups import SETTLED_IN
from .browser import NAME, Phone
from .games import deal, names_for
from .hands import among, moderate_fox, play_fox, vote

LOST = "No connection"


def test_fox_and_chicken_by_remote_alone_from_setting_up_to_playing_again(browser, desk):
    remote, rng = browser.remote(), Random(3)
    assert remote.run("isSecureContext") is False
    assert "#" not in remote.run("location.href")
    remote.tap("new-fox")
    for _ in range(2):
        remote.tap("more-seats")
    remote.tap("start")
    while not desk.match.over:
        moderate_fox(remote, rng)
        if remote.taps == 20:
            entries = len(desk.match.entries)
            remote.tap("undo")
            assert len(desk.match.entries) < entries
            browser.cut()
    assert facts(desk.match, "signal") or facts(desk.match, "chose")
    assert not desk.match.setup.app_deals
    remote.tap("next")
    assert "start" in remote.offers()
    assert desk.actions == 0


def test_the_remote_is_covered_peeks_while_held_and_counts_quick_taps(browser, desk):
    remote, rng = browser.remote(), Random(1)
    deal(desk.shell, ("fox", "doctor", *["chicken"] * 4))
    while desk.host.room.view.phase != "discussion":
        moderate_fox(remote, rng)
    peeked = "[...document.querySelectorAll('.peeked')].filter((each) => each.offsetWidth).length"
    remote.hold(".peek")
    assert remote.run(peeked) == 6
    remote.let_go()
    assert remote.run(peeked) == 0
    while not desk.host.room.view.vote:
        moderate_fox(remote, rng)
    suspect = desk.host.room.view.suspects[0]
    spot = remote.aim(f'[data-tap="{suspect}:plus"]')
    for _ in range(3):
        browser.do(remote.page.touchscreen.tap, *spot)
    browser.until(lambda: dict(desk.match.view_for(MODERATOR).counts)[suspect] == 3)
    remote.touch(".cover")
    browser.do(remote.page.reload)
    remote.sees("covered")
    assert (remote.offers(), "Ann" in remote.text()) == ([], False)
    remote.touch(".uncover")
    assert "Ann" in remote.text()


def test_a_doubled_tap_and_one_whose_answer_was_lost_count_once(browser, desk):
    remote = browser.remote()
    remote.tap("new-fox")
    desk.host.lobby.draft.resize(6)
    remote.sees("6 players")
    browser.wire.deaf = True
    remote.touch('[data-tap="more-seats"]')
    browser.until(lambda: len(desk.host.lobby.draft.names) == 7)
    browser.cut()
    browser.wire.deaf = False
    browser.do(remote.page.wait_for_event, "response", lambda each: "/tap" in each.url)
    assert len(desk.host.lobby.draft.names) == 7

    remote.tap("start")
    spot = remote.aim('[data-tap="next"]')
    browser.do(remote.page.mouse.dblclick, *spot, delay=20)
    remote.sees("Eyes shut")
    remote.tap("repeat")
    assert len(desk.match.entries) == 1


def test_fox_and_chicken_with_players_phones(browser, desk):
    names = ("Ann", "王小明", "<img src=x><b>Cy</b>", "Di", "Ed")
    locales = ("en-US", "zh-TW", "en-US", "en-US", "en-US")
    phones = {s: browser.player(n, locale=locales[s - 1]) for s, n in enumerate(names, 1)}
    remote, rng = browser.remote(), Random(2)
    remote.tap("new-fox")
    remote.type("add", "Flo")
    for name in ("take-app-deals", "level-beginner", "take-card-companion_egg", "start"):
        remote.tap(name)
    assert (names[2] in phones[1].text(), phones[1].run("document.images.length")) == (True, 0)
    assert "看過了" in phones[2].text()
    phones[2].touch(".language")
    phones[2].sees("Seen it")

    fox = next(player.id for player in desk.game.table.ring if PRINTED.counts_as_fox(player.card))
    for seat, phone in phones.items():
        assert "side" not in phone.run("document.body.textContent")
        phone.hold()
        assert ("On the foxes' side" in phone.text()) == (seat == fox)
        phone.let_go()
        assert "side" not in phone.run("document.body.textContent")
        phone.tap("seen")

    browser.wire.down = True
    browser.cut()
    phones[1].sees(LOST)
    browser.wire.down = False
    browser.do(phones[2].page.reload)
    for phone in (*phones.values(), remote):
        browser.until(lambda phone=phone: LOST not in phone.run("document.body.innerText"))
    while not desk.match.over:
        state = desk.host.state
        if not state.counting.taking_ballots or state.floor.waiting or desk.prompt.main.command:
            moderate_fox(remote, rng)
        else:
            assert "voted for" not in phones[1].text() or desk.host.room.view.runoff
            vote(phones.get(desk.host.room.view.vote.yet_to_hand_in[0], remote), rng, liked=[fox])
    assert facts(desk.match, "tally")[0]["ballots"]
    winners = desk.game.outcome.winners
    assert {seat for seat, phone in phones.items() if "You win!" in phone.text()} == {*winners} - {
        6
    }


def test_a_phone_wakes_up_to_its_step_and_the_newest_tab_takes_over(browser, desk):
    phone = browser.player("Ann")
    browser.wire.deaf = True
    deal(desk.shell, ("fox", *["chicken"] * 5))
    sent = browser.wire.bytes_down
    browser.until(lambda: browser.wire.bytes_down > sent + 500)
    browser.wire.deaf = False
    assert "Seen it" not in phone.run("document.body.innerText")
    phone.run("document.dispatchEvent(new Event('visibilitychange'))")
    assert "seen" in phone.offers()
    newer = phone.open_tab(desk.shell.phones.players_link)
    phone.sees("another tab")
    assert "Seen it" in browser.do(newer.inner_text, "body")
    browser.do(newer.close)
    phone.touch(".here")
    phone.sees("Seen it")


def test_fox_and_chicken_with_no_moderator(browser, desk):
    cards = ("fox", "little_chick", "mother_hen", "chicken", "darth_vixen", "chicken", "chicken")
    phones = {seat: browser.player(name) for seat, name in enumerate(names_for(7), 1)}
    deal(desk.shell, cards, moderated=False)
    rng, done, glows = Random(1), set(), {}
    picks = {1: {"D": 1, "G": 3, "J": 7}, 2: {"D": 5, "G": 4, "J": 6}}
    while not desk.match.over:
        state, view = desk.host.state, desk.host.room.view
        stage = (
            state.conductor.stage,
            state.floor.speaker,
            state.match.game.turn_for(TABLE).signalling,
        )
        if stage in done:
            desk.clock.advance(1)
            continue
        done.add(stage)
        if view.step in ("D", "J") and view.round == 1:
            glows[stage] = [phones[seat].brightness() for seat in (1, 2, 4)]
        if view.step == "G" and view.round == 1:
            browser.cut()
        if view.phase == "night" and state.match.asking("choice") and not stage[2]:
            for player in desk.game.night.actors(desk.game.night.role):
                phones[player.id].tap(f"pick-{picks[view.round][view.step]}")
        elif state.counting.taking_ballots:
            for seat in view.vote.yet_to_hand_in:
                vote(phones[seat], rng, liked=[1, 5])
        elif view.phase != "night":
            for phone in phones.values():
                if state.conductor.stage == stage[0]:
                    play_fox(phone, rng, asleep=True)
    assert [fact["player"] for fact in facts(desk.match, "exiled")] == [1, 5]
    assert facts(desk.match, "signal")[0]["yes"] is True
    assert (desk.game.outcome.side, desk.actions) == ("chickens", 0)
    assert len(glows) == 3
    assert all(max(glow) < 40 and max(glow) - min(glow) < 1 for glow in glows.values())


@contextmanager
def running(*flags):
    command = [sys.executable, "-m", "gm_app", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            yield app
        finally:
            app.kill()


def test_phones_come_back_by_themselves_after_the_app_is_killed(chromium, home):
    with closing(Library(home / "library.sqlite3")) as library:
        library.keep("settings", "voice", VoiceSettings(muted=True))
        library.keep("settings", "app", Preferences(**SETTLED_IN))

    def press(phone, *names):
        for name in names:
            chromium.until(lambda name=name: name in phone.offers(), f"for {name}")
            # A real clock takes a second Next within half a second for a double click.
            chromium.do(phone.page.wait_for_timeout, 550 if name == "next" else 0)
            phone.tap(name)

    try:
        with running("--phones", "--listen", "127.0.0.1", "--port", "0", "--name", NAME) as app:
            players, moderators = (app.stdout.readline().strip() for _ in range(2))
            assert moderators.startswith(f"{players}#")
            chromium.wire.to_port = int(players.split(":")[2].partition("/")[0])
            remote, ann, bo = (Phone(chromium, link) for link in (moderators, players, players))
            ann.type("join", "Ann")
            bo.type("join", "Bo")
            press(remote, "new-fox", "more-seats", "level-beginner")
            for name in among(remote.offers(), "drop-"):
                press(remote, name)
            press(remote, "start", "next", "next", "seat-2", "next")
            press(remote, "pass", "next", "next", "next", "everyone", "next", "on-phones")
            press(ann, "seat-2")
        ann.sees(LOST)
        with running():
            for phone in (ann, bo, remote):
                chromium.until(lambda phone=phone: LOST not in phone.run("document.body.innerText"))
            ann.sees("Your ballot is in")
            bo.hold()
            bo.sees("On the foxes' side")
            bo.let_go()
            press(bo, "seat-1")
            press(remote, "lift")
            for voter in range(3, 7):
                remote.sees(f"Seat {voter}\n")
                press(remote, "seat-2")
            press(remote, "next", "next")
            ann.sees("You win!")
    finally:
        faults = chromium.clear()
    assert faults == []


CLIPPED = """() => [...document.querySelectorAll("#top *, #body *, #foot *, #held *")]
    .filter((each) => each.checkVisibility() && !each.closest("svg, .tool > .words, .mark"))
    .filter((each) => {
        const box = each.getBoundingClientRect();
        const cut = each.scrollWidth > each.clientWidth + 1 && each.matches(".button, .text");
        const on = each.matches("button:not([aria-disabled])");
        const small = on && Math.min(box.width, box.height) < 39.5;
        const outside = (box.left < 0 || box.right > innerWidth) && !each.closest(".pen");
        return outside || cut || small;
    })
    .map((each) => each.outerHTML.slice(0, 100))"""


@pytest.mark.parametrize(
    ("scene", "language"), [*product(SCENES, LANGUAGES), *product(BY_DAY, ["en"])]
)
def test_nothing_is_clipped_or_too_small_for_a_thumb(browser, scene, language):
    faults, room = {}, []
    for name, phone in scene(browser, locale=language):
        phone.sync()
        faults[name] = phone.run(CLIPPED)
        room.append(phone.run("document.getElementById('body').clientHeight"))
    assert {name: found for name, found in faults.items() if found} == {}
    assert min(room) >= 150


def test_werewolf_with_no_judge_goes_on_to_its_end_after_a_restart(browser, desk):
    def restart(phones):
        game, port = desk.host.state.session.saved.id, desk.shell.phones.port
        desk.close()
        desk._launch()
        desk.shell.resume(desk.shell.library.load(game))
        assert not desk.shell.take_up_phones("127.0.0.1", port, [NAME])
        lines = desk.shell.phones.board.lines
        browser.until(lambda: sum(line.open for line in lines.values()) == len(phones))
        phones[4].sees("Your ballot is in")
        desk.host.send(GoOn())

    *_, (_, phone) = with_no_judge(browser, restart)
    outs = [(each["player"], each["cause"]) for each in facts(desk.match, "out")]
    assert outs == [(5, "night"), (1, "shot"), (2, "exploded")]
    assert "The good side wins" in phone.text() and "You win!" in phone.text()

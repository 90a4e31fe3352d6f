"""What the page does by itself, in Chromium, whatever game is on it."""

import base64
from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from gm_app.hidden.phone.tiles import seats_of
from gm_app.play.page import Item, doing, fold, group, texts
from gm_app.play.prompt import Option, Row
from gm_app.web import limits, switchboard
from gm_app.web.guest_pages import GuestPages

from .browser import Phone
from .games import deal, names_for

BLOCK_STORAGE = """for (const store of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, store, { get() { throw new DOMException("blocked"); } });
}"""
PLACES = """[...document.querySelectorAll(".tile, #foot button")]
    .map((each) => Math.round(each.getBoundingClientRect().top))"""


class Bench:
    """A phone whose page the test lays out. `taken` are the taps that reached the laptop."""

    def __init__(self, browser, monkeypatch):
        self.browser, self.taken, self._fill = browser, [], lambda page: None
        monkeypatch.setattr(GuestPages, "fill", lambda _pages, page, *_: self._fill(page))
        self.phone = browser.player()

    def show(self, fill):
        self._fill = fill
        self.browser.desk.shell.phones.board.flush()
        self.phone.sync()

    def button(self, page, name, look=""):
        return page.button(name, name, doing(self.taken.append, name), look)

    def seats(self, page, count):
        taps = [page.offer(f"seat-{at}", doing(self.taken.append, at)) for at in range(count)]
        return group("seats", *(Item("tile", tap, art="cards/back", tap=tap) for tap in taps))


@pytest.fixture
def bench(browser, monkeypatch):
    return Bench(browser, monkeypatch)


def status(phone):
    return phone.run("document.getElementById('status').innerText")


def test_chromium_is_kept_awake_by_a_video_with_no_sound(browser):
    phone, video = browser.player("Ann"), "document.querySelector('video')"
    browser.until(lambda: phone.run(f"{video}.videoWidth > 0 && !{video}.paused"))
    assert phone.run(f"[{video}.muted, {video}.srcObject.getAudioTracks().length]") == [True, 0]


def test_a_slow_button_must_be_held_but_a_key_works_at_once(bench):
    phone = bench.phone
    bench.show(lambda page: page.foot.append(bench.button(page, "lift", "slow")))
    phone.touch(".slow")
    phone.sees("Press and hold")
    assert (bench.taken, phone.run("document.getAnimations().length")) == ([], 0)
    phone.tap("lift")
    assert (bench.taken, status(phone)) == (["lift"], "")
    bench.browser.do(phone.page.press, ".slow", "Enter")
    bench.browser.until(lambda: bench.taken == ["lift", "lift"])


def test_the_finger_that_held_a_slow_button_does_not_tap_what_comes_after_it(bench):
    def fill(page):
        name, look = ("next", "") if bench.taken else ("lift", "slow")
        page.foot.append(bench.button(page, name, look))

    bench.show(fill)
    bench.phone.tap("lift")
    assert status(bench.phone) == ""
    bench.phone.tap("next")
    assert bench.taken == ["lift", "next"]


def test_a_control_that_is_off_says_why_and_dimly_at_night(bench):
    def fill(page):
        page.look = "night"
        page.body.append(group("seats", Item("tile", "Ann", why="Ann is out."), Item("tile", "Bo")))
        page.foot.append(page.button("start", "Start", None))

    phone = bench.phone
    bench.show(fill)
    before = phone.brightness()
    for selector, why in (
        (".tile:last-child", "cannot be picked"),
        (".tile[data-why]", "Ann is out."),
        ("#foot button", "cannot be picked"),
    ):
        phone.touch(selector)
        assert why in status(phone)
    assert abs(phone.brightness() - before) < 1


def test_a_press_whose_control_changed_under_the_finger_says_so(bench):
    phone = bench.phone
    for after in (["pass"], []):
        bench.show(lambda page: page.foot.append(bench.button(page, "next")))
        phone.tap("next")
        phone.hold("#foot button")
        bench.show(lambda page, after=after: page.foot.extend(bench.button(page, n) for n in after))
        phone.let_go()
        assert "The page changed" in status(phone)
    assert bench.taken == ["next", "next"]


@pytest.mark.parametrize(("said", "shown"), [("Too late.", "Too late."), ("", "page changed")])
def test_a_late_tap_says_so(bench, monkeypatch, said, shown):
    bench.show(lambda page: page.foot.append(bench.button(page, "next")))
    late = switchboard.Reply(said=said, late=True)
    monkeypatch.setattr(switchboard.Switchboard, "tap", lambda *_: late)
    bench.phone.touch("#foot button")
    bench.phone.sees(shown)


def test_the_next_tap_does_not_wipe_away_word_of_a_late_one(bench, monkeypatch):
    phone, names = bench.phone, ("first", "second")
    bench.show(lambda page: page.foot.extend(bench.button(page, name) for name in names))
    replies = [switchboard.Reply(), switchboard.Reply(said="Too late.", late=True)]
    monkeypatch.setattr(switchboard.Switchboard, "tap", lambda *_: replies.pop())
    phone.run("""() => {
        const send = fetch;
        window.answered = 0;
        window.fetch = (path, how) => send(path, how).finally(() => {
            if (path === "/tap") setTimeout(() => window.answered++, 50);
        });
        for (const each of document.querySelectorAll("#foot button")) each.click();
    }""")
    bench.browser.until(lambda: phone.run("window.answered") == 2)
    assert status(phone) == "Too late."


def test_a_bounce_onto_the_next_button_does_nothing_and_says_so(bench):
    phone, names = bench.phone, ("first", "second")
    bench.show(lambda page: page.foot.extend(bench.button(page, name) for name in names))
    phone.run("""() => {
        for (const each of document.querySelectorAll("#foot button")) {
            each.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            each.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: 99 }));
        }
    }""")
    bench.browser.until(lambda: bench.taken)
    phone.sync()
    assert (bench.taken, "too soon" in status(phone)) == (["first"], True)


def test_a_row_of_numbers_has_one_line_or_even_columns(bench):
    def lines_of(count):
        numbers = tuple(Option(str(each), str(each), None) for each in range(count))
        row = Row("row", "Red", numbers, "red", note="Out?")
        bench.show(lambda page: page.body.append(page.row(row)))
        tops = bench.phone.run(
            "[...document.querySelectorAll('.numbers > button')].map((it) => it.offsetTop)"
        )
        return list(Counter(tops).values())

    assert [lines_of(count) for count in (8, 9, 13)] == [[8], [5, 4], [7, 6]]


def test_a_tap_that_never_gets_through_says_so_and_so_does_a_long_silence(bench):
    browser, phone = bench.browser, bench.phone
    bench.show(lambda page: page.foot.append(bench.button(page, "next")))
    browser.do(phone.page.clock.install)
    browser.wire.down = True
    browser.cut()
    phone.sees("No connection")
    phone.touch("#foot button")
    for seconds, words in ((2, "Sending"), (11, "did not answer"), (10, "scan the code")):
        browser.do(phone.page.clock.fast_forward, seconds * 1000)
        phone.sees(words)
    assert bench.taken == []


@pytest.mark.parametrize(("count", "scrolled"), [(6, 0), (40, 0), (40, 9999)])
def test_nothing_that_comes_or_goes_moves_the_tiles_or_puts_one_out_of_reach(
    bench, count, scrolled
):
    def lay_out(above=1, hint=1, banner=False):
        def fill(page):
            page.body += [*texts("note", "Some news. " * above), bench.seats(page, count)]
            page.foot += [*texts("hint", "Pick one. " * hint), bench.button(page, "pass")]
            if banner:
                allow = bench.button(page, "allow")
                page.banners.append(group("last claim", allow, text="A phone asks. " * 6))

        bench.show(fill)
        return phone.run(PLACES)

    phone = bench.phone
    lay_out(banner=True)
    phone.run(f"document.getElementById('body').scrollTo(0, {scrolled})")
    places = phone.run(PLACES)
    for change in ({}, {"above": 30}, {"above": 0}, {"hint": 12, "banner": True}):
        assert lay_out(**change) == places, change
    for name in ("seat-0", f"seat-{count - 1}", "allow", "pass"):
        phone.tap(name)
    assert bench.taken == [0, count - 1, "allow", "pass"]


def compose(phone, text):
    """Start a word with an input method. Returns what ends it."""
    phone.touch('[data-tap="join"] input')
    session = phone.do(phone.context.new_cdp_session, phone.page)
    phone.do(session.send, "Input.insertText", {"text": "王"})
    at = {"selectionStart": len(text), "selectionEnd": len(text)}
    phone.do(session.send, "Input.imeSetComposition", {"text": text, **at})
    return lambda word: phone.do(session.send, "Input.insertText", {"text": word})


def typed(phone):
    """The name, if its field is in sight and has the focus."""
    return phone.run("document.activeElement.checkVisibility() && document.activeElement.value")


def test_zhuyin_goes_on_while_others_join_and_the_game_starts(browser, desk):
    phone = browser.player()
    finish = compose(phone, "ㄒㄧㄠ")
    browser.player("Ann")
    deal(desk.shell, ("fox", *["chicken"] * 5))
    phone.sync()
    finish("小")
    phone.sees(names_for(6)[-1])
    assert typed(phone) == "王小"


def test_zhuyin_goes_on_whatever_is_put_around_its_field(bench):
    def lay_out(*order):
        def fill(page):
            field = page.field("join", "Name", "Join", bench.taken.append)
            parts = {"field": group("", field), "other": group("", bench.button(page, "other"))}
            page.body += [parts.get(name) or Item(name, name) for name in order]

        bench.show(fill)

    lay_out("text", "cue", "field")
    finish = compose(bench.phone, "ㄒㄧㄠ")
    lay_out("field", "text", "cue")
    lay_out("other", "cue", "field", "text")
    finish("小")
    assert typed(bench.phone) == "王小"


def test_what_was_typed_follows_its_field_into_a_fold_but_not_into_another_form(bench):
    def field(page):
        return page.field("join", "Name", "Join", bench.taken.append)

    phone = bench.phone
    bench.show(lambda page: page.body.append(field(page)))
    phone.touch("input")
    phone.do(phone.page.keyboard.type, "Chris")
    bench.show(lambda page: page.body.append(fold("Outer", fold("Inner", field(page)))))
    assert typed(phone) == "Chris"
    bench.show(lambda page: None)
    bench.show(lambda page: page.body.append(field(page)))
    assert phone.run("document.querySelector('input').value") == ""


def test_with_storage_blocked_the_cover_and_the_language_outlast_a_reload(browser, desk):
    remote = browser.remote(script=BLOCK_STORAGE)
    deal(desk.shell, ("fox", *["chicken"] * 5))
    remote.touch(".language")
    remote.sees("English")
    remote.touch(".cover")
    browser.do(remote.page.reload)
    browser.do(remote.page.wait_for_selector, ".uncover")
    assert (remote.offers(), remote.run("document.documentElement.lang")) == ([], "zh-TW")
    remote.touch(".uncover")
    assert remote.offers()


def test_a_cookie_that_does_not_stick_is_named_and_the_page_goes_on_once_it_does(browser, desk):
    browser.wire.eats_cookies = True
    remote = Phone(browser, "")
    remote.page = remote.open_tab(desk.shell.phones.moderators_link, "#no-cookies")
    remote.sees("Block All Cookies")
    remote.sees("阻擋所有 Cookie")
    browser.wire.eats_cookies = False
    remote.run("dispatchEvent(new Event('online'))")
    remote.sees("The moderator's remote")
    assert "Cookies" not in remote.run("document.body.innerText")


def test_a_picture_is_sent_to_a_page_once(bench):
    browser, phone, size = bench.browser, bench.phone, 100_000

    def show(*names):
        def fill(page):
            page.pictures = names
            page.body += [Item("picture", art=name) for name in names]

        before = browser.wire.bytes_down
        bench.show(fill)
        browser.cut()
        phone.sync()
        shown = phone.run("[...document.querySelectorAll('image')].map((it) => it.href.baseVal)")
        assert set(names) <= set(shown)
        return (browser.wire.bytes_down - before) // size

    owl, bat = noise(0, size), noise(1, size)
    assert [show(owl), show(owl, bat), show(bat)] == [1, 1, 0]


def noise(seed, size):
    """A picture whose URL is a little longer than `size`."""
    dots, file = Random(seed).randbytes(size * 3 // 4), QBuffer()
    QImage(dots, 200, len(dots) // 200, QImage.Format.Format_Grayscale8).save(file, "png")
    return f"data:image/png;base64,{base64.b64encode(file.data().data()).decode()}"


def test_a_page_says_that_it_is_there_until_it_is_out_of_sight(browser, desk, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.05)
    phone = browser.player("Ann")
    line = desk.shell.phones.board.lines[phone.hash]
    browser.do(phone.page.clock.install)

    def wait_for_its_word():
        with phone.page.expect_response("**/alive") as reply:
            phone.page.clock.fast_forward(6000)
        return reply.value.status

    assert browser.do(wait_for_its_word) == 200
    for hidden in (True, False):
        phone.run(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        browser.until(lambda hidden=hidden: line.open != hidden)


# Each line of each name: is it within its tile, and is the tile's number clear of it?
CUT_NAMES = """[...document.querySelectorAll(".seats .tile")].filter((tile) => {
    const text = document.createRange();
    text.selectNodeContents(tile.querySelector(".words"));
    const [box, name] = [tile.getBoundingClientRect(), text.getBoundingClientRect()];
    const number = tile.querySelector(".number").getBoundingClientRect();
    return name.left < box.left || name.right > box.right || name.bottom > box.bottom
        || name.top < number.bottom - 3;
}).map((tile) => tile.innerText)"""
LONG_NAMES = (
    "Christopher Anderson",
    "Christopher Andrews",
    "臺北市立第一女子高級中學三年忠班的歐陽娜娜同學甲",
    "臺北市立第一女子高級中學三年忠班的歐陽娜娜同學乙",
    "W" * 24,
    "Ann",
)


@pytest.mark.parametrize("count", [6, 40])
def test_the_longest_names_are_whole_on_their_tiles(bench, count):
    def lay_out(plain):
        art = "" if plain else "cards/back"
        tiles = [Item("tile", LONG_NAMES[at % 6], art=art, value=str(at)) for at in range(count)]
        bench.show(lambda page: page.body.append(seats_of(tiles, plain=plain)))

    for width in (320, 360):
        bench.browser.do(bench.phone.page.set_viewport_size, {"width": width, "height": 640})
        for plain in (False, True):
            lay_out(plain)
            assert bench.phone.run(CUT_NAMES) == []
            assert LONG_NAMES[3] in bench.phone.text()

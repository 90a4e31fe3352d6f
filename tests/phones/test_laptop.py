"""The laptop's side of phones, with real clicks."""

import socket
import subprocess
import sys

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from engine.match import Entry
from gm_app import commands
from gm_app.launch import Launch
from gm_app.play.commands import Answer, Correct
from gm_app.ui.screens.closed_screen import ClosedScreen
from gm_app.ui.screens.phones import PATIENCE
from gm_app.web import phones
from gm_app.web.addresses import Address

from ..desk import CTRL
from ..fox.moderator import Moderator
from .games import deal, envelopes, names_for
from .hands import among
from .handset import Handset, Nearby


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch, desk):
    monkeypatch.setattr(phones, "own_addresses", lambda: [Address("127.0.0.1", "lo", "other")])
    desk.shell._phone_settings.change(port=0)


def with_phones(desk):
    desk.click("phones")
    return Nearby(desk)


def link_in(view, *links):
    """The one whose code a camera would find in the widget."""
    image, count = view.grab().toImage(), len(view.invitation.modules)
    white = [
        (x, y)
        for x in range(image.width())
        for y in range(0, image.height(), 2)
        if image.pixelColor(x, y) == QColor("white")
    ]
    (left, top), side = white[0], white[-1][0] - white[0][0] + 1

    def dark(x, y):
        spot = left + (2 * x + 1) * side // (2 * count), top + (2 * y + 1) * side // (2 * count)
        return int(image.pixelColor(*spot) == QColor("black"))

    seen = [[dark(x, y) for x in range(count)] for y in range(count)]
    codes = {
        link: [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=4)]
        for link in links
    }
    return next(link for link in links if codes[link] == seen)


def test_phones_are_off_at_launch_and_nothing_of_them_is_loaded(home):
    code = """
import sys
from PySide6.QtWidgets import QApplication
from gm_app import app, running
async def look(shell, closed):
    shell.start_sample("fox")
    print([name for name in sys.modules if name.startswith(("aiohttp", "segno", "gm_app.web"))])
    shell.quit()
running.keep_backups = look
app.run()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.stdout == "[]\n"


def test_one_button_shows_the_players_code_and_the_moderators_never_reaches_the_table(desk):
    with_phones(desk)
    served = desk.shell.phones
    links = served.players_link, served.moderators_link
    assert links[0] == f"http://127.0.0.1:{served.port}/?openExternalBrowser=1"
    assert f"127.0.0.1:{served.port}" in desk.text()
    assert link_in(desk.find("code"), *links) == links[0]
    desk.click("on-table")
    desk.click("moderators-code")
    assert link_in(desk.find("code"), *links) == links[1]
    assert link_in(desk.shell.projector.window.invitation, *links) == links[0]
    desk.click("new-link")
    assert served.moderators_link != links[1]
    desk.click("phones-off")
    assert desk.shell.projector.window.invitation.isHidden()
    assert not desk.shell.phones_were_on


def test_a_checklist_comes_up_when_nobody_joins(desk, qtbot):
    nearby = with_phones(desk)
    assert "firewall" not in desk.text()
    desk.clock.advance(PATIENCE)
    qtbot.waitUntil(lambda: "firewall" in desk.text())
    Handset(nearby, "Ann")
    assert "firewall" not in desk.text()


def test_a_port_that_is_taken_is_named_and_another_can_be_typed(desk):
    with socket.create_server(("127.0.0.1", 0)) as other, socket.socket() as free:
        taken = other.getsockname()[1]
        desk.shell._phone_settings.change(port=taken)
        desk.click("phones")
        assert f"Port {taken} is in use" in desk.text()
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    desk.find("port").setValue(port)
    assert f"127.0.0.1:{port}" in desk.text()


def test_players_fill_the_roster_while_the_sheet_stays_up(desk):
    desk.click("new-fox")
    nearby = with_phones(desk)
    nearby.seat(names_for(7))
    desk.settle()
    assert "Gus · connected" in desk.text()
    desk.click("free-Bo")
    assert "has freed your name" in nearby.handsets["Bo"].text()
    nearby.handsets["Bo"].tap("be-Bo")
    nearby.handsets["Bo"].tap("leave")
    desk.press(Qt.Key.Key_Escape)
    assert desk.find("names").toPlainText().split() == list(names_for(7))
    desk.find("names").setPlainText("\n".join(["Ann", *names_for(7)[2:]]))
    assert desk.find("names").toPlainText().split() == ["Ann", *names_for(7)[2:]]
    desk.click("next")
    desk.click("alone")
    assert desk.page._draft.setup().app_deals and desk.find("at-once")
    nearby.handsets["Cy"].tap("leave")
    nearby.remote().tap("add", "Zed")
    assert ("Seats without one: 1" in desk.text(), desk.find("next").isEnabled()) == (True, False)
    nearby.handsets["Cy"].tap("be-Zed")
    desk.click("next")
    assert isinstance(desk.page, ClosedScreen)


def test_the_moderator_lets_a_phone_in_or_shows_it_a_code(desk):
    nearby = with_phones(desk)
    deal(desk.shell, ("fox", *["chicken"] * 5))
    one, other = Handset(nearby, "one"), Handset(nearby, "other")
    one.tap("claim-2")
    assert "A phone asks for a seat" in desk.text()
    desk.choose("Phones")
    desk.click("Allow")
    desk.click("code-3")
    digits = nearby.board.claims.code.digits
    assert f"type {digits}" in desk.text()
    other.tap("code", digits)
    assert desk.host.lobby.seats == {2, 3}
    desk.click("free-2")
    assert desk.host.lobby.seats == {3}


def test_with_no_moderator_no_key_gets_past_the_tables_view(desk):
    nearby = with_phones(desk)
    seated = nearby.seat(names_for(6))
    deal(desk.shell, ("fox", "doctor", *["chicken"] * 4), moderated=False)
    nearby.settle()
    for phone in seated.values():
        phone.tap("seen")
    desk.clock.run_until(lambda: desk.host.room.view.step == "J")
    entries = len(desk.match.entries)
    for key in "ZYHKE":
        desk.press(getattr(Qt.Key, f"Key_{key}"), CTRL)
    desk.click("phones")
    assert (desk.find("moderators-code"), desk.find("free-1"), desk.find("code-1")) == (None,) * 3
    desk.press(Qt.Key.Key_Escape)
    assert isinstance(desk.page, ClosedScreen)
    assert len(desk.match.entries) == entries
    assert not any(seat.card for seat in desk.page.table.view.board.picture.seats)

    desk.click("open-board")
    assert "The board is open" not in seated[4].text()
    desk.click("sure")
    assert "The board is open" in seated[4].text()
    desk.host.send(Correct("leave", 6))
    desk.click("close-board")
    assert isinstance(desk.page, ClosedScreen)
    desk.click("hold")
    desk.clock.advance(100)
    assert among(seated[1].offers(), "pick-") == [f"pick-{seat}" for seat in range(1, 6)]
    desk.press(Qt.Key.Key_Space)
    desk.clock.run_until(lambda: desk.host.room.view.phase == "morning")
    assert desk.host.room.view.phase == "morning"


def test_a_game_with_no_moderator_resumes_closed_with_phones_on(desk):
    with_phones(desk).seat(names_for(6))
    deal(desk.shell, ("fox", *["chicken"] * 5), moderated=False)
    desk.close()
    desk._launch()
    desk.click("resume")
    assert (type(desk.page), desk.shell.covered) == (ClosedScreen, False)
    assert desk.find("go-on")
    assert len(desk.host.lobby.seats) == 6


def test_a_tap_on_the_remote_lets_the_night_go_on_behind_a_cover(desk):
    remote = with_phones(desk).remote()
    deal(desk.shell, ("fox", *["chicken"] * 5))
    desk.press(Qt.Key.Key_Escape)
    assert desk.host.held
    remote.tap("repeat")
    assert (desk.shell.covered, desk.host.held) == (True, False)


def test_a_board_that_the_remote_opens_is_covered_on_the_laptop_until_it_is_closed(desk):
    nearby = with_phones(desk)
    nearby.seat(names_for(6))
    remote = nearby.remote()
    deal(desk.shell, ("fox", *["chicken"] * 5), moderated=False)
    nearby.settle()
    for name in ("open-board", "sure"):
        remote.tap(name)
    assert desk.shell.covered
    remote.tap("close-board")
    assert (type(desk.page), desk.shell.covered) == (ClosedScreen, False)


def test_a_ballot_is_entered_changed_and_undone_with_clicks(desk):
    nearby = with_phones(desk)
    phones = nearby.seat(names_for(5))
    deal(desk.shell, ("fox", *["chicken"] * 5), abstain=True)
    me = Moderator(desk)
    while not (asked := desk.match.asking("suspects")):
        desk.enter(Entry("answer", (q := desk.match.questions[0]).key, () if q.secret else True))
    desk.host.send(Answer(asked.key, (1, 2), "next"))
    nearby.settle()
    me.seat(1)
    phones[3].tap("seat-1")
    me.seat(6, 2)
    assert envelopes(desk) == {6: 2, 3: 1}
    desk.click("undo")
    assert envelopes(desk) == {6: 1, 3: 1}
    assert not desk.find("next").isEnabled()
    desk.click("close-vote")
    assert desk.match.game.public_view().seats[0].out == "exiled"


def test_the_flags():
    assert commands.run(["--phones"]) == Launch(phones=True)
    given = ["--phones", "--listen", "127.0.0.1", "--port", "0", "--name", "Laptop.local"]
    assert commands.run(given) == Launch(None, True, "127.0.0.1", 0, ("laptop.local",))


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("--phones --port 65536", "0 to 65535"),
        ("--phones --listen laptop", "not an IP address"),
        ("--phones --name a/b", "not a host name"),
        ("--port 8000", "go with --phones"),
        ("--phones doctor", "either a command"),
    ],
)
def test_a_wrong_flag_is_named(given, why, capsys):
    with pytest.raises(SystemExit, match="2"):
        commands.run(given.split())
    assert why in capsys.readouterr().err


def test_a_port_that_is_taken_ends_the_command_with_the_cause():
    with socket.create_server(("127.0.0.1", 0)) as other:
        flags = ["--phones", "--listen", "127.0.0.1", "--port", str(other.getsockname()[1])]
        done = subprocess.run(
            [sys.executable, "-m", "gm_app", *flags], capture_output=True, text=True, timeout=120
        )
    assert (done.returncode, done.stdout, "in use" in done.stderr) == (1, "", True)

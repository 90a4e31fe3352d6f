"""A short game in WebKit, over plain HTTP under a name that is not localhost."""

import shutil
from random import Random

import pytest

from .browser import NAME
from .games import deal, names_for
from .hands import among, play_fox, vote
from .handset import Nearby

if not shutil.which("WebKitWebDriver"):
    pytest.skip("WebKitWebDriver is not on PATH", allow_module_level=True)

from .webkit import INSTALLED, Desktop, WebKitPhone


@pytest.mark.skipif(not INSTALLED, reason="it needs MiniBrowser, Xvfb and dbus-daemon")
def test_the_fox_stays_awake_through_a_game_with_no_moderator(desk, tmp_path):
    assert not desk.shell.take_up_phones("127.0.0.1", 0, [NAME])
    board, rng = desk.shell.phones.board, Random(1)
    to_server, nearby = board.outlet, Nearby(desk)
    to_handsets = board.outlet
    board.outlet = lambda events: (to_server(events), to_handsets(events))

    with Desktop() as desktop:
        desktop.open(tmp_path)
        fox = WebKitPhone(desktop, desk)
        assert (fox.run("isSecureContext"), desktop.saver.held_off) == (False, False)
        fox.type("join", names_for(6)[0])
        fox.until(lambda: desktop.saver.held_off, "for the screen to be kept lit")
        phones = [fox, *nearby.seat(names_for(6)[1:]).values()]
        deal(desk.shell, ("fox", *["chicken"] * 5), moderated=False)
        fox.sees("Hold to see my card")
        fox.press(".held", "pointerDown")
        fox.sees("On the foxes' side")
        fox.press(".held", "pointerUp")
        assert "foxes' side" not in fox.run("document.body.textContent")

        done = set()
        for _ in range(1000):
            if desk.match.over:
                break
            view = desk.host.room.view
            for phone in phones:
                offers = phone.offers()
                if (turn := (phone, view.round, view.phase, *offers)) in done:
                    continue
                done.add(turn)
                if "pick-4" in offers:
                    phone.tap("pick-4")
                elif view.phase == "vote" and among(offers, "seat-"):
                    vote(phone, rng, liked=[1])
                else:
                    play_fox(phone, rng, asleep=True)
            desk.clock.advance(1)
        assert [seat.id for seat in desk.host.room.view.seats if seat.out][-1] == 4
        assert desk.game.outcome.side == "chickens"
        desk.clock.advance(60)
        fox.sees("chickens win")
        assert desktop.saver.held_off

"""The laptop's address changes. Addresses on loopback stand in for those of its adapters."""

import socket
import time

import pytest

from gm_app.ui.screens.phones import PATIENCE
from gm_app.web import phones
from gm_app.web.addresses import Address, successor

from .games import deal
from .handset import Handset, Nearby

LOOPBACK = Address("127.0.0.1", "lo", "other")
HOME, CAFE = Address("127.0.0.2", "Wi-Fi", "wifi"), Address("127.0.0.3", "Wi-Fi", "wifi")
CABLE, WSL = Address("10.0.0.4", "eth0", "cable"), Address("172.20.16.1", "vEthernet", "cable")
UNANSWERED = Address("169.254.3.3", "Wi-Fi", "wifi")


@pytest.fixture
def adapters(monkeypatch, desk):
    try:
        socket.create_server((HOME.ip, 0)).close()
    except OSError:
        pytest.skip("this system has only one address on loopback")
    own = [HOME, LOOPBACK]
    monkeypatch.setattr(phones, "own_addresses", lambda: list(own))
    monkeypatch.setattr(phones, "_WATCH_MS", 10)
    desk.shell._phone_settings.change(port=0)
    return own


def listens(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address.ip, port)) == 0


@pytest.mark.parametrize(
    ("at", "own", "chosen", "expected"),
    [
        (HOME, [HOME, CABLE], False, None),
        (CABLE, [HOME, CABLE], False, None),
        (HOME, [CABLE, CAFE], True, CAFE),
        (HOME, [CABLE, WSL], True, CABLE),
        (HOME, [WSL, UNANSWERED, LOOPBACK], False, None),
        (LOOPBACK, [HOME, LOOPBACK], False, HOME),
        (UNANSWERED, [CABLE, UNANSWERED], False, CABLE),
        (LOOPBACK, [HOME, LOOPBACK], True, None),
        (WSL, [HOME, WSL], True, None),
    ],
)
def test_where_phones_are_sent_next(at, own, chosen, expected):
    assert successor(at, own, chosen=chosen) == expected


def test_on_another_network_the_server_moves_and_the_new_code_is_shown(desk, adapters, qtbot):
    desk.click("phones")
    served, ann = desk.shell.phones, Handset(Nearby(desk), "Ann")
    assert "scan with the Camera" in desk.text()
    desk.click("on-table")
    assert "scan with the Camera" in desk.shell.projector.invitation.lines[0]
    desk.shell.close_sheets()

    adapters[:] = [LOOPBACK]
    served.follow_the_network()
    assert (served.address, desk.shell.overlaid) == (HOME.ip, False)
    adapters[:] = [CAFE, LOOPBACK]
    qtbot.waitUntil(lambda: "address has changed" in desk.text())
    assert f"{CAFE.ip}:{served.port}" in desk.text()
    assert desk.find("address").currentText() == f"{CAFE.ip} · Wi-Fi"
    on_table = desk.shell.projector.invitation
    assert (on_table.address, "Scan again" in on_table.lines[0]) == (served.short_link, True)
    assert (listens(HOME, served.port), listens(CAFE, served.port)) == (False, True)
    assert not served.board.lines[ann.name].open

    desk.clock.advance(PATIENCE)
    qtbot.waitUntil(lambda: "Private" in desk.text() and "rule that blocks" in desk.text())


def test_the_new_code_does_not_open_over_a_cover(desk, adapters):
    assert not desk.shell.take_up_phones()
    deal(desk.shell, ("fox", *["chicken"] * 5))
    desk.shell.cover()
    adapters[0] = CAFE
    desk.shell.phones.follow_the_network()
    assert desk.shell.covered
    desk.click("uncover")
    assert "Open Phones" in desk.text()


def test_a_new_address_whose_port_is_taken_is_tried_again(desk, adapters):
    assert not desk.shell.take_up_phones()
    served = desk.shell.phones
    with socket.create_server((CAFE.ip, served.port)):
        adapters[0] = CAFE
        served.follow_the_network()
        desk.settle()
        assert "is in use" in desk.text()
    served.follow_the_network()
    assert served.address == CAFE.ip


def test_with_a_name_the_server_moves_and_the_code_stays(desk, adapters):
    assert not desk.shell.take_up_phones(names=["laptop.test"])
    served, link = desk.shell.phones, desk.shell.phones.players_link
    adapters[0] = CAFE
    served.follow_the_network()
    assert (served.address, served.players_link, desk.shell.overlaid) == (CAFE.ip, link, False)


def test_an_address_that_changed_while_the_app_was_dead_is_noticed_too(desk, adapters):
    desk.shell._phone_settings.change(address="192.0.2.7", on_at=time.time())
    assert not desk.shell.take_up_phones()
    desk.settle()
    assert desk.shell.phones.address == HOME.ip
    assert "address has changed" in desk.text()

"""The server's guards and limits, over real sockets on loopback."""

import gzip
import re
import socket
import time
from dataclasses import asdict
from types import SimpleNamespace

import pytest

from gm_app.folders import RESOURCES
from gm_app.ui.widgets.theme import THEMES
from gm_app.web import limits, server
from gm_app.web.addresses import Address, own_addresses, ranked
from gm_app.web.site import site

from .caller import Caller

TAP = {"id": "1", "key": "k", "name": "join"}


@pytest.fixture
def caller(desk, monkeypatch):
    monkeypatch.setattr(limits, "BRAKE", 0)
    caller = Caller(desk)
    yield caller
    caller.close()


def test_the_page_is_small_and_may_load_nothing_from_elsewhere(caller):
    sent = 0
    for path, file in site().items():
        response = caller.ask("GET", path, Accept_Encoding="gzip, deflate")
        body = caller.do(response.read)
        sent += len(body)
        assert (response.headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", file.body)
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert not re.findall(rb"https?://(?!www.w3.org/2000/svg)", file.body)
    assert sent < 150_000


def test_a_browser_without_gzip_gets_the_page_as_it_is_with_every_games_cards(caller):
    page = caller.do(caller.ask("GET", "/").read)
    assert b'<symbol id="art-cards-fox"' in page
    assert b'<symbol id="art-werewolf-seer"' in page


def test_its_colours_are_the_laptops():
    root = (RESOURCES / "phone/style.css").read_text(encoding="utf-8").partition("}")[0]
    colours = {
        name.replace("-", "_"): value for name, value in re.findall(r"--([\w-]+): (#\w+)", root)
    }
    assert len(colours) > 8
    assert colours.items() <= asdict(THEMES["dark"]).items()


@pytest.mark.parametrize("path", ["/", "/events?lang=en", "/hello", "/alive", "/tap"])
def test_a_wrong_host_or_origin_is_refused(caller, path):
    method, body = ("POST", TAP) if path in ("/hello", "/alive", "/tap") else ("GET", None)
    cookie, own = caller.hello(), f"127.0.0.1:{caller.port}"

    def status(**headers):
        return caller.ask(method, path, body, cookie=cookie, **headers).status

    assert status(Origin=f"http://{own}") in (200, 409)
    for host in (f"elsewhere.test:{caller.port}", "127.0.0.1", f"{own}.elsewhere.test"):
        assert status(Host=host) == status(Host=host, Origin=f"http://{host}") == 421
    for origin in ("null", "http://elsewhere.test", f"https://{own}", "http://127.0.0.1:1"):
        assert status(Origin=origin) == 403


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"x" * (limits.BODY_BYTES + 1), {}, 413),
        (b"x" * (limits.BODY_BYTES + 1), {"Content_Length": "9999999999"}, 413),
        (iter([b"x" * (limits.BODY_BYTES + 1)]), {}, 413),
        (TAP, {"Content_Type": "text/plain"}, 415),
        (b"{", {}, 400),
        (b"[" * 2000, {}, 400),
        (b'{"id": "\xff", "key": "", "name": ""}', {}, 400),
        (b'{"id": "\\ud800", "key": "", "name": ""}', {}, 400),
        ({**TAP, "value": 3}, {}, 400),
        ({**TAP, "id": "x" * 121}, {}, 400),
        (TAP, {"Cookie": "nightcall=short"}, 401),
        (TAP, {"Padding": "x" * (limits.HEADER_BYTES + 1)}, 400),
    ],
    ids=range(12),
)
def test_a_bad_tap_is_refused(caller, body, headers, status):
    assert caller.ask("POST", "/tap", body, cookie=caller.hello(), **headers).status == status


@pytest.mark.parametrize("path", ["/../pyproject.toml", "/index.html", "/%2e%2e/theme.qss"])
def test_it_serves_nothing_else(caller, path):
    assert caller.ask("GET", path).status == 404


@pytest.mark.parametrize(("method", "path"), [("GET", "/tap"), ("POST", "/"), ("HEAD", "/events")])
def test_a_path_takes_only_its_own_method(caller, method, path):
    assert caller.ask(method, path).status == 405


def test_the_token_is_out_of_scripts_reach_and_only_its_hash_is_stored(caller, home):
    header = caller.ask("POST", "/hello", {}).headers["Set-Cookie"]
    assert ("HttpOnly" in header, "SameSite=Lax" in header) == (True, True)
    cookie = header.partition(";")[0]
    key = caller.next_event(caller.ask("GET", "/events?lang=en", cookie=cookie))["key"]
    caller.ask("POST", "/tap", {**TAP, "key": key, "value": "Zebedee"}, cookie=cookie)
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Zebedee" in stored
    assert cookie.partition("=")[2].encode() not in stored
    assert caller.desk.shell.phones.board.seating.secret.encode() not in stored


def test_the_newest_tab_takes_the_stream(caller):
    cookie = caller.hello()
    older, newer = (caller.ask("GET", "/events?lang=en", cookie=cookie) for _ in range(2))
    assert caller.next_event(older, "moved") == {}
    assert caller.next_event(newer)["key"]


def test_a_phone_that_falls_silent_is_gone_and_one_that_answers_is_not(caller, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.02)
    skipped = [0]
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + skipped[0])
    monkeypatch.setattr(server, "time", clock)
    cookies = [caller.hello() for _ in range(2)]
    silent, answering = (caller.ask("GET", "/events?lang=en", cookie=each) for each in cookies)
    lines = caller.desk.shell.phones.board.lines.values()
    for _ in range(4):
        assert caller.ask("POST", "/alive", {}, cookie=cookies[1]).status == 200
        skipped[0] += 5
        caller.do(time.sleep, 0.1)
    caller.do(silent.read)
    assert [line.open for line in lines] == [False, True]
    assert caller.next_event(answering)["key"]


def test_too_many_taps_are_refused_and_another_phone_is_still_served(caller):
    caller.desk.shell.phones._server._taps = limits.Allowance(limits.Rate(0.01, 5))
    greedy = caller.hello()
    statuses = [caller.ask("POST", "/tap", TAP, cookie=greedy).status for _ in range(7)]
    assert statuses == [409] * 5 + [429] * 2
    assert caller.ask("POST", "/tap", TAP, cookie=caller.hello()).status == 409


def test_an_allowance_comes_back_at_its_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = limits.Allowance(limits.Rate(2, 4))
    assert [allowance.take("a") for _ in range(5)] == [True] * 4 + [False]
    now[0] = 1
    assert [allowance.take("a") for _ in range(3)] == [True, True, False]


def test_connections_past_the_limit_are_refused_and_idle_ones_dropped(caller, monkeypatch):
    monkeypatch.setattr(limits, "IDLE", 2)
    idle = [caller.connect() for _ in range(limits.CONNECTIONS_PER_ADDRESS)]
    idle[0].sendall(b"GET / HTTP/1.1\r\nHost: ")
    assert caller.do(caller.connect().recv, 100).startswith(b"HTTP/1.1 429")
    assert [caller.do(each.recv, 100) for each in (idle[0], idle[-1])] == [b"", b""]
    assert caller.ask("GET", "/").status == 200


def test_onlookers_cannot_crowd_the_remote_out(caller, monkeypatch):
    monkeypatch.setattr(limits, "ONLOOKERS", 3)
    cookies = [caller.hello() for _ in range(4)]
    cookies.append(caller.hello(caller.desk.shell.phones.board.seating.secret))
    statuses = [caller.ask("GET", "/events?lang=en", cookie=each).status for each in cookies]
    assert statuses == [200, 200, 200, 429, 200]


def test_turning_phones_off_ends_the_streams_and_closes_the_port(caller):
    stream = caller.ask("GET", "/events?lang=en", cookie=caller.hello())
    caller.next_event(stream)
    caller.desk.shell.phones.turn_off()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", caller.port))
    with pytest.raises(AssertionError, match="ended"):
        caller.next_event(stream)


def test_the_rooms_wifi_comes_before_a_vpn_or_a_virtual_adapter(qapp):
    best_first = [
        Address("192.168.1.20", "Wi-Fi", "wifi"),
        Address("10.0.0.4", "Ethernet", "cable"),
        Address("172.20.16.1", "vEthernet (WSL)", "cable"),
        Address("100.64.0.2", "tailscale0", "other"),
        Address("169.254.3.3", "Ethernet 2", "cable"),
        Address("127.0.0.1", "lo", "other"),
    ]
    assert ranked(best_first[::-1]) == best_first
    assert own_addresses()[-1].ip.startswith("127.")

"""The HTTP side of the phones. It runs on a thread of its own, and knows no game."""

import asyncio
import hashlib
import logging
import re
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from ..text.words import LANGUAGES
from . import limits
from .addresses import authority
from .pictures import art_events
from .site import HEADERS, File, site
from .switchboard import Switchboard, Tap

T = TypeVar("T")
_COOKIE, _COOKIE_SECONDS = "nightcall", 365 * 86_400
# What a phone got wrong is no news for the moderator, and a log could hold its token.
_UNHEARD = logging.Logger("phones", logging.CRITICAL + 1)


class _Hello(msgspec.Struct):
    secret: str = ""


class _Stream:
    """Only the latest of each event waits, so a slow phone is never sent a backlog."""

    def __init__(self, pictures: set[str]) -> None:
        self.pictures, self.heard_at = pictures, time.monotonic()
        self.waiting: dict[str, bytes] = {}
        self.news = asyncio.Event()

    def put(self, event: str, data: bytes) -> None:
        self.waiting[event] = data
        self.news.set()

    async def take(self) -> dict[str, bytes]:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HEARTBEAT):
                await self.news.wait()
        self.news.clear()
        taken, self.waiting = self.waiting, {}
        return taken or {"beat": b"{}"}

    def written(self, events: dict[str, bytes]) -> Iterator[bytes]:
        for name, data in events.items():
            parts = art_events(data, self.pictures) if name == "art" else [(name, data)]
            for event, text in parts:
                yield b"event: %s\ndata: %s\n\n" % (event.encode(), text)

    @property
    def silent(self) -> bool:
        """Writing to a phone that is locked or out of range raises nothing for minutes."""
        return time.monotonic() - self.heard_at > limits.GONE


class Server:
    """`names` are those that the laptop answers to, besides its address."""

    def __init__(self, listener: socket.socket, names: Sequence[str], board: Switchboard) -> None:
        self._listener, self._names, self._board = listener, names, board
        self._router = self._routes()
        self._streams: dict[str, _Stream] = {}
        # For each connection: where it is from, and by when it must have finished a request.
        self._connections: dict[asyncio.BaseTransport, str] = {}
        self._deadlines: dict[asyncio.BaseTransport | None, float] = {}
        self._taps = limits.Allowance(limits.TAPS)
        self._requests = limits.Allowance(limits.REQUESTS_PER_ADDRESS)
        # On Windows the proactor loop closes the listening socket after one failed accept.
        self._loop = asyncio.SelectorEventLoop()
        self._stopping, self._one_at_a_time = asyncio.Event(), asyncio.Lock()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        board.outlet = self._send
        self._thread.start()

    def stop(self) -> None:
        self._board.outlet = lambda _: None
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _send(self, events: list[tuple[str, str, bytes]]) -> None:
        def put() -> None:
            for guest, event, data in events:
                if stream := self._streams.get(guest):
                    stream.put(event, data)

        self._loop.call_soon_threadsafe(put)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        # No `Application`: it would answer an Expect header before any guard has seen the request.
        server = web.Server(
            self._handle,
            request_factory=partial(
                web.Request, loop=self._loop, client_max_size=limits.BODY_BYTES
            ),
            handler_cancellation=True,
            logger=_UNHEARD,
            access_log=None,
            auto_decompress=False,
            lingering_time=0,
            max_line_size=limits.HEADER_BYTES,
            max_field_size=limits.HEADER_BYTES,
        )
        accepting = asyncio.create_task(self._accept(server))
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), 1)
            self._sweep()
        accepting.cancel()
        await asyncio.wait([accepting])
        self._deadlines = dict.fromkeys(self._connections, 0)
        self._sweep()
        await server.shutdown(0.1)

    async def _accept(self, server: web.Server) -> None:
        self._listener.setblocking(False)
        while True:
            with suppress(OSError):
                client, (address, *_) = await self._loop.sock_accept(self._listener)
                if self._has_room_for(address):
                    transport, _ = await self._loop.connect_accepted_socket(server, client)
                    self._connections[transport] = address
                    self._deadlines.setdefault(transport, time.monotonic() + limits.IDLE)
                    continue
                with client:
                    client.send(b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\n\r\n")
            await asyncio.sleep(limits.BRAKE / 20)

    def _has_room_for(self, address: str) -> bool:
        open_ = [peer for each, peer in self._connections.items() if not each.is_closing()]
        room = (
            len(open_) < limits.CONNECTIONS
            and open_.count(address) < limits.CONNECTIONS_PER_ADDRESS
        )
        return room and self._requests.take(address)

    def _sweep(self) -> None:
        now = time.monotonic()
        for transport, deadline in list(self._deadlines.items()):
            if isinstance(transport, asyncio.Transport) and deadline < now:
                transport.abort()
            if transport is None or transport.is_closing():
                del self._deadlines[transport]
        self._connections = {
            each: peer for each, peer in self._connections.items() if each in self._deadlines
        }
        self._taps.forget_the_idle()
        self._requests.forget_the_idle()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            self._check(request)
            assert isinstance(request, web.Request)
            route = await self._router.resolve(request)
            response = await route.handler(request)
        except web.HTTPException as refusal:
            await asyncio.sleep(limits.BRAKE)
            response = web.Response(status=refusal.status, text=refusal.reason, headers=HEADERS)
            response.force_close()
        self._deadlines[request.transport] = time.monotonic() + limits.IDLE
        return response

    def _check(self, request: web.BaseRequest) -> None:
        """A page from elsewhere can neither use the cookie nor pass for the laptop."""
        if not self._requests.take(request.remote or ""):
            raise web.HTTPTooManyRequests
        own, port, *_ = request.get_extra_info("sockname", ("", 0))
        host = request.headers.get("Host", "").lower()
        if host not in (authority(name, port) for name in (own, *self._names)):
            raise web.HTTPMisdirectedRequest
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden

    def _routes(self) -> web.UrlDispatcher:
        router = web.UrlDispatcher()
        for path, file in site().items():
            router.add_get(path, partial(_file, file))
        router.add_get("/events", self._events, allow_head=False)
        router.add_post("/hello", self._hello)
        router.add_post("/alive", self._alive)
        router.add_post("/tap", self._tap)
        return router

    async def _tap(self, request: web.BaseRequest) -> web.Response:
        guest, tap = self._guest(request), await _read(request, Tap)
        reply = await self._ask(self._board.tap, guest, tap)
        return _json(reply, 409 if reply.late else 200)

    async def _hello(self, request: web.BaseRequest) -> web.Response:
        hello, token = await _read(request, _Hello), _token(request) or secrets.token_urlsafe(32)
        known = not hello.secret or await self._ask(self._board.hello, _hash(token), hello.secret)
        response = _json({"known": known, "cookie": bool(_token(request))})
        # Lax, since a link from the camera counts as coming from another site.
        response.set_cookie(_COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    async def _alive(self, request: web.BaseRequest) -> web.Response:
        if stream := self._streams.get(self._guest(request)):
            stream.heard_at = time.monotonic()
        response = _json({})
        # Or each phone would hold two connections all evening.
        response.force_close()
        return response

    async def _events(self, request: web.BaseRequest) -> web.StreamResponse:
        guest, language = self._guest(request), request.query.get("lang", "")
        stream = _Stream(pictures=set(request.query.get("has", "").split(".")))
        if language not in LANGUAGES:
            raise web.HTTPBadRequest
        if older := self._streams.get(guest):
            older.put("moved", b"{}")
        self._streams[guest] = stream
        response = web.StreamResponse(headers={**HEADERS, "Content-Type": "text/event-stream"})
        response.force_close()
        try:
            if not await self._ask(self._board.connect_phone, guest, language):
                raise web.HTTPTooManyRequests
            await response.prepare(request)
            events: dict[str, bytes] = {}
            while "moved" not in events and not stream.silent:
                self._deadlines[request.transport] = (
                    time.monotonic() + limits.HEARTBEAT + limits.SLOW
                )
                events = await stream.take()
                await response.write(b"".join(stream.written(events)))
        except ConnectionError:
            pass
        finally:
            if self._streams.get(guest) is stream:
                del self._streams[guest]
                self._board.wanted.emit((Future(), self._board.disconnect_phone, (guest,)))
        return response

    def _guest(self, request: web.BaseRequest) -> str:
        if not (token := _token(request)):
            raise web.HTTPUnauthorized
        if not self._taps.take(guest := _hash(token)):
            raise web.HTTPTooManyRequests
        return guest

    async def _ask(self, work: Callable[..., T], *given: Any) -> T:
        """Have the window's thread do it. That gets back to its own events after each."""
        async with self._one_at_a_time:
            done: Future[T] = Future()
            self._board.wanted.emit((done, work, given))
            return await asyncio.wrap_future(done)


async def _file(file: File, request: web.BaseRequest) -> web.Response:
    body, headers = file.body, HEADERS
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers = file.gzipped, {**HEADERS, "Content-Encoding": "gzip"}
    return web.Response(body=body, content_type=file.type, charset="utf-8", headers=headers)


def _token(request: web.BaseRequest) -> str:
    token = request.cookies.get(_COOKIE, "")
    return token if re.fullmatch(r"[\w-]{43}", token, re.ASCII) else ""


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


async def _read(request: web.BaseRequest, kind: type[T]) -> T:
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise web.HTTPBadRequest from None


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json", headers=HEADERS)

"""Forty phones and a remote, with no browser, in a process of their own: `crowd LINK PART`."""

import asyncio
import json
import re
import sys
import time
from contextlib import AsyncExitStack, suppress
from random import Random
from statistics import median, quantiles
from uuid import uuid4

import aiohttp

from gm_app.web.site import site as served_files

from ..phones.hands import among
from ..phones.handset import PARTS, every_item

PHONES, TAPS, FLOOD_SECONDS = 40, 300, 5
# The game is cut short after this, however few taps have been timed.
PLAY_SECONDS = 420
# A server that has stopped answering fails the run.
REQUEST_SECONDS = 30
# Longer than any update has taken, and than a double click.
QUIET = 0.5
# Seconds between a page's signs of life.
ALIVE = 5


class Phone:
    def __init__(self, session):
        self.session, self.page, self.heard_at, self.largest = session, None, 0.0, 0
        # The key of the page on which it last voted.
        self.ballot = ""

    async def listen(self, secret, language):
        await self.session.post("/hello", json={"secret": secret})
        stream = await self.session.get("/events", params={"lang": language})
        alive = asyncio.create_task(self.show_alive())
        asyncio.current_task().add_done_callback(lambda _: alive.cancel())
        async for line in stream.content:
            if line == b"event: page\n":
                data = await stream.content.readline()
                self.heard_at, self.page = time.perf_counter(), data
                self.largest = max(self.largest, len(data))

    async def show_alive(self):
        while True:
            await asyncio.sleep(ALIVE)
            async with self.session.post("/alive", json={}) as reply:
                assert reply.ok

    def read(self):
        return json.loads(self.page.removeprefix(b"data: "))

    def offers(self):
        page = self.read()
        items = every_item(item for part in PARTS for item in page[part])
        return [item["tap"] for item in items if "tap" in item]

    async def tap(self, name, value=""):
        tap = {"id": uuid4().hex, "key": self.read()["key"], "name": name, "value": value}
        started = time.perf_counter()
        async with asyncio.timeout(REQUEST_SECONDS), self.session.post("/tap", json=tap) as reply:
            assert reply.ok, (name, await reply.text())
        await asyncio.sleep(QUIET)
        return started


def _move(remote, phones, rng):
    """Players look and vote on their phones, and the moderator does the rest."""
    offers = remote.offers()
    for phone in phones:
        mine = phone.offers()
        if names := among(mine, "seen"):
            return phone, names[0]
        if (names := among(mine, "seat-")) and phone.ballot != phone.read()["key"]:
            phone.ballot = phone.read()["key"]
            return phone, names[0]
    names = among(offers, "next") or among(offers, "everyone") or among(offers, "seat-", "pass")
    return remote, rng.choice(names or among(offers, "foxes", "keep-power", "lift"))


async def play(site, secret):
    async with AsyncExitStack() as stack:

        def session():
            jar, timeout = aiohttp.CookieJar(unsafe=True), aiohttp.ClientTimeout()
            opened = aiohttp.ClientSession(site, cookie_jar=jar, timeout=timeout)
            return stack.enter_async_context(opened)

        remote, *phones = [Phone(await session()) for _ in range(PHONES + 1)]
        listening = [asyncio.create_task(remote.listen(secret, "en"))]
        for at, phone in enumerate(phones):
            listening.append(asyncio.create_task(phone.listen("", ("en", "zh-TW")[at % 2])))
        await asyncio.sleep(2)
        await asyncio.gather(*(each.tap("join", f"P{at}") for at, each in enumerate(phones)))
        for name in ("new-fox", "take-app-deals", "level-expert", "start"):
            await remote.tap(name)
            await asyncio.sleep(1)
        rng, times, end = Random(1), [], time.monotonic() + PLAY_SECONDS
        while len(times) < TAPS and "start" not in remote.offers() and time.monotonic() < end:
            phone, name = _move(remote, phones, rng)
            started = await phone.tap(name)
            if all(each.heard_at > started for each in phones):
                times.append(1000 * (max(each.heard_at for each in (remote, *phones)) - started))
        sizes = []
        for path in served_files():
            async with remote.session.get(path) as response:
                sizes.append(response.content_length)
        for each in listening:
            each.cancel()
    return {
        "taps that changed all 40 phones": len(times),
        "tap to the last of 40 phones, median (ms)": median(times),
        "tap to the last of 40 phones, 95% (ms)": quantiles(times, n=20)[-1],
        "the page and all its files, as sent (kB)": sum(sizes) / 1000,
        "the largest update (kB)": max(each.largest for each in (remote, *phones)) / 1000,
    }


async def flood(site, _secret):
    """Past every limit at once: connections, requests and size."""
    end, times = time.monotonic() + FLOOD_SECONDS, []

    async def ask(session, size):
        while time.monotonic() < end:
            started = time.perf_counter()
            with suppress(aiohttp.ClientError):
                async with session.post("/hello", json={"secret": "x" * size}) as response:
                    if response.status >= 400:
                        times.append(1000 * (time.perf_counter() - started))

    async with aiohttp.ClientSession(site, connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*(ask(session, 10 if at % 2 else 50_000) for at in range(150)))
    return {"flood: a refusal, median (ms)": median(times)}


if __name__ == "__main__":
    site, secret = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/.*#m=(.*)", sys.argv[1]).groups()
    print(json.dumps(asyncio.run({"play": play, "flood": flood}[sys.argv[2]](site, secret))))

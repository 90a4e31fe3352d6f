"""How much a phone may ask for. docs/phones.md states the figures."""

import time
from typing import NamedTuple

CONNECTIONS, CONNECTIONS_PER_ADDRESS = 220, 120
# Open pages that hold neither a seat nor the remote, and browsers that are remembered.
ONLOOKERS, GUESTS = 60, 200
BODY_BYTES, HEADER_BYTES = 2048, 8190
# Seconds: for a connection to finish a request, between heartbeats, and for a page to be taken.
IDLE, HEARTBEAT, SLOW = 10, 4, 10
# Seconds without a word from a phone, after which its stream ends at the next heartbeat.
GONE = 15
# A refusal waits this long, or a flood of them would keep the interpreter from the window.
BRAKE = 0.1
CLAIMS, CODE_TRIES, CODE_SECONDS = 6, 5, 300


class Rate(NamedTuple):
    per_second: float
    burst: int


TAPS, REQUESTS_PER_ADDRESS = Rate(15, 40), Rate(60, 400)


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # When each bucket will be full again.
        self._full_at: dict[str, float] = {}

    def take(self, key: str) -> bool:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(key, now)) + 1 / self._rate.per_second
        if allowed := full_at - now <= self._rate.burst / self._rate.per_second:
            self._full_at[key] = full_at
        return allowed

    def forget_the_idle(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}

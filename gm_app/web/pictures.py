"""Own cards' pictures go to each open page once, however often it reconnects.

Every phone is offered the same pictures, so the list of those that a page has names no card.
"""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import msgspec


class _Picture(NamedTuple):
    name: str
    digest: str
    event: bytes


def art_events(art: bytes, has: set[str]) -> Iterator[tuple[str, bytes]]:
    """Split the switchboard's `art` event: the pictures that a page lacks, then all their names.

    `has` holds the digests of the page's pictures, and gains those that are sent.
    """
    sources, newline, event_id = art.partition(b"\n")
    pictures = _pictures(sources)
    for picture in pictures:
        if picture.digest not in has:
            has.add(picture.digest)
            yield "picture", picture.event
    digests = {picture.name: picture.digest for picture in pictures}
    yield "art", msgspec.json.encode(digests) + newline + event_id


@lru_cache(maxsize=1)
def _pictures(sources: bytes) -> list[_Picture]:
    pictures = []
    for name, source in msgspec.json.decode(sources, type=dict[str, str]).items():
        digest = hashlib.sha256(source.encode()).hexdigest()[:12]
        event = msgspec.json.encode({"digest": digest, "source": source})
        pictures.append(_Picture(name, digest, event))
    return pictures

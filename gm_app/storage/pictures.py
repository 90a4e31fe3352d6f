"""Own cards' pictures are stored once. A set-up or a kept card holds only a picture's digest."""

import hashlib
import re
from collections.abc import Callable

_INSIDE = re.compile(r'"picture":"(data:image/[a-z]+;base64,[A-Za-z0-9+/=]+)"')
_REFERENCE = re.compile(r'"picture":\{"sha256":"([^"]*)"\}')


def digest_of(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()


def taken_out(text: str) -> tuple[str, dict[str, str]]:
    """Compact JSON with a reference in place of each picture, and the pictures by digest."""
    pictures = {}

    def refer(found: re.Match[str]) -> str:
        digest = digest_of(found[1])
        pictures[digest] = found[1]
        return f'"picture":{{"sha256":"{digest}"}}'

    return _INSIDE.sub(refer, text), pictures


def put_back(text: str, picture: Callable[[str], str]) -> str:
    """The reverse of `taken_out`. `picture` gives the data URL that has a digest."""
    return _REFERENCE.sub(lambda found: f'"picture":"{picture(found[1])}"', text)

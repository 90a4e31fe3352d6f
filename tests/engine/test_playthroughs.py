"""Seeded games go as they always did, so stored games replay to the same events.

To see what has changed, compare `python -m tests.engine.record NAME` before and after. If the
change is meant, run that command without a name.
"""

from itertools import islice

import pytest

from .games import PLAYTHROUGHS
from .record import CHECKSUMS, FOLDER, IN_FULL, checksum, read, readable

# A game that never ends must fail, not hang.
MOST_LINES = 2500


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_game_goes_as_recorded(name):
    lines = list(islice(PLAYTHROUGHS[name](), MOST_LINES))
    if name in IN_FULL:
        assert readable(lines) == read(FOLDER / f"{name}.txt")
    assert checksum(name, lines) in read(CHECKSUMS)

"""Seeded games go as they always did, so stored games replay to the same events.

To see what has changed, compare `python -m tests.engine.record NAME` before and after. If the
change is meant, run that command without a name.
"""

import pytest

from .games import PLAYTHROUGHS
from .record import CHECKSUMS, FOLDER, IN_FULL, checksum, read, readable


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_game_goes_as_recorded(name):
    lines = list(PLAYTHROUGHS[name]())
    if name in IN_FULL:
        assert readable(lines) == read(FOLDER / f"{name}.txt")
    assert checksum(name, lines) in read(CHECKSUMS)

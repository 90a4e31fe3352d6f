"""Seeded games go as they always did, so stored games replay to the same events.

If a difference is meant, run `python -m tests.engine.record`.
"""

from difflib import unified_diff
from itertools import islice

import pytest

from .games import PLAYTHROUGHS
from .record import recordings

# All that follows the first difference differs too, and tells nothing more.
LINES_SHOWN = 30


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_game_goes_as_recorded(name):
    recorded = recordings()[name]
    # A game that never ends must fail, not hang.
    played = list(islice(PLAYTHROUGHS[name](), len(recorded) + 1))
    if played != recorded:
        difference = unified_diff(recorded, played, "recorded", "played", lineterm="", n=8)
        pytest.fail("\n".join(islice(difference, LINES_SHOWN)), pytrace=False)

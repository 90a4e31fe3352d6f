"""A few of the random evenings. `python -m tests.random_evenings` plays any number."""

import pytest

from .random_evenings.evening import play_evening


@pytest.mark.parametrize("seed", range(1, 4))
def test_an_evening(qapp, seed):
    report = play_evening(seed, 3)
    assert (report.passed, report.fault) == (3, "")

import pytest

from .moderator import Moderator


@pytest.fixture
def me(desk):
    return Moderator(desk)

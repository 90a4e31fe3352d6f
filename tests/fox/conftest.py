import pytest


@pytest.fixture
def me(desk):
    from .moderator import Moderator

    return Moderator(desk)

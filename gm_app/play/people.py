"""A person keeps one id through an evening, whatever their name, seat or phone."""

import secrets


def new_person() -> str:
    """A person is an id, which a set-up seats and a phone may hold. A name is only a label."""
    return secrets.token_hex(8)

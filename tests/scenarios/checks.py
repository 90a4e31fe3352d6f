"""What the runners of all the games share."""

from contextlib import contextmanager

from engine.questions import Refused


class Mistake(Exception):
    """The scenario cannot be played as it is written."""


class Ended(Exception):
    """The refusal that the scenario wanted has come."""


def known_keys(table, allowed, where):
    if unknown := sorted(set(table) - set(allowed)):
        raise Mistake(f"{where}: unknown key {', '.join(unknown)}")


@contextmanager
def refusable(table, where):
    """Around a round or a turn: if it says `refused = true`, a refusal must come and ends it."""
    try:
        yield
    except Refused:
        if table.get("refused"):
            raise Ended from None
        raise
    if table.get("refused"):
        raise Mistake(f"{where}: nothing was refused")


def compare(expect, actual, where, found, ordered=()):
    known_keys(expect, actual, f"{where}: expect")
    for key, wanted in expect.items():
        got = actual[key]
        if isinstance(wanted, list) and key not in ordered:
            same = set(wanted) == set(got)
        else:
            same = wanted == got
        if not same:
            found.append(f"{where}: {key}: expected {wanted!r}, got {got!r}")

"""A saved group: its names in seat order, each with how it is said if that was set."""

from collections.abc import Mapping, Sequence

import msgspec


class Spelt(msgspec.Struct, frozen=True):
    name: str
    say_as: str


Group = list[str | Spelt]


def group_of(names: Sequence[str], sayings: Mapping[str, str]) -> Group:
    return [Spelt(name, sayings[name]) if name in sayings else name for name in names]


def names_of(group: Group) -> list[str]:
    return [each if isinstance(each, str) else each.name for each in group]


def sayings_of(group: Group) -> dict[str, str]:
    return {each.name: each.say_as for each in group if isinstance(each, Spelt)}

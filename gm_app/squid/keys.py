"""Which digit presses a button that has numbers on it."""

from collections.abc import Collection, Sequence

# 0 is for the green light or for nobody, and 9 for another card or for no pushes.
_DIGITS = range(1, 9)


def keys_for(buttons: Sequence[Collection[int]], never_spare: Collection[int]) -> list[int | None]:
    """Each gets a number that is on it, or else a spare digit, which is on no button.

    Those with the fewest numbers choose first.
    """
    shown = {*never_spare, *(number for numbers in buttons for number in numbers)}
    spare = [digit for digit in _DIGITS if digit not in shown]
    keys: list[int | None] = [None] * len(buttons)
    for at in sorted(range(len(buttons)), key=lambda at: len(buttons[at])):
        own = [number for number in sorted(buttons[at]) if number in _DIGITS]
        keys[at] = next((digit for digit in (*own, *spare) if digit not in keys), None)
    return keys

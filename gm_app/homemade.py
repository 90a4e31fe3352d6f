"""The words and pictures of the table's own cards, under the keys that a printed card has."""

from collections.abc import Mapping

PLAIN_PICTURE = "farm/own"


class Homemade:
    """`words` are by language and key. A picture is the name of our own art, or a data URL."""

    def __init__(self) -> None:
        self.words: dict[tuple[str, str], str] = {}
        self.pictures: dict[str, str] = {}
        # It counts the changes, for whatever keeps what it has painted.
        self.edition = 0

    def take(self, words: Mapping[tuple[str, str], str], pictures: Mapping[str, str]) -> None:
        """The latest card with an id is the one that is meant: a game's copy, or the library's."""
        now = {**self.words, **words}, {**self.pictures, **pictures}
        if now != (self.words, self.pictures):
            (self.words, self.pictures), self.edition = now, self.edition + 1


HOMEMADE = Homemade()

"""The moderator's settings, apart from the voice's."""

import msgspec


class Preferences(msgspec.Struct, frozen=True):
    # Empty follows the system.
    language: str = ""
    theme: str = "dark"
    cards_by_day: bool = False
    discussion_seconds: int = 180
    hands_free: bool = False
    step_seconds: int = 6
    sample_offered: bool = False

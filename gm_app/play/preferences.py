"""The moderator's settings, apart from the voice's."""

import msgspec


class Preferences(msgspec.Struct, frozen=True):
    # Empty follows the system.
    language: str = ""
    theme: str = "dark"
    cards_by_day: bool = False
    discussion_seconds: int = 180
    speech_seconds: int = 45
    roll_call: str = "brisk"
    hands_free: bool = False
    step_seconds: int = 2
    # With no moderator.
    pick_seconds: int = 12
    sample_offered: bool = False

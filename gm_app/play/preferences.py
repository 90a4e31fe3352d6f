"""The moderator's settings, apart from the voice's."""

import msgspec

from ..text.words import tr

# What each timer can be set to, in seconds.
TIMERS = {
    "discussion_seconds": (60, 120, 180, 300, 480),
    "speech_seconds": (20, 30, 45, 60, 90, 120),
    "pick_seconds": (8, 12, 16, 20, 30),
}


def timer_in_words(timer: str, seconds: int) -> str:
    if timer == "discussion_seconds" and seconds % 60 == 0:
        return tr("settings-minutes", count=seconds // 60)
    return tr("settings-seconds", count=seconds)


def timer_options(timer: str) -> dict[int, str]:
    return {seconds: timer_in_words(timer, seconds) for seconds in TIMERS[timer]}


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
    languages_asked: bool = False
    # Of the deck that Fox & Chicken suggests. Empty until the host chooses one.
    deck_level: str = ""
    printed_cards: bool = False

"""The moderator's screen of Fox & Chicken."""

from ...hidden.qt.play_screen import HiddenScreen


class FoxScreen(HiddenScreen):
    coach = "little_chick"

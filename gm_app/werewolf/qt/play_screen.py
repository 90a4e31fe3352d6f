"""The moderator's screen of Werewolf."""

from ...hidden.qt.play_screen import HiddenScreen


class WerewolfScreen(HiddenScreen):
    coach = "seer"

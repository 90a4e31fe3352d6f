"""The moderator's screen of Fox & Chicken."""

from ...hidden.commands import PrintScript
from ...hidden.qt.play_screen import HiddenScreen
from ...play.commands import Open
from ..narration import as_dealt
from .printing.saving import print_script


class FoxScreen(HiddenScreen):
    coach = "little_chick"

    def open(self, command: Open) -> None:
        if isinstance(command, PrintScript):
            print_script(self.stage, as_dealt(self._hidden.view))
        else:
            super().open(command)

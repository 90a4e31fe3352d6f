"""How long a later night with no moderator takes, on a held clock: `python -m tests.phones.nights`.

It runs from the first word of nightfall to the last word of daybreak, with the default settings.
The voice takes as long as the recordings, in both languages. The last line is JSON.
"""

import json

from PySide6.QtCore import QCoreApplication

from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.preferences import VoiceSettings

from ..fox.nights import SCRIPTED
from . import games, werewolf
from .handset import Table

_SEATINGS = {
    "fox": lambda table, **how: games.seated(table, *SCRIPTED, players=15, moderated=False, **how),
    "werewolf": werewolf.seated,
}


def as_recorded(line):
    return spoken_seconds(line, VoiceSettings()) + line.rest


def second_night(game, *, at_once):
    """Nobody is out yet, so every card is called."""
    table = Table(length=as_recorded)
    _SEATINGS[game](table, at_once=at_once)
    for name in table.handsets:
        table.board.disconnect_phone(name)

    def when_said(kind):
        return [
            (at, line) for at, line in table.voice.heard if getattr(line.tells, "kind", "") == kind
        ]

    assert table.clock.run_until(lambda: len(when_said("daybreak")) > 1, most=3600)
    table.board.close()
    fell = next(at for at, line in when_said("nightfall") if line.tells["round"] == 2)
    broke, line = when_said("daybreak")[-1]
    return round(broke + as_recorded(line) - fell, 1)


def main():
    _app = QCoreApplication([])
    report = {}
    for game in _SEATINGS:
        report[game] = second_night(game, at_once=True)
        report[f"{game}_called"] = second_night(game, at_once=False)
        print(f"{game}: {report[game]} s all at once, and {report[f'{game}_called']} s called")
    print(json.dumps(report))


if __name__ == "__main__":
    main()

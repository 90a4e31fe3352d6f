"""How much a moderator enters: `python -m tests.squid.entries [SERIES]`.

Four bots play each seeded series at a table of their own. The moderator follows it on the real
window, by the shortest entry that there is, and every click, drag and key press is counted, from
the home screen to the winner. A run fails if the window ever disagrees with the table.
"""

import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.squid.table import GAMES
from gm_app.squid.preferences import squid_settings

from ..desk import Desk
from .following import RealTable, Referee, catch_up, keep_score
from .moderator import Moderator


def measure(desk, seeds):
    """Lists of actions: for each series by game, in either way, and for each missed round."""
    me, counts = Moderator(desk), {"referee": [], "scorekeeper": [], "catch_up": [], "plain": []}
    squid_settings(desk.host.library).change(box_confirmed=True)
    for seed in seeds:
        table = RealTable(seed)
        for way, follow in (("referee", Referee(me, table).follow), ("scorekeeper", keep_score)):
            desk.shell.go_home()
            desk.settle()
            by_game, before = Counter(), desk.actions
            for name in ("new-squid", f"keeps-score-{way == 'scorekeeper'}", "start"):
                desk.click(name)
            for game in GAMES:
                follow(game) if way == "referee" else follow(me, table, game)
                by_game[game], before = desk.actions - before, desk.actions
            assert desk.game.winner == table.game.winner
            counts[way].append(by_game)
        counts["catch_up"] += catch_up(me, table)
        counts["plain"].append(table.plain_entries())
    return counts


def main(series=20):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["NIGHTCALL_HOME"] = home
        desk = Desk(QTest, Path(home))
        counts = measure(desk, range(int(series)))
        desk.close()
    means = {}
    for way in ("plain", "referee", "scorekeeper"):
        totals = [sum(each.values()) for each in counts[way]]
        games = ", ".join(
            f"{game} {mean(each[game] for each in counts[way]):.1f}" for game in GAMES
        )
        means[way] = round(mean(totals), 1)
        print(f"{way}: {means[way]} a series, from {min(totals)} to {max(totals)} ({games})")
    rounds = counts["catch_up"]
    means["catch_up"] = round(mean(rounds), 1)
    print(f"catch_up: {means['catch_up']} for each of {len(rounds)} rounds, at most {max(rounds)}")
    print(json.dumps({way: means[way] for way in ("referee", "scorekeeper", "catch_up")}))


if __name__ == "__main__":
    main(*sys.argv[1:])

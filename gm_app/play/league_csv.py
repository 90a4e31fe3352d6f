"""The standings as CSV, for a spreadsheet."""

import csv
import io
import time

from ..storage.standings import Record
from ..text.names import name_key
from ..text.terminal import printable_line
from ..text.words import tr
from .league import League, most_played_first

# Without it Excel takes the file for the system's own code page, and garbles the Chinese.
BYTE_ORDER_MARK = "\ufeff"
_COLUMNS = ("name", "games", "wins", "best", "namesake")


def league_csv(league: League, line_end: str) -> str:
    """A row for each player. Each side and card that any of them played has two columns."""
    players = league.players
    sides = sorted({side for player in players for side in player.sides})
    dealt = {card for player in players for card in player.cards}
    cards = [card for card, _ in most_played_first(league.cards) if card in dealt]
    headings = [tr(f"standings-column-{column}") for column in _COLUMNS]
    for kind, names in (("side", sides), ("card", cards)):
        for name in names:
            headings += [tr(f"standings-column-{kind}", name=name, wins=w) for w in (False, True)]
    file = io.StringIO()
    writer = csv.writer(file, lineterminator=line_end)
    writer.writerow(map(_as_text, headings))
    for player in players:
        when = player.shared_on
        shared = "" if when is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(when))
        row = [_as_text(player.name), player.games, player.wins, player.best, shared]
        records = [*map(player.sides.get, sides), *map(player.cards.get, cards)]
        for record in (each or Record() for each in records):
            row += [record.games, record.wins]
        writer.writerow(row)
    return file.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe goes before what a spreadsheet would calculate, however wide its sign is."""
    cell = printable_line(cell)
    return f"'{cell}" if name_key(cell).startswith(("=", "+", "-", "@")) else cell

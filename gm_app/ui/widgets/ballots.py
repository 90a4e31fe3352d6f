"""A table of ballots as escaped HTML, which both a label and a browser can show."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from ...play.ballot_table import BallotTable, Voter
from ...text.names import HARD_SPACE
from .theme import colours, font

# In ems. A longer name would leave the voters no room, and its number tells it apart anyway.
_WIDEST = 7.5
_BETWEEN_VOTERS = f"{HARD_SPACE * 2} "


def ballots_html(table: BallotTable, size: float) -> str:
    shades, metrics, rows = colours(), QFontMetrics(font(size, bold=True)), []
    cell = f"font-size:{round(size)}px; padding:{round(size / 6)}px {round(size / 3)}px;"
    cell += f" border-top:1px solid {shades.line}; vertical-align:top;"
    for who, votes, voters in table.cells():
        ink = shades.text if votes else shades.muted
        who = metrics.elidedText(who, Qt.TextElideMode.ElideRight, round(_WIDEST * size))
        arrow = "←" if votes and voters else ""
        rows.append(
            f'<tr><td style="{cell} color:{ink}; font-weight:700; white-space:nowrap">'
            f"{escape(who)}</td>"
            f'<td style="{cell} color:{shades.accent}; white-space:nowrap">{escape(votes)}</td>'
            f'<td style="{cell} color:{shades.muted}">{arrow}</td>'
            f'<td width="100%" style="{cell} color:{ink}">'
            f"{_BETWEEN_VOTERS.join(map(_voter, voters))}</td></tr>"
        )
    head = f"font-size:{round(size)}px; padding:{round(size / 6)}px {round(size / 3)}px;"
    return (
        '<table width="100%" cellspacing="0" style="border-collapse:collapse">'
        f'<tr><th colspan="4" align="left" style="{head} color:{shades.accent}">'
        f"{escape(table.title)}</th></tr>{''.join(rows)}</table>"
    )


def _voter(voter: Voter) -> str:
    if voter.weight == 1:
        return str(voter.number)
    weight = escape(voter.weight_in_words)
    return f'<strong style="color:{colours().accent}">{voter.number}({weight})</strong>'

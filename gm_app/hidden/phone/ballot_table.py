"""Every vote that the table may know, as tables to read at a glance (票型)."""

from engine.hidden.views import View

from ...play.page import Item, texts
from ...text.words import tr
from ..ballots import as_table
from ..wording import Wording


def ballot_tables(view: View, words: Wording, look: str = "") -> list[Item]:
    """The latest comes first."""
    tables = (as_table(tally, words) for tally in reversed(view.tallies))
    items = [table.as_item() for table in tables if table.rows or table.abstained]
    if not items:
        return []
    caveats = texts("small", *words.caveats_on_a_tally(view))
    heading = tr("phone-ballots")
    return [Item("fold", heading, art="icons/vote", look=look, items=[*items, *caveats])]

"""Who holds which seat, and who asks for one, as rows of the Phones sheet."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ...play.host import GameHost
from ...text.words import tr
from ...web import seat_list
from ...web.switchboard import Switchboard
from ..widgets import kit

# A text, its look, and the name, words and action of each of its buttons.
SheetRow: TypeAlias = tuple[str, str, list[tuple[str, str, kit.Action]]]


def seat_rows(host: GameHost, board: Switchboard, change: Callable[..., None]) -> list[SheetRow]:
    def row(line: seat_list.Listed) -> SheetRow:
        ways: list[tuple[str, str, kit.Action]] = [
            (way.name, way.text, partial(change, way.action)) for way in line.ways
        ]
        return line.text, "notice" if line.urgent else "", ways

    rows = [row(line) for line in seat_list.asking(board.claims)]
    if host.playing and host.state.closed:
        return [*rows, (tr("phone-closed-seats"), "muted", [])]
    return [*rows, *map(row, seat_list.people(board.seating, board.claims))]

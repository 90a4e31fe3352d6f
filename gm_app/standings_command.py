"""`nightcall standings`: one game's standings, as a table or as CSV. It only reads."""

import sys
import time
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import date

from .folders import data_folder
from .play.league import League, Narrowing, Results, most_played_first
from .play.league_csv import BYTE_ORDER_MARK, league_csv
from .play.summaries import game_name
from .storage.library import Library, LibraryError
from .storage.standings import Record
from .text.terminal import printable_line, warn
from .text.words import tr


def run(game: str, since: date | None, *, as_csv: bool) -> int:
    """Returns 1 if anything is damaged."""
    with Library.reading(data_folder() / "library.sqlite3") as library:
        try:
            if library.fault:
                raise library.fault
            narrowing = Narrowing(period="dates", first=since or date.min)
            league = Results(library, game).league(narrowing)
        except LibraryError as error:
            warn(error.message)
            return 1
    if as_csv:
        on_a_terminal = sys.__stdout__ is not None and sys.__stdout__.isatty()
        print("" if on_a_terminal else BYTE_ORDER_MARK, league_csv(league, "\n"), sep="", end="")
    else:
        print("\n".join(_lines(game, league)))
    if library.damage:
        warn(f"{library.damage.message} {tr('cli-games-damaged')}")
    return int(library.damage is not None)


def _lines(game: str, league: League) -> Iterator[str]:
    yield f"{game_name(game)} · {tr('library-games', count=league.games)}"
    yield from _splits(league.sides, league.cards)
    if not league.players:
        yield tr("standings-none" if league.games else "standings-no-games")
        return
    yield ""
    names = [printable_line(player.name) for player in league.players]
    widest = max(map(_columns, names))
    for place, name, player in zip(league.places(), names, league.players, strict=True):
        facts = [tr("library-games", count=player.games), tr("library-wins", count=player.wins)]
        facts.append(f"{player.wins / player.games:.0%}")
        if player.best:
            facts.append(tr("standings-best", count=player.best))
        if player.shared_on is not None:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(player.shared_on))
            facts.append(tr("library-namesake", when=when))
        yield f"{place:>3}  {name}{' ' * (widest - _columns(name))}  {' · '.join(facts)}"
        yield from _splits(player.sides, player.cards)


def _splits(sides: Mapping[str, Record], cards: Mapping[str, Record]) -> Iterator[str]:
    for key, records in (("standings-by-side", sides), ("standings-by-card", cards)):
        told = [f"{name} {each.wins}/{each.games}" for name, each in most_played_first(records)]
        if told:
            line = tr("standings-split", by=tr(key), records=tr("app-comma").join(told))
            yield f"     {printable_line(line)}"


def _columns(text: str) -> int:
    """How much of a terminal's line it takes."""
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)

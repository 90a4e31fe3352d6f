"""`nightcall games`: the library as a list. It only reads."""

import json
import time
from typing import Any

from .folders import data_folder
from .play.registry import GAMES
from .play.replay import replay
from .play.summaries import game_name, names, result
from .storage.database import explained
from .storage.library import Library, LibraryError, Listing
from .text.terminal import printable_line, warn
from .text.words import tr


def run(*, check: bool, as_json: bool) -> int:
    """Returns 1 if anything is damaged, or a game falls short in the `check`."""
    with Library.reading(data_folder() / "library.sqlite3") as library:
        try:
            if library.fault:
                raise library.fault
            listings = library.games(over=False) + library.games(over=True)
        except LibraryError as error:
            warn(error.message)
            return 1
        games = [_facts(library, each, check and each.game in GAMES) for each in listings]
    text = "\n".join(map(_in_words, listings, games)) or tr("cli-games-none")
    print(json.dumps(games, ensure_ascii=False) if as_json else text)
    if library.damage:
        warn(f"{library.damage.message} {tr('cli-games-damaged')}")
    short = any(game["replays"] < game["steps"] for game in games if "replays" in game)
    return int(short or library.damage is not None)


def _facts(library: Library, listing: Listing, check: bool) -> dict[str, Any]:
    summary, steps, replays = listing.summary, 0, 0
    try:
        steps = library.count_steps(listing.id)
        if check:
            with explained():
                replays = replay(library.load(listing.id, partly=True))[1]
    except LibraryError as error:
        library.damage = error
    facts = {"id": listing.id, "game": listing.game, "over": summary.over, "steps": steps}
    facts |= {"players": summary.players, "winners": summary.winners}
    return facts | {"replays": replays} if check else facts


def _in_words(listing: Listing, facts: dict[str, Any]) -> str:
    game, summary = listing.game, listing.summary
    lost = facts["steps"] - facts["replays"] if "replays" in facts else None
    steps = tr("cli-games-steps", steps=facts["steps"], lost=lost)
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(listing.updated))
    rows = (result(game, summary), names(summary.players), f"{steps} · {listing.id}")
    return "\n    ".join((f"{when}  {game_name(game)}", *map(printable_line, filter(None, rows))))

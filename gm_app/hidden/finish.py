"""The end of a game: the victory as the room sees it, and the evening's score."""

from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from engine.hidden.turn import Outcome
from engine.hidden.views import View

from ..play.commands import PlayAgain, ShowRecap
from ..play.poster import Poster, Tile
from ..play.prompt import Cue, Option, Prompt
from ..storage.library import Library, LibraryError
from ..storage.saved import SavedGame
from ..storage.standings import standings, tonight
from ..text.names import name_key
from ..text.words import tr
from .wording import Wording

# No evening has more games than this.
_MOST_GAMES = 100


class Score(NamedTuple):
    """This evening's games of this kind, and each name's wins in them, the most first."""

    games: int = 0
    wins: tuple[tuple[str, int], ...] = ()


def score(library: Library, saved: SavedGame) -> Score:
    """One game is no score yet, and the sample is in no evening."""
    with suppress(LibraryError):
        evening = tonight(library.games(over=True, limit=_MOST_GAMES), saved.updated)
        games = [listing for listing in evening if listing.game == saved.game]
        if len(games) > 1 and any(listing.id == saved.id for listing in games):
            players = (each for each in standings(games, saved.game) if each.shared_on is None)
            return Score(len(games), tuple((each.name, each.wins) for each in players))
    return Score()


def outcome_prompt(view: View, outcome: Outcome, evening: Score) -> Prompt:
    words = Wording.at(view)
    won = words.won(outcome.side, outcome.twist)
    if view.outcome is None:
        # Players may glance at the screen, so the winners' names wait for the announcement too.
        cue = Cue("", won, words.ending(outcome.reason))
        return Prompt(tr("hidden-decided"), "icons/gavel", tr("hidden-private"), cue=cue)
    prompt = Prompt(won, words.victory_art(outcome))
    winners = words.all_of(outcome.winners)
    prompt.notes = [tr("hidden-winners", players=winners, count=len(outcome.winners))]
    if evening.wins:
        prompt.holder, prompt.scripted = tr("hidden-evening", games=evening.games), False
        for wins, players in groupby(evening.wins, lambda player: player[1]):
            names = tr("app-comma").join(name for name, _ in players)
            prompt.notes.append(tr("hidden-evening-wins", wins=wins, players=names))
    prompt.passing = Option("recap", tr("app-recap"), ShowRecap())
    prompt.main = Option("next", tr("app-play-again"), PlayAgain())
    return prompt


def victory_poster(view: View, outcome: Outcome, evening: Score) -> Poster:
    """Everybody's card, the winners first."""
    words = Wording.at(view)
    wins = {name_key(name): count for name, count in evening.wins}
    tiles = tuple(
        Tile(
            words.book.art(seat.card),
            words.who(seat.id),
            words.book.name(seat.card),
            seat.id in outcome.winners,
            wins.get(name_key(seat.name), 0),
        )
        for seat in sorted(view.seats, key=lambda seat: seat.id not in outcome.winners)
    )
    won, why = words.won(outcome.side, outcome.twist), words.ending(outcome.reason)
    foot = tr("hidden-evening-trophies", games=evening.games) if wins else ""
    return Poster(words.victory_art(outcome), won, why, tiles, foot, whole=True)

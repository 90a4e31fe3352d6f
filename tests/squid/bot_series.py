"""How often a sensible bot beats three random ones: `python -m tests.squid.bot_series [N]`."""

import sys

from engine.match import Match
from engine.squid.bots import random_bot, sensible_bot
from engine.squid.game import SquidGame

from .tables import catch_up, setup_of


def play(seed, bots):
    """One four-team series, with a bot for each seat; the finished game."""
    match = Match(SquidGame, setup_of(4, deals=True, seed=seed))
    seated = dict(zip(match.game.table.seats, bots, strict=True))
    while not catch_up(match, seated).over:
        match.answer(match.questions[0].key)
    return match.game


def measure(series):
    """The sensible bot's wins, from each seat in turn, and the most rounds that a final took."""
    wins = longest = 0
    for seed in range(series):
        game = play(seed, [sensible_bot if seat == seed % 4 else random_bot for seat in range(4)])
        wins += game.winner == game.table.seats[seed % 4]
        longest = max(longest, game.board.round)
    return wins, longest


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    won, rounds = measure(count)
    print(f"won {won} of {count} series ({won / count:.1%}); longest final: {rounds} rounds")

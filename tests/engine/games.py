"""The seeded playthroughs, by name. Each is a function that gives the lines of its record."""

from dataclasses import replace
from functools import partial
from random import Random

from engine.fox.bots.crowds import PLAYS
from engine.fox.cards import PRINTED
from engine.fox.game import FoxGame
from engine.fox.simulation import Moderator
from engine.match import Entry, Match
from engine.squid.automatic import automatic
from engine.squid.game import SquidGame
from engine.squid.table import GAMES

from ..fox.tables import random_setup
from ..random_play import random_answer, sample
from ..squid.tables import catch_up, setup_of
from .tracking import tracked
from .transcript import text, transcript

# These cut a game short, so they are mostly passed over.
ENDINGS = ("end", "cultist", "survivors", "withdraw", "timer", "redeal", "join")


def _moderated(match, rng, corrections, by_itself=lambda game: None):
    def next_entry():
        if rng.random() < corrections:
            chosen = rng.choice(match.game.corrections())
            if chosen.kind not in ENDINGS or rng.random() < 0.2:
                return Entry("correction", chosen.key, sample(chosen.shape, rng))
        return by_itself(match.game) or random_answer(match, rng)

    return transcript(match, next_entry)


def fox(seed):
    rng = Random(seed)
    match = Match(FoxGame, random_setup(rng, most=12))
    return _moderated(match, rng, (0, 0.08, 0.25)[seed % 3])


def squid(games, seed):
    rng = Random(f"{games}/{seed}")
    deals, real_numbers, by_number = (rng.random() < chance for chance in (0.35, 0.6, 0.5))
    size = rng.choice((3, 7, 9) if games == ("tug_of_war",) else (1, 2, 3)) if games != GAMES else 2
    setup = setup_of(rng.choice((3, 3, 4)), games, size=size, real_numbers=real_numbers)
    box = replace(setup.box, dalgona_moves=rng.choice(("all", "one")), triangle_first=6)
    setup = replace(setup, box=box, deals=deals, by_number=by_number, seed=seed)
    return _moderated(Match(SquidGame, setup), rng, (0, 0.15, 0.4)[seed % 3], automatic)


def squid_tracked(games, seed):
    rng = Random(f"tracked/{games}/{seed}")
    size, keeps_score = rng.choice((1, 2, 3)), seed % 4 == 3
    setup = setup_of(3, games, size=size, real_numbers=seed % 2 == 0, keeps_score=keeps_score)
    return tracked(Match(SquidGame, setup), rng)


def fox_bots(play, seed):
    """Five games. What the bots think is recorded too, since it seldom tips a choice."""
    rng = Random(f"{play}/{seed}")
    for _ in range(5):
        setup = replace(random_setup(rng, most=20), app_deals=True)
        game, dealt = FoxGame(setup), tuple(rng.sample(setup.deck, len(setup.deck)))
        crowd = PLAYS[play](dealt, rng, PRINTED)
        side = Moderator(game, dealt, crowd).run()
        yield f"deal {text(dealt)}"
        for event in game.events:
            if event.kind in ("chose", "forecast", "cancel", "tally", "out", "exiled"):
                yield f"  {event.kind} {text(tuple(event.facts.values()))}"
        if play == "sensible":
            gossip = crowd.gossip
            yield f"  claims {text(gossip.claims)} reports {text(gossip.reports)}"
            yield "  suspicion " + " ".join(f"{odds:.3g}" for odds in gossip.suspicion().values())
        yield f"  won by {side}"


def squid_bots(games, seed):
    setup = setup_of(4, games, size=3 + seed % 3, deals=True, seed=seed)
    setup = replace(setup, teams=tuple(replace(team, bot=True) for team in setup.teams))
    match = Match(SquidGame, setup)
    while not catch_up(match).over:
        match.answer(match.questions[0].key)
    return (f"> {entry.key} {text(entry.value)}" for entry in match.entries)


def _series(name, count, play, *given):
    return {f"{name}-{seed}": partial(play, *given, seed) for seed in range(count)}


PLAYTHROUGHS = _series("fox", 36, fox) | _series("squid", 3, squid, GAMES)
PLAYTHROUGHS |= _series("fox-bots", 24, fox_bots, "sensible")
PLAYTHROUGHS |= _series("fox-random-bots", 1, fox_bots, "random")
for _game in GAMES:
    PLAYTHROUGHS |= _series(_game, 15, squid, (_game,))
    PLAYTHROUGHS |= _series(f"{_game}-bots", 3, squid_bots, (_game,))
    PLAYTHROUGHS |= _series(f"{_game}-tracked", 12, squid_tracked, (_game,))

"""`nightcall balance`."""

import argparse
import json
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.fox.bots.crowds import PLAYS
from engine.fox.cards import PRINTED
from engine.fox.deck import sides
from engine.fox.odds import Odds
from engine.fox.own_cards import catalogue_with
from engine.fox.setup import MOST_ROUNDS, FoxSetup, HouseRules
from engine.fox.simulation import Trial
from engine.fox.victory import ENDINGS
from engine.hidden.roles import Deck
from engine.hidden.setup import MOST, OwnCard
from engine.questions import Refused

from ...hidden.own.command import add_set_to, card_called, set_for
from ...text.words import refusal, tr
from ...workers import WorkerFailed
from ..workshop import WORKSHOP
from . import pool, wording
from .advice import GAMES, dealt

MOST_GAMES = 10_000_000
_BAR = 25


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--cards", required=True, metavar="ID=N,ID=N", help=tr("advisor-help-cards"))
    add_set_to(parser)
    add("--play", type=str.lower, choices=PLAYS, default="sensible", help=tr("advisor-help-play"))
    add("--rounds", type=_rounds, default=0, metavar="N", help=tr("advisor-help-rounds"))
    games = tr("advisor-help-games", games=GAMES)
    add("--games", type=_games, default=GAMES, metavar="N", help=games)
    add("--seed", type=_seed, default=0, metavar="S", help=tr("advisor-help-seed"))
    add("--json", action="store_true", help=tr("advisor-help-json"))
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        deck = _deck(options.cards, set_for(options, WORKSHOP))
    except argparse.ArgumentTypeError as error:
        options.refuse_cards(error)
    rules = HouseRules(rounds=options.rounds)
    trial = Trial(deck, rules, options.play, options.seed, dealt(options.set, deck))
    try:
        with _progress(options.games) as show:
            [odds] = pool.shared().play([trial], options.games, show)
    except WorkerFailed as error:
        print(tr("advisor-worker-failed", detail=str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(_as_json(trial, odds) if options.json else _as_text(trial, odds))
    return 0


@contextmanager
def _progress(games: int) -> Iterator[Callable[[Odds], None]]:
    """Redrawn only when it looks different, so that a log of stderr stays short."""
    grain, drawn = 1 if sys.stderr.isatty() else 20, -1

    def show(odds: Odds) -> None:
        nonlocal drawn
        if (done := 100 * odds.games // games) // grain > drawn:
            drawn, bar = done // grain, ("#" * (_BAR * done // 100)).ljust(_BAR, "-")
            print(f"\r[{bar}] {done:3}% {odds.games}/{games}", end="", file=sys.stderr, flush=True)

    show(Odds())
    try:
        yield show
    finally:
        print(file=sys.stderr)


def _as_text(trial: Trial, odds: Odds) -> str:
    foxes, chickens = sides(trial.deck, trial.catalogue)
    lines = [
        tr(
            "advisor-deck", players=len(trial.deck), foxes=foxes, chickens=chickens, play=trial.play
        ),
        *([tr("advisor-limit", rounds=trial.rules.rounds)] if trial.rules.rounds else []),
        *(wording.chance(odds, side) for side in ENDINGS),
        wording.nights(odds),
        tr("advisor-estimate", games=odds.games),
        *filter(None, [wording.unjudged(trial)]),
    ]
    return "\n".join(lines)


def _as_json(trial: Trial, odds: Odds) -> str:
    return json.dumps(
        {
            **{side: odds.share(side) for side in ENDINGS},
            "intervals": {side: [round(end, 4) for end in odds.interval(side)] for side in ENDINGS},
            "nights": dict(zip(("low", "median", "high"), odds.likely_nights(), strict=True)),
            "games": odds.games,
            "play": trial.play,
            "seed": trial.seed,
            "cards": Counter(trial.deck),
            **({"rounds": trial.rules.rounds} if trial.rules.rounds else {}),
            **({"unjudged": trial.unjudged} if trial.unjudged else {}),
        }
    )


def _deck(text: str, own: tuple[OwnCard, ...]) -> Deck:
    """A card without a count is one card, and a card named twice adds up."""
    counts: Counter[str] = Counter()
    # NFKC, for the full-width commas, signs and digits of a Chinese keyboard.
    parts = map(str.strip, re.split("[,;、]", unicodedata.normalize("NFKC", text)))
    for part in filter(None, parts):
        name, counted, number = map(str.strip, part.partition("="))
        card = card_called(name, own, WORKSHOP)
        count = _whole(number) if counted else 1
        if count is None or not 0 <= count <= MOST:
            raise argparse.ArgumentTypeError(tr("advisor-bad-count", given=part, most=MOST))
        counts[card] += count
    if not counts:
        raise argparse.ArgumentTypeError(tr("advisor-no-cards"))
    deck = catalogue_with(own, PRINTED).in_box_order(counts.elements())
    try:
        FoxSetup(("",) * len(deck), deck, own_cards=dealt(own, deck)).check()
    except Refused as error:
        raise argparse.ArgumentTypeError(refusal(error)) from None
    return deck


def _games(text: str) -> int:
    games = _whole(text)
    if games is None or not 1 <= games <= MOST_GAMES:
        raise argparse.ArgumentTypeError(tr("advisor-bad-games", given=text, most=MOST_GAMES))
    return games


def _rounds(text: str) -> int:
    rounds = _whole(text)
    if rounds is None or not 0 <= rounds <= MOST_ROUNDS:
        raise argparse.ArgumentTypeError(tr("advisor-bad-rounds", given=text, most=MOST_ROUNDS))
    return rounds


def _seed(text: str) -> int:
    if (seed := _whole(text)) is None:
        raise argparse.ArgumentTypeError(tr("advisor-bad-seed", given=text))
    return seed


def _whole(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None

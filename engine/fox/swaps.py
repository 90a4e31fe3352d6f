"""Looks for one card to swap for another, so that a lopsided deck comes nearer to even."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import TypeAlias

from .cards import CARDS, SPECIALS, counts_as_fox
from .deck import Deck, in_box_order, in_ratio, is_legal, sides, suggested_foxes
from .odds import Odds
from .simulation import Trial

# Plays this many games of each trial.
Runner: TypeAlias = Callable[[Sequence[Trial], int], list[Odds]]

# Games for each candidate, and how many candidates go on to the next heat.
HEATS = ((100, 6), (300, 3))
OFFERED = 2
# Standard errors that a gain must reach: 2.13 lets three useless finalists by once in twenty.
_PROOF = 2.13
# Special cards that play into the other side's hands.
_BACKFIRES = ("fox_cub", "companion_egg", "prize_chicken")
# These change what kind of game it is, so they are the moderator's to add.
_NEVER_OFFERED = ("vegan_fox", "cultist")


@dataclass(frozen=True)
class Swap:
    take_out: str
    put_in: str
    deck: Deck
    odds: Odds = field(default_factory=Odds)


def best_swaps(trial: Trial, odds: Odds, run: Runner) -> list[Swap]:
    """The swaps that beat `odds` by more than chance would, best first. There may be none."""
    if not odds.favoured:
        return []
    swaps = candidates(trial.deck, odds.favoured)

    def ranked(games: int, seed: int) -> list[Swap]:
        results = run([replace(trial, deck=swap.deck, seed=seed) for swap in swaps], games)
        played = (replace(swap, odds=new) for swap, new in zip(swaps, results, strict=True))
        return sorted(played, key=lambda swap: -swap.odds.evenness)

    for heat, (games, kept) in enumerate(HEATS, 1):
        swaps = ranked(games, trial.seed + heat)[:kept]
    # The heats flatter their winners, so the final is played on games that they never saw.
    return [swap for swap in ranked(odds.games, trial.seed) if beats(swap.odds, odds)][:OFFERED]


def beats(new: Odds, old: Odds) -> bool:
    noise = sqrt(sum(odds.evenness * (1 - odds.evenness) / odds.games for odds in (new, old)))
    return new.evenness - old.evenness > _PROOF * noise


def candidates(deck: Deck, favoured: str) -> list[Swap]:
    """The legal swaps that should cost the favoured side something."""
    pairs = []
    for card in SPECIALS:
        plain = "fox" if counts_as_fox(card) else "chicken"
        helps_foxes = counts_as_fox(card) != (card in _BACKFIRES)
        if (card in deck) == (helps_foxes == (favoured == "foxes")):
            pairs.append((card, plain) if card in deck else (plain, card))
    pairs = [pair for pair in pairs if pair[1] not in _NEVER_OFFERED]
    # Little Metal Hen has Little Chick's power, so one of the two is enough to try.
    if ("metal_hen" in deck) == ("little_chick" in deck):
        second = "metal_hen" if favoured == "foxes" else "little_chick"
        pairs = [pair for pair in pairs if second not in pair]
    strong, weak = ("fox", "chicken") if favoured == "foxes" else ("chicken", "fox")
    # With no plain card to spare, a special one changes sides.
    spare = [card for card in deck if counts_as_fox(card) == CARDS[strong].fox]
    pairs += [(card, weak) for card in dict.fromkeys([strong] if strong in deck else spare)]
    swaps = (Swap(out, new, _swapped(deck, out, new)) for out, new in pairs if out in deck)
    return [swap for swap in swaps if is_legal(swap.deck) and _keeps_ratio(deck, swap.deck)]


def _swapped(deck: Deck, take_out: str, put_in: str) -> Deck:
    at = deck.index(take_out)
    return in_box_order((*deck[:at], put_in, *deck[at + 1 :]))


def _keeps_ratio(old: Deck, new: Deck) -> bool:
    was, now = (abs(sides(deck)[0] - suggested_foxes(len(deck))) for deck in (old, new))
    return in_ratio(new) or now <= was

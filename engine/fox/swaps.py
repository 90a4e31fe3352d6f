"""Looks for one card to swap for another, so that a lopsided deck comes nearer to even."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import TypeAlias

from ..hidden.roles import Deck
from .cards import Cards
from .deck import in_ratio, is_legal, sides, suggested_foxes
from .odds import Odds
from .simulation import Trial

# Plays this many games of each trial.
Runner: TypeAlias = Callable[[Sequence[Trial], int], list[Odds]]

# Games for each candidate, and how many candidates go on to the next heat.
HEATS = ((100, 6), (300, 3))
OFFERED = 2
# Standard errors that a gain must reach: 2.13 lets three useless finalists by once in twenty.
_PROOF = 2.13
# Traits that play into the other side's hands.
_BACKFIRES = ("young", "voteless", "prized")
# These change what kind of game it is, so they are the moderator's to add.
_NEVER_OFFERED = ("turncoat", "spoiler", "by_hand")


@dataclass(frozen=True)
class Swap:
    take_out: str
    put_in: str
    deck: Deck
    odds: Odds = field(default_factory=Odds)


def best_swaps(trial: Trial, odds: Odds, run: Runner) -> list[Swap]:
    """The swaps that beat `odds` by more than chance would, best first. There may be none."""
    if trial.unjudged or not odds.favoured:
        return []
    swaps = candidates(trial.deck, odds.favoured, trial.catalogue)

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


def candidates(deck: Deck, favoured: str, catalogue: Cards) -> list[Swap]:
    """The legal swaps that should cost the favoured side something."""
    pairs, to_foxes = [], favoured == "foxes"
    for card in catalogue.specials:
        plain = catalogue.plain(fox=(fox := catalogue.counts_as_fox(card)))
        helps_foxes = fox != (catalogue.trait_of(card) in _BACKFIRES)
        if (card in deck) == (helps_foxes == to_foxes):
            pairs.append((card, plain) if card in deck else (plain, card))
    never = [card for power in _NEVER_OFFERED for card in catalogue.with_power(power)]
    pairs = [pair for pair in pairs if pair[1] not in never]
    # The box has two seers with one power, so one of the two is enough to try.
    chick, hen, *_ = (c for c in catalogue.with_power("inspect") if not catalogue.trait_of(c))
    if (chick in deck) == (hen in deck):
        pairs = [pair for pair in pairs if (hen if to_foxes else chick) not in pair]
    strong, weak = catalogue.plain(fox=to_foxes), catalogue.plain(fox=not to_foxes)
    # With no plain card to spare, a special one changes sides.
    spare = [card for card in deck if catalogue.counts_as_fox(card) == to_foxes]
    pairs += [(card, weak) for card in dict.fromkeys([strong] if strong in deck else spare)]
    swaps = (Swap(*pair, _swapped(deck, *pair, catalogue)) for pair in pairs if pair[0] in deck)
    legal = (swap for swap in swaps if is_legal(swap.deck, catalogue))
    return [swap for swap in legal if _keeps_ratio(deck, swap.deck, catalogue)]


def _swapped(deck: Deck, take_out: str, put_in: str, catalogue: Cards) -> Deck:
    at = deck.index(take_out)
    return catalogue.in_box_order((*deck[:at], put_in, *deck[at + 1 :]))


def _keeps_ratio(old: Deck, new: Deck, catalogue: Cards) -> bool:
    was, now = (abs(sides(deck, catalogue)[0] - suggested_foxes(len(deck))) for deck in (old, new))
    return in_ratio(new, catalogue) or now <= was

"""Finds the suggested decks, and writes them to resources/decks.toml.

    python packaging/find_decks.py [LEVEL...] [--players N...]    search
    python packaging/find_decks.py --check [--games N]            play them with fresh seeds

Games are dear, so each card's pull is measured once, at one table. Each size then starts from
the deck for one player fewer, and steps to whichever nearby deck those pulls say is most even,
until the games agree.
"""

import argparse
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count
from math import log, sqrt
from statistics import median

from engine.fox.cards import PRINTED
from engine.fox.deck import filled, in_ratio, is_legal, pull, sides, toggled
from engine.fox.odds import Odds
from engine.fox.simulation import Trial
from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST
from gm_app.folders import RESOURCES
from gm_app.fox.advisor import pool
from gm_app.fox.decks import LEVELS, suggested

FILE = RESOURCES / "decks.toml"
HEADER = "# The suggested decks, by level and number of players. See packaging/find_decks.py."
# A deck is played this many more times for as long as it looks even.
HURDLES = (100, 200, 450)
STEPS = 10
MOST_UNDECIDED = 0.1
CHECK_SEED = -1

SIMPLE: Deck = ("little_chick", "metal_hen", "mother_hen", "rooster", "doctor", "mad_scientist")
SIMPLE += ("den_mother", "vulpatine")
# Not the cards with an extra step, nor the Old Gypsy Woman, who takes half the wins for herself.
_UNUSUAL = ("zombie_chicken", "darth_vixen", "gypsy_woman")
CLASSICS = tuple(
    card for card in PRINTED.specials if PRINTED[card].ability.step and card not in _UNUSUAL
)

_seeds = count(1)


@dataclass(frozen=True)
class Level:
    """The cards to choose from, and how many of them go to a seat: at least and at most."""

    cards: Deck
    least: float
    most: float
    # At least this share of the special cards is not among the classics.
    rare: float = 0
    little_chick_from: int = MOST + 1

    def allows(self, specials: Deck, players: int) -> bool:
        # Little Metal Hen has the same power, so she only ever comes second.
        if "little_chick" not in specials and (
            "metal_hen" in specials or players >= self.little_chick_from
        ):
            return False
        least = min(round(self.least * players), round(0.65 * len(self.cards)))
        return least <= len(specials) <= max(3, 1 + self.most * players) and (
            sum(card not in CLASSICS for card in specials) >= self.rare * len(specials)
        )


RULES = {
    "beginner": Level(SIMPLE, 0.08, 0.17),
    "standard": Level(CLASSICS, 0.36, 0.65, little_chick_from=12),
    "expert": Level(PRINTED.specials, 0.55, 0.8, rare=0.4),
}


def play(deck: Deck, games: int, seed: int | None = None) -> Odds:
    return pool.shared().play([Trial(deck, seed=seed or next(_seeds))], games)[0]


def lean(odds: Odds) -> float:
    """The log of the odds on the foxes."""
    return log((odds.foxes + 1) / (odds.chickens + 1))


def dealt(specials: Deck, foxes: int, players: int) -> Deck:
    return filled(specials, foxes + ("vegan_fox" in specials), players, PRINTED)


@cache
def pulls() -> dict[str, tuple[float, float]]:
    """What each card adds to the lean, and to the share of games that nobody wins."""
    base = ("little_chick", "doctor")
    before = play(dealt(base, 3, 16), 2000)
    found = {}
    for card in ("fox", *PRINTED.specials):
        specials = base if card == "fox" else toggled(base, card, PRINTED)
        after = play(dealt(specials, 3 + (card == "fox"), 16), 500)
        sign = -1 if card in base else 1
        undecided = after.share("nobody") - before.share("nobody")
        found[card] = (sign * (lean(after) - lean(before)), sign * undecided)
    # These were measured with the card that they are only dealt with.
    found["pivot"] = (found["pivot"][0] - found["jammer"][0], 0)
    found["chewbocka"] = (0, 0)
    return found


def fox_counts(players: int) -> list[int]:
    """Those inside the ratio, and of them the ones that the box can field, if any."""
    plain = [dealt((), foxes, players) for foxes in range(1, players // 2)]
    allowed = [deck for deck in plain if in_ratio(deck, PRINTED)]
    boxed = [deck for deck in allowed if not pull(deck, "chicken", PRINTED).lacking]
    return [sides(deck, PRINTED)[0] for deck in boxed or allowed]


def nearby(deck: Deck, level: Level, players: int) -> Iterator[Deck]:
    """The level's decks that are up to three special cards away."""
    specials = tuple(card for card in deck if PRINTED[card].special)
    counts = fox_counts(players)
    for changes in range(4):
        for cards in combinations(level.cards, changes):
            chosen = specials
            for card in cards:
                chosen = toggled(chosen, card, PRINTED)
            if not level.allows(chosen, players):
                continue
            for foxes in counts:
                # The ratio holds whichever side the Vegan Fox is counted on.
                if "vegan_fox" in chosen and foxes + 1 not in counts:
                    continue
                near = dealt(chosen, foxes, players)
                if len(near) == players and sum(map(PRINTED.counts_as_fox, near)) == foxes:
                    yield near


def fault(lean: float, undecided: float) -> float:
    """In the units of a lean: 0.1 is about 2.5 points off even."""
    return abs(lean) + 0.5 * undecided + 4 * max(0, undecided - MOST_UNDECIDED)


def guess(deck: Deck, known: Deck, odds: Odds) -> float:
    """The fault to expect of a deck, from the odds of one like it."""
    foxes = sides(deck, PRINTED)[0] - sides(known, PRINTED)[0] * len(deck) / len(known)
    leaning = lean(odds) + pulls()["fox"][0] * foxes * 3 / sides(known, PRINTED)[0]
    undecided = odds.share("nobody")
    changed = [card for card in PRINTED.specials if (card in deck) != (card in known)]
    for card in changed:
        sign = 1 if card in deck else -1
        leaning += sign * pulls()[card][0]
        undecided += sign * pulls()[card][1]
    # Each change makes the guess less sure.
    return fault(leaning, max(0, undecided)) + 0.04 * len(changed)


def search(
    level: Level, players: int, start: tuple[Deck, Odds], used: Counter[str]
) -> tuple[Deck, Odds]:
    tried: dict[Deck, Odds] = {}

    def doubted(deck: Deck) -> float:
        odds = tried[deck]
        return fault(lean(odds), odds.share("nobody")) + 2 / sqrt(odds.games)

    def promise(deck: Deck) -> float:
        # Between equals, take the cards that the smaller tables have seen least of.
        return guess(deck, *start) - sum(0.05 / (1 + used[card]) for card in set(deck))

    for _ in range(STEPS):
        untried = [
            d for d in nearby(start[0], level, players) if d not in tried and is_legal(d, PRINTED)
        ]
        if not untried:
            break
        deck, odds = min(untried, key=promise), Odds()
        for games in HURDLES:
            tried[deck] = odds = odds + play(deck, games)
            if fault(lean(odds), odds.share("nobody")) > 3 / sqrt(odds.games) + 0.02:
                break
        else:
            return deck, odds
        start = min(tried.items(), key=lambda each: doubted(each[0]))
    return start


def find(name: str, sizes: list[int]) -> None:
    used: Counter[str] = Counter()
    for players in sizes:
        if players == FEWEST:
            first = dealt(("vulpatine",), 1, FEWEST)
            best = first, play(first, HURDLES[-1])
        elif players - 1 not in sizes:
            # The stored deck for one player fewer is taken to be even.
            best = suggested(players - 1, name), Odds(1, 1)
        best = search(RULES[name], players, best, used)
        used.update(set(best[0]))
        store(name, best[0])
        report(name, *best)


def store(level: str, found: Deck) -> None:
    levels = tomllib.loads(FILE.read_text(encoding="utf-8"))
    levels[level][str(len(found))] = Counter(found)
    lines = [HEADER]
    for name, decks in levels.items():
        lines += ["", f"[{name}]"]
        for players, deck in decks.items():
            cards = ", ".join(f"{card} = {copies}" for card, copies in deck.items())
            lines.append(f"{players} = {{ {cards} }}")
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def report(name: str, deck: Deck, odds: Odds) -> None:
    shares = "  ".join(
        f"{side} {odds.share(side):4.0%}" for side in ("foxes", "chickens", "nobody")
    )
    specials = " ".join(card for card in deck if PRINTED[card].special)
    print(
        f"{name:8} {len(deck):2}  {shares}  of {odds.games:4}  {sides(deck, PRINTED)} {specials}",
        flush=True,
    )


def check(name: str, sizes: list[int], games: int) -> None:
    off = []
    for players in sizes:
        odds = play(deck := suggested(players, name), games, CHECK_SEED)
        off.append(100 * abs(odds.foxes / (odds.foxes + odds.chickens) - 0.5))
        report(name, deck, odds)
    print(f"{name}: points off even, median {median(off):.1f}, worst {max(off):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Find or check the suggested decks.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help=", ".join(LEVELS))
    parser.add_argument("--check", action="store_true", help="play the stored decks instead")
    parser.add_argument("--games", type=int, default=400, help="for each deck that is checked")
    sizes = range(FEWEST, MOST + 1)
    parser.add_argument("--players", type=int, nargs="+", choices=sizes, default=sizes, metavar="N")
    options = parser.parse_args()
    if unknown := set(options.levels) - set(LEVELS):
        parser.error(f"no such level: {', '.join(unknown)}")
    for name in options.levels or LEVELS:
        if options.check:
            check(name, sorted(options.players), options.games)
        else:
            find(name, sorted(options.players))


if __name__ == "__main__":
    main()

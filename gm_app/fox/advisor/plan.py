"""Timers, a deck and a limit on rounds that fit the time there is, and leave the sides even."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from engine.fox.cards import Cards
from engine.fox.deck import filled, is_legal, suggested_foxes, toggled
from engine.fox.odds import Odds
from engine.fox.setup import MOST_ROUNDS, FoxSetup
from engine.fox.simulation import Trial
from engine.fox.swaps import Runner
from engine.hidden.roles import Deck

from ...hidden.length.estimate import Estimate, Pace, Timers, estimate
from ...speech.preferences import VoiceSettings
from .advice import GAMES, dealt

MINUTES = (15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120)
# Seconds for the discussion and for a speech, from the default down.
_TIMERS = ((180, 45), (120, 30), (60, 30), (60, 20))
# A plan leaves a little of the time over, since an estimate may fall short.
_FILLED = 0.95
# A game is played to its end rather than limited, if that leaves a discussion so many seconds.
_TO_TALK = 120
# Timers are cut until a limit leaves this many rounds, and this share of a whole game's.
_FEWEST_ROUNDS, _LEAST_SHARE = 3, 0.4
# A deck gets its full number of games if a glance at so many shows no larger lead than this.
_GLANCE, _NEAR = 200, 0.14
_MOST_DRAWS = 0.1
# Against each side that may be favoured: the powers to put in (True) or take out, in turn.
_AGAINST = {
    "foxes": (
        *(("inspect", True), ("second_bite", False), ("destroy", False), ("bite", False)),
        *(("shield", True), ("prized", False), ("voteless", False), ("disguised", False)),
        *(("trick", True), ("unmask", True), ("shell", True), ("revive", True), ("chase", True)),
    ),
    "chickens": (
        *(("bite", True), ("destroy", True), ("trick", False), ("shell", False)),
        *(("unmask", False), ("revive", False), ("disguised", True), ("chase", False)),
        *(("companion", False), ("inspect", False), ("shield", False)),
    ),
}


@dataclass(frozen=True)
class Wish:
    """So many `minutes` for this game, at this host's table."""

    minutes: int
    setup: FoxSetup
    timers: Timers
    voice: VoiceSettings
    pace: Pace

    def estimate(self, setup: FoxSetup, timers: Timers) -> Estimate:
        return estimate("fox", setup, timers, self.voice, self.pace)

    def fewest_minutes(self) -> int:
        """For a single round at the shortest timers."""
        quickest = self.estimate(_limited(self.setup, 1), Timers(*_TIMERS[-1], self.timers.pick))
        return ceil(quickest.longest / _FILLED / 60)


@dataclass(frozen=True)
class Plan:
    setup: FoxSetup
    timers: Timers
    odds: Odds

    @property
    def even(self) -> bool:
        return not self.odds.favoured and self.odds.share("nobody") <= _MOST_DRAWS


def best_plan(wish: Wish, run: Runner) -> Plan | None:
    """The first even one, as near to the host's deck as can be; or else the most even one.

    There is none if not even one round fits.
    """
    tried = []
    for deck in _numbers_of_foxes(wish.setup.deck, wish.setup.catalogue):
        for plan in _levelling(wish, deck, run):
            if plan.even and plan.odds.games == GAMES:
                return plan
            tried.append(plan)
    if not tried:
        return None
    best = max(tried, key=lambda plan: plan.odds.evenness)
    return replace(best, odds=run([_trial(best.setup)], GAMES)[0])


def fitted(wish: Wish, deck: Deck) -> tuple[FoxSetup, Timers] | None:
    """The longest timers that leave time for enough of a game, and the limit that it needs."""
    setup, seconds = replace(_limited(wish.setup, 0), deck=deck), wish.minutes * 60 * _FILLED
    choices = {wish.timers, *(Timers(*each, wish.timers.pick) for each in _TIMERS)}
    estimates = [wish.estimate(setup, timers) for timers in sorted(choices, reverse=True)]
    for each in estimates:
        if each.longest <= seconds and each.timers.discussion >= _TO_TALK:
            return setup, each.timers
    for each in estimates:
        if each.longest <= seconds:
            return setup, each.timers
        rounds = sum(each.lasting(count) <= seconds for count in range(1, MOST_ROUNDS + 1))
        if rounds >= max(_FEWEST_ROUNDS, _LEAST_SHARE * each.likely_nights):
            break
    return (_limited(setup, rounds), each.timers) if rounds else None


def _levelling(wish: Wish, deck: Deck, run: Runner) -> Iterator[Plan]:
    """One card at a time is changed against whichever side leads. None is changed twice."""
    changed: set[str] = set()
    while fit := fitted(wish, deck):
        trial = _trial(fit[0])
        [odds] = run([trial], _GLANCE)
        drawn = odds.share("nobody") > 2 * _MOST_DRAWS
        if abs(odds.share("foxes") - odds.share("chickens")) <= _NEAR and not drawn:
            [odds] = run([trial], GAMES)
        yield Plan(*fit, odds)
        change = next(_changes(deck, odds, changed, wish.setup.catalogue), None)
        if change is None:
            return
        card, deck = change
        changed.add(card)


def _changes(deck: Deck, odds: Odds, changed: set[str], cards: Cards) -> Iterator[tuple[str, Deck]]:
    """Each card that might be changed next, with the deck that would come of it."""
    if odds.share("nobody") > _MOST_DRAWS:
        # Only the Cultist can be to blame, or else a number of foxes whose share often ties.
        wanted: tuple[tuple[str, bool], ...] = (("spoiler", False),)
    else:
        wanted = _AGAINST["foxes" if odds.foxes > odds.chickens else "chickens"]
    specials, foxes = _parts(deck, cards)
    # The table's own cards stay as they are. Wesley Clucker inspects, but finds no foxes.
    changes = (
        (card, put_in)
        for power, put_in in wanted
        for card in cards.with_power(power)
        if not cards[card].own and cards.trait_of(card) in ("", power)
    )
    for card, put_in in changes:
        if card not in changed and (card in deck) != put_in:
            new = filled(toggled(specials, card, cards), foxes, len(deck), cards)
            if len(new) == len(deck) and _parts(new, cards)[1] == foxes and is_legal(new, cards):
                yield card, new


def _numbers_of_foxes(deck: Deck, cards: Cards) -> Iterator[Deck]:
    """The deck itself, and then with other numbers of fox cards about the suggested one."""
    yield deck
    specials, foxes = _parts(deck, cards)
    usual = suggested_foxes(len(deck))
    for count in (usual, usual - 1, usual + 1, usual - 2):
        # Where there are too few fox cards for all the special ones, the last of those go.
        spare = [card for card in specials if cards[card].fox][max(0, count) :]
        kept = (card for card in specials if card not in spare)
        new = filled(kept, count, len(deck), cards)
        if count != foxes and len(new) == len(deck) and is_legal(new, cards):
            yield new


def _parts(deck: Deck, cards: Cards) -> tuple[Deck, int]:
    """Its special cards, and its number of fox cards."""
    return tuple(c for c in deck if cards[c].special), sum(cards[card].fox for card in deck)


def _limited(setup: FoxSetup, rounds: int) -> FoxSetup:
    return replace(setup, rules=replace(setup.rules, rounds=rounds))


def _trial(setup: FoxSetup) -> Trial:
    return Trial(setup.deck, setup.rules, own_cards=dealt(setup.own_cards, setup.deck))

"""One question to the advisor, answered in the background: first the odds, then the swaps."""

import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace

from engine.fox.odds import Odds
from engine.fox.simulation import Trial
from engine.fox.swaps import Swap, best_swaps
from engine.hidden.roles import Deck
from engine.hidden.setup import OwnCard

from ...workers import WorkerFailed
from . import pool

GAMES = 1000
_REMEMBERED = 500


@dataclass(frozen=True)
class Advice:
    """As much as is known so far. `swaps` is None until the search for them has ended."""

    odds: Odds = field(default_factory=Odds)
    swaps: tuple[Swap, ...] | None = None
    failed: bool = False

    @property
    def final(self) -> bool:
        return self.failed or self.swaps is not None


# A screen that is built anew, or an edit that is taken back, gets its answer at once.
_known: dict[Trial, Advice] = {}


def dealt(own: Sequence[OwnCard], deck: Deck) -> tuple[OwnCard, ...]:
    """Those in the deck, with nothing but their rules, since each batch takes them to a worker."""
    return tuple(replace(card, name={}, text={}, picture="") for card in own if card.id in deck)


class Consultation:
    """Read `advice` from any thread, whenever you like. Nothing here ever calls back."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.advice = _known.get(trial, Advice())
        self._cancelled = False
        self._pool = pool.shared()
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()

    def cancel(self) -> None:
        self._cancelled = True

    def _work(self) -> None:
        try:
            if not self.advice.odds.games:
                self._pool.play([self.trial], GAMES, self._show)
                _remember(self.trial, self.advice)
            if not self.advice.final:
                swaps = tuple(best_swaps(self.trial, self.advice.odds, self._run))
                for swap in swaps:
                    _remember(replace(self.trial, deck=swap.deck), Advice(swap.odds))
                advice = replace(self.advice, swaps=swaps)
                _remember(self.trial, advice)
                self.advice = advice
        except CancelledError:
            pass
        except WorkerFailed:
            self.advice = Advice(failed=True)

    def _run(self, trials: Sequence[Trial], games: int) -> list[Odds]:
        return self._pool.play(trials, games, self._go_on)

    def _show(self, odds: Odds) -> None:
        self._go_on(odds)
        self.advice = Advice(odds)

    def _go_on(self, odds: Odds) -> None:
        if self._cancelled:
            raise CancelledError


def _remember(trial: Trial, advice: Advice) -> None:
    if len(_known) >= _REMEMBERED:
        _known.clear()
    if advice.final or trial not in _known:
        _known[trial] = advice

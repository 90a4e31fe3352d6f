"""How soon the deck advisor answers for 15 players: python -m tests.bench.advisor"""

from statistics import median
from time import perf_counter, process_time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import HouseRules
from engine.fox.simulation import Trial, simulate
from gm_app.fox.advisor import advice
from gm_app.fox.decks import LEVELS, suggested
from gm_app.fox.qt.advisor_panel import AdvisorPanel
from gm_app.fox.wording import book_of
from gm_app.ui.widgets import theme

TICK_MS = 5


def _wait(panel, deck, done, ticks):
    """Seconds from an edit until `done`. Adds the time between turns of the event loop."""
    advice._known.clear()
    loop, timer = QEventLoop(), QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    start = last = perf_counter()

    def tick():
        nonlocal last
        ticks.append(perf_counter() - last)
        last += ticks[-1]
        if panel.advice.failed or done(panel.advice):
            loop.quit()

    timer.timeout.connect(tick)
    panel.advise(deck, HouseRules())
    timer.start()
    loop.exec()
    timer.stop()
    assert not panel.advice.failed
    panel.advise(None, HouseRules())
    return perf_counter() - start


def _answered(told):
    return told.odds.games == advice.GAMES


def measure() -> dict[str, float]:
    _app = QApplication.instance() or QApplication([])
    theme.apply("dark")
    panel, ticks = AdvisorPanel(book_of(())), []
    panel.show()
    cold = _wait(panel, suggested(15), _answered, [])
    warm = [_wait(panel, suggested(15, level), _answered, ticks) for level in LEVELS]
    swaps = _wait(panel, filled(("doctor",), 3, 15, PRINTED), lambda told: told.final, ticks)
    panel.close()
    start = process_time()
    simulate(Trial(suggested(15)), range(advice.GAMES))
    return {
        "first_answer_cold_s": cold,
        "first_answer_median_s": median(warm),
        "first_answer_worst_s": max(warm),
        "swaps_s": swaps,
        "longest_stall_ms": 1000 * max(ticks),
        "cpu_per_game_ms": 1000 * (process_time() - start) / advice.GAMES,
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.2f}")

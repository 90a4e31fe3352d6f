import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from engine.fox import swaps
from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import HouseRules
from gm_app.fox.advisor import advice, pool
from gm_app.fox.qt.advisor_panel import AdvisorPanel
from gm_app.fox.wording import book_of
from gm_app.text import words
from gm_app.ui.widgets import theme

RULES = HouseRules()
LOPSIDED = filled((), 2, 8, PRINTED)
SLOW = filled(("little_chick",), 9, 40, PRINTED)
PATIENCE = 60_000


@pytest.fixture
def new_panel(qtbot, monkeypatch):
    theme.apply("dark")
    monkeypatch.setattr(advice, "_known", {})

    def new_panel():
        panel = AdvisorPanel(book_of(()))
        panel.setFixedWidth(340)
        panel.show()
        return panel

    return new_panel


@pytest.fixture
def panel(qtbot, new_panel):
    panel = new_panel()
    qtbot.addWidget(panel)
    return panel


def text(panel):
    return "\n".join(label.text() for label in panel.findChildren(QLabel) if label.isVisible())


def test_odds_come_first_and_then_a_swap_to_click(qtbot, panel, new_panel, monkeypatch):
    monkeypatch.setattr(swaps, "HEATS", ((40, 2),))
    panel.advise(LOPSIDED, RULES)
    QApplication.processEvents()
    height = panel.sizeHint().height()
    qtbot.waitUntil(lambda: panel.advice.final, timeout=PATIENCE)
    QApplication.processEvents()
    assert "An estimate from 1,000 simulated games" in text(panel)
    assert panel.advice.odds.favoured == "foxes"
    assert panel.sizeHint().height() == height <= 250

    best = panel.advice.swaps[0]
    with qtbot.waitSignal(panel.deck_chosen) as chosen:
        qtbot.mouseClick(panel.findChild(QPushButton, "advisor-swap-0"), Qt.MouseButton.LeftButton)
    assert chosen.args == [best.deck]
    assert best.odds.evenness > panel.advice.odds.evenness

    # A panel built anew has the answer at once, and the swapped deck shows what was promised.
    words.use_language("zh-TW")
    qtbot.addWidget(again := new_panel())
    again.advise(LOPSIDED, RULES)
    assert again.advice == panel.advice
    again.advise(best.deck, RULES)
    assert again.advice.odds == best.odds
    assert "估計" in text(again)


def test_the_next_edit_cancels_the_last_question(panel):
    panel.advise(SLOW, RULES)
    first = panel.consultation
    panel.advise(SLOW[::-1], RULES)
    assert panel.consultation is first
    panel.advise(None, RULES)
    first.thread.join(60)
    assert first.advice.odds.games < advice.GAMES
    assert text(panel) == ""


def test_a_destroyed_panel_stops_its_games(new_panel):
    panel = new_panel()
    panel.advise(SLOW, RULES)
    asked = panel.consultation
    panel.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    asked.thread.join(60)
    assert asked.advice.odds.games < advice.GAMES


def test_it_says_when_it_cannot_run(qtbot, panel, monkeypatch):
    monkeypatch.setattr("gm_app.workers.command", lambda _: ["no-such-program"])
    broken = pool.Pool(1)
    monkeypatch.setattr(pool, "shared", lambda: broken)
    panel.advise(LOPSIDED, RULES)
    qtbot.waitUntil(lambda: "could not run" in text(panel), timeout=PATIENCE)
    broken.close()

"""What keeps a click quick, shown by order and by counts. The times are in the benchmark."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from gm_app.squid.qt.card_grid import CardGrid
from gm_app.squid.qt.play_screen import SquidScreen
from gm_app.squid.qt.scenes import sprites
from gm_app.ui.widgets.ahead import when_idle
from gm_app.ui.widgets.kit import button
from gm_app.ui.widgets.labels import Wrapped
from gm_app.ui.widgets.theme import colours
from gm_app.ui.window.overlays import Cover

from .fox.moderator import Moderator as FoxModerator
from .squid.moderator import Moderator as SquidModerator
from .squid.tables import setup_of

LEFT = Qt.MouseButton.LeftButton


class Paints(QObject):
    """Every widget that is painted, in order, each with what `note` said at the time."""

    def __init__(self, note=lambda: None):
        super().__init__()
        self.seen, self._note = [], note

    def __enter__(self):
        QApplication.instance().installEventFilter(self)
        return self

    def __exit__(self, *_):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append((watched, self._note()))
        return False

    def of(self, kind):
        wanted = isinstance if isinstance(kind, type) else lambda one, other: one is other
        return [note for widget, note in self.seen if wanted(widget, kind)]


def test_the_ring_is_painted_once_and_before_the_panel_is_relabelled(desk):
    moderator = FoxModerator(desk).start("fox", "fox", "rooster")
    moderator.night()
    panel = desk.page.panel
    dawn = panel.prompt.title
    with Paints(lambda: panel.prompt.title) as paints:
        moderator.next()
    assert paints.of(desk.page.board.viewport()) == [dawn]
    assert panel.prompt.title != dawn
    assert paints.of(panel)[-1] == panel.prompt.title


def test_a_squid_board_is_painted_before_the_cards_and_each_only_once(desk):
    moderator = SquidModerator(desk)
    moderator.start(setup_of(6), begin=False)
    cards = desk.page.findChild(CardGrid)
    with Paints(cards.isVisible) as paints:
        desk.click("go")
    assert paints.of(desk.page.board.viewport())[0] is False
    assert paints.of(cards) == [True]


@pytest.mark.parametrize("game", ["red_light", "dalgona", "tug_of_war"])
def test_what_the_first_clicks_of_a_game_show_was_painted_ahead(desk, monkeypatch, game):
    moderator = SquidModerator(desk)
    moderator.start(setup_of(4, games=(game,)), begin=False)
    sprites._small_picture.cache_clear()
    for chore in desk.page._rehearsal():
        chore()
    kept = sprites._small_picture, sprites._large_picture
    ahead = sum(each.cache_info().misses for each in kept)
    # With no turn of the event loop, no chore can slip in.
    monkeypatch.setattr(desk, "settle", QApplication.sendPostedEvents)
    for _ in range(4):
        moderator.step()
    fresh = sum(each.cache_info().misses for each in kept) - ahead
    assert not fresh


def test_a_resumed_game_shows_its_cover_first_and_nothing_is_painted_under_it(desk):
    SquidModerator(desk).start(setup_of(4))
    desk.click("home")
    with Paints(lambda: isinstance(desk.page, SquidScreen)) as paints:
        desk.click("resume")
    assert paints.of(Cover)[0] is False
    assert not paints.of(desk.page.board.viewport())
    assert desk.shell.grab().toImage().pixelColor(5, 5) == QColor(colours().background)
    with Paints() as paints:
        desk.click("uncover")
    assert paints.of(desk.page.board.viewport())


def test_a_card_shows_whether_it_is_chosen(desk):
    SquidModerator(desk).start(setup_of(4))
    card = desk.find(f"{desk.match.questions[0].key}=3")

    def rim():
        return card.grab().toImage().pixelColor(1, card.height() // 2)

    assert rim() != QColor(colours().accent)
    desk.click(card)
    assert rim() == QColor(colours().accent)
    desk.click("undo")
    assert rim() != QColor(colours().accent)


def test_a_double_click_from_an_unsteady_hand_answers_once(qtbot):
    clicks = []
    made = button("Next", lambda: clicks.append(True))
    qtbot.addWidget(made)
    made.show()
    spot = made.rect().center()
    QTest.mouseClick(made, LEFT)
    second = QMouseEvent(
        QEvent.Type.MouseButtonDblClick, spot, spot, LEFT, LEFT, Qt.KeyboardModifier.NoModifier
    )
    wobble = QMouseEvent(
        QEvent.Type.MouseMove, spot, spot, Qt.MouseButton.NoButton, LEFT, second.modifiers()
    )
    for event in (second, wobble):
        QApplication.sendEvent(made, event)
    QTest.mouseRelease(made, LEFT)
    assert clicks == [True]


@pytest.mark.parametrize("text", ["one", "one\ntwo", "<b>A</b><br>" * 3, "紅燈，抓 3、4。" * 9])
def test_wrapped_text_takes_the_lines_that_a_plain_label_does(qtbot, text):
    ours, stock = Wrapped(text), QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    for each in (ours, stock):
        qtbot.addWidget(each)
    line = stock.fontMetrics().height()
    for width in (120, 600):
        assert ours.heightForWidth(width) == pytest.approx(
            stock.heightForWidth(width), abs=line / 2
        )


def test_chores_are_done_in_order_and_end_with_their_owner(qtbot):
    done, kept, gone = [], QObject(), QObject()
    when_idle(gone, [lambda: done.append("late")])
    del gone
    when_idle(kept, [lambda n=n: done.append(n) for n in range(5)])
    assert not done
    qtbot.waitUntil(lambda: len(done) >= 5)
    assert done == [0, 1, 2, 3, 4]

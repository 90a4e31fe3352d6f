"""The sheet that says how long the game will take, and fits it to the time that there is."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ...play.host import GameHost
from ...play.preferences import TIMERS
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, column, frame, grow, label, row
from ...ui.widgets.theme import px
from ...ui.window.stage import Stage
from ..draft import HiddenDraft

_PLAN_LINES = 4


def show_time(stage: Stage, host: GameHost, draft: HiddenDraft) -> None:
    body = QWidget()
    form = Form(body, host, draft)

    def choice(name: str) -> QWidget:
        picker = row(label(form[name].title, wrap=False), STRETCH, *form.options(name), gap=4)
        return form.follow(name, frame(picker, ""))

    head = column(form.note("estimate", "title"), form.note("estimate-parts", "muted"), gap=2)
    parts = column(head, *map(choice, TIMERS), gap=8)
    if "minutes" in form:
        kit.add(parts, _limit(form), 6, choice("minutes"), _plan(form))
    body.setLayout(parts)
    stage.open_sheet(tr("time-title"), column(body), width=860)


def _limit(form: Form) -> QLayout:
    title, note = label(form["rounds"].title, wrap=False), label(form["rounds"].note, "small")
    number = form.step("rounds", -1), form.number("rounds"), form.step("rounds", 1)
    return row(title, 8, grow(note), *number, gap=4)


def _plan(form: Form) -> QLayout:
    use = form.press("use-plan")
    kit.restyle(use, "primary")
    # There is room for the longest, so that nothing moves under the pointer when it comes.
    said = form.note("plan")
    said.setMinimumHeight(_PLAN_LINES * said.fontMetrics().lineSpacing() + px(12))
    said.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row(grow(said), column(STRETCH, use))

"""What opens over the board: the rules, and two small forms."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from engine.squid.box import NUMBERS

from ...play.commands import Answer, Command
from ...play.prompt import Form, Group
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, choices, column, frame, label, row, scrolled
from ...ui.widgets.labels import OneLine
from ...ui.window.stage import Stage
from ..wording import Wording, rules_of
from .paint import TeamBadge

Send = Callable[[Command], object]


def show_rules(stage: Stage, words: Wording) -> None:
    rules = (label(rule, "large") for rule in rules_of(words.game))
    body = column(*rules, STRETCH, label(tr("squidrules-keys"), "muted"), gap=14)
    stage.open_sheet(words.title(), column(scrolled(body)), width=860, height=600)


def ask_red_card(stage: Stage, send: Send, key: str) -> None:
    def finish() -> None:
        sheet.dismiss()
        send(Answer(key, tuple(card for card, toggle in toggles.items() if toggle.isChecked())))

    toggles = {
        number: kit.toggle(str(number), None, "large", name=f"red-{number}") for number in NUMBERS
    }
    done = button(tr("app-done"), finish, "primary", name="done")
    body = column(row(*toggles.values()), row(STRETCH, done))
    sheet = stage.open_sheet(tr("squid-other-red-title"), body)


def ask_survivors(stage: Stage, send: Send, form: Form) -> None:
    chosen: set[int] = set(form.value)

    def count(team: Group, survivors: int) -> None:
        chosen.difference_update(team.options)
        chosen.update(team.options[:survivors])

    def finish() -> None:
        sheet.dismiss()
        send(form.command(tuple(sorted(chosen))))

    body, width = column(label(form.note, "muted")), 560
    for team in form.groups:
        if team.counted:
            counts = {number: str(number) for number in range(len(team.options) + 1)}
            safe = len(chosen.intersection(team.options))
            picks = choices(counts, safe, partial(count, team), name=f"survivors-{team.team}")
        else:
            picks = _member_toggles(form, team, chosen)
        name = frame(row(OneLine(team.name, "heading")), "", width=110)
        body.addLayout(row(TeamBadge(26, team.team), name, picks, STRETCH))
        width = max(width, 260 + len(team.options) * (54 if team.counted else 64))
    body.addLayout(row(STRETCH, button(tr("app-done"), finish, "primary", name="done")))
    sheet = stage.open_sheet(form.title, body, width=width)


def _member_toggles(form: Form, team: Group, chosen: set[int]) -> QBoxLayout:
    toggles = row(gap=6)
    for member in team.options:
        toggle = kit.toggle(form.texts[member], on=member in chosen, name=f"survivor-{member}")
        toggle.toggled.connect(lambda _, one=member: chosen.symmetric_difference_update({one}))
        toggles.addWidget(toggle)
    return toggles

"""What opens over the board: the rules, and two small forms."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from engine.squid.box import NUMBERS
from engine.squid.views import Member

from ...play.commands import Answer, Command, Correct
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, choices, column, frame, label, row, scrolled
from ...ui.widgets.labels import OneLine
from ...ui.window.stage import Stage
from ..moderator_state import SquidState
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


def ask_survivors(stage: Stage, send: Send, state: SquidState) -> None:
    """Survivors are `named` only while their numbers are certain. Otherwise a count will do."""
    question, words = state.match.offering("survivors"), state.words
    assert question
    named = state.view.numbers_known
    teams: dict[str, list[Member]] = {}
    for member in words.members.values():
        if member.id in question.options:
            teams.setdefault(member.team, []).append(member)
    chosen = {member.id for team in teams.values() for member in team if member.fate == "safe"}

    def count(members: list[Member], survivors: int) -> None:
        chosen.difference_update(member.id for member in members)
        chosen.update(member.id for member in members[:survivors])

    def finish() -> None:
        sheet.dismiss()
        send(Correct("survivors", tuple(sorted(chosen))))

    body = column(label(tr(f"squid-fix-survivors-{'numbers' if named else 'note'}"), "muted"))
    for team in filter(teams.__contains__, words.names):
        members = teams[team]
        if named:
            picks = _member_toggles(members, chosen)
        else:
            members.sort(key=lambda member: ("safe", "active", "out").index(member.fate))
            counts = {number: str(number) for number in range(len(members) + 1)}
            safe = sum(member.fate == "safe" for member in members)
            picks = choices(counts, safe, partial(count, members), name=f"survivors-{team}")
        name = OneLine(words.team(team), "heading")
        body.addLayout(row(TeamBadge(26, team), frame(row(name), "", width=110), picks, STRETCH))
    body.addLayout(row(STRETCH, button(tr("app-done"), finish, "primary", name="done")))
    most = max(map(len, teams.values()), default=0)
    title = tr("squid-fix-survivors").rstrip("…")
    sheet = stage.open_sheet(title, body, width=max(560, 260 + most * (64 if named else 54)))


def _member_toggles(members: list[Member], chosen: set[int]) -> QBoxLayout:
    toggles = row(gap=6)
    for member in sorted(members, key=lambda member: member.label):
        toggle = kit.toggle(str(member.label), on=member.id in chosen, name=f"survivor-{member.id}")
        toggle.toggled.connect(lambda _, one=member.id: chosen.symmetric_difference_update({one}))
        toggles.addWidget(toggle)
    return toggles

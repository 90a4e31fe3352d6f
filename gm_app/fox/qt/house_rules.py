"""The house rules, each explained in a line."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from engine.fox.table import REVEALS, HouseRules

from ...text.words import tr
from ...ui.widgets.kit import choices, column, setting


def in_words(rules: HouseRules) -> list[str]:
    return [
        tr("setup-rule-is", rule=tr(f"setup-{rule.name}"), value=_value(getattr(rules, rule.name)))
        for rule in fields(rules)
    ]


def editor(current: Callable[[], HouseRules], use: Callable[[HouseRules], object]) -> QLayout:
    def change(rule: str, value: Any) -> None:
        use(replace(current(), **{rule: value}))

    rows = column(gap=14)
    for rule in (field.name for field in fields(HouseRules)):
        values: tuple[str | bool, ...] = REVEALS if rule == "reveal" else (False, True)
        texts = {value: _value(value) for value in values}
        picker = choices(texts, getattr(current(), rule), partial(change, rule), name=rule)
        rows.addLayout(setting(f"setup-{rule}", picker))
    return rows


def _value(value: str | bool) -> str:
    return tr(f"setup-reveal-{value}" if isinstance(value, str) else "setup-yes-no", yes=value)

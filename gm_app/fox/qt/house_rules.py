"""The house rules, each explained in a line."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from engine.fox.table import HouseRules, values_of

from ...text.words import tr
from ...ui.widgets.kit import choices, column, setting

# The roll call is chosen beside the deck.
_RULES = [rule.name for rule in fields(HouseRules) if rule.name != "roll_call"]


def in_words(rules: HouseRules) -> list[str]:
    values = {rule: _value(rule, getattr(rules, rule)) for rule in _RULES}
    values["night"] = tr(f"setup-{rules.roll_call}")
    return [tr("setup-rule-is", rule=tr(f"setup-{rule}"), value=values[rule]) for rule in values]


def editor(current: Callable[[], HouseRules], use: Callable[[HouseRules], object]) -> QLayout:
    def change(rule: str, value: Any) -> None:
        use(replace(current(), **{rule: value}))

    rows = column(gap=14)
    for rule in _RULES:
        texts = {value: _value(rule, value) for value in values_of(rule)}
        picker = choices(texts, getattr(current(), rule), partial(change, rule), name=rule)
        rows.addLayout(setting(f"setup-{rule}", picker))
    return rows


def _value(rule: str, value: str | bool) -> str:
    return tr(f"setup-{rule}-{value}" if isinstance(value, str) else "setup-yes-no", yes=value)

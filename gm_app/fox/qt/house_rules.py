"""The house rules, each explained in a line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from engine.fox.setup import HouseRules, values_of

from ...ui.widgets.kit import choices, column, setting
from ..usual_rules import RULES, value_in_words


def editor(current: Callable[[], HouseRules], use: Callable[[HouseRules], object]) -> QLayout:
    def change(rule: str, value: Any) -> None:
        use(replace(current(), **{rule: value}))

    rows = column(gap=14)
    for rule in RULES:
        texts = {value: value_in_words(rule, value) for value in values_of(rule)}
        picker = choices(texts, getattr(current(), rule), partial(change, rule), name=rule)
        rows.addLayout(setting(f"setup-{rule}", picker))
    return rows

"""A button's menu, filled each time that it opens."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QPushButton

from ...play.prompt import MENU_GROUPS
from ...text.words import tr
from ..widgets import kit
from ..widgets.art import icon


class Entry(NamedTuple):
    """One that is in a `group` goes in that submenu."""

    text: str
    icon: str
    action: kit.Action
    group: str = ""


def with_a_menu(control: QPushButton, entries: Callable[[], list[Entry]]) -> None:
    menu = QMenu(control)
    submenus = {group: QMenu(tr(f"app-menu-{group}"), menu) for group in MENU_GROUPS}

    def fill() -> None:
        for each in (menu, *submenus.values()):
            each.clear()
        for entry in entries():
            _add(submenus.get(entry.group, menu), entry)
        menu.addSeparator()
        for group, submenu in submenus.items():
            if not submenu.isEmpty():
                menu.addMenu(submenu).setIcon(icon(MENU_GROUPS[group]))

    menu.aboutToShow.connect(fill)
    control.setMenu(menu)


def _add(menu: QMenu, entry: Entry) -> None:
    action = menu.addAction(icon(entry.icon), kit.plain(entry.text))
    action.triggered.connect(lambda: entry.action())

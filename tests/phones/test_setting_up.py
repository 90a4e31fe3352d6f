"""The window and the remote draw the same fields, and each follows what the other does."""

from dataclasses import FrozenInstanceError, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLineEdit, QWidget

from gm_app.play.fields import Choice, Count, Display, Note, Press, Switch, Text, every_field
from gm_app.play.preferences import TIMERS
from gm_app.squid.box_file import assumed_box

from ..fox.tables import NAMES
from .handset import Nearby

# Controls that are no fields: ways to get about, the list of names, and the laptop's tools.
IN_THE_WINDOW = {
    *("back", "tab-players", "tab-deck", "tab-rules", "next", "start", "phones", "中文"),
    *("from-file", "saved", "sayings", "print", "cards", "make-card", "sets", "tab-cards", "time"),
    "powers",
}
ON_THE_REMOTE = {"home", "start", "to-seat", "add", *(f"seat-{seat}" for seat in range(1, 11))}
TABS = {
    "fox": ("players", "deck", "rules"),
    "squid": ("",),
    "werewolf": ("deck", "cards", "rules", "players"),
}
# The window saves a board in the sheet that lists the saved ones, and has another for the time.
IN_A_SHEET = {"board-name", "estimate", "estimate-parts", "minutes", "plan", "rounds", *TIMERS}


class SettingUp:
    def __init__(self, desk, game, /, **parts):
        assert not desk.shell.take_up_phones("127.0.0.1", 0)
        self.desk, self.remote = desk, Nearby(desk).remote()
        self.tabs = TABS[game]
        self.remote.tap(f"new-{game}")
        self.draft = desk.host.lobby.draft
        if game != "squid":
            self.draft.seat(NAMES[: 8 if game == "fox" else 10])
        self.draft.change(**parts)
        desk.settle()

    def fields(self):
        fields = every_field(self.draft.fields(self.desk.host))
        return {each.name: each for each in fields if each.shown and each.enabled}

    def each_tab(self):
        for tab in self.tabs:
            if tab:
                self.desk.click(f"tab-{tab}")
            yield

    def controls(self):
        return [
            each
            for each in self.desk.page.findChildren(QWidget)
            if isinstance(each, QAbstractButton | QAbstractSpinBox | QLineEdit)
            and not isinstance(each.parent(), QAbstractSpinBox)
            and each.isVisible()
            and each.isEnabled()
        ]

    def controls_of(self, name):
        return [each for each in self.controls() if each.property("field") == name]


def numbered_box():
    box = assumed_box()
    colours = ("white", "pink", "red", "yellow")
    numbers = {colour: tuple(range(at * 20 + 1, at * 20 + 13)) for at, colour in enumerate(colours)}
    return replace(box, numbers=numbers)


@pytest.fixture(
    params=[
        ("fox", {"level": "beginner"}),
        ("squid", {"box": numbered_box()}),
        ("squid", {"deals": True, "game": "marbles"}),
        ("werewolf", {}),
    ],
    ids=["fox", "squid with the box", "one game of squid without it", "werewolf"],
)
def table(request, desk):
    game, parts = request.param
    return SettingUp(desk, game, **parts)


def offers_of(field):
    match field:
        case Choice():
            return {f"{field.name}-{value}" for value in field.options}
        case Switch():
            return {f"{'drop' if field.value else 'take'}-{field.name}"}
        case Count():
            ways = (("fewer", -1), ("more", 1))
            return {f"{way}-{field.name}" for way, by in ways if field.stepped(by) is not None}
        case Display() | Note():
            return set()
    return {field.name}


def test_both_have_every_field_and_no_choice_of_their_own(table):
    fields, drawn, others = table.fields(), set(), set()
    for _ in table.each_tab():
        for each in table.controls():
            if name := each.property("field"):
                drawn.add(name)
            else:
                others.add(each.objectName() or each.accessibleName())
    assert drawn == set(fields) - IN_A_SHEET
    assert others <= IN_THE_WINDOW
    offered = set().union(*map(offers_of, fields.values()))
    assert set(table.remote.offers()) - ON_THE_REMOTE == offered


def tap(remote, field):
    """Give it another value from the remote, and return that."""
    match field:
        case Choice():
            value = next(each for each in field.options if each != field.value)
            remote.tap(f"{field.name}-{value}")
        case Switch():
            value = not field.value
            remote.tap(*offers_of(field))
        case Count():
            value = field.value + 1
            remote.tap(f"more-{field.name}")
        case Text():
            value = "虎隊"
            remote.tap(field.name, value)
    return value


def put_back(table, field, value):
    """See that the window shows the `value`, and restore the field's own from there."""
    desk, name = table.desk, field.name
    match field:
        case Choice() if desk.find(name):
            desk.choose(field.options[field.value], name)
        case Choice():
            assert desk.find(f"{name}-{value}").isChecked()
            desk.click(f"{name}-{field.value}")
        case Switch():
            assert desk.find(name).isChecked() == value
            desk.click(name)
        case Count() if box := desk.find(name):
            assert box.value() == value
            box.stepDown()
        case Count():
            desk.click(field.fewer)
        case Text():
            assert desk.find(name).text() == value
            desk.find(name).setText(field.value)
    desk.settle()


def test_each_field_is_changed_on_the_remote_and_put_back_in_the_window(table):
    left = [
        name for name, field in table.fields().items() if not isinstance(field, Press | Display)
    ]
    # One card does for all.
    left = [name for name in left if name in ("card-doctor", "card-bear") or name[:5] != "card-"]
    for _ in table.each_tab():
        for name in [each for each in left if table.controls_of(each)]:
            left.remove(name)
            field = table.fields()[name]
            value = tap(table.remote, field)
            assert table.fields()[name].value == value
            changed = table.remote.page
            put_back(table, field, value)
            assert table.fields()[name].value == field.value
            assert table.remote.page != changed, name
    assert set(left) <= IN_A_SHEET


def test_the_remote_shows_a_board_saves_it_and_starts_it(desk):
    assert not desk.shell.take_up_phones("127.0.0.1", 0)
    remote = Nearby(desk).remote("zh-TW")
    remote.tap("new-werewolf")
    assert {"預女獵白 · 4 狼 · 4 神 · 4 民", "狼人 ×4"} <= set(remote.text().splitlines())
    remote.tap("board-king_guard")
    remote.tap("take-card-bear")
    remote.type("board-name", "熊場")
    assert desk.find("board-saved:熊場").isChecked()
    remote.tap("start")
    assert {"wolf_king", "bear"} <= set(desk.match.setup.deck)


def test_teams_are_moved_from_either_and_the_keyboard_stays_on_its_button(desk):
    table = SettingUp(desk, "squid")
    table.remote.tap("down-white")
    desk.settle()
    assert desk.find("team-pink").parent().y() < desk.find("team-white").parent().y()
    desk.find("down-white").setFocus()
    for _ in range(2):
        desk.press(Qt.Key.Key_Space)
    teams = [name for name in table.remote.offers() if name.startswith("drop-team-")]
    assert [name.removeprefix("drop-team-") for name in teams] == ["pink", "red", "yellow", "white"]


def test_a_name_is_typed_on_while_a_phone_changes_something_else(desk):
    table = SettingUp(desk, "squid")
    desk.click("name-red")
    desk.paste("Tirs")
    desk.find("name-red").setCursorPosition(2)
    table.remote.tap("deals-True")
    desk.paste("ge")
    assert table.fields()["name-red"].value == "Tigers"


def test_the_remote_confirms_or_changes_the_box_before_its_first_series(desk):
    remote = SettingUp(desk, "squid").remote
    for name in ("start", "hand-5", "doll-1", "take-red-2", "more-dalgona_cards.star"):
        remote.tap(name)
    assert ("there are 12" in remote.text(), "use" in remote.offers()) == (True, False)
    assert (desk.find("hand").text(), desk.host.playing) == ("0, 1, 2, 2, 3, 0", None)
    desk.find("dalgona_cards.circle").setText("1")
    desk.settle()
    for name in ("fewer-red_light_finish", "moves-one", "use"):
        remote.tap(name)
    box = assumed_box()
    assert desk.match.setup.box == replace(
        box,
        hand=(0, 1, 2, 2, 3, 0),
        doll_cards=((2,), *box.doll_cards[1:]),
        red_light_finish=6,
        dalgona_cards=box.dalgona_cards | {"star": 4, "circle": 1},
        dalgona_moves="one",
    )
    for name in ("home", "new-squid", "box"):
        remote.tap(name)
    assert desk.find("red_light_finish").text() == "6"
    for name in ("cancel", "start"):
        remote.tap(name)
    assert desk.match.setup.box.red_light_finish == 6


def test_a_draft_cannot_change_without_a_signal(desk):
    draft = SettingUp(desk, "fox").draft
    with pytest.raises(FrozenInstanceError):
        draft.deal = "app"
    with pytest.raises(AttributeError):
        draft.change(dael="app")

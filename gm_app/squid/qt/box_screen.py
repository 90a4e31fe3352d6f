"""The "match my box" page: the assumed values, to be corrected and shared as a file."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.questions import Refused
from engine.squid.box import COLOURS, CRACK, DOLL_CARDS, SHAPES, Box

from ...text.words import refusal, tr
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.files import ask_to_open, save_as
from ...ui.window.stage import Stage
from ..box_file import assumed_box, box_text, read_box
from .paint import TeamBadge


@dataclass
class BoxDraft:
    """The fields as they are typed, by their names in the file."""

    texts: dict[str, str]

    @classmethod
    def of(cls, box: Box) -> Self:
        lists = {
            "hand": box.hand,
            "red_light_finish": (box.red_light_finish,),
            "triangle_first": (box.triangle_first,),
            **{f"doll_cards.{at}": card for at, card in enumerate(box.doll_cards, 1)},
            **{f"dalgona_cards.{shape}": (box.dalgona_cards[shape],) for shape in SHAPES},
            **{f"dalgona_steps.{shape}": (box.dalgona_steps[shape],) for shape in SHAPES},
            **{f"numbers.{colour}": box.numbers.get(colour, ()) for colour in COLOURS},
        }
        texts = {name: ", ".join(map(str, numbers)) for name, numbers in lists.items()}
        return cls(texts | {"dalgona_moves": box.dalgona_moves})

    def box(self) -> Box:
        """Raises `Refused`, naming the value."""
        teams = {colour: self._numbers(f"numbers.{colour}") for colour in COLOURS}
        cards = {shape: self._number(f"dalgona_cards.{shape}") for shape in SHAPES}
        box = Box(
            hand=self._numbers("hand"),
            doll_cards=tuple(self._numbers(f"doll_cards.{at + 1}") for at in range(DOLL_CARDS)),
            red_light_finish=self._number("red_light_finish"),
            dalgona_cards=cards | {CRACK: 1},
            dalgona_steps={shape: self._number(f"dalgona_steps.{shape}") for shape in SHAPES},
            dalgona_moves=self.texts["dalgona_moves"],
            triangle_first=self._number("triangle_first"),
            numbers={colour: numbers for colour, numbers in teams.items() if numbers},
        )
        box.check_whole()
        return box

    def _numbers(self, name: str) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;、·]+", unicodedata.normalize("NFKC", self.texts.get(name, "")))
        for word in words:
            if not word.isdecimal():
                raise Refused("squid-box-number", name=name, value=word)
        return tuple(map(int, words))

    def _number(self, name: str) -> int:
        numbers = self._numbers(name)
        if len(numbers) != 1:
            raise Refused("squid-box-number", name=name, value=self.texts[name])
        return numbers[0]


class BoxScreen(TitledScreen):
    takes = "box"

    def __init__(
        self, stage: Stage, draft: BoxDraft, use: Callable[[Box], object], back: kit.Action
    ) -> None:
        super().__init__(tr("squidbox-title"), back)
        self._stage, self._draft = stage, draft

        def finish() -> None:
            use(draft.box())
            back()

        self._fault = label("", "warning")
        self._use = button(tr("squidbox-use"), finish, "primary", name="use")
        self._save = button(tr("squidbox-save"), self._export, "quiet", icon="export", name="save")
        choose = partial(ask_to_open, stage, tr("squidbox-open"), "*.toml", self.take_file)
        kit.add(
            self.bar,
            button(tr("squidbox-reset"), lambda: self._fill(assumed_box()), "quiet", name="reset"),
            button(tr("squidbox-open"), choose, "quiet", icon="import", name="open"),
            self._save,
        )
        panels = row(kit.grow(self._cards()), kit.grow(self._members()), gap=12)
        foot = row(grow(self._fault), self._use)
        whole = column(label(tr("squidbox-note"), "muted"), grow(panels), foot)
        self.body.addLayout(whole)
        self._check()

    def _cards(self) -> QWidget:
        singles: list[QWidget] = []
        for name in ("hand", "red_light_finish", "triangle_first"):
            title = tr(f"squidbox-{name}")
            singles += label(title, wrap=False), self._field(name, title)
        dolls = (
            self._field(
                f"doll_cards.{at}", tr("squidbox-doll-card", number=at), tr("squid-board-green")
            )
            for at in range(1, DOLL_CARDS + 1)
        )
        shapes = {shape: tr(f"squid-word-{shape}") for shape in SHAPES}
        sweets: list[QWidget] = [label(w, "muted", centre=True) for w in ("", *shapes.values())]
        for name in ("dalgona_cards", "dalgona_steps"):
            sweets.append(label(title := tr(f"squidbox-{name}"), wrap=False))
            sweets += (self._field(f"{name}.{s}", f"{title}: {word}") for s, word in shapes.items())
        moves = kit.choices(
            {way: tr(f"squidbox-moves-{way}") for way in ("all", "one")},
            self._draft.texts["dalgona_moves"],
            partial(self._type, "dalgona_moves"),
            name="moves",
        )
        inside = column(
            label(tr("squidbox-cards"), "heading"),
            kit.grid(singles, 2),
            STRETCH,
            label(tr("squidbox-doll_cards")),
            row(*dolls, gap=6),
            STRETCH,
            kit.grid(sweets, 1 + len(SHAPES)),
            row(label(tr("squidbox-dalgona_moves"), wrap=False), moves),
            gap=8,
            margin=16,
        )
        return frame(inside)

    def _members(self) -> QWidget:
        inside = column(
            label(tr("squidbox-numbers"), "heading"),
            label(tr("squidbox-numbers-note"), "muted"),
            margin=16,
        )
        for colour in COLOURS:
            title = tr(f"squid-team-{colour}")
            numbers = self._field(f"numbers.{colour}", title, title)
            numbers.setAlignment(Qt.AlignmentFlag.AlignLeft)
            kit.add(inside, STRETCH, row(TeamBadge(30, colour), numbers))
        return frame(inside)

    def _field(self, name: str, about: str, empty: str = "") -> QLineEdit:
        field = QLineEdit(self._draft.texts.get(name, ""), maxLength=200, placeholderText=empty)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setMinimumWidth(1)
        field.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        field.textChanged.connect(partial(self._type, name))
        return kit.named(field, name, about)

    def _type(self, name: str, text: str) -> None:
        self._draft.texts[name] = text
        self._check()

    def _check(self) -> None:
        fault = ""
        try:
            self._draft.box()
        except Refused as error:
            fault = refusal(Refused(error.reason, **error.facts | {"name": _called(error)}))
        self._fault.setText(fault)
        for control in (self._use, self._save):
            control.setEnabled(not fault)

    def _fill(self, box: Box) -> None:
        self._draft.texts = BoxDraft.of(box).texts
        self._stage.rebuild()

    def take_file(self, path: Path) -> None:
        try:
            self._fill(read_box(path))
        except Refused as error:
            self._stage.notify(f"{path.name}: {refusal(error)}")

    def _export(self) -> None:
        contents = box_text(self._draft.box()).encode()
        save_as(self._stage, tr("squidbox-save"), "squid-box.toml", lambda: contents)


def _called(error: Refused) -> str:
    """A value by its label on this page, rather than by its name in the file."""
    name, _, part = str(error.facts["name"]).partition(".")
    if name == "doll_cards":
        return tr("squidbox-doll-card", number=part) if part else tr("squidbox-doll")
    if name == "numbers":
        return tr(f"squid-team-{part}") if part else tr("squidbox-members")
    return " · ".join(filter(None, (tr(f"squidbox-{name}"), part and tr(f"squid-word-{part}"))))

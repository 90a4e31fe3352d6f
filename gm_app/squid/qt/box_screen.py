"""The "match my box" page: the assumed values beside pictures, to be confirmed or changed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from engine.questions import Refused
from engine.squid.box import COLOURS, DOLL_CARDS, HAND_SIZE, SHAPES, Box

from ...play.host import GameHost
from ...text.words import refusal, tr
from ...ui.screens.navigator import Navigator
from ...ui.widgets import kit
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.paint import around, disc, inset, pen, slab, write
from ...ui.widgets.theme import px
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.files import ask_to_open, save_as
from ...ui.window.stage import Stage
from ..box_draft import BoxDraft
from ..box_file import assumed_box, box_text, read_box
from ..draft import SquidDraft
from .paint import GO_GREEN, PAPER, STOP_RED, TeamBadge, playing_card


class BoxScreen(TitledScreen):
    """It shows for as long as the `draft` has its box open, and follows the remote."""

    takes = "box"

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, draft: SquidDraft) -> None:
        super().__init__(tr("squidbox-title"), draft.close_box)
        self._stage, self._draft = stage, draft
        self._fields: dict[str, QLineEdit] = {}
        starts = self._values.starts
        self._fault = label("", "warning")
        use = partial(draft.use_box, host, partial(go.start, "squid"))
        self._use = button(
            tr("squidbox-start" if starts else "squidbox-use"), use, "primary", name="use"
        )
        self._save = button(tr("squidbox-save"), self._export, "quiet", icon="export", name="save")
        choose = partial(ask_to_open, stage, tr("squidbox-open"), "*.toml", self.take_file)
        kit.add(
            self.bar,
            button(tr("squidbox-reset"), lambda: self._fill(assumed_box()), "quiet", name="reset"),
            button(tr("squidbox-open"), choose, "quiet", icon="import", name="open"),
            self._save,
        )
        self._moves = {
            way: kit.toggle(
                tr(f"squidbox-moves-{way}"),
                partial(draft.type_in_box, "dalgona_moves", way),
                name=f"moves-{way}",
            )
            for way in ("all", "one")
        }
        panels = row(grow(self._cards(), 5), grow(self._members(), 3), gap=12)
        self._note = label(tr("squidbox-note-first" if starts else "squidbox-note"), "muted")
        foot = row(grow(self._note), grow(self._fault), self._use, gap=16)
        self.body.addLayout(column(grow(panels), foot))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        host.lobby.edited.connect(self._on_edited)
        self._on_edited()

    @property
    def _values(self) -> BoxDraft:
        assert self._draft.open_box
        return self._draft.open_box

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in kit.NEXT_KEYS and self.hasFocus() and not event.isAutoRepeat():
            self._use.click()
        else:
            super().keyPressEvent(event)

    def take_file(self, path: Path) -> None:
        try:
            self._fill(read_box(path))
        except Refused as error:
            self._stage.notify(f"{path.name}: {refusal(error)}")

    def _cards(self) -> QWidget:
        title = tr("squidbox-hand")
        hand = (_Card("hand", partial(_paint_hand_card, at), 40, 52) for at in range(HAND_SIZE))
        boards = [
            row(Picture(f"box/{art}", 56), grow(label(about)), self._field(name, about, width=56))
            for name, art in (("red_light_finish", "field"), ("triangle_first", "court"))
            if (about := tr(f"squidbox-{name}"))
        ]
        inside = column(
            row(grow(label(title)), row(*hand, gap=2), self._field("hand", title, width=170)),
            STRETCH,
            label(tr("squidbox-doll_cards")),
            kit.grid(map(self._doll, range(1, DOLL_CARDS + 1)), DOLL_CARDS),
            STRETCH,
            row(*map(grow, boards), gap=28),
            STRETCH,
            self._sweets(),
            row(grow(label(tr("squidbox-dalgona_moves"))), *self._moves.values(), gap=6),
            gap=6,
            margin=14,
        )
        return frame(inside)

    def _doll(self, number: int) -> QLayout:
        name, about = f"doll_cards.{number}", tr("squidbox-doll-card", number=number)
        card = row(_Card(name, _paint_doll_card, 62, 66))
        return column(card, self._field(name, about, tr("squid-board-green")), gap=4)

    def _sweets(self) -> QLayout:
        cells: list[QWidget | QLayout] = [label()]
        shapes = {shape: tr(f"squid-word-{shape}") for shape in SHAPES}
        for shape, word in shapes.items():
            picture, called = Picture(f"box/{shape}", 40), label(word, "muted", wrap=False)
            cells.append(row(STRETCH, picture, called, STRETCH, gap=6))
        for name in ("dalgona_cards", "dalgona_steps"):
            cells.append(label(title := tr(f"squidbox-{name}"), wrap=False))
            cells += (self._field(f"{name}.{s}", f"{title}: {word}") for s, word in shapes.items())
        grid = kit.grid(cells, 1 + len(SHAPES))
        for at in range(len(SHAPES)):
            grid.setColumnStretch(1 + at, 1)
        return grid

    def _members(self) -> QWidget:
        inside = column(
            label(tr("squidbox-numbers"), "heading"),
            label(tr("squidbox-numbers-note"), "muted"),
            margin=14,
        )
        for colour in COLOURS:
            title = tr(f"squid-team-{colour}")
            numbers = self._field(f"numbers.{colour}", title, title)
            numbers.setAlignment(Qt.AlignmentFlag.AlignLeft)
            kit.add(inside, STRETCH, row(TeamBadge(30, colour), numbers))
        return frame(inside)

    def _field(self, name: str, about: str, empty: str = "", *, width: int = 0) -> QLineEdit:
        field = QLineEdit(self._values.texts.get(name, ""), maxLength=200, placeholderText=empty)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setMinimumWidth(1)
        if width:
            field.setFixedWidth(px(width))
        field.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        field.textChanged.connect(partial(self._draft.type_in_box, name))
        self._fields[name] = field
        return kit.named(field, name, about)

    def _on_edited(self) -> None:
        values = self._draft.open_box
        if values is None:
            if self._stage.page is self:
                self._stage.rebuild()
            return
        for name, field in self._fields.items():
            # Setting the same text would move the cursor.
            if field.text() != values.texts[name]:
                with QSignalBlocker(field):
                    field.setText(values.texts[name])
        for card in self.findChildren(_Card):
            card.follow(values)
        for way, toggle in self._moves.items():
            toggle.setChecked(way == values.texts["dalgona_moves"])
        kit.relabel(self._fault, fault := values.fault())
        self._note.setVisible(not fault)
        for control in (self._use, self._save):
            control.setEnabled(not fault)

    def _fill(self, box: Box) -> None:
        self._draft.change(open_box=BoxDraft.of(box, starts=self._values.starts))

    def _export(self) -> None:
        contents = box_text(self._values.box()).encode()
        save_as(self._stage, tr("squidbox-save"), "squid-box.toml", lambda: contents)


class _Card(QWidget):
    """A picture of what is typed in a field."""

    def __init__(
        self,
        field: str,
        paint: Callable[[QPainter, QRectF, tuple[int, ...]], None],
        width: int,
        height: int,
    ) -> None:
        super().__init__()
        self.numbers: tuple[int, ...] = ()
        self._field, self._paint, self._area = field, paint, QRectF(0, 0, width, height)
        self.setObjectName(f"picture-{field}")
        self.setFixedSize(px(width), px(height))

    def follow(self, values: BoxDraft) -> None:
        self.numbers = values.shown(self._field)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = self.width() / self._area.width()
            painter.scale(scale, scale)
            self._paint(painter, self._area, self.numbers)


def _paint_hand_card(at: int, painter: QPainter, area: QRectF, hand: tuple[int, ...]) -> None:
    playing_card(painter, area, str(hand[at]) if at < len(hand) else "?")


def _paint_doll_card(painter: QPainter, area: QRectF, red: tuple[int, ...]) -> None:
    colour = STOP_RED if red else GO_GREEN
    slab(painter, inset(area, 2), PAPER, 6, pen(colour, 2.5))
    lamp = area.center() - QPointF(0, 10)
    disc(painter, lamp, 14, colour)
    text = " ".join(map(str, red)) or tr("squid-board-green")
    write(painter, around(lamp + QPointF(0, 27), area.width() - 8, 20), text, 15, colour)

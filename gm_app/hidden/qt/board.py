"""The role board: a ring of seats that are clicked, dragged, or reached from the keyboard."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene, QGraphicsView, QToolTip

from ...text.words import tr
from ...ui.widgets.ahead import Chore
from ...ui.widgets.kit import ENTER_KEYS, NEXT_KEYS, with_ctrl
from ...ui.widgets.paint import Bitmaps, bitmap
from ..board_state import Arrow, BoardPicture, SeatPicture
from .items import SeatItem, arrow_items, head_size, paint_emblem, paint_rug, press
from .ring import arrange

_TURNS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
# A second digit within this many seconds continues the seat number.
_TYPING = 1.0
# A line that leaves a seat downwards at this slope or more would run into its name.
_STEEP = 0.8
_MOST_KEPT = 400


class Board(QGraphicsView):
    """Only a legal seat is `picked`; any is `unpicked` by the right button.

    Enter on a number that is not on offer is `refused`. `moved` gives a dragged seat's old and new
    places, from 0.
    """

    picked = Signal(int)
    unpicked = Signal(int)
    refused = Signal()
    moved = Signal(int, int)

    def __init__(self, *, movable: bool = False) -> None:
        super().__init__()
        self.setAcceptDrops(False)
        self.picture = BoardPicture()
        # Votes are counted in quick clicks. Elsewhere a double click would undo its first half.
        self.repeats = False
        self._movable = movable
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._seats: dict[int, SeatItem] = {}
        self._arrows: dict[tuple[Arrow, int], tuple[QGraphicsPixmapItem, ...]] = {}
        self._kept = Bitmaps(_MOST_KEPT)
        self._rug, self._emblem = QGraphicsPixmapItem(), QGraphicsPixmapItem()
        # The emblem lies over the arrows' lines, and under their heads.
        for depth, item in ((-1, self._rug), (0.9, self._emblem)):
            item.setZValue(depth)
            self._scene.addItem(item)
        self._middle: tuple[str, str, str] | None = None
        self._clock = ""
        self._cursor: int | None = None
        self._typed = ("", 0.0)
        self._dragged: tuple[SeatItem, QPointF] | None = None
        self.setScene(self._scene)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("hidden-board"))

    def show_picture(self, picture: BoardPicture) -> None:
        before, self.picture = self.picture, picture
        if self._cursor not in self._legal():
            self._cursor = None
        if [seat.id for seat in before.seats] != [seat.id for seat in picture.seats]:
            self._lay_out()
        else:
            self._draw()

    def show_clock(self, clock: str) -> None:
        self._clock = clock
        self._draw_middle()

    def rehearsal(self, picture: BoardPicture) -> Iterator[Chore]:
        """Chores that paint a picture's parts out of sight, so that it can be shown at once."""

        def paint_seat(seat: SeatPicture) -> None:
            if shown := self._seats.get(seat.id):
                unseen = SeatItem(seat, shown.cell, self._kept, self.devicePixelRatioF())
                unseen.show_seat(seat, cursor_on=False)

        for moonlit in (False, True):
            yield partial(self._light, QGraphicsPixmapItem(), moonlit=moonlit)
        yield from (partial(paint_seat, seat) for seat in picture.seats)

    def spot_of(self, player: int) -> QPoint:
        return self.mapFromScene(self._seats[player].pos())

    def player_at(self, point: QPointF) -> int | None:
        item = self._seat_at(point)
        return item.seat.id if item else None

    def take_key(self, event: QKeyEvent) -> bool:
        """Arrows or a seat's number move a cursor, and Enter picks. True if the key was used."""
        key, legal = event.key(), self._legal()
        turn = next((turn for arrow, turn in _TURNS.items() if arrow == key), 0)
        if with_ctrl(event):
            return False
        if turn and legal:
            at = legal.index(self._cursor) + turn if self._cursor in legal else min(turn, 0)
            self._cursor = legal[at % len(legal)]
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            self._type(chr(key))
        elif key in ENTER_KEYS and (self._cursor is not None or self._typed[0]):
            # A number that picks nobody must not turn this Enter into Next.
            if not event.isAutoRepeat():
                player, self._cursor, self._typed = self._cursor, None, ("", 0.0)
                self.refused.emit() if player is None else self.picked.emit(player)
        else:
            if key in NEXT_KEYS:
                self._typed = "", 0.0
            return False
        self._draw()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        """Nothing is painted before this, since the size is not known."""
        super().showEvent(event)
        if not self._seats:
            self._lay_out()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            item = self._seat_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), item.tooltip() if item else "", self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self._seat_at(event.position())
        if item and self._movable:
            self._dragged = item, item.pos()
            item.setZValue(3)
        elif item and event.button() == Qt.MouseButton.RightButton:
            self.unpicked.emit(item.seat.id)
        elif item and item.seat.legal:
            self._cursor, self._typed = None, ("", 0.0)
            self.picked.emit(item.seat.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            self._dragged[0].setPos(event.position())
            return
        item, shape = self._seat_at(event.position()), Qt.CursorShape.ArrowCursor
        if item and (self._movable or item.seat.legal):
            hands = Qt.CursorShape.OpenHandCursor, Qt.CursorShape.PointingHandCursor
            shape = hands[not self._movable]
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            (item, home), self._dragged = self._dragged, None
            item.setPos(home)
            item.setZValue(2)
            items = list(self._seats.values())
            nearest = min(items, key=lambda each: QLineF(each.pos(), event.position()).length())
            if nearest is not item:
                self.moved.emit(items.index(item), items.index(nearest))

    def _legal(self) -> list[int]:
        return [seat.id for seat in self.picture.seats if seat.legal]

    def _type(self, digit: str) -> None:
        earlier, when = self._typed
        numbers = {str(seat.number): seat for seat in self.picture.seats}
        typed = earlier + digit
        if time.monotonic() - when > _TYPING or len(typed) > 2:
            typed = digit
        self._typed = typed, time.monotonic()
        seat = numbers.get(typed.lstrip("0"))
        self._cursor = seat.id if seat and seat.legal else None

    def _seat_at(self, point: QPointF) -> SeatItem | None:
        seats = self._seats.values()
        return next((item for item in seats if item.area.contains(point - item.pos())), None)

    def _lay_out(self) -> None:
        for item in (*self._seats.values(), *chain(*self._arrows.values())):
            self._scene.removeItem(item)
        self._seats, self._arrows, self._dragged, self._middle = {}, {}, None, None
        if not self.isVisible():
            return
        width, height = max(200, self.viewport().width()), max(200, self.viewport().height())
        self.setSceneRect(QRectF(0, 0, width, height))
        self._kept = Bitmaps(_MOST_KEPT)
        margin = height // 60
        cell, centres = arrange(len(self.picture.seats), width - 2 * margin, height - 2 * margin)
        for seat, (x, y) in zip(self.picture.seats, centres, strict=True):
            item = self._seats[seat.id] = SeatItem(seat, cell, self._kept, self.devicePixelRatioF())
            item.setPos((QPointF(x + margin, y + margin) - item.area.center()).toPoint())
            self._scene.addItem(item)
        self._draw()

    def _draw(self) -> None:
        self._draw_middle()
        if not self._seats:
            return
        for seat in self.picture.seats:
            self._seats[seat.id].show_seat(seat, cursor_on=seat.id == self._cursor)
        self.setAccessibleDescription("\n".join(item.words for item in self._seats.values()))
        aimed: Counter[int] = Counter()
        wanted = set()
        for arrow in self.picture.arrows:
            wanted.add(
                (arrow if arrow.current else arrow._replace(sources=()), aimed[arrow.target])
            )
            aimed[arrow.target] += 1
        for gone in self._arrows.keys() - wanted:
            for item in self._arrows.pop(gone):
                self._scene.removeItem(item)
        for key in wanted - self._arrows.keys():
            self._arrows[key] = self._arrow(*key)
            for depth, item in enumerate(self._arrows[key]):
                item.setZValue(depth + key[1] / 100)
                self._scene.addItem(item)

    def _draw_middle(self) -> None:
        middle = self.picture.emblem, self.picture.title, self._clock
        if middle == self._middle or not self.isVisible():
            return
        whole = self.sceneRect()
        if self._middle is None or self._middle[0] != middle[0]:
            self._light(self._rug, moonlit=self.picture.emblem in ("moon", "book"))
        size = min(whole.width(), whole.height()) / 6
        area = QRectF(-size * 1.6, -size * 0.85, size * 3.2, size * 1.5).translated(whole.center())
        press(self._emblem, bitmap, area, self.devicePixelRatioF(), paint_emblem, area, *middle)
        self._middle = middle

    def _light(self, rug: QGraphicsPixmapItem, *, moonlit: bool) -> None:
        press(rug, self._kept.get, self.sceneRect(), self.devicePixelRatioF(), paint_rug, moonlit)

    def _arrow(self, arrow: Arrow, rank: int) -> tuple[QGraphicsPixmapItem, ...]:
        """Arrows at one seat fan out by `rank`, so that every icon can be read."""
        target, middle = self._seats[arrow.target], self.sceneRect().center()
        cell = target.cell
        head = 2 * head_size(cell)
        apart = math.degrees(1.1 * head / (cell.token * 0.58 + head))
        tip = self._edge(target, apart * ((rank + 1) // 2) * (-1) ** rank)
        aim = QLineF(target.pos(), tip)
        aim.setLength(aim.length() + head)
        others = [self._seats[source] for source in arrow.sources if source != arrow.target]
        starts = [self._edge(source, 0) for source in others]
        aim = QLineF(aim.p2(), tip)
        return arrow_items(arrow, starts, aim, middle, cell, self.devicePixelRatioF())

    def _edge(self, item: SeatItem, turn: float) -> QPointF:
        """Where a line towards the middle leaves a seat, clear of its name."""
        ray = QLineF(item.pos(), self.sceneRect().center())
        ray.setAngle(ray.angle() + turn)
        ray.setLength(1)
        reach = item.cell.token * 0.58
        if ray.dy() > _STEEP:
            reach = item.area.bottom() / ray.dy()
        elif ray.dy() > 0:
            reach += ray.dy() ** 2 * (item.area.bottom() - reach)
        ray.setLength(reach)
        return ray.p2()

"""The window onto a game's scene, and the clicks, drags and keys that choose on it."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QLineF, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from engine.game import Event
from engine.squid.flick import LONGEST_PULL
from engine.squid.views import View

from ...ui.widgets.ahead import Chore
from .scenes.board import WHOLE, BoardScene, Offer
from .scenes.bridge import BridgeScene
from .scenes.dalgona import DalgonaScene
from .scenes.final import FinalScene
from .scenes.marbles import THROW, MarblesScene
from .scenes.red_light import RedLightScene
from .scenes.sprites import MOST_IN_STOCK, picture_of
from .scenes.tug_of_war import TugOfWarScene

SCENES: dict[str, type[BoardScene]] = {
    "red_light": RedLightScene,
    "dalgona": DalgonaScene,
    "tug_of_war": TugOfWarScene,
    "marbles": MarblesScene,
    "bridge": BridgeScene,
    "final": FinalScene,
}
ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_GRIP, _SHORTEST_PULL, _WIDEST, _NUDGE = 34, 15, 60, 5


class BoardPicture(QGraphicsView):
    """A board to look at, as large as it fits."""

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(False)
        self.board = BoardScene()
        self.board.setParent(self)
        self._game = ""
        self.setObjectName("board")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setMinimumSize(200, 120)

    def display(self, view: View, offer: Offer, news: Sequence[Event] | None = None) -> None:
        if view.game != self._game:
            self.board.motion.skip()
            self.board.deleteLater()
            self._game, self.board, news = view.game, SCENES[view.game](), None
            # Left to Python, a scene could be freed from inside its own animation, which crashes.
            self.board.setParent(self)
            self.setScene(self.board)
        self._fit()
        if self.isVisible():
            self.board.display(view, offer, news)
        else:
            # Painting waits until the size is known.
            self.board.view, self.board.offer = view, offer

    def rehearsal(self, view: View) -> Iterator[Chore]:
        """Chores that paint a board's parts out of sight, so that a click only has to show them."""
        scene, density = SCENES[view.game](), self.board.density
        scene.view = view
        scene.places = scene.areas()
        for drawing in (*scene.scenery().values(), *islice(scene.stock(), MOST_IN_STOCK)):
            yield partial(picture_of, drawing, density)

    def redisplay(self) -> None:
        if self._game:
            self.display(self.board.view, self.board.offer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.redisplay()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.redisplay()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _fit(self) -> None:
        # In fiftieths, so that the board is a whole number of pixels and is copied, not scaled.
        room = min(self.width() / WHOLE.width(), self.height() / WHOLE.height())
        scale = max(1, math.floor(room * 50)) / 50
        self.board.density = scale * self.devicePixelRatioF()
        if self.transform().m11() != scale:
            self.setTransform(QTransform.fromScale(scale, scale))


class BoardView(BoardPicture):
    """`chose` and `missed` carry a member and a place, either of which may be None.

    Members that are `unlit` can be taken in hand all the same. `onto` are the pairs of a member
    and another that it can be dropped on, or None for its bench; that is `paired`. One that is
    dropped off the board has `left`.
    """

    chose = Signal(object, object)
    missed = Signal(object, bool)
    pointed = Signal(str, object)
    flicked = Signal(QPointF)
    paired = Signal(int, object)
    left = Signal(int, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._pressed: QPointF | None = None
        self._grabbed: int | None = None
        self._dragging = self._pulling = False
        self.unlit: Collection[int] = ()
        self.onto: Collection[tuple[int, int | None]] = ()
        self.setMouseTracking(True)

    def put_down(self) -> None:
        """Let go of the member in hand, wherever the board now has it."""
        board = self.board
        if (member := board.held) in board.stands and not board.motion.running:
            board.tokens[member].setPos(board.stands[member].centre)
        board.held = board.cursor = None
        board.light()

    def display(self, view: View, offer: Offer, news: Sequence[Event] | None = None) -> None:
        self._pressed, self._grabbed, self._dragging, self._pulling = None, None, False, False
        if isinstance(self.board, MarblesScene):
            self.board.pull = QPointF()
        super().display(view, offer, news)

    @property
    def _pull(self) -> QPointF | None:
        """How far the marble is pulled back; None when nobody is to roll."""
        board = self.board
        return board.pull if isinstance(board, MarblesScene) and board.offer.marble else None

    def _aim(self, pull: QPointF) -> None:
        assert isinstance(self.board, MarblesScene)
        x, y = max(-LONGEST_PULL, min(0, pull.x())), max(-_WIDEST, min(_WIDEST, pull.y()))
        self.board.motion.skip()
        self.board.pull = QPointF(x, y)
        self.board.rescene()

    def press_arrow(self, key: int) -> None:
        board, way = self.board, ARROWS[key]
        if self._pull is not None:
            self._aim(self._pull + QPointF(way.x() * _NUDGE, way.y()))
            return
        targets: list[tuple[str, Any]] = [("place", place) for place in board.offer.places]
        members = sorted(board.offer.members, key=lambda each: board.stands[each].centre.x())
        targets += [("member", member) for member in (*members, *self.unlit)]
        if targets:
            step = round(way.x() + way.y())
            at = targets.index(board.cursor) + step if board.cursor in targets else min(0, step)
            board.cursor = targets[at % len(targets)]
            board.motion.skip()
            board.light()
            self.pointed.emit(*board.cursor)

    def press_enter(self) -> bool:
        """Take what the arrow keys have reached, and say whether there was anything."""
        if self._pull is not None:
            return self._let_go()
        if self.board.cursor is None:
            return False
        kind, target = self.board.cursor
        if kind == "member":
            self._take(target)
        else:
            self.chose.emit(self.board.held, target)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.board.motion.skip()
        self._pressed = point = self._point(event)
        self._grabbed = self.board.member_at(point)
        if self._pull is not None:
            self._pulling = (point - THROW - self._pull).manhattanLength() < 2 * _GRIP

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Members are placed in quick clicks. Anything else would answer the next question unseen.
        if self.board.offer.places:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        board, point = self.board, self._point(event)
        if self._pulling:
            self._aim(point - THROW)
        elif self._pressed is None:
            live = (
                board.member_at(point) in board.offer.members or board.place_at(point) is not None
            )
            shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
        elif self._grabbed is not None:
            far = (point - self._pressed).manhattanLength() > QApplication.startDragDistance()
            if far and not self._dragging:
                self._dragging, board.held = True, self._grabbed
                board.light()
            if self._dragging:
                board.tokens[self._grabbed].setPos(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        member, dragged, pulled = self._grabbed, self._dragging, self._pulling
        self._pressed, self._grabbed, self._dragging, self._pulling = None, None, False, False
        if pulled:
            self._let_go()
        elif (
            dragged and member is not None and not self.rect().contains(event.position().toPoint())
        ):
            self.left.emit(member, event.globalPosition().toPoint())
            self.put_down()
        elif dragged and member is not None:
            self._drop(member, self._point(event))
        else:
            self._click(member, self.board.place_at(self._point(event)))

    def _click(self, member: int | None, place: Any) -> None:
        board, offer = self.board, self.board.offer
        aiming = [each for each, aim in offer.aims.items() if aim == place]
        onto = board.held not in (None, member) and member is not None and place in offer.places
        if member is not None and member in (*offer.members, *self.unlit) and not onto:
            self._take(member)
        elif place in offer.places:
            self.chose.emit(board.held, place)
        elif member is not None:
            self.missed.emit(member, False)
        elif len(aiming) == 1:
            self.chose.emit(aiming[0], None)
        elif board.held is not None:
            self.missed.emit(board.held, True)

    def _take(self, member: int) -> None:
        board = self.board
        if board.offer.places:
            board.held = None if board.held == member else member
            board.light()
        else:
            self.chose.emit(member, None)

    def _drop(self, member: int, point: QPointF) -> None:
        board, offer = self.board, self.board.offer
        place, home = board.place_at(point), board.stands[member]
        slipped = (point - home.centre).manhattanLength() < 2 * home.radius
        benched = board.benches()[board.view.members[member].team].contains(point)
        aim = board.places.get(offer.aims.get(member))
        reached = aim.contains(point) if aim else benched
        under = {
            other: QLineF(stand.centre, point).length() / stand.radius
            for other, stand in board.stands.items()
            if (member, other) in self.onto
        }
        if under and min(under.values()) <= 1 and not (slipped and min(under.values()) > 0.5):
            self.paired.emit(member, min(under, key=under.__getitem__))
        elif benched and (member, None) in self.onto:
            self.paired.emit(member, None)
        elif member in (*offer.members, *self.unlit) and place in offer.places:
            self.chose.emit(member, place)
        elif member in offer.members and not offer.places and (reached or slipped):
            self.chose.emit(member, None)
        else:
            board.held = None
            board.light()
            board.motion.glide(board.tokens[member], home.centre)
            board.motion.play()
            self.missed.emit(member, True)

    def _let_go(self) -> bool:
        pull = self._pull
        if pull is None or -pull.x() < _SHORTEST_PULL:
            return False
        self.flicked.emit(pull)
        return True

    def _point(self, event: QMouseEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

"""What the six scenes share: drawing a view, and animating the way to it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from engine.game import Event
from engine.questions import Value
from engine.squid.views import Member, View, with_backs

from ....ui.widgets.art import square
from ..paint import cross
from .bench import BENCHED, bench, seat
from .motion import FLIP_MS, GLIDE_MS, Motion
from .sprites import (
    LARGEST,
    Drawing,
    Sprite,
    Stand,
    Token,
    pack,
    paint_spot,
    smaller_than,
    token_parts,
)

WHOLE = QRectF(0, 0, 1000, 600)
BENCH_TOP = 516
_PROPS, _SPOTS, _TOKENS, _RAISED = 0, 1, 2, 4
# However much has happened, the last member sets off within this time.
_STAGGER_MS, _LATEST_MS = 110, 600


@dataclass(frozen=True)
class Offer:
    """What can be chosen. With both members and places, it takes one of each.

    `aims` is where each member would go, and `marked` are members to point out.
    """

    members: Sequence[int] = ()
    places: Sequence[Value] = ()
    aims: Mapping[int, Value] = field(default_factory=dict)
    marked: Sequence[int] = ()
    # A player is to roll a marble.
    marble: bool = False


class BoardScene(QGraphicsScene):
    """A game gives its `scenery` and its `areas`. Members with no place sit on their bench."""

    largest = LARGEST
    draws_face_down = False
    view: View

    def __init__(self) -> None:
        super().__init__(WHOLE)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.density = 1.0
        self.offer = Offer()
        # The member in hand, and the member or place that the arrow keys have reached.
        self.held: int | None = None
        self.cursor: tuple[str, Any] | None = None
        self.places: Mapping[Any, QRectF] = {}
        self.stands: dict[int, Stand] = {}
        self.tokens: dict[int, Token] = {}
        self.motion = Motion(self)
        self._props: dict[Hashable, Sprite] = {}
        self._spots: dict[Hashable, Sprite] = {}
        self._benches: dict[Hashable, Drawing] = {}
        self._drawn: object = None

    def scenery(self) -> dict[Hashable, Drawing]:
        """Everything but the members, starting with the backdrop."""
        raise NotImplementedError

    def areas(self) -> Mapping[Any, QRectF]:
        """Where each place is."""
        raise NotImplementedError

    def area_of(self, member: Member) -> Any:
        """The key of the area in which a member is drawn; None for its bench."""
        return member.place if member.fate == "active" else None

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        return pack(members, self.places[place], self.largest)

    def stock(self) -> Iterator[Drawing]:
        """What is worth painting before it is needed, the likeliest first."""
        members = self._shown()
        for radius in (self.largest, BENCHED):
            yield from token_parts(members, radius)
        for team, area in self.benches().items():
            for any_out, on_turn in product((False, True), repeat=2):
                yield bench(self.view, team, area, on_turn=on_turn, any_out=any_out)
        for area in self.places.values():
            yield Drawing(area, paint_spot, (False,))
        yield _cross(self.largest)
        for radius in smaller_than(self.largest):
            yield from token_parts(members, radius)

    def benches(self) -> dict[str, QRectF]:
        teams = self.view.names
        width = min(240, 984 / len(teams))
        left = 500 - width * len(teams) / 2
        return {
            team: QRectF(left + at * width + 3, BENCH_TOP, width - 6, 78)
            for at, team in enumerate(teams)
        }

    def display(self, view: View, offer: Offer, news: Sequence[Event] | None = None) -> None:
        """Only `news` is animated."""
        self.motion.skip()
        was_held = self.held
        if offer != self.offer or news is not None:
            self.held = self.cursor = None
        view = with_backs(view)
        self.view, self.offer = view, offer
        before, flipped = self.stands, False
        # Most clicks only lay a card face down, which leaves most boards as they were.
        drawn = view if self.draws_face_down else replace(view, face_down={})
        wanted = (drawn, view.to_come, view.hands, offer, self.density)
        if wanted != self._drawn or offer.marble:
            self._drawn = wanted
            self._arrange_members()
            flipped = self.rescene(animate=bool(news))
        self._seat(before, news or (), FLIP_MS if flipped else 0, was_held)
        self.light()
        self.motion.play()

    def rescene(self, *, animate: bool = False) -> bool:
        """Redraw what has changed of the scenery, and say whether any of it is being flipped."""
        return self._dress(self._props, self.scenery() | self._benches, _PROPS, animate)

    def light(self) -> None:
        """Show what can be chosen, what is in hand, and where the arrow keys are."""
        offer, members = self.offer, self.view.members
        pointed = self.cursor[1] if self.cursor and self.cursor[0] == "member" else None
        in_hand = {self.held, pointed} - {None}
        for member, sprite in self.tokens.items():
            held = member in in_hand or member in offer.marked
            light = "held" if held else "lit" if member in offer.members else ""
            if sprite.show_member(members[member], self.stands[member], light, self.density):
                # In a stack the lowest number lies on top, and is the one that a click takes.
                sprite.setZValue(_RAISED if held else _TOKENS + bool(light) - member / 10_000)
        strong = {offer.aims.get(member) for member in offer.members if member in in_hand}
        aims = strong - {None} or offer.aims.values()
        spots: dict[Hashable, Drawing] = {
            place: Drawing(
                self.places[place],
                paint_spot,
                (place in strong or self.cursor == ("place", place),),
            )
            for place in (*offer.places, *aims)
            if place in self.places
        }
        self._dress(self._spots, spots, _SPOTS, animate=False)

    def member_at(self, point: QPointF) -> int | None:
        """Of those under the point, the nearest that can be chosen, or else the nearest."""
        near = [
            (member not in self.offer.members, distance, member != self.held, member)
            for member, stand in self.stands.items()
            if (distance := QLineF(stand.centre, point).length()) <= stand.radius * 1.25
        ]
        return min(near)[-1] if near else None

    def place_at(self, point: QPointF) -> Value:
        """The smallest of the offered places under the point."""
        offered = (*self.offer.places, *self.offer.aims.values())
        under = [
            each for each in offered if each in self.places and self.places[each].contains(point)
        ]
        return min(under, key=lambda place: self.places[place].width(), default=None)

    def _seat(
        self, before: Mapping[int, Stand], news: Sequence[Event], delay: int, was_held: int | None
    ) -> None:
        for member in self.tokens.keys() - self.stands.keys():
            self.removeItem(self.tokens.pop(member))
        turns, fallen = _turns(news)
        pace = min(_STAGGER_MS, _LATEST_MS // (max(turns.values(), default=0) + 1))
        for member, stand in self.stands.items():
            if member not in self.tokens:
                self.tokens[member] = Token()
                self.addItem(self.tokens[member])
            if before.get(member) is stand and member not in fallen and member != was_held:
                continue
            if not news or member not in before:
                self.tokens[member].setPos(stand.centre)
                continue
            wait = delay + pace * turns.get(member, 0)
            if member in fallen:
                self._strike(before[member], wait)
                wait += GLIDE_MS // 2
            if stand.centre != self.tokens[member].pos():
                self.motion.glide(self.tokens[member], stand.centre, wait)

    def _shown(self) -> list[Member]:
        members = self.view.members.values()
        return [each for each in members if each.in_this_game or each.id in self.offer.members]

    def _arrange_members(self) -> None:
        self.places = self.areas()
        placed: dict[Any, list[Member]] = {}
        benched: dict[str, list[Member]] = {}
        for member in self._shown():
            if (place := self.area_of(member)) in self.places:
                placed.setdefault(place, []).append(member)
            else:
                benched.setdefault(member.team, []).append(member)
        self.stands, self._benches = {}, {}
        for place, members in placed.items():
            self.stands |= self.arrange(place, members)
        for team, area in self.benches().items():
            stands, pen = seat(area, benched.get(team, []))
            self.stands |= stands
            self._benches["bench", team] = bench(
                self.view, team, area, on_turn=team == self.view.turn, any_out=pen is not None
            )
            if pen:
                self._benches["pen", team] = pen

    def _strike(self, stand: Stand, delay: int) -> None:
        """A cross that lingers where a member went out."""
        mark = Sprite(_RAISED + 1)
        mark.wear(_cross(stand.radius), self.density)
        mark.setPos(stand.centre)
        mark.setOpacity(0)
        self.addItem(mark)
        self.motion.add(delay, 2 * GLIDE_MS, partial(self._fade, mark))

    def _fade(self, mark: Sprite, part: float) -> None:
        mark.setOpacity(1 - part**12)
        if part == 1 and mark.scene():
            self.removeItem(mark)

    def _dress(
        self,
        sprites: dict[Hashable, Sprite],
        drawings: Mapping[Hashable, Drawing],
        layer: int,
        animate: bool,
    ) -> bool:
        """Bring sprites into line with drawings, and say whether any is being flipped."""
        for name in sprites.keys() - drawings.keys():
            self.removeItem(sprites.pop(name))
        flipped = False
        for name, drawing in drawings.items():
            if name not in sprites:
                sprites[name] = Sprite(layer)
                self.addItem(sprites[name])
            sprite = sprites[name]
            same = sprite.drawing is drawing or sprite.drawing == drawing
            if same and sprite.density == self.density:
                continue
            changed = animate and not same
            sprite.wear(drawing, self.density)
            sprite.setPos(drawing.area.center())
            if changed and drawing.rolls_from is not None:
                sprite.setPos(drawing.rolls_from)
                self.motion.glide(sprite, drawing.area.center(), length=2 * GLIDE_MS)
            elif changed and drawing.flips:
                self.motion.flip(sprite)
                flipped = True
        return flipped


def _turns(news: Sequence[Event]) -> tuple[dict[int, int], set[int]]:
    """The order in which members first did something, and those that went out."""
    turns: dict[int, int] = {}
    fallen: set[int] = set()
    turn = 0
    for event in news:
        facts = event.facts
        members = facts.get("members", (facts["member"],) if "member" in facts else ())
        if event.kind == "out":
            fallen.update(members)
        if event.kind != "board" and (new := [each for each in members if each not in turns]):
            turns |= dict.fromkeys(new, turn)
            turn += 1
    return turns, fallen


def _cross(radius: float) -> Drawing:
    return Drawing(square(QPointF(), radius * 1.5), cross)

"""A scene on a page: its pieces and places, and what a tap on each does."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.questions import Value
from engine.squid.views import Member

from ...play.page import Action, Item, Page, group, looks
from ...text.words import tr
from .scene import Scene, Stand
from .telling import OwnWording

# A tap that is meant for one piece may land on another that is nearer than this.
_THUMB = 38
_IN_A_ROW = 6
_TWO_DIGITS = 99
_MARKS = {"out": "icons/close", "safe": "icons/check"}


@dataclass
class Taps:
    """A tap on one of `members` answers, one on those `to_take` only takes it in hand.

    `moment` changes with the question. Where members are told `apart`, a stack is not one choice.
    """

    members: Mapping[int, Action] = field(default_factory=dict)
    to_take: Mapping[int, Action] = field(default_factory=dict)
    places: Mapping[Value, Action] = field(default_factory=dict)
    marked: tuple[int, ...] = ()
    moment: object = None
    apart: bool = False

    @property
    def lit(self) -> dict[int, Action]:
        return {**self.members, **self.to_take}


class Pieces:
    """Where pieces crowd, a tap answers nothing: it brings those near it down under the thumb."""

    def __init__(self, page: Page, scene: Scene, taps: Taps) -> None:
        self._page, self._scene, self._taps, self._lit = page, scene, taps, taps.lit
        self._words = OwnWording(scene.view, scene.mine)
        moment, near = page.mine.get("near", (None, ()))
        self._near = [each for each in near if each in self._lit and moment == taps.moment]

    def picture(self) -> Item:
        scene = self._scene
        spots = [self._spot(place) for place in self._taps.places if place in scene.places]
        # In one order always, since an element that changes places does not slide.
        chips = dict(each for stand in scene.stands for each in self._chips(stand).items())
        items = [*scene.props, *spots, *(chips[member] for member in sorted(chips))]
        return Item("scene", look=scene.view.game, items=items, id=scene.view.game)

    def close_up(self, *, of_a_few: bool) -> Item | None:
        """The pieces near the last tap or else, if asked `of_a_few`, all that can be chosen."""
        members = self._near
        if of_a_few and not members:
            choices = [each for stand in self._scene.stands for each in self._choices(stand)]
            members = [each for each in choices if each in self._taps.members]
            members = members if len(members) <= _IN_A_ROW else []
        buttons = []
        for member in (self._scene.view.members[each] for each in members):
            buttons.append(chip := self._chip(member))
            chip.art, chip.tap = (
                "",
                self._page.offer(f"option-member-{member.id}", self._lit[member.id]),
            )
        question = tr("squidphone-which") if self._near else ""
        return group("close-up", *buttons, text=question) if buttons else None

    def _choices(self, stand: Stand) -> list[int]:
        lit = [member.id for member in stand.members if member.id in self._lit]
        return lit if self._taps.apart else lit[:1]

    def _action(self, stand: Stand, member: Member) -> Action:
        x, y = stand.box.middle
        beside = [
            other
            for other in self._scene.stands
            if max(abs(other.box.middle[0] - x), abs(other.box.middle[1] - y)) < _THUMB
        ]
        # Taking the wrong one in hand costs nothing.
        stands = [stand] if member.id in self._taps.to_take else beside
        near = [each for other in stands for each in self._choices(other)]
        if len(near) == 1:
            return self._lit[member.id]
        return self._page.keep(near=(self._taps.moment, near))

    def _chips(self, stand: Stand) -> dict[int, Item]:
        marked = self._near or self._taps.marked
        top = max(stand.members, key=lambda each: (each.id in marked, each.id in self._lit))
        chips = {}
        for member in stand.members:
            chips[member.id] = chip = self._chip(member)
            chip.at = stand.box.shares
            chip.look = looks(chip.look, under=member is not top, on=member.id in marked)
        if len(stand.members) > 1:
            chips[top.id].text = f"×{len(stand.members)}"
            chips[top.id].look += " stack"
            chips[top.id].value = self._name(*stand.members)
        if top.id in self._lit:
            chips[top.id].tap = self._page.offer(f"member-{top.id}", self._action(stand, top))
        return chips

    def _chip(self, member: Member) -> Item:
        own, rival = member.team == self._scene.mine, self._scene.mine not in ("", member.team)
        look = looks(
            f"team-{member.team}",
            member.fate,
            own=own,
            rival=rival,
            long=member.label > _TWO_DIGITS,
        )
        art, name = _MARKS.get(member.fate, ""), self._name(member)
        return Item("chip", str(member.label), art=art, look=look, value=name, id=str(member.id))

    def _name(self, *members: Member) -> str:
        words, first = self._words, members[0]
        where = tr(f"squid-score-{first.fate}")
        if first.fate == "active":
            where = tr("squidphone-waiting") if first.place is None else words.place(first.place)
        return tr("squid-member-at", who=words.who(*(each.id for each in members)), place=where)

    def _spot(self, place: Value) -> Item:
        name = "-".join(map(str, place)) if isinstance(place, tuple) else str(place)
        tap = self._page.offer(f"place-{name}", self._taps.places[place])
        at, label = self._scene.places[place].shares, self._words.place(place)
        return Item("button", look="spot", tap=tap, at=at, id=name, label=label)

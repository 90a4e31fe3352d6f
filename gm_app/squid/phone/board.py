"""The six boards for a narrow screen: each is a stack of lanes, with its members on them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.questions import Value
from engine.squid.box import LAST_SPACE, PANES, ROPES, SHAPES, SIDES
from engine.squid.views import FACE_DOWN, Member, View

from ...play.page import Action, Item, Page, group, looks, texts
from ...text.words import tr
from ..wording import Wording


class Lanes:
    """A tap on one of `members` or `places` does what is given for it."""

    def __init__(
        self,
        page: Page,
        view: View,
        members: Mapping[int, Action],
        places: Mapping[Value, Action],
        marked: Sequence[int] = (),
    ) -> None:
        self._page, self._view, self._marked = page, view, marked
        self._members, self._places = members, places
        self._words = Wording(view.names, view.members, view.game)
        self._at: dict[Any, list[Member]] = {}
        for member in view.those("active"):
            self._at.setdefault(member.place, []).append(member)

    def board(self) -> list[Item]:
        view = self._view
        safe = [member for member in view.those("safe") if member.in_this_game]
        # Those who are out or in reserve show only while they can be picked.
        others = (view.members[each] for each in self._members)
        waiting = self._at.get(None, []) + [
            each for each in others if each.fate in ("out", "reserve")
        ]
        lanes_of = {
            "red_light": self._red_light,
            "dalgona": self._dalgona,
            "tug_of_war": self._tug_of_war,
            "marbles": self._marbles,
            "bridge": self._bridge,
            "final": self._final,
        }
        lanes = [self._holding(tr("squid-board-safe"), safe, "safe")] if safe else []
        lanes += lanes_of[view.game]()
        if waiting:
            lanes.append(self._holding(tr("phone-bench"), waiting, "bench"))
        return [group(f"board {view.game}", *lanes), *texts("note", *self._facts())]

    def _red_light(self) -> Iterator[Item]:
        yield group("lane finish", text=tr("squid-board-finish"))
        for space in reversed(range(self._view.box.red_light_finish)):
            yield self._lane(space, str(space) if space else tr("squid-board-start"))

    def _dalgona(self) -> Iterator[Item]:
        for shape in SHAPES:
            steps = range(self._view.box.dalgona_steps[shape])
            lanes = (self._lane((shape, step), str(len(steps) - step)) for step in steps)
            title = tr("phone-steps-left", shape=self._words.card(shape))
            yield group(f"piece face-{shape}", *lanes, text=title)

    def _tug_of_war(self) -> Iterator[Item]:
        for rope in ROPES:
            sides = (self._lane((rope, side), self._words.card(side)) for side in SIDES)
            yield group("piece rope", *sides, text=tr("phone-rope", rope=rope))

    def _marbles(self) -> Iterator[Item]:
        pairs = sorted(each for each in {*self._at, *self._places} if isinstance(each, int))
        yield group("piece cells", *(self._lane(pair, str(pair)) for pair in pairs))

    def _bridge(self) -> Iterator[Item]:
        facts = self._view.facts
        broken = dict(facts["broken"])
        if row := range(1, facts["row"] + 1):
            lanes = (self._lane(("row", number), str(number)) for number in row)
            yield group("piece cells narrow", *lanes, text=tr("squid-board-row", last=row[-1]))
        for number in () if facts["row"] else range(facts["tiles"], 0, -1):
            # On a tile that a correction went past, no pane is known to break, so both hold.
            panes = [pane for pane in PANES if pane != broken.get(number)]
            holds = self._words.joined(map(self._words.card, panes)) if number in broken else "?"
            yield self._lane(("tile", number), f"{number} · {holds}", "glass")
        taken = (each for each in {*self._at, *self._places} if isinstance(each, tuple))
        for place in sorted(each for each in taken if each[0] == "queue"):
            yield self._lane(place, tr("phone-queue", number=place[1]))

    def _final(self) -> Iterator[Item]:
        yield self._lane("head", tr("squid-board-head"), "finish")
        for space in range(LAST_SPACE, self._view.box.triangle_first - 1, -1):
            yield self._lane(space, str(space))
        yield self._lane("square", tr("squid-board-square"))
        yield self._lane("oval", tr("squid-board-oval"), "safe")

    def _facts(self) -> Iterator[str]:
        view, words = self._view, self._words
        if view.stage != "play":
            return
        if view.game == "red_light" and view.to_come:
            cards = tr("squidlog-between-teams").join(map(words.card, sorted(view.to_come)))
            yield tr("phone-fact", about=tr("squid-board-to-come"), what=cards)
        elif view.game == "dalgona" and view.to_come:
            odds = tr("squid-board-odds", cracks=view.crack_odds[0], cards=view.crack_odds[1])
            yield tr("phone-fact", about=tr("squid-board-crack-next"), what=odds)
        elif view.game == "final" and view.facts["speed"]:
            yield tr(
                "phone-fact", about=tr("squid-board-speed"), what=words.team(view.facts["speed"])
            )
        for team, hand in view.hands.items():
            yield tr("phone-holds", team=words.team(team), cards=words.joined(hand))

    def _lane(self, place: Any, text: str, look: str = "") -> Item:
        lane = self._holding(text, self._at.get(place, []), look)
        name = "-".join(map(str, place)) if isinstance(place, tuple) else place
        if tap := self._page.offer(f"place-{name}", self._places.get(place)):
            here = Item("button", self._words.place(place), art="icons/plus", look="tool", tap=tap)
            lane.items = [*lane.items, here]
        return lane

    def _holding(self, text: str, members: Sequence[Member], look: str) -> Item:
        return group(looks("lane", look), *map(self._chip, members), text=text)

    def _chip(self, member: Member) -> Item:
        card = self._view.face_down.get(member.id, self._view.cards.get(member.id))
        note = "" if card is None else "?" if card == FACE_DOWN else str(card)
        look = looks(f"team-{member.team}", on=member.id in self._marked)
        tap = self._page.offer(f"member-{member.id}", self._members.get(member.id))
        return Item("chip", str(member.label), note, "", look, tap, self._words.who(member.id))


def standings(view: View, mine: str = "") -> Item:
    """Each team's members that are left, and its card once that is laid or shown."""
    words, rows = Wording(view.names, view.members, view.game), []
    for team in view.names:
        left = len(view.those("active", team)) + len(view.those("safe", team))
        card = view.face_down.get(team, view.cards.get(team) if not view.face_down else None)
        note = "" if card is None else tr("phone-laid") if card == FACE_DOWN else words.card(card)
        look = looks(f"team-{team}", me=team == mine, awake=team == view.turn, out=not left)
        rows.append(Item("tile", words.team(team), note, look=look, value=str(left)))
    return group("teams", *rows)

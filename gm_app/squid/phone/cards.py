"""Cards as pictures: each team's, the doll's, the dalgona deck, and a team's own hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.game import Event
from engine.squid.box import CRACK, SHAPES
from engine.squid.views import FACE_DOWN, View

from ...play.page import Item, Page, group, looks
from ...play.prompt import Row
from ...text.words import tr
from ..figures import CANDY_OUTLINES, polygon
from ..wording import Wording
from .scene import outline

_ACTION_ART = {
    "block": "icons/shield",
    "stab": "icons/knife",
    "push": "icons/hand",
    "move": "icons/up",
}
_CRACK = polygon(
    *((0.4, -1.2), (-0.1, -0.42), (0.55, -0.04), (-0.05, 0.55), (0.1, 1.2)),
    *((-0.45, 0.5), (0.05, 0.02), (-0.55, -0.36)),
)


def playing_card(card: Any, look: str = "") -> Item:
    """A number or an action, or else the back of one."""
    if card == FACE_DOWN:
        return Item("playing", look="back", id=FACE_DOWN, label=tr("squid-face-down"))
    if isinstance(card, str):
        name = tr(f"squid-word-{card}")
        return Item("playing", name, art=_ACTION_ART[card], look=card, id=card, label=name)
    return Item("playing", str(card), look=look, id=str(card), label=str(card))


def doll_card(red: Sequence[int], look: str = "") -> Item:
    """A lamp, and the numbers that it catches."""
    name = tr("squid-red", numbers=", ".join(map(str, red))) if red else tr("squid-green")
    look = looks("lamp", "red" if red else "green", look)
    return Item("playing", " ".join(map(str, red)), look=look, id=name, label=name)


def sweet(card: str, note: str = "") -> Item:
    figure = outline(_CRACK if card == CRACK else CANDY_OUTLINES[card])
    name = f"{tr(f'squid-word-{card}')} {note}".strip()
    return Item("sweet", note=note, look=card, items=[figure], id=card, label=name)


def teams(view: View, mine: str, events: Sequence[Event], *, large: bool = False) -> Item:
    """How many each team has left, and its card: as laid, or as turned among these `events`."""
    words, tiles = Wording(view.names, view.members, view.game), []
    turned = {event.kind: event for event in events if event.kind in ("cards", "doll")}
    cards: Mapping[Any, Any] = dict(turned["cards"]["cards"]) if "cards" in turned else {}
    red = turned["doll"]["red"] if "doll" in turned else ()
    for team in view.names:
        left = len(view.those("active", team)) + len(view.those("safe", team))
        card = cards.get(team, view.face_down.get(team))
        name, shown = tr("squidphone-you") if team == mine else words.team(team), []
        said = [tr("squidphone-left", team=words.team(team), count=left)]
        if card is not None:
            shown.append(playing_card(card, looks(caught=card in red)))
            said.append(tr("squidphone-card", card=shown[0].label))
        if team in view.playing and view.round and view.hands.get(team) and not large:
            shown.append(Item("holds", "".join(map(str, sorted(view.hands[team])))))
            said.append(tr("squidphone-holds", cards=words.joined(sorted(view.hands[team]))))
        if team == view.facts.get("speed"):
            shown.append(Item("token", art="icons/bolt"))
            said.append(tr("squidlog-speed", team=words.team(team)))
        look = looks(f"team-{team}", own=team == mine, turn=team == view.turn, gone=not left)
        label = tr("squidlog-gap").join(said)
        tiles.append(Item("side", name, f"×{left}", look=look, items=shown, id=team, label=label))
    if large and "doll" in turned:
        lamp = doll_card(red)
        light = tr("squidphone-light", red=bool(red))
        tiles.append(Item("side", light, look="doll", items=[lamp], label=lamp.label))
    return Item("sides", look=looks(large=large and bool(cards)), items=tiles)


def turned_sweets(view: View, cards: Sequence[str], mine: str) -> Item:
    turner = view.facts["turner"]
    if not cards:
        name = tr("squidphone-none-turned")
    elif turner == mine:
        name = tr("squidphone-you-turned")
    else:
        name = tr("squidphone-turned", team=Wording(view.names, {}, view.game).team(turner))
    return group("turned", *map(sweet, cards), text=name)


def dalgona_tray(view: View, mine: str) -> Item:
    """What there is to know before turning a card: those turned so far, the deck and the odds."""
    fresh = len(view.to_come) >= sum(view.box.dalgona_cards.values())
    left = (sweet(card, f"×{view.to_come.count(card)}") for card in (*SHAPES, CRACK))
    cracks, cards = view.crack_odds
    odds = tr("squid-board-odds", cracks=cracks, cards=cards)
    parts = [
        turned_sweets(view, () if fresh else view.facts["turned"], mine),
        group("deck", *left, text=tr("squidphone-deck")),
        Item("odds", odds, tr("squid-board-crack-next")),
    ]
    return Item("tray", items=parts if cracks else parts[:-1])


def hand(page: Page, row: Row, view: View) -> Item:
    cards = []
    for option in row.options:
        card = page.option(option, within=f"{row.key}:")
        face = option.name.rpartition("=")[2]
        card.look, card.art = looks(face if face in _ACTION_ART else ""), _ACTION_ART.get(face, "")
        if face in _ACTION_ART:
            card.note = tr(f"squidphone-does-{face}")
        elif face == "0" and not view.facts.get("row"):
            card.note = tr("squidphone-does-zero", game=view.game)
        elif not face.isdigit():
            card.look = "none"
        card.why = "" if card.tap else tr("squidphone-not-in-hand")
        cards.append(card)
    return group("hand", *cards)

"""The seats, as tiles for a thumb."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.fox.own_cards import OwnCard

from ...play.page import Action, Item, Page, group, looks
from ...text.words import tr
from ..board_state import SeatPicture, states

# With more, the tiles are smaller and four to a row.
_ROOMY = 12


def tile(seat: SeatPicture, *, hidden: str = "") -> Item:
    """A `hidden` card is there for the moderator's peek."""
    marks = [Item("mark", text, art=f"icons/{icon}") for icon, text in states(seat)]
    marks += [Item("picture", art=f"cards/{hidden}", look="peeked")] * bool(hidden)
    notes = [tr(f"card-{seat.card}")] if seat.card else []
    notes += [tr("fox-votes", count=seat.votes)] if seat.votes else []
    notes += [tr("phone-backs", number=seat.backs)] if seat.backs else []
    look = looks(
        out=seat.out and not seat.final,
        awake=seat.awake,
        on=seat.picked,
        suspect=seat.suspect,
        winner=seat.winner,
    )
    art = f"cards/{seat.card or 'back'}"
    return Item("tile", seat.name, " · ".join(notes), art, look, "", str(seat.number), marks)


def own_pictures(cards: Sequence[OwnCard]) -> tuple[str, ...]:
    return tuple(f"cards/{card.id}" for card in cards)


def board(
    page: Page, tiles: Mapping[int, Item], taps: Mapping[int, Action], **marked: Sequence[int]
) -> Item:
    """`marked` gives a look to some seats. The tiles are shared, so they are not changed."""
    shown = dict(tiles)
    for seat in taps.keys() & shown.keys():
        shown[seat] = replace(shown[seat], tap=page.offer(f"seat-{seat}", taps[seat]))
    for look, seats in marked.items():
        for seat in shown.keys() & seats:
            shown[seat] = replace(shown[seat], look=looks(shown[seat].look, look))
    return seats_of(list(shown.values()), asking=bool(taps))


def seats_of(tiles: Sequence[Item], **when: bool) -> Item:
    return group(looks("seats", crowded=len(tiles) > _ROOMY, **when), *tiles)

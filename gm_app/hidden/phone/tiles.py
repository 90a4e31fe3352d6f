"""The seats, as tiles for a thumb."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.hidden.views import View

from ...play.page import Action, Item, Page, group, looks
from ...play.prompt import Prompt
from ...text.words import tr
from ..board_state import SeatPicture, states

# With more, the tiles are smaller and four to a row.
_ROOMY = 12


def tile(seat: SeatPicture, back: str, *, hidden: str = "") -> Item:
    """The art of a `hidden` card is there for the moderator's peek."""
    marks = [Item("mark", mark.text, art=mark.art) for mark in states(seat)]
    marks += [Item("picture", art=hidden, look="peeked")] if hidden else []
    notes = [seat.face.name] if seat.face else []
    notes += [tr("hidden-votes", count=seat.votes)] if seat.votes else []
    notes += [tr("phone-backs", number=seat.backs)] if seat.backs else []
    look = looks(
        out=seat.out and not seat.final,
        awake=seat.awake,
        on=seat.picked,
        suspect=seat.suspect,
        winner=seat.winner,
    )
    art = seat.face.art if seat.face else back
    return Item("tile", seat.name, "\n".join(notes), art, look, "", str(seat.number), marks)


def dark_tiles(page: Page, view: View, prompt: Prompt) -> list[Item]:
    """Every phone has the same ones. Only the pack's small marks depend on who is awake."""
    numbers, tiles = {seat.id: str(seat.number) for seat in view.seats}, []
    for option in prompt.options:
        tile = Item("tile", option.text, look=looks(on=option.on))
        tile.tap = page.offer(option.name, option.command)
        if isinstance(option.icon, int):
            tile.value = numbers[option.icon]
        tile.note = " ".join(numbers[by] for by, aim in prompt.aims.items() if aim == option.icon)
        tiles.append(tile)
    return [seats_of(tiles, plain=True)] if tiles else []


def board(
    page: Page,
    tiles: Mapping[int, Item],
    taps: Mapping[int, Action],
    called: str = "seat",
    /,
    **marked: Sequence[int],
) -> Item:
    """`marked` gives a look to some seats. The tiles are shared, so they are not changed."""
    shown = dict(tiles)
    for seat in taps.keys() & shown.keys():
        shown[seat] = replace(shown[seat], tap=page.offer(f"{called}-{seat}", taps[seat]))
    for look, seats in marked.items():
        for seat in shown.keys() & seats:
            shown[seat] = replace(shown[seat], look=looks(shown[seat].look, look))
    return seats_of(list(shown.values()), asking=bool(taps))


def seats_of(tiles: Sequence[Item], **when: bool) -> Item:
    return group(looks("seats", crowded=len(tiles) > _ROOMY, **when), *tiles)

"""Before the game: players take their seats, and the remote adds and moves them."""

from collections.abc import Collection, Sequence

from engine.hidden.setup import MOST

from ...play.page import Guest, Item, Page, doing, fold, looks, named_apart, texts
from ...play.people import new_person
from ...text.names import typed_name
from ...text.words import tr
from ..draft import HiddenDraft
from ..first_start import Way
from .tiles import seats_of


def lobby_page(page: Page, draft: HiddenDraft, people: Collection[str]) -> None:
    mine, tiles = draft.people.index(page.guest.person), _tiles(draft, people)
    tiles[mine].look = "me"
    for at, (tile, name) in enumerate(zip(tiles, named_apart(draft.names), strict=False)):
        if at != mine and tile.text:
            tile.tap = page.offer(f"after-{name}", doing(draft.move, mine, at + (at < mine)))
    page.body.append(seats_of(tiles))
    page.foot += texts("hint", tr("phone-sit-after"))


def languages_page(page: Page, draft: HiddenDraft, ways: Sequence[Way]) -> None:
    page.key = "languages"
    page.body += texts("heading", tr("setup-speak-title"))
    for way in ways:
        answer = page.button(way.name, way.title, doing(way.choose), "entry", "icons/voice")
        answer.note = way.time
        page.body.append(answer)
    page.body += texts("note", tr("setup-speak-note"))
    back = doing(draft.setter("asking_languages"), False)
    page.foot.append(page.button("back", tr("app-back"), back))


def powers(draft: HiddenDraft) -> Item:
    """Those of the deck come first."""
    deck, book = draft.deck, draft.book
    faces = map(book.face, sorted(draft.catalogue, key=lambda card: card not in deck))
    said = (tr("setup-rule-is", rule=face.name, value=face.power) for face in faces)
    return fold(tr("setup-powers"), *texts("note", *said), art="icons/book")


def _tiles(draft: HiddenDraft, people: Collection[str]) -> list[Item]:
    mark = Item("mark", tr("phone-has"), art="icons/phone")
    return [
        Item(
            "tile",
            name,
            art=draft.book.back,
            value=str(at),
            items=[mark] if person in people else [],
        )
        for at, (name, person) in enumerate(zip(draft.names[:MOST], draft.people, strict=False), 1)
    ]


def remotes_seats(page: Page, draft: HiddenDraft, people: Collection[str]) -> list[Item]:
    """A seat is taken in hand with one tap, and put in another's place with the next."""
    tiles, held = _tiles(draft, people), page.mine.get("seat")
    held = held if held is not None and held < len(tiles) else None
    page.key = repr((held, draft.names if held is not None else ()))

    def put(to: int | None) -> None:
        assert held is not None
        draft.remove(held) if to is None else draft.move(held, to)
        page.mine.pop("seat")

    for at, tile in enumerate(tiles):
        tile.look = looks(on=at == held)
        tile.tap = page.offer(
            f"seat-{at + 1}", page.keep(seat=at) if held is None else doing(put, at)
        )
    if held is not None:
        remove = page.button("remove", tr("phone-remove-seat"), doing(put, None), art="icons/trash")
        return [seats_of(tiles), *texts("note", tr("phone-move-seat")), remove]

    def add(text: str) -> None:
        draft.welcome(Guest(typed_name(text), new_person()))

    adding = page.field("add", tr("phone-add-name"), tr("phone-add"), add)
    if not tiles:
        return [*texts("note", tr("phone-nobody-yet")), adding]
    # Seats that are all nameless have no order, and their number is a field.
    return [seats_of(tiles), adding] if any(draft.names) else [adding]

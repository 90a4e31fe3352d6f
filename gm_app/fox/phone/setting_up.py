"""Before the game: players take their seats, and the remote chooses the deck."""

from collections.abc import Collection
from dataclasses import fields, replace

from engine.fox.deck import sides
from engine.fox.setup import ROLL_CALLS, HouseRules, values_of
from engine.hidden.setup import MOST

from ...hidden.phone.tiles import seats_of
from ...play.moderator_state import Host
from ...play.page import Item, Page, doing, fold, group, looks, named_apart, texts
from ...play.people import new_person
from ...text.names import typed_name
from ...text.words import tr
from ..box_cards import pull_list
from ..decks import LEVELS
from ..draft import DEALS, Draft


def lobby_page(page: Page, draft: Draft, people: Collection[str]) -> None:
    mine, tiles = draft.people.index(page.guest.person), _tiles(draft, people)
    tiles[mine].look = "me"
    for at, (tile, name) in enumerate(zip(tiles, named_apart(draft.names), strict=False)):
        if at != mine and tile.text:
            tile.tap = page.offer(f"after-{name}", doing(draft.move, mine, at + (at < mine)))
    page.title = _title(draft)
    page.body.append(seats_of(tiles))
    page.foot += texts("hint", tr("phone-sit-after"))


def remote_page(page: Page, host: Host, draft: Draft) -> None:
    def choose(field: str, value: object) -> None:
        setattr(draft, field, value)
        if field == "roll_call":
            host.preferences.change(roll_call=value)

    def choices(field: str, title: str, named: dict[str, str]) -> Item:
        now = getattr(draft, field)
        buttons = (
            page.button(f"{field}-{each}", text, doing(choose, field, each), looks(on=each == now))
            for each, text in named.items()
        )
        return group("choices", *buttons, text=title)

    foxes, chickens = sides(draft.deck, draft.catalogue)
    deck = tr("setup-sides", foxes=foxes, chickens=chickens)
    page.title, page.pictures = _title(draft), draft.book.images
    page.body += [
        *_players(page, draft, host.lobby.people),
        choices("deal", tr("phone-deal"), {each: tr(f"phone-deal-{each}") for each in DEALS}),
        choices("level", deck, {each: tr(f"setup-{each}") for each in LEVELS}),
        *texts("note", *(pull_list(draft.setup()) if draft.deal == "box" else ())),
        _cards(page, draft),
        choices("roll_call", tr("setup-night"), {each: tr(f"setup-{each}") for each in ROLL_CALLS}),
        _house_rules(page, host, draft),
    ]


def _title(draft: Draft) -> Item:
    return Item("title", tr("home-fox"), tr("hidden-players", count=len(draft.names)), "cards/fox")


def _tiles(draft: Draft, people: Collection[str]) -> list[Item]:
    mark = Item("mark", tr("phone-has"), art="icons/phone")
    return [
        Item(
            "tile", name, art="cards/back", value=str(at), items=[mark] if person in people else []
        )
        for at, (name, person) in enumerate(zip(draft.names[:MOST], draft.people, strict=False), 1)
    ]


def _players(page: Page, draft: Draft, people: Collection[str]) -> list[Item]:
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
    more = doing(draft.resize, min(MOST, len(draft.names) + 1))
    return [
        seats_of(tiles) if tiles else Item("text", tr("phone-nobody-yet"), look="note"),
        page.field("add", tr("phone-add-name"), tr("phone-add"), lambda text: _add(draft, text)),
        page.button("add-seat", tr("setup-one-more"), more, "again", "icons/plus"),
    ]


def _add(draft: Draft, text: str) -> None:
    draft.take_seat(typed_name(text), new_person())


def _cards(page: Page, draft: Draft) -> Item:
    deck = draft.deck
    counts = [
        page.button(
            name, tr(f"setup-{name}"), doing(draft.add_foxes, by) if spare else None, "again"
        )
        for name, by, spare in (
            ("fewer-foxes", -1, draft.catalogue.plain(fox=True) in deck),
            ("more-foxes", 1, draft.catalogue.plain(fox=False) in deck),
        )
    ]
    book = draft.book
    tiles = [
        Item(
            "tile",
            book.name(card),
            art=book.art(card),
            look=looks(on=card in deck),
            tap=page.offer(
                f"{'drop' if card in deck else 'take'}-{card}", doing(draft.toggle, card)
            ),
        )
        for card in draft.catalogue.specials
    ]
    return fold(
        tr("phone-cards"), group("choices", *counts), group("seats wordy", *tiles), art="icons/dice"
    )


def _house_rules(page: Page, host: Host, draft: Draft) -> Item:
    rows = []
    for rule in (each.name for each in fields(HouseRules) if each.name != "roll_call"):
        buttons = []
        for value in values_of(rule):
            text = (
                tr(f"setup-{rule}-{value}")
                if isinstance(value, str)
                else tr("setup-yes-no", yes=value)
            )
            change = doing(draft.use_rules, host.library, replace(draft.rules, **{rule: value}))  # type: ignore[arg-type]
            on = getattr(draft.rules, rule) == value
            buttons.append(page.button(f"{rule}-{value}", text, change, looks(on=on)))
        rows.append(group("choices", *buttons, text=tr(f"setup-{rule}")))
    return fold(tr("setup-rules"), *rows, art="icons/gavel")

"""A set-up's fields, drawn on the remote."""

from collections.abc import Iterable, Iterator

from ..play.fields import Choice, Count, Display, Field, Note, Part, Press, Section, Switch, Text
from ..play.page import Action, Item, Page, doing, fold, group, looks, texts
from ..text.names import typed_line
from ..text.words import tr


def drawn(page: Page, parts: Iterable[Part]) -> Iterator[Item]:
    """What is disabled is left out, since a phone has little room."""
    for part in parts:
        if isinstance(part, Section):
            yield _section(page, part)
        elif isinstance(part, Display):
            yield from texts("heading", f"{part.title} · {part.caption}")
            yield group(
                "seats wordy", *(Item("tile", text, art=art) for art, text in part.pictures)
            )
            yield from texts("note", part.note)
        elif isinstance(part, Note):
            yield from texts(part.look or "note", part.text())
        elif part.shown and part.enabled:
            yield _control(page, part)
            if isinstance(part, Count):
                yield from texts("small", part.note)


def _section(page: Page, section: Section) -> Item:
    items = list(drawn(page, section.parts))
    if section.layout == "fold":
        return fold(section.title, *items, art=section.art)
    if section.layout == "row":
        return group("count setting" if section.title else "last", *items, text=section.title)
    for item in items:
        item.kind = "tile"
    return group("seats wordy", *items)


def _control(page: Page, field: Field) -> Item:
    """An offer's name says what it leads to, so a tap that comes twice does not undo itself."""
    name, title = field.name, field.full_title or field.title
    match field:
        case Choice():
            buttons = (
                page.button(
                    f"{name}-{each}", text, doing(field.set, each), looks(on=each == field.value)
                )
                for each, text in field.options.items()
            )
            return group("choices", *buttons, *texts("small", field.note), text=title)
        case Switch(value=on):
            name, flip = f"{'drop' if on else 'take'}-{name}", doing(field.set, not on)
            look = looks(field.look, on=on)
            return page.button(name, field.caption or field.title, flip, look, field.art)
        case Count():
            fewer, more = (
                page.button(f"{way}-{name}", text, _step(field, by), "tool again", f"icons/{icon}")
                for way, text, by, icon in (
                    ("fewer", field.fewer, -1, "minus"),
                    ("more", field.more, 1, "plus"),
                )
            )
            return group("count setting", fewer, Item("text", str(field.value)), more, text=title)
        case Text():

            def take(typed: str) -> None:
                field.set(typed_line(typed, field.limit))

            return page.field(name, title, tr("app-done"), take, field.value)
    assert isinstance(field, Press)
    return page.button(name, title, doing(field.do), field.look, field.art)


def _step(count: Count, by: int) -> Action | None:
    value = count.stepped(by)
    return None if value is None else doing(count.set, value)

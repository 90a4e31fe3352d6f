"""What one phone shows, as plain data in its own language, and what a tap on it may do."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any, TypeAlias, TypeVar

import msgspec

from ..folders import RESOURCES
from ..text.words import tr
from .commands import Command
from .prompt import Option, Prompt, Row

T = TypeVar("T")
# A function is handed what was typed or pulled, and may return a command in its turn.
Action: TypeAlias = Command | Callable[[str], Command | None]


class Item(msgspec.Struct, omit_defaults=True):
    """resources/phone/draw.js knows the kinds, and style.css the looks. `tap` names an offer.

    A control with no `tap` is off, and says `why` when it is tapped, or else a general sentence.
    In a picture an item is `at` a box, in hundredths: left, top, width and height. One with an `id`
    stays the same element from page to page, so that it can move. `label` is for a screen reader.
    """

    kind: str
    text: str = ""
    note: str = ""
    art: str = ""
    look: str = ""
    tap: str = ""
    value: str = ""
    items: Sequence["Item"] = ()
    why: str = ""
    at: tuple[float, ...] = ()
    id: str = ""
    label: str = ""

    def __post_init__(self) -> None:
        if self.art.startswith("data:"):
            self.art = image_name(self.art)


@lru_cache(maxsize=200)
def image_name(image: str) -> str:
    """What a page calls a data URL, which is sent apart from it."""
    return f"own/{sha256(image.encode()).hexdigest()[:12]}"


class Guest(msgspec.Struct):
    """A browser, and the `person` who holds it. One that has `joined` plays the next game.

    But not if they have `gone`: the game or draft in hand has sent them home, or left them out.
    """

    name: str = ""
    person: str = ""
    joined: bool = False
    gone: bool = False
    remote: bool = False

    @property
    def present(self) -> bool:
        return self.joined and not self.gone


class Page:
    """A phone can do only what its page offers, and only while `key` is the one that it saw.

    `mine` is what this phone is in the middle of. `foot` stays under the thumb.
    """

    def __init__(self, guest: Guest, mine: dict[str, Any], shared: dict[Hashable, Any]) -> None:
        self.guest, self.mine, self._shared = guest, mine, shared
        self.key = self.look = ""
        self.title = Item("title", "Nightcall", art="app")
        self.banners: list[Item] = []
        self.body: list[Item] = []
        self.foot: list[Item] = []
        self.tools: list[Item] = []
        # Images, as data URLs. Every phone is sent all of a game's, so none tells a secret.
        self.pictures: tuple[str, ...] = ()
        # Then the remote has no control that would lead to the board.
        self.shown_to_a_player = False
        self.offers: dict[str, Action] = {}
        # The offers of a prompt's rows, which are filled in in any order.
        self.on_rows: set[str] = set()
        self._warnings: dict[str, tuple[str, str, Action]] = {}

    def shared(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something public, made once for all the phones that read this language."""
        if key not in self._shared:
            self._shared[key] = make()
        made: T = self._shared[key]
        return made

    def offer(self, name: str, action: Action | None) -> str:
        if action is None:
            return ""
        self.offers[name] = action
        return name

    def button(
        self, name: str, text: str, action: Action | None, look: str = "", art: str = ""
    ) -> Item:
        """It is off without an action."""
        return Item("button", text, art=art, look=look, tap=self.offer(name, action))

    def warning_first(self, name: str, title: str, warning: str, action: Action) -> Action:
        """For what cannot be taken back: a tap shows the warning, and a second one does it."""
        self._warnings[name] = title, warning, action
        return self.keep(warned=name)

    def turn_aside(self, key: str) -> None:
        """Another body and foot will take the place of these. The banners stay, and still work."""
        in_banners = {item.tap for banner in self.banners for item in (banner, *banner.items)}
        self.key = key
        self.offers = {name: action for name, action in self.offers.items() if name in in_banners}

    def show_warning(self) -> None:
        """It takes the place of the finished page, as long as that still offers the action."""
        name = self.mine.get("warned")
        if name not in self._warnings:
            self.mine.pop("warned", None)
            return
        title, warning, action = self._warnings[name]

        def go_ahead(typed: str) -> Command | None:
            del self.mine["warned"]
            return action if isinstance(action, Command) else action(typed)

        self.key, self.offers, self.banners = f"warned/{name}", {}, []
        self.body = [*texts("large", warning), self.button("sure", title, go_ahead, "danger")]
        self.foot = [group("last", self.button("cancel", tr("app-cancel"), self.keep(warned=None)))]

    def field(self, name: str, text: str, done: str, action: Action, value: str = "") -> Item:
        return Item("field", text, done, tap=self.offer(name, action), value=value)

    def option(self, option: Option, look: str = "", within: str = "") -> Item:
        icon = option.icon if isinstance(option.icon, str) else ""
        art = f"icons/{icon}" if icon in _icons() else ""
        look = looks(look, on=option.on, **{f"face-{icon}": icon.isalpha() and not art})
        name = within + option.name
        action: Action | None = option.command
        if action and option.warning:
            action = self.warning_first(name, option.text, option.warning, action)
        return self.button(name, option.text, action, look, art)

    def keep(self, **parts: Any) -> Action:
        """An action that changes nothing but what this phone is in the middle of."""
        return lambda _: self.mine.update(parts)

    def show_prompt(self, prompt: Prompt, board: Sequence[Item] = ()) -> None:
        under = " · ".join(filter(None, (prompt.subtitle, prompt.holder)))
        if prompt.title:
            self.title = Item("title", prompt.title, under, prompt.art, f"team-{prompt.team}")
        self.body += texts("advice", prompt.advice)
        notes = texts("note", *prompt.notes)
        self.body += map(self.row, prompt.rows)
        self.body += [*board, *notes] if prompt.targets else [*notes, *board]
        if cue := prompt.cue:
            self.foot.append(Item("cue", cue.text, cue.note, cue.art))
        long = len(prompt.hint) > _LONGEST_HINT
        (self.body if long else self.foot)[0:0] = texts("" if long else "hint", prompt.hint)
        if prompt.options:
            self.foot.append(group("options", *map(self.option, prompt.options)))
        last = [self.option(prompt.passing)] if prompt.passing else []
        if prompt.main:
            last.append(self.option(prompt.main, looks("main", primary=prompt.lit)))
        if last:
            self.foot.append(group("last", *last))

    def row(self, row: Row) -> Item:
        cards = self.buttons_of(row)
        look = looks("cards", f"team-{row.team}", next=row.next_up, numbers=row.note)
        return Item("group", row.name, row.note, look=look, items=cards)

    def buttons_of(self, row: Row, look: str = "") -> list[Item]:
        buttons = [self.option(each, look, f"{row.key}:") for each in row.options]
        self.on_rows.update(each.tap for each in buttons)
        return buttons


# A longer one is read once, and would crowd the buttons out.
_LONGEST_HINT = 110


def looks(*always: str, **when: object) -> str:
    return " ".join([*filter(None, always), *(look for look, on in when.items() if on)])


def group(look: str, *items: Item, text: str = "") -> Item:
    return Item("group", text, look=look, items=items)


def fold(text: str, *items: Item, art: str = "") -> Item:
    """It is shut until it is tapped, which the phone sees to by itself."""
    return Item("fold", text, art=art, items=items)


def texts(look: str, *said: str) -> list[Item]:
    return [Item("text", text, look=look) for text in said if text]


def named_apart(names: Iterable[str]) -> list[str]:
    """Names for offers. Unlike a seat's number, a name means the same after others have moved."""
    seen: Counter[str] = Counter()
    apart = []
    for name in names:
        seen[name] += 1
        apart.append(name if seen[name] == 1 else f"{name}\t{seen[name]}")
    return apart


def doing(work: Callable[..., object], *given: object) -> Action:
    """An action that is no command of the game's."""

    def action(_: str) -> None:
        work(*given)

    return action


@cache
def _icons() -> frozenset[str]:
    return frozenset(path.stem for path in (RESOURCES / "art/icons").iterdir())

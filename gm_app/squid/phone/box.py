"""The box's values on the remote, as pictures to be confirmed or changed."""

from collections.abc import Iterable

from engine.squid.box import (
    DALGONA_CARDS,
    DOLL_CARDS,
    HAND_SIZE,
    LAST_SPACE,
    LONGEST_FIELD,
    LONGEST_OUTLINE,
    NUMBERS,
    SHAPES,
)

from ...play.page import Action, Item, Page, doing, group, looks, texts
from ...text.words import tr
from ..box_draft import BoxDraft
from ..draft import SquidDraft


def box_page(page: Page, draft: SquidDraft, values: BoxDraft, use: Action) -> None:
    page.key, page.title = "box", Item("title", tr("squidbox-title"), art="icons/edit")
    controls, fault = _Controls(page, draft, values), values.fault()
    page.body += [
        *texts("note", tr("squidbox-note-first" if values.starts else "squidbox-note")),
        *controls.hand(),
        *controls.dolls(),
        *texts("heading", tr("squidbox-boards")),
        controls.count("red_light_finish", "field", range(2, LONGEST_FIELD + 1)),
        controls.count("triangle_first", "court", range(1, LAST_SPACE + 1)),
    ]
    for name, most in (("dalgona_cards", DALGONA_CARDS), ("dalgona_steps", LONGEST_OUTLINE)):
        page.body += texts("heading", tr(f"squidbox-{name}"))
        page.body += [controls.count(f"{name}.{each}", each, range(1, most + 1)) for each in SHAPES]
    page.body += [controls.moves(), *texts("small", tr("squidbox-numbers-on-laptop"))]
    text = tr("squidbox-start" if values.starts else "squidbox-use")
    page.foot += [
        *texts("warning", fault),
        group(
            "last",
            page.button("cancel", tr("app-back"), doing(draft.close_box)),
            page.button("use", text, None if fault else use, "main primary"),
        ),
    ]


class _Controls:
    def __init__(self, page: Page, draft: SquidDraft, values: BoxDraft) -> None:
        self._page, self._draft, self._values = page, draft, values

    def hand(self) -> list[Item]:
        """A tap takes a card to the next number."""
        hand = (*self._values.shown("hand"), *[0] * HAND_SIZE)[:HAND_SIZE]
        cards = []
        for at, card in enumerate(hand):
            changed = (*hand[:at], (card + 1) % len(NUMBERS), *hand[at + 1 :])
            cards.append(
                self._page.button(f"hand-{at}", str(card), self._set("hand", changed), "again")
            )
        return [
            *texts("heading", tr("squidbox-hand")),
            group("printed", *cards, text=tr("squidbox-tap-hand")),
        ]

    def dolls(self) -> list[Item]:
        """The card that was tapped last has its numbers under it."""
        page, cards = self._page, []
        opened = page.mine.get("doll")
        for number in range(1, DOLL_CARDS + 1):
            red = self._values.shown(f"doll_cards.{number}")
            text = " ".join(map(str, red)) or tr("squid-board-green")
            look = looks("lamp", red=red, on=number == opened)
            cards.append(page.button(f"doll-{number}", text, page.keep(doll=number), look))
        shown = [
            *texts("heading", tr("squidbox-doll")),
            group("printed dolls", *cards, text=tr("squidbox-tap-doll")),
        ]
        return [*shown, self._red_numbers(opened)] if opened else shown

    def count(self, name: str, art: str, allowed: range) -> Item:
        now = next(iter(self._values.shown(name)), allowed[0])

        def step(way: str, icon: str, to: int) -> Item:
            action = self._set(name, [to]) if to in allowed else None
            text = tr(f"squidbox-{way}", what=title)
            return self._page.button(f"{way}-{name}", text, action, "tool again", f"icons/{icon}")

        title = tr(f"squid-word-{art}" if art in SHAPES else f"squidbox-{name}")
        fewer = step("fewer", "minus", min(now - 1, allowed[-1]))
        more = step("more", "plus", max(now + 1, allowed[0]))
        items = (fewer, Item("text", str(now)), more)
        return Item("group", title, art=f"box/{art}", look="count setting", items=items)

    def moves(self) -> Item:
        ways = (
            self._page.button(
                f"moves-{way}",
                tr(f"squidbox-moves-{way}"),
                doing(self._draft.type_in_box, "dalgona_moves", way),
                looks(on=way == self._values.texts["dalgona_moves"]),
            )
            for way in ("all", "one")
        )
        return group("choices", *ways, text=tr("squidbox-dalgona_moves"))

    def _red_numbers(self, card: int) -> Item:
        name = f"doll_cards.{card}"
        red = set(self._values.shown(name)).intersection(NUMBERS)
        toggles = [
            self._page.button(
                f"{'drop' if number in red else 'take'}-red-{number}",
                str(number),
                self._set(name, sorted(red ^ {number})),
                looks(on=number in red),
            )
            for number in NUMBERS
        ]
        title, note = tr("squidbox-doll-card", number=card), tr("squidbox-red-numbers")
        return Item("group", title, note, look="cards numbers team-", items=toggles)

    def _set(self, name: str, numbers: Iterable[int]) -> Action:
        return doing(self._draft.type_in_box, name, ", ".join(map(str, numbers)))

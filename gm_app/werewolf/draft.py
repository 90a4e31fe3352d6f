"""Werewolf being set up: the number of players, the board and its house rules."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, Self

from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST
from engine.werewolf.boards import Board, board_with, filled, ready_made, rules_met
from engine.werewolf.cards import GOD, LONE_WOLF, VILLAGER, Cards
from engine.werewolf.deck import is_legal, wolves_in
from engine.werewolf.setup import HouseRules, WerewolfSetup, values_of

from ..hidden.draft import HiddenDraft
from ..play.fields import Choice, Count, Display, Part, Press, Section, Text
from ..play.moderator_state import Host
from ..storage.library import Library
from ..text.words import tr
from .boards import LONGEST_NAME, SavedBoard, keep_board, name_of, saved_boards
from .usual_rules import Chosen, habits_in, in_a_line, keep_as_usual, usual_rules, value_in_words
from .workshop import WORKSHOP

USUAL_PLAYERS = 12
# The style of the calls is chosen beside the board, and is no part of one.
RULES = tuple(rule.name for rule in fields(HouseRules) if rule.name != "calls")
# A deck that was changed stays while so many players come or go. Villagers make up for them.
_GIVE = 2
# Tells a saved board from a ready-made one, whatever it is called.
SAVED = "saved:"


@dataclass(frozen=True, eq=False)
class WerewolfDraft(HiddenDraft):
    """It follows the ready-made `board` of that name, or where the size has none the suggestion.

    Once the cards are changed, the deck is the `specials` and so many `wolves`, and was `made_for`
    that number of players. The house rules are the board's, then the table's `usual` ones, then
    those `chosen` for this game.
    """

    game, workshop = "werewolf", WORKSHOP

    page: str = "deck"
    board: str = ""
    wolves: int = 0
    made_for: int = 0
    usual: Chosen = field(default_factory=dict)
    chosen: Chosen = field(default_factory=dict)
    saved: Mapping[str, SavedBoard] = field(default_factory=dict)

    @classmethod
    def fresh(cls, library: Library) -> Self:
        draft = cls(usual=usual_rules(library))
        draft.resize(USUAL_PLAYERS)
        return draft

    @classmethod
    def after(cls, library: Library, previous: WerewolfSetup) -> Self:
        draft = cls(usual=usual_rules(library) | {"calls": previous.rules.calls})
        draft.take_over(previous)
        draft.use_rules(previous.rules)
        return draft

    @property
    def catalogue(self) -> Cards:
        return WORKSHOP.catalogue_with(self.own)

    @property
    def boards(self) -> tuple[Board, ...]:
        return ready_made(min(MOST, max(FEWEST, len(self.names))))

    @property
    def followed(self) -> Board:
        return next((each for each in self.boards if each.name == self.board), self.boards[0])

    @property
    def deck(self) -> Deck:
        players, cards = len(self.names), self.catalogue
        if self.made_for and abs(players - self.made_for) <= _GIVE:
            deck = filled(self.specials, self.wolves, players, cards)
            if players == self.made_for or (len(deck) == players and is_legal(deck, cards)):
                return deck
        return self.followed.deck

    @property
    def rules(self) -> HouseRules:
        changed: dict[str, Any] = self.usual | self.chosen
        return replace(self.followed.rules, **changed)

    def laid_out(self) -> Counter[str]:
        """How many there are of each card: the wolves, then the gods, then the villagers."""
        cards = self.catalogue
        return Counter(
            sorted(self.deck, key=lambda c: (not cards.is_wolf(c), cards.has(c, VILLAGER)))
        )

    def setup(self) -> WerewolfSetup:
        """There is always a seed, since the order of speakers is drawn from it."""
        return WerewolfSetup(
            tuple(self.names),
            self.deck,
            self.rules,
            seed=secrets.randbits(53),
            own_cards=self.dealt,
            people=tuple(self.people),
            **self.how_it_is_run(),
        )

    def fields(self, host: Host) -> list[Part]:
        library = host.library
        styles = {style: tr(f"wolfsetup-{style}") for style in values_of("calls")}
        tips = {style: tr(f"wolfsetup-{style}-note") for style in styles}
        style, choose = self.rules.calls, partial(self.choose, library, "calls")
        night = Choice("night", tr("setup-night"), style, choose, styles, tips, note=tips[style])
        keep = partial(self.keep_as, library)
        changing: list[Part] = [self._plain_wolves(), self.card_tiles()]
        return [
            self.seat_count(),
            self._display(),
            Section("fold", [self._board_choice()], tr("wolfsetup-other-boards"), "icons/book"),
            Section("fold", changing, tr("wolfsetup-change"), "icons/edit"),
            Section("fold", self._rule_fields(library), tr("setup-rules"), "icons/gavel"),
            Section(
                "fold",
                [Text("board-name", tr("shelf-name"), "", keep, LONGEST_NAME)],
                tr("wolfsetup-save"),
                "icons/save",
            ),
            *self.who_runs_it(),
            *self.time(host, night),
        ]

    def uses_timer(self, name: str) -> bool:
        """Everybody speaks in turn."""
        return name != "discussion_seconds" and super().uses_timer(name)

    def look_in(self, library: Library) -> None:
        super().look_in(library)
        self.change(saved=saved_boards(library))

    def keep_as(self, library: Library, name: str) -> None:
        if name:
            keep_board(library, name, self.as_board())
            self.change(saved=saved_boards(library))

    def as_board(self) -> SavedBoard:
        return SavedBoard(self.deck, self.rules)

    def pick(self, board: str) -> None:
        """One of the field's options. It brings its own rules."""
        if board.startswith(SAVED):
            self.use_saved(self.saved[board.removeprefix(SAVED)])
        else:
            self.change(board=board, made_for=0, chosen={})

    def use_saved(self, board: SavedBoard) -> None:
        """The table takes its size, as far as that unseats nobody who has a name."""
        self.resize(min(MOST, len(board.deck)))
        self.use_deck(board.deck)
        self.use_rules(board.rules)

    def use_deck(self, deck: Deck) -> None:
        ready = board_with(deck)
        if ready and len(deck) == len(self.names):
            self.change(board=ready.name, made_for=0)
        else:
            self.change(board="", **self._as_changed(deck))

    def use_rules(self, rules: HouseRules) -> None:
        """Only what differs is held on to, so the rest still follows the size of the table."""
        unchosen = vars(self.followed.rules) | self.usual
        wanted = {rule: getattr(rules, rule) for rule in RULES}
        self.change(chosen={rule: to for rule, to in wanted.items() if to != unchosen[rule]})

    def choose(self, library: Library, rule: str, value: str | bool) -> None:
        usual = habits_in(self.usual | {rule: value})
        keep_as_usual(library, usual)
        self.change(usual=usual, chosen=self.chosen | {rule: value})

    def reset_rules(self, library: Library) -> None:
        usual: Chosen = {"calls": self.rules.calls}
        keep_as_usual(library, usual)
        self.change(usual=usual, chosen={})

    def toggle(self, card: str) -> None:
        """A lone wolf takes the place of another, since a board has only one."""
        cards, parts = self.catalogue, self._as_changed(self.deck)
        specials = set(parts["specials"]) ^ {card}
        if cards.has(card, LONE_WOLF):
            specials -= set(cards.with_power(LONE_WOLF)) - {card}
        parts["specials"] = cards.in_box_order(specials)
        self.change(**parts)

    def add_wolves(self, more: int) -> None:
        parts = self._as_changed(self.deck)
        parts["wolves"] += more
        self.change(**parts)

    def _as_changed(self, deck: Deck) -> dict[str, Any]:
        """The parts of a draft that has this deck, and follows no ready-made board."""
        cards = self.catalogue
        known = tuple(card for card in deck if card in cards)
        specials = tuple(card for card in known if cards[card].special)
        players = len(self.names) or len(deck)
        return {"specials": specials, "wolves": wolves_in(known, cards), "made_for": players}

    def _saved_as(self) -> str:
        """The name of the saved board that this is, if any."""
        deck, rules = self.deck, self.rules
        met = rules_met(deck, self.catalogue)
        for name, board in self.saved.items():
            same_rules = all(getattr(board.rules, rule) == getattr(rules, rule) for rule in met)
            if same_rules and sorted(board.deck) == sorted(deck):
                return name
        return ""

    def _display(self) -> Display:
        deck, cards, book = self.deck, self.catalogue, self.book
        gods, villagers = (len(cards.among(deck, kind)) for kind in (GOD, VILLAGER))
        sides = tr("wolfsetup-sides", wolves=wolves_in(deck, cards), gods=gods, villagers=villagers)
        pictures = [
            (book.art(card), f"{book.name(card)} ×{count}" if count > 1 else book.name(card))
            for card, count in self.laid_out().items()
        ]
        name = self._saved_as() or name_of(deck) or tr("wolfsetup-own-board")
        return Display("deck", name, sides, pictures, in_a_line(self.setup()))

    def _board_choice(self) -> Choice:
        options = {board.name: name_of(board.deck) for board in self.boards}
        for name, board in self.saved.items():
            if len(board.deck) == len(self.names):
                options[SAVED + name] = name
        saved, ready = self._saved_as(), board_with(self.deck)
        # A saved board may be a ready-made one, to the last rule. The one that was picked is on.
        picked = ready and not self.made_for and not self.chosen and self.board != ""
        now = SAVED + saved if saved and not picked else ready.name if ready else ""
        return Choice(
            "board", tr("wolfsetup-boards", count=len(self.names)), now, self.pick, options
        )

    def _plain_wolves(self) -> Count:
        deck = self.deck
        wolves = deck.count("werewolf")
        return Count(
            "wolves",
            tr("wolfsetup-wolves"),
            wolves,
            lambda wanted: self.add_wolves(wanted - wolves),
            least=0,
            most=wolves + deck.count("villager"),
            fewer=tr("wolfsetup-fewer-wolves"),
            more=tr("wolfsetup-more-wolves"),
        )

    def _rule_fields(self, library: Library) -> list[Part]:
        rules, met = self.rules, rules_met(self.deck, self.catalogue)

        def choice(rule: str) -> Choice:
            usual_first = sorted(values_of(rule), key=getattr(HouseRules(), rule).__ne__)
            return Choice(
                rule,
                tr(f"wolfsetup-{rule}"),
                getattr(rules, rule),
                partial(self.choose, library, rule),
                {value: value_in_words(rule, value) for value in usual_first},
                note=tr(f"wolfsetup-{rule}-note"),
                shown=rule in met,
            )

        reset = partial(self.reset_rules, library)
        return [*map(choice, RULES), Press("default-rules", tr("setup-default-rules"), reset)]

"""Match the table: a position that is being changed, and what the panel offers for it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from engine.questions import Value
from engine.squid.box import NUMBERS, PANES, TIMES, without
from engine.squid.game import SquidGame
from engine.squid.position import Fault, Position

from ..play.commands import CancelFix, Command, Correct, Stay
from ..play.prompt import Option, Prompt, Row
from ..text.words import tr
from .commands import (
    Change,
    Discard,
    LineUp,
    Lock,
    Mark,
    Put,
    Run,
    SetPlayed,
    SetSpeed,
    SetTimer,
    SetTurn,
    TurnCard,
    TurnTile,
)
from .wording import Wording, clock

T = TypeVar("T", bound=Value)
# What the field's scene calls the far side of the finish line.
_HOME = "home"
_TRAYS = (
    ("out", Mark("out"), "minus"),
    ("safe", Mark("safe"), "shield"),
    ("waiting", Put(None), "revive"),
)
_DOLLS_IN_A_ROW = 4


class Matching:
    """`key` is the correction that it will be entered as. Until then the game is untouched."""

    def __init__(self, game: SquidGame, key: str) -> None:
        self.game, self.key = game, key
        self.layout = game.layout(partial=key == "dispute")
        self.position: Position = self.layout.read()
        self.earlier: list[Position] = []
        self.view = game.preview(self.position)
        # Half-way through, a position is often impossible. That is said only on leaving.
        self._checked = False

    @property
    def words(self) -> Wording:
        return Wording(self.view.names, self.view.members, self.view.game)

    def change(self, command: Put | Mark | Change) -> None:
        changed = self._changed(command)
        if changed != self.position:
            self.earlier.append(self.position)
            self._show(changed)

    def step_back(self, changes: int) -> None:
        """To the position after so many changes."""
        self._show(self.earlier[changes])
        del self.earlier[changes:]

    def finish(self) -> Correct | None:
        """The correction, unless the position is impossible."""
        self._checked = True
        if not all(fault.odd for fault in self.layout.faults(self.position)):
            return None
        return Correct(self.key, self.position.written(tuple(self.view.names)))

    def prompt(self) -> Prompt:
        """Its `advice` is what is impossible, and its `notes` what is only against the rules."""
        faults: list[Fault] = list(self.layout.faults(self.position))
        impossible = (fault for fault in faults if self._checked and not fault.odd)
        return Prompt(
            tr(f"squidtrack-{self.key}"),
            hint=tr(f"squidtrack-{self.key}-hint"),
            advice=tr("squidlog-gap").join(map(self._explained, impossible)),
            notes=[self._explained(fault) for fault in faults if fault.odd],
            options=[
                Option(f"tray-{tray}", tr(f"squidtrack-{tray}"), command, art, digit=at)
                for at, (tray, command, art) in enumerate(_TRAYS, 1)
            ],
            rows=list(self._rows()),
            passing=Option("cancel", tr("app-cancel"), CancelFix(), None, digit=0),
            main=Option("go", tr(f"squidtrack-{self.key}-done"), Lock()),
            about="match",
            targets=dict.fromkeys(self.position.members, Stay()),
            places={spot: Put(place) for spot, place in self._places().items()},
        )

    def _show(self, position: Position) -> None:
        self.position, self.view = position, self.game.preview(position)

    def _changed(self, command: Put | Mark | Change) -> Position:
        layout, position = self.layout, self.position
        match command:
            case Put(place, member=int(member)):
                return layout.put(position, member, place)
            case Mark(fate, member=int(member)):
                return layout.mark(position, member, fate)
            case SetTimer(minutes):
                return replace(position, timer=minutes)
            case SetSpeed(team):
                return replace(position, speed=team)
            case SetPlayed(teams):
                return replace(position, played=teams)
            case SetTurn(team):
                return layout.with_turn(position, team)
            case Run(team, spaces):
                return layout.run(position, team, spaces)
            case TurnCard(card, turned):
                return layout.turn_card(position, card, turned)
            case LineUp(head):
                return layout.line_up(position, head)
            case Discard(team, card, played):
                return layout.discard(position, team, card, played)
            case TurnTile(tile, broken):
                return layout.turn_tile(position, tile, broken)
        return position

    def _places(self) -> dict[Value, Value]:
        """By what the scene calls them."""
        view, goal = self.view, self.layout.goal()
        if view.game == "marbles":
            pairs = (*self.position.standing().values(), view.facts["new_pair"])
            return {pair: pair for pair in pairs}
        places = {place: place for place in self.layout.places(self.position)}
        return places | ({_HOME if view.game == "red_light" else goal: goal} if goal else {})

    def _explained(self, fault: Fault) -> str:
        words = self.words
        return tr(
            f"squidtrack-fault-{fault.reason}",
            game=self.view.game,
            who=words.who(*fault.members),
            place="" if fault.place is None else words.place(fault.place),
            teams=words.joined(map(words.team, fault.teams)),
        )

    def _rows(self) -> Iterator[Row]:
        position, layout = self.position, self.layout
        if position.timer is not None:
            times = {minutes: clock(minutes) for minutes in TIMES}
            yield _choice("timer", times, position.timer, SetTimer)
        if turns := layout.turns(position):
            yield self._teams("turn", turns, position.turn, SetTurn)
        if self.view.game == "red_light":
            yield from self._field()
        elif self.view.game == "bridge":
            yield from self._bridge()
        elif self.view.game == "dalgona":
            yield self._lap()
        elif self.view.game == "final":
            yield self._teams("speed", self.view.names, position.speed, SetSpeed)

    def _teams(
        self, key: str, teams: Any, chosen: str | None, command: Callable[[str | None], Command]
    ) -> Row:
        texts = {
            team: self.words.team(team) if team else tr("squidtrack-new-round") for team in teams
        }
        row = _choice(key, texts, chosen, command)
        faces = zip(row.options, teams, strict=True)
        return row._replace(options=tuple(o._replace(icon=team or o.text) for o, team in faces))

    def _lap(self) -> Row:
        position = self.position
        played = set(position.played)

        def option(team: str) -> Option:
            toggled = tuple(each for each in self.view.names if (each in played) != (each == team))
            command = None if team == position.turn else SetPlayed(toggled)
            on = team in played and team != position.turn
            return Option(f"played-{team}", self.words.team(team), command, team, on)

        teams = self.layout.playing(position)
        return Row("played", tr("squidtrack-row-played"), tuple(map(option, teams)))

    def _field(self) -> Iterator[Row]:
        yield _heading("doll")
        deck = [tuple(sorted(card)) for card in self.view.box.doll_cards]
        cards = _cards("doll", deck, self.position.turned, TurnCard, self.words.card)
        for at in range(0, len(cards), _DOLLS_IN_A_ROW):
            yield Row(f"doll{at}", "", cards[at : at + _DOLLS_IN_A_ROW])
        yield _heading("run")
        for team in self.layout.playing(self.position):
            options = tuple(
                Option(f"run-{team}={spaces}", text, Run(team, spaces), text)
                for spaces in (-1, *NUMBERS[1:])
                for text in [f"{spaces:+}".replace("-", "−")]
            )
            yield Row(team, self.words.team(team), options, team)

    def _bridge(self) -> Iterator[Row]:
        position = self.position
        if not position.queued:
            ends = {end: tr(f"squidtrack-end-{end}") for end in PANES}
            yield _choice("head", ends, None, LineUp)
            return
        yield _heading("broken")
        for pane in PANES:
            tiles = range(1, self.view.facts["tiles"] + 1)
            options = tuple(self._tile(tile, pane) for tile in tiles)
            yield Row(pane, self.words.card(pane), options)
        yield _heading("discards")
        for team in self.layout.playing(position):
            played, discard = position.discards.get(team, ()), partial(Discard, team)
            cards = _cards(f"discard-{team}", sorted(self.view.box.hand), played, discard, str)
            yield Row(team, self.words.team(team), cards, team)
        back = Option("unqueue", text := tr("squidtrack-unqueue"), LineUp(None), text)
        yield Row("unqueue", "", (back,))

    def _tile(self, tile: int, pane: str) -> Option:
        on = self.position.broken[tile - 1 : tile] == (pane,)
        command = TurnTile(tile, None if on else pane)
        return Option(f"tile-{tile}={pane}", self.words.place(("tile", tile)), command, tile, on)


def _heading(key: str) -> Row:
    return Row(key, tr(f"squidtrack-row-{key}"), ())


def _choice(
    key: str, texts: Mapping[T, str], chosen: Value, command: Callable[[T], Command]
) -> Row:
    options = tuple(
        Option(f"{key}-{value}", text, command(value), text, value == chosen)
        for value, text in texts.items()
    )
    return Row(key, tr(f"squidtrack-row-{key}"), options)


def _cards(
    name: str,
    listed: list[T],
    gone: tuple[T, ...],
    command: Callable[[T, bool], Command],
    say: Callable[[T], str],
) -> tuple[Option, ...]:
    """A switch for each of the box's cards, and for any other that the table has played."""
    left, options = list(gone), []
    for at, card in enumerate((*listed, *without(gone, listed))):
        if on := card in left:
            left.remove(card)
        options.append(Option(f"{name}-{at}", say(card), command(card, not on), card, on))
    return tuple(options)

"""The More menu: people coming and going, and the moderator's last word."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.fox.cards import Catalogue
from engine.fox.game import FoxGame, card_swap
from engine.fox.night import Night, targets
from engine.fox.table import NAME_LIMIT, ids
from engine.questions import MODERATOR, One, Shuffle, Text, Value

from ..play.amending import asked_again
from ..play.commands import Answer, CancelFix, Command, Correct, Fix, PreviewAmend, Remark
from ..play.lobby import new_person
from ..play.prompt import Form, Option, Prompt, players
from ..play.session import Session
from ..text.names import is_blank, name_key
from ..text.words import tr
from .aside import NOTE_LIMIT
from .commands import Note, Show
from .wording import Wording, letter

_PEOPLE = {
    "leave": "left",
    "join": "plus",
    "rename": "edit",
    "replace": "person",
    "reseat": "people",
}
_RULINGS = {
    "redeal": "dice",
    "order": "moon",
    "put_out": "exiled",
    "put_back": "revive",
    "unsilence": "silence",
    "end": "gavel",
}


def menu(game: FoxGame) -> list[Option | None]:
    offered = {question.kind for question in game.corrections()}
    more = {}
    if game.table.round and not game.over:
        more = {"swap": "swap", "card": "peek", "note": "edit"}
        # Listed whenever it was dealt, or the menu would tell whether the Cultist is still in.
        if game.table.cards.among(game.table.deck, "spoiler") and game.eyes_open:
            more["cultist"] = "warning"
    items: list[Option | None] = []
    for group in (_PEOPLE, _RULINGS, more):
        items += [None] * bool(items)
        items += [
            Option(kind, tr(f"fox-menu-{kind}"), Fix(kind), icon)
            for kind, icon in group.items()
            if kind in offered or kind in more
        ]
    return items


def gather(
    session: Session[FoxGame],
    notes: Mapping[int, str],
    waiting: Mapping[str, str],
    fix: Fix,
) -> Prompt | Form | Command:
    """Ask for a correction's next part, on the board or on a sheet, or return the whole of it.

    `waiting` are the names of the people who have a phone and no seat.
    """
    match = session.match
    game, kind, given = match.game, fix.kind, fix.parts
    wording, ring, night = Wording.of(game), ids(game.table.ring), game.part
    offered = {question.key: question.options for question in game.corrections()}

    # A form may stay open while the game moves on.
    if _has_lapsed(game, kind, given):
        return Remark("app-refused-not-asked")

    def seat(key: str, legal: tuple[int, ...] = ring, **facts: str) -> Prompt:
        prompt = Prompt(tr(f"fox-ask-{key}", **facts), "icons/edit", hint=tr("fox-hint-seat"))
        prompt.targets, prompt.scripted = {each: fix.with_part(each) for each in legal}, False
        prompt.passing = Option("cancel", tr("app-cancel"), CancelFix())
        return prompt

    def choice(title: str, texts: dict[Any, str]) -> Form:
        return Form(title, fix.with_part, One(tuple(texts)), texts)

    match kind, *given:
        case ["leave" | "put_out" | "put_back" | "unsilence"]:
            return seat(kind, players(offered.get(kind, ())))
        case ["join" | "rename" | "replace" | "swap" | "note" | "rule_dawn"]:
            return seat(kind)
        case ["card"]:
            return seat(kind, tuple(player for player in ring if player not in game.table.unsure))
        case "note", int(player):
            title = tr("fox-note-on", player=wording.who(player))
            return Form(title, partial(Note, player), Text(NOTE_LIMIT), value=notes.get(player, ""))
        case "step", str(key):
            return _amend_step(session, key)
        case ["look"] if question := game.card_to_enter:
            cards = {card: tr(f"card-{card}") for card in question.options}
            title = wording.question(question, timed=False)
            return Form(title, partial(Answer, question.key), question.shape, cards)
        case "rename", int(player):
            name = game.table.players[player].name
            return Form(tr("fox-ask-name"), fix.with_part, Text(NAME_LIMIT), value=name)
        case "join" | "replace", int(player):
            title = tr("fox-ask-latecomer" if kind == "join" else "fox-ask-name")
            if name := next(iter(waiting.values()), ""):
                title = tr("fox-ask-waiting", question=title, name=name)
            return Form(title, fix.with_part, Text(NAME_LIMIT), value=name)
        case "join" | "rename" | "replace", int(player), str(name):
            return _naming(game, waiting, kind, player, name)
        case "card", int(player):
            return Show(player)
        case "swap", int(one):
            return seat("swap-with", tuple(p for p in ring if p != one), player=wording.who(one))
        case "swap", int(one), int(other):
            title = tr("fox-swap", one=wording.who(one), other=wording.who(other))
            changes = card_swap(game, match.moves, one, other)
            return PreviewAmend(title, tuple(changes.items()))
        case "rule_dawn", int(player) if isinstance(night, Night):
            fates = {fate: tr(f"fox-cause-{fate}") for fate in night.fates_for(player)}
            return choice(wording.who(player), {"": tr("fox-fate-none")} | fates)
        case "rule_dawn", int(player), str(fate) if isinstance(night, Night):
            return Correct(kind, night.ruled(player, fate))
        case ["rule_vote"]:
            exiles = {(player,): wording.who(player) for player in players(offered.get(kind, ()))}
            return choice(tr("fox-ask-exile"), {(): tr("fox-nobody"), **exiles})
        case ["end"]:
            return choice(tr("fox-ask-end"), {s: tr("fox-won", side=s) for s in offered[kind]})
        case ["reseat"]:
            seats = {player: wording.who(player) for player in ring}
            return Form(tr("fox-ask-reseat"), fix.with_part, Shuffle(ring), seats)
        case ["cultist"] if kind not in offered:
            return Remark("fox-cultist-cannot")
        case ["order", *_]:
            groups = {key: steps for key, steps in offered.items() if key.startswith("order/")}
            return _reorder(groups, game.table.cards, *map(str, given))
    return Correct(kind, given if len(given) > 1 else next(iter(given), True))


def _has_lapsed(game: FoxGame, kind: str, given: tuple[Value, ...]) -> bool:
    """Whether the correction is no longer offered, or names a seat that has gone."""
    offered = {question.kind for question in game.corrections()}
    if kind in (*_PEOPLE, *_RULINGS, "rule_dawn", "rule_vote") and kind not in offered:
        return True
    return not set(players(given)) <= set(ids(game.table.ring))


def _naming(game: FoxGame, waiting: Mapping[str, str], kind: str, seat: int, typed: str) -> Command:
    """A newcomer who is waiting with a phone under this name is the one who gets the seat."""
    name = "" if is_blank(typed) else typed
    key = name_key(name)
    others = (p for p in game.table.ring if p.out != "left" and (kind == "join" or p.id != seat))
    person = next((each for each in waiting if name_key(waiting[each]) == key), None)
    if name and (any(name_key(p.name) == key for p in others) or (person and kind == "rename")):
        return Remark("app-name-in-use", {"name": name})
    if kind == "rename":
        return Correct(kind, (seat, name))
    return Correct(
        "latecomer" if kind == "join" else "substitute", (seat, name, person or new_person())
    )


def _amend_step(session: Session[FoxGame], key: str) -> Prompt | Form | Command:
    """A finished step of the night or the roll call. One seat is clicked on the board."""
    moves = {move.entry.key: move for move in session.match.amendable()}
    holder = key.replace("/choice", "/holder")
    if not (move := moves.get(key) or moves.get(holder)):
        return Remark("fox-nothing-to-amend")
    form = asked_again(session, move, MODERATOR)
    seats = {aimed[0]: value for value in form.texts if (aimed := targets(value))}
    if not (seats and isinstance(form.shape, One)):
        return form
    prompt = Prompt(tr("fox-ask-amend"), "icons/edit", form.title, hint=tr("fox-hint-seat"))
    prompt.targets = {seat: form.command(value) for seat, value in seats.items()}
    prompt.picked, prompt.scripted = targets(form.value), False
    prompt.options = [
        Option("amend-pass", text, form.command(value))
        for value, text in form.texts.items()
        if not value
    ]
    if holder in moves and holder != move.entry.key:
        prompt.options.append(Option("holder", tr("fox-amend-holder"), Fix("step", (holder,))))
    prompt.passing = Option("cancel", tr("app-cancel"), CancelFix())
    return prompt


def _reorder(groups: dict[str, Any], cards: Catalogue, *given: str) -> Form | Command:
    """It is given nothing, one group's key, or a step and the one that it was dragged onto."""
    if len(given) == 2:
        for key, steps in groups.items():
            if set(given) <= set(steps):
                order = [each for each in steps if each != given[0]]
                order.insert(steps.index(given[1]), given[0])
                return Correct(key, tuple(order))
        return Remark("fox-cannot-move-step")
    if not given and len(groups) > 1:
        texts = {key: " ".join(map(letter, steps)) for key, steps in groups.items()}
        return Form(tr("fox-ask-order"), Fix("order").with_part, One(tuple(texts)), texts)
    (key,) = given or groups
    if key not in groups:
        return Remark("app-refused-not-asked")
    roles = {step: tr(f"card-{cards.called_in[step]}") for step in groups[key]}
    texts = {step: f"{letter(step)} · {role}" for step, role in roles.items()}
    return Form(tr("fox-ask-order"), partial(Correct, key), Shuffle(groups[key]), texts)

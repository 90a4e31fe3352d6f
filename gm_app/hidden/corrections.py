"""The More menu: people coming and going, and the moderator's last word."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from engine.hidden import amends
from engine.hidden.game import HiddenGame
from engine.hidden.setup import NAME_LIMIT
from engine.hidden.table import LEFT
from engine.hidden.turn import targets
from engine.hidden.views import View
from engine.questions import MODERATOR, TABLE, One, Shuffle, Text, Value, When

from ..play.amending import asked_again
from ..play.commands import Answer, CancelFix, Command, Correct, Fix, PreviewAmend, Remark
from ..play.people import new_person
from ..play.prompt import Form, Option, Prompt, players
from ..play.session import Session
from ..text.names import is_blank, name_key
from ..text.words import tr
from .aside import NOTE_LIMIT
from .commands import Note, Show
from .wording import Wording

_PEOPLE = {
    "leave": "left",
    "join": "plus",
    "rename": "edit",
    "replace": "person",
    "reseat": "people",
}
_RULINGS = {"redeal": "dice", "order": "moon", "put_out": "exiled", "put_back": "revive"}


def menu(game: HiddenGame) -> list[Option]:
    view, offered = game.view_for(TABLE), {question.kind for question in game.corrections()}
    words, declarations = Wording.at(view), {}
    if view.round and not game.over:
        # Listed whenever they were dealt, or the menu would tell whether their holders are in.
        declarations = dict.fromkeys(game.declarations() if game.eyes_open else (), "warning")
        offered |= {"swap", "card", "note", *declarations}
    groups = {
        "": declarations,
        "people": {**_PEOPLE, "card": "peek", "note": "edit"},
        "rulings": {"swap": "swap", **_rulings(words)},
    }
    return [
        Option(kind, words.tr(f"menu-{kind}"), Fix(kind), icon, group=group)
        for group, icons in groups.items()
        for kind, icon in icons.items()
        if kind in offered
    ]


def _rulings(words: Wording) -> dict[str, str]:
    return {**_RULINGS, **words.lifts, "end": "gavel"}


def gather(
    session: Session[HiddenGame],
    notes: Mapping[int, str],
    waiting: Mapping[str, str],
    fix: Fix,
) -> Prompt | Form | Command:
    """Ask for a correction's next part, on the board or on a sheet, or return the whole of it.

    `waiting` are the names of the people who have a phone and no seat.
    """
    match = session.match
    game, kind, given = match.game, fix.kind, fix.parts
    view, words = game.view_for(MODERATOR), Wording.of(game)
    names = {each.id: each.name for each in view.seats}
    ring = tuple(names)
    offered = {question.key: question.options for question in game.corrections()}

    # A form may stay open while the game moves on.
    if _has_lapsed(game, words, fix):
        return Remark("app-refused-not-asked")

    def seat(key: str, legal: tuple[int, ...] = ring, **facts: str) -> Prompt:
        return ask_for_a_seat(fix, words.tr(f"ask-{key}", **facts), legal)

    def choice(title: str, texts: dict[Any, str]) -> Form:
        return Form(title, fix.with_part, One(tuple(texts)), texts)

    match kind, *given:
        case [_] if kind in ("leave", "put_out", "put_back", *words.lifts):
            return seat(kind, players(offered.get(kind, ())))
        case ["join" | "rename" | "replace" | "swap" | "note" | "rule_dawn"]:
            return seat(kind)
        case ["card"]:
            return seat(kind, tuple(player for player in ring if view.secrets[player].sure))
        case "note", int(player):
            title = tr("hidden-note-on", player=words.who(player))
            return Form(title, partial(Note, player), Text(NOTE_LIMIT), value=notes.get(player, ""))
        case "step", str(step), *kinds:
            return _amend_step(session, When(view.phase, view.round, step), kinds)
        case ["look"] if question := match.asking("card"):
            cards = {card: words.book.name(str(card)) for card in question.options}
            title = words.question(question, timed=False)
            return Form(title, partial(Answer, question.key), question.shape, cards)
        case "rename", int(player):
            return Form(tr("hidden-ask-name"), fix.with_part, Text(NAME_LIMIT), value=names[player])
        case "join" | "replace", int(player):
            title = tr("hidden-ask-latecomer" if kind == "join" else "hidden-ask-name")
            if name := next(iter(waiting.values()), ""):
                title = tr("hidden-ask-waiting", question=title, name=name)
            return Form(title, fix.with_part, Text(NAME_LIMIT), value=name)
        case "join" | "rename" | "replace", int(player), str(name):
            return _naming(view, waiting, kind, player, name)
        case "card", int(player):
            return Show(player)
        case "swap", int(one):
            return seat("swap-with", tuple(p for p in ring if p != one), player=words.who(one))
        case "swap", int(one), int(other):
            title = tr("hidden-swap", one=words.who(one), other=words.who(other))
            changes = amends.card_swap(game, match.moves, one, other)
            return PreviewAmend(title, tuple(changes.items()))
        case "rule_dawn", int(player):
            fates = {fate: words.tr(f"cause-{fate}") for fate in amends.fates_for(game, player)}
            return choice(words.who(player), {"": tr("hidden-fate-none")} | fates)
        case "rule_dawn", int(player), str(fate):
            return Correct(kind, amends.dawn_with(game, player, fate))
        case ["rule_vote"]:
            exiles = {(player,): words.who(player) for player in players(offered.get(kind, ()))}
            return choice(words.tr("ask-exile"), {(): tr("hidden-nobody"), **exiles})
        case ["end"]:
            return choice(tr("hidden-ask-end"), {s: words.won(str(s)) for s in offered[kind]})
        case ["reseat"]:
            seats = {player: words.who(player) for player in ring}
            return Form(tr("hidden-ask-reseat"), fix.with_part, Shuffle(ring), seats)
        case [_] if kind in game.declarations() and kind not in offered:
            return Remark(words.key(f"{kind}-cannot"))
        case ["order", *_]:
            groups = {each.key: each.options for each in game.corrections() if each.kind == kind}
            return _reorder(groups, words, *map(str, given))
    return Correct(kind, given if len(given) > 1 else next(iter(given), True))


def ask_for_a_seat(fix: Fix, title: str, legal: Iterable[int]) -> Prompt:
    prompt = Prompt(title, "icons/edit", hint=tr("hidden-hint-seat"), scripted=False)
    prompt.targets = {each: fix.with_part(each) for each in legal}
    prompt.passing = Option("cancel", tr("app-cancel"), CancelFix())
    return prompt


def _has_lapsed(game: HiddenGame, words: Wording, fix: Fix) -> bool:
    """Whether the correction is no longer offered, or names a seat that has gone."""
    offered = {question.kind for question in game.corrections()}
    of_the_rules = fix.kind in (*_PEOPLE, *_rulings(words), "rule_dawn", "rule_vote")
    if of_the_rules and fix.kind not in offered:
        return True
    return not set(players(fix.parts)) <= {seat.id for seat in game.view_for(TABLE).seats}


def _naming(view: View, waiting: Mapping[str, str], kind: str, seat: int, typed: str) -> Command:
    """A newcomer who is waiting with a phone under this name is the one who gets the seat."""
    name = "" if is_blank(typed) else typed
    key = name_key(name)
    others = (p for p in view.seats if p.out != LEFT and (kind == "join" or p.id != seat))
    person = next((each for each in waiting if name_key(waiting[each]) == key), None)
    if name and (any(name_key(p.name) == key for p in others) or (person and kind == "rename")):
        return Remark("app-name-in-use", {"name": name})
    if kind == "rename":
        return Correct(kind, (seat, name))
    return Correct(
        "latecomer" if kind == "join" else "substitute", (seat, name, person or new_person())
    )


def _amend_step(
    session: Session[HiddenGame], when: When, kinds: Sequence[Value]
) -> Prompt | Form | Command:
    """A finished step of the night or the roll call. One seat is clicked on the board."""
    of_the_step = (move for move in session.match.amendable() if move.question.when == when)
    moves = {move.question.kind: move for move in of_the_step}
    wanted = kinds or ("choice", "pack", "holder")
    if not (move := next((moves[str(kind)] for kind in wanted if kind in moves), None)):
        return Remark("hidden-nothing-to-amend")
    form = asked_again(session, move, MODERATOR)
    seats = {aimed[0]: value for value in form.texts if (aimed := targets(value))}
    # A seat alone will not do where two different deeds can be aimed at it.
    one_each = len(seats) == sum(bool(targets(value)) for value in form.texts)
    if not (seats and one_each and isinstance(form.shape, One)):
        return form
    prompt = Prompt(tr("hidden-ask-amend"), "icons/edit", form.title, hint=tr("hidden-hint-seat"))
    prompt.targets = {seat: form.command(value) for seat, value in seats.items()}
    prompt.picked, prompt.scripted = targets(form.value), False
    prompt.options = [
        Option("amend-pass", text, form.command(value))
        for value, text in form.texts.items()
        if not value
    ]
    if "holder" in moves and move.question.kind != "holder":
        holder = Fix("step", (when.step, "holder"))
        prompt.options.append(Option("holder", tr("hidden-amend-holder"), holder))
    prompt.passing = Option("cancel", tr("app-cancel"), CancelFix())
    return prompt


def _reorder(groups: dict[str, Any], words: Wording, *given: str) -> Form | Command:
    """It is given nothing, one group's key, or a step and the one that it was dragged onto."""
    if len(given) == 2:
        for key, steps in groups.items():
            if set(given) <= set(steps):
                order = [each for each in steps if each != given[0]]
                order.insert(steps.index(given[1]), given[0])
                return Correct(key, tuple(order))
        return Remark("hidden-cannot-move-step")
    if not given and len(groups) > 1:
        texts = {key: " ".join(map(words.letter, steps)) for key, steps in groups.items()}
        return Form(tr("hidden-ask-order"), Fix("order").with_part, One(tuple(texts)), texts)
    (key,) = given or groups
    if key not in groups:
        return Remark("app-refused-not-asked")
    roles = {step: words.book.name(words.cards.called_in[step]) for step in groups[key]}
    texts = {step: words.titled(step, role) for step, role in roles.items()}
    return Form(tr("hidden-ask-order"), partial(Correct, key), Shuffle(groups[key]), texts)

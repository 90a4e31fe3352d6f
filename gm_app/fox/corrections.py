"""The More menu: people coming and going, and the moderator's last word."""

from typing import Any

from engine.fox.cards import CALLED_IN
from engine.fox.game import FoxGame, card_swap
from engine.fox.night import Night
from engine.fox.table import NAME_LIMIT, ids
from engine.match import Match
from engine.questions import One, Shuffle, Text

from ..play.prompt import FIX, OPEN, Command, Form, Option, Prompt, correct, players
from ..text.words import tr
from .private_prompts import SHOW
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
        more = {"swap": "swap", "card": "peek"}
        # Listed whenever it was dealt, or the menu would tell whether the Cultist is still in.
        if "cultist" in game.table.deck and game.eyes_open:
            more["cultist"] = "warning"
    items: list[Option | None] = []
    for group in (_PEOPLE, _RULINGS, more):
        items += [None] * bool(items)
        items += [
            Option(kind, tr(f"fox-menu-{kind}"), FIX.given(kind), icon)
            for kind, icon in group.items()
            if kind in offered or kind in more
        ]
    return items


def gather(match: Match[FoxGame], kind: str, *given: Any) -> Prompt | Form | Command:
    """Ask for a correction's next part, on the board or on a sheet, or return the whole of it."""
    game, further = match.game, FIX.given(kind, *given)
    wording, ring, night = Wording.of(game), ids(game.table.ring), game.part
    offered = {question.key: question.options for question in game.corrections()}

    def seat(key: str, legal: tuple[int, ...] = ring, **facts: str) -> Prompt:
        prompt = Prompt(tr(f"fox-ask-{key}", **facts), "icons/edit", hint=tr("fox-hint-seat"))
        prompt.targets, prompt.scripted = {each: further.given(each) for each in legal}, False
        prompt.passing = Option("cancel", tr("app-cancel"), FIX)
        return prompt

    def choice(title: str, texts: dict[Any, str]) -> Form:
        return Form(title, further, One(tuple(texts)), texts)

    match further.words[1:]:
        case ["leave" | "put_out" | "put_back" | "unsilence"]:
            return seat(kind, players(offered.get(kind, ())))
        case ["join" | "rename" | "replace" | "swap" | "card" | "rule_dawn"]:
            return seat(kind)
        case "join" | "rename" | "replace", player:
            name = game.table.players[player].name if kind == "rename" else ""
            title = tr("fox-ask-latecomer" if kind == "join" else "fox-ask-name")
            return Form(title, further, Text(NAME_LIMIT), value=name)
        case "card", player:
            return SHOW.given(player)
        case "swap", one:
            return seat("swap-with", tuple(p for p in ring if p != one), player=wording.who(one))
        case "swap", one, other:
            title = tr("fox-swap", one=wording.who(one), other=wording.who(other))
            changes = card_swap(game, match.moves, one, other)
            return OPEN.given("amend", title, tuple(changes.items()))
        case "rule_dawn", player if isinstance(night, Night):
            fates = {fate: tr(f"fox-cause-{fate}") for fate in night.fates_for(player)}
            return choice(wording.who(player), {"": tr("fox-fate-none")} | fates)
        case "rule_dawn", player, fate if isinstance(night, Night):
            return correct(kind, night.ruled(player, fate))
        case ["rule_vote"]:
            exiles = {(player,): wording.who(player) for player in players(offered.get(kind, ()))}
            return choice(tr("fox-ask-exile"), {(): tr("fox-nobody"), **exiles})
        case ["end"]:
            return choice(tr("fox-ask-end"), {s: tr("fox-won", side=s) for s in offered[kind]})
        case ["reseat"]:
            seats = {player: wording.who(player) for player in ring}
            return Form(tr("fox-ask-reseat"), further, Shuffle(ring), seats)
        case ["cultist"] if kind not in offered:
            return Command("remark", (tr("fox-cultist-cannot"),))
        case ["order", *_]:
            groups = {key: steps for key, steps in offered.items() if key.startswith("order/")}
            return _reorder(groups, *given)
    return correct(kind, given if len(given) > 1 else next(iter(given), True))


def _reorder(groups: dict[str, Any], *given: str) -> Form | Command:
    """It is given nothing, one group's key, or a step and the one that it was dragged onto."""
    if len(given) == 2:
        for key, steps in groups.items():
            if set(given) <= set(steps):
                order = [each for each in steps if each != given[0]]
                order.insert(steps.index(given[1]), given[0])
                return correct(key, tuple(order))
        return Command("remark", (tr("fox-cannot-move-step"),))
    if not given and len(groups) > 1:
        texts = {key: " ".join(steps) for key, steps in groups.items()}
        return Form(tr("fox-ask-order"), FIX.given("order"), One(tuple(texts)), texts)
    (key,) = given or groups
    texts = {step: f"{letter(step)} · {tr(f'card-{CALLED_IN[step]}')}" for step in groups[key]}
    return Form(tr("fox-ask-order"), Command("correct", (key,)), Shuffle(groups[key]), texts)

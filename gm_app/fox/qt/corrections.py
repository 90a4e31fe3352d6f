"""The More menu: people coming and going, and the moderator's last word."""

from collections.abc import Callable
from functools import partial

from engine.fox.cards import CALLED_IN
from engine.fox.dawn import CAUSES
from engine.fox.game import card_swap
from engine.fox.night import Night
from engine.fox.table import NAME_LIMIT, ids
from engine.questions import Question, Value

from ...text.words import tr
from ...ui.screens.history import preview_amendment
from ...ui.screens.play_screen import MenuItem
from ...ui.widgets.kit import Action
from ...ui.window import files
from ...ui.window.dialogs import ask_choice, ask_order, ask_text
from ..moderator_state import Picking, Sitting
from ..prompt import players, toggled
from ..script import letter
from ..wording import Wording


def menu(sitting: Sitting) -> list[MenuItem]:
    shell, session = sitting.shell, sitting.session
    game, table = session.game, session.game.table
    offered = {question.kind: question for question in game.corrections()}
    people: dict[str, tuple[str, Action]] = {
        "leave": ("left", partial(_about_a_seat, sitting, "leave")),
        "join": ("plus", partial(seat_latecomer, sitting)),
        "rename": ("edit", partial(_name_anew, sitting, "rename")),
        "replace": ("person", partial(_name_anew, sitting, "replace")),
        "reseat": ("people", partial(_reseat, sitting)),
    }
    rulings: dict[str, tuple[str, Action]] = {
        "redeal": ("dice", partial(session.correct, "redeal")),
        "order": ("moon", partial(_reorder, sitting)),
        "put_out": ("exiled", partial(_about_a_seat, sitting, "put_out")),
        "put_back": ("revive", partial(_about_a_seat, sitting, "put_back")),
        "unsilence": ("silence", partial(_about_a_seat, sitting, "unsilence")),
        "end": ("gavel", partial(_end, sitting)),
    }
    items: list[MenuItem] = []
    for group in (people, rulings):
        items += [
            (i, tr(f"fox-menu-{kind}"), act) for kind, (i, act) in group.items() if kind in offered
        ]
        items.append(None)
    if table.round and not game.over:
        items.append(("swap", tr("fox-menu-swap"), partial(_swap_cards, sitting)))
        # Listed whenever it was dealt, or the menu would tell whether the Cultist is still in.
        if "cultist" in table.deck and sitting.eyes_open:
            items.append(("warning", tr("fox-menu-cultist"), partial(_show_cultist, sitting)))
    hands_free = shell.preferences.now.hands_free
    items.append(("auto", tr("fox-menu-hands-free", on=hands_free), partial(_hands_free, sitting)))
    printing = partial(files.print_script, shell, table.deck, table.rules)
    return [*items, ("print", tr("setup-print-script"), printing)]


def seat_latecomer(sitting: Sitting) -> None:
    def ask_name(after: int) -> None:
        join = partial(_correct_with, sitting, "join", after)
        ask_text(sitting.shell, tr("fox-ask-latecomer"), "", NAME_LIMIT, join)

    _pick(sitting, tr("fox-ask-after-whom"), ask_name)


def move_step(sitting: Sitting, step: str, onto: str) -> None:
    for question in sitting.session.game.corrections():
        if question.kind == "order" and {step, onto} <= set(question.options):
            order = [each for each in question.options if each != step]
            order.insert(question.options.index(onto), step)
            sitting.session.correct(question.key, tuple(order))
            return
    sitting.shell.mention(tr("fox-cannot-move-step"))


def overrule_dawn(sitting: Sitting, night: Night) -> None:
    def ask_fate(player: int) -> None:
        fates = night.result().fates
        possible = (
            ("back",) if night.table.players[player].out else (*CAUSES, "silenced", "vanished")
        )

        def rule(fate: str) -> None:
            keeps_marks = fate in ("silenced", "vanished")
            kept = [
                (who, what)
                for who, what in fates
                if who != player or (keeps_marks and what not in (*CAUSES, fate))
            ]
            sitting.session.correct("rule_dawn", (*kept, (player, fate)) if fate else tuple(kept))

        texts = {"": tr("fox-fate-none")} | {fate: tr(f"fox-cause-{fate}") for fate in possible}
        ask_choice(sitting.shell, Wording.of(sitting.session.game).who(player), texts, rule)

    _pick(sitting, tr("fox-ask-overrule-dawn"), ask_fate)


def overrule_vote(sitting: Sitting) -> None:
    session = sitting.session
    question = _offered(sitting, "rule_vote")
    wording = Wording.of(session.game)
    texts: dict[tuple[int, ...], str] = {(): tr("fox-nobody")}
    texts |= {(player,): wording.who(player) for player in players(question.options)}
    ask_choice(sitting.shell, tr("fox-ask-exile"), texts, partial(session.correct, question.key))


def _offered(sitting: Sitting, key: str) -> Question:
    question = sitting.session.match.offering(key)
    assert question, key
    return question


def _pick(
    sitting: Sitting, title: str, then: Callable[[int], object], legal: tuple[int, ...] = ()
) -> None:
    def picked(player: int) -> None:
        # What follows may open a sheet, which must be up before a hands-free night can go on.
        sitting.picking = None
        then(player)
        sitting.changed.emit()

    sitting.pick(Picking(title, legal or ids(sitting.session.game.table.ring), picked))


def _about_a_seat(sitting: Sitting, kind: str) -> None:
    legal = players(_offered(sitting, kind).options)
    _pick(sitting, tr(f"fox-ask-{kind}"), partial(sitting.session.correct, kind), legal)


def _correct_with(sitting: Sitting, kind: str, player: int, name: str) -> None:
    sitting.session.correct(kind, (player, name))


def _name_anew(sitting: Sitting, kind: str) -> None:
    def ask_name(player: int) -> None:
        name = sitting.session.game.table.players[player].name if kind == "rename" else ""
        correct = partial(_correct_with, sitting, kind, player)
        ask_text(sitting.shell, tr("fox-ask-name"), name, NAME_LIMIT, correct)

    _pick(sitting, tr(f"fox-ask-{kind}"), ask_name)


def _reseat(sitting: Sitting) -> None:
    game = sitting.session.game
    wording = Wording.of(game)
    seats: dict[Value, str] = {player: wording.who(player) for player in ids(game.table.ring)}
    ask_order(
        sitting.shell, tr("fox-ask-reseat"), seats, partial(sitting.session.correct, "reseat")
    )


def _reorder(sitting: Sitting) -> None:
    def ask(key: str) -> None:
        steps = {
            step: f"{letter(str(step))} · {tr(f'card-{CALLED_IN[str(step)]}')}"
            for step in _offered(sitting, key).options
        }
        ask_order(sitting.shell, tr("fox-ask-order"), steps, partial(sitting.session.correct, key))

    groups = {
        question.key: " ".join(map(str, question.options))
        for question in sitting.session.game.corrections()
        if question.kind == "order"
    }
    if len(groups) == 1:
        ask(*groups)
    else:
        ask_choice(sitting.shell, tr("fox-ask-order"), groups, ask)


def _end(sitting: Sitting) -> None:
    sides = {side: tr("fox-won", side=side) for side in _offered(sitting, "end").options}
    ask_choice(sitting.shell, tr("fox-ask-end"), sides, partial(sitting.session.correct, "end"))


def _swap_cards(sitting: Sitting) -> None:
    session = sitting.session
    wording = Wording.of(session.game)

    def swap(one: int, other: int) -> None:
        changes = card_swap(session.game, session.match.moves, one, other)
        title = tr("fox-swap", one=wording.who(one), other=wording.who(other))
        preview_amendment(sitting.shell, session, title, changes)

    def ask_other(one: int) -> None:
        others = toggled(ids(session.game.table.ring), one)
        _pick(sitting, tr("fox-ask-swap-with", player=wording.who(one)), partial(swap, one), others)

    _pick(sitting, tr("fox-ask-swap"), ask_other)


def _show_cultist(sitting: Sitting) -> None:
    if sitting.session.match.offering("cultist"):
        sitting.session.correct("cultist")
    else:
        sitting.shell.mention(tr("fox-cultist-cannot"))


def _hands_free(sitting: Sitting) -> None:
    preferences = sitting.shell.preferences
    preferences.change(hands_free=not preferences.now.hands_free)
    sitting.pick(None)

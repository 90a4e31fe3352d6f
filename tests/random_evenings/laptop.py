"""What is done at the laptop. It has no window, so its sheets are filled in here."""

from contextlib import suppress

from engine.questions import Refused
from gm_app.hidden.commands import Hold, OpenBoard, Peek
from gm_app.play import amending
from gm_app.play.commands import Fix, PreviewAmend, PreviewChange
from gm_app.squid.commands import Unlock

from ..random_play import sample

# Latecomers and substitutes are `newcomers`' to bring in, and the rest cut a game short.
_NOT_FROM_THE_MENU = ("join", "replace")
_SELDOM = ("end", "withdraw", "cultist", "redeal", "concede-wolves", "concede-good")


def lift_the_cover(evening):
    evening.table.host.laptop.covered = False
    evening.witness.laptop_may_show = True


def step(evening):
    lift_the_cover(evening)
    _see_through(evening, evening.table.next_command())


def anything(evening):
    """An entry of the menu, or any button or seat."""
    host, rng = evening.table.host, evening.rng
    if host.state.closed:
        evening.note("pauses and open boards")
        evening.send(rng.choice((Hold(), OpenBoard(), OpenBoard())))
        return
    lift_the_cover(evening)
    menu = [each for each in host.state.menu() if each.name not in _NOT_FROM_THE_MENU]
    chosen = rng.choice(menu)
    if chosen.name in _SELDOM and rng.random() < 0.8:
        return
    evening.note("leavers" if chosen.name in ("leave", "withdraw") else "menu", chosen.name)
    command = rng.choice((chosen.command, chosen.command, chosen.command, Peek()))
    for _ in range(3):
        _see_through(evening, command)
        prompt = host.prompt.private or host.prompt
        buttons = [each.command for each in (*prompt.options, prompt.passing) if each]
        offered = [*prompt.targets.values(), *prompt.places.values(), *filter(None, buttons)]
        offered = [each for each in offered if not (isinstance(each, Fix) and each.kind == "join")]
        if host.state.closed or not offered:
            return
        command = rng.choice(offered)


def amend(evening):
    host = evening.table.host
    moves = host.state.match.amendable()
    if moves and not host.state.closed:
        evening.note("amends")
        lift_the_cover(evening)
        move = evening.rng.choice(moves[-12:])
        _fill_in(evening, amending.asked_again(host.state.session, move, host.state.at_most))


def _see_through(evening, command):
    state = evening.table.host.state
    if form := state.form_for(command):
        _fill_in(evening, form)
    elif isinstance(command, PreviewChange):
        _apply(evening, ((command.key, command.value),))
    elif not isinstance(command, Unlock):
        opened = []
        evening.table.host.opened.connect(opened.append)
        evening.send(command)
        evening.table.host.opened.disconnect(opened.append)
        if opened and isinstance(opened[0], PreviewAmend):
            _apply(evening, opened[0].changes)


def _fill_in(evening, form):
    if getattr(form.shape, "options", None) != ():
        _see_through(evening, form.command(sample(form.shape, evening.rng)))


def _apply(evening, changes):
    state = evening.table.host.state
    with suppress(Refused):
        coming = amending.preview(state.session, state.at_most, changes)
        evening.send(evening.rng.choice((coming.apply, coming.keep or coming.apply)))

"""What the remote shows in place of the game: a form, the history, an amend, notes or the recap.

A sheet is built anew for every page, from the game as it stands. One that the game has left behind
raises `Refused`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, TypeAlias, TypeVar

from engine.match import Move
from engine.questions import Each, One, Refused, Shuffle, Tally, Text, Value, Viewer

from ..play import amending
from ..play.commands import Command, PreviewChange, ShowRecap
from ..play.moderator_state import ModeratorState
from ..play.page import Action, Item, Page, doing, fold, group, looks, texts
from ..play.prompt import Form, Group
from ..play.recap import as_items, digest_of, name_the_best, retold
from ..storage.library import LibraryError
from ..text.names import typed_line
from ..text.words import interface_language, tr

T = TypeVar("T")
State: TypeAlias = ModeratorState[Any]
Sheet: TypeAlias = Callable[[Page, State], None]


def opening(page: Page, sheet: Sheet | None) -> Action:
    return page.keep(sheet=sheet, chosen=None, made=None)


def sheet_for(command: Command, state: State) -> Sheet | None:
    """The sheet that the laptop would open for this command, if a remote has one like it."""
    match command:
        case ShowRecap():
            return recap
        case PreviewChange(viewer, key, value):
            return partial(_change, viewer, key, value)
    return partial(_form_for, command) if state.form_for(command) else None


def notes(page: Page, state: State) -> None:
    _frame(page, "notes", tr("phone-notes"), "edit")
    page.body += texts("", *state.notes_in_words()) or texts("note", tr("phone-no-notes"))


def recap(page: Page, state: State) -> None:
    saved = state.session.saved
    if not state.match.over:
        raise Refused("not-asked")
    _frame(page, "recap", tr("app-recap"), "book")
    items, portraits = _kept(
        page, state, lambda: (as_items(retold(saved)), digest_of(saved).portraits)
    )

    def choose(best: int | None) -> None:
        with suppress(LibraryError):
            name_the_best(state.session.library, saved, best)
        state.host.refresh()

    options = [
        page.button(f"best-{at}", each.label, doing(choose, None), "on")
        if at == saved.best
        else page.button(f"best-{at}", each.label, doing(choose, at))
        for at, each in enumerate(portraits)
    ]
    page.body += [fold(tr("recap-best"), group("options", *options), art="icons/star"), *items]


def history(viewer: Viewer, page: Page, state: State) -> None:
    """The latest night or day is at the top, and the earlier ones are folded away."""
    _frame(page, f"history/{viewer}", tr("history-title"), "history")
    records = _kept(page, state, partial(amending.history, state.session, viewer))
    page.body += texts("note", tr("history-note" if records else "history-empty"))
    if viewer != state.at_most:
        secrets = opening(page, partial(history, state.at_most))
        page.body.append(page.button("secrets", tr("history-secrets"), secrets, art="icons/peek"))
    for at, (chapter, told) in enumerate(groupby(reversed(records), lambda each: each.chapter)):
        rows = [_history_row(page, viewer, record.text, record.move) for record in told]
        if at:
            page.body.append(fold(chapter, *rows))
        else:
            page.body += [*texts("heading", chapter), *rows]


def _history_row(page: Page, viewer: Viewer, text: str, move: Move | None) -> Item:
    # Counts and the like need the laptop's larger sheet.
    if move is None or isinstance(move.question.shape, Tally | Each):
        return Item("text", text, look="note")
    asking = opening(page, partial(_asked_again, viewer, move.entry.key))
    return page.button(f"amend-{move.entry.key}", text, asking, "entry", "icons/edit")


def _asked_again(viewer: Viewer, key: str, page: Page, state: State) -> None:
    move = next((move for move in state.match.amendable() if move.entry.key == key), None)
    if move is None:
        raise Refused("not-asked")
    _form(page, amending.asked_again(state.session, move, viewer))


def _change(viewer: Viewer, key: str, value: Value, page: Page, state: State) -> None:
    title = amending.change_in_words(state.session, key, value)
    changes = ((key, value),)
    coming = _kept(page, state, partial(amending.preview, state.session, viewer, changes))
    apply = page.button("apply", tr("history-apply"), coming.apply, "main primary")
    _frame(page, repr(coming), tr("history-what-changes"), "edit", [apply])
    page.body += texts("advice", title)
    for chapter, found in groupby(coming.differences, lambda each: each.chapter):
        page.body += texts("heading", chapter)
        page.body += [Item("text", each.in_words(), look="news") for each in found]
    if not coming.differences:
        page.body += texts("note", tr("history-no-change"))
    if coming.asks_again:
        page.body += texts("note", tr("history-asked-again"))
    if coming.keep:
        keep = page.button("keep", tr("history-keep"), coming.keep)
        page.foot[:0] = [*texts("warning", tr("history-was-announced")), group("last", keep)]


def _form_for(command: Command, page: Page, state: State) -> None:
    if (form := state.form_for(command)) is None:
        raise Refused("not-asked")
    _form(page, form)


def _form(page: Page, form: Form) -> None:
    shape, done = form.shape, []
    if isinstance(shape, Text):

        def finish(text: str) -> Command:
            return form.command(typed_line(text, shape.limit))

        page.body.append(page.field("text", form.title, tr("app-done"), finish, form.value))
    elif isinstance(shape, One):
        buttons = (
            page.button(f"choose-{at}", text, form.command(value))
            for at, (value, text) in enumerate(form.texts.items())
        )
        page.body.append(group("options", *buttons))
    else:
        if page.mine["chosen"] is None:
            page.mine["chosen"] = form.value if form.groups else ()
        chosen = tuple(each for each in page.mine["chosen"] if each in form.texts)
        page.body += texts("note", form.note)
        page.body += [_team(page, form, each, chosen) for each in form.groups] or [
            group("options", *_toggles(page, form, tuple(form.texts), chosen))
        ]
        whole = form.command(chosen) if shape.fits(chosen) else None
        done = [page.button("done", tr("app-done"), whole, "main primary")]
    # The command without a value tells this form from any other.
    _frame(page, repr((form.command(None), tuple(form.texts))), form.title, "edit", done)


def _team(page: Page, form: Form, team: Group, chosen: tuple[Value, ...]) -> Item:
    others = tuple(each for each in chosen if each not in team.options)
    count, most = len(chosen) - len(others), len(team.options)

    def number(so_many: int) -> Item:
        choose = page.keep(chosen=(*others, *team.options[:so_many])) if so_many <= most else None
        return page.button(
            f"{team.team}={so_many}", str(so_many), choose, looks(on=so_many == count)
        )

    if team.counted:
        longest = max(len(each.options) for each in form.groups)
        buttons = [number(each) for each in range(longest + 1)]
    else:
        buttons = _toggles(page, form, team.options, chosen)
    look = looks("cards numbers", f"team-{team.team}", sevens=not team.counted)
    note = tr("phone-survive", count=count, of=most)
    return Item("group", team.name, note, look=look, items=buttons)


def _toggles(
    page: Page, form: Form, options: Sequence[Value], chosen: tuple[Value, ...]
) -> list[Item]:
    buttons = []
    for at, (value, text) in enumerate(form.texts.items()):
        if value not in options:
            continue
        if value in chosen:
            fewer = page.keep(chosen=tuple(each for each in chosen if each != value))
            buttons.append(page.button(f"drop-{at}", text, fewer, "on"))
            if isinstance(form.shape, Shuffle):
                buttons[-1].note, buttons[-1].look = str(chosen.index(value) + 1), "on ranked"
        else:
            buttons.append(page.button(f"choose-{at}", text, page.keep(chosen=(*chosen, value))))
    return buttons


def _frame(page: Page, key: str, title: str, icon: str, more: Sequence[Item] = ()) -> None:
    page.key, page.title = key, Item("title", title, art=f"icons/{icon}")
    close = page.button("cancel", tr("app-back"), opening(page, None))
    page.foot.append(group("last", close, *more))


def _kept(page: Page, state: State, make: Callable[[], T]) -> T:
    """What takes long to make is made again only when the record or the language has changed."""
    now = (interface_language(), tuple(state.match.entries), state.session.saved.best)
    if not page.mine["made"] or page.mine["made"][0] != now:
        page.mine["made"] = now, make()
    made: T = page.mine["made"][1]
    return made

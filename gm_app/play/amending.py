"""The history, an earlier question asked again, and what amending its answer would change."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any, NamedTuple

from engine.game import Event, for_the_table
from engine.match import Match, Move
from engine.questions import TABLE, Each, One, Refused, Some, Value, Viewer

from ..text.words import tr
from .commands import Amend, Changes, Command, PreviewChange
from .kind import Record
from .prompt import Form
from .session import Session


class Difference(NamedTuple):
    """A sentence of the recap that would be `added`, or else would go."""

    chapter: str
    text: str
    added: bool

    def in_words(self) -> str:
        return tr("history-instead" if self.added else "history-no-longer", sentence=self.text)


class Preview(NamedTuple):
    """`keep` is the amend that keeps what was announced, if `apply` would not."""

    differences: list[Difference]
    asks_again: bool
    apply: Command
    keep: Command | None


def history(session: Session[Any], viewer: Viewer) -> list[Record]:
    match = session.match
    amendable = set(map(id, match.amendable()))
    listed = [m for m in match.moves if m.entry.kind == "correction" or id(m) in amendable]
    return session.kind.history(match, [move for move in listed if match.may_know(viewer, move)])


def asked_again(session: Session[Any], move: Move, viewer: Viewer) -> Form:
    question, shape, old = move.question, move.question.shape, move.entry.value
    options = question.options
    if isinstance(shape, Some) and shape.most == 1:
        alone: list[Value] = [(option,) for option in options]
        shape = One(options := tuple(filter(shape.fits, (*alone, ()))))
    elif isinstance(shape, Each) and isinstance(last := shape.parts[-1], One):
        # A placing: the same member, somewhere else.
        shape = One(options := tuple((*old[:-1], option) for option in last.options))
    texts = {each: session.kind.describe_value(session.match, question, each) for each in options}
    title = session.kind.describe(session.match, move)
    return Form(title, partial(PreviewChange, viewer, question.key), shape, texts, old)


def change_in_words(session: Session[Any], key: str, value: Value) -> str:
    kind, match = session.kind, session.match
    move = next((move for move in reversed(match.moves) if move.entry.key == key), None)
    if move is None:
        raise Refused("not-asked")
    was, now = kind.describe(match, move), kind.describe_value(match, move.question, value)
    return tr("history-change", was=was, now=now)


def preview(session: Session[Any], viewer: Viewer, changes: Changes) -> Preview:
    """It changes nothing, and may raise `Refused`."""
    match = session.match
    amend = match.amendment(dict(changes))
    keeping = match.amendment(dict(changes), keep_announced=True)
    after = match.fork(amend)
    return Preview(
        _differences(session, after, viewer),
        asks_again=bool(after.waiting) and not after.over,
        apply=Amend(changes),
        keep=None if keeping == amend else Amend(changes, keep_announced=True),
    )


def _differences(session: Session[Any], after: Match[Any], viewer: Viewer) -> list[Difference]:
    def told(events: Sequence[Event]) -> list[tuple[str, str]]:
        known = for_the_table(events) if viewer == TABLE else events
        chapters = session.kind.retell(after.setup, known)
        return [(chapter.title, text) for chapter in chapters for text in chapter.sentences]

    # What comes after a question that is asked again is waiting, not gone.
    before = session.match
    unreached = len(after.waiting) - len(before.waiting)
    later = sum(len(move.events) for move in after.waiting[: max(0, unreached)])
    old, new = told(before.game.events[: len(before.game.events) - later]), told(after.game.events)
    found = []
    for way, *places in SequenceMatcher(None, old, new, False).get_opcodes():
        if way != "equal":
            gone, added = old[places[0] : places[1]], new[places[2] : places[3]]
            found += [Difference(*each, added=False) for each in gone]
            found += [Difference(*each, added=True) for each in added]
    return found

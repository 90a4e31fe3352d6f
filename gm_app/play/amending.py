"""An earlier question, asked again so that its answer can be amended."""

from typing import Any

from engine.match import Move
from engine.questions import Each, One, Some, Value, Viewer

from .prompt import OPEN, Form
from .session import Session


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
    return Form(title, OPEN.given("change", viewer, question.key), shape, texts, old)

"""The form that ends a game with whoever has survived it."""

from functools import partial

from engine.questions import Question
from engine.squid.views import View

from ..play.commands import Correct
from ..play.prompt import Form, Group
from ..text.words import tr
from .wording import Wording

# A count takes the members in this order.
_LIKELIEST = ("safe", "active", "out")


def survivors_form(question: Question, view: View) -> Form:
    """Survivors are named only while their numbers are certain. Otherwise a count will do."""
    words, counted = Wording(view.names, view.members, view.game), not view.numbers_known
    members = [each for each in view.members.values() if each.id in question.options]
    members.sort(key=lambda each: (_LIKELIEST.index(each.fate) if counted else 0, each.label))
    groups = [
        Group(words.team(team), team, own, counted)
        for team in view.names
        if (own := tuple(each.id for each in members if each.team == team))
    ]
    return Form(
        tr("squid-fix-survivors").rstrip("…"),
        partial(Correct, question.key),
        question.shape,
        {each.id: str(each.label) for each in members},
        tuple(each.id for each in members if each.fate == "safe"),
        groups,
        tr("squid-fix-survivors-note" if counted else "squid-fix-survivors-numbers"),
    )

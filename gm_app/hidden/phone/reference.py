"""What a player can look up: this game's cards and house rules, and at its end the recap."""

from collections import Counter

from engine.hidden.views import View

from ...play.page import Item, fold, texts
from ...play.recap import as_items, retold
from ...text.words import tr
from ..kind import kind_of
from ..state import HiddenState
from ..wording import Wording


def cards_and_rules(view: View, words: Wording) -> list[Item]:
    kind, cards = kind_of(view), []
    for card, count in Counter(view.deck).items():
        face = words.book.face(card)
        name = tr("phone-so-many", card=face.name, count=count)
        cards.append(Item("cue", name, face.power, face.art, "small"))
    title = " · ".join(filter(None, (tr("hidden-reference"), kind.name_of(view.deck))))
    rules = texts("news", *kind.rules_in_words(view.setup))
    return [
        fold(title, *cards, art="icons/book"),
        fold(tr("phone-house-rules"), *rules, art="icons/gavel"),
    ]


def recap(state: HiddenState) -> list[Item]:
    """Only for a game whose end the table has been told."""
    if state.match.over:
        chapters = retold(state.session.saved)
    else:
        # An amend is asking something again, and the table's view stands still.
        chapters = state.kind.retell(state.match.setup, state.match.seen.events)
    inside = as_items(chapters)
    return [Item("fold", tr("app-recap"), art="icons/history", look="unfolded", items=inside)]

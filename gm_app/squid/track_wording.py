"""The history's words for entries that only a tracked table makes."""

from typing import Any

from engine.questions import Question

from ..text.words import tr
from .wording import Wording, clock

KINDS = (
    *("spread", "helped", "end_lap", "paired", "won", "head", "last_cards", "bump", "tread"),
    *("count", "champion", "call", "drop", "jump", "keep_score", "match", "dispute", "ruled"),
)


def tracked_answer(words: Wording, question: Question, value: Any) -> str:
    match question.kind:
        case "keep_score":
            return tr("squidtrack-scorekeeper" if value else "squidtrack-referee")
        case "match" | "dispute":
            return ""
        case "spread":
            return tr("squidtrack-spread", shape=words.card(value[0]), count=value[1])
        case "paired" | "bump" if isinstance(value, tuple):
            return words.joined(map(words.who, value))
        case "tread":
            return tr("squidtrack-tread", pane=value[0], held=value[0] != value[1])
        case "head":
            return tr(f"squidtrack-end-{value}")
        case "count":
            return str(value)
        case "champion":
            return words.team(value)
        case "call":
            return tr(f"squidtrack-call-{value}")
        case "drop" | "jump":
            return clock(value)
    return words.answer(question, value)

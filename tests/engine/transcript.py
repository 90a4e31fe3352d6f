"""Writes down what stored games rest on, as a match is played: questions, answers and events."""

from dataclasses import is_dataclass

from engine.questions import GO_ON, MODERATOR


def text(value):
    if type(value) is tuple:
        if len(value) > 3 and type(value[0]) is type(value[-1]) is int:
            first, last = value[0], value[-1]
            if value == tuple(range(first, last + 1)):
                return f"({first}..{last})"
        return f"({' '.join(map(text, value))})"
    if isinstance(value, str | int) or value is None:
        return str(value) or '""'
    if isinstance(value, frozenset):
        return text(tuple(sorted(value)))
    if isinstance(value, dict):
        return text(tuple(value.items()))
    return type(value).__name__ + text(tuple(_parts(value).values()))


def _parts(value):
    if is_dataclass(value):
        return {name: getattr(value, name) for name in value.__match_args__}
    return value._asdict() if hasattr(value, "_asdict") else dict(enumerate(value))


def _pairs(facts):
    return "".join(f" {name}={text(value)}" for name, value in facts.items())


def question_text(question):
    words = [question.key, question.kind]
    if question.shape != GO_ON:
        words.append(text(question.shape))
    if question.actor != MODERATOR:
        words.append(f"by {question.actor}")
    words += [flag for flag in ("secret", "reveals") if getattr(question, flag)]
    return " ".join(words)


def transcript(match, next_entry):
    """Play to the end. After each entry, only the questions that are new are written."""
    asked, offered, moment, events = [], [], None, match.game.events
    while True:
        game = match.game
        for event in events:
            yield f"  {event.audience}: {event.kind}{_pairs(event.facts)}"
        # An amend goes by it to tell which of the later answers have been overtaken.
        if game.moment() != moment:
            yield f"  moment {text(moment := game.moment())}"
        before, offered = offered, list(map(question_text, game.corrections()))
        keys = [[each.partition(" ")[0] for each in listed] for listed in (before, offered)]
        if keys[0] != keys[1]:
            yield f"  corrections: {' '.join(keys[1])}"
        yield from (f"  may {each}" for each in offered if each not in before)
        before, asked = asked, list(map(question_text, match.questions))
        yield from (f"? {each}" for each in asked if each not in before)
        if match.over:
            return
        entry = next_entry()
        yield f"> {entry.key or entry.kind} {text(entry.value)}"
        events = match.enter(entry)

"""Writes down a match as it is played: all that is asked, answered, told and shown."""

from dataclasses import is_dataclass

from engine.questions import GO_ON, MODERATOR

# The lines that list corrections. They are long, so only the checksums take them in.
OFFER = "  may "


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
    words += [text(question.shape)] * (question.shape != GO_ON)
    words += [f"by {question.actor}"] * (question.actor != MODERATOR)
    return " ".join(words + ["secret"] * question.secret + ["reveals"] * question.reveals)


def _changes(old, new):
    """The fields that differ. Seats and members are compared one by one."""
    changed = {}
    for name, value in new.items():
        was = old.get(name, ...)
        if was == value:
            continue
        if name in ("seats", "members") and was is not ... and len(was) == len(value):
            for key in value if name == "members" else range(len(value)):
                if was[key] != value[key]:
                    inner = _changes(_parts(was[key]), _parts(value[key]))
                    changed |= {f"{value[key].id}.{field}": now for field, now in inner.items()}
        else:
            changed[name] = tuple(value.values()) if name == "members" else value
    return changed


def transcript(match, next_entry):
    """Play to the end. Only what is new is written after each entry."""
    asked, offered, shown, events = [], [], {}, match.game.events
    while True:
        game = match.game
        for event in events:
            yield f"  {event.audience}: {event.kind}{_pairs(event.facts)}"
        now = _parts(game.public_view()) | {"summary": game.summary(), "moment": game.moment()}
        if changed := _changes(shown, now):
            yield f"  view{_pairs(changed)}"
        corrections = list(game.corrections())
        yield OFFER + " ".join(
            each.key if each in offered else question_text(each) for each in corrections
        )
        yield from (f"? {question_text(each)}" for each in match.questions if each not in asked)
        asked, offered, shown = list(match.questions), corrections, now
        if match.over:
            return
        entry = next_entry()
        yield f"> {entry.key or entry.kind} {text(entry.value)}"
        events = match.enter(entry)

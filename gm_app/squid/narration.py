"""What is said aloud: the turning points, joined from recorded phrases."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Event
from engine.squid.flick import OFF_THE_WALL
from engine.squid.views import View

from ..text.lines import Line, Phrase, line
from ..text.words import keys_of

# By fate and cause, what follows the member's team.
_FATES = {
    ("out", "caught"): "out-caught",
    ("out", "pushed"): "out-pushed",
    ("out", "toppled"): "out-pushed",
    ("out", "stab"): "out-stab",
    ("out", "own_stab"): "out-own_stab",
    **{("out", why): "out-member" for why in ("crack", "first_crack", "marbles", "kept", "glass")},
    **{
        ("safe", why): f"safe-{why}"
        for why in ("finish", "carved", "odd_one", "bridge", "head", "last_team")
    },
}
_CALLS = {
    **{call: call for call in ("green", "red", "level")},
    **{side: f"rope-{side}" for side in ("left", "right")},
    **{fate: f"glass-{fate}" for fate in ("held", "broke")},
    "crack": "sweet-crack",
}


def every_phrase() -> list[Phrase]:
    return [Phrase(key) for key in keys_of("squidsay")]


def narrate(events: Sequence[Event], view: View) -> list[Line]:
    lines: list[Line] = []
    for event in events:
        if keys := _phrases(event, view):
            said = line(*(_phrase(key, view) for key in keys), rest=0.2)
            if said not in lines[-1:]:
                lines.append(replace(said, tells=event))
    return lines


def _phrase(key: str, view: View) -> Phrase:
    """A team goes by its name, as it does on the screen. Its colour is the recording."""
    return Phrase(f"squidsay-{key}", name=view.names.get(key.removeprefix("team-"), ""))


def _phrases(event: Event, view: View) -> tuple[str, ...]:
    team = f"team-{event.facts.get('team')}"
    match event.kind:
        case "ready":
            return (f"game-{event['game']}",)
        case "hands_back" if view.deals:
            return ("hands_full",)
        case "recruited" | "began" | "ended" | "level" | "hands_back":
            return (event.kind,)
        case "won" if event["team"] is None:
            return ("no-winner",)
        case "first" | "stopped" | "withdrew" | "won":
            return team, event.kind
        case "leader":
            return team, "first"
        case "timer":
            return (f"timer-{event['minutes']}",)
        case "doll":
            return ("red" if event["red"] else "green",)
        case "sweet":
            return (f"sweet-{event['card']}",)
        case "rope":
            turned = ("rope-lower",) if event["why"] == "lower" else ()
            return f"rope-{event['rope']}", *turned, f"rope-{event['winner'] or 'none'}"
        case "guessed":
            return team, "guess-right" if event["right"] else "guess-wrong"
        case "rolled" if event["distance"] == OFF_THE_WALL:
            return team, "off-wall"
        case "called":
            return (_CALLS[event["call"]],)
        case "queued" | "headed":
            return (f"queue-{event['end']}",)
        case "glass":
            return ("glass-held" if event["held"] else "glass-broke",)
        case "out" if event["cause"] == "no_place":
            return ("out-no_place",)
        case "out" | "safe" if phrase := _FATES.get((event.kind, event["cause"])):
            return f"team-{view.members[event['members'][0]].team}", phrase
    return ()

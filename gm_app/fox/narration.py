"""The spoken script. It is handed only public events and the public view, so it cannot leak."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.fox.cards import CALLED_IN, CARDS, PACK, SOLO_PAIR, SPECIALS, STEPS
from engine.fox.deck import Deck
from engine.fox.night import step_falls_in
from engine.fox.opening import roll_call, woken_with
from engine.fox.views import PublicView
from engine.game import Event

from ..text.lines import Line, Phrase, Seat, line
from ..text.words import keys_of

# Time for eyes to close before the next role is woken.
_EYES_CLOSE = 1.5
# A longer list of suspects is quicker seen than heard.
_MOST_NAMED = 5
_TAKE_A_ROLE = {
    "say-wake": (PACK, *SPECIALS),
    "say-sleep": (PACK, *SPECIALS),
    "say-stand-in": SPECIALS,
    "say-hand": SOLO_PAIR,
    "say-card": tuple(CARDS),
}


def every_phrase() -> list[Phrase]:
    phrases = [Phrase(key) for key in keys_of("say") if key not in _TAKE_A_ROLE]
    return phrases + [_about(key, role) for key, roles in _TAKE_A_ROLE.items() for role in roles]


def narrate(events: Sequence[Event], view: PublicView) -> list[Line]:
    seats = {seat.id: Seat(seat.number, seat.name) for seat in view.seats}
    return [
        replace(said, tells=event) for event in events for said in _lines(event, seats, view.deck)
    ]


def roster_lines(names: Sequence[str]) -> list[Line]:
    """Each player's call, to be rendered before the game needs it."""
    return [line(Seat(number, name)) for number, name in enumerate(names, 1)]


def opening_script(deck: Deck) -> list[Line]:
    events = [Event.public("story")]
    for role in roll_call(deck):
        if role != SOLO_PAIR[1]:
            events.append(Event.public("roll_wake", roles=woken_with(role)))
            if role in SOLO_PAIR:
                events += [Event.public("roll_hand", role=half) for half in SOLO_PAIR]
            events.append(Event.public("roll_sleep", roles=woken_with(role)))
    events.append(Event.public("begin"))
    return [said for event in events for said in _lines(event, {}, deck)]


def night_script(deck: Deck, night: int) -> dict[str, list[Line]]:
    """The lines of each step that this deck may call on the first night, or on a later one."""
    script = {}
    for step in STEPS:
        role = CALLED_IN.get(step)
        if step == "A":
            events = [Event.public("nightfall", out_too=night > 1 and "mad_scientist" in deck)]
        elif step == "O":
            events = [Event.public("daybreak")]
        elif role in (PACK, *deck) and (step == "J'" or step_falls_in(step, night)):
            events = [Event.public("wake", role=role), Event.public("sleep", role=role)]
        else:
            continue
        script[step] = [said for event in events for said in _lines(event, {}, deck)]
    return script


def _about(key: str, role: str) -> Phrase:
    return Phrase(key, f"card-{role}")


def _lines(event: Event, seats: dict[int, Seat], deck: Deck) -> Iterator[Line]:
    facts = event.facts
    named = facts.get("players", (facts.get("player"),))
    who = [seats[player] for player in named if player in seats]
    match event.kind:
        case "draw":
            yield line("say-draw")
            yield from (line(_about("say-stand-in", card)) for card in facts["stand_ins"])
        case "story":
            yield from (line(f"say-story-{part}", rest=0.6) for part in (1, 2, 3))
        case "roll_wake":
            yield from (line(_about("say-wake", role)) for role in facts["roles"])
            if facts["roles"] == (PACK,):
                yield line("say-meet")
        case "roll_hand":
            yield line(_about("say-hand", facts["role"]))
        case "roll_sleep" | "sleep":
            for role in facts.get("roles") or (facts["role"],):
                yield line(_about("say-sleep", role), rest=_EYES_CLOSE)
        case "nightfall":
            yield line("say-nightfall", rest=_EYES_CLOSE)
            if facts["out_too"]:
                yield line("say-out-too", rest=_EYES_CLOSE)
        case "wake":
            yield line(_about("say-wake", facts["role"]), rest=0.6)
            yield line(f"say-ask-{facts['role']}")
            # Whether the second bite is still there is a secret; that it was dealt is not.
            if facts["role"] == PACK and "jammer" in deck:
                yield line("say-two-bites")
        case "daybreak":
            yield line("say-daybreak", rest=_EYES_CLOSE)
        case "out" | "exiled":
            fate = f"say-out-{facts['cause']}" if event.kind == "out" else "say-exiled"
            card = [_about("say-card", facts["card"])] if facts["card"] else []
            yield line(*who, fate, *card, rest=0.6)
        case "prize_days":
            yield line(f"say-prize-{facts['days']}")
        case "vote":
            if facts["again"]:
                yield line("say-vote-again")
            if not facts["runoff"] and len(who) <= _MOST_NAMED:
                yield line(*who, "say-suspects")
            yield line("say-runoff" if facts["runoff"] else "say-vote")
        case "nobody_exiled":
            yield line("say-no-vote" if facts["reason"] == "no_vote" else "say-nobody-exiled")
        case "victory":
            yield line(f"say-end-{facts['reason']}")
            yield line(f"say-win-{facts['side']}")
            if facts["forecast"]:
                yield line(f"say-forecast-{facts['forecast']}")
        case "redeal" | "begin" | "nobody_eaten" | "new_fox" | "discussion":
            yield line(f"say-{event.kind.replace('_', '-')}")
        case "back" | "silenced" | "vanished" | "last_words" | "defence" | "tie":
            yield line(*who, f"say-{event.kind.replace('_', '-')}")

"""Who speaks by day, and in what order. It changes no result, so it is not in the record."""

from .views import View


def may_speak(view: View) -> tuple[int, ...]:
    return tuple(seat.id for seat in view.seats if seat.speaks)


def speaking_order(view: View, first: int, *, clockwise: bool = True) -> tuple[int, ...]:
    """Once round the ring, from the first seat that may speak at or after this one."""
    ring = [seat.id for seat in view.seats][:: 1 if clockwise else -1]
    at, allowed = ring.index(first) if first in ring else 0, may_speak(view)
    return tuple(player for player in (*ring[at:], *ring[:at]) if player in allowed)


def called_to_speak(view: View) -> tuple[int, ...]:
    """Those whom the rules give a word now, in their order."""
    if view.speaker is not None:
        return (view.speaker,)
    if view.speakers:
        return view.speakers
    if view.phase == "defence" or view.runoff:
        return tuple(player for player in may_speak(view) if player in view.suspects)
    return ()

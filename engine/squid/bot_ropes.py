"""How a bot lays its cards in Tug of War: it tries some ways against what the rivals might lay."""

from collections.abc import Sequence
from random import Random

from ..questions import Value
from .box import HAND_SIZE, ROPES, without
from .views import Member, View

_WAYS, _GUESSES = 10, 10
# By rope: the left's sum less the right's, and the number of 0 cards.
_Pulls = dict[int, list[int]]


def lay(view: View, member: int, options: Sequence[Value], rng: Random) -> Value:
    """The card that this member has in the best of the ways tried. Chance picks those."""
    team = view.members[member].team
    teams: dict[str, list[Member]] = {}
    for each in view.those("active"):
        teams.setdefault(each.team, []).append(each)
    own = teams.pop(team)
    laid = [each for each in own if each.id in view.face_down]
    down = [view.face_down[each.id] for each in laid]
    bare = [view.members[member], *(each for each in own if each not in laid and each.id != member)]
    left = without(_hand(view, len(own)), down)
    guesses = []
    for _ in range(_GUESSES):
        pulls = _pulls(laid, down)
        for rivals in teams.values():
            _pulls(rivals, rng.sample(_hand(view, len(rivals)), len(rivals)), pulls)
        guesses.append(pulls)
    sides: dict[int, tuple[list[bool], list[bool]]] = {rope: ([], []) for rope in ROPES}
    for each in view.those("active"):
        sides[each.place[0]][each.place[1] == "right"].append(each.team == team)

    def saved(cards: Sequence[Value]) -> int:
        count = 0
        for rope, (lead, zeros) in _pulls(bare, cards).items():
            on_left, on_right = sides[rope]
            for pulls in guesses:
                ahead = (lead + pulls[rope][0]) * (-1) ** (zeros + pulls[rope][1])
                if ahead := ahead or len(on_left) - len(on_right):
                    count += sum(on_left if ahead > 0 else on_right)
        return count

    ways = [rng.sample(left, len(left)) for _ in range(_WAYS)]
    allowed = [way for way in ways if way and way[0] in options]
    return max(allowed, key=saved)[0] if allowed else rng.choice(options)


def _hand(view: View, members: int) -> list[Value]:
    return [*view.box.hand, *[None] * (members - HAND_SIZE)]


def _pulls(members: list[Member], cards: Sequence[Value], pulls: _Pulls | None = None) -> _Pulls:
    pulls = pulls or {rope: [0, 0] for rope in ROPES}
    for member, card in zip(members, cards, strict=False):
        rope, side = member.place
        if isinstance(card, int):
            pulls[rope][0] += card if side == "left" else -card
            pulls[rope][1] += card == 0
    return pulls

"""How far from the red line a marble comes to rest."""

from random import Random

OFF_THE_WALL = -1
FARTHEST = 999

# Where the app deals, a marble is flicked: so far from the thrower the wall starts, has its red
# line and ends, and so far it reaches to either side.
WALL_START, RED_LINE, WALL_END, WALL_REACH = 110, 576, 590, 84
# How far a marble rolls for each unit that it is pulled back, and how unsteady a hand is.
LONGEST_PULL = 125
_CARRY, _WOBBLE = 5.4, 0.07


def distance_rolled(back: float, aside: float, hand: Random) -> int:
    """The answer to a roll, for a marble pulled so far back and aside."""
    stronger, askew = (hand.uniform(-_WOBBLE, _WOBBLE) for _ in range(2))
    along = _CARRY * (back * (1 + stronger) + aside * askew)
    across = _CARRY * (back * askew - aside * (1 + stronger))
    on_the_wall = WALL_START <= along <= WALL_END and abs(across) <= WALL_REACH
    return round(abs(RED_LINE - along)) if on_the_wall else OFF_THE_WALL

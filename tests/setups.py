"""A random set-up for each game, for the tests that take any game."""

from .fox.tables import random_setup
from .squid.tables import setup_of
from .werewolf import tables as werewolf

SETUPS = {
    "fox": lambda rng: random_setup(rng, most=15),
    "squid": lambda rng: setup_of(rng.randint(3, 6), deals=rng.random() < 0.3),
    "werewolf": lambda rng: werewolf.random_setup(rng, most=15),
}

# The preferences of a host whose first evening is over.
SETTLED_IN = {"languages_asked": True, "deck_level": "standard"}

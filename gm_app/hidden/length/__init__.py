"""How long a whole game is likely to take."""

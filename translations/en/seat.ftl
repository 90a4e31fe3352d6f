# How a player is called in a line of narration.

seat-named = Seat { $number }, { $name },
seat-unnamed = Seat { $number },
seat-team = { $name }
# Between the parts of a line.
seat-gap = { " " }
# Spoken only.
seat-call = Seat { $number },

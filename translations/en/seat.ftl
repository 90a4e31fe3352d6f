# How a player is called in a line of narration.

seat-named = Seat { $number }, { $name },
seat-unnamed = Seat { $number },
seat-team = { $name }
# Between the parts of a line.
seat-gap = { " " }
# In place of the last comma, where a line ends with a seat.
seat-stop = .
# Spoken only.
seat-call = Seat { $number },
# Told to the holder of an own card.
seat-codename = Also answers to: { $codename }

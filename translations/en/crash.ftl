# After an error that nobody expected.

crash-playing = Nightcall hit an unexpected error. The game goes on from its last recorded move.
crash-idle = Nightcall hit an unexpected error and could not finish that. Your saved games are untouched.
crash-logged = { $told } The details are in { $path }

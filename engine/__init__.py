"""The rules of both games. Rules ask questions; a match is its set-up plus the answers so far."""

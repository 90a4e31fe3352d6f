"""The SQLite library: games, settings and things saved by name."""

"""The rules of the Squid Game board game: the series, and one module for each game."""

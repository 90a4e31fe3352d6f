"""Simulated players. They are told things, as a seat is, and never hold the game itself."""

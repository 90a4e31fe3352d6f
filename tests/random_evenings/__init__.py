"""Whole evenings in which the laptop, a remote and the players' phones all act at random."""

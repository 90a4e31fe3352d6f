"""Werewolf (狼人殺), as a rule set for the hidden-role game."""

"""Werewolf on phones."""

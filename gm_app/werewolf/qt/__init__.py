"""Werewolf's widgets."""

"""Kokoro, the built-in narrator's voice. Everything in here needs the `neural` extra."""

"""Squid Game on screen: set-up, the six boards, narration and the box file."""

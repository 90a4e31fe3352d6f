"""Nightcall's window, voice and library. The rules are in `engine`."""

__version__ = "0.1.0"

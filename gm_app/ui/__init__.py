"""The window, and what the screens of both games are built from."""

"""The host, which runs a game of either kind. Nothing here is a widget."""

"""The widgets of a hidden-role game."""

"""A hidden-role game on phones."""

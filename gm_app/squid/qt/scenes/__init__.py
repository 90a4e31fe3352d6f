"""The six boards. Each has its own colours, like the cardboard, whatever the theme."""

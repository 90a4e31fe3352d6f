"""The main window, what lies over it, and the table window."""

"""The shortcuts. Both the window and every hint take them from here: KEY("undo") in a catalogue."""

import sys

# As Qt spells them, so Ctrl is ⌘ on a Mac. A hint names the first.
_USUAL = {
    "undo": ("Ctrl+Z", "PgUp"),
    "redo": ("Ctrl+Y", "Ctrl+Shift+Z"),
    "repeat": ("Ctrl+R",),
    "pause": ("Ctrl+P",),
    "skip": ("Ctrl+K",),
    "mute": ("Ctrl+M",),
    "history": ("Ctrl+H",),
    "table": ("Ctrl+T",),
    "language": ("Ctrl+L",),
    "lift": ("Ctrl+Return", "Ctrl+Enter"),
    # On many laptops a function key needs Fn.
    "help": ("Ctrl+I", "F1"),
    "peek": ("Ctrl+E", "F2"),
    "more": ("Ctrl+O", "F10"),
    "full-screen": ("Ctrl+F", "F11"),
}
# There ⌘H hides the app, and ⌘M minimises the window.
_MAC = {"redo": ("Ctrl+Shift+Z",), "history": ("Ctrl+Y",), "mute": ("Ctrl+Shift+M",)}


def shortcuts() -> dict[str, tuple[str, ...]]:
    return _USUAL | _MAC if sys.platform == "darwin" else _USUAL


def hint(action: str) -> str:
    """As the keyboard has it."""
    key = shortcuts()[action][0]
    if sys.platform == "darwin":
        return key.replace("Ctrl+Shift+", "⇧⌘").replace("Ctrl+", "⌘")
    return key.replace("Return", "Enter")

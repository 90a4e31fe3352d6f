"""Text on its way to a terminal, which would obey the control characters in a name or a file."""

import re
import sys

# The controls, the other line breaks, and the marks that turn text backwards.
_OBEYED = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable_line(text: str) -> str:
    """Each is spelt as JSON spells it, so JSON that goes through here still means the same."""
    return _OBEYED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def printable(text: str) -> str:
    return "\n".join(map(printable_line, text.split("\n")))


def warn(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)

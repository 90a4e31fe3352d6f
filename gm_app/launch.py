"""What the command line asks of the window."""

from pathlib import Path
from typing import NamedTuple


class Launch(NamedTuple):
    game_file: Path | None = None
    phones: bool = False
    listen: str = ""
    port: int | None = None
    names: tuple[str, ...] | None = None

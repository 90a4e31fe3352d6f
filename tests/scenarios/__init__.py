"""Runs scenario files through the real engine. The format is in docs/scenarios.md."""

import tomllib
from importlib import import_module
from pathlib import Path

from engine.questions import Refused

from .checks import Mistake

HERE = Path(__file__).parent
RUNNERS = {"fox": "fox_runner", "werewolf": "werewolf_runner"}


def files(*places):
    for place in map(Path, places):
        yield from sorted(place.rglob("*.toml")) if place.is_dir() else [place]


def mismatches(path):
    """What went wrong in one scenario: nothing, if it passed."""
    found = []
    try:
        scenario = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        runner = RUNNERS.get(scenario.get("game"), "squid_runner")
        import_module(f".{runner}", __name__).run(scenario, found)
    except Refused as error:
        found.append(f"refused: {error.reason} {error.facts or ''}")
    except (Mistake, OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        found.append(str(error))
    except Exception as error:  # One malformed file must not stop the others.
        found.append(f"{type(error).__name__}: {error}")
    return found

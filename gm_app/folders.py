"""Where the app's own files and the user's data are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "translations").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
MANUAL = _ROOT / "docs" / "manual"
# The art of an own card that has no picture, or one that cannot be shown.
PLAIN_PICTURE = "farm/own"
# The folders of resources/art whose pictures an own card may take.
CARD_ART = ("farm", "cards", "werewolf")


def data_folder() -> Path:
    home = os.environ.get("NIGHTCALL_HOME")
    return Path(home) if home else platformdirs.user_data_path("nightcall", appauthor=False)


def cache_folder() -> Path:
    home = os.environ.get("NIGHTCALL_HOME")
    if home:
        return Path(home) / "cache"
    return platformdirs.user_cache_path("nightcall", appauthor=False)

"""No two teams may go by one name."""

from collections.abc import Mapping

from ..text.names import name_key
from ..text.words import LANGUAGES, tr_in


def name_in_use(names: Mapping[str, str], team: str) -> str:
    """The name that this team shares with another, if any. `names` is by colour.

    A team with no name goes by its colour, in whichever language a screen has.
    """
    others = {name_key(name) for each in names if each != team for name in _called(names, each)}
    return next((name for name in _called(names, team) if name_key(name) in others), "")


def _called(names: Mapping[str, str], team: str) -> list[str]:
    if names[team]:
        return [names[team]]
    return [tr_in(language, f"squid-team-{team}") for language in LANGUAGES]

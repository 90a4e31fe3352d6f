"""The one question of the first Start: in which languages the narrator is to speak."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..play.moderator_state import Host
from ..speech.preferences import VoiceSettings
from ..text.words import LANGUAGES, interface_language, tr, tr_in
from .draft import HiddenDraft
from .length import wording
from .length.estimate import estimate, timers_in
from .length.own_pace import pace_in


class Way(NamedTuple):
    """An answer, with the `time` that this game would then take."""

    name: str
    title: str
    time: str
    choose: Callable[[], None]


def ways_to_speak(host: Host, draft: HiddenDraft, begin: Callable[[Any], object]) -> list[Way]:
    """The screen's language comes first. Choosing one starts the game."""

    def choose(languages: Sequence[str]) -> None:
        draft.speak_in(host, languages)
        if not draft.problem(host):
            draft.start(host, begin)

    def time(voice: VoiceSettings) -> str:
        timers, pace = timers_in(host.preferences.now), pace_in(host.library, draft.game)
        return wording.night_and_whole(estimate(draft.game, draft.setup(), timers, voice, pace))

    def way(name: str, title: str, *languages: str) -> Way:
        voice = replace(host.voice.settings.now, languages=languages)
        return Way(f"speak-{name}", title, time(voice), partial(choose, languages))

    languages = sorted(LANGUAGES, key=lambda language: language != interface_language())
    alone = (way(each, tr_in(each, "voice-language"), each) for each in languages)
    return [*alone, way("both", tr("setup-speak-both"), *languages)]

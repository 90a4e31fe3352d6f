"""The process in which voices run, so that one that hangs or crashes cannot take the window along.

Text never travels as an argument, where it could be taken for an option.
"""

import locale
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..workers import serve

Request = dict[str, Any]


def main(task: str = "") -> int:
    """`task` is `voices`, `system`, `neural` or `download`."""
    tasks: dict[str, Callable[[Request], object]] = {
        "voices": _list_voices,
        "system": _say_with_system,
        "neural": _say_with_kokoro,
        "download": _download_model,
    }
    return serve(tasks[task]) if task in tasks else 2


def _list_voices(_: Request) -> object:
    if sys.platform == "win32":
        from comtypes.client import CreateObject

        return [sapi_voice(token) for token in CreateObject("SAPI.SpVoice").GetVoices()]
    import pyttsx3

    engine = pyttsx3.init()
    return [
        {
            "id": voice.id,
            "name": voice.name or voice.id,
            "locale": _tag(str(next(iter(voice.languages or ()), ""))),
            "espeak": engine.driver_name == "espeak",
        }
        for voice in engine.getProperty("voices")
    ]


def sapi_voice(token: Any) -> Request:
    """pyttsx3 lists no voice at all if one has two languages, as in "409;9", or lacks a gender."""
    # Where the language is not given, the id has it: TTS_MS_ZH-TW_HANHAN_11.0.
    known = map(_tag, locale.windows_locale.values())
    tag = next((name for name in known if f"_{name}_" in token.Id.lower()), "")
    with suppress(Exception):
        tag = _tag(locale.windows_locale[int(token.GetAttribute("Language").split(";")[0], 16)])
    return {"id": token.Id, "name": token.GetDescription(), "locale": tag, "sapi": True}


def _tag(name: str) -> str:
    return name.lower().replace("_", "-")


def _say_with_system(request: Request) -> object:
    """Good for one request: on Windows a process's second utterance is silent."""
    import pyttsx3

    engine = pyttsx3.init()
    errors: list[object] = []
    engine.connect("error", lambda **facts: errors.append(facts))
    engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], request["file"])
    if engine.driver_name == "espeak":
        # runAndWait() can return before espeak has taken the rate.
        engine.startLoop()
    else:
        engine.runAndWait()
    return not errors


def _say_with_kokoro(request: Request) -> object:
    from .kokoro.synthesis import say_to_file

    say_to_file(**request)
    return True


def _download_model(request: Request) -> object:
    import truststore

    from .fetching import fetch

    # A bundle's OpenSSL looks for certificates where the machine that built it had them.
    truststore.inject_into_ssl()
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return fetch(hub.rstrip("/"), Path(request["folder"]))

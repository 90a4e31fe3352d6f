"""What the moderator chose about the narration."""

import msgspec

from ..text.words import LANGUAGES, tr_in

ORDERS = (*((language,) for language in LANGUAGES), LANGUAGES, LANGUAGES[::-1])


def order_text(order: tuple[str, ...]) -> str:
    return " → ".join(tr_in(language, "voice-language") for language in order)


class VoiceSettings(msgspec.Struct, frozen=True):
    # Each line is said in these languages, in this order.
    languages: tuple[str, ...] = LANGUAGES
    # By language: a system voice's id. Without one, the built-in narrator speaks.
    voices: dict[str, str] = {}
    # By language: percent of the voice's usual pace.
    rates: dict[str, int] = {}
    names: bool = True
    # By name: what to say in its place.
    sayings: dict[str, str] = {}
    # An output device's id. Without one, the system's default at the first line.
    device: str = ""
    keep_awake: bool = True
    muted: bool = False
    ambience: bool = False
    # The path of the host's own music, which then plays in place of our night sounds.
    music: str = ""
    # By language and key: the moderator's own text.
    wording: dict[str, dict[str, str]] = {}
    # The folder of the Kokoro model, for the `neural` extra.
    model: str = ""

    def __post_init__(self) -> None:
        for texts in self.wording.values():
            _migrate_stand_in(texts)

    def rate(self, language: str) -> int:
        return self.rates.get(language, 100)


def _migrate_stand_in(texts: dict[str, str]) -> None:
    """Formats 1 to 3 have a line for each stand-in. Its halves go round the list of cards."""
    if "say-stand-in" in texts:
        before, _, after = texts.pop("say-stand-in").partition("{role}")
        # An empty text would bring back ours. This one is not spoken.
        texts.setdefault("say-stand-ins", before.strip() or "…")
        for side in ("fox", "chicken"):
            texts.setdefault(f"say-stand-ins-{side}", after.lstrip(" ,，") or "…")

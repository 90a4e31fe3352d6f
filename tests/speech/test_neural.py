"""The `neural` extra. Skipped without it; the last test also needs a model in KOKORO_MODEL."""

import os
import wave

import pytest

from gm_app.speech import model
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import Piece, Studio

pytestmark = pytest.mark.skipif(not model.extra_installed(), reason="needs the neural extra")


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("Close the eyes.", "klˈOz ði ˈIz."),
        ("Seat 21,", "sˈit twˈɛnti wˈʌn,"),
        ("Nakamura", "nɑkɑmˈuɹə."),
        ("小明 Jo", "ɕjau↓mi↗ŋ ʤˈO."),
    ],
)
def test_text_becomes_phonemes(text, sounds):
    from gm_app.speech.kokoro.synthesis import phonemes

    assert phonemes(text, "en") == sounds


@pytest.mark.parametrize(
    ("text", "syllable"),
    [("請閉著眼睛", "zhe5"), ("睡得很安穩", "de5"), ("早就說中了", "zhong4"), ("彈珠", "dan4")],
)
def test_characters_with_two_readings_get_the_right_one(text, syllable):
    from gm_app.speech.kokoro.mandarin import words

    assert any(syllable in word for word in words(text))


@pytest.mark.skipif("KOKORO_MODEL" not in os.environ, reason="needs the model")
def test_names_in_either_script_are_said_by_the_narrator():
    from gm_app.speech.kokoro.synthesis import RATE

    notices, now = [], VoiceSettings(model=os.environ["KOKORO_MODEL"])
    studio = Studio(notices.append)
    names = [
        Piece("zh-TW", "陳怡君", True),
        Piece("zh-TW", "Priya", True),
        Piece("en", "小明", True),
    ]
    for order in [studio.order(name, now) for name in names]:
        (sound,) = order.result()
        with wave.open(str(sound.file)) as file:
            assert file.getframerate() == RATE
            assert 0.3 < file.getnframes() / RATE < 2
    studio.close()
    assert notices == []


def test_each_stand_in_for_a_surname_has_its_sound():
    from gm_app.speech.kokoro.mandarin import words
    from gm_app.speech.surnames import with_its_surname

    heard = [words(with_its_surname(f"{surname}家明"))[0][0] for surname in "曾單區仇解查朴翟樂蓋"]
    assert " ".join(heard) == "zeng1 shan4 ou1 qiu2 xie4 zha1 piao2 zhai2 yue4 ge3"

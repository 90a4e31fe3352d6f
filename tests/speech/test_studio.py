"""Which voice says what, with the real pyttsx3 in its worker."""

import os
import subprocess
import sys
import wave

import pytest

from gm_app import workers
from gm_app.speech.cache import Cache
from gm_app.speech.clips import clip
from gm_app.speech.plain import runs, spoken_name
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import Piece, Studio, pieces
from gm_app.speech.voices import SystemVoice, voices_for
from gm_app.text import words
from gm_app.text.lines import Phrase, Seat, line

from ..systems import needs_voices

espeak = pytest.mark.skipif(sys.platform != "linux", reason="about espeak")


@pytest.fixture
def studio():
    notices = []
    studio = Studio(notices.append)
    studio.notices = notices
    yield studio
    studio.close()


def files(studio, part, language, **settings):
    now = VoiceSettings(**settings)
    orders = [studio.order(piece, now) for piece in pieces(line(part), language, names=now.names)]
    return [sound.file for order in orders for sound in order.result()]


def seconds(file):
    with wave.open(str(file)) as sound:
        return sound.getnframes() / sound.getframerate()


@espeak
@pytest.mark.parametrize("language", words.LANGUAGES)
def test_a_system_voice_renders_real_speech_at_the_chosen_rate(studio, language):
    voices = {language: voices_for(language, studio.voices().result())[0].id}
    (usual,) = files(studio, "say-nightfall", language, voices=voices)
    (fast,) = files(studio, "say-nightfall", language, voices=voices, rates={language: 140})
    assert 0.5 < seconds(fast) < seconds(usual) * 0.85 < 5
    assert len(set(usual.read_bytes())) > 200
    assert studio.notices == []


def test_stock_lines_need_no_worker(studio, break_worker):
    break_worker("voices", "raise SystemExit(1)")
    wake = Phrase("say-wake", "card-mother_hen")
    assert files(studio, wake, "zh-TW") == [clip("zh-TW", "母雞請睜眼。")]
    assert files(studio, Seat(7, "Ann"), "zh-TW", names=False) == [clip("zh-TW", "七號，")]
    assert studio.notices == []


@espeak
def test_a_name_is_said_by_a_voice_for_its_script_or_not_at_all(studio):
    assert files(studio, Seat(7, "Ann"), "zh-TW")[1:] == files(studio, Seat(7, "Ann"), "en")[1:]
    assert len(files(studio, Seat(7, "Ann"), "en")) == 2
    assert studio.notices == []
    for name in ("小明", "Ann 小明"):
        assert files(studio, Seat(7, name), "zh-TW") == [clip("zh-TW", "七號，")]
    assert set(studio.notices) == {"voice-notice-no-name-voice"}


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("<b>A</b>", "b A b"),
        ("{ $x }", "x"),
        ("-v", "v"),
        ("[[h@loU]]", "h loU"),
        ("🦊", "fox face"),
        ("Jo 🦊", "Jo"),
        ("Ｊｏ\x01２", "Jo 2"),
        ("Mary-Jane O'Neil", "Mary-Jane O'Neil"),
        ("Bartholomew " * 5, " ".join(["Bartholomew"] * 5)),
    ],
)
@needs_voices
def test_a_name_is_spoken_as_plain_text(studio, name, spoken):
    assert spoken_name(name) == spoken
    _, file = files(studio, Seat(1, name), "en")
    assert file.stat().st_size > 5000
    assert studio.notices == []


def test_text_splits_where_its_script_changes():
    assert runs("小明 Wang 2", "en") == [("zh-TW", "小明"), ("en", "Wang 2")]
    assert runs("007", "zh-TW") == [("zh-TW", "007")]
    assert runs("민수", "en") == [("ko", "민수")]


@needs_voices
def test_a_rewritten_line_or_role_is_rendered_once(studio, break_worker):
    words.use_wording({"en": {"card-rooster": "Big Red"}})
    wake = Phrase("say-wake", "card-rooster")
    (file,) = files(studio, wake, "en")
    assert file.suffix == ".wav"
    break_worker("system", "raise SystemExit(1)")
    restarted = Studio(print)
    assert files(restarted, wake, "en") == [file]
    restarted.close()


@pytest.mark.parametrize(
    ("task", "code", "notice"),
    [
        ("voices", "raise SystemExit(1)", "no-voice"),
        ("voices", "input(); print('[]')", "no-voice"),
        (
            "voices",
            'input(); print(\'[{"id": "a", "name": "A", "locale": "fr"}]\')',
            "no-line-voice",
        ),
        ("system", "raise SystemExit(1)", "failed"),
        ("system", "input(); print('true')", "failed"),
        ("system", "input(); print('Segmentation fault')", "failed"),
    ],
)
@needs_voices
def test_our_recording_stands_in_when_no_voice_works(studio, break_worker, task, code, notice):
    ours = files(studio, "say-daybreak", "en")
    words.use_wording({"en": {"say-daybreak": "Rise and shine!"}})
    break_worker(task, code)
    assert files(studio, "say-daybreak", "en") == ours
    assert studio.notices == [f"voice-notice-{notice}"]


@needs_voices
def test_a_cache_that_cannot_be_written_costs_the_name(studio, home):
    home.write_text("a file where the folder should be")
    assert files(studio, Seat(1, "Ann"), "en") == [clip("en", "Seat 1,")]
    assert studio.notices == ["voice-notice-cache"]


def test_closing_ends_a_hung_worker(studio, break_worker, tmp_path):
    started = tmp_path / "started"
    break_worker("voices", f"import time; open({str(started)!r}, 'w'); time.sleep(600)")
    order = studio.order(Piece("en", "Ann", is_name=True), VoiceSettings())
    while not (started.exists() or order.done()):
        pass
    studio.close()
    assert order.result(timeout=0) == []


def test_the_cache_drops_what_was_wanted_longest_ago(tmp_path):
    cache = Cache(tmp_path, limit=2500)
    for age, key in enumerate("abc"):
        draft = cache.draft()
        draft.write_bytes(bytes(1000))
        os.utime(cache.keep(key, draft), (age, age))
        cache.find("a")
    assert sorted(file.stem for file in tmp_path.glob("*.wav")) == ["a", "c"]


def test_the_best_voice_for_a_language_comes_first():
    locales = ("zh-hk", "zh-cn", "zh-tw", "en-gb", "en-us")
    voices = [SystemVoice(locale, "", locale) for locale in locales]
    assert [voice.id for voice in voices_for("zh-TW", voices)] == ["zh-tw", "zh-cn"]
    assert [voice.id for voice in voices_for("en", voices)] == ["en-us", "en-gb"]


@needs_voices
def test_a_frozen_app_is_its_own_worker(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    executable, *arguments = workers.command("--speech-worker", "voices")
    answer = subprocess.check_output([executable, "-m", "gm_app", *arguments], input=b"{}\n")
    assert b'"locale"' in answer


def test_importing_the_narrator_is_cheap():
    code = "import sys, gm_app.speech.narrator; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gm_app.speech.studio" in loaded
    assert not {"pyttsx3", "PySide6.QtMultimedia", "numpy"}.intersection(loaded)

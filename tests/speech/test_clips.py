"""The shipped recordings, and the commands that need no window."""

import os
import subprocess
import sys

import pytest

from gm_app import doctor
from gm_app.play.registry import GAMES, every_phrase
from gm_app.speech.clips import VOICE, clip, clip_path, every_text
from gm_app.text import words


def nightcall(*arguments):
    """Run the command with no display and no sound device."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM") if sys.platform == "linux" else ()
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment.update(PULSE_SERVER=f"unix:{environment['NIGHTCALL_HOME']}/none", LC_ALL="C.UTF-8")
    command = [sys.executable, "-m", "gm_app", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_every_spoken_text_has_a_clip_and_no_clip_is_left_over():
    texts = every_text(every_phrase())
    assert {("zh-TW", "四十號，"), ("en", "Mother Hen, open your eyes.")} <= set(texts)
    assert [text for text in texts if not clip(*text)] == [], "run packaging/render_voice.py"
    assert set(VOICE.glob("*/*.ogg")) == {clip_path(*text) for text in texts}


def test_the_clips_are_ogg_opus_and_fit_in_6_megabytes_a_game():
    sounds = [file.read_bytes() for file in VOICE.rglob("*.ogg")]
    assert all(sound[:4] == b"OggS" and sound[28:36] == b"OpusHead" for sound in sounds)
    assert 0 < sum(map(len, sounds)) <= 6_000_000 * len(GAMES)


def test_what_is_to_be_recorded_is_listed_without_qt():
    listing = "from gm_app.play.registry import every_phrase; every_phrase()"
    without_qt = "import sys; sys.modules['PySide6'] = None; "
    subprocess.run([sys.executable, "-c", without_qt + listing], check=True)


@pytest.mark.parametrize(
    ("game", "card", "call"),
    [("fox", "mother_hen", "母雞請睜眼。"), ("werewolf", "witch", "女巫請睜眼。")],
)
def test_the_script_is_written_as_audio(tmp_path, game, card, call):
    script = ("script", "--game", game, "--cards", card)
    folder = tmp_path / "new" / "audio"
    assert nightcall(*script, "--audio", folder).returncode == 0
    rows = [row.split("\t") for row in (folder / "lines.tsv").read_text("utf-8").splitlines()]
    printed = nightcall(*script).stdout.splitlines()
    assert [text for *_, text in rows] == [row[4:] for row in printed if row and row[0] != "="]
    assert ["zh-TW", call] in [row[1:] for row in rows]
    for file, language, text in rows:
        assert (folder / file).read_bytes() == clip(language, text).read_bytes()


def test_the_doctor_reports_without_a_display(home):
    result = nightcall("doctor")
    assert result.returncode == 0
    for topic in ("System voice (en)", "Sound device", "Chinese font", f"Data folder: {home}"):
        assert topic in result.stdout


def test_the_doctor_says_how_to_mend_what_is_missing(qapp, home, break_worker, capsys):
    home.write_text("a file where the folder should be")
    break_worker("voices", "raise SystemExit(1)")
    words.use_language("zh-TW")
    assert doctor.report() == 1
    report = capsys.readouterr().out
    assert f"[故障] 資料夾：無法寫入 {home}" in report
    assert "NIGHTCALL_HOME" in report
    assert "系統語音（zh-TW）：沒有" in report


@pytest.mark.parametrize("bundled", [False, True])
def test_the_doctor_advises_pip_only_outside_a_bundle(qapp, home, monkeypatch, capsys, bundled):
    monkeypatch.setattr(doctor.model, "extra_installed", lambda: False)
    monkeypatch.setattr(doctor, "_system_voices", list)
    monkeypatch.setattr("sys.frozen", bundled, raising=False)
    doctor.report()
    assert ("pip install" in capsys.readouterr().out) != bundled

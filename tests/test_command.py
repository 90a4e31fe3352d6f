import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from engine.fox.cards import PRINTED
from engine.werewolf import cards as werewolf_cards
from gm_app import __version__
from gm_app.cli import main
from gm_app.speech.clips import clip
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import Sound, Studio
from gm_app.storage.library import Library
from gm_app.text.words import stock

SCRIPTED = {
    "B": ("吉普賽女巫", "The Old Gypsy Woman"),
    "C": ("衛斯理克拉克", "Wesley Clucker"),
    "D": ("雛雞", "Little Chick"),
    "E": ("小金母雞", "Little Metal Hen"),
    "F": ("公雞", "Rooster"),
    "G": ("母雞", "Mother Hen"),
    "H": ("醫生", "The Doctor"),
    "I": ("瘋狂摔角雞", "El Pollo Loco"),
    "I′": ("瘋狂科學家", "Mad Scientist"),
    "J": ("狐狸", "Foxes"),
    "J′": ("殭屍雞", "Zombie Chicken"),
    "K": ("童軍女訓導", "Den Mother"),
    "L": ("普爾帕廷帝", "Emperor Vulpatine"),
    "M": ("菲莉西亞", "Furlicia"),
    "N": ("魔術師", "The Illusionist"),
    "N′": ("黑武士母狐", "Darth Vixen"),
}


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


def letters(section):
    return [line.split()[0] for line in section.splitlines() if line[:1].isupper()]


def test_the_script_calls_every_role_in_both_languages(capsys):
    assert main(["script"]) == 0
    opening, first, later = capsys.readouterr().out.split("==\n")[1:]
    assert letters(first) == ["A", *(step for step in SCRIPTED if step != "I′"), "O"]
    assert letters(later) == ["A", *(step for step in SCRIPTED if step != "B"), "O"]
    for chinese, english in SCRIPTED.values():
        for call in (f" {chinese}請睜眼。", f" {chinese}請閉眼。", f" {english}, open your eyes."):
            assert call in opening
            assert call in first + later
    assert "天黑請閉眼" in first
    assert "天亮請睜眼" in later


def test_the_script_for_some_cards_in_one_language(capsys):
    main(["script", "--cards", "doctor, Rooster", "--lang", "en"])
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert letters(printed) == list("AFHJO" * 2)


def test_werewolfs_script_numbers_the_steps_of_each_night(capsys):
    cards = ("--cards", "Seer,demon hunter,werewolf")
    main(["script", "--game", "Werewolf", *cards, "--lang", "en", "--style", "brisk"])
    opening, first, later = capsys.readouterr().out.split("==\n")[1:]
    assert "draw a card" in opening
    for night in (first, later):
        called = re.findall(r"^(\d) +(.+), open your eyes", night, re.MULTILINE)
        assert called == [("1", "Werewolves"), ("2", "Seer"), ("3", "Demon Hunter")]
    assert ("Who will you hunt?" in first, "Who will you hunt?" in later) == (False, True)


def test_werewolfs_script_has_every_special_card_by_the_book_unless_told_otherwise(capsys):
    main(["script", "--game", "werewolf"])
    printed = capsys.readouterr().out
    for card in werewolf_cards.PRINTED.specials:
        assert f" {stock('zh-TW', f'wolfcard-{card}')}請" in printed
    assert "Thumb up means good" in printed


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--game", "werewolf", "--cards", "doctor"], 'no card "doctor". The cards are: werewolf'),
        (["--game", "squid"], "invalid choice: 'squid'"),
        (["--cards", "wolf"], f'no card "wolf". The cards are: {", ".join(PRINTED)}'),
        (["--lang", "fr"], "zh-TW, en"),
        (["--lang", ""], "zh-TW, en"),
    ],
)
def test_bad_arguments_are_named(capsys, arguments, complaint):
    with pytest.raises(SystemExit) as stopped:
        main(["script", *arguments])
    assert stopped.value.code == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flag", "printed"), [("--version", f"nightcall {__version__}"), ("--help", "script")]
)
def test_help_and_version(capsys, flag, printed):
    with pytest.raises(SystemExit) as stopped:
        main([flag])
    assert stopped.value.code == 0
    assert printed in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_script():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "gm_app"], env=bare, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "nightcall script" in done.stderr


PRINTING = [
    ["--help"],
    ["--version"],
    ["script", "--help"],
    ["script"],
    ["games", "--json"],
    ["roster", "names.txt"],
    ["balance", "--cards", "fox=1,chicken=5", "--games", "1"],
    ["doctor"],
]


def redirected(arguments, redirection, folder, **options):
    (folder / "names.txt").write_text("Ann\nBo\n")
    shell = ["sh", "-c", f'"$@" {redirection}', "sh"] if redirection else []
    command = [*shell, sys.executable, "-m", "gm_app", *arguments]
    done = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True, **options)
    assert "Traceback" not in done.stderr
    # The advisor's progress and Qt's remarks come before it.
    return done.returncode, done.stderr.splitlines()[-1:]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
@pytest.mark.parametrize(
    ("redirection", "reason"), [(">&-", "it is closed"), (">/dev/full", "the disk is full")]
)
def test_output_that_cannot_be_written_is_named(tmp_path, arguments, redirection, reason):
    said = f"Cannot write to standard output: {reason}."
    assert redirected(arguments, redirection, tmp_path) == (1, [said])


@pytest.mark.parametrize("arguments", [["--version"], ["script"]], ids=" ".join)
def test_a_reader_that_has_left_is_no_fault(tmp_path, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert redirected(arguments, "", tmp_path, stdout=pipe) == (0, [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_command_that_prints_nothing_needs_no_output(tmp_path):
    arguments = ["script", "--cards", "doctor", "--lang", "en", "--audio", "out"]
    assert redirected(arguments, ">&-", tmp_path) == (0, [])
    assert (tmp_path / "out/lines.tsv").exists()


OURS, THEIRS = "Mother Hen, open your eyes.", "Wake up, Mother Hen!"
HEN_IN_ENGLISH = ["script", "--cards", "mother_hen", "--lang", "en"]


@pytest.fixture
def reworded(home):
    """The app is open, and the table has a wake call of its own."""
    with closing(Library.for_the_app(home / "library.sqlite3")) as library:
        wording = {"en": {"say-wake": "Wake up, {role}!"}}
        library.keep("settings", "voice", VoiceSettings(wording=wording))
        yield


def recorded(folder):
    assert main([*HEN_IN_ENGLISH, "--audio", str(folder)]) == 0
    rows = (row.split("\t") for row in (folder / "lines.tsv").read_text("utf-8").splitlines())
    return [(text, (folder / file).read_bytes()) for file, _, text in rows]


def test_the_script_is_printed_and_recorded_in_the_tables_wording(
    reworded, tmp_path, capsys, monkeypatch
):
    def spoken(studio, piece, text, settings):
        (tmp_path / "said.wav").write_text(text)
        return [Sound(tmp_path / "said.wav")]

    monkeypatch.setattr(Studio, "_by_system", spoken)
    main(HEN_IN_ENGLISH)
    printed = [row[4:] for row in capsys.readouterr().out.splitlines() if row and row[0] != "="]
    assert THEIRS in printed
    assert OURS not in printed
    sounds = recorded(tmp_path / "audio")
    assert [text for text, _ in sounds] == printed
    assert dict(sounds)[THEIRS] == THEIRS.encode()


def test_with_no_voice_for_it_the_list_names_the_line_that_stands_in(
    reworded, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(Studio, "_system_voices", lambda studio: [])
    sounds = dict(recorded(tmp_path / "audio"))
    assert THEIRS not in sounds
    assert sounds[OURS] == clip("en", OURS).read_bytes()
    assert "no system voice" in capsys.readouterr().err


def test_a_damaged_library_costs_the_script_only_the_wording(home, capsys):
    home.mkdir()
    (home / "library.sqlite3").write_bytes(b"\xff" * 9000)
    assert main(HEN_IN_ENGLISH) == 0
    printed = capsys.readouterr()
    assert OURS in printed.out
    assert "damaged" in printed.err

import os
import subprocess
import sys

import pytest

from engine.fox.cards import CARDS
from gm_app import __version__
from gm_app.cli import main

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


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--cards", "wolf"], f'no card "wolf". The cards are: {", ".join(CARDS)}'),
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

"""No command prints a control character that came from a name, a file or an argument."""

import json
import unicodedata
from contextlib import suppress

import pytest

from gm_app.cli import main
from gm_app.hidden.own.sets import as_set
from gm_app.play.exchange import exported

from ..own.cards import named
from .games import NAMES, played
from .test_rescue import store

NAME = "A\x1b[2J\x07\r\x9b\u202eB"
SPELT = r"A\u001b[2J\u0007\u000d\u009b\u202eB"


@pytest.fixture
def printed(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)

    def printed(*arguments):
        with suppress(SystemExit):
            main(arguments)
        text = "".join(capsys.readouterr())
        assert {c for c in text if unicodedata.category(c) in ("Cc", "Cf")} == {"\n"}
        return text

    return printed


def test_games_spells_them_out_and_its_json_still_holds_the_name(printed, home):
    names = (f"{NAME}\nC", *NAMES[1:])
    store(home / "library.sqlite3", played(moves=1, names=names).saved)
    assert rf"{SPELT}\u000aC" in printed("games")
    assert json.loads(printed("games", "--json"))[0]["players"] == list(names)


def test_a_list_of_names(printed, tmp_path):
    (tmp_path / "list.txt").write_text("A\u202eB (running late)\nCy", encoding="utf-8")
    assert printed("roster", "list.txt").count(r"A\u202eB") == 3
    assert SPELT in printed("roster", "list.txt", "--column", NAME)


def test_a_set_of_cards(printed, tmp_path):
    (tmp_path / "bad.json").write_bytes(as_set([named("Owl", id=NAME)]))
    assert SPELT in printed("script", "--set", "bad.json")
    assert SPELT in printed("balance", "--set", "bad.json", "--cards", "fox")


@pytest.mark.parametrize("start", [["roster"], ["script", "--cards"], ["games"], ["--listen"]])
def test_an_argument_that_is_refused(printed, start):
    assert SPELT in printed(*start, NAME)


def test_a_game_file_that_is_refused(printed, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for display in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(display, raising=False)
    saved = played(moves=0).saved
    saved.game = NAME
    (tmp_path / "game.json").write_bytes(exported(saved))
    assert SPELT in printed("game.json")

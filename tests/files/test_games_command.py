"""`nightcall games`."""

import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from gm_app.cli import main
from gm_app.storage.library import Library

from .test_library import scribble
from .test_rescue import SAMPLES, WHOLE, game, run_sql, store

STEPS = {
    name: stop["steps"]
    for name, stop in json.loads((SAMPLES / "format-1/stops.json").read_text()).items()
}


@pytest.fixture
def path(home, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    return home / "library.sqlite3"


@pytest.fixture
def sample(path):
    path.parent.mkdir()
    return shutil.copyfile(SAMPLES / "format-1/library.sqlite3", path)


def listed(capsys, *flags):
    status = main(["games", "--json", *flags])
    printed = capsys.readouterr()
    return status, {each["id"]: each for each in json.loads(printed.out)}, printed.err


def files(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def test_every_sample_of_format_1_replays_whole_and_nothing_is_touched(sample, capsys):
    before = files(sample.parent)
    status, games, complaint = listed(capsys, "--check")
    assert (status, complaint) == (0, "")
    assert {name: (each["steps"], each["replays"]) for name, each in games.items()} == {
        name: (steps, steps) for name, steps in STEPS.items()
    }
    assert files(sample.parent) == before


def test_the_facts_of_a_game(path, capsys):
    undone = game(20, "undone")
    undone.cursor = 15
    store(path, WHOLE, undone)
    status, games, _ = listed(capsys)
    assert status == 0
    assert games["fox-finished"] == {
        "id": "fox-finished",
        "game": "fox",
        "over": True,
        "players": list(WHOLE.summary.players),
        "winners": list(WHOLE.summary.winners),
        "steps": 209,
    }
    assert [games["undone"][fact] for fact in ("over", "winners", "steps")] == [False, [], 20]


def test_no_library_is_an_empty_list_and_none_is_made(path, capsys):
    assert listed(capsys, "--check") == (0, {}, "")
    assert main(["games"]) == 0
    assert capsys.readouterr().out == "The library has no games.\n"
    assert not path.parent.exists()


@pytest.mark.parametrize(
    ("sql", "replays", "damaged"),
    [
        ("UPDATE steps SET step = json_set(step, '$.key', 'x') WHERE position = 7", 7, False),
        ("UPDATE steps SET step = '{' WHERE position = 7", 7, True),
        ("DELETE FROM steps WHERE position = 7", 7, True),
        ("UPDATE games SET head = '{' WHERE over", 0, True),
        ("UPDATE setups SET setup = json_set(setup, '$.setup', 1) WHERE game_id = 'game'", 0, True),
        (
            "UPDATE setups SET setup = json_set(setup, '$.setup.deck', json('[]'))"
            " WHERE game_id = 'game'",
            0,
            True,
        ),
    ],
)
def test_a_game_that_falls_short_hides_no_other(path, capsys, sql, replays, damaged):
    store(path, game(), game(5, "sound"))
    run_sql(path, sql)
    status, games, complaint = listed(capsys, "--check")
    assert (status, "damaged" in complaint) == (1, damaged)
    assert (games["game"]["replays"], games["sound"]["replays"]) == (replays, 5)
    assert listed(capsys)[0] == 0


def test_a_record_whose_end_is_missing_falls_short(path, capsys):
    store(path, game(20))
    run_sql(path, "DELETE FROM steps WHERE position > 9")
    status, games, complaint = listed(capsys, "--check")
    assert (status, games["game"]["replays"], "damaged" in complaint) == (1, 10, True)


def test_a_game_that_cannot_be_listed_is_reported(path, capsys):
    store(path, game(), game(5, "sound"))
    run_sql(path, "UPDATE games SET summary = '{' WHERE over")
    status, games, complaint = listed(capsys)
    assert (status, list(games), "damaged" in complaint) == (1, ["sound"], True)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 7"), "newer Nightcall (format 7)"),
        (lambda path: path.write_bytes(b"\xff" * 9000), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: scribble(path, "games_by_date"), "damaged"),
    ],
)
def test_a_library_that_cannot_be_read_is_named(sample, capsys, spoil, cause):
    spoil(sample)
    before = files(sample.parent)
    assert main(["games", "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)
    assert files(sample.parent) == before


def test_it_reads_what_the_open_app_has_just_saved_and_loads_no_qt(path):
    code = (
        "import sys; from gm_app.cli import main; status = main(['games', '--check', '--json']);"
        "sys.exit(status or 'PySide6' in sys.modules)"
    )
    with closing(Library.for_the_app(path)) as library:
        library.save(game(9))
        with Library.reading(SAMPLES / "format-1/library.sqlite3") as sample:
            library.save(sample.load("squid-unfinished"))
        done = subprocess.run([sys.executable, "-c", code], capture_output=True)
        assert done.returncode == 0
        assert sorted(each["replays"] for each in json.loads(done.stdout)) == [9, 110]


def test_it_reads_what_a_killed_app_left_and_changes_none_of_it(path, tmp_path, capsys):
    with closing(Library(tmp_path / "open/library.sqlite3")) as library:
        library.save(game(9))
        shutil.copytree(tmp_path / "open", path.parent)
    before = files(path.parent)
    assert listed(capsys, "--check")[1]["game"]["replays"] == 9
    assert files(path.parent) == before


@pytest.mark.parametrize(
    ("locale", "phrases"),
    [
        ("C", ["Fox & Chicken", "Won by", "209 steps, replayed in full", "the last 3 cannot"]),
        ("zh_TW.UTF-8", ["狐狸與雞", "獲勝", "共 209 步，全部都能重現", "最後 3 步無法重現"]),
    ],
)
def test_the_list_in_words(sample, capsys, monkeypatch, locale, phrases):
    monkeypatch.setenv("LC_ALL", locale)
    run_sql(
        sample, "UPDATE steps SET step = '{' WHERE game_id = 'fox-unfinished' AND position = 100"
    )
    assert main(["games", "--check"]) == 1
    printed = capsys.readouterr().out
    assert [each for each in (*phrases, *STEPS, "小明") if each not in printed] == []

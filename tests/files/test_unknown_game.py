"""A library that holds a kind of game which only a newer Nightcall has."""

import json
from contextlib import closing

import msgspec
import pytest

from gm_app import games_command
from gm_app.play.replay import replay
from gm_app.storage import backups
from gm_app.storage.library import Library

from ..phones.handset import Table
from .test_rescue import END, game


def chess(steps=END):
    return msgspec.structs.replace(game(steps, f"chess-{steps}"), game="chess")


@pytest.mark.parametrize(("steps", "way_in"), [(5, "resume"), (END, "recap")])
def test_it_is_listed_and_opening_it_asks_for_an_update(desk, steps, way_in):
    library = desk.shell.library
    library.save(chess(steps))
    desk.shell.go_home() if way_in == "resume" else desk.shell.show_library()
    desk.settle()
    assert "chess" in desk.text()
    desk.click(way_in)
    assert "This game needs a newer Nightcall" in desk.text()
    assert (library.damage, desk.host.playing) == (None, None)
    assert library.load(f"chess-{steps}") == chess(steps)


def test_the_remote_says_why_it_cannot_be_resumed(qapp):
    table = Table()
    table.host.library.save(chess(5))
    remote = table.remote()
    assert "Needs a newer Nightcall" in remote.text()
    assert "resume-chess-5" not in remote.offers()


def test_it_passes_the_check_and_outlasts_a_restore(home, capsys):
    path = home / "library.sqlite3"
    with closing(Library.for_the_app(path)) as library:
        library.save(msgspec.structs.replace(chess(5), id=chess().id))
    backups.back_up(path)
    with closing(Library.for_the_app(path)) as library:
        library.save(chess())
        library.restore(backups.backups(path)[0], replay)
        assert (library.load(chess().id), library.damage) == (chess(), None)
    assert games_command.run(check=True, as_json=True) == 0
    assert [each["game"] for each in json.loads(capsys.readouterr().out)] == ["chess"]

"""Format 3 kept seats, ballots and picks beside the record. Its games resume with all of them."""

import shutil
from contextlib import closing

import pytest

from gm_app.hidden.commands import GoOn
from gm_app.play.exchange import read_game
from gm_app.play.session import Session
from gm_app.storage.library import Library

from ..files.test_samples import SAMPLES
from ..fox.tables import facts
from .games import card_on, envelopes, until_phase
from .handset import Handset, Table


def test_seats_and_the_ballots_that_were_in(qapp, tmp_path):
    copy = shutil.copyfile(SAMPLES / "format-3/phones.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        table = Table(library)
        table.open_game(library.games(over=False)[0].id)
        phones = {name: Handset(table, name) for name in ("Ann", "Di", "Hal")}
        phones["Di"].tap("seat-2")
        phones = table.restart()
        assert envelopes(table) == {1: 2, 2: 1, 3: 1, 4: 2}
        assert [card_on(phone) for phone in phones.values()] == [["Fox"], ["Chicken"], []]
        table.board.close()


def resumed(table, name):
    table.host.play(Session.resume(table.host.library, read_game(SAMPLES / "format-3" / name)))
    return table.match.game.stage


@pytest.mark.parametrize(
    ("name", "signalling"), [("fox-picks.json", False), ("fox-signal.json", True)]
)
def test_the_picks_of_a_night_step(table, name, signalling):
    step = resumed(table, name)
    assert (step.when.step, step.night.picks["D"], step.signalling) == (
        "D",
        {2: 1, 5: 3},
        signalling,
    )
    table.send(GoOn())
    until_phase(table, "morning")
    assert [fact["player"] for fact in facts(table.match, "signal")] == [1]


def test_accusations_and_who_is_ready_to_vote(table):
    day = resumed(table, "fox-accusing.json")
    assert (day.fingers, day.ready) == ({3: 1}, {4})

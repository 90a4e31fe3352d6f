"""Files of format 1, which every later version must open."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from engine.fox.table import HouseRules
from gm_app.play.exchange import read_game
from gm_app.play.preferences import Preferences
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.storage.library import Library

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def library(tmp_path):
    copy = shutil.copyfile(SAMPLES / "library-1.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        yield library


def check_resumes_and_retells(saved):
    session = Session.resume(Library(None), saved)
    assert not session.diverged
    assert session.game.summary() == saved.summary
    assert bool(session.match.undone) != saved.summary.over
    kind = game_kind(saved.game)
    chapters = kind.retell(msgspec.convert(saved.setup, kind.setup_type), saved.events())
    assert any("小明" in sentence for chapter in chapters for sentence in chapter.sentences)


def test_settings_and_shelves(library):
    preferences = library.kept("settings", "app", Preferences)
    assert (preferences.language, preferences.theme) == ("zh-TW", "light")
    assert library.kept("groups", "週五團", list[str])[:2] == ["Ann", "小明"]
    assert len(library.kept("decks", "Nine", tuple[str, ...])) == 9
    assert library.kept("house-rules", "Open cards", HouseRules) == HouseRules(reveal="all")


@pytest.mark.parametrize("game", ["fox", "squid"])
@pytest.mark.parametrize("over", [False, True])
def test_stored_games(library, game, over):
    (listing,) = (each for each in library.games(over=over) if each.game == game)
    check_resumes_and_retells(library.load(listing.id))


def test_an_exported_game():
    check_resumes_and_retells(read_game(SAMPLES / "game-1.json"))


STOPS = json.loads((SAMPLES / "format-1/stops.json").read_text())


def check_stops_where_it_did(saved):
    session, stop = Session.resume(Library(None), saved), STOPS[saved.id]
    assert not session.diverged
    assert (len(saved.steps), len(session.match.undone)) == (stop["steps"], stop["undone"])
    assert [question.key for question in session.match.questions] == stop["asked"]
    if saved.game == "fox":
        seats = session.game.public_view().seats
        assert {str(seat.id): seat.out for seat in seats if seat.out} == stop["out"]


@pytest.mark.parametrize("name", STOPS)
def test_games_with_amends_undone_steps_and_comings_and_goings(tmp_path, name):
    copy = shutil.copyfile(SAMPLES / "format-1/library.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        check_stops_where_it_did(library.load(name))


@pytest.mark.parametrize("game", ["fox", "squid"])
@pytest.mark.parametrize("state", ["finished", "unfinished"])
def test_the_same_games_exported(game, state):
    check_stops_where_it_did(read_game(SAMPLES / f"format-1/{game}-{state}.json"))

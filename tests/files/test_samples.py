"""Files of format 1, which every later version must open."""

import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from engine.fox.table import HouseRules
from gm_app.games import game_kind
from gm_app.preferences import Preferences
from gm_app.session import Session
from gm_app.storage.exchange import read_game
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

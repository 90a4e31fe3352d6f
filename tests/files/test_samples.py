"""Files of each format, which every later version must open."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from engine.fox.setup import HouseRules
from gm_app.fox.workshop import WORKSHOP
from gm_app.hidden.own.sets import read_set
from gm_app.hidden.own.shelf import kept_cards
from gm_app.play.exchange import exported, read_game
from gm_app.play.images import decoded
from gm_app.play.preferences import Preferences
from gm_app.play.registry import game_kind
from gm_app.play.replay import replay
from gm_app.play.session import Session
from gm_app.storage.library import Library

from ..evening import Evening
from .write_samples import stop_of, write

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def library(tmp_path):
    copy = shutil.copyfile(SAMPLES / "library-1.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        yield library


def check_resumes_and_retells(saved):
    session = Session.resume(Library(None), saved)
    assert not session.diverged
    assert session.match.game.summary() == saved.summary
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


def check_stops_where_it_did(saved, stops=STOPS):
    assert not Session.resume(Library(None), saved).diverged
    now, then = stop_of(saved), stops[saved.id]
    assert now == {fact: then[fact] for fact in now}


@pytest.mark.parametrize("name", STOPS)
def test_games_with_amends_undone_steps_and_comings_and_goings(tmp_path, name):
    copy = shutil.copyfile(SAMPLES / "format-1/library.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        check_stops_where_it_did(library.load(name))


@pytest.mark.parametrize("game", ["fox", "squid"])
@pytest.mark.parametrize("state", ["finished", "unfinished"])
def test_the_same_games_exported(game, state):
    check_stops_where_it_did(read_game(SAMPLES / f"format-1/{game}-{state}.json"))


def contents(path):
    """Its format, and all that can be read of it, without upgrading it."""
    with closing(sqlite3.connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        places = db.execute("SELECT shelf, name FROM kept").fetchall()
    with Library.reading(path) as library:
        listings = library.games(over=False) + library.games(over=True)
        games = [library.load(each.id) for each in listings]
        kept = {place: library.kept(*place, object) for place in places}
        assert (library.fault, library.damage) == (None, None)
    return version, listings, games, kept


@pytest.mark.parametrize("older", [1, 2, 3])
def test_an_older_library_becomes_format_4_with_all_that_it_held(tmp_path, older):
    copy = shutil.copyfile(
        SAMPLES / f"format-{older}/library.sqlite3", tmp_path / "library.sqlite3"
    )
    version, *held = contents(copy)
    assert version == older and held[1]
    with closing(Library.for_the_app(copy)) as library:
        assert contents(copy) == (4, *held)
        for saved in held[1]:
            library.save(saved, len(saved.steps))
    assert contents(copy) == (4, *held)


def test_the_picture_that_format_3_held_twice_is_held_once(tmp_path):
    copy = shutil.copyfile(SAMPLES / "format-3/library.sqlite3", tmp_path / "library.sqlite3")
    assert copy.read_bytes().count(b"data:image/png") == 2
    Library(copy).close()
    assert copy.read_bytes().count(b"data:image/png") == 1


def test_a_game_of_format_1_is_exported_as_format_4():
    before = json.loads((SAMPLES / "format-1/fox-unfinished.json").read_bytes())
    after = json.loads(exported(read_game(SAMPLES / "format-1/fox-unfinished.json")))
    assert (before["version"], after["version"]) == (1, 4)
    assert after["saved"] == before["saved"] | {"aside": None, "best": None}


def check_the_game_of_format_2(saved):
    match, agreed = replay(saved)
    assert (agreed, len(match.undone)) == (len(saved.steps), 1)
    assert "revise" in {entry.kind for entry in match.entries}
    assert {"day1/vote/hand2", "day1/vote/raised", "day1/vote/rest"} <= {
        entry.key for entry in match.entries
    }
    seats = match.game.public_view().seats
    assert {seat.id: seat.out for seat in seats if seat.out} == {5: "eaten", 7: "exiled"}
    assert [question.key for question in match.questions] == ["day1/dusk/next", "day1/dusk/accuse"]


def test_an_exported_game_of_format_2():
    check_the_game_of_format_2(read_game(SAMPLES / "format-2/fox-unfinished.json"))


def test_a_library_of_format_2(tmp_path):
    copy = shutil.copyfile(SAMPLES / "format-2/library.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        assert [each.id for each in library.games(over=False)] == ["fox-unfinished"]
        check_the_game_of_format_2(library.load("fox-unfinished"))
        assert library.names("groups") == ["週五團"]
        assert library.kept("groups", "Forgotten", list[str]) is None


def test_a_brisk_game_of_format_2_resumes_with_its_speaker_timer_and_notes(qapp):
    evening = Evening()
    saved = read_game(SAMPLES / "format-2/fox-brisk.json")
    evening.host.play(Session.resume(evening.host.library, saved))
    assert saved.cursor == len(evening.match.entries)
    assert evening.match.setup.rules == HouseRules(abstain=True, roll_call="brisk")
    assert (evening.host.state.floor.waiting, evening.host.timer.text) == (
        (3, 2, 1, 7, 6, 5),
        "0:35",
    )
    assert saved.aside.notes == {2: "說自己是醫生"}


def check_the_cards_of_format_3(cards):
    goat, goose, owl = cards
    assert (goat.deed, goat.once, goose.name["zh-TW"], goose.step) == (
        "by_hand",
        True,
        "大白鵝",
        "G",
    )
    assert (owl.side, decoded(owl.picture).pixelColor(0, 0).name()) == ("foxes", "#008080")


def check_the_game_of_format_3(saved):
    match, agreed = replay(saved)
    assert agreed == len(saved.steps)
    check_the_cards_of_format_3(match.setup.own_cards)
    assert [question.key for question in match.questions] == ["night1/O/announce"]
    assert [each.kind for each in match.game.night.result().reasons] == [
        "aimed",
        "shielded",
        "by_hand",
    ]


def test_a_set_a_game_and_a_library_of_format_3(qapp, tmp_path):
    check_the_cards_of_format_3(read_set(SAMPLES / "format-3/cards.json"))
    check_the_game_of_format_3(read_game(SAMPLES / "format-3/fox-own-cards.json"))
    copy = shutil.copyfile(SAMPLES / "format-3/library.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        check_the_cards_of_format_3(kept_cards(library, WORKSHOP))
        check_the_game_of_format_3(library.load("fox-own-cards"))


def test_the_samples_since_format_4_and_those_that_would_be_written_today(qapp, tmp_path):
    write(tmp_path / "today", [SAMPLES / "format-2/fox-brisk.json"])
    for folder in (*SAMPLES.glob("format-[4-9]"), tmp_path / "today"):
        stops = json.loads((folder / "stops.json").read_text())
        copy = shutil.copyfile(folder / "library.sqlite3", tmp_path / f"{folder.name}.sqlite3")
        with closing(Library(copy)) as library:
            for name in stops:
                check_stops_where_it_did(library.load(name), stops)
                check_stops_where_it_did(read_game(folder / f"{name}.json"), stops)
            (card,) = kept_cards(library, WORKSHOP)
            assert decoded(card.picture).pixelColor(0, 0).name() == "#008080"
            assert replay(library.load("fox-own-cards"))[0].setup.own_cards == (card,)


def check_the_vote_of_format_4(saved):
    """Seat 4 changed its ballot, and the moderator entered that of seat 8, which has no phone."""
    match, agreed = replay(saved)
    assert agreed == len(saved.steps)
    assert (len(set(match.setup.people)), match.setup.rules.call_spent) == (9, "unseen")
    assert match.game.stage.vote.envelopes == {1: 3, 4: 1, 5: 1, 8: 3}
    match.undo()
    assert match.game.stage.vote.envelopes == {1: 3, 4: 1, 5: 1}


def test_a_game_of_format_4_resumes_with_the_ballots_that_were_in(tmp_path):
    check_the_vote_of_format_4(read_game(SAMPLES / "format-4/fox-ballots.json"))
    copy = shutil.copyfile(SAMPLES / "format-4/library.sqlite3", tmp_path / "library.sqlite3")
    with closing(Library(copy)) as library:
        check_the_vote_of_format_4(library.load("fox-ballots"))

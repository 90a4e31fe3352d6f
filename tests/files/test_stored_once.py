"""A picture is stored once, a click writes little, and what cannot be written waits, once."""

import gc
import shutil
import sqlite3
import tracemalloc
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from gm_app.fox.workshop import WORKSHOP
from gm_app.hidden.own.shelf import kept_cards
from gm_app.play.exchange import exported, game_in
from gm_app.play.replay import replay
from gm_app.play.session import Session
from gm_app.storage import backups
from gm_app.storage.library import Library, LibraryError

from .games import played
from .test_library import is_stored, move, scribble, stocked
from .test_rescue import SAMPLES, opened, restored, run_sql
from .write_samples import pictured_card, played_with

pytestmark = pytest.mark.usefixtures("qapp")

SIZE = 60_000
OWN = tuple(pictured_card(number, SIZE) for number in range(3))


@pytest.fixture
def path(home):
    return home / "library.sqlite3"


def stock(library, games=1):
    library.keep_all(WORKSHOP.shelf, {card.id: card for card in OWN})
    return [played_with(OWN, library, moves=3) for _ in range(games)]


def pictures_in(path):
    with closing(sqlite3.connect(path)) as db:
        return "".join(db.iterdump()).count("data:image/")


def cards_of(saved):
    return replay(saved)[0].setup.own_cards


def test_games_and_the_shelf_share_a_picture_until_the_last_of_them_goes(path):
    with opened(path) as library:
        first, second = stock(library, games=2)
        assert pictures_in(path) == 3
        library.delete(first.saved.id)
        library.forget(WORKSHOP.shelf, "owl0")
        library.keep(WORKSHOP.shelf, "owl1", replace(OWN[1], picture="farm/goose"))
        assert cards_of(library.load(second.saved.id)) == OWN
        library.delete(second.saved.id)
        assert (pictures_in(path), kept_cards(library, WORKSHOP)[-1]) == (1, OWN[2])
        library.forget(WORKSHOP.shelf, "owl2")
        assert (pictures_in(path), library.damage) == (0, None)


def test_two_cards_can_swap_their_pictures(path):
    swapped = replace(OWN[0], picture=OWN[1].picture), replace(OWN[1], picture=OWN[0].picture)
    with opened(path) as library:
        for cards in (OWN[:2], swapped):
            library.keep_all(WORKSHOP.shelf, {card.id: card for card in cards})
        assert kept_cards(library, WORKSHOP) == swapped


def test_an_exported_game_holds_its_pictures(path):
    with opened(path) as library:
        (session,) = stock(library)
        assert cards_of(game_in(exported(library.load(session.saved.id)))) == OWN


def test_a_click_writes_neither_a_picture_nor_the_set_up(path):
    with opened(path) as library:
        (session,) = stock(library)
        statements = []
        library._db.set_trace_callback(statements.append)
        move(session)
        session.undo()
        session.save_aside()
        assert "own_cards" not in "".join(statements)
        assert 0 < len("".join(statements)) < SIZE / 10
        assert is_stored(session, path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"\xff" * 9000),
        lambda path: scribble(path, "pictures"),
        lambda path: scribble(path, "setups"),
        lambda path: run_sql(path, "UPDATE pictures SET url = replace(url, 'A', 'B')"),
    ],
)
def test_pictures_come_back_from_a_backup(path, spoil):
    with opened(path) as library:
        (session,) = stock(library)
        backups.back_up(path)
        move(session)
    spoil(path)
    assert cards_of(restored(path)[session.saved.id]) == OWN
    with opened(path) as library:
        assert (kept_cards(library, WORKSHOP), pictures_in(path)) == (OWN, 3)


def test_a_picture_comes_back_from_a_backup_of_format_3(path):
    (path.parent / "backups").mkdir(parents=True)
    for copy in (path, path.parent / "backups/library-2020-01-01.1.sqlite3"):
        shutil.copyfile(SAMPLES / "format-3/library.sqlite3", copy)
    with opened(path) as library:
        cards = kept_cards(library, WORKSHOP)
        move(Session.resume(library, library.load("fox-own-cards")))
    scribble(path, "pictures")
    assert cards_of(restored(path)["fox-own-cards"]) == cards


def test_pictures_are_salvaged_without_a_backup(path):
    with opened(path) as library:
        (session,) = stock(library)
    scribble(path, "sqlite_autoindex_pictures_1")
    assert cards_of(restored(path)[session.saved.id]) == OWN


def test_a_lost_picture_is_named_as_damage_and_costs_no_game(path):
    with opened(path) as library:
        (session,) = stock(library)
    run_sql(path, "DELETE FROM pictures WHERE rowid = 1")
    without = (replace(OWN[0], picture=""), *OWN[1:])
    with opened(path) as library:
        assert cards_of(library.load(session.saved.id)) == without
        assert library.damage.cause == "damaged"
    assert cards_of(restored(path)[session.saved.id]) == without


def test_memory_stays_level_while_the_library_cannot_be_opened_and_nothing_is_lost(path):
    first = Library.for_the_app(path)
    stock(first, games=0)
    with opened(path) as second:
        assert kept_cards(second, WORKSHOP) == OWN
        session = played_with(OWN, second, moves=3)
        tracemalloc.start()
        for turn in range(30):
            second.save_again()
            session.save()
            with suppress(LibraryError):
                second.keep(WORKSHOP.shelf, "owl0", replace(OWN[0], name={"en": f"Owl {turn}"}))
        gc.collect()
        grown, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert grown < 3 * SIZE
        assert second.count(over=False) == 1
        first.close()
        second.save_again()
        assert not second.waiting
    with opened(path) as library:
        assert is_stored(session, path)
        assert cards_of(library.load(session.saved.id)) == OWN
        assert kept_cards(library, WORKSHOP)[0].name == {"en": "Owl 29"}


def test_a_game_deleted_while_the_library_cannot_be_opened_goes_when_it_opens(path):
    game_id = stocked(path)
    first = Library.for_the_app(path)
    with opened(path) as second:
        tonight = played(library=second, moves=1).saved.id
        for each in (game_id, tonight):
            with pytest.raises(LibraryError):
                second.delete(each)
        first.close()
        second.save_again()
        assert (second.fault, second.waiting, second.games(over=False)) == (None, False, [])


def test_what_a_full_library_cannot_keep_is_read_from_memory_and_written_later(path):
    stocked(path)
    with opened(path) as library:
        library._db.execute("PRAGMA max_page_count = 1")
        for value in ("a" * 9000, "b" * 9000):
            with pytest.raises(LibraryError, match="full"):
                library.keep("groups", "Sunday", [value])
        with pytest.raises(LibraryError, match="full"):
            library.forget("groups", "Friday")
        library.save_again()
        assert library.names("groups") == ["Sunday"]
        assert library.kept("groups", "Sunday", list) == ["b" * 9000]
        assert library.kept("groups", "Friday", list) is None
        library._db.execute("PRAGMA max_page_count = 100000")
        library.save_again()
        assert not library.waiting
    with opened(path) as library:
        assert library.names("groups") == ["Sunday"]
        assert library.kept("groups", "Sunday", list) == ["b" * 9000]

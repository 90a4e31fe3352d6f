"""The library under real faults."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from engine.game import Summary
from engine.match import Entry
from gm_app.hidden.finish import score
from gm_app.play.exchange import exported, game_in, take_in
from gm_app.play.session import Session
from gm_app.squid.evening import seated
from gm_app.storage import backups
from gm_app.storage.library import Library, LibraryError, Listing
from gm_app.storage.standings import Standing, standings, tonight

from ..random_play import random_answer
from .games import NAMES, played, setup_of

pytestmark = pytest.mark.usefixtures("qapp")


def unsaved(session):
    """Why its last save failed, if it did."""
    return next((each.error for each in session.library.unsaved), None)


@pytest.fixture
def path(home):
    return home / "library.sqlite3"


def stocked(path):
    """A closed library with a group and an unfinished game, whose id is returned."""
    with closing(Library.for_the_app(path)) as library:
        library.keep("groups", "Friday", ["Ann"])
        return played(library=library, moves=10).saved.id


def move(session):
    session.enter(random_answer(session.match, Random(0)))


def is_stored(session, path):
    with closing(Library(path)) as library:
        stored = library.load(session.saved.id)
    return (stored.steps, stored.cursor) == (session.saved.steps, session.saved.cursor)


def scribble(path, table):
    """Overwrite the first page of a table."""
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def test_a_full_library_catches_up_when_there_is_room(path):
    with closing(Library.for_the_app(path)) as library:
        session = played(library=library, moves=3)
        library._db.execute("PRAGMA max_page_count = 1")
        while not unsaved(session):
            move(session)
        assert unsaved(session).cause == "full"
        move(session)
        library._db.execute("PRAGMA max_page_count = 100000")
        session.save()
        assert unsaved(session) is None
        assert is_stored(session, path)


def test_a_failed_save_is_made_good_by_whoever_saves_next(path):
    with closing(Library.for_the_app(path)) as library, closing(sqlite3.connect(path)) as other:
        session = played(library=library, moves=9)
        other.execute("BEGIN IMMEDIATE")
        session.match.undo()
        session.enter(Entry("correction", "rename", (1, "Zed")))
        assert unsaved(session).cause == "busy"
        other.rollback()
        resumed = Session.resume(library, session.saved)
        resumed.save()
        assert is_stored(resumed, path)


@contextmanager
def write_protected(folder):
    """Root may write anywhere, so root becomes nobody for the while."""
    everything = [folder, *folder.iterdir()]
    for each in everything:
        each.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for each in everything:
            each.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder_still_resumes_and_saves_later():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "library.sqlite3"
        game_id = stocked(path)
        before = path.read_bytes()
        with write_protected(path.parent):
            library = Library.for_the_app(path)
            assert library.kept("groups", "Friday", list) == ["Ann"]
            session = Session.resume(library, library.load(game_id))
            move(session)
            assert unsaved(session).cause == "read-only"
        assert path.read_bytes() == before
        session.save()
        assert unsaved(session) is None
        assert is_stored(session, path)
        library.close()


def test_a_second_instance_waits_and_a_killed_one_leaves_no_lock(path):
    game_id = stocked(path)
    holding = (
        "import sys, pathlib; from gm_app.storage.library import Library;"
        "library = Library.for_the_app(pathlib.Path(sys.argv[1]));"
        "print(library.fault, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", holding, path], **pipes) as first:
        assert first.stdout.readline() == "None\n"
        second = Library.for_the_app(path)
        assert second.names("groups") == ["Friday"]
        assert second.games(over=False) == []
        session = played(library=second, moves=4)
        assert unsaved(session).cause == "second"
        first.kill()
    session.save()
    assert unsaved(session) is None
    assert {each.id for each in second.games(over=False)} == {game_id, session.saved.id}
    assert is_stored(session, path)
    second.close()


def test_an_import_into_the_stand_in_cannot_replace_a_stored_game(path):
    first = Library.for_the_app(path)
    session = played(library=first, moves=4)
    earlier = exported(session.saved)
    move(session)
    second = Library.for_the_app(path)
    with pytest.raises(LibraryError):
        take_in(second, game_in(earlier))
    first.close()
    second.try_again()
    assert second.count(over=False) == 2
    assert is_stored(session, path)
    second.close()


def test_an_older_release_that_is_open_keeps_the_library(path):
    stocked(path)
    older = (
        "import sqlite3, sys; held = sqlite3.connect(sys.argv[1], timeout=0);"
        "held.execute('PRAGMA journal_mode = OFF'); held.execute('BEGIN EXCLUSIVE');"
        "print('held', flush=True); input()"
    )
    command = [sys.executable, "-c", older, path.with_suffix(".lock")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline()
        library = Library.for_the_app(path)
        assert library.fault.cause == "second"
        first.kill()
    with closing(library):
        library.try_again()
        assert library.fault is None


def test_a_row_that_is_nested_too_deep_is_damage(path):
    stocked(path)
    deep = '{"value":' + "[" * 100_000
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE steps SET step = ?", (deep,))
    with closing(Library.for_the_app(path)) as library, pytest.raises(LibraryError):
        library.load(library.games(over=False)[0].id)
    assert library.damage


def test_junk_in_the_lock_file_blocks_nothing(path):
    stocked(path)
    path.with_suffix(".lock").write_text("1234\n" * 200)
    with closing(Library.for_the_app(path)) as library:
        assert library.fault is None


def run_sql(sql):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(sql)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (run_sql("PRAGMA user_version = 5"), "newer"),
        (run_sql("PRAGMA user_version = 0"), "damaged"),
        (run_sql("PRAGMA user_version = 16777218"), "damaged"),
        (run_sql("DROP TABLE kept"), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
    ],
)
def test_a_library_that_is_not_ours_to_write_is_left_alone(path, spoil, cause):
    stocked(path)
    backups.back_up(path)
    spoil(path)
    before = path.read_bytes()
    with closing(Library.for_the_app(path)) as library:
        session = played(library=library, moves=5)
        assert unsaved(session).cause == cause
        assert library.load(session.saved.id).steps == session.saved.steps
    assert path.read_bytes() == before


def test_backups_roll_and_damage_never_replaces_one(path):
    stocked(path)
    for day in range(1, 5):
        backups.back_up(path)
        backups.todays(path).rename(path.parent / "backups" / f"library-2000-01-0{day}.sqlite3")
    backups.back_up(path)
    kept = {each: each.read_bytes() for each in backups.backups(path)}
    assert [each.stem[-2:] for each in kept][1:] == ["04", "03"]
    scribble(path, "steps")
    with pytest.raises(LibraryError, match="damaged"):
        backups.back_up(path)
    assert {each: each.read_bytes() for each in (path.parent / "backups").iterdir()} == kept


def test_restoring_keeps_the_damaged_file_and_what_is_newer_in_it(path):
    old = stocked(path)
    backups.back_up(path)
    newer = stocked(path)
    scribble(path, "kept")
    with closing(Library.for_the_app(path)) as library:
        tonight = played(library=library, moves=2).saved.id
        aside = library.restore(backups.backups(path)[0])
        assert (library.fault, library.damage) == (None, None)
    with closing(Library(path)) as library:
        assert {each.id for each in library.games(over=False)} == {old, newer, tonight}
        assert library.names("groups") == ["Friday"]
    assert b"\xff" * 512 in aside.read_bytes()


def test_a_damaged_backup_changes_nothing(path):
    game_id = stocked(path)
    backups.back_up(path)
    scribble(backups.todays(path), "steps")
    with closing(Library.for_the_app(path)) as library:
        with pytest.raises(LibraryError, match="damaged"):
            library.restore(backups.todays(path))
        assert library.load(game_id).cursor


def test_one_damaged_game_hides_no_other(path):
    spoilt, sound = stocked(path), stocked(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET summary = '{' WHERE id = ?", (spoilt,))
    with closing(Library.for_the_app(path)) as library:
        assert [each.id for each in library.games(over=False)] == [sound]
        assert library.damage.cause == "damaged"


def test_standings_never_merge_namesakes():
    def game(when, players, winners, kind="fox"):
        return Listing(str(when), kind, when, Summary(players, 1, True, winners))

    finished = [
        game(1, ("Ann", "Bo", ""), ("Ann", "")),
        game(2, ("Ann", "Bo", "Ann"), ("Ann", "Bo")),
        game(3, ("Ann", "Bo"), ("Ann",), "squid"),
    ]
    assert standings(finished, "fox") == [
        Standing("Ann", 1, 1),
        Standing("Ann", 1, 1, shared_on=2),
        Standing("Bo", 2, 1),
        Standing("Ann", 1, 0, shared_on=2),
    ]


def test_standings_count_every_spelling_as_one_player_under_the_latest():
    finished = [
        Listing(name, "fox", when, Summary((name, "\u3164"), 1, True, (name,)))
        for when, name in ((2, "ＡＮＮ"), (3, "Ann"), (1, "ann\u200b"))
    ]
    assert standings(finished, "fox") == [Standing("Ann", 3, 3)]


def test_the_evenings_score_follows_a_name_however_it_is_spelt():
    library = Library(None)
    for names in ([name.lower() for name in NAMES], NAMES):
        saved = played(library=library, names=tuple(names)).saved
        series = played("squid", library=library, names=tuple(names)).saved
    wins = dict(score(library, saved).wins)
    assert wins == {name: 2 if name in saved.summary.winners else 0 for name in NAMES}
    shouted = setup_of("squid", [name.upper() for name in NAMES])
    assert [team.wins for team in seated(library, shouted).teams] == [
        2 if name in series.summary.winners else 0 for name in NAMES[:3]
    ]


def test_an_evening_ends_at_a_long_break_and_not_at_midnight():
    hours = (0, 20, 22, 23.5, 25, 40)
    games = [Listing(str(at), "fox", at * 3600, Summary((), 1, True)) for at in hours]
    assert [each.id for each in tonight(games, 25 * 3600)] == ["25", "23.5", "22", "20"]
    assert [each.id for each in tonight(games, 40 * 3600)] == ["40"]
    assert tonight(games, 50 * 3600) == []

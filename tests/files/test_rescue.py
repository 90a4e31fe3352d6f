"""What a restore keeps, the order of the backups, and a library damaged at random."""

import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest

from engine.game import Summary
from gm_app.play.exchange import read_game
from gm_app.play.replay import replay
from gm_app.storage import backups
from gm_app.storage.library import Library, LibraryError
from gm_app.storage.saved import Step
from gm_app.text import words

from .test_library import scribble

SAMPLES = Path(__file__).parents[1] / "samples"
WHOLE = read_game(SAMPLES / "format-1/fox-finished.json")
END = len(WHOLE.steps)


@pytest.fixture
def path(home):
    return home / "library.sqlite3"


def game(steps=END, name="game"):
    """The sample game after so many steps. The further it got, the earlier the clock stood."""
    saved = msgspec.structs.replace(
        WHOLE, id=name, steps=WHOLE.steps[:steps], cursor=steps, updated=1e9 - steps
    )
    saved.summary = replay(saved)[0].game.summary()
    return saved


def opened(path):
    return closing(Library.for_the_app(path))


def store(path, *games):
    with opened(path) as library:
        for saved in games:
            library.save(saved)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)


def restored(path):
    """Every game in the library, after a restore from the backup that is offered first."""
    with opened(path) as library:
        library.restore(next(iter(backups.backups(path)), None), replay)
    with opened(path) as library:
        listings = library.games(over=False) + library.games(over=True)
        games = {each.id: library.load(each.id) for each in listings}
        assert (library.fault, library.damage) == (None, None)
    return games


def test_a_game_played_on_after_the_clock_was_set_back_is_kept(path):
    store(path, game(20))
    backups.back_up(path)
    store(path, game(60), game(5, "other"))
    scribble(path, "kept")
    assert restored(path) == {"game": game(60), "other": game(5, "other")}


def test_steps_undone_since_the_backup_stay_undone(path):
    store(path, game(60))
    backups.back_up(path)
    store(path, undone := msgspec.structs.replace(game(60), cursor=50))
    assert restored(path) == {"game": undone}


def test_groups_decks_and_settings_come_from_the_library_and_the_evening(path):
    with opened(path) as library:
        for name in ("changed", "forgotten", "garbled", "tonight"):
            library.keep("groups", name, "backup")
        backups.back_up(path)
        for name in ("changed", "new", "tonight"):
            library.keep("groups", name, "library")
        library.forget("groups", "forgotten")
    run_sql(path, "UPDATE kept SET value = CAST(x'22ff' AS TEXT) WHERE name = 'garbled'")
    run_sql(path, "PRAGMA user_version = 0")
    with opened(path) as library:
        with pytest.raises(LibraryError):
            library.keep("groups", "tonight", "evening")
        library.restore(backups.backups(path)[0])
        kept = {name: library.kept("groups", name, str) for name in library.names("groups")}
    assert kept == {
        "changed": "library",
        "garbled": "backup",
        "new": "library",
        "tonight": "evening",
    }


def test_a_deleted_game_stays_deleted_but_a_lost_one_comes_back(path):
    store(path, *(game(5, name) for name in ("deleted", "lost", "again")))
    backups.back_up(path)
    with opened(path) as library:
        library.delete("deleted")
        library.delete("again")
        library.save(game(5, "again"))
    scribble(path, "games")
    assert restored(path) == {name: game(5, name) for name in ("lost", "again")}


def test_a_game_deleted_and_imported_again_before_the_backup_comes_back(path):
    with opened(path) as library:
        library.delete("game")
        library.save(game(5))
    backups.back_up(path)
    path.write_bytes(b"\xff" * 9000)
    assert restored(path) == {"game": game(5)}


def test_lost_steps_are_filled_in_from_the_backup(path):
    store(path, game(40))
    backups.back_up(path)
    store(path, game())
    run_sql(path, "UPDATE steps SET step = '{' WHERE position = 10")
    run_sql(path, "DELETE FROM steps WHERE position = 39")
    assert restored(path) == {"game": game()}


def test_a_game_goes_on_from_before_a_step_that_no_copy_has(path):
    store(path, game(40))
    backups.back_up(path)
    store(path, game())
    run_sql(path, "UPDATE steps SET step = '{' WHERE position = 90")
    saved = restored(path)["game"]
    assert (saved.steps, saved.cursor) == (WHOLE.steps[:90], 90)
    assert saved.summary == Summary(WHOLE.summary.players, WHOLE.summary.progress, over=False)


def test_steps_that_the_table_took_back_fill_nothing_in(path):
    earlier = game(40)
    earlier.steps[20] = Step("answer", "taken/back", True, False, [])
    store(path, earlier)
    backups.back_up(path)
    store(path, game(60))
    run_sql(path, "DELETE FROM steps WHERE position = 30")
    assert restored(path)["game"].steps == WHOLE.steps[:30]


def test_a_lost_head_is_taken_from_the_backup_and_the_later_steps_are_kept(path):
    store(path, game(40))
    backups.back_up(path)
    store(path, game(60))
    scribble(path, "games")
    saved = restored(path)["game"]
    assert (saved.steps, saved.cursor) == (WHOLE.steps[:60], 60)


def test_a_game_not_played_since_is_taken_from_the_backup(path):
    store(path, game(40))
    backups.back_up(path)
    run_sql(path, "UPDATE steps SET step = replace(step, 'night1', 'nigXt1')")
    assert restored(path) == {"game": game(40)}


@pytest.mark.parametrize(
    "garbling",
    [
        "UPDATE steps SET step = replace(step, 'opening', 'openinX')",
        "UPDATE setups SET setup = replace(setup, 'deck', 'decX')",
    ],
)
def test_damage_that_reads_well_but_does_not_replay_gives_way_to_the_backup(path, garbling):
    store(path, game(40))
    backups.back_up(path)
    store(path, game(60))
    run_sql(path, garbling)
    assert restored(path) == {"game": game(40)}


def test_a_game_that_is_shorter_than_its_backup_but_sound_is_kept(path):
    store(path, game(60))
    backups.back_up(path)
    store(path, game(40))
    assert restored(path) == {"game": game(40)}


@pytest.mark.parametrize("index", ["sqlite_autoindex_games_1", "games_by_date"])
def test_a_damaged_index_costs_no_game_even_without_a_backup(path, index):
    store(path, game(5), game(9, "other"))
    scribble(path, index)
    assert restored(path) == {"game": game(5), "other": game(9, "other")}


def test_a_library_that_was_cut_short_gives_up_what_is_left(path):
    store(path, game(5, "early"), game(name="late"))
    path.write_bytes(path.read_bytes()[:-4096])
    games = restored(path)
    assert games["early"] == game(5, "early")
    assert 100 < games["late"].cursor < END


def test_a_game_that_could_not_be_saved_outlives_the_restore(path):
    store(path, game(40))
    backups.back_up(path)
    scribble(path, "steps")
    with opened(path) as library:
        with pytest.raises(LibraryError):
            library.save(game(60), since=40)
        library.restore(backups.backups(path)[0])
        library.save_again()
    with opened(path) as library:
        assert library.load("game") == game(60)


@pytest.mark.parametrize("spoil", [Path.unlink, lambda backup: backup.write_bytes(b"")])
def test_a_backup_that_is_gone_or_empty_restores_nothing(path, spoil):
    store(path, game(5))
    backups.back_up(path)
    spoil(backup := backups.todays(path))
    with opened(path) as library, pytest.raises(LibraryError):
        library.restore(backup)
    assert not list(path.parent.glob("library-damaged-*"))


def test_a_backup_of_format_1_is_found_and_restored(path):
    (path.parent / "backups").mkdir(parents=True)
    old = path.parent / "backups/library-2020-01-01.sqlite3"
    shutil.copyfile(SAMPLES / "format-1/library.sqlite3", old)
    path.write_bytes(b"\xff" * 9000)
    assert restored(path)["fox-finished"] == WHOLE


def back_up_on(path, monkeypatch, *days):
    """The dates of the backups that are then offered, in order."""
    for day in days:
        when = time.strptime(day, "%Y-%m-%d")
        with monkeypatch.context() as patch:
            patch.setattr(time, "strftime", lambda form, f=time.strftime, t=when: f(form, t))
            backups.back_up(path)
            assert backups.todays(path) == backups.backups(path)[0]
    return [each.name[8:18] for each in backups.backups(path)]


def test_backups_go_by_the_order_in_which_they_were_made(path, monkeypatch):
    store(path, game(5))
    ahead = ["2099-01-01", "2099-01-02", "2099-01-03"]
    assert back_up_on(path, monkeypatch, *ahead, "2020-01-05", "2020-01-06", "2020-01-06") == [
        "2020-01-06",
        "2020-01-05",
        "2099-01-03",
    ]
    days = [f"2001-01-{day:02}" for day in range(9, 0, -1)]
    assert back_up_on(path, monkeypatch, *days) == ["2001-01-01", "2001-01-02", "2001-01-03"]


def test_older_backups_that_are_dated_ahead_come_last_and_go_first(path, monkeypatch):
    store(path, game(5))
    (path.parent / "backups").mkdir()
    for day in ("2020-01-01", "2999-01-01", "2020-01-02"):
        shutil.copyfile(path, path.parent / f"backups/library-{day}.sqlite3")
    assert back_up_on(path, monkeypatch) == ["2020-01-02", "2020-01-01", "2999-01-01"]
    assert back_up_on(path, monkeypatch, "2020-01-03") == ["2020-01-03", "2020-01-02", "2020-01-01"]


def test_a_huge_progress_that_was_once_imported_is_not_shown(path):
    saved = game(5)
    saved.summary = replace(saved.summary, progress=10**30)
    store(path, saved)
    with opened(path) as library:
        assert [each.summary.progress for each in library.games(over=False)] == [0]


@pytest.mark.parametrize(
    "change",
    ["game = 'fix'", "updated = 1e300", "updated = 'x'", "id = x'00'", "summary = x'ff' || ''"],
)
def test_a_row_that_no_screen_could_show_is_damage_and_hides_no_other(path, change):
    store(path, game(5), game(5, "sound"))
    run_sql(path, f"UPDATE games SET {change} WHERE id = 'game'")
    with opened(path) as library:
        assert [each.id for each in library.games(over=False)] == ["sound"]
        assert library.damage.cause == "damaged"


@pytest.mark.parametrize("cause", ["full", "read-only", "busy", "damaged", "disk", "missing"])
def test_the_systems_english_is_not_shown(cause):
    words.use_language("zh-TW")
    assert not re.search("[A-Za-z]", LibraryError(cause, "disk I/O error").message)


def damaged(whole, rng):
    """Bytes changed anywhere, or at the start of a page, where its structure is; or a cut."""
    data = bytearray(whole)
    if rng.random() < 0.1:
        return data[: rng.randrange(len(data))]
    for _ in range(rng.choice([1, 1, 3, 20])):
        page = rng.randrange(rng.choice([6, len(data) // 4096])) * 4096
        at = page + rng.choice([rng.randrange(128), rng.randrange(4096), 4095 - rng.randrange(999)])
        run = rng.randbytes(rng.choice([1, 1, 1, 8, 200]))[: len(data) - at]
        data[at : at + len(run)] = run
    return data


def use(library):
    """What the screens ask of a library. They are ready for `LibraryError` alone."""
    with suppress(LibraryError):
        for name in library.names("groups"):
            library.kept("groups", name.strip(), list[str])
    for over in (False, True):
        with suppress(LibraryError):
            library.count(over=over)
            for each in library.games(over=over):
                words.tr(f"home-{each.game}-progress", at=each.summary.progress, players=1)
                time.localtime(each.updated)
                with suppress(LibraryError):
                    saved = library.load(each.id)
                    words.tr(f"home-{saved.game}")
                    library.save(saved, len(saved.steps))


@pytest.mark.parametrize("seed", range(60))
def test_random_damage_is_named_and_mended(path, seed):
    with opened(path) as library:
        library.keep("groups", "Friday", ["Ann"])
    store(path, game(12), game(30, "other"))
    backups.back_up(path)
    path.write_bytes(damaged(path.read_bytes(), Random(seed)))
    with opened(path) as library:
        use(library)
        assert not library.fault or library.fault.cause == "damaged"
    games = restored(path)
    assert (games["game"], games["other"]) == (game(12), game(30, "other"))

"""Files written whole, their permissions, and the error log."""

import errno
import os
import stat
import sys
from contextlib import closing, contextmanager

import pytest

from gm_app import error_log
from gm_app.storage import backups
from gm_app.storage.library import Library
from gm_app.writing import write_whole

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes or limits")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    path, link = tmp_path / "遊戲.json", tmp_path / "link.json"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    write_whole(link, b"new\0\r\n")
    assert (path.read_bytes(), mode(path), link.is_symlink()) == (b"new\0\r\n", 0o600, True)


@posix
def test_a_private_library_has_private_backups_and_is_private_once_mended(tmp_path):
    path = tmp_path / "library.sqlite3"
    with closing(Library.for_the_app(path)) as library:
        path.chmod(0o600)
        backups.back_up(path)
        [backup] = backups.backups(path)
        library.restore(backup)
    assert mode(backup) == mode(path) == 0o600


@pytest.mark.parametrize("size", [200, 200_000])
def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path, size):
    path = tmp_path / "game.json"
    path.write_text("old")
    with pytest.raises(OSError), files_limited_to(100):
        write_whole(path, b"x" * size)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_write_protected_file_is_left_alone(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write anything")
    with pytest.raises(OSError) as raised:
        write_whole(path, b"new")
    assert (raised.value.errno, path.read_text()) == (errno.EACCES, "old")


def test_the_log_keeps_its_latest_errors_in_two_files(home):
    for number in range(5):
        assert error_log.log(ValueError(f"error {number} 100%s \ud800" + "x" * 400_000))
    logs = {file.name: file.read_text("utf-8") for file in home.iterdir()}
    assert logs.keys() == {"errors.log", "errors.log.1"}
    assert "error 4 100%s" in logs["errors.log"]
    assert "error 3" in logs["errors.log.1"]


def test_a_log_that_cannot_be_written_is_not_named(home):
    (home / "errors.log.1").mkdir(parents=True)
    assert error_log.log(ValueError("x" * 600_000))
    assert error_log.log(ValueError("x" * 600_000)) is None

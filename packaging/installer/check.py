"""Tries the installer, on Windows or under Wine, in an account that has never had Nightcall.

    python packaging/installer/check.py install OUT     installs the older one, then upgrades it
    python packaging/installer/check.py uninstall

OUT is the folder that build.sh filled. Between the two, give the installed program to smoke.py.
"""

import argparse
import ctypes
import os
import shutil
import subprocess
import sys
import winreg
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "packaging"))

from smoke import PATIENCE, Failed, expect, output, wait_for  # noqa: E402

PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs/Nightcall")
LIBRARY = Path(os.environ["LOCALAPPDATA"], "nightcall")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Nightcall.lnk")
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Nightcall"
WM_CLOSE = 0x10
REFUSED = 2


def listed_version() -> str | None:
    """As Windows' list of this user's apps has it."""
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY) as key:
            return str(winreg.QueryValueEx(key, "DisplayVersion")[0])
    except FileNotFoundError:
        return None


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def library() -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in files_in(LIBRARY)}


def silently(program: Path, ending: str = "") -> int:
    # NSIS reads its last option without quotes.
    return subprocess.run(f'"{program}" /S {ending}', timeout=5 * PATIENCE).returncode


def is_running() -> bool:
    try:
        (PROGRAM / "nightcallw.exe").open("r+b").close()
    except PermissionError:
        return True
    return False


@contextmanager
def opened_from_the_start_menu() -> Iterator[None]:
    def window() -> int:
        return int(ctypes.windll.user32.FindWindowW(None, "Nightcall"))

    os.startfile(SHORTCUT)
    wait_for(window, "the Start menu's entry opens the window")
    try:
        yield
    finally:
        ctypes.windll.user32.PostMessageW(window(), WM_CLOSE, 0, 0)
        wait_for(lambda: not is_running(), "the window closes")


def install(out: Path) -> None:
    expect(not (LIBRARY.exists() or PROGRAM.exists()), "this account has never had Nightcall")
    [setup] = out.glob("*-setup.exe")
    expect(b'level="asInvoker"' in setup.read_bytes(), "the installer asks for no administrator")
    older = out / "older/Nightcall-0.0.0.exe"
    expect(silently(older) == 0 and listed_version() == "0.0.0", "it installs")
    whole = files_in(PROGRAM)
    (PROGRAM / "_internal/only-in-the-older.dll").touch()

    LIBRARY.mkdir()
    shutil.copy(ROOT / "tests/samples/format-4/library.sqlite3", LIBRARY)
    games = output(PROGRAM / "nightcall.exe", "games", "--json")
    expect('"fox"' in games, "the program finds the library")

    with opened_from_the_start_menu():
        before = files_in(PROGRAM)
        expect(silently(setup) == REFUSED, "an upgrade is refused while Nightcall is open")
        # With _?= the uninstaller does the work itself, so that its status can be read.
        refused = silently(PROGRAM / "uninstall.exe", f"_?={PROGRAM}") == REFUSED
        expect(refused, "so is uninstalling")
        expect(files_in(PROGRAM) == before and listed_version() == "0.0.0", "both change nothing")

    kept = library()
    expect(silently(setup) == 0, "it upgrades")
    expect(library() == kept, "the upgrade leaves the library as it was, byte for byte")
    expect(files_in(PROGRAM) == whole, "it leaves no file of the older version")
    version = output(PROGRAM / "nightcall.exe", "--version").split()[-1]
    expect(listed_version() == version, f"Windows lists version {version}")
    expect(output(PROGRAM / "nightcall.exe", "games", "--json") == games, "the games are there")


def uninstall() -> None:
    kept = library()
    expect(kept and listed_version() and SHORTCUT.exists(), "it is installed, with a library")
    silently(PROGRAM / "uninstall.exe")
    wait_for(lambda: listed_version() is None, "it leaves Windows' list of apps")
    expect(not (PROGRAM.exists() or SHORTCUT.exists()), "its folder and its menu entry are gone")
    expect(library() == kept, "uninstalling leaves the library as it was, byte for byte")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("install").add_argument("out", type=Path, help="build.sh's folder")
    tasks.add_parser("uninstall")
    options = parser.parse_args()
    os.environ.pop("NIGHTCALL_HOME", None)
    try:
        if options.task == "install":
            install(options.out.resolve())
        else:
            uninstall()
    except (Failed, subprocess.TimeoutExpired) as error:
        print(f"FAILED: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

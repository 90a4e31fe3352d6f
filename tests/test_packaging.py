"""What is quick to check of the set-up scripts and the bundle. packaging/smoke.py does the rest."""

import configparser
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gm_app.play.registry import GAMES
from gm_app.text import words

ROOT = Path(__file__).resolve().parents[1]
PACKAGING = ROOT / "packaging"
BUNDLE = PACKAGING / "bundle"
contents = runpy.run_path(str(BUNDLE / "contents.py"))
notices = runpy.run_path(str(BUNDLE / "notices.py"))
needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="the scripts are not for Windows")


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = {}
    for file in PACKAGING.glob("requirements*.txt"):
        for line in file.read_text("utf-8").splitlines():
            if not line.startswith(("-", "#")):
                pin = Requirement(line)
                [exact] = pin.specifier
                assert exact.operator == "=="
                assert pins.setdefault(canonicalize_name(pin.name), exact.version) == exact.version
    extras = project["optional-dependencies"]
    for need in map(Requirement, project["dependencies"] + extras["test"] + extras["neural"]):
        assert pins[canonicalize_name(need.name)] in need.specifier


def test_the_bundle_has_the_modules_that_are_imported_by_name():
    assert {f"gm_app.{game}.kind" for game in GAMES} <= set(contents["own_modules"]())


@pytest.mark.parametrize(
    ("place", "wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", False),
        ("PySide6/Qt/translations/qtbase_zh_TW.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("babel/locale-data/zh_Hant_TW.dat", True),
        ("babel/locale-data/root.dat", True),
        ("babel/locale-data/de.dat", False),
        ("gm_app/resources/decks.toml", True),
    ],
)
def test_what_the_bundle_keeps(place, wanted):
    assert contents["is_wanted"](place) == wanted


def test_no_gpl_library_is_taken_from_the_system():
    found = ["libespeak-ng.so.1", "libreadline.so.8", "libsqlite3.so.0", "libstdc++.so.6"]
    assert list(filter(contents["is_wanted_system_library"], found)) == ["libsqlite3.so.0"]


def test_the_mac_bundle_has_sqlite_and_names_its_oldest_system():
    library = Path("/opt/sqlite/3/lib/libsqlite3.0.dylib")
    assert contents["is_wanted_system_library"](str(library))
    assert "public domain" in notices["notices"]([library])
    assert contents["INFO_PLIST"]["LSMinimumSystemVersion"] == "14.0"


def test_windows_installs_once_and_opens_the_window_with_no_console(tmp_path, monkeypatch):
    shutil.copytree(PACKAGING, tmp_path / "packaging")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    script, done = runpy.run_path(str(tmp_path / "packaging/windows.py")), []

    def make_venv(folder, with_pip):
        script["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        script["PYTHON"].touch()

    monkeypatch.setattr("venv.create", make_venv)
    for start in ("call", "Popen"):
        monkeypatch.setattr(subprocess, start, lambda words, **_: done.append(words[:3]))
    for task in ("run", "run", "test"):
        script["main"](task)
    assert [(program.stem, last) for program, _, last in done] == [
        *(("python", "pip"), ("pythonw", "-m"), ("pythonw", "-m")),
        *(("python", "pip"), ("python", "pytest")),
    ]


def test_the_notices_follow_the_files():
    def notices_for(*modules):
        return notices["notices"](Path(import_module(name).__file__) for name in modules)

    ours = notices_for("gm_app", "json", "fluent.runtime")
    assert "MIT License" in ours and "PYTHON SOFTWARE FOUNDATION" in ours and "Apache" in ours
    assert "LESSER GENERAL PUBLIC" not in ours and "Mozilla" not in ours
    theirs = notices_for("PySide6.QtCore", "pyttsx3")
    assert "LESSER GENERAL PUBLIC" in theirs and "Mozilla Public License" in theirs
    assert "Kokoro" in notices["notices"](ROOT.glob("resources/voice/en/*.ogg"))


def test_a_file_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(notices["UnknownLicence"], match="libnobodys"):
        notices["notices"]([tmp_path / "libnobodys.so.1"])


@needs_bash
def test_the_menu_entry_names_the_bundle_wherever_it_is(tmp_path):
    bundle = tmp_path.resolve() / "遊戲 100% $5"
    bundle.mkdir()
    (bundle / "nightcall.png").write_bytes(b"icon")
    for name in ("add-to-menu.sh", "nightcall.desktop"):
        shutil.copy(BUNDLE / name, bundle)
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([bundle / "add-to-menu.sh"], env=environment, check=True)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications/nightcall.desktop", "utf-8")
    assert entry["Desktop Entry"]["Exec"] == rf'"{bundle.parent}/遊戲 100%% \\$5/nightcall" %f'
    assert (tmp_path / "icons/hicolor/256x256/apps/nightcall.png").read_bytes() == b"icon"


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_the_installer_has_each_of_its_sentences_on_one_plain_line(language):
    script = (PACKAGING / "installer/nightcall.nsi").read_text("utf-8")
    assert re.search(rf"!insertmacro Language \w+ {language}\n", script)
    keys = re.findall(r"!insertmacro Sentence \S+ \S+ (\S+)", script)
    assert set(keys) == set(re.findall(r"\$\(([\w-]+)\)", script))
    lines = (ROOT / "translations" / language / "installer.ftl").read_text("utf-8").splitlines()
    messages = dict(line.split(" = ") for line in lines if line and not line.startswith("#"))
    assert set(messages) == {f"installer-{key}" for key in keys}
    assert not re.search(r'[{$"]', "".join(messages.values()))


@needs_bash
@pytest.mark.parametrize(
    ("tag", "exists", "done"),
    [("v1.2.0", False, "create"), ("v1.2.0", True, "upload"), ("v1.3.0", False, None)],
)
def test_a_release_gets_its_four_files_if_the_tag_is_their_version(tmp_path, tag, exists, done):
    endings = ("linux.tar.gz", "mac-apple-silicon.dmg", "mac-intel.dmg", "windows-setup.exe")
    files = [tmp_path / "dist" / f"Nightcall-1.2.0-{ending}" for ending in endings]
    files[0].parent.mkdir()
    for file in files:
        file.touch()
    (tmp_path / "gh").write_text(
        f'#!/bin/sh\n[ "$2" != view ] || exit {0 if exists else 1}\nprintf "%s\\n" "$@"\n'
    )
    (tmp_path / "gh").chmod(0o755)
    ran = subprocess.run(
        [PACKAGING / "release.sh", tag, tmp_path / "dist"],
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    if done:
        assert ran.stdout.splitlines()[:7] == ["release", done, tag, *map(str, files)]
    else:
        assert (ran.returncode, ran.stdout) == (1, "")
        assert "Nightcall-1.3.0-windows-setup.exe is missing" in ran.stderr


# The app, and then the neural voice.
PIP = ["pip", "pip"]


class Machine:
    """A checkout on a system whose package manager and Python only write down what they do."""

    def __init__(self, folder):
        self.checkout = folder / "game night"
        self.tools = folder / "bin"
        self.tools.mkdir()
        (self.checkout / "packaging").mkdir(parents=True)
        shutil.copy(ROOT / "pyproject.toml", self.checkout)
        for file in (*PACKAGING.glob("*.sh"), *PACKAGING.glob("*.txt")):
            shutil.copy(file, self.checkout / "packaging")
        for name in ("bash", "sh", "env", "cat", "cksum", "cp", "dirname", "grep", "mkdir", "rm"):
            (self.tools / name).symlink_to(shutil.which(name))
        self.log, self.installed = folder / "log", folder / "installed"
        self.installed.write_text("installed libglib2.0-0t64\n")
        self.tool("id", "echo 0")
        self.tool("dpkg-query", 'cat "$INSTALLED"')
        self.tool(
            "apt-get",
            """echo "apt $1" >>"$LOG"; [ -z "$OFFLINE" ] || exit 100
            for name; do echo "installed $name" >>"$INSTALLED"; done""",
        )
        self.tool(
            "python3",
            """case "$*" in
                "-m venv"*) echo venv >>"$LOG"; mkdir -p "$3/bin"; cp "$0" "$3/bin/python" ;;
                "-m pip install"*) echo pip >>"$LOG"; [ -z "$OFFLINE" ] ;;
                "-P -m gm_app"*) shift 3; printf '%s\\n' "$PYTHONPATH" "$@" ;;
                -V) echo Python 3.11 ;;
            esac""",
        )

    def tool(self, name, script):
        (self.tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.tools / name).chmod(0o755)

    def run(self, *arguments, offline=""):
        """Returns what was done."""
        self.log.write_text("")
        facts = {"PATH": self.tools, "LOG": self.log, "INSTALLED": self.installed}
        self.last = subprocess.run(
            [self.checkout / "packaging/run.sh", *arguments],
            env={**facts, "OFFLINE": offline},
            capture_output=True,
            text=True,
        )
        return self.log.read_text().splitlines()


@needs_bash
class TestRunScript:
    @pytest.fixture
    def machine(self, tmp_path):
        return Machine(tmp_path)

    def test_only_the_first_run_installs(self, machine):
        assert machine.run("roster", "my list.txt") == ["apt update", "apt install", "venv", *PIP]
        assert "espeak-ng" in machine.last.stderr and "libglib" not in machine.last.stderr
        assert machine.last.stdout.splitlines()[1:] == ["roster", "my list.txt"]
        assert machine.run() == []
        assert (machine.last.returncode, machine.last.stderr) == (0, "")

    def test_without_root_it_prints_the_command_and_goes_on(self, machine):
        machine.tool("id", "echo 1000")
        assert machine.run() == ["venv", *PIP]
        assert "sudo apt-get install espeak-ng" in machine.last.stderr
        assert machine.last.returncode == 0
        machine.tool("sudo", '"$@"')
        assert machine.run() == ["apt update", "apt install"]

    def test_a_failed_install_is_finished_later_and_apt_is_asked_once(self, machine):
        machine.run(offline="yes")
        assert machine.last.returncode == 1 and "needs the network" in machine.last.stderr
        assert machine.run() == PIP
        assert machine.last.returncode == 0 and "apt-get install" in machine.last.stderr

    def test_a_half_installed_package_is_forgotten(self, machine):
        machine.run(offline="yes")
        packages = machine.checkout / ".venv/lib/python3.11/site-packages"
        for file in ("whole.dist-info/INSTALLER", "half.dist-info/METADATA"):
            (packages / file).parent.mkdir(parents=True)
            (packages / file).touch()
        machine.run()
        assert [package.name for package in packages.iterdir()] == ["whole.dist-info"]

    def test_a_moved_checkout_runs_its_own_code_offline(self, machine):
        machine.run()
        machine.checkout = machine.checkout.rename(machine.checkout.with_name("moved"))
        assert machine.run(offline="yes") == []
        assert machine.last.stdout.splitlines() == [str(machine.checkout)]

    def test_a_venv_without_its_python_is_made_again(self, machine):
        machine.run()
        (machine.checkout / ".venv/bin/python").unlink()
        assert machine.run() == ["venv", *PIP]

    def test_new_pins_are_installed(self, machine):
        machine.run()
        (machine.checkout / "packaging/requirements.txt").write_text("babel==3\n")
        assert machine.run() == ["pip"]

    def test_the_neural_voice_is_tried_once_and_never_stops_a_game(self, machine):
        machine.run()
        (machine.checkout / "packaging/requirements-neural.txt").write_text("misaki==1\n")
        assert (machine.run(offline="yes"), machine.last.returncode) == (["pip"], 0)
        assert machine.run(offline="yes") == []

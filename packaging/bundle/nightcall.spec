# The bundle: `pyinstaller packaging/bundle/nightcall.spec` writes it to dist/.

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

here, work = Path(SPECPATH), Path(workpath)
sys.path[:0] = [str(here), str(here.parents[1])]

import contents
from contents import ROOT
from icons import write_icons
from notices import is_from_system, notices

from gm_app import __version__

voices = {"win32": ["sapi5"], "darwin": ["nsss"]}.get(sys.platform, ["espeak"])
found = Analysis(
    [str(here / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / name), f"gm_app/{name}") for name in ("resources", "translations", "docs/manual")),
        *collect_data_files("chardet"),
        *(file for name in contents.NEURAL_DATA * contents.NEURAL for file in collect_data_files(name)),
    ],
    hiddenimports=[
        *(name for name in contents.own_modules() if contents.NEURAL or ".kokoro" not in name),
        *["misaki.data"] * contents.NEURAL,
        *(f"pyttsx3.drivers.{name}" for name in voices),
        *collect_submodules("wakepy"),
        *collect_submodules("chardet"),
    ],
    hookspath=[str(here / "hooks")],
    runtime_hooks=[str(here / "hooks" / "for_wine.py")] * ("--wine" in sys.argv),
    excludes=contents.UNUSED_MODULES,
)


def is_kept(place, source, kind):
    if kind == "BINARY" and is_from_system(Path(source)):
        return contents.is_wanted_system_library(source)
    return contents.is_wanted(place)


files = [entry for entry in found.binaries + found.datas if is_kept(*entry)]

# A link has no source of its own, and base_library.zip is made from Python's modules.
sources = [
    Path(source)
    for place, source, kind in files + found.pure + found.scripts
    if kind != "SYMLINK" and source not in (None, "-") and place != "base_library.zip"
]
(work / "NOTICES.txt").write_text(notices(sources), encoding="utf-8")
write_icons(ROOT / "resources" / "art" / "app.svg", work)
modules = PYZ(found.pure)


def program(name, *, console):
    icon = str(work / "nightcall.ico") if sys.platform == "win32" else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


if sys.platform == "darwin":
    # Whatever is added after signing breaks the signature.
    files.append(("NOTICES.txt", str(work / "NOTICES.txt"), "DATA"))
    BUNDLE(
        COLLECT(program("nightcall", console=False), files, name="nightcall"),
        name="Nightcall.app",
        icon=str(work / "nightcall.icns"),
        version=__version__,
        info_plist=contents.INFO_PLIST,
    )
else:
    programs, beside = [program("nightcall", console=True)], [work / "NOTICES.txt"]
    if sys.platform == "win32":
        # A Windows program either can print or opens without a console, so there is one of each.
        programs.append(program("nightcallw", console=False))
    else:
        beside += [work / "nightcall.png", here / "nightcall.desktop", here / "add-to-menu.sh"]
    COLLECT(*programs, files, name="nightcall")
    for file in beside:
        shutil.copy(file, Path(DISTPATH, "nightcall"))

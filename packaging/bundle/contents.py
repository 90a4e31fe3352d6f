"""What goes into the bundle, of all that PyInstaller finds."""

import re
import sys
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]

# The system voices of Windows and macOS can say Chinese names. Linux needs the neural extra.
NEURAL = sys.platform == "linux" and sys.version_info < (3, 13)
_NEURAL_MODULES = [
    *("gm_app.speech.kokoro", "truststore", "misaki", "numpy", "onnxruntime", "opencc"),
    *("_hashlib", "_ssl", "ssl"),
]
# Packages whose dictionaries are read from files.
NEURAL_DATA = ("misaki", "jieba", "pypinyin", "opencc")
UNUSED_MODULES = [
    *([] if NEURAL else _NEURAL_MODULES),
    # Parts of the extra that it never loads.
    *("jieba.analyse", "jieba.lac_small", "onnxruntime.transformers", "google"),
    # Each would bring a library along. readline's is under the GPL.
    *("readline", "_bz2", "_curses", "_lzma", "_uuid", "tkinter"),
    # Only imported if they happen to be installed.
    *("PIL", "pkg_resources", "setuptools", "PyQt5", "PyQt6", "PySide2"),
    "PySide6.QtMultimediaWidgets",
]

# The oldest macOS that our Qt runs on.
INFO_PLIST = {"LSMinimumSystemVersion": "14.0"}

# The plugins that are kept, by their folder. "." is all of them.
_PLUGINS = {
    "iconengines": "svg",
    "imageformats": "gif|jpeg|svg|webp",
    "multimedia": ".",
    "platforminputcontexts": "compose|ibus",
    "platforms": "cocoa|offscreen|wayland|windows|xcb",
    "platformthemes": "xdgdesktopportal",
    "printsupport": ".",
    "styles": ".",
    "wayland-decoration-client": ".",
    "wayland-shell-integration": "xdg-shell",
}
# A desktop's own libraries must match its drivers, fonts and sound server, so only those that
# it may lack are taken from the build machine.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(crypto|ffi|mpdec|sqlite3|ssl|xcb-(cursor|icccm|image|keysyms|render-util|util))"
    r"[.\d]*\.(so|dylib)"
    r"|(vcruntime|msvcp)\d",
    re.IGNORECASE,
)


def own_modules() -> list[str]:
    """All of them, since a game's are imported by name."""
    files = (file for top in ("engine", "gm_app") for file in (ROOT / top).rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def is_wanted_plugin(file: str) -> bool:
    path = PurePath(file)
    wanted = _PLUGINS.get(path.parent.name)
    return bool(wanted and re.search(wanted, path.name))


def is_wanted_system_library(file: str) -> bool:
    return bool(_SYSTEM_LIBRARIES.match(PurePath(file).name))


def is_wanted(place: str) -> bool:
    """For a file of a Python package, by its place in the bundle."""
    path = PurePath(place)
    languages = [folder.name.replace("-", "_") for folder in (ROOT / "translations").iterdir()]
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem.split("_")[0] in ("root", *(name.split("_")[0] for name in languages))
    if path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in languages
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return is_wanted_plugin(place)
    if path.parts[:2] == ("misaki", "data"):
        return path.name.startswith("us_")
    if path.parts[0] == "jieba":
        return len(path.parts) == 2 or path.parts[1] == "finalseg"
    # A second copy of the runtime, for programs in C.
    if path.name.startswith("libonnxruntime.so"):
        return False
    # Software OpenGL for Windows. Nothing here draws with OpenGL.
    return path.name != "opengl32sw.dll"

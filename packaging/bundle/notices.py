"""The licence notices of a bundle, from the files that are in it.

A file whose owner or licence is unknown stops the build.
"""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()

_QT = """Qt and Qt for Python (PySide6, Shiboken), copyright The Qt Company Ltd. and others, are
used unchanged under the GNU Lesser General Public License, version 3. They are separate files in
this bundle, which you may replace with your own builds.
Source: https://code.qt.io/cgit/qt/qt5.git and https://code.qt.io/cgit/pyside/pyside-setup.git
Qt is based in part on the work of the Independent JPEG Group and of the FreeType Project.
The third-party code inside Qt, with its notices: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
_FFMPEG = """FFmpeg, copyright the FFmpeg developers, as built for Qt, is used unchanged under the
GNU Lesser General Public License, version 2.1 or later. Its libraries are separate files in this
bundle, which you may replace with your own builds.
Source: https://ffmpeg.org/download.html"""
_KOKORO = """The narrator's recordings were rendered with Kokoro-82M by hexgrad, a model under the
Apache License 2.0. The model itself is not in this bundle."""
_MICROSOFT = "Copyright Microsoft Corporation, redistributed under the terms of Visual Studio."
# Wheels that carry no licence file.
_BARE_WHEELS = {"fluent": "Apache-2.0"}
_BARE_MIT = {"jieba": "Sun Junyi", "ordered": "Elia Robyn Lake"}

Notice = tuple[str, str]


class UnknownLicence(Exception):
    pass


def is_from_system(file: Path) -> bool:
    """True if it belongs neither to a Python package, nor to Python, nor to Nightcall."""
    file = file.resolve()
    return not (file in _packages() or _is_pythons(file) or file.is_relative_to(ROOT))


def notices(files: Iterable[Path]) -> str:
    found = dict(notice for file in files for notice in _notices_for(file.resolve()))
    titles = sorted(found, key=lambda title: (title != "Nightcall", title.lower()))
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{found[title].strip()}\n" for title in titles)
    return "\n".join(["This bundle contains:\n", *(f"- {t}" for t in titles), "", *sections])


def _notices_for(file: Path) -> Iterator[Notice]:
    if re.match(r"(vcruntime|msvcp|concrt)\d", file.name, re.IGNORECASE):
        yield "Microsoft Visual C++ runtime", _MICROSOFT
    elif package := _packages().get(file):
        yield _package_notice(package)
        if re.match(r"(lib)?avcodec", file.name):
            yield "FFmpeg", _with_texts(_FFMPEG, "LGPL-2.1")
        if re.match(r"(lib)?icu", file.name):
            yield "ICU", _with_texts("", "ICU")
    elif _is_pythons(file):
        yield f"Python {platform.python_version()}", _pythons_licence()
    elif file.is_relative_to(ROOT / "resources" / "voice"):
        yield "Kokoro (the narrator's voice)", _with_texts(_KOKORO, "Apache-2.0")
    elif file.is_relative_to(ROOT):
        yield "Nightcall", _read(ROOT / "LICENSE")
    elif re.fullmatch(r"libsqlite3[.\d]*\.dylib", file.name):
        yield "SQLite", "SQLite is in the public domain."
    elif file.suffix == ".dylib" and (texts := sorted(file.parents[1].glob("[LC][IO][CP][EY]*"))):
        # Homebrew keeps each library's LICENSE or COPYRIGHT above its lib folder.
        yield file.parents[2].name, _read(texts[0])
    else:
        yield _debian_notice(file)


@cache
def _packages() -> dict[Path, metadata.Distribution]:
    return {
        Path(file.locate()).resolve(): package
        for package in metadata.distributions()
        for file in package.files or ()
    }


@cache
def _package_notice(package: metadata.Distribution) -> Notice:
    name = package.name.lower()
    if name.startswith(("pyside6", "shiboken6")):
        return f"Qt and Qt for Python {package.version}", _with_texts(_QT, "LGPL-3", "GPL-3")
    texts = [
        _read(Path(file.locate()))
        for file in package.files or ()
        if re.match(
            r"(thirdparty)?(licen[cs]e|copying|notice)(?!.*\.pyc?$)", file.name, re.IGNORECASE
        )
    ]
    family = re.split(r"[-_.]", name)[0]
    if not texts and family == "pyobjc":
        # One licence covers all of PyObjC, and not each of its wheels repeats it.
        texts = ["Part of PyObjC, copyright Ronald Oussoren and others, under the MIT licence."]
    if not texts and family in _BARE_MIT:
        texts = [re.sub("Copyright .*", f"Copyright {_BARE_MIT[family]}", _read(ROOT / "LICENSE"))]
    if not texts and family in _BARE_WHEELS:
        texts = [_with_texts("", _BARE_WHEELS[family])]
    if not texts:
        raise UnknownLicence(f"{package.name} carries no licence text: add it to notices.py")
    # The MPL asks that its reader be told where the source is.
    links = [
        *package.metadata.get_all("Home-page", []),
        *package.metadata.get_all("Project-URL", []),
    ]
    return f"{package.name} {package.version}", "\n\n".join(["\n".join(links), *texts])


def _is_pythons(file: Path) -> bool:
    if sys.platform != "linux":
        return file.is_relative_to(Path(sys.base_prefix).resolve())
    # Here the prefix may be all of /usr.
    return file.is_relative_to(_STANDARD_LIBRARY) or file.name.startswith("libpython3")


def _pythons_licence() -> str:
    # The one at the top, on Windows, also covers the libraries that come with Python there.
    for folder in (Path(sys.base_prefix), _STANDARD_LIBRARY):
        if (folder / "LICENSE.txt").is_file():
            return _read(folder / "LICENSE.txt")
    raise UnknownLicence(f"Python's LICENSE.txt is not in {_STANDARD_LIBRARY}")


def _debian_notice(file: Path) -> Notice:
    if shutil.which("dpkg-query"):
        # By name, since dpkg may know /usr/lib as /lib.
        command = ["dpkg-query", "--search", f"*/{file.name}"]
        owner = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
        if owner and (text := Path("/usr/share/doc", owner, "copyright")).is_file():
            return owner, _read(text)
    raise UnknownLicence(f"no licence is known for {file}: on Linux, build on Debian or Ubuntu")


def _with_texts(words: str, *licences: str) -> str:
    return "\n\n".join([words, *(_read(HERE / "licences" / f"{name}.txt") for name in licences)])


@cache
def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")

#!/usr/bin/env bash
# Runs the tests on Windows' Python, builds the Windows bundle and plays a game in it, under Wine.
#
#     packaging/wine.sh                 all of it
#     packaging/wine.sh test [ARGS]     pytest ARGS
#     packaging/wine.sh bundle          the bundle and the game
#
# It needs Debian or Ubuntu on x86-64, and micromamba. All that it makes (2 GB) is in build/wine.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"
set -eo pipefail
# shellcheck source=packaging/environment.sh
source "$(dirname "$0")/environment.sh"
cd "$root"

work=${NIGHTCALL_WINE:-$root/build/wine}
py=$work/py
# Later versions need a library that Wine 8 lacks.
PYSIDE=6.8.3

on_windows() { printf 'Z:%s' "${1//\//\\}"; }

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
WINEPATH=$(on_windows "$py/Library/bin")
# Wine drops the variables that start with QT_, and gives these that name.
WINEQT_QPA_FONTDIR=$(on_windows "$work/fonts")
export WINEPATH WINEQT_QPA_FONTDIR

# pip would choose the pins for this system.
pins_for_windows() {
    "$venv/bin/python" - "$PYSIDE" packaging/requirements{,-test,-bundle}.txt <<'PYTHON'
import sys
from packaging.requirements import Requirement

windows = {"sys_platform": "win32", "platform_system": "Windows", "python_version": "3.11"}
lines = {line.strip() for file in sys.argv[2:] for line in open(file) if line[0].isalpha()}
for pin in map(Requirement, sorted(lines)):
    if not pin.marker or pin.marker.evaluate(windows):
        is_qt = pin.name.startswith(("pyside6", "shiboken6"))
        print(f"{pin.name}=={sys.argv[1]}" if is_qt else f"{pin.name}{pin.specifier}")
PYTHON
}

set_up() {
    install_system_packages "${APP_PACKAGES[@]}" wine wine64 binutils-mingw-w64-x86-64 \
        xvfb xdotool pulseaudio pulseaudio-utils
    install_project requirements.txt requirements-test.txt
    local pins
    pins=$(pins_for_windows)
    [ "$(cat "$work/pins.txt" 2>/dev/null)" != "$pins" ] || return 0
    command -v micromamba >/dev/null || fail "Windows' Python is fetched with micromamba: install it first."
    say "Making $work"
    rm -rf "$py" "$work/pins.txt"
    mkdir -p "$work/fonts"
    winecfg -v win10
    # Packages written in Rust take random numbers from a library that Wine 8 lacks.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/random.def"
    x86_64-w64-mingw32-ld -shared -e 0 "$work/random.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    micromamba create -q -y --platform win-64 -c conda-forge -p "$py" python=3.11 >&2
    # It would collide with Lib.
    rm -rf "${py:?}/lib"
    cp "$py/LICENSE_PYTHON.txt" "$py/LICENSE.txt"
    # shellcheck disable=SC2086
    "$venv/bin/python" -m pip install -q --disable-pip-version-check --no-deps --no-compile --upgrade \
        --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --target "$py/Lib/site-packages" $pins >&2
    for font in /usr/share/fonts/opentype/noto/NotoSansCJK-{Regular,Bold}.ttc; do
        ln -sf "$font" "$work/fonts/$(basename "$font" .ttc).otf"
    done
    printf '%s\n' "$pins" >"$work/pins.txt"
}

# Wine's console has no standard handles for Python, unless they are pipes.
python() { : | PYTHONPATH=$(on_windows "$root") wine "$py/python.exe" "$@" 2>&1 | cat; }

run_tests() { WINEQT_QPA_PLATFORM=offscreen python -m pytest -p no:cacheprovider "$@"; }

try_bundle() {
    python -m PyInstaller --noconfirm --log-level WARN --distpath "$(on_windows "$work/dist")" \
        --workpath "$(on_windows "$work/build")" packaging/bundle/nightcall.spec -- --wine
    du -sh "$work/dist/nightcall"
    # Without Python's own libraries on the path, the bundle shows whether it has them all.
    WINEPATH='' "$venv/bin/python" packaging/smoke.py --wine "$work/dist/nightcall/nightcall.exe"
}

set_up
case ${1-all} in
    test) run_tests "${@:2}" ;;
    bundle) try_bundle ;;
    all) run_tests -q -rs && try_bundle ;;
    *) fail "Usage: packaging/wine.sh [test [ARGS] | bundle]" ;;
esac

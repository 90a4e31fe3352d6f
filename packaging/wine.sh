#!/usr/bin/env bash
# Under Wine: runs the tests on Windows' Python, builds the Windows bundle and its installer, and
# installs, upgrades, plays and uninstalls it.
#
#     packaging/wine.sh                 all of it
#     packaging/wine.sh test [ARGS]     pytest ARGS
#     packaging/wine.sh bundle          all but the tests
#     packaging/wine.sh installer       the same, with the bundle that was built last
#
# It needs Debian or Ubuntu on x86-64, and micromamba. All that it makes (2 GB) is in build/wine.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"
set -eo pipefail
# shellcheck source=packaging/environment.sh
source "$(dirname "$0")/environment.sh"
cd "$root"

work=${NIGHTCALL_WINE:-$root/build/wine}
py=$work/py
# Linux's side needs only pip, and none of the project.
venv=$work/venv
# Later versions need a library that Wine 8 lacks.
PYSIDE=6.8.3

on_windows() { printf 'Z:%s' "${1//\//\\}"; }

# Wine's menu builder would copy the Start menu's entry to this desktop's menu.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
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
    install_system_packages "${APP_PACKAGES[@]}" wine wine64 binutils-mingw-w64-x86-64 nsis \
        xvfb xauth xdotool pulseaudio pulseaudio-utils
    if ! "$venv/bin/python" -c 'import packaging' 2>/dev/null; then
        make_venv
        "$venv/bin/python" -m pip install -q --disable-pip-version-check packaging >&2
    fi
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
piped() { : | "$@" 2>&1 | cat; }

python() { PYTHONPATH=$(on_windows "$root") piped wine "$py/python.exe" "$@"; }

run_tests() { WINEQT_QPA_PLATFORM=offscreen python -m pytest -p no:cacheprovider "$@"; }

build_bundle() {
    python -m PyInstaller --noconfirm --log-level WARN --distpath "$(on_windows "$work/dist")" \
        --workpath "$(on_windows "$work/build")" packaging/bundle/nightcall.spec -- --wine
    du -sh "$work/dist/nightcall"
}

# Each of the three parts has a screen of its own, which Wine must have let go of before the next.
try_installer() {
    [ -d "$work/dist/nightcall" ] || fail "There is no bundle yet: packaging/wine.sh bundle"
    local data
    data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local
    rm -rf "$work/installer" "$data/nightcall" "$data/Programs/Nightcall"
    packaging/installer/build.sh "$work/dist/nightcall" "$work/build/nightcall" "$work/installer"
    du -h "$work"/installer/*.exe
    # Without Python's own libraries on the path, the bundle shows whether it has them all.
    export WINEPATH=
    wineserver -w
    check_installer install "$(on_windows "$work/installer")"
    piped "$venv/bin/python" packaging/smoke.py --wine "$data/Programs/Nightcall/nightcall.exe"
    wineserver -w
    check_installer uninstall
}

check_installer() {
    piped xvfb-run -a wine "$py/python.exe" packaging/installer/check.py "$@"
    wineserver -w
}

set_up
case ${1-all} in
    test) run_tests "${@:2}" ;;
    bundle) build_bundle; try_installer ;;
    installer) try_installer ;;
    all) run_tests -q -rs; build_bundle; try_installer ;;
    *) fail "Usage: packaging/wine.sh [test [ARGS] | bundle | installer]" ;;
esac

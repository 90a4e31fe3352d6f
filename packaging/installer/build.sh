#!/usr/bin/env bash
# Makes the Windows installer from a Windows bundle, on Linux, with Debian's or Ubuntu's nsis.
#
#     packaging/installer/build.sh BUNDLE ART OUT
#
# ART is PyInstaller's work folder, where the bundle's build left nightcall.ico and panel.bmp.
# OUT is a folder. It gets the installer, and older/Nightcall-0.0.0.exe for check.py to upgrade from.
set -euo pipefail
[ $# = 3 ] || { echo "Usage: packaging/installer/build.sh BUNDLE ART OUT" >&2 && exit 1; }
mkdir -p "$3/older"
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..") bundle=$(realpath "$1") art=$(realpath "$2") out=$(realpath "$3")
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$root/gm_app/__init__.py")

nsis() {
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 \
        "-DROOT=$root" "-DBUNDLE=$bundle" "-DART=$art" "$@" "$here/nightcall.nsi"
}

# The same program under a lower number, left unpacked since that is quick.
nsis -DVERSION=0.0.0 "-DOUT=$out/older/Nightcall-0.0.0.exe" -DUNPACKED
nsis "-DVERSION=$version" "-DOUT=$out/Nightcall-$version-windows-setup.exe"

#!/usr/bin/env bash
# Sets up whatever is missing, then runs pytest with the given arguments.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"
set -eo pipefail
# shellcheck source=packaging/environment.sh
source "$(dirname "$0")/environment.sh"

# The tests play on phones in two browsers, read printed sheets back, and record speech from a sound
# server of their own. WebKit needs a screen and a message bus.
tools=(webkit2gtk-driver xvfb dbus-daemon poppler-utils pulseaudio-utils)
# PulseAudio would take over the sound of a PipeWire desktop, so there its tests are skipped.
command -v pipewire-pulse >/dev/null || tools+=(pulseaudio)

install_system_packages "${APP_PACKAGES[@]}" "${tools[@]}"
# Debian has Chromium's headless shell, which plays a phone with much less work.
if grep -qsx ID=debian /etc/os-release; then
    install_system_packages chromium-headless-shell
fi
command -v chromium-headless-shell >/dev/null || install_system_packages chromium
install_project requirements.txt requirements-test.txt
cd "$root"
# Many tests start the app, and each start would compile it anew.
unset PYTHONDONTWRITEBYTECODE
exec "$venv/bin/python" -m pytest -n auto --maxprocesses 4 --dist worksteal "$@"

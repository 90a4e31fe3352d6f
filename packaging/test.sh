#!/usr/bin/env bash
# Sets up whatever is missing, then runs pytest with the given arguments.
set -eo pipefail
source "$(dirname "$0")/environment.sh"

# The speech tests record what is played from a sound server of their own.
install_system_packages $APP_PACKAGES pulseaudio pulseaudio-utils
install_project requirements.txt requirements-test.txt
cd "$root"
exec "$venv/bin/python" -m pytest "$@"

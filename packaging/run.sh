#!/usr/bin/env bash
# Sets up whatever is missing, then runs `nightcall` with the given arguments.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"
set -eo pipefail
# shellcheck source=packaging/environment.sh
source "$(dirname "$0")/environment.sh"

install_system_packages "${APP_PACKAGES[@]}"
install_project requirements.txt
install_optional requirements-neural.txt
# -P: nothing is imported from the folder that the user happens to be in.
exec "$venv/bin/python" -P -m gm_app "$@"

#!/usr/bin/env bash
# Sets up whatever is missing, then runs `nightcall` with the given arguments.
set -eo pipefail
source "$(dirname "$0")/environment.sh"

install_system_packages $APP_PACKAGES
install_project requirements.txt
exec "$venv/bin/nightcall" "$@"

#!/usr/bin/env bash
# Lints and type-checks the phones' page. Only this needs Node.js. `--write` mends what it can.
set -euo pipefail
cd "$(dirname "$0")"

npm install --silent --no-package-lock --no-audit --no-fund
node_modules/.bin/biome check --config-path=. --error-on-warnings "$@" ../../resources/phone ./*.json*
node_modules/.bin/tsc --project .

#!/bin/sh
# Puts the Nightcall in this folder into the user's applications menu. Run it again after a move.
set -eu
here=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor/256x256/apps
mkdir -p "$data/applications" "$icons"
cp "$here/nightcall.png" "$icons/"
# A desktop entry escapes twice: once inside the quotes, and once for the whole value.
program=$(printf '%s' "$here/nightcall" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/nightcall.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/nightcall.desktop"
echo "$data/applications/nightcall.desktop"

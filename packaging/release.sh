#!/usr/bin/env bash
# Attaches a folder's files to a tag's release on GitHub, which it makes if there is none.
#
#     packaging/release.sh TAG FOLDER
set -euo pipefail
[ $# = 2 ] || { echo "Usage: packaging/release.sh TAG FOLDER" >&2 && exit 1; }
tag=$1 folder=$2

for ending in windows-setup.exe mac-apple-silicon.dmg mac-intel.dmg linux.tar.gz; do
    file=Nightcall-${tag#v}-$ending
    if [ ! -f "$folder/$file" ]; then
        echo "$file is missing. The tag must be v and the version in gm_app/__init__.py." >&2
        exit 1
    fi
done

if gh release view "$tag" >/dev/null 2>&1; then
    gh release upload "$tag" "$folder"/* --clobber
else
    gh release create "$tag" "$folder"/* --verify-tag --title "Nightcall ${tag#v}" \
        --notes-file "$(dirname "$0")/release-notes.md"
fi

# shellcheck shell=bash
# Sourced by run.sh and test.sh: makes .venv and installs what is missing, once.
# macOS has bash 3.2, so nothing newer is used.

root=$(CDPATH='' cd -- "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
# .venv remembers where the checkout was, so a moved or copied one is found through this.
export PYTHONPATH=$root${PYTHONPATH:+:$PYTHONPATH}

# shellcheck disable=SC2034
APP_PACKAGES=(
    espeak-ng fonts-noto-cjk fonts-noto-color-emoji libegl1 libgl1 libglib2.0-0 libdbus-1-3
    libfontconfig1 libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1 libxrandr2 libpulse0 libva2
    libva-drm2 libgssapi-krb5-2 libxcb-cursor0 libxcb-icccm4 libxcb-util1 libxcb-image0
    libxcb-keysyms1 libxcb-randr0 libxcb-render0 libxcb-render-util0 libxcb-shm0 libxcb-sync1
    libxcb-xfixes0 libxcb-shape0 libxcb-xkb1 libwayland-client0 libwayland-cursor0
)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

# missing_packages NAME...: prints those that dpkg has not installed.
missing_packages() {
    local installed name missing=()
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')$'\n'
    for name in "$@"; do
        # Newer releases add t64 to some libraries' names.
        case $installed in
            *$'\n'"installed $name"$'\n'* | *$'\n'"installed ${name}t64"$'\n'*) ;;
            *) missing+=("$name") ;;
        esac
    done
    printf '%s' "${missing[*]}"
}

# install_system_packages NAME...: on Debian and Ubuntu. Never fatal: the app says what it lacks.
install_system_packages() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local missing as_root=() tried=$venv/packages-tried
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0

    # One try for each list, so that a later start neither asks again nor needs the network.
    if ! grep -qsxF "$missing" "$tried" &&
        { [ "$(id -u)" = 0 ] || { command -v sudo >/dev/null && as_root=(sudo); }; }; then
        say "Installing system packages: $missing"
        # shellcheck disable=SC2016,SC2086
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive sh -c '
            apt-get update -qq
            apt-get install -y -qq --no-install-recommends --no-remove "$@"
        ' sh $missing </dev/null >/dev/null || true
        missing=$(missing_packages "$@")
        [ -n "$missing" ] || return 0
        { mkdir -p "$venv" && printf '%s\n' "$missing" >>"$tried"; } || true
    fi
    say "Some system packages are missing. To install them:"
    say "    sudo apt-get update && sudo apt-get install $missing"
}

# find_python MODULE: prints the name of a Python that is new enough and has this module.
find_python() {
    local name
    for name in python3 python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c "import sys, $1; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
            printf '%s' "$name"
            return
        fi
    done
    return 1
}

make_venv() {
    local python
    if ! python=$(find_python ensurepip); then
        # Debian splits ensurepip off. With no Python at all, this package brings one.
        install_system_packages "$(find_python sys || printf python3)-venv"
        python=$(find_python ensurepip) ||
            fail "Nightcall needs Python 3.11 or newer with its venv module, and none was found."
    fi
    say "Making $venv"
    rm -rf "${venv:?}/bin" "${venv:?}/lib" "$venv"/*.installed "$venv"/requirements*.tried
    "$python" -m venv "$venv" >&2 || fail "Could not make $venv."
}

# What a stamp holds once FILE is installed. A new or a vanished Python changes it too.
fingerprint() {
    { "$venv/bin/python" -V 2>/dev/null || true; } |
        cat - "$root/pyproject.toml" "$root/packaging/$1" | cksum
}

# install_project FILE...: the pinned versions of these files, and the project itself.
install_project() {
    local file package
    for file in "$@"; do
        [ "$(cat "$venv/$file.installed" 2>/dev/null)" != "$(fingerprint "$file")" ] || continue
        "$venv/bin/python" -m pip --version >/dev/null 2>&1 || make_venv
        say "Installing the Python packages of packaging/$file"
        # A pip that was cut off leaves a package that looks installed, but is not signed off.
        for package in "$venv"/lib/*/site-packages/*.dist-info; do
            [ -e "$package/INSTALLER" ] || rm -rf "$package"
        done
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            -r "$root/packaging/$file" -e "$root" </dev/null >&2 ||
            fail "They could not be installed. This step needs the network."
        fingerprint "$file" >"$venv/$file.installed"
    done
}

# install_optional FILE: tried once for each change of the pins, so that it never delays a game.
install_optional() {
    [ "$(cat "$venv/$1.tried" 2>/dev/null)" != "$(fingerprint "$1")" ] || return 0
    (install_project "$1") || say "Going on without packaging/$1. See: nightcall doctor"
    fingerprint "$1" >"$venv/$1.tried"
}

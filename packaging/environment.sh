# Sourced by run.sh and test.sh: makes .venv and installs what is missing, once.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

APP_PACKAGES="espeak-ng fonts-noto-cjk libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1
    libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1 libxrandr2 libpulse0 libva2 libva-drm2
    libgssapi-krb5-2 libxcb-cursor0 libxcb-icccm4 libxcb-util1 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render0 libxcb-render-util0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0
    libxcb-shape0 libxcb-xkb1"

say() { printf '%s\n' "$*" >&2; }

find_python() {
    local name
    for name in python3 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            command -v "$name"
            return
        fi
    done
    return 1
}

# install_system_packages NAME...: on Debian and Ubuntu. Never fatal: the app says what it lacks.
install_system_packages() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local installed name missing=() as_root=()
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')$'\n'
    for name in "$@"; do
        # Newer releases add t64 to some libraries' names.
        case $installed in
            *$'\n'"installed $name"$'\n'* | *$'\n'"installed ${name}t64"$'\n'*) ;;
            *) missing+=("$name") ;;
        esac
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    # One try for each list, so that a later start neither asks again nor needs the network.
    if [ "$(cat "$venv/packages-tried" 2>/dev/null)" != "${missing[*]}" ]; then
        if [ "$(id -u)" = 0 ] || { command -v sudo >/dev/null && as_root=(sudo); }; then
            say "Installing system packages (voice, Chinese font, Qt's libraries): ${missing[*]}"
            "${as_root[@]}" apt-get update -qq >&2 || true
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return 0
        fi
        mkdir -p "$venv" && printf '%s' "${missing[*]}" >"$venv/packages-tried"
    fi
    say "Some system packages are missing. To install them:"
    say "    sudo apt-get install ${missing[*]}"
}

# install_project FILE...: the pinned versions of these files, then the project itself.
install_project() {
    local python file stamp wanted
    if [ ! -x "$venv/bin/pip" ] || ! "$venv/bin/python" -c '' 2>/dev/null; then
        python=$(find_python) || { install_system_packages python3; python=$(find_python); } || {
            say "Nightcall needs Python 3.11 or newer, and none was found."
            exit 1
        }
        "$python" -c 'import ensurepip' 2>/dev/null ||
            install_system_packages "$(basename "$python")-venv"
        say "Making $venv"
        rm -f "$venv"/*.installed
        "$python" -m venv "$venv" >&2
    fi
    for file in "$@"; do
        stamp=$venv/$file.installed
        wanted="$root $(cat "$root/pyproject.toml" "$root/packaging/$file" | cksum)"
        [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || continue
        say "Installing the Python packages of packaging/$file"
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            -r "$root/packaging/$file" -e "$root" >&2
        printf '%s' "$wanted" >"$stamp"
    done
}

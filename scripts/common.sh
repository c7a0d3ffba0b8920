# shellcheck shell=bash
# Shared by the scripts beside it. Set-up speaks only on standard error and never reads standard
# input, which belong to the program that is run afterwards.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    return 3
}

is_present() {
    case $1 in
    *.h) cc -E -include "$1" - </dev/null ;;
    -) dpkg-query -W -f '${Status}' "$2" | grep -q 'ok installed' || ! command -v dpkg-query ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# need PROOF:PACKAGE...: installs each Debian package whose proof is missing. A proof is a command,
# a C header, or "-" to ask dpkg (and to hope, where there is no dpkg).
need() {
    local pair missing=() as_root=()
    for pair in "$@"; do
        is_present "${pair%%:*}" "${pair#*:}" || missing+=("${pair#*:}")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
        echo "Please install these, then run this again (Debian's names): ${missing[*]}" >&2
        exit 3
    fi
    echo "Installing: ${missing[*]}" >&2
    quietly "${as_root[@]}" apt-get update || true # one dead source need not stop the others
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# shellcheck disable=SC2034 # for the scripts that read this file
compiler=(cc:gcc stdio.h:libc6-dev make:make cmake:cmake)

# build NAME [CMAKE_OPTION...]: builds into build/NAME.
build() {
    local folder=$root/build/$1
    shift
    [[ -d $folder ]] || echo "Building in $folder" >&2
    quietly cmake -S "$root" -B "$folder" "$@"
    quietly cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

install_web_tools() {
    if (($(node -p 'parseInt(process.versions.node)') < 20)); then
        echo "The page's tests need Node.js 20 or later, and this is $(node --version)." >&2
        exit 3
    fi
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        quietly npm --prefix "$root/web" ci
}

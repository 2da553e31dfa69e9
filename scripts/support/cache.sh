# shellcheck shell=bash disable=SC2034
# Keeps what is fetched or compiled in $cache, which all checkouts share. To be sourced.

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${COWTRACE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cowtrace}

fail() {
    echo "scripts/${0##*/}: $1" >&2
    exit 1
}

# usage: make_once FOLDER COMMAND...
# Runs the command in a new folder, unless an earlier run got to its end.
make_once() (
    local folder=$1
    mkdir -p "${folder%/*}"
    exec 9>"$folder.lock" >&2
    flock 9
    if [ ! -e "$folder/.complete" ]; then
        rm -rf "$folder"
        mkdir "$folder"
        cd "$folder" || exit
        "${@:2}"
        # Where the caller tests the status, `set -e` is off.
        local status=$?
        [ $status = 0 ] || exit $status
        touch "$folder/.complete"
    fi
)

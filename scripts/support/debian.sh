# shellcheck shell=bash disable=SC2034
# Fetches packages of any Debian suite and CPU without installing them or changing the machine's
# apt. To be sourced.

# shellcheck source=scripts/support/cache.sh
. "$(dirname "${BASH_SOURCE[0]}")/cache.sh"

declare -A suites_of=(
    [8.2]='bookworm bookworm-security'
    [8.4]='trixie trixie-security'
    [8.6]='experimental sid'
)

# usage: open_archive PHP_VERSION ARCHITECTURE deb|deb-src
# Sets $apt to an apt-get that sees the suites of that PHP, from the machine's own mirror, with
# nothing installed. Its state is in ./apt.
open_archive() {
    local label mirror suite
    [ -n "${suites_of[$1]:-}" ] || fail "Debian has no PHP $1. Choose from: ${!suites_of[*]}"
    "$scripts/install-packages" --lists debian-archive-keyring
    mkdir -p apt/{lists/partial,archives/partial}
    touch apt/status
    for suite in ${suites_of[$1]}; do
        [[ $suite == *-security ]] && label=Debian-Security || label=Debian
        # Not every mirror has the sources of security updates.
        [[ $3 == deb || $label == Debian ]] || continue
        # shellcheck disable=SC2016 # apt's own syntax
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: $label" | sed -n 1p)
        [ -n "$mirror" ] || fail "apt's sources name no mirror of $label"
        echo "$3 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >apt/sources.list
    apt=(apt-get -qq -o Dir::State="$PWD/apt" -o Dir::Cache="$PWD/apt"
        -o Dir::State::status="$PWD/apt/status" -o Dir::Etc::SourceList="$PWD/apt/sources.list"
        -o Dir::Etc::SourceParts=/dev/null -o APT::Architecture="$2" -o APT::Architectures="$2"
        -o APT::Sandbox::User="$(id -un)" -o APT::Install-Recommends=false)
    "${apt[@]}" update --error-on=any
}

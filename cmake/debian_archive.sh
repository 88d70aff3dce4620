# shellcheck shell=bash
# Source this to take files from Debian's archive without installing them, and without changing the
# system's package lists. It needs no root, and uses the mirror that the system does.

# shellcheck source=/dev/null
debian_release=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")

# fetch_from_debian FOLDER deb|deb-src SUITE APT_ARGUMENT...: runs apt-get in FOLDER, knowing only
# of that suite.
fetch_from_debian() (
    local mirror
    mkdir -p "$1/lists/partial"
    cd "$1" || return
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $debian_release" | sed -n 1p)
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    "${apt[@]}" update >&2 && "${apt[@]}" "${@:4}" >&2
)

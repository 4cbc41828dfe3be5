# shellcheck shell=bash
# What the project's scripts share. They source it, from the top of the checkout.

# Says what is missing, on standard error, and installs it on Debian or Ubuntu.
install_packages() {
    [[ $# -gt 0 ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "fewest: please install these, or your system's like: $*" >&2
        return 1
    fi
    echo "fewest: installing $*" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "fewest: please run this as root: apt-get install $*" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # Standard input may hold cases, which apt must not eat. A source that fails to update may
    # be one that is not needed.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# Installs those of these Debian packages that are not there.
need_packages() {
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    install_packages ${missing[@]+"${missing[@]}"}
}

# need_tools build|tests: makes sure of a compiler, Make and CMake; for the tests, of cmocka too.
need_tools() {
    local missing=()
    # shellcheck disable=SC2086 # CC may hold flags
    echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 || missing+=(gcc libc6-dev)
    command -v make >/dev/null || missing+=(make)
    command -v cmake >/dev/null || missing+=(cmake)
    if [[ $1 == tests ]]; then
        command -v pkg-config >/dev/null || missing+=(pkg-config)
        pkg-config --exists cmocka 2>/dev/null || missing+=(libcmocka-dev)
    fi
    install_packages ${missing[@]+"${missing[@]}"}
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# Is there from the start of a build until it ends, well or badly, unless the build is killed.
unfinished=build/.unfinished

# Waits for any other script's build. After a move, a copy or a kill, it clears the way for a clean
# one. The lock lasts until this shell, and every program that it starts, has ended.
claim_build_folder() {
    mkdir -p build
    exec 9>build/.lock
    if command -v flock >/dev/null && ! flock -w 2 9; then
        echo "fewest: waiting for another script to finish with $PWD/build" >&2
        flock 9
    fi
    # CMake writes absolute paths into its files, so a copy of them would go on building the original.
    if [[ -f build/CMakeCache.txt ]] && ! is_own_build; then
        echo "fewest: the build folder was made in $(cached CMAKE_HOME_DIRECTORY); building afresh" >&2
        forget_build
        # The caches go last: if this is killed, the next run must still see that they are foreign.
        find build/ -name CMakeCache.txt -exec rm -f {} +
    elif was_killed; then
        echo "fewest: the last build did not finish; building afresh" >&2
        forget_build
    fi
    : >"$unfinished"
}

# Removes every object, so that all is made again. Settings and the user's own files stay.
forget_build() {
    : >"$unfinished"
    rm -f build/fewest build/fewest-gen build/cmake_install.cmake
    find build/ \( -name CMakeFiles -o -name '*.a' \) -prune -exec rm -rf {} +
}

# Compilers and linkers write in place, and Make takes any file with a late date for finished.
# A killed `cmake --build` leaves no mark of ours. Its usual remains are an object or an archive
# with nothing in it, or a program that the linker has yet to make executable.
was_killed() {
    [[ -e $unfinished || -n $(find build/ -type f \( -name '*.[oa]' -size -9c -o \
        \( -name fewest -o -name fewest-gen \) \( -size 0 -o ! -perm -100 \) \)) ]]
}

is_own_build() {
    [[ $(cached CMAKE_HOME_DIRECTORY) -ef . && $(cached CMAKE_CACHEFILE_DIR) -ef build ]]
}

# The value of a variable in CMake's cache, which quotes one that ends in a space.
cached() {
    sed -n "/^$1:/ { s/^[^=]*=//; s/^'\(.*\)'\$/\1/; p; }" build/CMakeCache.txt
}

is_configured() {
    [[ -f build/CMakeCache.txt && -f build/cmake_install.cmake ]]
}

# Builds the claimed folder. Arguments go to `cmake --build`.
build_targets() {
    local status=0
    cmake --build build --parallel "$(cores)" "$@" || status=$?
    # Make removes what a failed step wrote. Above 128, a signal has ended the build.
    [[ $status -gt 128 ]] || rm -f "$unfinished"
    return "$status"
}

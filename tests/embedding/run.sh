#!/usr/bin/env bash
# Embeds fewest in each usual way, as an outsider would, with the programs in docs/examples.
cd "$(dirname "$0")/../.." || exit
source tests/support/sizes.sh
source tests/embedding/outsider.sh

strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
hints=$'par 2\nL gives wbwwbww/wwwb/wbwwbww\nL gives wwbwbww/wwwb/bwwwbww'

# With gcc and Make. The first two tries are cut off, and must not spoil the third.
check_build() {
    copy_sources static
    quietly cmake -S static -B static/build -G "Unix Makefiles" -DCMAKE_C_COMPILER=gcc
    quietly cmake --build static/build --target fewest-gen

    if (ulimit -f 2000 && cmake --build static/build --target fewest_ballbox_tables) \
        >last.log 2>&1; then
        fail "a build with no room for its tables passed"
    fi
    grep -q "fewest-gen: cannot write" last.log || fail "a failed write was not explained"

    set -m
    cmake --build static/build >last.log 2>&1 &
    set +m
    until [[ -e static/build/tables/ballbox/ballbox_shard_1.c ]]; do
        kill -0 $! || fail "the build ended before it wrote a shard"
        sleep 0.01
    done
    kill -KILL -- -$!
    wait $! 2>/dev/null || true

    quietly cmake --build static/build
    expect_recorded_tables static/build/tables
    quietly cmake --build static/build
    if grep -E "Building|Linking|Searching" last.log; then
        fail "a second build did something"
    fi

    at_most "the command's code" "$(bytes_in .text static/build/fewest)" $((96 * 1024))
    at_most "the lookups' code" "$(bytes_in .text static/build/solver/CMakeFiles/*/*/lookup.c.o)" 16384

    quietly cmake --build static/build --target dist
    quietly cmake --install static/build --prefix "$work/first"
    quietly cpack --config static/build/CPackConfig.cmake -B packages
    mv static/build/dist dist
    mv first moved
    rm -r static packages/_CPack_Packages
}

use_prefix() {
    quietly cmake -S examples/installed -B "$1-user" "-DCMAKE_PREFIX_PATH=$work/$1"
    quietly cmake --build "$1-user"
    expect "$hints" "$1-user/hint"
    expect "0 wrong" "$1-user/compare"
    expect "a1 b3 a5 b7 d6 f7 h8" "$1-user/path"

    local flags
    read -r -a flags < <(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs fewest)
    quietly gcc -std=c11 "${strict[@]}" examples/compare.c "${flags[@]}" -o compare
    expect "0 wrong" env "LD_LIBRARY_PATH=$1/lib" ./compare
    expect_answers "$1/bin/fewest"
}

check_installed() {
    use_prefix moved
    [[ -s moved/share/man/man1/fewest.1 ]] || fail "no man page"
    local header compiler
    for header in moved/include/fewest/*.h; do
        for compiler in "gcc -xc -std=c11" "clang -xc -std=c11" "g++ -xc++ -std=c++17" \
            "clang++ -xc++ -std=c++17 -Wold-style-cast"; do
            # shellcheck disable=SC2086 # the compiler comes with flags
            quietly $compiler "${strict[@]}" -fsyntax-only "$header"
        done
    done
}

# With clang and Ninja, and a space in the path.
check_shared() {
    copy_sources "with space"
    quietly cmake -S "with space" -B "with space/build" -G Ninja -DCMAKE_C_COMPILER=clang \
        -DBUILD_SHARED_LIBS=ON -DFEWEST_STRICT=ON
    quietly cmake --build "with space/build"
    quietly cmake --build "with space/build" --target dist
    expect_recorded_tables "with space/build/tables"
    quietly diff -r dist "with space/build/dist"
    quietly cmake --install "with space/build" --prefix "$work/first"
    mv first shared
    rm -r "with space"

    use_prefix shared
    expect 2 python3 examples/distance.py shared/lib/libfewest_ballbox.so
    local library
    for library in shared/lib/*.so; do
        [[ $(readelf -d "$library") == *"soname: [${library##*/}.1]"* ]] || fail "no soname"
    done
    expect "$(grep -ohE '\bfewest_[a-z0-9_]+\(' shared/include/fewest/*.h | tr -d '(' | sort -u)" \
        sort <(nm -D --defined-only --format=just-symbols shared/lib/*.so | grep -vE '^$|:$')
}

check_packaged() {
    mkdir tarball
    tar -xf packages/*.tar.gz -C tarball --strip-components 1
    dpkg-deb -x packages/*.deb debian
    expect_answers tarball/bin/fewest
    expect_answers debian/usr/bin/fewest
    rm -r tarball debian packages
}

check_subproject() {
    copy_sources source
    quietly cmake -S examples/subproject -B parent "-DFEWEST_SOURCE=$work/source" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    quietly cmake --build parent
    expect "16 moves" parent/guarini
    expect knights3x3 ls parent/fewest/tables
    expect "CMAKE_BUILD_TYPE:STRING=" grep ^CMAKE_BUILD_TYPE: parent/CMakeCache.txt
    grep -q -- '-O2.*knights3x3/lookup.c' parent/compile_commands.json || fail "a slow lookup"
    if grep -E -- 'Werror|_test\.c| -[ODWf].*examples/guarini\.c' parent/compile_commands.json; then
        fail "the parent got our flags or our tests"
    fi
    echo 'int puts(const char *); int main(void) { return puts("16"); }' | cc -xc - -o bare
    at_most "growth of a program" $(($(wc -c <parent/guarini) - $(wc -c <bare))) $((24 * 1024))
}

# A parent with settings of its own, none of which may break our build or be changed by it.
check_particular_parent() {
    mkdir particular
    cat >particular/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(particular C)
add_compile_options(-fvisibility=hidden)
add_subdirectory(../examples/subproject subproject)
if(DEFINED CMAKE_INSTALL_LIBDIR OR CMAKE_PROJECT_VERSION OR NOT BUILD_SHARED_LIBS)
  message(FATAL_ERROR "fewest changed a setting")
endif()
END
    quietly cmake -S particular -B particular/build -G "Ninja Multi-Config" \
        "-DFEWEST_SOURCE=$work/source" -DBUILD_SHARED_LIBS=ON -DCMAKE_UNITY_BUILD=ON
    local config
    for config in Debug Release; do
        quietly cmake --build particular/build --config $config
        expect "16 moves" particular/build/subproject/$config/guarini
    done
    if grep Searching last.log; then
        fail "a second configuration searched again"
    fi
}

check_fetched() {
    git -C source init -q -b main
    git -C source add .
    git -C source -c user.name=test -c user.email=test@localhost commit -qm "The sources"
    quietly cmake -S examples/fetched -B fetcher -G Ninja "-DFEWEST_URL=file://$work/source"
    quietly cmake --build fetcher
    expect "$hints" fetcher/hint
    rm -rf fetcher
}

check_copied() {
    local puzzle
    for puzzle in knights3x3 ballbox knightpath; do
        mkdir "objects-$puzzle"
        (cd "objects-$puzzle" && printf '%s\0' ../dist/$puzzle/*.c |
            quietly xargs -0 -n 1 -P "$(cores)" gcc -std=c11 -O2 "${strict[@]}" -ffreestanding \
                -nostdinc -isystem "$(gcc -print-file-name=include)" -I ../dist/$puzzle -c)
        quietly ld -r "objects-$puzzle"/*.o -o whole.o
        expect "" nm --undefined-only whole.o
        quietly clang "${strict[@]}" -fsyntax-only -I dist/$puzzle dist/$puzzle/*_{lookup,solve}.c
    done
    quietly cc -I dist/ballbox examples/hint.c objects-ballbox/*.o -o hint
    expect "$hints" ./hint
    quietly cc -I dist/knights3x3 examples/guarini.c dist/knights3x3/*.c -o guarini
    expect "16 moves" ./guarini
    rm -r objects-* whole.o hint
}

check_judge() {
    local puzzle compiler file
    for puzzle in knights3x3 ballbox knightpath; do
        at_most "$puzzle.c" "$(wc -c <dist/judge/$puzzle.c)" 50000
        for compiler in "gcc -xc -std=c11" "g++ -xc++ -std=c++11" "clang++ -xc++ -std=c++20"; do
            # shellcheck disable=SC2086 # the compiler comes with flags
            quietly $compiler -O2 -pedantic-errors - -o judged <dist/judge/$puzzle.c
            for file in cases/"$puzzle"-{sample,edges,random}.txt; do
                expect "$(<"${file%.txt}.out")" ./judged <"$file"
            done
            if echo "? ?" | ./judged 2>/dev/null; then
                fail "$puzzle.c answered bad input"
            fi
        done
    done
    [[ $(head -n 7 dist/judge/ballbox.c) == *"live search"* ]] || fail "the banner hides the search"
}

check_one_goal() {
    quietly moved/bin/fewest-gen ballbox --to wwbwbww/wwwb/bwwwbww --name level --out level
    quietly cc -std=c11 "${strict[@]}" -I level examples/game.c level/level.c -o game
    expect "par 2, begin with L" ./game
    quietly moved/bin/fewest-gen ballbox --to bbbbbbb/bbww/wwwwwww --name largest --out level
    quietly cc -O2 -ffreestanding -c level/largest.c
    at_most "the largest table" "$(size largest.o | awk 'NR == 2 { print $4 }')" $((32 * 1024))
}

run_checks build installed shared packaged subproject particular_parent fetched copied judge one_goal

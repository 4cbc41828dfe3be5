#!/usr/bin/env bash
# Embeds fewest in each usual way, as an outsider would, with the programs in docs/examples.
#     [FEWEST_TABLES_DIR=build/tables] tests/embedding/run.sh [CHECK...]
# By default it runs all that are listed at the end; `lintian` and `large_puzzle` are slow,
# and run only if named.
cd "$(dirname "$0")/../.." || exit
source tests/support/sizes.sh
source tests/embedding/outsider.sh
source "$checkout/tests/embedding/builds.sh"
source "$checkout/tests/embedding/own_puzzles.sh"

strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
hints=$'par 2\nL gives wbwwbww/wwwb/wbwwbww\nL gives wwbwbww/wwwb/bwwwbww'

# With gcc and Make. Only this check searches the ball box. Its first two tries are cut off, and
# must not spoil the third.
check_search() {
    copy_sources static
    quietly cmake -S static -B static/build -G "Unix Makefiles" -DCMAKE_C_COMPILER=gcc \
        -DFEWEST_TABLES_DIR=
    quietly cmake --build static/build --target fewest-gen
    # The second time, Make gathers its dependencies, in files too large for the limit below.
    quietly cmake --build static/build --target fewest-gen
    (ulimit -f 16 && expect_failure "fewest-gen: cannot write" \
        cmake --build static/build --target fewest_knights3x3_tables)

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
    expect_no_line "Building|Linking|Searching|Embedding" last.log "a second build did something"
    [[ -d tables ]] || cp -r static/build/tables tables
}

need_tables() {
    [[ -d tables ]] || check_search
}

# Leaves the prefix `moved`, `dist` and `packages`, and removes the build that made them.
need_products() {
    [[ ! -d moved ]] || return 0
    need_tables
    if [[ ! -d static ]]; then
        copy_sources static
        quietly cmake -S static -B static/build -DCMAKE_C_COMPILER=gcc "-DFEWEST_TABLES_DIR=$work/tables"
        quietly cmake --build static/build
    fi
    local folder=static/build/solver/lookup lookups
    mapfile -t lookups < <(find $folder/{ballbox,knight*} -name lookup.c.o -o -name 'scan_*.c.o')
    at_most "the built-in lookups' code" "$(bytes_in .text "${lookups[@]}")" 16384
    at_most "the code of fewest::table" "$(bytes_in .text $folder/table/libfewest_table.a)" $((24 * 1024))
    at_most "the code of the search" "$(bytes_in .text $folder/table/CMakeFiles/*/search.c.o)" 8192
    at_most "the code that opens a table and asks for distances" \
        "$(bytes_in .text $folder/table/CMakeFiles/*/{open,lookup}.c.o)" $((12 * 1024))

    quietly cmake --build static/build --target dist
    quietly cmake --install static/build --prefix "$work/first"
    quietly cpack --config static/build/CPackConfig.cmake -B packages
    mv static/build/dist dist
    mv first moved
    rm -r static packages/_CPack_Packages
}

check_command_size() {
    need_products
    at_most "the command's code" "$(bytes_in .text moved/bin/fewest)" $((192 * 1024))
}

# expect_to_read_a_table PREFIX COMMAND...
expect_to_read_a_table() {
    quietly "$1/bin/fewest-gen" "$1/share/fewest/puzzles/magic-squares.puzzle" --table magic.table
    expect 7 "${@:2}" magic.table 1234/8765 2684/1375
}

use_prefix() {
    quietly cmake -S examples/installed -B "$1-user" "-DCMAKE_PREFIX_PATH=$work/$1"
    quietly cmake --build "$1-user"
    expect "$hints" "$1-user/hint"
    expect "0 wrong" "$1-user/compare"
    expect "a1 b3 a5 b7 d6 f7 h8" "$1-user/path"
    expect "$slides" "$1-user/sliding"
    expect_to_read_a_table "$1" "$1-user/any_table"

    local flags
    read -r -a flags < <(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs fewest)
    quietly gcc -std=c11 "${strict[@]}" examples/compare.c "${flags[@]}" -o compare
    expect "0 wrong" env "LD_LIBRARY_PATH=$1/lib" ./compare
    quietly gcc -std=c11 "${strict[@]}" examples/any_table.c "${flags[@]}" -o any_table
    expect_to_read_a_table "$1" env "LD_LIBRARY_PATH=$1/lib" ./any_table
    expect_answers "$1/bin/fewest"
}

check_installed() {
    need_products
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
    need_products
    copy_sources "with space"
    quietly cmake -S "with space" -B "with space/build" -G Ninja -DCMAKE_C_COMPILER=clang \
        -DBUILD_SHARED_LIBS=ON -DFEWEST_STRICT=ON "-DFEWEST_TABLES_DIR=$work/tables"
    quietly cmake --build "with space/build"
    quietly cmake --build "with space/build" --target dist
    quietly diff -r dist "with space/build/dist"
    quietly cmake --install "with space/build" --prefix "$work/first"
    mv first shared
    rm -r "with space"

    use_prefix shared
    moved/bin/fewest-gen --quiet puzzles/magic-squares.puzzle --table - | cmp - magic.table ||
        fail "the generators of gcc and clang differ"
    quietly shared/bin/fewest-gen knights3x3 --out again
    quietly diff -r again tables/knights3x3/
    local library
    for library in shared/lib/*.so; do
        [[ $(readelf -d "$library") == *"soname: [${library##*/}.1]"* ]] || fail "no soname"
    done
    expect "$(grep -ohE '\bfewest_[a-z0-9_]+\(' shared/include/fewest/*.h | tr -d '(' | sort -u)" \
        sort <(nm -D --defined-only --format=just-symbols shared/lib/*.so | grep -vE '^$|:$')
}

check_packaged() {
    need_products
    mkdir tarball
    tar -xf packages/*.tar.gz -C tarball --strip-components 1
    dpkg-deb -x packages/*.deb debian
    expect_answers tarball/bin/fewest
    expect_answers debian/usr/bin/fewest
    [[ $(dpkg-deb -f packages/*.deb Maintainer) == ?*" <"?*@?*">" ]] || fail "a malformed contact"
    expect $'fewest-gen.1.gz\nfewest.1.gz' env LC_ALL=C ls debian/usr/share/man/man1
    quietly readelf -S debian/usr/bin/*
    expect_no_line symtab last.log "a program is not stripped"
    rm -r tarball debian
}

# The package has neither a licence nor a changelog, so lintian misses those. Its libraries lie in a
# folder for each architecture only if it is configured with the prefix /usr.
check_lintian() {
    need_packages lintian
    need_products
    quietly lintian --allow-root --fail-on error,warning \
        --suppress-tags no-copyright-file,no-changelog,pkg-config-unavailable-for-cross-compilation \
        packages/*.deb
}

check_subproject() {
    copy_sources source
    quietly cmake -S examples/subproject -B parent "-DFEWEST_SOURCE=$work/source" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    quietly cmake --build parent
    expect "16 moves" parent/guarini
    expect "$slides" parent/sliding
    expect knights3x3 ls parent/fewest/tables
    expect "CMAKE_BUILD_TYPE:STRING=" grep ^CMAKE_BUILD_TYPE: parent/CMakeCache.txt
    grep -q -- '-O2.*knights3x3/lookup.c' parent/compile_commands.json || fail "a slow lookup"
    grep -q -- '-O2.*/eight.c' parent/compile_commands.json || fail "a slow puzzle"
    expect_no_line 'Werror|_test\.c| -[ODWf].*examples/(guarini|sliding)\.c' \
        parent/compile_commands.json "the parent got our flags or our tests"
    echo 'int puts(const char *); int main(void) { return puts("16"); }' | cc -xc - -o bare
    at_most "growth of a program" $(($(wc -c <parent/guarini) - $(wc -c <bare))) $((24 * 1024))
}

check_fetched() {
    need_tables
    copy_sources origin
    git -C origin init -q -b main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@localhost commit -qm "The sources"
    quietly cmake -S examples/fetched -B fetcher -G Ninja "-DFEWEST_URL=file://$work/origin" \
        "-DFEWEST_TABLES_DIR=$work/tables"
    quietly cmake --build fetcher
    expect "$hints" fetcher/hint
    expect "$slides" fetcher/sliding
    rm -rf origin fetcher
}

check_copied() {
    need_products
    local puzzle
    for puzzle in knights3x3 ballbox knightpath live table; do
        mkdir "objects-$puzzle"
        (cd "objects-$puzzle" && printf '%s\0' ../dist/$puzzle/*.c |
            quietly xargs -0 -n 1 -P "$(cores)" gcc -std=c11 -O2 "${strict[@]}" -ffreestanding \
                -nostdinc -isystem "$(gcc -print-file-name=include)" -I ../dist/$puzzle -c)
        quietly ld -r "objects-$puzzle"/*.o -o whole.o
        expect "" nm --undefined-only whole.o
        # shellcheck disable=SC2046 # the names have no spaces
        quietly clang "${strict[@]}" -fsyntax-only -I dist/$puzzle \
            $(find dist/$puzzle -name "*.c" ! -name "*_shard_*")
    done
    quietly cc -I dist/ballbox examples/hint.c objects-ballbox/*.o -o hint
    expect "$hints" ./hint
    quietly cc -I dist/knights3x3 examples/guarini.c dist/knights3x3/*.c -o guarini
    expect "16 moves" ./guarini
    quietly cc -I dist/table examples/any_table.c objects-table/*.o -o any_table
    expect_to_read_a_table moved ./any_table
    quietly cc -I dist/ballbox -I dist/live -include fewest/ballbox.h -include fewest/live.h \
        -xc <(grep -v fewest/fewest.h examples/compare.c) -xnone objects-{ballbox,live}/*.o -o compare
    expect "0 wrong" ./compare
    rm -r objects-* whole.o hint compare
}

check_judge() {
    need_products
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
    need_products
    quietly moved/bin/fewest-gen ballbox --to wwbwbww/wwwb/bwwwbww --name level --out level
    quietly cc -std=c11 "${strict[@]}" -I level examples/game.c level/level.c -o game
    expect "par 2, begin with L" ./game
    quietly moved/bin/fewest-gen ballbox --to bbbbbbb/bbww/wwwwwww --name largest --out level
    quietly cc -O2 -ffreestanding -c level/largest.c
    at_most "the largest table" "$(size largest.o | awk 'NR == 2 { print $4 }')" $((32 * 1024))
}

[[ $# -gt 0 ]] || set -- search installed shared packaged source_tarball subproject fetched \
    particular_parent host_compiler no_command copied judge one_goal add_puzzle add_levels \
    standalone earlier_version_is_found command_size
run_checks "$@"

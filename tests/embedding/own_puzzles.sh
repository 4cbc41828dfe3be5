# shellcheck shell=bash disable=SC2154 # run.sh sources this, and sets its variables
# Checks of the C that fewest-gen makes from a definition.

check_earlier_version_is_found() {
    need_products
    mkdir earlier
    printf '%s\n' "cmake_minimum_required(VERSION 3.25)" "project(earlier C)" \
        "find_package(fewest 1.0 REQUIRED)" >earlier/CMakeLists.txt
    quietly cmake -S earlier -B earlier/build "-DCMAKE_PREFIX_PATH=$work/moved"
}

# With the installed file included by itself, and symbols that mean something to CMake or a shell.
check_add_puzzle() {
    need_products
    mkdir "own puzzle"
    cd "own puzzle" || exit
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(own C)
include("$work/moved/lib/cmake/fewest/fewest-add-puzzle.cmake")
fewest_add_puzzle(my-row row.puzzle TO "\${GOAL}" MAX_SIZE 1)
add_executable(app app.c)
target_link_libraries(app PRIVATE my-row)
END
    cat >app.c <<'END'
#include "my_row.h"
#include <stdio.h>
int main(void) {
    const uint8_t start[MY_ROW_CELLS] = {0, 1, 2, 3, 4, 5};
    return printf("%d\n", my_row_distance(start)) < 0;
}
END
    local generator
    for generator in "Unix Makefiles" Ninja; do
        printf '%s\n' "board 6x1" "symbols ; $ < [ \" #" "move (a1 b1 c1 d1 e1 f1)" >row.puzzle
        quietly cmake -S . -B "$generator" -G "$generator" '-DGOAL=$<["#;'
        quietly cmake --build "$generator"
        expect 5 "$generator/app"
        quietly cmake --build "$generator"
        expect_no_line Searching "$work/last.log" "an unchanged puzzle was searched again"

        sed -i '$s/$/ both-ways/' row.puzzle
        quietly cmake --build "$generator"
        expect 1 "$generator/app"
        quietly cmake "$generator" '-DGOAL=["#;$<'
        quietly cmake --build "$generator"
        expect 3 "$generator/app"

        echo mvoe >>row.puzzle
        expect_failure "row.puzzle:4:1: " cmake --build "$generator"

        printf '%s\n' "board 6x1" "symbols $ ( a ) b c" "move (a1 b1 c1 d1 e1 f1)" >row.puzzle
        # shellcheck disable=SC2016 # Make must not expand it either
        quietly cmake "$generator" '-DGOAL=c$(a)b'
        quietly cmake --build "$generator"
        expect 1 "$generator/app"
        expect_failure "an empty argument" cmake "$generator" -DGOAL=
    done
    cd "$work" || exit
}

check_add_levels() {
    need_products
    mkdir "own levels"
    cd "own levels" || exit
    cp ../puzzles/games/sokoban.puzzle .
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(own C)
find_package(fewest 1.2 REQUIRED)
fewest_add_puzzle(rooms sokoban.puzzle LEVELS "my rooms.txt")
add_executable(app app.c)
target_link_libraries(app PRIVATE rooms)
END
    cat >app.c <<'END'
#include "rooms.h"
#include <stdio.h>
int main(void) {
    uint8_t start[256];
    const fewest_table *const last = rooms_level(ROOMS_LEVELS - 1);
    return fewest_table_start(last, start) != 0 ||
           printf("%d: %d\n", ROOMS_LEVELS, fewest_table_distance(last, start, NULL)) < 0;
}
END
    echo '#@$.#' >"my rooms.txt"
    quietly cmake -S . -B build -G Ninja "-DCMAKE_PREFIX_PATH=$work/moved"
    quietly cmake --build build
    expect "1: 1" build/app
    quietly cmake --build build
    expect_no_line Searching "$work/last.log" "unchanged levels were searched again"

    printf '\n#@$  .#\n' >>"my rooms.txt"
    quietly cmake --build build
    expect "2: 3" build/app
    echo '#@S.#' >>"my rooms.txt"
    expect_failure "my rooms.txt:4:3: " cmake --build build
    cd "$work" || exit
}

check_standalone() {
    need_products
    local puzzle compiler
    for puzzle in rush-hour clocks magic-squares; do
        quietly moved/bin/fewest-gen puzzles/$puzzle.puzzle --out own
    done
    for compiler in gcc clang; do
        for puzzle in rush_hour clocks magic_squares; do
            quietly $compiler -std=c11 -O2 "${strict[@]}" -ffreestanding -ffunction-sections \
                -Werror -Wframe-larger-than=2048 \
                -nostdinc -isystem "$($compiler -print-file-name=include)" -c own/$puzzle.c
        done
        quietly ld -r rush_hour.o clocks.o magic_squares.o -o three.o
        nm --format=just-symbols --extern-only three.o >symbols.txt
        expect "" sed -E '/^(rush_hour|clocks|magic_squares)_|^mem(set|cpy)$/d' symbols.txt
        quietly ld -r --gc-sections --undefined rush_hour_distance rush_hour.o -o only.o
        at_most "a one-row distance, by $compiler" "$(bytes_in .text only.o)" 2048
    done
    quietly g++ -std=c++11 "${strict[@]}" -Wold-style-cast -fsyntax-only -I moved/include \
        -include fewest/fewest.h -include own/rush_hour.h -xc++ own/clocks.h
}

check_large_puzzle() {
    need_products
    quietly moved/bin/fewest-gen puzzles/knights5x5.puzzle --out large
    cat >large/main.c <<'END'
#include "knights5x5.h"
#include <stdio.h>
int main(void) {
    char line[64];
    uint8_t start[KNIGHTS5X5_CELLS];
    while (scanf("%63s", line) == 1 && knights5x5_parse(line, start) == 0) {
        printf("%d\n", knights5x5_distance(start));
    }
    return !knights5x5_intact();
}
END
    local compiler
    for compiler in gcc clang; do
        (ulimit -v $((1024 * 1024)) && quietly $compiler -std=c11 -O2 "${strict[@]}" large/*.c -o large/app)
        expect "$(<cases/puzzles/knights5x5.out)" large/app \
            < <(tr -dc '01*' <cases/puzzles/knights5x5.txt | fold -w 25)
    done
    rm -r large
}

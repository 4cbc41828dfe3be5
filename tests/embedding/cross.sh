#!/usr/bin/env bash
# Cross-compiles fewest and checks its answers on other machines. Too slow for CI.
#     [FEWEST_TABLES_DIR=build/tables] tests/embedding/cross.sh
#         [aarch64|big_endian|32_bit|wasm|wasip1|cortex_m|mingw]...
cd "$(dirname "$0")/../.." || exit
source tests/support/sizes.sh
source tests/embedding/outsider.sh

need_packages gcc libc6-dev cmake ninja-build git
copy_sources source
here=$work/source/tests/embedding

# build NAME TOOLCHAIN OPTION...: the first build makes the tables, and later ones take them.
build() {
    local tables=()
    [[ ! -d tables ]] || tables=("-DFEWEST_TABLES_DIR=$work/tables")
    quietly cmake -S source -B "$1" -G Ninja --toolchain "$here/toolchains/$2.cmake" \
        -DFEWEST_STRICT=ON "${tables[@]}" "${@:3}"
    quietly cmake --build "$1"
    [[ -d tables ]] || cp -r "$1/tables" tables
    expect_recorded_tables tables
}

# "$@" runs the command.
expect_right_answers() {
    expect_answers "$@"
    quietly "$@" verify
    quietly "$@" verify --exhaustive knightpath
    sh source/tests/command/picks.sh "$@" | cmp - source/tests/command/picks.out ||
        fail "$* picks other cases"
    expect 1333333333333333334 "$@" knightpath --board open <<<"$(
        printf '%s1000000000000000000 ' - - + +
    )"
    "$@" pick ballbox --cases 20000 >many.txt
    "$@" ballbox <many.txt >looked-up.txt
    "$@" ballbox --live <many.txt | cmp - looked-up.txt || fail "$* disagrees with its search"
}

# One puzzle of each layout.
layouts=(river magic-squares clocks guarini pegs corners)
cp source/tests/gen/puzzles/corners.puzzle puzzles

need_table_files() {
    [[ ! -d files ]] || return 0
    quietly cmake -S source -B host -G Ninja
    quietly cmake --build host --target fewest-gen
    mkdir files
    local puzzle
    for puzzle in "${layouts[@]}"; do
        quietly host/fewest-gen "puzzles/$puzzle.puzzle" --table "files/$puzzle.table"
    done
}

# expect_portable_tables RUNNER FOLDER [ENDING]: the commands there read the table files that this
# machine wrote, and write the same bytes.
expect_portable_tables() {
    need_table_files
    local puzzle
    for puzzle in "${layouts[@]}"; do
        quietly "$1" "$2/fewest${3:-}" verify "files/$puzzle.table"
        [[ ! -f cases/puzzles/$puzzle.txt ]] ||
            "$1" "$2/fewest${3:-}" "files/$puzzle.table" "cases/puzzles/$puzzle.txt" |
            cmp - "cases/puzzles/$puzzle.out" || fail "$2 misreads $puzzle.table"
        "$1" "$2/fewest-gen${3:-}" --quiet "puzzles/$puzzle.puzzle" --table - |
            cmp - "files/$puzzle.table" || fail "$2 writes another $puzzle.table"
    done
}

# under_qemu TRIPLE DEBIAN-ARCHITECTURE
under_qemu() {
    need_packages qemu-user "gcc-$1" "libc6-dev-$2-cross"
    build "$2" linux "-DTRIPLE=$1"
    expect_right_answers "qemu-${1%%-*}" "$2/fewest"
    expect_portable_tables "qemu-${1%%-*}" "$2"
}

check_aarch64() {
    under_qemu aarch64-linux-gnu arm64
    [[ $(aarch64-linux-gnu-objdump -d arm64/solver/lookup/ballbox/libfewest_ballbox.a) == *uminv* ]] ||
        fail "the lookup does not use NEON"
}

check_big_endian() {
    under_qemu s390x-linux-gnu s390x
}

check_32_bit() {
    under_qemu arm-linux-gnueabihf armhf
}

# The toolchain takes the target's present name wherever the C library answers to it.
check_wasip1() {
    need_packages clang wasi-libc
    mkdir -p sysroot/lib/wasm32-wasip1
    touch sysroot/lib/wasm32-wasip1/libc.a
    echo "include(\"$here/toolchains/wasi.cmake\")"$'\nmessage(STATUS ${CMAKE_C_COMPILER_TARGET})' >ask.cmake
    expect "-- wasm32-wasip1" cmake "-DCMAKE_SYSROOT=$work/sysroot" -P ask.cmake
    mv sysroot/lib/wasm32-wasi{p1,}
    expect "-- wasm32-wasi" cmake "-DCMAKE_SYSROOT=$work/sysroot" -P ask.cmake
}

check_wasm() {
    need_packages clang lld llvm wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need_packages nodejs
    build wasm wasi
    expect_right_answers node --no-warnings "$here/wasi.mjs" wasm/fewest
}

# As a subproject, which builds the host's generator for the tables and for two puzzles of its own.
check_cortex_m() {
    need_packages gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-user
    quietly cmake -S "$here/firmware" -B cortex -G Ninja --toolchain "$here/toolchains/cortex-m.cmake" \
        -DFEWEST_BUILD_COMMAND=OFF -DFEWEST_STRICT=ON -DCMAKE_BUILD_TYPE=MinSizeRel
    quietly cmake --build cortex
    [[ ! -e cortex/fewest/tables/ballbox ]] || fail "the ball box was searched"
    at_most "flash" "$(size cortex/firmware | awk 'NR == 2 { print $1 + $2 }')" $((128 * 1024))
    arm-none-eabi-nm cortex/firmware >symbols.txt
    expect_no_line 'alloc|sbrk' symbols.txt "the firmware has a heap"
    arm-none-eabi-ld -r --gc-sections --undefined river_distance cortex/libriver.a -o only.o
    at_most "a one-row distance" "$(bytes_in .text only.o)" 2048
    [[ $(readelf -A cortex/firmware) == *"v6S-M"* ]] || fail "the firmware needs more than an M0"
    # The default processor runs the same instructions; QEMU 7.2 aborts with -cpu cortex-m0.
    quietly qemu-arm cortex/firmware

    at_most "flash with pattern tables" "$(size cortex/searcher | awk 'NR == 2 { print $1 + $2 }')" \
        $((3200 * 1024))
    arm-none-eabi-nm cortex/searcher >symbols.txt
    expect_no_line 'alloc|sbrk' symbols.txt "the search has a heap"
    local with
    arm-none-eabi-ld -r --gc-sections --undefined fifteen_search --undefined fifteen_format \
        cortex/libfifteen.a -o only.o
    with=$(bytes_in .text only.o)
    arm-none-eabi-ld -r --gc-sections --undefined fifteen_format cortex/libfifteen.a -o only.o
    at_most "the code of the search" $((with - $(bytes_in .text only.o))) 8192
    quietly qemu-arm cortex/searcher
}

check_mingw() {
    need_packages gcc-mingw-w64-x86-64 wine wine64
    build windows mingw
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    quietly wineboot --init
    expect_right_answers wine windows/fewest.exe
    quietly wine windows/fewest-gen.exe knights3x3 --out again
    quietly wine windows/fewest-gen.exe knights3x3 --out again
    quietly diff -r again tables/knights3x3
    expect_portable_tables wine windows .exe
    wineserver --wait
}

[[ $# -gt 0 ]] || set -- aarch64 big_endian 32_bit wasm wasip1 cortex_m mingw
run_checks "$@"

#!/usr/bin/env bash
# Cross-compiles fewest and checks its answers on other machines. Too slow for CI.
#     tests/embedding/cross.sh [aarch64|big_endian|32_bit|wasm|cortex_m|mingw]...
cd "$(dirname "$0")/../.." || exit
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

# under_qemu TRIPLE DEBIAN-ARCHITECTURE
under_qemu() {
    need_packages qemu-user "gcc-$1" "libc6-dev-$2-cross"
    build "$2" linux "-DTRIPLE=$1"
    expect_right_answers "qemu-${1%%-*}" "$2/fewest"
}

check_aarch64() {
    under_qemu aarch64-linux-gnu arm64
    [[ $(aarch64-linux-gnu-objdump -d arm64/solver/libfewest_ballbox.a) == *uminv* ]] ||
        fail "the lookup does not use NEON"
}

check_big_endian() {
    under_qemu s390x-linux-gnu s390x
}

check_32_bit() {
    under_qemu arm-linux-gnueabihf armhf
}

check_wasm() {
    need_packages clang lld llvm wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need_packages nodejs
    build wasm wasi
    expect_right_answers node --no-warnings "$here/wasi.mjs" wasm/fewest
}

check_cortex_m() {
    need_packages gcc-arm-none-eabi libnewlib-arm-none-eabi
    build cortex cortex-m -DFEWEST_BUILD_COMMAND=OFF -DCMAKE_BUILD_TYPE=MinSizeRel
    quietly cmake -S source -B host -G Ninja
    quietly cmake --build host --target fewest-gen
    quietly host/fewest-gen ballbox --to bbbbbbb/bbww/wwwwwww --name level --out level
    quietly arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -nostartfiles -Wl,--entry=reset \
        -I level -I source/solver/include "$here/firmware.c" level/level.c \
        cortex/solver/libfewest_knight{s3x3,path}.a -o firmware
    at_most "flash" "$(size firmware | awk 'NR == 2 { print $1 + $2 }')" $((128 * 1024))
    if arm-none-eabi-nm firmware | grep -E 'alloc|sbrk'; then
        fail "the firmware has a heap"
    fi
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
    wineserver --wait
}

[[ $# -gt 0 ]] || set -- aarch64 big_endian 32_bit wasm cortex_m mingw
run_checks "$@"

#!/usr/bin/env bash
# Checks ./run.sh and ./test.sh in checkouts that were copied, moved, killed or shared.
# tests/scripts/run.sh [CHECK...] runs all the checks, or those named.
#
# All but the last run the real scripts on a miniature project. The last builds fewest itself, with
# the tables in $FEWEST_TABLES_DIR, by default those of ./run.sh.
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/embedding/outsider.sh
source tests/embedding/outsider.sh

plain_path=$PATH
mkdir tools broken
ln -s "$(type -P false)" broken/cmake
ln -s "$checkout/tests/scripts/tool.sh" tools/cc
ln -s "$checkout/tests/scripts/tool.sh" tools/ar
export PATH=$work/tools:$PATH WRITTEN=$work/written
unset CC CMAKE_GENERATOR

# Makes a new miniature checkout, under an awkward name, and leaves its path in $here.
new_checkout() {
    here="$(mktemp -d -p "$work")/Ann's puzzles"
    cp -r "$checkout/tests/scripts/miniature" "$here"
    cp "$checkout"/{run,test,prepare}.sh "$here"
}

# The same, but built. It is the last check's, if that is still there, to save configuring.
built_checkout() {
    [[ -d ${here-} ]] || new_checkout
    set_word "$here" first
    expect_word first "$here/run.sh"
}

# set_word CHECKOUT WORD: edits a header, so that the command prints that word.
set_word() {
    echo "#define WORD \"$2\"" >"$1/tables/word.h"
}

# expect_word WORD SCRIPT
expect_word() {
    quietly "$2" argument
    expect "$1 4" tail -n 1 "$work/last.log"
}

# The script says nothing of its own, and does not so much as ask CMake.
expect_warm() {
    PATH=$work/broken:$PATH quietly "$2" argument
    expect "$1 4" cat "$work/last.log"
}

# killed FILE BYTES COMMAND...: runs the command until it has written that much of that file.
killed() {
    if (KILL_AT=$1 KEEP=$2 setsid --wait "${@:3}"; exit) >/dev/null 2>&1; then
        fail "${*:3} was not killed at $1"
    fi
    # A tool that was running beside the killed one has left its mark.
    find "$here/build" -name '*.busy' -delete
}

check_a_second_run_is_silent_and_builds_nothing() {
    built_checkout
    [[ -x $here/build/fewest-gen ]] || fail "fewest-gen is not beside fewest"
    expect_warm first "$here/run.sh"
    rm "$here/build/fewest-gen"
    expect_word first "$here/run.sh"
    [[ -x $here/build/fewest-gen ]] || fail "fewest-gen was not made again"
    quietly cmake -B "$here/build" -S "$here" -DCMAKE_C_FLAGS=-DCHANGED
    : >"$WRITTEN"
    expect_word first "$here/run.sh"
    quietly grep command.c.o "$WRITTEN"
}

check_a_copy_builds_its_own_sources() {
    built_checkout
    cp -a "$here" "$here copy "
    set_word "$here copy " copied
    expect_word copied "$here copy /run.sh"
    expect_warm copied "$here copy /run.sh"
    expect_warm first "$here/run.sh"
}

check_a_moved_checkout_builds_and_keeps_the_users_files() {
    built_checkout
    echo mine >"$here/build/eight.table"
    mv "$here" "$here moved"
    set_word "$here moved" moved
    quietly "$here moved/test.sh"
    expect_word moved "$here moved/run.sh"
    expect mine cat "$here moved/build/eight.table"
    here+=" moved"
}

check_links_lead_to_the_checkout() {
    built_checkout
    ln -s "$here" folder-link
    ln -s folder-link/run.sh run-link
    ln -s "$work/run-link" tools/link-on-path
    ln -s "$here/test.sh" test-link
    expect_warm first folder-link/run.sh
    expect_warm first ./run-link
    expect_warm first link-on-path
    quietly ./test-link
}

check_a_kill_at_any_step_is_mended() {
    local file
    new_checkout
    # The first is a trial of the compiler, while CMake configures. One kill follows another.
    for file in CMakeCCompilerABI.c.o shard.c.o liblookup.a; do
        killed "$file" 200 "$here/run.sh" argument
    done
    expect_word first "$here/run.sh"
    for file in fewest-gen shard.c.o fewest; do
        touch "$here/gen/generator.c"
        set_word "$here" "$file"
        killed "$file" 200 "$here/run.sh" argument
        expect_word "$file" "$here/run.sh"
    done
    killed suite 200 "$here/test.sh"
    quietly "$here/test.sh"
}

check_the_build_after_a_kill_is_clean_and_keeps_the_users_files() {
    built_checkout
    set_word "$here" second
    echo mine >"$here/build/eight.table"
    killed fewest 200 "$here/run.sh" argument
    : >"$WRITTEN"
    expect_word second "$here/run.sh"
    quietly grep generator.c.o "$WRITTEN"
    expect mine cat "$here/build/eight.table"
    expect_warm second "$here/run.sh"
}

check_a_killed_cmake_build_is_mended() {
    local file
    built_checkout
    for file in shard.c.o liblookup.a fewest; do
        touch "$here/gen/generator.c"
        killed "$file" 0 cmake --build "$here/build"
        expect_word first "$here/run.sh"
    done
}

check_a_mistake_in_the_sources_is_shown_and_runs_nothing() {
    built_checkout
    touch "$here/gen/generator.c"
    echo '#error a mistake' >"$here/tables/word.h"
    ! "$here/run.sh" argument >out 2>err || fail "a failed build gave exit 0"
    expect "" cat out
    quietly grep 'a mistake' err
    set_word "$here" mended
    : >"$WRITTEN"
    expect_word mended "$here/run.sh"
    expect $'command.c.o\nfewest' cat "$WRITTEN"
}

check_scripts_beside_each_other_build_once() {
    local script job jobs=()
    new_checkout
    for script in test run test run; do
        "$here/$script.sh" -VV >"beside${#jobs[@]}.log" 2>&1 &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job" || { cat beside*.log && fail "a script failed beside another"; }
    done
    : >"$WRITTEN"
    touch "$here/gen/generator.c"
    "$here/test.sh" >/dev/null &
    expect_word first "$here/run.sh"
    wait $! || fail "test.sh failed beside run.sh"
    expect 1 grep -c shard.c.o "$WRITTEN"
}

check_only_a_long_wait_for_the_lock_is_announced() {
    mkdir -p waiting/build
    # shellcheck disable=SC2016 # the inner shell expands it
    local claim=(bash -c 'cd waiting && source "$0" && claim_build_folder' "$checkout/prepare.sh")
    quietly "${claim[@]}"
    expect "" cat last.log
    exec 8>waiting/build/.lock
    flock 8
    "${claim[@]}" >out 2>err 8>&- &
    timeout 20 sh -c 'until grep -qs waiting err; do sleep 0.1; done' || fail "it waited in silence"
    kill -0 $! || fail "it did not wait"
    exec 8>&-
    wait $! || fail "it did not get the lock"
    expect "" cat out
}

check_a_missing_file_is_not_one_without_a_line() {
    ! (expect_no_line word absent "it has the word") 2>/dev/null || fail "a missing file passed"
}

check_fewest_builds_and_tests_in_an_awkward_path() (
    PATH=$plain_path
    here="$work/Ann's fewest"
    copy_sources "$here"
    quietly cmake -S "$here" -B "$here/build" -DFEWEST_BUILD_TESTS=ON -DCMAKE_BUILD_TYPE=Debug \
        "-DFEWEST_TABLES_DIR=${FEWEST_TABLES_DIR:-$checkout/build/tables}"
    quietly "$here/run.sh"
    [[ -x $here/build/fewest-gen ]] || fail "fewest-gen is not beside fewest"
    # These suites run the programs whose paths the build hands them. The rest would take a minute.
    quietly cmake --build "$here/build" --target cases_test show_test fewest_drip fewest_terminal
    quietly ctest --test-dir "$here/build" --no-tests=error --output-on-failure \
        -R 'checksums|command\.(cases|show)$'
)

checks=("$@")
[[ $# -gt 0 ]] ||
    mapfile -t checks < <(sed -n 's/^check_\(.*\)() [{(]$/\1/p' "$checkout/tests/scripts/run.sh")
run_checks "${checks[@]}"

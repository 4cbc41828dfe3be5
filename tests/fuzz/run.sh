#!/usr/bin/env bash
# Fuzzes each reader under both sanitizers: [TARGETS=...] tests/fuzz/run.sh [LIBFUZZER-OPTION...]
# With no options, for ten minutes each. Needs the preset `sanitize` to be built.
# An input that fails is left in build-sanitize/fuzz; keep it in the target's corpus.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ $# -gt 0 ]] || set -- -max_total_time=600

# seed FOLDER PATTERN: copies the start of each such case file, after a first byte of options.
seed() {
    find tests/cases -name "$2" | while read -r file; do
        { printf '\0' && head -c 400 "$file"; } >"$1/${file##*/}"
    done
}

for target in ${TARGETS:-knights3x3 ballbox knightpath defined answers definition levels table pack}; do
    found=build-sanitize/fuzz/$target
    mkdir -p "$found"
    folder=fuzz longest=400 corpus=("tests/fuzz/corpus/$target")
    case $target in
    definition) folder=definition longest=700 corpus=(tests/definition/corpus docs/puzzles) ;;
    levels) folder=definition corpus=(tests/definition/level_corpus) ;;
    table) folder=layout longest=10000 corpus=(tests/layout/stored) ;;
    pack) folder=layout longest=10000 corpus=(tests/gen/stored) ;;
    answers) seed "$found" '*-sample.out' ;;
    *) seed "$found" "$target-*.txt" ;;
    esac
    words=()
    [[ $folder != definition ]] || words=(-dict=tests/definition/words.dict)
    echo "Fuzzing $target"
    "build-sanitize/tests/$folder/fuzz_$target" -max_len=$longest -timeout=20 \
        -artifact_prefix=build-sanitize/fuzz/ "${words[@]}" "$@" "$found" "${corpus[@]}" \
        2>"$found.log" || { tail -n 40 "$found.log" && exit 1; }
    tail -n 1 "$found.log"
done

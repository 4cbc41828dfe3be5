#!/usr/bin/env bash
# Fuzzes each reader under both sanitizers: tests/fuzz/run.sh [LIBFUZZER-OPTION...]
# With no options, for ten minutes each. Needs the preset `sanitize` to be built.
# An input that fails is left in build-sanitize/fuzz; keep it in tests/fuzz/corpus.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ $# -gt 0 ]] || set -- -max_total_time=600

for target in ${TARGETS:-knights3x3 ballbox knightpath answers}; do
    found=build-sanitize/fuzz/$target
    mkdir -p "$found"
    seeds="$target-*.txt"
    [[ $target != answers ]] || seeds='*-sample.out'
    find tests/cases -name "$seeds" | while read -r file; do
        { printf '\0' && head -c 400 "$file"; } >"$found/${file##*/}"
    done
    echo "Fuzzing $target"
    "build-sanitize/tests/fuzz/fuzz_$target" -max_len=400 -timeout=10 \
        -artifact_prefix=build-sanitize/fuzz/ "$@" "$found" "tests/fuzz/corpus/$target" \
        2>"$found.log" || { tail -n 40 "$found.log" && exit 1; }
    tail -n 1 "$found.log"
done

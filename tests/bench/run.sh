#!/usr/bin/env bash
# Measures everything in docs/performance.md, on a clean default build in build-bench.
# Prints the tables as Markdown, and draws build-bench/engines.svg. Takes about three minutes.
set -euo pipefail
cd "$(dirname "$0")/../.."
source prepare.sh
source tests/support/sizes.sh
export LC_ALL=C

need_tools tests
missing=()
command -v hyperfine >/dev/null || missing+=(hyperfine)
[[ -x /usr/bin/time ]] || missing+=(time)
install_packages "${missing[@]}"

out=build-bench
fewest=$out/fewest
rm -rf $out
cmake -S . -B $out >/dev/null
/usr/bin/time -f '%e %M' -o $out/build.txt cmake --build $out --parallel 2 >/dev/null 2>&1
cmake -B $out -DFEWEST_BUILD_TESTS=ON >/dev/null
cmake --build $out --parallel "$(cores)" --target fewest_bench >/dev/null

# median RUNS COMMAND...: prints each command's median time in milliseconds. They take turns five
# times, so that a busy moment slows them alike.
median() {
    local round index
    for round in 1 2 3 4 5; do
        hyperfine -N --warmup 1 --runs "$1" --export-csv $out/round$round.csv "${@:2}" &>/dev/null
    done
    for ((index = 2; index <= $#; index++)); do
        awk -F, -v row=$index 'FNR == row { print $4 * 1000 }' $out/round?.csv | sort -g | sed -n 3p
    done | xargs
}

peak_kib() {
    { /usr/bin/time -f %M "$@" >/dev/null; } 2>&1
}

report_engines() {
    $out/tests/bench/fewest_bench >$out/engines.tsv
    awk -f tests/bench/chart.awk $out/engines.tsv >$out/engines.svg
    printf '| puzzle | engine | ns a query | against plain search |\n|---|---|--:|--:|\n'
    awk -F '\t' '{ printf "| %s | %s | %.0f | %.*f× |\n", $1, $2, $3, $4 < 10 ? 2 : 0, $4 }' \
        $out/engines.tsv
    printf '\nA "table" row is for independent calls, which the processor overlaps; '
    echo 'in a "dependent" row, each call waits for the last answer.'
    grep -q AVX-512 $out/engines.tsv || echo 'This processor cannot run the AVX-512 scan.'
}

report_streams() {
    printf '\n| a million cases | ms | wc -w, ms | ratio | ten million, ms | KiB for one, ten |\n'
    echo '|---|--:|--:|--:|--:|--:|'
    local choice words ours theirs longer
    for choice in knights3x3 ballbox "knightpath --board 8" "knightpath --board 1000000000"; do
        read -r -a words <<<"$choice"
        $fewest pick "${words[@]}" --cases 1000000 | sed '1{/^1000000$/d}' >$out/one.txt
        for _ in {1..10}; do cat $out/one.txt; done >$out/ten.txt
        read -r ours theirs longer < <(median 1 "$fewest ${words[0]} $out/one.txt" \
            "wc -w $out/one.txt" "$fewest ${words[0]} $out/ten.txt")
        printf '| %s | %.0f | %.0f | %.2f× | %.0f | %d, %d |\n' "$choice" "$ours" "$theirs" \
            "$(awk "BEGIN { print $ours / $theirs }")" "$longer" \
            "$(peak_kib $fewest "${words[0]}" $out/one.txt)" \
            "$(peak_kib $fewest "${words[0]}" $out/ten.txt)"
    done
    rm $out/one.txt $out/ten.txt
}

# OLD_FEWEST may name the command of another release, to be timed on all solutions too.
report_tools() {
    local eight=docs/puzzles/eight.puzzle task
    export XDG_CACHE_HOME=$PWD/$out/cache
    $fewest table $eight &>/dev/null
    printf 'W.W B.B\n... ...\nB.B W.W\n' >$out/case.txt
    printf '\n| task | s |\n|---|--:|\n'
    for task in "$fewest knights3x3 --all $out/case.txt" \
        ${OLD_FEWEST:+"$OLD_FEWEST knights3x3 --all $out/case.txt"} \
        "$fewest pick $eight --distance 31 --cases all" "$fewest pick $eight --distance 31 --cases 10000"; do
        # shellcheck disable=SC2086 # the task is a command with its arguments
        echo "| \`$task\` | $({ /usr/bin/time -f %U $task >/dev/null; } 2>&1) |"
    done
}

report_one_case() {
    printf '\n| one case | ms | empty program, ms | ratio | KiB resident |\n|---|--:|--:|--:|--:|\n'
    echo 'int main(void) { return 0; }' | cc -O2 -xc - -o $out/empty
    local puzzle ours theirs
    for puzzle in knights3x3 ballbox "knightpath --board 8"; do
        # shellcheck disable=SC2086 # the puzzle may come with an option
        $fewest pick $puzzle >$out/case.txt
        puzzle=${puzzle%% *}
        read -r ours theirs < <(median 300 "$fewest $puzzle $out/case.txt" $out/empty)
        printf '| %s | %.2f | %.2f | %.2f× | %d |\n' "$puzzle" "$ours" "$theirs" \
            "$(awk "BEGIN { print $ours / $theirs }")" "$(peak_kib $fewest "$puzzle" $out/case.txt)"
    done
}

# objects PUZZLE PATTERN: the object files of that puzzle's library whose names match.
objects() {
    find "$out/solver/lookup/$1" -name "$2.c.o"
}

report_costs() {
    local puzzle files seconds kib
    printf '\n| part | bytes |\n|---|--:|\n'
    for puzzle in knights3x3 ballbox knightpath; do
        mapfile -t files < <(objects $puzzle "${puzzle}_*")
        echo "| $puzzle table | $(bytes_in .rodata "${files[@]}") |"
    done
    mapfile -t files < <(
        for puzzle in knights3x3 ballbox knightpath; do objects $puzzle lookup; done
        objects ballbox 'scan_*'
    )
    echo "| code of the three lookups | $(bytes_in .text "${files[@]}") |"
    echo "| code of the command | $(bytes_in .text $fewest) |"
    read -r seconds kib <$out/build.txt
    awk -F '\t' -v seconds="$seconds" -v kib="$kib" '
        # The widest scan, which the library chooses, comes last.
        $1 == "ballbox" { ns[$2] = $3; if ($2 ~ /^table/) table = $3 }
        END {
            printf "\nA clean build with two jobs: %.1f s, or %.0f plain searches; ", seconds,
                seconds * 1e9 / ns["plain search"]
            printf "its largest process takes %.0f MiB.\n", kib / 1024
            printf "It pays for itself after %.0f queries against plain search, ",
                seconds * 1e9 / (ns["plain search"] - table)
            printf "and %.0f against live search.\n", seconds * 1e9 / (ns["live search"] - table)
        }' $out/engines.tsv
}

report_engines
report_streams
report_tools
report_one_case
report_costs

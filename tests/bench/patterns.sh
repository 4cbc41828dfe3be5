#!/usr/bin/env bash
# Makes pattern tables, checks their answers to published cases and prints their measures as
# Markdown. Fails on a wrong answer.
#
#     tests/bench/patterns.sh [--sample N] BUILD DATA
#
# BUILD is a build folder with the targets fewest-command, fewest-gen and fewest_bench_patterns made.
# DATA has NAME.txt and its answers NAME.out for korf100, cube-scrambles and pancakes20.
#
# The baseline takes minutes on all of Korf's cases. With --sample it and the tables are compared on
# only the first N, the cube gets N scrambles of each depth, and the largest tables are left out.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

sample=100
sizes=(4 64 256)
if [[ ${1-} == --sample ]]; then
    sample=${2-}
    sizes=(4 64)
    shift 2 || true
fi
if [[ ! -d ${1-} || ! -d ${2-} ]]; then
    echo "usage: $0 [--sample N] BUILD DATA" >&2
    exit 2
fi
build=$(realpath "$1")
data=$(realpath "$2")
cd "$(dirname "$0")/../.."
source tests/support/sizes.sh
bench=$build/tests/bench/patterns/fewest_bench_patterns
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for name in korf100 cube-scrambles pancakes20; do
    paste "$data/$name.out" "$data/$name.txt" >"$work/$name"
done
head -n "$sample" "$work/korf100" >"$work/sample"

# make_table DEFINITION MIB: sets `made` to two columns, the size and the seconds.
make_table() {
    local began=$EPOCHREALTIME
    "$build/fewest-gen" "$1" --quiet --jobs 2 --max-size "$2" --table "$work/table"
    made=$(awk -v began="$began" -v ended="$EPOCHREALTIME" -v bytes="$(wc -c <"$work/table")" \
        'BEGIN { printf "%.1f | %.2f", bytes / 2^20, ended - began }')
}

# report TITLE MODE CASES
report() {
    local measures
    measures=$("$bench" "$2" "$work/table" <"$work/$3")
    awk -v title="$1" -v made="$made" -v baseline="${baseline%% *}" \
        '{ printf "| %s | %s | %.0f | %.4g | %.0f |\n", title, made, $2, $1, baseline / $1 }' \
        <<<"$measures"
}

fifteen=docs/puzzles/large/fifteen.puzzle
make_table $fifteen 1
baseline=$("$bench" manhattan "$work/table" <"$work/sample")
echo "| cases | MiB | made in, s | nodes a case | ms a case | times as fast as the baseline |"
echo '|---|--:|--:|--:|--:|--:|'
awk -v count="$sample" \
    '{ printf "| %d of Korf, by the baseline | | | %.0f | %.0f | 1 |\n", count, $2, $1 }' <<<"$baseline"
for mib in "${sizes[@]}"; do
    make_table $fifteen "$mib"
    "$bench" distance "$work/table" <"$work/korf100" >/dev/null
    report "the same, with \`--max-size $mib\`" distance sample
    report "and their solutions" moves sample
done

# Two tiles change places.
awk '{ a = $2 == 0 ? 4 : 2; b = $3 == 0 ? 5 : 3; kept = $a; $a = $b; $b = kept; $1 = -1 "\t"; print }' \
    "$work/korf100" >"$work/unsolvable"
report "unsolvable cases" distance unsolvable

sed '/^goal/d' $fifteen >"$work/no-goal.puzzle"
make_table "$work/no-goal.puzzle" 64
goal=$(sed -n 's/^goal *//p' $fifteen)
awk -F '\t' -v goal="$goal" '{ print $1 "\t" goal "\t" $2 }' "$work/sample" >"$work/backward"
report "with no goal: from the goal to Korf's" distance backward
report "and their solutions" moves backward

make_table docs/puzzles/large/cube.puzzle 64
for depth in 10 11 12 13 14; do
    awk -v depth=$depth -v most="$sample" '$1 == depth && seen++ < most' "$work/cube-scrambles" >"$work/depth"
    report "the cube at depth $depth" scramble depth
done

make_table docs/puzzles/large/pancakes20.puzzle 64
report "20 pancakes" distance pancakes20
report "and their solutions" moves pancakes20

echo
echo "Bytes of code in the search: $(bytes_in .text "$build"/solver/lookup/table/CMakeFiles/*/search.c.o)"

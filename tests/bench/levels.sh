#!/usr/bin/env bash
# Answers published files of levels, checks the answers, and prints the measures as Markdown. Fails
# on a wrong answer; a missed target is only marked.
#
#     tests/bench/levels.sh BUILD DATA [NAME...]
#
# BUILD is a build folder with the targets fewest-command and fewest_bench_rush_hour made. DATA has
# NAME.txt with the levels and NAME.out with their answers, `?` where none is published, for each
# NAME: rush-database, rush-cards, klotski and microban. Needs hyperfine and GNU time.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

if [[ ! -d ${1-} || ! -d ${2-} ]]; then
    echo "usage: $0 BUILD DATA [NAME...]" >&2
    exit 2
fi
build=$(realpath "$1")
data=$(realpath "$2")
names=("${@:3}")
((${#names[@]} > 0)) || names=(rush-database rush-cards klotski microban)
cd "$(dirname "$0")/../.."

declare -A games=([rush-database]=rush-hour [rush-cards]=rush-hour [klotski]=klotski [microban]=sokoban)
baseline=$build/tests/bench/fewest_bench_rush_hour
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "levels.sh: $*" >&2
    exit 1
}

# agreement NAME: how many of the published answers are in $scratch/answers. Fails on any other.
agreement() {
    paste "$scratch/answers" "$data/$1.out" | awk -F '\t' -v name="$1" '
        $1 == "" || $2 == "" || ($1 != "?" && $2 != "?" && $1 != $2) {
            printf "levels.sh: %s, level %d: got \"%s\", published \"%s\"\n", name, NR, $1, $2 >"/dev/stderr"
            wrong = 1
        }
        { published += $2 != "?"; right += $2 != "?" && $1 == $2; answered += $1 != "?" }
        END { printf "%d | %d | %d of %d", NR, answered, right, published; exit wrong }'
}

# against_baseline GAME FILE: the median times of both whole processes, their ratio, and the ratio
# of their mean processor times, which a busy machine disturbs less.
against_baseline() {
    hyperfine --shell=none --style=none --warmup 3 --runs 21 --export-csv "$scratch/times" \
        -n fewest "${build@Q}/fewest ${1@Q} ${2@Q}" -n baseline "${baseline@Q} ${2@Q}" 2>/dev/null
    awk -F , '{ median[NR] = $4; used[NR] = $5 + $6 }
        END { ratio = median[2] / median[3]
              printf "%.1f ms | %.1f ms | %.2f%s | %.2f", 1000 * median[2], 1000 * median[3], ratio,
                  (ratio > 3 ? " (over 3)" : ""), used[2] / used[3] }' \
        "$scratch/times"
}

echo "| file | levels | answered | published answers met | peak memory | fewest | by hand | ratio | in processor time |"
echo "|---|--:|--:|--:|--:|--:|--:|--:|--:|"
for name in "${names[@]}"; do
    [[ -n ${games[$name]-} ]] || fail "no file of levels is called $name"
    game=docs/puzzles/games/${games[$name]}.puzzle
    status=0
    env time -o "$scratch/used" -f '%e %M' "$build/fewest" "$game" "$data/$name.txt" \
        >"$scratch/answers" 2>"$scratch/messages" || status=$?
    # A level that is past a limit makes the status 2.
    ((status == 0 || status == 2)) || fail "$name: $(cat "$scratch/messages")"
    counts=$(agreement "$name")
    read -r seconds kibibytes < <(tail -n 1 "$scratch/used")
    times="$seconds s | | |"
    if [[ ${games[$name]} == rush-hour ]]; then
        "$baseline" "$data/$name.txt" | cmp - "$data/$name.out" || fail "$name: the baseline is wrong"
        times=$(against_baseline "$game" "$data/$name.txt")
    fi
    echo "| $name | $counts | $((kibibytes / 1024)) MiB | $times |"
done

#!/usr/bin/env bash
# Makes the table of each definition in docs/puzzles, and the whole tables of those in large/ that
# can have one; checks their answers and prints their measures as Markdown.
# Fails on a wrong answer; a missed target is only marked.
#
#     tests/bench/tables.sh [--no-plain | --check] BUILD [NAME...]
#
# BUILD is a build folder with the targets fewest-command, fewest-gen and fewest_bench_tables made.
# --no-plain leaves out the plain searches, which take most of the time. --check measures nothing,
# and fails on a table over its size too. The tables and the times of the searches stay in
# BUILD/bench-tables, and a table is made again only when fewest-gen or its definition is newer.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

mode=all
if [[ ${1-} == --no-plain || ${1-} == --check ]]; then
    mode=${1#--}
    shift
fi
if [[ ! -d ${1-} ]]; then
    echo "usage: $0 [--no-plain | --check] BUILD [NAME...]" >&2
    exit 2
fi
build=$(realpath "$1")
names=("${@:2}")
cd "$(dirname "$0")/../.."
source tests/support/sizes.sh

bench=$build/tests/bench/tables/fewest_bench_tables
kept=$build/bench-tables
mkdir -p "$kept"
# The ball box is too large for all pairs, so it gets a goal.
rings_goal=bbbbbbb/bbww/wwwwwww

if ((${#names[@]} == 0)); then
    for definition in docs/puzzles/*.puzzle; do
        names+=("$(basename "$definition" .puzzle)")
        [[ ${names[-1]} != pocket-cube ]] || names+=(pocket-cube-no-goal)
        [[ ${names[-1]} != pancakes ]] || names+=(pancakes-goal pancakes-costs)
    done
    names+=(cube-corners cube-two-faces eleven pancakes12)
fi

fail() {
    echo "tables.sh: $*" >&2
    exit 1
}

# rows_of FILE NAME: the rows of tests/bench/tables/FILE for that table, without its name.
rows_of() {
    sed -n "s/^$2|//p" "tests/bench/tables/$1"
}

source_of() {
    case $1 in
    pancakes-*) echo docs/puzzles/pancakes.puzzle ;;
    *-no-goal) echo "docs/puzzles/${1%-no-goal}.puzzle" ;;
    *) find docs/puzzles docs/puzzles/large -maxdepth 1 -name "$1.puzzle" ;;
    esac
}

# The edits for sed that make this table's definition from its source.
edits_for() {
    local add_goal='s/^positions like\(.*\)/&\ngoal\1/'
    case $1 in
    *-no-goal) echo '/^goal/d' ;;
    pancakes-goal) echo "$add_goal" ;;
    pancakes-costs) printf '%s\n' "$add_goal" 's/^move \([0-9]*\) .*/& cost \1/' ;;
    esac
}

# Leaves NAME.table and, unless only checking, NAME.cost with the seconds and the peak KiB.
make_table() {
    local source made=$kept/$1 timer=() options=() began
    source=$(source_of "$1")
    if [[ $made.table -nt $build/fewest-gen && $made.table -nt $source ]]; then
        [[ $mode != check && ! -s $made.cost ]] || return 0
    fi
    rm -f "$made.table" "$made.cost"
    sed "$(edits_for "$1")" "$source" >"$made.puzzle"
    [[ $1 != rings ]] || options=(--to "$rings_goal")
    [[ $source != */large/* ]] || options=(--whole)
    [[ $mode == check ]] || timer=(/usr/bin/time -f %M -o "$made.peak")
    began=$EPOCHREALTIME
    "${timer[@]}" "$build/fewest-gen" "$made.puzzle" "${options[@]}" --table "$made.table" \
        &>"$made.log" || fail "$1: $(<"$made.log")"
    [[ $mode == check ]] ||
        awk -v began="$began" -v ended="$EPOCHREALTIME" '{ print ended - began, $1 }' \
            "$made.peak" >"$made.cost"
}

check_cases() {
    local table=$kept/$1.table cases=tests/cases/puzzles/${1%-no-goal} goal
    case $1 in
    rings) # Its cases have goals of their own, so the built-in table is the judge.
        "$build/fewest" pick "$table" --cases 200 >"$kept/rings.txt"
        cmp <("$build/fewest" "$table" "$kept/rings.txt") \
            <("$build/fewest" ballbox --to "$rings_goal" "$kept/rings.txt")
        ;;
    *-no-goal)
        goal=$(sed -n 's/^goal *//p' "docs/puzzles/${1%-no-goal}.puzzle")
        "$build/fewest" "$table" --to "$goal" "$cases.txt" | cmp - "$cases.out"
        ;;
    pancakes?* | cube-* | eleven) "$build/fewest" verify "$table" >"$kept/$1.verdict" ;;
    *) "$build/fewest" "$table" "$cases.txt" | cmp - "$cases.out" ;;
    esac || fail "$1: wrong answers to its cases"
}

check_figures() {
    local starts goals figure value found pairs='' histogram
    while IFS='|' read -r starts goals figure value; do
        if [[ $pairs != "$starts|$goals" ]]; then
            pairs="$starts|$goals"
            histogram=$("$bench" "$kept/$1.table" histogram "$starts" "$goals")
        fi
        found=$(awk -v figure="$figure" '
            NR == 1 { is["least"] = $1 }
            { is["greatest"] = $1; is["solvable"] += $2; is[$1] = $2 }
            END { printf "%.0f", is[figure] }' <<<"$histogram")
        [[ $found == "$value" ]] || fail "$1: from $starts to $goals, $figure is $found, not $value"
    done < <(rows_of figures.txt "$1")
}

# Both the entries of the row and the stored histogram must begin with the published counts.
check_histogram() {
    local published goals found
    published=$(rows_of histograms.txt "$1")
    for goals in ${published:+row stored}; do
        found=$("$bench" "$kept/$1.table" histogram '*' "${goals/stored/*}" | cut -d ' ' -f 2 | xargs)
        [[ "$found " == "$published "* ]] || fail "$1: the $goals histogram is $found"
    done
}

# For awk: a value in this format, with the most or the least that it should be, if anything.
against='
    function against(format, value, target, sign) {
        if (target == "") return sprintf(format, value)
        return sprintf(format " (%s" format ")", value,
                       sign * value > sign * target ? "MISSED " : "", target)
    }'

report_table() {
    local description times
    description=$("$bench" "$kept/$1.table" describe)
    times=$("$bench" "$kept/$1.table" lookups)
    awk -v name="$1" -v positions="${description%% *}" -v layout="${description#* }" \
        -v bytes="$(wc -c <"$kept/$1.table")" -v kib="$2" -v reads="$3" "$against"'{
        printf "| `%s` | %.0f | %s | %s | %.3f | %.0f%s | %.0f | %.0f | %.0f | %.0f | %s |\n", name,
            positions, layout, against("%.0f", bytes / 1024, kib, 1), $1, $2 / 1024,
            ($2 > 1024 * 1024 ? " (MISSED 1024)" : ""), $3, $4, $5, $6,
            against("%.2f", $3 / $6, reads, 1)
    }' <<<"$(<"$kept/$1.cost") $times"
}

solvable_in() {
    "$bench" "$kept/$1.table" histogram '*' '*' | awk '{ sum += $2 } END { printf "%.0f", sum }'
}

# A large table is held against plain search of the pocket cube, scaled to its solvable positions.
report_lead() {
    local searched=${1%-no-goal} scale='1 1' seconds
    if [[ $(source_of "$1") == */large/* ]]; then
        searched=pocket-cube
        make_table $searched
        scale="$(solvable_in "$1") $(solvable_in $searched)"
    fi
    if [[ ! -s $kept/$searched.plain ]]; then
        make_table "$searched"
        seconds=$("$bench" "$kept/$searched.table" plain)
        echo "$seconds" >"$kept/$searched.plain"
    fi
    awk -v name="$1" -v lead="$2" "$against"'{
        plain = $1 * $2 / $3
        printf "| `%s` | %.3f | %.1f | %s |\n", name, $4, plain, against("%.1f×", plain / $4, lead, -1)
    }' <<<"$(<"$kept/$searched.plain") $scale $(<"$kept/$1.cost")"
}

if [[ $mode != check ]]; then
    echo '| puzzle | positions | layout | KiB (target) | generated, s | peak MiB | ns singly' \
        '| ns chained | ns in a batch | ns a read | singly, in reads (target) |'
    echo '|---|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|'
fi
leads=''
for name in "${names[@]}"; do
    IFS='|' read -r kib reads lead <<<"$(rows_of targets.txt "$name")"
    make_table "$name"
    check_cases "$name"
    check_figures "$name"
    check_histogram "$name"
    if [[ $mode == check ]]; then
        [[ -z $kib ]] || (($(wc -c <"$kept/$name.table") <= kib * 1024)) || fail "$name: over $kib KiB"
        continue
    fi
    report_table "$name" "$kib" "$reads"
    [[ $mode != all || -z $lead ]] || leads+=$'\n'$(report_lead "$name" "$lead")
done
if [[ -n $leads ]]; then
    printf '\n| puzzle | generated, s | plain search, s | lead (target) |\n|---|--:|--:|--:|%s\n' \
        "$leads"
fi
if [[ $mode != check && " ${names[*]} " == *' pancakes-goal pancakes-costs '* ]]; then
    awk "$against"'{ print "\nTime to make `pancakes` with costs, against without:",
                          against("%.2f×", $3 / $1, 3, 1) }' \
        <<<"$(<"$kept/pancakes-goal.cost") $(<"$kept/pancakes-costs.cost")"
fi
if [[ $mode != check ]]; then
    bytes_in .text "$build"/solver/lookup/table/CMakeFiles/*/{open,lookup}.c.o |
        awk "$against"'{ print "\nBytes of code to open a table and ask for distances:",
                              against("%d", $1, 12288, 1) }'
fi

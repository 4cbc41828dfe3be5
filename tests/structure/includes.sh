#!/usr/bin/env bash
# Holds the sources to the map in docs/developing.md: gen and solver include nothing of each other,
# tables nothing of either, and no files include each other in a circle. In the command, that holds
# even where a C file and its header count as one, and io/ includes nothing of the rest.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Prints "FILE FILE" for each #include of one of our own files.
list_includes() {
    local file name root
    grep -rE --include='*.[ch]' '^#include ("|<fewest/)' gen solver tables |
        sed 's/:#include ./ /; s/[">].*//' | while read -r file name; do
        for root in "${file%/*}" "${file%%/*}" tables solver/include solver gen; do
            if [[ -f $root/$name ]]; then
                echo "$file $root/$name"
                break
            fi
        done
    done | sed -E ':up; s#[^/ ]+/\.\./##; t up'
}

includes=$(list_includes)
grep -q '^gen/.* tables/' <<<"$includes"
if grep -E '^(gen|tables)/.* solver/|^(solver|tables)/.* gen/' <<<"$includes" ||
    grep '^solver/command/io/.* solver/command/' <<<"$includes" | grep -v ' solver/command/io/'; then
    echo "these includes cross the map" >&2
    exit 1
fi
tsort <<<"$includes" >/dev/null
grep '^solver/command/' <<<"$includes" | sed -E 's/\.[ch]( |$)/\1/g' | tsort >/dev/null

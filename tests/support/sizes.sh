# shellcheck shell=bash

# bytes_in SECTION FILE...: the bytes in all sections whose names begin so.
bytes_in() {
    size -A "${@:2}" | awk -v section="$1" 'index($1, section) == 1 { sum += $2 } END { print sum }'
}

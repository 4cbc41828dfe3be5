#!/bin/sh
# Picks cases with the command in "$@". Every platform must print picks.out.
set -e
"$@" pick knights3x3 --cases 2
"$@" pick ballbox --seed 18446744073709551615
"$@" pick ballbox --distance 2..22 --cases 3 --seed 7
"$@" pick knightpath --board 1000000000000000000 --cases 4
"$@" pick knightpath --board 30x9 --distance 1..9 --cases 4 --seed 1

#!/usr/bin/env bash
# Another name for solver/playground/serve.sh.
exec "$(dirname "$0")/../../solver/playground/serve.sh" "$@"

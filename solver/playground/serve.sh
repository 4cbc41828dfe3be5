#!/usr/bin/env bash
# Builds the playground and serves it to this machine alone: solver/playground/serve.sh [PORT]
set -euo pipefail
cd "$(dirname "$0")/../.."

solver/playground/build.sh
exec node solver/playground/server.js build/web/site "${1:-8000}"

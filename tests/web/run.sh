#!/usr/bin/env bash
# Lints and type-checks the JavaScript, and tests the npm package and the playground.
# Arguments go to `node --test`, as in --test-name-pattern=link.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/web/tools.sh

node_modules/.bin/eslint --max-warnings 0 .
node_modules/.bin/tsc --checkJs --project .

# The two browsers run side by side, and Firefox's report follows Chromium's.
FEWEST_BROWSER=firefox node --test --test-reporter=spec "$@" tests/web/playground.test.js \
    >build/web/firefox.log 2>&1 &
firefox=$!
status=0
FEWEST_BROWSER=chromium node --test --test-reporter=spec --test-concurrency=1 "$@" \
    tests/web/*.test.js || status=$?
wait "$firefox" || status=$?
echo "In Firefox:"
cat build/web/firefox.log
exit "$status"

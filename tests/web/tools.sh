# shellcheck shell=bash
# Makes sure of what the web checks need: the browsers, the npm tools, the web build, and a native
# generator in FEWEST_GEN. Source this from the top of the checkout.
source ./prepare.sh

command -v chromium >/dev/null || need_packages chromium
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || need_packages firefox-esr
command -v npm >/dev/null || need_packages npm
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
solver/playground/build.sh >/dev/null

if [[ -z ${FEWEST_GEN:-} ]]; then
    (
        claim_build_folder
        need_tools build
        is_configured || cmake -S . -B build
        build_targets --target fewest-gen
    ) >/dev/null
    FEWEST_GEN=$PWD/build/fewest-gen
fi
export FEWEST_GEN

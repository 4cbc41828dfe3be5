#!/usr/bin/env bash
# Installs what is missing, and builds build/web/package and build/web/site.
set -euo pipefail
cd "$(dirname "$0")/../.."
source ./prepare.sh

need_packages make cmake clang lld llvm wasi-libc libclang-rt-dev-wasm32
command -v esbuild >/dev/null || need_packages esbuild
command -v node >/dev/null || need_packages nodejs
CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)} cmake --workflow --preset web

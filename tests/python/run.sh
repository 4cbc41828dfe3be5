#!/usr/bin/env bash
# Lints the Python, installs the package outside the checkout, and tests what was installed.
# Arguments go to pytest; `--bench` alone runs the benchmark instead. With `--free-threaded`
# first, it is all done in a Python that has no global lock, and without the linters.
#
# micromamba fetches the tools from conda-forge, once. The built-in tables are those in
# $FEWEST_TABLES_DIR, by default those of ./run.sh.
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/embedding/outsider.sh
source tests/embedding/outsider.sh

# The oldest Python that the package supports. Its stable ABI serves all later ones.
packages=(python=3.11 pip scikit-build-core=1.1 numpy pytest mypy=1.20 ruff=0.16)
tools=$checkout/build-python/tools
checks=(lint install)
if [[ ${1-} == --free-threaded ]]; then
    shift
    packages=(python-freethreading pip scikit-build-core=1.1 numpy pytest)
    tools=$checkout/build-python/free-threaded
    checks=(install)
fi
if [[ $(cat "$tools/packages" 2>/dev/null) != "${packages[*]}" ]]; then
    command -v micromamba >/dev/null || fail "expected micromamba, to install ${packages[*]}"
    rm -rf "$tools"
    quietly micromamba create -y -p "$tools" --override-channels -c conda-forge "${packages[@]}"
    echo "${packages[*]}" >"$tools/packages"
fi
export PYTHONDONTWRITEBYTECODE=1 XDG_CACHE_HOME=$work/cache

check_lint() (
    cd "$checkout"
    "$tools/bin/ruff" check --quiet
    "$tools/bin/ruff" format --quiet --diff --exclude '*.md'
    "$tools/bin/mypy" --cache-dir build-python/mypy
)

# From a git URL, so that a file which git would leave out is missed here too.
check_install() {
    copy_sources sources
    git -C sources init -q
    git -C sources add -A
    git -C sources -c user.name=test -c user.email=test@fewest.invalid commit -q -m sources
    quietly "$tools/bin/pip" wheel --no-build-isolation --no-index -w wheels "git+file://$work/sources" \
        -C cmake.define.FEWEST_STRICT=ON \
        -C "cmake.define.FEWEST_TABLES_DIR=${FEWEST_TABLES_DIR:-$checkout/build/tables}"
    rm -rf sources
    "$tools/bin/python" -m venv --system-site-packages --without-pip "Ann's env"
    quietly "Ann's env/bin/python" -m pip install --no-index wheels/*.whl
}

if [[ ${1-} == --bench ]]; then
    check_install
    "Ann's env/bin/python" "$checkout/tests/python/bench.py"
else
    run_checks "${checks[@]}"
    PATH="$work/Ann's env/bin:$PATH" python -m pytest -q -p no:cacheprovider "$checkout/tests/python" "$@"
fi

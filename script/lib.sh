# Shared by the scripts beside it, which source it.
root=$(cd "$(dirname "$0")/.." && pwd)

fail() {
    echo "$1" >&2
    exit 1
}

# Installs Debian packages, on machines that have apt.
apt_install() {
    command -v apt-get >/dev/null || return 1
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    echo "Installing $*" >&2
    $as_root apt-get update -qq >&2 &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2 </dev/null
}

# need PROGRAM PACKAGE...
need() {
    program=$1
    shift
    command -v "$program" >/dev/null || apt_install "$@" || fail "Please install $program first."
}

find_python() {
    for python in ${PYTHON:-} python3 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    return 1
}

# Sets $python.
need_python() {
    find_python || { apt_install python3 && find_python; } ||
        fail "Please install Python 3.11 or later first."
}

# prepare FOLDER EXTRAS: a virtual environment, renewed when pyproject.toml changes. Sets $bin.
prepare() {
    venv=$root/$1
    wanted="$root $2 $(cksum <"$root/pyproject.toml")"
    if [ "$(cat "$venv/installed" 2>/dev/null)" != "$wanted" ]; then
        need_python
        echo "Setting up $1. This happens once, and takes a minute." >&2
        PYTHONUTF8=1 "$python" -m venv --clear "$venv" >/dev/null 2>&1 ||
            { apt_install python3-venv && PYTHONUTF8=1 "$python" -m venv --clear "$venv" >&2; } ||
            fail "Python could not make a virtual environment in $venv."
    fi
    bin=$venv/bin
    [ -d "$bin" ] || bin=$venv/Scripts
    if [ ! -f "$venv/installed" ]; then
        (cd "$root" && PYTHONUTF8=1 "$bin/python" -m pip install --quiet --editable ".[$2]") \
            >"$venv/install.log" 2>&1 </dev/null || fail "$(tail -n 20 "$venv/install.log")"
        # Python reads this path in the locale's encoding, and dies of an umlaut under LC_ALL=C.
        for link in "$venv"/lib/python*/site-packages/*geistesblitz.pth; do
            [ ! -f "$link" ] || echo ../../../.. >"$link"
        done
        echo "$wanted" >"$venv/installed"
    fi
}

# npm_install FOLDER: the tools that its package.json names, and a Node on the path. Needs $bin.
npm_install() {
    (cd "$root" && "$bin/python" -m deploy.node "$1") >&2
    PATH=$root/.venv-node/bin:$PATH
}

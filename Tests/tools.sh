# shellcheck shell=bash
# How the test scripts install what they need, outside the checkout. Source it from the top level.

# shellcheck source=deploy/packages.sh
source deploy/packages.sh

tools=${XDG_CACHE_HOME:-$HOME/.cache}/liftboard

# Puts the packages of Tests/requirements.txt on the PATH.
use_python_tools() {
  install_packages python3-venv
  if ! cmp --silent Tests/requirements.txt "$tools/venv/requirements.txt"; then
    python3 -m venv "$tools/venv"
    "$tools/venv/bin/pip" install --quiet --requirement Tests/requirements.txt
    cp Tests/requirements.txt "$tools/venv/"
  fi
  PATH=$tools/venv/bin:$PATH
}

# install_from_conda NAME PACKAGE... installs into $tools/NAME, unless that has been done.
install_from_conda() {
  local prefix=$tools/$1
  shift
  [[ -f $prefix/packages && $(<"$prefix/packages") == "$*" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install $* from conda-forge." >&2
    return 1
  fi
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  echo "$*" >"$prefix/packages"
}

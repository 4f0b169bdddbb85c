# shellcheck shell=bash
# How the test scripts install what they need, outside the checkout. Source it from the top level.

# shellcheck source=deploy/packages.sh
source deploy/packages.sh

tools=${XDG_CACHE_HOME:-$HOME/.cache}/liftboard

oldest_python=3.11

# What postgres.py and cluster.py in Tests/EndToEnd/harness start.
# shellcheck disable=SC2034 # The scripts that source this use it.
database_packages=(postgresql pgbouncer procps haproxy)

require_root() {
  [[ $(id --user) == 0 ]] && return
  echo "Run this as root, with Swift on the PATH." >&2
  return 1
}

# Sets $python to the first python3 on the PATH that is recent enough. With none, it installs one.
require_python() {
  local version=none
  command -v python3 >/dev/null || install_packages python3-venv
  while read -r python; do
    version=$("$python" -c 'import platform; print(platform.python_version())') || continue
    is_at_least "$version" "$oldest_python" && return
  done < <(type -ap python3)
  echo "The tests need Python $oldest_python or later as python3, but found $version." >&2
  return 1
}

# Puts the packages of Tests/requirements.txt on the PATH.
use_python_tools() {
  require_python
  install_packages python3-venv
  # An upgrade of the system's Python leaves the environment without its packages.
  if ! "$tools/venv/bin/python" -c 'import pip' 2>/dev/null; then
    "$python" -m venv --clear "$tools/venv"
  fi
  if ! cmp --silent Tests/requirements.txt "$tools/venv/requirements.txt"; then
    "$tools/venv/bin/pip" install --quiet --requirement Tests/requirements.txt
    cp Tests/requirements.txt "$tools/venv/"
  fi
  PATH=$tools/venv/bin:$PATH
}

# Installs the browser that Tests/EndToEnd/browser/chromium.py starts. Call use_python_tools first.
install_chromium() {
  install_packages fonts-inter fonts-noto-color-emoji
  [[ -z ${CHROMIUM:-} ]] || return 0
  if ! grep --quiet --no-messages --extended-regexp '^ID(_LIKE)?=.*ubuntu' "${OS_RELEASE:-/etc/os-release}"; then
    install_packages chromium-headless-shell chromium
  elif ! cmp --silent Tests/requirements.txt "$tools/chromium-installed-for"; then
    # Ubuntu's Chromium is a snap, which cannot read the tests' files in /tmp.
    playwright install --with-deps --no-shell chromium
    cp Tests/requirements.txt "$tools/chromium-installed-for"
  fi
}

# Installs the sign-on provider with no database, so that the service which the package starts
# exits, and does not listen everywhere with its default password.
install_glewlwyd() {
  local as_root=()
  command -v glewlwyd >/dev/null && return
  [[ $(id --user) == 0 ]] || as_root=(sudo)
  echo 'glewlwyd glewlwyd/config_type select No configuration' |
    "${as_root[@]}" debconf-set-selections
  install_packages glewlwyd dbconfig-no-thanks
}

# Runs the Node that comes with Playwright, which is the same version on every system.
pinned_node() {
  "$("$tools/venv/bin/python" -c 'import playwright; print(*playwright.__path__)')/driver/node" "$@"
}

# Runs the Swift tests that have been built. Arguments go to `swift test`.
run_swift_tests() {
  local run=(swift test --skip-build "$@") status=0
  # These wait for a real server, and would time out while all the others hold the threads.
  "${run[@]}" --filter BoardClientTests || status=1
  "${run[@]}" --skip BoardClientTests || status=1
  PYTHONPATH=Tests/EndToEnd python -m harness.postgres \
    "${run[@]}" --filter LiftboardStorageTests || status=1
  return "$status"
}

# Prints the released commits, oldest first.
released_commits() {
  awk '/^[0-9a-f]/ { print $1 }' Tests/Promises/releases.txt
}

# build_released COMMIT unpacks that commit into $tools/released/COMMIT and makes a release build,
# unless that has been done. The binary is `liftboard` in that folder.
build_released() {
  local folder=$tools/released/$1 patch=$PWD/Tests/Promises/$1.patch compiler
  compiler=$(swift --version 2>&1)
  [[ -f $folder/built-by && $(<"$folder/built-by") == "$compiler" ]] && return
  if ! git cat-file -e "$1^{commit}" 2>/dev/null; then
    echo "This needs the commit $1. In a shallow clone, run: git fetch --unshallow" >&2
    return 1
  fi
  rm -rf "$folder"
  mkdir --parents "$folder"
  git archive "$1" | tar --extract --directory "$folder"
  if [[ -f $patch ]]; then
    install_packages patch
    patch --quiet --strip 1 --directory "$folder" --input "$patch"
  fi
  swift build --package-path "$folder" --configuration release --product liftboard >&2
  ln --symbolic .build/release/liftboard "$folder/liftboard"
  echo "$compiler" >"$folder/built-by"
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

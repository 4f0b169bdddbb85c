# shellcheck shell=bash
# What a build needs: a recent Swift, and some packages of Debian or Ubuntu.

# shellcheck disable=SC2034 # The scripts that source this use it.
build_packages=(
  esbuild pkg-config libssl-dev zlib1g-dev libsqlite3-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
  libcurl4-openssl-dev libargon2-dev libical-dev tzdata libexpat1-dev libuchardet-dev libzip-dev
  libpq-dev
)

oldest_swift=6.1

# is_at_least 6.10 6.9 is true.
is_at_least() {
  printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

require_swift() {
  local found="there is no swift on the PATH" output
  if command -v swift >/dev/null; then
    if output=$(swift --version 2>&1) && [[ $output =~ Swift\ version\ ([0-9.]+) ]]; then
      is_at_least "${BASH_REMATCH[1]}" "$oldest_swift" && return
      found="this is Swift ${BASH_REMATCH[1]}"
    else
      found="\`swift --version\` says: $output"
    fi
  fi
  echo "Liftboard needs Swift $oldest_swift or later (https://www.swift.org/install), but $found" >&2
  return 1
}

# Prints the names of the installed packages, and those that they stand in for. Debian 13 renamed
# many libraries, and libcurl4t64, for example, stands in for libcurl4.
installed_packages() {
  dpkg-query --show --showformat '${db:Status-Status} ${Architecture} ${Package} ${Provides}\n' |
    sed --regexp-extended --quiet "s/^installed (all|$(dpkg --print-architecture)) //p" |
    tr --squeeze-repeats ', ' '\n'
}

# Installs those of the named packages that are missing. With none missing, it needs no root.
install_packages() {
  local package installed missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so make sure of these yourself: $*" >&2
    return
  fi
  installed=$'\n'$(installed_packages)$'\n'
  for package in "$@"; do
    [[ $installed == *$'\n'"$package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing with apt: ${missing[*]}" >&2
  if [[ $(id --user) != 0 ]]; then
    as_root=(sudo)
    # Debian sets up sudo only if root was given no password.
    if ! command -v sudo >/dev/null || ! sudo true; then
      echo "That takes root, and you cannot use sudo. Run this, and then try again:" >&2
      echo "  su --login --command 'apt-get update && apt-get install --no-install-recommends ${missing[*]}'" >&2
      return 1
    fi
  fi
  # One unreachable source fails the update, though it may have nothing that is needed here.
  "${as_root[@]}" apt-get update --quiet=2 >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --quiet=2 --no-install-recommends "${missing[@]}" >/dev/null
}

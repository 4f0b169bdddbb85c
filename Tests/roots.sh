# shellcheck shell=bash
# Makes a bare system in a folder, and runs commands in it. The mirror, the proxy, the trusted
# certificates and pip's settings are this machine's. Source it after Tests/tools.sh.

# bootstrap FOLDER CODENAME PACKAGE... does nothing if the folder already holds that system.
bootstrap() {
  local base=$1 codename=$2 label=Debian mirror proxy=${http_proxy:-}
  shift 2
  [[ -f $base/.bootstrapped && $(<"$base/.bootstrapped") == "$codename $*" ]] && return
  if [[ -e $base && -n $(ls -A "$base") ]]; then
    echo "$base holds something else, or an unfinished system. Name an empty folder." >&2
    return 1
  fi
  install_packages debootstrap debian-archive-keyring
  [[ $(readlink "/usr/share/debootstrap/scripts/$codename") == sid ]] || label=Ubuntu
  # If this machine has no mirror of that distribution, debootstrap uses its default.
  # shellcheck disable=SC2016 # apt fills it in.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: $label" | awk '/^http/ && !seen++')
  eval "$(apt-config shell proxy Acquire::http::Proxy)"
  echo "Bootstrapping $codename in $base" >&2
  local options=(--variant=minbase --include="$(IFS=, && echo "$*")")
  [[ $label == Debian ]] || options+=("--components=main,universe")
  http_proxy=$proxy unshare --mount \
    debootstrap "${options[@]}" "$codename" "$base" ${mirror:+"$mirror"} >/dev/null
  echo "$codename $*" >"$base/.bootstrapped"
}

# configure ROOT lets apt and pip in the root reach what they reach from this machine.
configure() {
  local root=$1 name value
  cp --dereference --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
  apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until \
    >"$root/etc/apt/apt.conf.d/99host"
  cp --recursive --dereference /usr/local/share/ca-certificates "$root/usr/local/share/"
  chroot "$root" /usr/sbin/update-ca-certificates >/dev/null 2>&1

  # pip prints lines such as `global.cert='FILE'`. Those from the environment must win.
  local -A settings=()
  while IFS='=' read -r name value; do
    value=${value#\'}
    settings[${name##*.}]=${value%\'}
  done < <(python3 -m pip config list 2>/dev/null | LC_ALL=C sort --reverse)
  if [[ -v settings[cert] ]]; then
    cp "${settings[cert]}" "$root/etc/pip.pem"
    settings[cert]=/etc/pip.pem
  fi
  {
    echo '[global]'
    for name in index-url extra-index-url trusted-host proxy cert default-timeout timeout; do
      [[ ! -v settings[$name] ]] || echo "$name = ${settings[$name]//\\n/ }"
    done
  } >"$root/etc/pip.conf"

  # No package may start its server.
  printf '#!/bin/sh\nexit 101\n' | install --mode 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
}

# enter ROOT COMMAND... runs a command there, with this machine's Swift on the PATH. Its mounts and
# processes are in namespaces of their own, so none of them outlives it.
enter() {
  local root=$1 toolchain name environment=(HOME=/root LANG=C.UTF-8)
  shift
  toolchain=$(swift -print-target-info | sed -n 's|.*"runtimeResourcePath": "\(.*\)/lib/swift".*|\1|p')
  environment+=(PATH=/toolchain/usr/bin:/usr/sbin:/usr/bin)
  for name in {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY; do
    [[ ! -v $name ]] || environment+=("$name=${!name}")
  done
  mkdir --parents "$root/toolchain/usr"
  # shellcheck disable=SC2016 # The inner shell expands them.
  unshare --mount --pid --fork --kill-child bash -euc '
    mount --bind "$1" "$1"
    mount --bind --read-only "$2" "$1/toolchain/usr"
    mount --rbind /dev "$1/dev"
    mount --rbind /sys "$1/sys"
    mount --types proc proc "$1/proc"
    # Not chroot, under which a test could make no namespace of its own.
    cd "$1"
    pivot_root . mnt
    /usr/bin/umount --lazy /mnt
    cd /
    "${@:3}"
    # This shell stays as process 1, to collect the orphans.
    exit $?' - "$root" "$toolchain" /usr/bin/env --ignore-environment "${environment[@]}" "$@"
}

# boot ROOT OPTION... starts the root's systemd with no network, and returns the status with which it
# exits. It is given a control group of its own, and sees no other.
boot() {
  local group status=0
  install_packages systemd-container
  group=$(findmnt --types cgroup2 --noheadings --first-only --output TARGET)
  group+=$(sed --quiet 's/^0:://p' /proc/self/cgroup)/liftboard-test-$$
  mkdir "$group"
  # shellcheck disable=SC2016 # The inner shell expands them.
  (
    echo 0 >"$group/cgroup.procs"
    exec unshare --mount --cgroup --pid --fork --kill-child --mount-proc bash -euc '
      mount --types tmpfs tmpfs /run
      mount --types tmpfs tmpfs /sys/fs/cgroup
      mount --types cgroup2 cgroup2 /sys/fs/cgroup
      exec systemd-nspawn --quiet --register=no --keep-unit --link-journal=no --private-network \
        --console=read-only --boot --directory "$1" -- "${@:2}"' - "$@"
  ) || status=$?
  find "$group" -depth -type d -delete
  return "$status"
}

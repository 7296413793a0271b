# shellcheck shell=bash
# Sourced: installs what is missing. It looks for the thing itself and not for its package,
# so a tool that came another way, or on another system, is left alone.

missing=()

# need_program PROGRAM [PACKAGE]
need_program() {
  PATH=$PATH:/usr/sbin command -v "$1" >/dev/null || missing+=("${2:-$1}")
}

# need_library PKG_CONFIG_NAME PACKAGE
need_library() {
  pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
}

# need_header HEADER PACKAGE...
need_header() {
  echo "#include <$1>" | "${CC:-cc}" -E - &>/dev/null || missing+=("${@:2}")
}

need_build_packages() {
  # A compiler can be installed without the C library's headers.
  need_header stdio.h gcc libc6-dev
  need_program make
  need_program cmake
  need_program pkg-config
  need_library libmicrohttpd libmicrohttpd-dev
  need_library libcjson libcjson-dev
  need_header csv.h libcsv-dev
}

# Installs all that the calls above found missing.
install_missing() {
  ((${#missing[@]})) || return 0
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0)
  if ! command -v apt-get >/dev/null; then
    echo "Please install these packages (the names are Debian's) and run this again: ${missing[*]}" >&2
    return 1
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Please run as root, then run this again: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  # One dead third-party source fails the update, though the packages may well be there.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
  missing=()
}

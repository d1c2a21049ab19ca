# shellcheck shell=bash
# need PACKAGE=SIGN...: installs each Debian package whose sign is absent. Where it cannot, it gives
# the command that would, and stops. A sign is a program, or headers of which any will do, or else
# nothing, to ask dpkg. This file and ./dev must work in bash 3.2, which macOS has.

# Packages that have another name elsewhere. A comma joins two packages.
other_names='
  debian                      brew              dnf                 pacman         conda
  g++                         gcc               gcc-c++             gcc            cxx-compiler,binutils
  libcli11-dev                cli11             cli11-devel         cli11          cli11
  libfmt-dev                  fmt               fmt-devel           fmt            fmt
  libhwy-dev                  highway           highway-devel       highway        libhwy
  nlohmann-json3-dev          nlohmann-json     json-devel          nlohmann-json  nlohmann_json
  catch2                      catch2            catch-devel         catch2         catch2
  libbenchmark-dev            google-benchmark  google-benchmark-devel  benchmark  benchmark
  python3                     python            python3             python         python
  nodejs                      node              nodejs              nodejs         nodejs
  npm                         node              npm                 npm            nodejs
  g++-mingw-w64-x86-64-posix  mingw-w64  mingw64-gcc-c++,mingw64-winpthreads-static  mingw-w64-gcc  gxx_win-64'

has() { command -v "$1" >/dev/null; }

cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

# The compiler does not look in these by itself, so CMake is told of them.
library_prefixes() {
  echo "${CMAKE_PREFIX_PATH:-}:${CONDA_PREFIX:-}:$(! has brew || brew --prefix)" | tr : '\n' | grep .
}

is_present() {
  local package=${1%%=*} sign=${1#*=} header prefix
  if [[ $1 != *=* ]]; then
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]]
  elif [[ $sign == *.h || $sign == *.hpp ]]; then
    for header in ${sign//,/ }; do
      while read -r prefix; do
        [[ -e $prefix/include/$header ]] && return
      done <<<"$prefixes"
      printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" |
        "${CXX:-c++}" -E -x c++ - &>/dev/null && return
    done
    return 1
  else
    has "$sign"
  fi
}

# names_for MANAGER DEBIAN-PACKAGE...
names_for() {
  local manager=$1 package
  shift
  for package; do
    awk -v manager="$manager" -v name="$package" '
      $1 == "debian" { for (i = 1; i <= NF; i++) if ($i == manager) column = i }
      $1 == name { other = $column }
      END { print other ? other : name }' <<<"$other_names"
  done | sort -u | tr , ' ' | xargs
}

install_with_apt() {
  local as_root='env'
  ((EUID == 0)) || as_root=sudo
  has apt-get && has $as_root || return
  echo "Installing with apt-get: $*"
  $as_root apt-get -qq update &&
    $as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get -qq -o Dpkg::Use-Pty=0 install --no-install-recommends "$@"
}

say_how_to_install() {
  local conda=conda
  has conda || ! has micromamba || conda=micromamba
  conda="$conda install -c conda-forge $(names_for conda "$@")"
  echo 'Some packages are missing. Install them with this command, and try again:'
  if has brew; then
    echo "  brew install $(names_for brew "$@")"
    return
  elif has dnf; then
    echo "  sudo dnf install $(names_for dnf "$@")"
  elif has pacman; then
    echo "  sudo pacman -S --needed $(names_for pacman "$@")"
  elif has apt-get; then
    echo "  sudo apt-get install $*"
  else
    echo "  $conda"
    return
  fi
  if ((EUID != 0)); then printf 'Or without root, in an active conda environment:\n  %s\n' "$conda"; fi
}

need() {
  local item missing=()
  for item; do is_present "$item" || missing+=("${item%%=*}"); done
  ((${#missing[@]})) || return 0
  install_with_apt "${missing[@]}" >&2 && return
  say_how_to_install "${missing[@]}" >&2
  exit 2
}

prefixes=$(library_prefixes || true)
[[ -z $prefixes ]] || export CMAKE_PREFIX_PATH=${prefixes//$'\n'/:}

# What every build of the program needs, besides a compiler for its target.
# shellcheck disable=SC2034
to_build=("g++=${CXX:-c++}" cmake=cmake make=make libcli11-dev=CLI/CLI.hpp libfmt-dev=fmt/format.h
  libhwy-dev=hwy/highway.h nlohmann-json3-dev=nlohmann/json.hpp)

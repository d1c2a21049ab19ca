# shellcheck shell=bash
# need PACKAGE=SIGN...: installs each Debian package whose sign is absent, or stops and names them.
# A sign is a program, or headers of which any will do, or else nothing, to ask dpkg.

is_present() {
  local package=${1%%=*} sign=${1#*=} header
  if [[ $1 != *=* ]]; then
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]]
  elif [[ $sign =~ \.h(pp)?$ ]]; then
    # Libraries in a place of the user's own are for CMake to find.
    [[ -n ${CMAKE_PREFIX_PATH:-} ]] && return
    for header in ${sign//,/ }; do
      printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" |
        "${CXX:-c++}" -E -x c++ - &>/dev/null && return
    done
    return 1
  else
    command -v "$sign" >/dev/null
  fi
}

need() {
  local item missing=() as_root=()
  for item; do is_present "$item" || missing+=("${item%%=*}"); done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
    echo "Missing, by their Debian names: ${missing[*]}. Install them and try again." >&2
    exit 2
  fi
  echo "Installing with apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get -qq update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o Dpkg::Use-Pty=0 install --no-install-recommends "${missing[@]}" >&2
}

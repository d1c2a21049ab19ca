#!/usr/bin/env bash
# Sets up what the page needs, and writes build/clumsy-crucible.html. `./dev web` runs this.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/needs.sh

need "g++=${CXX:-c++}" cmake=cmake make=make libfmt-dev=fmt/format.h libhwy-dev=hwy/highway.h \
  emscripten=em++ nodejs=node npm=npm
npm ls --prefix web --omit=dev &>/dev/null ||
  npm ci --prefix web --omit=dev --ignore-scripts --no-audit --no-fund

# Debian's emscripten needs Debian's modules, which another build of Node.js does not look for.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
[[ -e build/web/Makefile ]] || emcmake cmake -S web -B build/web -G 'Unix Makefiles'
cmake --build build/web -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
node web/bundle.js build/web build/clumsy-crucible.html
echo "Wrote build/clumsy-crucible.html. Open it in a browser."

#!/bin/bash
# Another project takes outs from a git URL with FetchContent. It builds the engine again, so it is
# `make test-fetch` and no part of `make test`. With no build type, nothing is optimised.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$scratch"
"$source/tests/frame/snapshot.sh" "$scratch/outs.git"

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(stranger C)
foreach(name engine commands shared static manual tests outs)
  add_custom_target(\${name})
endforeach()
include(FetchContent)
FetchContent_Declare(outs GIT_REPOSITORY "file://$scratch/outs.git" GIT_TAG main)
FetchContent_MakeAvailable(outs)
foreach(library outs static)
  add_executable(with_\${library} "$source/examples/contests.c")
  target_link_libraries(with_\${library} outs::\${library})
endforeach()
END
cmake -S . -B made -G Ninja >log
cmake --build made >log || { cat log && false; }
made/with_outs | grep 46/273
made/with_static | grep 46/273

# The other project's own settings are as it left them.
grep -qx 'CMAKE_BUILD_TYPE:STRING=' made/CMakeCache.txt
cmake --install made --prefix installed >log
[ ! -e installed ]

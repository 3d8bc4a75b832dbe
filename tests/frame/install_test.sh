#!/bin/bash
# install_test.sh SOURCE BUILD: installs, moves the result, and uses it as a stranger would.
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$scratch"

cmake --install "$2" --prefix "$scratch/first" >/dev/null
mv first prefix
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/prefix" -name outs.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir outs)

[ "$(prefix/bin/outs darts count 4)" = 4 ]

read -ra flags <<<"$(pkg-config --cflags --libs outs)"
for example in "$source"/examples/*.c; do
    name=$(basename "$example" .c)
    cc -std=c11 -Wall -Wextra -Werror "$example" "${flags[@]}" -o "$name"
    LD_LIBRARY_PATH=$libraries "./$name" >"$name.out"
    [ -s "$name.out" ]
done
grep -q 46/273 contests.out

# Each library offers the names in the headers and no other, so none can clash with a program's.
grep -rhoP '^OUTS_API .*?\K\bouts_\w+(?=\()' prefix/include | sort >declared
nm -D --defined-only "$libraries/libouts.so" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' |
    sort | diff declared -
nm -g --defined-only "$libraries/libouts.a" | awk 'NF == 3 { print $3 }' | sort | diff declared -

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(stranger C)
find_package(outs 0.1 REQUIRED)
foreach(library outs static)
  add_executable(with_\${library} "$source/examples/contests.c")
  target_link_libraries(with_\${library} outs::\${library})
endforeach()
END
cmake -S . -B made -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build made >/dev/null
made/with_outs | cmp - contests.out
made/with_static | cmp - contests.out

grep -q '^\.SS "outs darts count' prefix/share/man/man1/outs.1

# shellcheck disable=SC1091 # made by the build
. prefix/share/bash-completion/completions/outs
completions() {
    COMP_WORDS=(outs "$@")
    COMP_CWORD=$#
    _outs
    echo "${COMPREPLY[*]}"
}
[ "$(completions j)" = judge ]
[ "$(completions darts ro)" = routes ]
[ "$(completions judge h)" = hdu5816 ]
[ "$(completions darts count 5 --mod)" = --modulus ]
[ "$(completions darts count --order '')" = "none last all" ]
[ "$(completions ask CMakeL)" = CMakeLists.txt ]

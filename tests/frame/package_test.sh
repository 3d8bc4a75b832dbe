#!/bin/bash
# package_test.sh SOURCE BUILD: makes both packages, unpacks each away from the checkout, and asks
# it about cards and darts.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$scratch"

check() {
    [ "$("$1/bin/outs" judge hdu5816 "$1/share/doc/outs/examples/hdu5816.in" | sed -n 2p)" = 46/273 ]
    "$1/bin/outs" cards odds --health 6 --draw 1 --deck 'Fireball, 2 blank' --json | grep -q '"1/3"'
    "$1/bin/outs" darts aim 32 --average 52 --json | grep -q '"D16"'
    [ -s "$1/include/outs/outs.h" ]
    [ -s "$1/share/man/man1/outs.1" ]
    [ -s "$1/share/doc/outs/LICENSE" ]
}

cpack --config "$2/CPackConfig.cmake" -B packages -G TGZ >/dev/null
tar -xf packages/outs-*.tar.gz
check "$scratch"/outs-*

if command -v dpkg-deb >/dev/null; then
    cpack --config "$2/CPackConfig.cmake" -B packages -G DEB >/dev/null
    dpkg-deb --extract packages/outs_*.deb root
    check "$scratch/root/usr"
    dpkg-deb --field packages/outs_*.deb Depends | grep -q 'libgmp.*libjansson.*libutf8proc'
fi

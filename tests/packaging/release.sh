#!/usr/bin/env bash
# usage: release.sh FOLDER
# Unpacks each release file in a new folder, and runs the main job from it.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1"/* "$work"
cd "$work"
answer='1 2 8 9 10'

sha256sum --quiet --check SHA256SUMS
[[ $(wc -l <SHA256SUMS) == 6 ]]

unzip -q ./*.zip
[[ $(wine ./*windows*/decant.exe 8 9 10) == "$answer" ]]

tar -xzf ./*.tar.gz
for folder in ./*windows*/ ./*linux*/; do [[ -s $folder/README.md && -s $folder/README.ko.md ]]; done
linux=$(echo ./*linux*/bin/decant)
[[ $(file "$linux") == *'statically linked'* ]]
[[ $(printf '\xef\xbb\xbf８ 9 10' | iconv -f UTF-8 -t UTF-16LE | "$linux") == "$answer" ]]
"$linux" check 2251 --cases 20 ./*linux*/examples/boj2251.c >/dev/null
[[ $("$linux" check 2251 --cases 1 -- printf '\271\260\305\353' || true) == *물통* ]] # musl has CP949

lintian --fail-on error,warning ./*.deb
for package in ./*.deb; do dpkg-deb -x "$package" debian; done
libraries=$(echo debian/usr/lib/*)
cc -Idebian/usr/include ./*linux*/examples/library.c "$libraries/libdecant.so" -o with_shared
[[ $(LD_LIBRARY_PATH=$libraries ./with_shared) == "$answer"* ]]
[[ $(debian/usr/bin/decant 8 9 10) == "$answer" ]]
[[ -f debian/usr/share/zsh/vendor-completions/_decant ]]

# Chromium will not start as root with its sandbox.
options=(--headless --disable-gpu --disable-background-networking --no-first-run)
((EUID == 0)) && options+=(--no-sandbox)
page=$("${CHROMIUM:-chromium}" "${options[@]}" --user-data-dir=profile --virtual-time-budget=5000 \
    --dump-dom "file://$PWD/decant.html#abc=600000007,999999937,1599999940&lang=en" 2>/dev/null)
[[ $page == *669,642,816* ]]

#!/usr/bin/env bash
# Installs a copy of the sources, deletes the copy, and uses what was installed in every way.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
root=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
answer='1 2 8 9 10'

mkdir source user
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,common,include,src,cli,phrases,packaging} source
cp "$root"/tests/packaging/install/{CMakeLists.txt,user.cpp} "$root/examples/library.c" user

# build_user FOLDER CMAKE_OPTION
build_user() {
    cmake -S user -B "$1" "$2"
    cmake --build "$1" --target with_static with_shared
    [[ $("$1/with_static") == "$answer"* && $("$1/with_shared") == yes ]]
}

git -C source init -q -b main
git -C source add .
git -C source -c user.name=test -c user.email=test -c commit.gpgsign=false commit -qm copy
build_user fetched -DDECANT_URL="file://$work/source"

cmake -S source -B build -DBUILD_TESTING=OFF -DCMAKE_INSTALL_LIBDIR=lib
cmake --build build
cmake --install build --prefix elsewhere
rm -rf source build
mv elsewhere prefix

[[ $(prefix/bin/decant 8 9 10) == "$answer" ]]
build_user found -DCMAKE_PREFIX_PATH="$work/prefix"
read -ra flags <<<"$(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs decant)"
cc user/library.c "${flags[@]}" -o with_pkg_config
[[ $(LD_LIBRARY_PATH=prefix/lib ./with_pkg_config) == "$answer"* ]]

# Both libraries export the header's functions, and nothing else.
declared=$(cc -E -P prefix/include/decant/decant.h | grep -o 'decant_[a-z_]*(' | tr -d '(' | sort)
exported() {
    nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort
}
diff <(echo "$declared") <(exported prefix/lib/libdecant.a)
diff <(echo "$declared") <(exported --dynamic prefix/lib/libdecant.so)

# The manual and zsh's completion know every option that --help names.
options=$(printf '%s\n' --json solve amounts states draw verify generate judge check |
    xargs -L 1 prefix/bin/decant --help | grep -o -- '--[a-z][a-z-]*' | sort -u)
for option in $options; do
    sed 's/\\-/-/g; s/\\f[BIR]//g' prefix/share/man/man1/decant.1 | grep -E -- "$option([^a-z-]|$)" >/dev/null
    grep -qE -- "$option([^a-z-]|$)" prefix/share/zsh/site-functions/_decant
done
grep -qF "Decant $(prefix/bin/decant --version | cut -d ' ' -f 2)" prefix/share/man/man1/decant.1
zsh -n prefix/share/zsh/site-functions/_decant

# completes WORD...: what bash offers for the last word, without the builtins that 3.2 lacks.
completes() {
    PATH=$work/prefix/bin:$PATH bash -c 'enable -n mapfile readarray compopt; source "$0"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _decant; echo "${COMPREPLY[*]}"' \
        prefix/share/bash-completion/completions/decant decant "$@"
}
[[ $(completes so) == solve ]]
[[ $(completes 8 9 10 --exp) == --explain ]]
[[ $(completes solve 8 5 3 --mini) == --minimize ]]
[[ $(completes solve 8 5 3 --minimize w) == water ]]
[[ $(completes solve 8 5 3 --minimize = w) == water ]]
[[ $(completes solve 8 5 3 --minimize =) == 'moves water' ]]
[[ $(completes solve 8 5 3 --minimize=w) == water ]]
[[ $(completes check boj-2) == boj-2251 ]]
[[ $(completes check --cases 10 boj-2) == boj-2251 ]]
[[ $(completes check --cases = 10 --json boj-2) == boj-2251 ]]
[[ $(completes check 2251 -- pkg-confi) == *pkg-config* ]]
# Here bash offers files.
offered=$(completes check 2251 '' && completes check --save '' && completes check 2251 -- cc '')
[[ -z $offered ]]

# On a Mac, the scripts say what to install.
mkdir mac
printf '#!/bin/sh\necho Darwin\n' >mac/uname
chmod +x mac/uname
ln -s "$(command -v dirname)" mac
[[ $(PATH=$work/mac "$BASH" "$root/scripts/run" 2>&1) == *xcode-select*'brew install cmake'* ]]

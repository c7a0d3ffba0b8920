#!/usr/bin/env bash
# usage: run.sh LINUX_COMMAND WINDOWS_BUILD_FOLDER WINDOWS_TOOLS_FOLDER
# Runs the Windows build under Wine, beside the Linux build.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
root=$(cd "$(dirname "$0")/../../.." && pwd)
linux=$1 built=$2 tools=$3
work=$(mktemp -d)
trap 'cd /; wineserver --kill; rm -rf "$work"' EXIT
mkdir "$work/물통 문제"
cd "$work/물통 문제"
cp "$built"/{decant.exe,libdecant.dll} "$root/examples/boj2251.c" .
wineserver --persistent || true # it may be running already
wine winecfg -v win10 # for Node.js
temp=$(winepath --unix "$(wine cmd /c 'echo %TEMP%' | tr -d '\r')")

windows() {
    wine decant.exe "$@"
}

# same INPUT ARGUMENT...: both builds give the same output, errors and status.
same() {
    local input=$1
    shift
    "$linux" "$@" <"$input" >wanted 2>&1 || echo "status $?" >>wanted
    if grep -q 'unknown\|status 12.' wanted || [[ ! -s wanted ]]; then false; fi
    diff wanted <(windows "$@" <"$input" 2>&1 || echo "status $?")
}

# says TEXT ARGUMENT...: the Windows build prints that, on either stream.
says() {
    local text=$1 output
    shift
    output=$(windows "$@" 2>&1 </dev/null) || output+=" status $?"
    [[ $output == *"$text"* ]] || { echo "no '$text' in: $output" >&2 && false; }
}

compile() {
    x86_64-w64-mingw32-gcc -O1 "$@"
}

# The command needs only the system's DLLs, and both libraries work.
needed=$(x86_64-w64-mingw32-objdump -p decant.exe libdecant.dll | sed -n 's/.*DLL Name: //p' | sort -u | xargs)
[[ $needed == 'KERNEL32.dll SHELL32.dll msvcrt.dll' ]]
compile -I"$root/include" "$root/examples/library.c" "$built/libdecant.a" -static -pthread -o static.exe
compile -I"$root/include" "$root/examples/library.c" "$built/libdecant.dll.a" -o shared.exe
[[ $(wine static.exe) == '1 2 8 9 10'* && $(wine shared.exe) == '1 2 8 9 10'* ]]

# The classic question, and its input.
printf '\xef\xbb\xbf물통\r\nA,B,C\r\n８,9,10\r\n# \x1a\r\n2;5;10\r\n3 \xf0\x9f\x98\x80 2\r\n' >table
sed '$d' table | iconv -f UTF-8 -t UTF-16LE >utf-16
same /dev/null 8 9 10 --explain
same /dev/null 6e17 999999999999999989 10^18 --count --json
same /dev/null 8 물통 10
same table
same utf-16
[[ $(windows <utf-16 2>/dev/null) == $'1 2 8 9 10\n5 6 7 8 9 10' ]]
[[ $(echo 8 9 10 | windows) == '1 2 8 9 10' ]]

# The other commands.
same /dev/null states 17 23 29 37 43 89 --count --threads 4
same /dev/null solve 24 13 11 5 --goal 8 8 8 0 --json
same /dev/null amounts 6 9 --open
same /dev/null generate --open --jugs 4 --max 50 --moves 8.. --puzzles 50 --json
sheet() { # but for the command that makes it again, which is for each system's own shell
    "$@" generate --unique --sheet - | grep -v 'decant generate'
}
page=$(sheet windows)
[[ $page == *"<svg"* && $page == "$(sheet "$linux")" ]]
printf '3 5 --open --target 2 : fill B, B→A\r\n8 5 3 --goal "4 4 0" : 물\r\n' >input
same input verify --json
printf 'name,answer\n민수,"B 채우기, B에서 A로 붓기"\n' | iconv -f UTF-8 -t CP949 >답안.csv
says 'optimal 1' verify 3 5 --open --target 2 답안.csv --encoding cp949 -o 답안.csv
grep -q '^민수,.*optimal' 답안.csv
echo 5 3 4 >input
same input judge cses-3213
same /dev/null judge 2251 --statement
long=$(printf %0250d 0).svg
for name in '그림 1.svg' '그림 1.svg' "$long"; do
    windows draw 8 5 3 --goal 4,4,0 -o "$name"
    "$linux" draw 8 5 3 --goal 4,4,0 | cmp - "$name"
done
windows draw 8 5 3 -o NUL
windows judge 571 --tests '시험\하나' >/dev/null
"$linux" judge 571 --tests tests >/dev/null
diff -r 시험/하나 tests

# A closed pipe and a full disk.
[[ $( (windows 1 1e18 1e18 2>errors || true) | head -c 5) == '0 1 2' && ! -s errors ]]
[[ $(windows 1 1e18 1e18 2>&1 >/dev/full || echo "status $?") == *'cannot write'*'status 3' ]]

# check. Windows programs print CRLF.
sed 's/from != to/to < 2/' boj2251.c >wrong.c
sed 's/return 0;/return *(volatile int *)0;/' boj2251.c >crash.c
sed 's/return 0;/for (;;) continue;/' boj2251.c >hang.c
verdict() {
    { "$@" 2>/dev/null || true; } | sed 's/"seconds.*"memory":[0-9]*//; s/,"actual.*//'
}
for name in boj2251 wrong crash hang; do
    compile "$name.c" -o "풀이 $name.exe"
    cc -w "$name.c" -o "풀이 $name"
    options=(check 2251 --json --cases 20 --timeout 60 -- "./풀이 $name")
    [[ $name == hang ]] && options[6]=1
    result=$(verdict windows "${options[@]}")
    [[ $result == '{"problem"'* && $result == "$(verdict "$linux" "${options[@]}")" ]]
done
says "'8 9 10' | & '.\\풀이 wrong.exe'" check 2251 -- '.\풀이 wrong.exe'
says 'does not write them to milk3.out' check milk3 --cases 3 -- '.\풀이 boj2251.exe'

compile -municode "$root/tests/packaging/windows/helper.c" -o helper.exe
says 'access violation (0xC0000005)' check 2251 -- helper crash
says '스택 오버플로' check 2251 --lang ko -- helper overflow
says memory_limit check 2251 --json --memory 50M --timeout 60 -- helper memory
says memory_limit check 2251 --json --memory 50M --timeout 60 -- cmd /c helper memory
says '<a b><"><c:\d e\><\"x\\"><><물통><*>' check 2251 --input '1 1 1' -- helper words 'a b' '"' "c:\\d e\\" '\"x\\"' '' 물통 '*'
says 'printed nothing' check 2251 -- helper child
[[ $(wine tasklist) != *helper* ]]

# Source files. The first python3 on the PATH stands for the Store's.
says 'decant check main.exe' check 2251 boj2251.c
mkdir store '임시 폴더'
cp helper.exe store/python3.exe
export WINEPATH="Z:$PWD/store;Z:$tools;Z:$tools/Library/mingw-w64/bin"
"$root/tests/check/toolchains.sh" 'c py js' wine "$PWD/decant.exe"
echo 'print(1 // 0)' >zero.py
elsewhere() {
    wine cmd /c "set TMP=임시 폴더&& decant check 2251 --cases 1 --fix-time 0 $1" || true
}
[[ $(elsewhere zero.py) == *'File "zero.py"'* && $(elsewhere boj2251.c) == *'No fault found'* ]]

wait_for() {
    timeout 120 bash -c "until grep -q '$1' screen; do sleep 0.2; done"
}

# on_console COMMAND CUE KEYS: types the keys once the command has shown the cue. Ctrl-Z must reach
# the console, and not suspend Wine.
on_console() {
    : >screen
    { wait_for "$2" && printf %b "$3" && wait_for 'Script done'; } |
        timeout 120 script --quiet --flush --command "stty susp undef; wine decant.exe $1" screen \
            >/dev/null
}
on_console 'solve 3 5 --open --target 4' █ ''
on_console 'verify 3 5 --open --target 2' 'type' 'B 채우기, B→A\r\032\r'
grep -q Solved screen
on_console 'states 3191 4751 6337 9491 --count' Searching '\003'
if grep -q '^[0-9]\{9\}' screen; then false; fi
on_console 'check milk3 --timeout 600 -- ./helper hang' Checking '\003'
[[ $(wine tasklist) != *helper* && -z $(find "$temp" -name 'decant-*') ]]

# Korean Windows. Wine takes the display language and the code page from the locale.
localedef -i ko_KR -f UTF-8 "$work/ko_KR.UTF-8"
wineserver --kill
korean() {
    LOCPATH=$work LC_ALL=ko_KR.UTF-8 timeout 120 script --quiet --command "$1" /dev/null </dev/null
}
[[ $(korean 'wine cmd /c "decant solve 3 5 --open --target 4 & chcp"') == *채우기*949* ]]
[[ $(korean 'wine decant.exe solve 3 5 --open --target 4 | cat') == *'fill B'* ]]
[[ $(korean 'wine decant.exe check 2251 --lang ko absent.c | cat') == *없습니다* ]]
[[ $(korean 'wine decant.exe check 2251 --lang ko --fix-time 0 zero.py >/dev/null') == *컴파일하는* ]]
[[ $(korean 'wine decant.exe solve 99 100 --open --target 50' | grep -o 붓기 | wc -l) == \
    "$("$linux" solve 99 100 --open --target 50 | grep -c pour)" ]] # no letter is cut in two
echo 'The Windows build passed under Wine.'

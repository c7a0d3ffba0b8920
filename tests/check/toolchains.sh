#!/usr/bin/env bash
# usage: toolchains.sh 'EXTENSION...' COMMAND...
# What `decant check` must do with real compilers, whatever the system. COMMAND starts decant.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
root=$(cd "$(dirname "$0")/../.." && pwd)
extensions=$1
shift
decant=("$@")
work=$(mktemp -d)
trap 'cd /; rm -rf "$work"' EXIT
cd "$work"
answer='1 2 8 9 10'

# expect VERDICT TEXT [OPTION...] <SOURCE: on the sample, the verdict is that, and the report or a
# note has the text.
expect() {
    local verdict=$1 text=$2 report
    shift 2
    cat >"main.$extension"
    report=$("${decant[@]}" check 2251 --input '8 9 10' --timeout 120 --fix-time 0 "$@" "main.$extension" 2>&1) || true
    [[ $report == *"$verdict"* && $report == *"$text"* ]] && return
    printf "wanted '%s' and '%s' for:\n%s\n%s\n" "$verdict" "$text" "$(cat "main.$extension")" "$report" >&2
    return 1
}
passes() { expect 'No fault found' "${1-}"; }
does_not_compile() { expect 'Compile error' "$1"; }
runs_away() { expect 'Memory limit' '' --memory 200M; }

# For cses-3214. The program, which has || in place of &&, gets that mended.
is_mended() {
    cat >"main.$extension"
    local report
    report=$("${decant[@]}" check 3214 --json --fix-time 300 "main.$extension") || true
    [[ $report == *'"new":"'*'x <= a '"$1"' x %'* ]] || { echo "no fix in: $report" >&2 && false; }
}

test_c() {
    is_mended '&&' <<'END'
#include <stdio.h>
int a, b, x;
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int main() {
    for (scanf("%*d"); scanf("%d %d %d", &a, &b, &x) == 3;)
        puts(x <= a || x % gcd(a, b) == 0 ? "YES" : "NO");
}
END
    passes <<END
#include <stdio.h>
typedef enum { false, true } bool;
#if defined BOJ && defined ONLINE_JUDGE
main() { volatile char large[32 << 20]; large[0] = 0; puts("$answer"); return large[0]; }
#endif
END
    passes 'system("pause")' <<END
#include <stdio.h>
#include <stdlib.h>
int main(void) { puts("$answer"); system("pause"); }
END
    expect Crash 'main.c:3:' <<END
#include <stdio.h>
struct { int seen[200], spare; } s;
int main(void) { for (int i = 0; i <= 200; i++) s.seen[i] = s.spare; puts("$answer"); }
END
    printf 'int main(void) { return absent; } /* \xb9\xb0\xc5\xeb */\n' | does_not_compile main.c:1:
    expect 'Memory limit: over 1 GiB' 'does not end' <<'END'
#include <stdlib.h>
int main(void) { for (;;) *(volatile char *)malloc(4000) = 1; }
END
}

test_cpp() {
    passes <<END
#include <bits/stdc++.h>
using namespace std;
mt19937 *generator; complex<double> number = DBL_MAX; regex *pattern;
int main() { cout << __lg(3) << ' ' << __gcd(6, 4) << ' ' << std::__gcd(8LL, 0LL) << " 9 10"; }
END
    passes <<END
#include <cstdio>
static_assert(__cplusplus > 202002L, "C++23");
int main() { std::puts("$answer"); }
END
    expect Crash 'main.cpp:5' <<END
#include <cstdio>
#include <vector>
int main() {
    std::vector<int> seen(200);
    for (int i = 0; i <= 200; i++) seen[i] = 0;
    std::puts("$answer");
}
END
}

test_py() {
    is_mended and <<'END'
from math import gcd
for _ in range(int(input())):
    a, b, x = map(int, input().split())
    print("YES" if x <= a or x % gcd(a, b) == 0 else "NO")
END
    passes <"$root/tests/check/solutions/classic.py"
    printf 'a = 1\nprint(a\n' | does_not_compile '"main.py", line'
    printf 'print("%s")\n# \xb9\xb0\xc5\xeb\n' "$answer" | does_not_compile "line 2 of 'main.py' is not in UTF-8"
    printf '# coding: cp949\nprint("%s") # \xb9\xb0\xc5\xeb\n' "$answer" | passes
    echo 'print(1 // 0)' | expect Crash 'File "main.py", line 1'
    printf 'queue = [0]\nfor state in queue: queue.append([state] * 999)\n' | runs_away
}

test_js() {
    echo 'console.log(1, 2, 8, 9, 10);' | FORCE_COLOR=1 passes
    passes <<END
const input = require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt');
const depth = (n) => n && 1 + depth(n - 1);
if (depth(30000) && String(input) === '8 9 10\n') console.log('$answer');
END
    passes <<END
require('readline').createInterface({ input: process.stdin, output: process.stdout })
  .on('close', () => { process.stdout.write('$answer'); process.exit(); });
END
    printf 'let a;\nlet a;\n' | does_not_compile main.js:2
    echo 'const f = () => 1 + f(); f();' | expect Crash RangeError
    echo 'for (const queue = []; ; ) queue.push(Array(999).fill(0));' | runs_away
}

test_java() {
    passes <"$root/tests/check/solutions/Classic.java"
    local main='class Main { static volatile Object last; public static void main(String[] words)'
    echo "$main { for (int i = 0; i < 999999; i++) last = new int[256];
        System.out.println(\"$answer\"); } }" | expect 'No fault found' '' --memory 200M
    echo "$main { for (;;) last = new Object[] {last, new int[999]}; } }" | runs_away
}

test_rs() {
    echo "fn main() { let async = \"$answer\"; println!(\"{}\", async); }" | passes
}

for extension in $extensions; do
    "test_$extension"
    echo "Checked .$extension files."
done

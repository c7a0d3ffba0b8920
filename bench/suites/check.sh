# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

bench_check() {
    echo 97 150 200 >one
    race 7 '1 /dev/null report decant check boj-2251 --cases 2000 --jobs 1 -- boj2251' \
        '2000 one /dev/null boj2251'
    same check "$(grep -c ' 2000 inputs' report)" 1
    row 'check, a run, beside a bare start' "$time_a / 2000 * 1e6" "$time_b * 1e6" us \
        "$time_a / 2000 / $time_b" '<= 1.25'

    # Against another problem no edit passes, so the search takes all of its time.
    python3 "$root/bench/fixes.py" . --write-only
    unset NODE_EXTRA_CA_CERTS # as check does
    local file
    for file in 02.c 08.cpp 14.py 21.java 27.js; do bench_edits $file; done
}

# bench_edits FILE: the baseline builds and runs one copy, with the plainest commands.
bench_edits() {
    local tried alone
    case $1 in
    *.c) alone="cc -w $1 -o one.out && ./one.out" ;;
    *.cpp) alone="c++ -w $1 -o one.out && ./one.out" ;;
    *.py) alone="$(python3 -c 'import sys; print(sys.executable)') $1" ;;
    *.java) alone="javac -encoding UTF-8 -d . $1 && java Main" ;;
    *.js) alone="node --check $1 && node $1" ;;
    esac
    echo "($alone) <one" >alone
    race 3 '1 /dev/null /dev/null sh alone' '1 /dev/null /dev/null sh alone'
    echo 'decant check 3213 --jobs 1 "$@"; test $? = 1' >fails
    local each=$time_a
    race 1 "1 /dev/null report sh fails --fix-time 15 $1" "1 /dev/null /dev/null sh fails --fix-time 0 $1"
    tried=$(sed -n 's/.* \([0-9]*\) small edits.*/\1/p' report)
    same "edits of $1" "$((${tried:-0} > 0))" 1
    row "edits tried, .${1##*.}, beside building and running each" "$tried / ($time_a - $time_b)" \
        "1 / $each" /s "$tried / ($time_a - $time_b) * $each"
}

bench_fixes() {
    python3 "$root/bench/fixes.py" .
}

# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

bench_check() {
    echo 97 150 200 >one
    race 7 '1 /dev/null report decant check boj-2251 --cases 2000 --jobs 1 -- boj2251' \
        '2000 one /dev/null boj2251'
    same check "$(grep -c ' 2000 inputs' report)" 1
    row 'check, a run, beside a bare start' "$time_a / 2000 * 1e6" "$time_b * 1e6" us \
        "$time_a / 2000 / $time_b" '<= 1.25'

    use_release 99afd40 decant-1.1.0
    echo '"$@"; test $? = 1' >fails
    local c=examples/boj2251.c python=tests/check/solutions/classic.py
    bench_failing 'C, first state left out' $c 's/b >= 0/b > 0/' '"misses_start"'
    bench_failing 'C, a slip' $c 's/room = capacity.to./room = capacity[from == 2 \&\& to == 1 ? 0 : to]/' '"slip_in_pour"'
    bench_failing 'C, nothing fits' $c 's/next < queued/& \&\& next < 9/' ''
    bench_failing 'Python, a slip' $python 's/size.sink./size[0 if (source, sink) == (2, 1) else sink]/' '"slip_in_pour"'
    # The worst case: no compiler to wait for, and 1.1.0 needed only four runs.
    bench_failing 'Python, wrong jug' $python 's/c for a, _, c/b for a, b, _/' '"wrong_jug"'
}

# bench_failing WHAT FILE EDIT MISTAKES: EDIT is for sed, and makes the file wrong.
bench_failing() {
    local wrong=wrong.${2##*.}
    sed "$3" "$root/$2" >"$wrong"
    race 7 "1 /dev/null report sh fails decant check 2251 --json $wrong" \
        "1 /dev/null /dev/null sh fails decant-1.1.0 check 2251 --json $wrong" 2>/dev/null
    same "$1" "$(grep -o '"mistakes":[^]]*]' report)" "\"mistakes\":[$4]"
    row "failing check beside 1.1.0, $1" "$time_a * 1000" "$time_b * 1000" ms "$time_a / $time_b" '<= 1.25'
}

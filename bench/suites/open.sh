# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

# Reads puzzles, and prints the moves of each one's solution on a line.
solution_moves() {
    decant solve --json | sed 's/.*"steps":\[//; s/\]}$//
        s/{"from":"tap","to":"\(.\)"[^}]*}/ fill \1/g; s/{"from":"\(.\)","to":"drain"[^}]*}/ empty \1/g
        s/{"from":"\(.\)","to":"\(.\)"[^}]*}/ \1->\2/g'
}

# In each wrong attempt, one of the first three fills is of another jug.
bench_wrong_attempts() {
    decant generate --open --jugs 4 --max 50 --moves 10.. --puzzles 3000 --seed 1 >puzzles
    solution_moves <puzzles >moves
    paste -d : puzzles moves >right
    awk '{ at = NR % 3; for (i = 1; i < NF; i++) if ($i == "fill" && !at--)
        sub(/^./, $(i + 1) ~ /^D/ ? "A" : "D", $(i + 1)); print }' right >wrong
    race 5 '1 wrong ours decant verify --json' '1 right theirs decant verify --json'
    same 'right attempts' "$(grep -c '"outcome":"optimal"' theirs)" 3000
    same 'wrong attempts' "$(grep -c -e '"first_wasted"' -e '"outcome":"optimal"' ours)" 3000
    row 'verify --json on wrong attempts, beside right ones' "$time_a * 1e6 / 3000" "$time_b * 1e6 / 3000" us \
        "$time_a / $time_b" '<= 5'
}

# bench_goal JUGS GOAL MOVES TARGET: beside a target in the same jugs.
bench_goal() {
    race 5 "20 /dev/null ours decant solve $1 --open $2" "20 /dev/null theirs decant solve $1 --open --target $4"
    same "$1 $2" "$(tail -1 ours | cut -d ' ' -f 1)" "$3"
    row "  $1 $2" "$time_a * 1000" "$time_b * 1000" ms "$time_a / $time_b" '<= 5'
}

# Totals for five different jugs from 1000 to 1009, whose shortest solutions have very many orders.
bench_totals() {
    awk 'BEGIN { srand(1); for (i = 0; i < 100; i++) { split("", taken); all = 0
        for (jugs = 0; jugs < 5;) if (!taken[size = 1000 + int(10 * rand())]++) { printf "%d ", size; all += size; jugs++ }
        print "--open --total", 1 + int(all * rand()) } }' >totals
    solves_five totals
    local puzzle
    while read -ra puzzle; do measure 1 /dev/null /dev/null decant solve "${puzzle[@]}"; done <totals | sort -n >seconds
    awk '{ $7 = "--target"; $8 %= 1000; print }' totals >targets
    race 3 '1 totals /dev/null xargs -L 1 decant solve' '1 targets /dev/null xargs -L 1 decant solve'
    row 'a total in five nearly equal jugs, beside --target' "$time_a * 10" "$time_b * 10" ms "$time_a / $time_b" '<= 10'
    row '  the slowest but five of 100, beside 3 s' "$(awk 'NR == 95 { print $1 }' seconds)" 3 s \
        "$(awk 'NR == 95 { print $1 }' seconds) / 3" '< 1'
}

# Two searches in turn reach the limit, and the second must not add to what the first has freed.
bench_memory_limit() {
    echo '"$@" 2>&1; test $? = 3' >stops
    local asked='decant solve 100003 150001 199999 --open --start 1,0,0 --total 449999 --count'
    race 1 "1 /dev/null ours sh stops $asked --max-memory 50M" '1 /dev/null /dev/null decant --version'
    same 'the limit' "$(grep -c 'memory limit' ours)" 1
    row 'memory at --max-memory 50M, less that of a bare run' "($peak_a - $peak_b) / 1024" 50 MiB \
        "($peak_a - $peak_b) / 1024 / 50" '<= 1.1'
}

bench_open() {
    bench_wrong_attempts
    local asked='decant solve 401 503 601 701 --open --start 401,0,0,0 --target 250'
    race 5 "20 /dev/null ours $asked" "20 /dev/null theirs $asked --count"
    same 'a start' "$(tail -1 ours | cut -d ' ' -f 1)" 73
    row 'the steps from a start, beside their count' "$time_a * 1000" "$time_b * 1000" ms "$time_a / $time_b" '<= 1.5'
    echo 'other goals, beside --target'
    bench_goal '401 503 601 701' '--goal 250,0,0,0 --any-order' 75 250
    bench_goal '409 499 607 709' '--total 1001' 21 250
    bench_goal '401 503 601 701' '--total 250' 75 250
    bench_goal '1000 1001 1003 1004 1005' '--total 747' 205 747
    bench_goal '10000 10001 10002' '--total 25000' 9996 5000
    bench_totals
    bench_memory_limit
}

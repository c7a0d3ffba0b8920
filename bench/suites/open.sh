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
    race 5 "20 /dev/null ours decant solve $1 --open $2" "20 /dev/null /dev/null decant solve $1 --open --target $4"
    same "$1 $2" "$(tail -1 ours | cut -d ' ' -f 1)" "$3"
    row "$1 $2" "$time_a * 1000" "$time_b * 1000" ms "$time_a / $time_b" '<= 5'
}

bench_open() {
    bench_wrong_attempts
    echo 'other goals, beside --target'
    bench_goal '401 503 601 701' '--goal 250,0,0,0 --any-order' 75 250
    bench_goal '409 499 607 709' '--total 1001' 21 250
    bench_goal '401 503 601 701' '--total 250' 75 250
}

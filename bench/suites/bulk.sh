# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

# The baseline draws jugs and a target, searches, and rejects a puzzle that is too short.
bench_generate() {
    local asked='decant generate --open --jugs 4 --max 50 --moves 10.. --json --puzzles' kept seconds
    awk 'BEGIN { srand(1); for (i = 0; i < 400; i++) { most = 0
        for (jug = 0; jug < 4; jug++) { size = 1 + int(50 * rand()); printf "%d ", size; if (size > most) most = size }
        print "--open --target", 1 + int(most * rand()) } }' >draws
    kept=$(decant solve --count <draws | awk '$1 + 0 >= 10' | wc -l)
    cut -d ' ' -f 1-4 draws >jugs
    read -r seconds _ < <(measure 1 jugs /dev/null xargs -L 1 hash_bfs open)
    race 5 "1 /dev/null /dev/null $asked 10000" "1 /dev/null made $asked 1000"
    same generate "$(grep -c '"moves":[1-9][0-9]' made)" 1000
    row '1,000 new puzzles, beside drawing and rejecting' "$time_b" "$seconds / $kept * 1000" s \
        "$seconds / $kept * 1000 / $time_b" '>= 500'
    row '  ten times as many' "$time_a" "$time_b" s "$time_a / $time_b" '<= 12'
}

# Every other attempt has lost its first move. The baseline starts a process for the median puzzle.
bench_batch() {
    decant generate --open --max 30 --moves 3..12 --puzzles 10000 >few
    decant solve --json <few | sed 's/.*"steps"//; s/"from":"tap","to":"\(.\)"[^}]*/fill \1/g
        s/"from":"\(.\)","to":"drain"[^}]*/empty \1/g; s/"from":"\(.\)","to":"\(.\)"[^}]*/\1->\2/g
        2~2s/fill .//' >moves
    paste -d ' ' few moves >few-attempts
    same verify "$(decant verify --json <few-attempts | sed -n '1~2p' | grep -c '"solved":true')" 5000
    local job input i
    for job in solve:few verify:few-attempts; do
        input=${job#*:} job="decant ${job%:*} --json"
        for ((i = 0; i < 10; i++)); do cat "$input"; done >many
        sed -n 5000p "$input" >one
        race 5 "1 many /dev/null $job" "500 one /dev/null $job"
        row "$job, 100,000 lines, beside a process each" "$time_a * 10" "$time_b * 1e6" us \
            "$time_b * 1e5 / $time_a" '>= 20'
        race 5 "1 many /dev/null $job" "1 $input /dev/null $job"
        row '  beside a tenth as many' "$time_a" "$time_b" s "$time_a / $time_b" '<= 12'
        row '  memory' "$peak_a / 1024" "$peak_b / 1024" MiB "$peak_a / $peak_b"
    done
}

# The answers are the solutions, of which every other has lost its first move.
bench_table() {
    local jugs i
    for jugs in '--jugs 3 --max 30 --moves 3..12' '--jugs 4 --max 50 --moves 10..'; do
        # shellcheck disable=SC2086 # several options
        decant generate --open $jugs --puzzles 10000 --csv | sed 's/,"You have.*answer>\."//
            1s/prompt,//; 1s/solution/answer/; 2~2s/fill .,//' >few.csv
        same table "$(decant verify --csv <few.csv 2>/dev/null | sed -n '3~2p' | grep -c ,optimal,)" 5000
        { cat few.csv && for ((i = 1; i < 10; i++)); do sed 1d few.csv; done; } >many.csv
        sed 1d many.csv | cut -d , -f 2 >many
        race 5 '1 many.csv /dev/null decant verify --csv' '1 many /dev/null decant solve --json' 2>/dev/null
        row "a CSV row beside solve: $jugs" "$time_a * 10" "$time_b * 10" us "$time_a / $time_b" '<= 3'
    done
    race 3 '1 many.csv /dev/null decant verify --csv' '1 few.csv /dev/null decant verify --csv' 2>/dev/null
    row '  memory, beside a tenth as many rows' "$peak_a / 1024" "$peak_b / 1024" MiB "$peak_a / $peak_b"
}

# An answer of moves, amounts and talk, which ends at the goal.
bench_answer() {
    local job='decant verify 3 5 --open --target 0 --json' rounds
    for rounds in 10000 100000; do
        awk -v rounds=$rounds 'BEGIN { while (rounds--) print "Fill the big jug (0, 5). Good.\nB 비우기" }' >answer$rounds
    done
    same answer "$($job <answer100000 | grep -c '"moves":200000,.*"solved"}')" 1
    race 5 "1 answer100000 /dev/null $job" "1 answer10000 /dev/null $job"
    row 'one answer of 200,000 moves, beside a tenth as many' "$time_a" "$time_b" s "$time_a / $time_b" '<= 12'
}

bench_bulk() {
    bench_generate
    bench_batch
    bench_table
    bench_answer
}

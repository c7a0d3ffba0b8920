# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

# A batch of puzzles in which C is just short of A + B: the longest descents.
triples_near() {
    local i a b
    RANDOM=1
    for ((i = 0; i < 2000; i++)); do
        a=$(($1 / 4 + (RANDOM << 45 | RANDOM << 30 | RANDOM << 15 | RANDOM) % ($1 / 4)))
        b=$(($1 / 4 + (RANDOM << 45 | RANDOM << 30 | RANDOM << 15 | RANDOM) % ($1 / 4)))
        echo "$a $b $((a + b - RANDOM % 100))"
    done >some
    for ((i = 0; i < 500; i++)); do cat some; done
}

bench_classic() {
    awk 'BEGIN { for (a = 1; a <= 200; a++) for (b = 1; b <= 200; b++) for (c = 1; c <= 200; c++)
                 print a, b, c }' >all
    same batch "$(decant <all | cksum)" "$(batch_bfs <all | cksum)"
    same batch "$(decant <all | wc -l)" 8000000
    race 15 '1 all /dev/null decant' '1 all /dev/null batch_bfs'
    row '8,000,000 judge inputs' "$time_a" "$time_b" s "$time_b / $time_a" '>= 15'

    local jugs=(60000011 99999989 159999996) words bytes seq_bytes
    read -r words bytes < <(decant "${jugs[@]}" | wc -wc)
    same listing "$words" 88636355
    seq_bytes=$(seq 60000007 148636361 | wc -c)
    race 5 "1 /dev/null /dev/null decant ${jugs[*]}" '1 /dev/null /dev/null seq 60000007 148636361'
    row 'listing 88,636,355 amounts, beside seq' "$bytes / $time_a / 1e6" \
        "$seq_bytes / $time_b / 1e6" MB/s "$bytes / $time_a / ($seq_bytes / $time_b)" '>= 4'
    row '  memory (the last figure is MiB)' "$peak_a / 1024" "$peak_b / 1024" MiB "$peak_a / 1024" '< 4'

    same 'one run' "$(decant 8 9 10)" '1 2 8 9 10'
    race 20 '200 /dev/null /dev/null decant 97 199 200' '200 /dev/null /dev/null empty'
    row 'one run, beside an empty program' "$time_a * 1e6" "$time_b * 1e6" us "$time_a / $time_b" '<= 1.2'

    triples_near $((10 ** 18)) >vast
    triples_near $((10 ** 6)) >modest
    same count "$(head -20 modest | decant --count)" \
        "$(head -20 modest | while read -r a b c; do
            decant states "$a" "$b" "$c" | grep -c '^0,'
        done)"
    race 5 '1 vast /dev/null decant --count' '1 modest /dev/null decant --count'
    row '--count near 10^18, beside near 10^6' "$time_a * 1000" "$time_b * 1000" ns "$time_a / $time_b" '<= 5'
}

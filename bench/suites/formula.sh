# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

# open_puzzles JUGS MOST COUNT: with a tap and a drain, a target, and some water in the first jug.
open_puzzles() {
    local i jug size
    RANDOM=1
    for ((i = 0; i < $3; i++)); do
        for ((jug = 0; jug < $1; jug++)); do
            size=$(($2 / 2 + (RANDOM << 45 | RANDOM << 30 | RANDOM << 15 | RANDOM) % ($2 / 2)))
            printf '%d ' $size
        done
        printf -- '--open --target %d --start %d' $((size / 3)) $((size / 5))
        for ((jug = 1; jug < $1; jug++)); do printf ,0; done
        echo
    done
}

# solves_five FILE: verify must accept what solve prints for the first five puzzles.
solves_five() {
    same "$1" "$(head -5 "$1" | while read -ra words; do
        decant solve "${words[@]}" | decant verify "${words[@]}" | grep -c '^Solved'
    done | xargs)" '1 1 1 1 1'
}

bench_lattice() {
    local asked jugs count
    for asked in 2:5000 3:2000 4:500 6:20; do
        jugs=${asked%:*} count=${asked#*:}
        open_puzzles "$jugs" $((10 ** 18)) "$count" >vast
        open_puzzles "$jugs" $((10 ** 6)) "$count" >modest
        ((jugs == 2)) || solves_five modest
        race 5 '1 vast ours decant solve --count' '1 modest theirs decant solve --count'
        same "$jugs vast jugs" "$(grep -cxE '[0-9]+|none' ours)" "$count"
        row "$jugs open jugs near 10^18, beside near 10^6" "$time_a * 1e6 / $count" "$time_b * 1e6 / $count" us \
            "$time_a / $time_b" '<= 5'
    done

    asked='decant solve 1000000007 1500000001 1999999973 --open --target 777777777'
    race 1 "1 /dev/null /dev/null $asked" "1 /dev/null ours $asked --count"
    same 'three vast jugs' "$(<ours)" 32520344
    row 'memory for 32,520,344 steps, beside their count' "$peak_a / 1024" "$peak_b / 1024" MiB \
        "$peak_a / $peak_b" '<= 1.5'
}

bench_formula() {
    bench_lattice
    local size
    for size in 5 6; do open_puzzles 7 $((10 ** size)) 10 >"e$size"; done
    solves_five e5
    race 5 '1 e6 /dev/null decant solve' '1 e5 /dev/null decant solve'
    row '7 open jugs near 10^6, beside near 10^5' "$time_a * 100" "$time_b * 100" ms "$time_a / $time_b" '<= 15'

    for size in 6 18; do
        triples_near $((10 ** size)) | awk 'NR <= 100000 { print $1, $2, "--open --target 12345" }' >"e$size"
    done
    # A state to avoid, which no best way enters, makes it a search.
    same 'least water' "$(head -5 e6 | decant solve --minimize water --count | grep -v none)" \
        "$(head -5 e6 | awk '{ print $0, "--avoid " $1 "," $2 }' | decant solve --minimize water --count | grep -v none)"
    race 5 '1 e18 /dev/null decant solve --minimize water --count' \
        '1 e6 /dev/null decant solve --minimize water --count'
    row 'least water near 10^18, beside near 10^6' "$time_a * 10" "$time_b * 10" us "$time_a / $time_b" '<= 5'
}

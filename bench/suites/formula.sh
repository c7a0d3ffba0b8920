# shellcheck shell=bash disable=SC2154 # scripts/bench reads this, and its race sets the figures

# Puzzles with a tap and a drain, four jugs up to $1, and a target. An odd capacity beside a
# power of two makes each one solvable.
open_puzzles() {
    awk -v most="$1" -v count="$2" 'BEGIN { srand(1); for (i = 0; i < count; i++) {
        printf "%d ", 2 ^ int(log(most) / log(2))
        for (jug = 0; jug < 3; jug++) printf "%d ", 2 * int(most * (1 + rand()) / 4) + 1
        printf "--open --target %d\n", most * rand() / 2 } }'
}

bench_formula() {
    local size
    for size in 5 6 7; do open_puzzles $((10 ** size)) 20 >"e$size"; done
    same 'tap and drain' "$(head -5 e5 | while read -ra words; do
        decant solve "${words[@]}" | decant verify "${words[@]}" | grep -c '^Solved'
    done | xargs)" '1 1 1 1 1'
    for size in 6 7; do
        race 5 "1 e$size /dev/null xargs -L 1 decant solve" "1 e$((size - 1)) /dev/null xargs -L 1 decant solve"
        row "open, four jugs of 10^$size, beside 10^$((size - 1))" "$time_a * 1000 / 20" "$time_b * 1000 / 20" ms \
            "$time_a / $time_b" '<= 15'
    done
    row '  memory, beside the target' "$peak_a / 1024" 512 MiB "$peak_a / 1024 / 512" '< 1'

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

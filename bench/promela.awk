# usage: awk -f promela.awk CAPACITY...
# Writes a puzzle as a model for SPIN. It is closed, and starts with its last jug full.
BEGIN {
    last = ARGC - 1
    for (i = 1; i <= last; i++) printf "short j%d = %d;\n", i, i == last ? ARGV[i] : 0
    print "short amount;\nactive proctype pours() {\n  do"
    for (i = 1; i <= last; i++) {
        for (k = 1; k <= last; k++) {
            if (k == i) continue
            from = "j" i; to = "j" k; room = ARGV[k] " - " to
            printf "  :: d_step { %s > 0 && %s > 0 -> amount = (%s < %s -> %s : %s); ",
                   from, room, from, room, from, room
            printf "%s = %s - amount; %s = %s + amount; amount = 0 }\n", from, from, to, to
        }
    }
    print "  od\n}"
}

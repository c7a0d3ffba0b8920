# usage: awk -f promela.awk closed|open CAPACITY...
# Writes a puzzle as a model for SPIN. A closed puzzle starts with its last jug full.
BEGIN {
    open = ARGV[1] == "open"
    last = ARGC - 1
    for (i = 2; i <= last; i++) printf "short j%d = %d;\n", i, !open && i == last ? ARGV[i] : 0
    print "short amount;\nactive proctype pours() {\n  do"
    for (i = 2; i <= last; i++) {
        if (open) printf "  :: j%d = %d\n  :: j%d = 0\n", i, ARGV[i], i
        for (k = 2; k <= last; k++) {
            if (k == i) continue
            from = "j" i; to = "j" k; room = ARGV[k] " - " to
            printf "  :: d_step { %s > 0 && %s > 0 -> amount = (%s < %s -> %s : %s); ",
                   from, room, from, room, from, room
            printf "%s = %s - amount; %s = %s + amount; amount = 0 }\n", from, from, to, to
        }
    }
    print "  od\n}"
}

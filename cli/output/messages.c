#include "output/messages.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *jug_name(int jug, const char *outside)
{
    static const char letters[DECANT_MAX_JUGS][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                                     "I", "J", "K", "L", "M", "N", "O", "P"};
    return jug == DECANT_OUTSIDE ? outside : letters[jug];
}

sentence move_in_words(int from, int to)
{
    sentence words;
    if (from == DECANT_OUTSIDE)
        snprintf(words.text, sizeof words.text, "fill %c", 'A' + to);
    else if (to == DECANT_OUTSIDE)
        snprintf(words.text, sizeof words.text, "empty %c", 'A' + from);
    else
        snprintf(words.text, sizeof words.text, "pour %c into %c", 'A' + from, 'A' + to);
    return words;
}

const char *rules_name(unsigned rules)
{
    static const char *const names[] = {"closed", "tap", "drain", "open"};
    return names[rules];
}

/* The figure goes between the two parts of a reason, if there are two. */
static const struct {
    const char *name, *reason[2];
} verdicts[] = {
    [DECANT_SOLVED] = {"solved", {""}},
    [DECANT_JUG_TOO_SMALL] = {"jug_too_small", {"that much does not fit in a jug of ", ""}},
    [DECANT_TOO_LITTLE_WATER] = {"too_little_water",
                                 {"there is not that much water, only ", " in all"}},
    [DECANT_NOT_A_MULTIPLE] = {"not_a_multiple", {"every amount is a multiple of ", ""}},
    [DECANT_TOO_MUCH_WATER] = {"too_much_water",
                               {"with no drain, the jugs must hold all ", " of the water"}},
    [DECANT_NONE_EMPTY_OR_FULL] = {"none_empty_or_full",
                                   {"after any move some jug is empty or full"}},
    [DECANT_OFF_THE_PATH] = {"off_the_path", {"no sequence of pours reaches it"}},
    [DECANT_ALL_TRIED] = {"all_tried", {"all ", " states were tried"}},
    [DECANT_ALL_TRIED_BACKWARD] = {"all_tried_backward",
                                   {"none of the ", " states that lead there can be reached"}},
    [DECANT_JUGS_TOO_SMALL] = {"jugs_too_small", {"the jugs together hold only ", ""}},
};

const char *verdict_name(decant_verdict verdict)
{
    return verdicts[verdict].name;
}

sentence size_in_words(uint64_t bytes)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB"};
    sentence words;
    double size = (double)bytes;
    int unit = 0;
    for (; size >= 1024 && unit < 4; unit++) size /= 1024;
    snprintf(words.text, sizeof words.text, "%.4g %s", size, units[unit]);
    return words;
}

sentence reason_in_words(const decant_outcome *outcome)
{
    sentence words;
    const char *const *parts = verdicts[outcome->verdict].reason;
    if (outcome->verdict == DECANT_ALL_TRIED && outcome->figure == 1)
        snprintf(words.text, sizeof words.text, "no move is possible");
    else if (outcome->verdict == DECANT_ALL_TRIED_BACKWARD && outcome->figure <= 1)
        snprintf(words.text, sizeof words.text, "no move can end there");
    else if (parts[1])
        snprintf(words.text, sizeof words.text, "%s%" PRIu64 "%s", parts[0], outcome->figure,
                 parts[1]);
    else
        snprintf(words.text, sizeof words.text, "%s", parts[0]);

    size_t used = strlen(words.text);
    bool below = outcome->below != DECANT_NONE, above = outcome->above != DECANT_NONE;
    if (below && above)
        snprintf(words.text + used, sizeof words.text - used,
                 "; the nearest amounts that can be measured are %" PRIu64 " and %" PRIu64,
                 outcome->below, outcome->above);
    else if (below || above)
        snprintf(words.text + used, sizeof words.text - used,
                 "; the nearest %s amount that can be measured is %" PRIu64,
                 below ? "smaller" : "larger", below ? outcome->below : outcome->above);
    return words;
}

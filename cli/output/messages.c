#include "output/messages.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *end_name(int jug, const char *outside)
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

sentence reason_in_words(const decant_outcome *outcome)
{
    /* The figure goes between the two parts, if there are two. */
    static const char *const reasons[][2] = {
        [DECANT_JUG_TOO_SMALL] = {"that much does not fit in a jug of ", ""},
        [DECANT_TOO_LITTLE_WATER] = {"there is not that much water, only ", " in all"},
        [DECANT_NOT_A_MULTIPLE] = {"every amount is a multiple of ", ""},
        [DECANT_TOO_MUCH_WATER] = {"with no drain, the jugs must hold all ", " of the water"},
        [DECANT_NONE_EMPTY_OR_FULL] = {"after any move some jug is empty or full"},
        [DECANT_OFF_THE_PATH] = {"arithmetic shows that no run of pours leads there"},
        [DECANT_ALL_TRIED] = {"all ", " states were tried"},
    };
    sentence words;
    const char *const *parts = reasons[outcome->verdict];
    if (outcome->verdict == DECANT_ALL_TRIED && outcome->figure == 1)
        snprintf(words.text, sizeof words.text, "no move is possible");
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

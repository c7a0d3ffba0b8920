/* Defines find_phrase over the rows of the file CATALOGUE. The type `phrase` must have their IDs.
 * Each program's one source file of phrases includes this. */

// NOLINTNEXTLINE(readability-function-size): it has a case for each phrase
static const char *find_phrase(decant_language language, phrase id)
{
    const char *both = NULL; /* a table of pointers would be relocated at every start */
    switch (id) {
#define PHRASE(id, english, korean)                                                                \
    case id:                                                                                       \
        both = english "\0" korean;                                                                \
        break;
#include CATALOGUE
#undef PHRASE
    default: break;
    }
    assert(both);
    return language == DECANT_KOREAN ? both + strlen(both) + 1 : both;
}

/* Text for the library's own types. */
#include "uint128.h"

#include <string.h>

const char *decant_version(void)
{
    return DECANT_VERSION;
}

const char *decant_status_text(decant_status status)
{
    switch (status) {
    case DECANT_OK: return "success";
    case DECANT_DONE: return "nothing more to give";
    case DECANT_INVALID: return "invalid argument";
    case DECANT_NO_MEMORY: return "out of memory";
    case DECANT_MEMORY_LIMIT: return "the search reached its memory limit";
    case DECANT_CANCELLED: return "cancelled";
    case DECANT_GAVE_UP: return "the search gave up";
    case DECANT_TOO_LARGE: return "too large to draw or to hold";
    }
    return "unknown status";
}

char *decant_total_text(decant_total total, char text[DECANT_TOTAL_SIZE])
{
    uint128 rest = value_of(total);
    char *end = text + DECANT_TOTAL_SIZE, *first = end;
    *--first = '\0';
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    return memmove(text, first, (size_t)(end - first));
}

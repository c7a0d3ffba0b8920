#include "base/phrases.h"

#define CATALOGUE "phrases/library.def"
#include "phrases/lookup.h"

char *write_phrase(char text[DECANT_TEXT_SIZE], decant_language language, phrase id,
                   const char *const *values)
{
    fill_places(text, DECANT_TEXT_SIZE, find_phrase(language, id), values);
    return text;
}

#include "text/phrases.h"

#include "os/os.h"

#include <stdlib.h>

#define CATALOGUE "phrases/catalogue.def"
#include "phrases/lookup.h"

static decant_language chosen;
static bool is_chosen;

void set_language(decant_language language)
{
    chosen = language;
    is_chosen = true;
}

decant_language chosen_language(void)
{
    if (!is_chosen)
        set_language(os_prefers_korean() && os_terminal_of(stdout).width ? DECANT_KOREAN
                                                                         : DECANT_ENGLISH);
    return chosen;
}

const char *phrase_text(decant_language language, phrase id)
{
    return find_phrase(language, id);
}

sentence sentence_of(const char *text)
{
    sentence words;
    snprintf(words.text, sizeof words.text, "%s", text);
    return words;
}

sentence sentence_in(decant_language language, phrase id, const char *const *values)
{
    sentence words;
    fill_places(words.text, sizeof words.text, phrase_text(language, id), values);
    return words;
}

void put_phrase(writer out, phrase id, const char *const *values)
{
    const char *text = phrase_text(chosen_language(), id);
    size_t length = fill_places(NULL, 0, text, values);
    char *filled = resize(NULL, length + 1, 1);
    fill_places(filled, length + 1, text, values);
    put_bytes(out, filled, length);
    free(filled);
}

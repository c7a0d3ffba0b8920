#include "answer/lexer.h"

#include "base/hash_table.h"
#include "input/number.h"
#include "text/unicode.h"

/* From the key of a phrase to its value and kind. It has ~key if a longer phrase starts so. */
static hash_table phrases;

/* A capital after a small letter starts a new word, as in FillA. */
static bool continues_word(const char *at)
{
    return is_latin(*at) ? is_latin(at[-1]) && (at[-1] < 'a' || *at >= 'a') : (*at & 0xC0) == 0x80;
}

/* Ignores letter case. A curly apostrophe was folded to a double quote. */
static uint64_t extended_key(uint64_t key, char c)
{
    return (key + (unsigned char)(is_latin(c) ? c | ' ' : c == '"' ? '\'' : c)) * 0x100000001B3;
}

static void add_phrases(token_kind kind, const char *at)
{
    for (uint64_t key = 0, value = 0; *at; at++) {
        value += at[0] == '|' && at[1] == '|';
        key = *at == '|' ? 0 : extended_key(key, *at);
        bool is_whole = !at[1] || at[1] == '|';
        if (key && !continues_word(at + 1))
            table_add(&phrases, is_whole ? key : ~key, value << 8 | kind);
    }
}

/* The longest phrase that starts here, or else one unknown word or character. */
static token look_up(const char *text)
{
    if (!phrases.count) {
#define KIND(name, words) add_phrases(T_##name, words);
#include "answer/vocabulary.def"
    }
    token best = {.kind = T_UNKNOWN};
    uint64_t key = 0;
    for (const char *at = text; at == text || (at[-1] && table_find(&phrases, ~key));) {
        do key = extended_key(key, *at++);
        while (at[-1] && continues_word(at));
        uint64_t found = table_find(&phrases, key);
        if (found) best.kind = (token_kind)(found & 0xFF), best.value = found >> 8;
        if (found || !best.words.end) best.words = (span){text, at};
    }
    return best;
}

/* Markdown, quotes, the lines of a table, emoji, and ㅋㅋ. */
static bool is_decoration(uint32_t code)
{
    if (code < 0x80) return is_one_of((char)code, "\t*_`'\"-$\\~^#{}");
    return code == 0x20E3 || code == 0xFE0F || code >= 0x1F000 ||
           (code >= 0x2500 && code <= 0x27BF) || (code >= 0x3131 && code <= 0x318E);
}

/* No step has a sign or a fraction. "2." or "2)" is a label where an item may start. */
static token number_at(lexer *in, const char *at, const token *last)
{
    const char *end = at + 1;
    while (is_digit(*end) || (*end == '.' && is_digit(end[1]))) end++;
    token number = {T_NUMBER, .words = {at, end}};
    if (read_number(at, (size_t)(end - at), &number.value) != NUMBER_OK) number.kind = T_ACTION;
    const char *equals = end;
    while (equals < end + 40 && is_one_of(*equals, "0123456789 +-")) equals++;
    if (*equals == '=' && is_one_of(end[*end == ' '], "+-")) /* "5 - 3 =" is as good as "is" */
        return (token){T_HOLDS, .words = {at, equals + 1}};
    if (number.kind != T_NUMBER || !is_one_of(*end, last->in_brackets ? "." : ".:)")) return number;
    bool opens = is(last, K(END) | K(BULLET)) || last[-1].kind == T_HEADING;
    bool continues = in->next_label && number.value == in->next_label && end[1] == ' ';
    if (!opens && !continues) return number;
    in->next_label = number.value + 1;
    return (token){T_LABEL, .value = number.value, .words = {at, end + 1}};
}

static token token_at(lexer *in, const char *at, const token *last)
{
    token word = look_up(at);
    bool is_known = word.kind != T_UNKNOWN;
    bool is_sign = *at == '-' && is_digit(at[1]) && is(last, K(OPEN) | K(COMMA) | K(COLON));
    if (!is_known && (is_digit(*at) || is_sign)) return number_at(in, at, last);
    uint32_t code = first_character(at, (size_t)(in->rest.end - at)).code;
    word.is_korean = code >= 0xAC00 && code <= 0xD7A3;

    /* Two more letters than jugs are names, so that "fill C" can be told that there is no C. */
    int letter = is_latin(*at) && word.words.end == at + 1 ? (*at | ' ') - 'a' : INT8_MAX;
    if (letter < in->jugs + (is_known ? 0 : 2) && (word.kind != T_UNIT || last->kind != T_NUMBER))
        word.kind = T_LETTER, word.value = (uint64_t)letter;
    else if (last->kind == T_END && is_one_of(*at, "-*+") && at[1] == ' ')
        word.kind = T_BULLET;
    else if (*at == '|')
        word.kind = T_COMMA;
    else if ((!is_known && is_decoration(code)) || (*at == ':' && in->braces && at[-1] == '"'))
        word.kind = T_FILLER;
    return word;
}

/* Two tokens with no word between them become one, which has the value of the number or name. */
static bool join(token *left, const token *right)
{
    static const struct {
        kind_set left, right;
        token_kind result;
    } compounds[] = {
        {K(NUMBER), K(UNIT), T_QUANTITY},
        {K(POUR) | K(POUR_SO), K(POUR) | K(POUR_SO), T_POUR}, /* 옮겨 붓다 */
        {NUMBERS | K(SIZED), K(VESSEL), T_SIZED},
        {K(STEPS), K(NUMBER), T_COUNT},
        {K(VESSEL), K(NUMBER), T_NUMBERED},
        {K(VESSEL), K(LETTER), T_LETTER},
        {K(LETTER), K(VESSEL), T_LETTER},
        {K(RANK), K(VESSEL), T_RANK},
        {K(POSITION) | K(ORDINAL), K(VESSEL), T_POSITION},
        {K(NUMBER), K(STEPS) | K(MOVE) | K(STEP), T_COUNT},
        {K(STEP) | K(MOVE), K(NUMBER) | K(LABEL), T_LABEL},
    };
    kind_set nouns = left[-1].kind == T_END ? K(UNKNOWN) : 0; /* after which "A" is an article */
    if (left->kind == T_LETTER && *left->words.start == 'a')
        nouns = K(UNKNOWN) | K(VESSEL) | K(QUANTITY) | K(PUZZLE) | K(RANK);
    if (left->kind == T_LETTER && !left->value && is(right, nouns) && !right->is_korean) {
        *left = *right; /* "a jug" is any jug */
        if (right->kind == T_VESSEL) left->kind = T_RULES;
        return true;
    }
    for (size_t i = 0; i < LENGTH(compounds); i++) {
        if (!is(left, compounds[i].left) || !is(right, compounds[i].right)) continue;
        if (is(left, K(VESSEL) | K(STEP) | K(MOVE))) left->value = right->value;
        left->kind = right->kind == T_STEP && right->is_korean ? T_LABEL : compounds[i].result;
        left->words.end = right->words.end, left->is_korean = right->is_korean;
        return true;
    }
    return false;
}

/* A comment runs from a # to the end of the line. "## Title", "# Step 1" and "#1" are none. */
static bool starts_comment(const char *at)
{
    if (*at != '#' || at[1] == '#' || is_digit(at[1])) return false;
    token_kind kind = look_up(at + 1 + (at[1] == ' ')).kind;
    return kind != T_HEADING && kind != T_RESTART && kind != T_STEP;
}

/* An introduction such as "Here is how:" is a sentence, but "Goal: 4,4,0" is not cut in two. */
static bool ends_introduction(kind_set has, const token *last)
{
    return last->kind == T_COLON && !last->value && !is(last - 1, K(PUZZLE) | K(RULES)) &&
           has & (K(UNKNOWN) | K(RULES) | K(RESTART) | K(PUZZLE)) && !(has & K(IMPOSSIBLE));
}

static void summarise(lexer *in)
{
    size_t verbs = 0, arrows = 0, numbers = 0, rows = 0;
    for (const token *at = in->first; at < in->end; at++) {
        in->has |= (kind_set)1 << at->kind;
        verbs += is(at, VERBS);
        arrows += is(at, K(ARROW) | K(TO) | K(FROM)) && is(at - 1, NAMES | NUMBERS) &&
                  is(at + 1, is(at - 1, NAMES) ? NAMES : NUMBERS);
        if (is(at, NUMBERS)) rows += ++numbers == 2;
        if (!is(at, NUMBERS | K(COMMA) | K(COLON) | K(LETTER))) numbers = 0;
    }
    in->moves = verbs > arrows ? verbs : arrows, in->states = rows;
}

bool next_sentence(lexer *in)
{
    enum { LONG = 1 << 15, MARGIN = 4 };
    static token tokens[MARGIN + 2 * LONG + MARGIN];
    token *first = tokens + MARGIN, *last = first - 1;
    const char *at = in->rest.start;
    if (at >= in->rest.end) return false;
    if (in->ends_line) in->next_label = 0;
    in->has = 0;
    in->ends_line = false;
    for (int brackets = 0, gap = 0; at < in->rest.end && !in->ends_line;) {
        if (*at == '#') at += starts_comment(at) ? strcspn(at, "\r\n") : strspn(at, "#");
        if (at >= in->rest.end || *at == ' ' || *at == '\r' || *at == '\n') {
            in->ends_line = *at++ != ' ' && !in->braces;
            continue;
        }
        token word = token_at(in, at, last);
        in->braces += (*at == '{') - (*at == '}' && in->braces);
        brackets += (word.kind == T_OPEN) - (brackets && is_one_of(word.words.end[-1], ")]"));
        word.in_brackets = brackets || in->braces;
        /* A long list is cut between two moves, or else it is unreadable. */
        if (last > first + LONG && !word.is_korean && !is(last, NUMBERS | K(OPEN)) &&
            is(&word, VERBS | K(COMMA) | K(OPEN)))
            break;
        if (last == first + 2 * LONG) last--, word.kind = T_ACTION;
        at = word.words.end;
        if (word.kind == T_STOP) break;
        in->has |= (kind_set)1 << word.kind & ~(NUMBERS | K(LETTER));
        if (is(&word, K(FILLER) | K(AGAIN) | K(PAST))) {
            gap |= is_letter(*word.words.start);
            continue;
        }
        for (*++last = word; !gap && join(last - 1, last);) last--;
        gap = false;
        if (at[-1] == '?' || ends_introduction(in->has, last)) break;
    }
    for (int i = 1; i < MARGIN; i++) last[i] = (token){T_END, .words = {at, at}};
    in->first = first, in->end = last + 1, in->rest.start = at;
    summarise(in);
    return true;
}
